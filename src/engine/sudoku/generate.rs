//! Makes puzzles until one has the level, or needs the technique, that was asked for.

use std::ops::RangeInclusive;

use super::by_technique::{self, Wanted};
use super::dig::{ATTEMPT_STEPS, DugPuzzle, dig};
use super::{SIZES, SMALLEST_SIZE, USUAL_SIZE, bank, blank, small, text};
use crate::engine::budget::Budget;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::game::{Deal, Grade};
use crate::engine::grid::moves::GridMove;
use crate::engine::grid::search::classic::Givens;
use crate::engine::grid::techniques::Technique;
use crate::engine::grid::{Entries, Grid, grade};
use crate::engine::recipe::{Level, Place, Recipe};
use crate::engine::rng::Rng;

/// The clues, and the rating in tenths, of a 9x9 at a place in its level.
fn window(level: Level, place: Place) -> (RangeInclusive<usize>, RangeInclusive<u8>) {
    let exactly = |clues| clues..=clues;
    // Few digs get as far as the harder levels ask, so those may stop one clue short.
    let about = |clues| clues..=clues + 1;
    match level {
        Level::Easy => (exactly(place.between(44, 32)), 10..=23),
        Level::Medium => (exactly(place.between(30, 26)), 26..=28),
        Level::Hard => (about(place.between(28, 25)), 30..=36),
        Level::Harder => (about(place.between(28, 25)), 38..=44),
        Level::Hardest => {
            (about(place.between(26, 24)), place.pick([45..=56, 45..=66, 45..=70, 56..=71, 66..=73, 71..=78, 72..=85]))
        }
    }
}

pub(super) fn deal(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
    let size = recipe.size.map_or(USUAL_SIZE, usize::from);
    if !SIZES.contains(&size) {
        refuse!("sudoku-sizes", size);
    } else if recipe.variant.is_some() {
        refuse!("sudoku-no-settings");
    }
    let grid = blank(size)?;
    let (dug, grade) = match &recipe.technique {
        None => {
            let at_level = if size == USUAL_SIZE { at_level } else { small::at_level };
            let made = at_level(&grid, recipe, rng, budget);
            made.ok_or_else(|| Error::new(msg!("sudoku-over-budget", level = recipe.level.name())))?
        }
        Some(id) => {
            let wanted = Wanted { technique: Technique::classic(id)?, as_hardest: true, symmetric: recipe.symmetric };
            let dug = needing(&grid, wanted, rng, budget)?;
            let grade = grade::grade(&grid.with_givens(dug.givens.clone()), budget)?;
            (dug, grade)
        }
    };
    Ok(Deal { puzzle: text(&dug.givens), solution: GridMove::solution(&dug.solution).to_string(), grade })
}

pub(super) fn needing(grid: &Grid, wanted: Wanted, rng: &mut Rng, budget: &mut Budget) -> Result<DugPuzzle> {
    let (Wanted { technique, as_hardest, symmetric }, size) = (wanted, grid.size());
    if size == SMALLEST_SIZE && technique > Technique::HiddenSingle {
        refuse!("sudoku-too-small-for-technique", size, id = technique.id());
    }
    while size == USUAL_SIZE
        && !symmetric
        && budget.spend(ATTEMPT_STEPS)
        && let Some(dug) = bank::draw(technique, rng)
    {
        // A disguise can change which of two equally short chains comes first, and so what is needed later.
        if !as_hardest || grade::hardest(grid, &dug.givens, budget) == technique {
            return Ok(dug);
        }
    }
    by_technique::search(grid, wanted, rng, budget)
        .ok_or_else(|| Error::new(msg!("sudoku-technique-over-budget", size, id = technique.id())))
}

fn at_level(grid: &Grid, recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Option<(DugPuzzle, Grade)> {
    let level = recipe.level;
    let (clues, ratings) = window(level, recipe.place());
    while budget.spend(ATTEMPT_STEPS) {
        let Some(dug) = dig(grid, clues.clone(), recipe.symmetric, rng, budget) else { continue };
        if !may_have_level(grid, &dug.givens, level, budget) {
            continue;
        }
        let score = grade::score(grid, &dug.givens, budget);
        if grade::band_level(score) == level
            && let Some(rating) = grade::rating(grid, &dug.givens, *ratings.end(), budget)
            && ratings.contains(&rating)
        {
            let grade = grade::complete(grid, &dug.givens, score, rating, budget);
            if grade.level == level && !budget.is_spent() {
                return Some((dug, grade));
            }
        }
    }
    None
}

/// Turns down most digs for much less than a score costs.
fn may_have_level(grid: &Grid, givens: &Entries, level: Level, budget: &mut Budget) -> bool {
    let is_past_medium = !Givens::new(givens).yield_to_locked_candidates();
    match level {
        Level::Easy | Level::Medium => !is_past_medium,
        Level::Hard | Level::Harder => is_past_medium && grade::bands_finish(grid, givens, level, budget),
        Level::Hardest => is_past_medium,
    }
}
