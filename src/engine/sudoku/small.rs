//! The levels of 4x4 and 6x6. Each has its number of blanks, a technique that it needs, and one that it never passes.

use std::ops::RangeInclusive;

use super::SMALLEST_SIZE;
use super::dig::{ATTEMPT_STEPS, DugPuzzle, dig};
use crate::engine::budget::Budget;
use crate::engine::game::Grade;
use crate::engine::grid::techniques::Technique::{self, *};
use crate::engine::grid::techniques::{self, Toolkit};
use crate::engine::grid::{Candidates, Cell, Grid, grade, search};
use crate::engine::recipe::{Level, Recipe};
use crate::engine::rng::Rng;

/// What the hardest technique of a puzzle may be. Hidden singles solve every 4x4.
fn hardest_at(size: usize, level: Level) -> RangeInclusive<Technique> {
    match (size, level) {
        (_, Level::Easy) | (SMALLEST_SIZE, Level::Medium) => LastValue..=LastValue,
        (SMALLEST_SIZE, _) | (_, Level::Medium) => HiddenSingle..=HiddenSingle,
        _ => Pointing..=NakedPair,
    }
}

/// `None` if the budget runs out.
pub(super) fn at_level(grid: &Grid, recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Option<(DugPuzzle, Grade)> {
    let blanks = *grade::small_blanks(grid.size())?.get(recipe.level as usize)?;
    // A half turn pairs all the cells of an even size, so an odd number of blanks is rounded up.
    let clues = grid.area() - if recipe.symmetric { blanks.next_multiple_of(2) } else { blanks };
    let hardest = hardest_at(grid.size(), recipe.level);
    while budget.spend(ATTEMPT_STEPS) {
        let dug = if *hardest.start() > NakedSingle {
            dig_past_singles(grid, clues, Toolkit::up_to(*hardest.end()), recipe.symmetric, rng, budget)
        } else {
            dig(grid, clues..=clues, recipe.symmetric, rng, budget)
        };
        if let Some(dug) = dug.filter(|dug| hardest.contains(&grade::hardest(grid, &dug.givens, budget))) {
            let grade = grade::grade(&grid.clone().with_givens(dug.givens.clone()), budget).ok()?;
            return Some((dug, grade));
        }
    }
    None
}

/// Singles solve nearly every 6x6, so it would be a long wait for one that they do not. This digs until they can spare
/// no clue, takes one more that the toolkit can spare, and then gives back clues that do not help the singles through.
fn dig_past_singles(
    grid: &Grid,
    clues: usize,
    toolkit: Toolkit,
    symmetric: bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<DugPuzzle> {
    let solution = search::fill(grid, grid.givens(), rng, budget).found()?;
    let (area, mut dug) = (grid.area(), DugPuzzle { givens: solution.clone(), solution });
    let with_image = |cell: Cell| [cell, if symmetric { area - 1 - cell } else { cell }];
    let order = rng.permutation(if symmetric { area / 2 } else { area });
    let mut solves = |dug: &DugPuzzle, toolkit: Toolkit| {
        techniques::run(grid, &mut Candidates::new(grid, &dug.givens), toolkit, budget).solved
    };
    let mut take_if_spare = |dug: &mut DugPuzzle, cell: Cell, toolkit: Toolkit| {
        with_image(cell).iter().for_each(|&cell| dug.givens[cell] = None);
        let is_spare = solves(dug, toolkit);
        if !is_spare {
            dug.reveal(&with_image(cell));
        }
        is_spare
    };
    let (taken, kept): (Vec<Cell>, Vec<Cell>) =
        order.into_iter().partition(|&cell| take_if_spare(&mut dug, cell, Toolkit::SINGLES));
    kept.into_iter().find(|&cell| take_if_spare(&mut dug, cell, toolkit))?;
    let count = |dug: &DugPuzzle| dug.givens.iter().flatten().count();
    for cell in taken {
        if count(&dug) < clues {
            let mut more = dug.clone();
            more.reveal(&with_image(cell));
            if !solves(&more, Toolkit::SINGLES) {
                dug = more;
            }
        }
    }
    (count(&dug) == clues).then_some(dug)
}
