//! The levels of 4x4 and 6x6. Each has its range of blanks, a technique that it needs, and one that it never passes.

use std::ops::RangeInclusive;

use super::dig::{ATTEMPT_STEPS, DugPuzzle, dig};
use super::{SMALLEST_SIZE, sift};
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

/// The blanks rise through the week, around the number by which the grader knows the level.
fn blanks_for(size: usize, recipe: &Recipe) -> Option<usize> {
    let usual = *grade::small_blanks(size)?.get(recipe.level as usize)?;
    let (monday, sunday) = match (size, recipe.level) {
        (SMALLEST_SIZE, Level::Easy) => (4, 5),
        (SMALLEST_SIZE, Level::Medium) => (6, 8),
        (SMALLEST_SIZE, _) => (9, 12),
        // Only 13 of the 18 houses are independent, so last values alone can fill no more blanks than that.
        (_, Level::Easy) => (7, 13),
        (_, Level::Medium) => (15, 21),
        _ => (22, 26),
    };
    // A half turn pairs all the cells of an even size, so an odd number of blanks is rounded towards the usual.
    Some(match recipe.place().between(monday, sunday) {
        blanks if !recipe.symmetric => blanks,
        blanks if blanks > usual => blanks - blanks % 2,
        blanks => blanks + blanks % 2,
    })
}

/// `None` if the budget runs out.
pub(super) fn at_level(grid: &Grid, recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Option<(DugPuzzle, Grade)> {
    let clues = grid.area() - blanks_for(grid.size(), recipe)?;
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
    let singles_solve = |dug: &DugPuzzle| sift::singles_finish(grid, &dug.givens);
    let mut toolkit_solves = |dug: &DugPuzzle| {
        sift::is_unique(grid, &dug.givens)
            && techniques::run(grid, &mut Candidates::new(grid, &dug.givens), toolkit, budget).solved
    };
    let take_if_spare = |dug: &mut DugPuzzle, cell: Cell, solves: &mut dyn FnMut(&DugPuzzle) -> bool| {
        with_image(cell).iter().for_each(|&cell| dug.givens[cell] = None);
        let is_spare = solves(dug);
        if !is_spare {
            dug.reveal(&with_image(cell));
        }
        is_spare
    };
    let (taken, kept): (Vec<Cell>, Vec<Cell>) =
        order.into_iter().partition(|&cell| take_if_spare(&mut dug, cell, &mut &singles_solve));
    kept.into_iter().find(|&cell| take_if_spare(&mut dug, cell, &mut toolkit_solves))?;
    let count = |dug: &DugPuzzle| dug.givens.iter().flatten().count();
    for cell in taken {
        if count(&dug) < clues {
            let mut more = dug.clone();
            more.reveal(&with_image(cell));
            if !singles_solve(&more) {
                dug = more;
            }
        }
    }
    (count(&dug) == clues).then_some(dug)
}
