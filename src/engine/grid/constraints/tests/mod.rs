mod brute_force;
mod clues;
mod ideas;
pub mod oracle;
mod refusals;

use super::{Operator, cage_combinations, possible_clues};
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::grid::clues::rule;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::*;
use crate::engine::grid::{Cell, Entries, Grid, search};
use crate::engine::rng::Rng;

pub fn grid_with(size: usize, rules: Vec<Rule>) -> Result<Grid> {
    Grid::new(GridSpec { rules, ..GridSpec::blank(size, Layout::Single) })
}

pub fn cage(cells: &[Cell], clue: CageClue, repeats: Repeats) -> Cage {
    Cage { cells: cells.to_vec(), layer: CageLayer::Killer, clue, repeats }
}

fn entries(grid: &Grid, values: &[(Cell, i32)]) -> Entries {
    let mut entries = grid.givens().clone();
    values.iter().for_each(|&(cell, value)| entries[cell] = grid.symbols().symbol(value));
    entries
}

fn filled(grid: &Grid, seed: u64) -> Entries {
    search::fill(grid, grid.givens(), &mut Rng::new(seed), &mut Budget::default()).found().unwrap()
}

#[test]
fn a_value_conflicts_only_where_a_house_holds_too_many() {
    let grid = Grid::new(GridSpec { values: vec![0, 0, 1, 2], ..GridSpec::blank(4, Layout::Single) }).unwrap();
    let conflicts = |values: &[(Cell, i32)]| grid.conflicts(&entries(&grid, values)).iter().collect::<Vec<_>>();
    assert_eq!(conflicts(&[(0, 0), (1, 0), (2, 1)]), [0; 0]);
    assert_eq!(conflicts(&[(0, 0), (1, 0), (2, 1), (3, 0), (8, 0)]), [0, 1, 3]);
    assert_eq!(conflicts(&[(0, 1), (5, 1), (2, 2), (14, 2), (15, 1)]), [0, 2, 5, 14]);
}

#[test]
fn a_repeat_on_a_diagonal_is_a_conflict_and_no_win() {
    let (plain, crossed) =
        (grid_with(9, vec![]).unwrap(), grid_with(9, vec![Rule::Diagonals(DiagonalPattern::Main)]).unwrap());
    let repeat = entries(&plain, &[(0, 5), (80, 5), (14, 5)]);
    assert!(plain.conflicts(&repeat).is_empty());
    assert_eq!(crossed.conflicts(&repeat).iter().collect::<Vec<_>>(), [0, 80]);
    let full = search::fill(&plain, &repeat, &mut Rng::new(0), &mut Budget::default()).found().unwrap();
    assert!(plain.is_solved_by(&full) && !crossed.is_solved_by(&full));
    assert!(crossed.is_solved_by(&filled(&crossed, 0)));
}

#[test]
fn patterns_cover_the_right_cells() {
    let grid = grid_with(9, vec![]).unwrap();
    let argyle = grid.diagonal_lines(DiagonalPattern::Argyle);
    assert_eq!(
        argyle.iter().map(|line| (line[0], line[line.len() - 1])).collect::<Vec<_>>(),
        [(1, 71), (7, 63), (9, 79), (17, 73), (4, 44), (4, 36), (36, 76), (44, 76)]
    );
    let windoku = grid.pattern_groups(GroupPattern::Windoku).unwrap();
    assert_eq!(windoku.iter().map(|group| group.hidden).collect::<Vec<_>>(), [&[false; 4][..], &[true; 5]].concat());
    assert_eq!(windoku[1].cells, [14, 15, 16, 23, 24, 25, 32, 33, 34]);
    assert_eq!(windoku[8].cells, [0, 4, 8, 36, 40, 44, 72, 76, 80]);
    assert_eq!(
        grid.pattern_groups(GroupPattern::Disjoint).unwrap()[4].cells,
        grid.pattern_groups(GroupPattern::CentreDot).unwrap()[0].cells
    );
    assert_eq!(grid.pattern_groups(GroupPattern::WarpDown).unwrap()[7].cells, [7, 17, 18, 28, 38, 48, 58, 68, 78]);
    assert_eq!(grid.leaps_from(8, Leaper::KNIGHT), [15, 25]);
}

