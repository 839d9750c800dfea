//! The table's clues on grids too large for brute force, and the ideas that their reasons teach.

use super::oracle::random_clue;
use super::{entries, filled, grid_with};
use crate::engine::formats::own;
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::clues::{Filled, TYPES};
use crate::engine::grid::{Candidates, Cell, Entries, Grid, SymbolSet};
use crate::engine::rng::Rng;
use crate::engine::step::spell_out;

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
        if pruned != sets {
            let reason = spell_out(&constraint.reason(grid, &sets), |symbol| grid.symbols().label(symbol));
            assert!(reason.len() < 900 && ![" ,", " .", "  "].iter().any(|gap| reason.contains(gap)), "{reason}");
        }
    }
}

fn nine_by_nine(rule: &str) -> Grid {
    Grid::new(own::read(&format!("g1.9.{rule}.zzzc")).unwrap()).unwrap()
}

#[test]
fn reasons_teach_each_rules_own_ideas() {
    /// A rule in the one-line form, some entries, and phrases of its reason.
    type Case = (&'static str, &'static [(Cell, i32)], &'static [&'static str]);
    let cases: &[Case] = &[
        ("whispers_abc", &[], &["from 5, which is never on the line", "next to 4 or 6", "r1c2 cannot be 4, 5 or 6"]),
        ("whispers_abcd", &[(0, 2)], &["low (4 or less) and high (6 or more), and r1c1 is low"]),
        ("renban_abcde", &[(0, 3)], &["1 to 5, 2 to 6 or 3 to 7", "must hold 3, 4 and 5"]),
        ("thermo_abcdefg", &[], &["r1c1 can only be 1, 2 or 3"]),
        ("slow-thermo_cdm", &[(2, 7)], &["Count up from r1c3, which is at least 7", "r2c4 must be 9"]),
        ("arrow_a_bcd", &[], &["The least that the line can make is 6"]),
        ("sandwich_abcdefghi_35", &[], &["takes 7 cells between 1 and 9", "only be in r1c1 with r1c9"]),
        ("palindrome_cdm", &[(0, 4)], &["r1c3 and r2c4 are equally far", "so they are equal"]),
        ("between_abcd", &[], &["room for 2 different values", "r1c2 and r1c3 cannot be 1 or 9"]),
        ("lockout_abc", &[(0, 5)], &["The end at r1c1 is 5", "r1c3 can only be 1 or 9"]),
        ("region-sum_abcd", &[], &["r1c1, r1c2 and r1c3 make at least 6, and r1c4 is at most 9"]),
        ("zipper_abcde", &[], &["add up to its middle cell, r1c3"]),
        ("double-arrow_abcdefg", &[], &["make at least 15, and r1c1 and r1c7 make at most 17"]),
        ("entropic_abcd", &[(0, 1)], &["r1c1 takes the group of 1, 2 and 3", "r1c4 can only be 2 or 3"]),
        ("modular_abcd", &[(0, 1)], &["r1c4 can only be 4 or 7"]),
        ("nabner_abcde", &[], &["can only hold 1-3-5-7-9"]),
        ("quadruple_cdlm_1_1_2_3", &[], &["must hold 1, 1, 2 and 3", "no room for anything else"]),
        ("maximum_k", &[], &["see each other, one of them is at least 4", "r2c2 cannot be 1, 2, 3 or 4"]),
        ("column-indexer_a", &[(4, 1)], &["names the column in which its row holds 1", "r1c1 must be 5"]),
        ("little-killer_cks_7", &[], &["at least 6, as cells that see each other differ", "1 to spare"]),
        ("x-sums_abcdefghi_6", &[], &["Only with 2 or 3 there"]),
        ("skyscraper_abcdefghi_1", &[], &["9 always is, so it comes first"]),
        ("digital-root_ab_3", &[], &["can only be 3 or 12"]),
    ];
    let mut faults = Vec::new();
    for &(rule, placed, phrases) in cases {
        let grid = nine_by_nine(rule);
        let candidates = Candidates::new(&grid, &entries(&grid, placed));
        let reason = grid.constraints()[0].reason(&grid, candidates.sets());
        let reason = spell_out(&reason, |symbol| grid.symbols().label(symbol));
        faults.extend(
            phrases.iter().filter(|&phrase| !reason.contains(phrase)).map(|phrase| format!("{phrase}: {reason}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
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
