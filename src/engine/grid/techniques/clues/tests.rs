//! Puzzles with modern clues, for the soundness tests.

use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::clues::TYPES;
use crate::engine::grid::constraints::tests::oracle::random_clue;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{GridSpec, PairKind, Rule};
use crate::engine::grid::{Entries, Grid, search};
use crate::engine::rng::Rng;

/// The marks on an edge that are tested besides the types of clue.
const MARKS: [PairKind; 2] = [PairKind::Difference(1), PairKind::V];

pub fn kinds() -> usize {
    TYPES.len() + MARKS.len()
}

fn draw(kind: usize, grid: &Grid, values: &[i64], rng: &mut Rng) -> Rule {
    let Some(mark) = kind.checked_sub(TYPES.len()) else { return random_clue(TYPES[kind], grid, values, rng).into() };
    let cell = rng.below(grid.area());
    Rule::Pair(MARKS[mark], cell, *rng.pick(&grid.neighbours(cell)).unwrap())
}

/// A 6x6 with clues of that kind and of one other, dug as far as it stays unique, with its solution.
pub fn clued(kind: usize, seed: u64) -> (Grid, Entries) {
    let (mut spec, rng) = (GridSpec::blank(6, Layout::Single), &mut Rng::new(seed * 100 + kind as u64));
    let mut grid = Grid::new(spec.clone()).unwrap();
    let solution = search::fill(&grid, grid.givens(), rng, &mut Budget::default()).found().unwrap();
    let values: Vec<i64> = solution.iter().flatten().map(|&symbol| i64::from(symbol) + 1).collect();
    for (kind, count) in [(kind, 4), (rng.below(kinds()), 6)] {
        for _ in 0..100 {
            if spec.rules.len() < count {
                spec.rules.push(draw(kind, &grid, &values, rng));
                match Grid::new(spec.clone()) {
                    Ok(next) if next.is_solved_by(&solution) => grid = next,
                    _ => drop(spec.rules.pop()),
                }
            }
        }
    }
    let mut givens = solution.clone();
    for cell in rng.permutation(grid.area()) {
        givens[cell] = None;
        if !matches!(search::solve(&grid, &givens, &mut Budget::default()), Solutions::Unique(_)) {
            givens[cell] = solution[cell];
        }
    }
    (grid.with_givens(givens), solution)
}