#[test]
fn a_box_can_be_a_magic_square_and_a_row_a_pandigital_sum() {
    let square = vec![30, 31, 32, 39, 40, 41, 48, 49, 50];
    let rules = vec![rule("magic", &square), rule("pansum", &Vec::from_iter(0..9))];
    let grid = grid_with(9, rules).unwrap();
    for seed in 0..5 {
        let values: Vec<i64> = filled(&grid, seed).iter().flatten().map(|&symbol| i64::from(symbol) + 1).collect();
        assert!(oracle::meets(&grid, &values) && values[40] == 5);
    }
}

#[test]
fn combinations_repeat_a_value_only_in_cells_that_do_not_see_each_other() {
    let grid = grid_with(9, vec![]).unwrap();
    let twelve = |cells: &[Cell]| cage(cells, CageClue::Product(12), Repeats::May);
    assert_eq!(cage_combinations(&grid, &twelve(&[2, 3, 12]), grid.givens()), [[0, 1, 5], [0, 2, 3], [1, 1, 2]]);
    assert_eq!(cage_combinations(&grid, &twelve(&[2, 3, 4]), grid.givens()), [[0, 1, 5], [0, 2, 3]]);
    assert_eq!(cage_combinations(&grid, &twelve(&[2, 3, 4]), &entries(&grid, &[(8, 6)])), [[0, 2, 3]]);
}

#[test]
fn possible_clues_are_just_those_that_the_cells_can_make() {
    let grid = grid_with(4, vec![]).unwrap();
    let labels = |cells: &[Cell], operator, repeats| {
        let clues = possible_clues(&grid, cells, operator, repeats).into_iter();
        clues.map(|clue| clue.label(CageLayer::SquareWisdom)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(labels(&[1, 2, 6], Operator::Add, Repeats::Never), "6+ 7+ 8+ 9+");
    assert_eq!(labels(&[1, 2, 6], Operator::Add, Repeats::May), "4+ 5+ 6+ 7+ 8+ 9+ 10+ 11+");
    assert_eq!(labels(&[0, 1], Operator::Multiply, Repeats::May), "2× 3× 4× 6× 8× 12×");
    assert_eq!(labels(&[0, 1], Operator::Subtract, Repeats::May), "1− 2− 3−");
    assert_eq!(labels(&[0, 15], Operator::Divide, Repeats::May), "1÷ 2÷ 3÷ 4÷");
    assert_eq!(labels(&[0, 1], Operator::Ratio, Repeats::May), "1:4 1:3 1:2 2:3 3:4");
    assert_eq!(labels(&[0, 1, 2], Operator::Divide, Repeats::May), "");
}

#[test]
fn a_puzzle_states_each_kind_of_rule_once() {
    let sum = |cells: &[Cell], repeats| Rule::Cage(cage(cells, CageClue::Sum(5), repeats));
    let cages = vec![sum(&[0, 1], Repeats::Never), sum(&[2, 3], Repeats::Never), sum(&[4, 35], Repeats::May)];
    let grid = grid_with(6, cages).unwrap();
    assert_eq!(
        Vec::from_iter(grid.rule_texts().iter().map(ToString::to_string)),
        [
            "Every row, column and box holds 1 to 6 once each.",
            "The values in a dashed cage add up to its number.",
            "No value repeats within a dashed cage that is not named here.",
            "A value may repeat within the dashed cage at r1c5, where the other rules allow."
        ]
    );
    assert_eq!((grid.constrained_by(4) - *grid.peer_set(4)).iter().collect::<Vec<_>>(), [35]);
}
