//! The table's clues on grids too large for brute force.

use super::ideas::check_ideas;
use super::oracle::random_clue;
use super::{entries, filled, grid_with};
use crate::engine::formats::own;
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::clues::{Filled, TYPES};
use crate::engine::grid::{Cell, Entries, Grid, SymbolSet};
use crate::engine::rng::Rng;

fn values(solution: &Entries) -> Vec<i64> {
    solution.iter().flatten().map(|&symbol| i64::from(symbol) + 1).collect()
}

#[test]
fn on_larger_grids_each_clue_keeps_its_solution_and_no_other() {
    let rng = &mut Rng::new(1);
    for (size, rounds) in [(6, 8), (9, 16), (12, 4)] {
        let plain = grid_with(size, Vec::new()).unwrap();
        let solutions = [0, 1, 2].map(|seed| filled(&plain, seed));
        let all_values = solutions.each_ref().map(values);
        for &kind in TYPES.iter().filter(|kind| !matches!(kind.look, Look::Plate(_) | Look::Numbers(_))) {
            let clues = (0..3000).map(|_| random_clue(kind, &plain, &all_values[0], rng));
            let met = Vec::from_iter(clues.filter(|clue| Filled::meets(&plain, clue, &all_values[0])).take(rounds));
            assert!(!met.is_empty(), "no {kind:?} was met on size {size}");
            for clue in met {
                let grid = grid_with(size, vec![clue.clone().into()]).unwrap();
                for (solution, values) in solutions.iter().zip(&all_values) {
                    assert_eq!(grid.is_solved_by(solution), Filled::meets(&grid, &clue, values), "{clue:?} {values:?}");
                }
                (0..4).for_each(|_| check_pruning(&grid, &solutions[0], rng));
            }
        }
    }
}

fn check_pruning(grid: &Grid, solution: &Entries, rng: &mut Rng) {
    let (all, known) = (grid.symbols().all(), rng.below(4));
    let mut noise = || if rng.below(5) < known { SymbolSet::EMPTY } else { SymbolSet(rng.below(1 << 12) as u32) & all };
    let sets: Vec<SymbolSet> = solution.iter().flatten().map(|&symbol| SymbolSet::of(symbol) | noise()).collect();
    for constraint in grid.constraints() {
        let mut pruned = sets.clone();
        let is_kept = constraint.prune(grid.symbols(), &mut pruned)
            && solution.iter().flatten().zip(&pruned).all(|(&symbol, set)| set.contains(symbol));
        assert!(is_kept, "{:?} {sets:?}", grid.spec().rules);
        check_ideas(grid, &**constraint, &sets, solution);
    }
}

pub fn nine_by_nine(rule: &str) -> Grid {
    Grid::new(own::read(&format!("g1.9.{rule}.zzzc")).unwrap()).unwrap()
}

#[test]
fn only_the_entries_that_break_a_clue_are_marked() {
    let marked = |rule: &str, placed: &[(Cell, i32)]| {
        let grid = nine_by_nine(rule);
        Vec::from_iter(grid.conflicts(&entries(&grid, placed)).iter())
    };
    assert_eq!(marked("whispers_abcdef", &[(0, 1), (1, 7), (2, 3), (5, 9)]), [1, 2]);
    assert_eq!(marked("column-indexer_a", &[(0, 5), (2, 9), (4, 2)]), [0, 4]);
    assert_eq!(marked("sandwich_abcdefghi_0", &[(0, 1), (3, 4), (8, 9)]), [0, 8]);
    assert_eq!(marked("little-killer_bj_99", &[(1, 1)]), [1]);
}

#[test]
fn no_two_lines_differ_by_colour_alone() {
    let look = |look| if let Look::Line(_, stroke, ends) = look { Some((stroke, ends)) } else { None };
    let lines: Vec<_> = TYPES.iter().filter_map(|kind| look(kind.look)).collect();
    assert!((0..lines.len()).all(|at| !lines[..at].contains(&lines[at])), "{lines:?}");
}
