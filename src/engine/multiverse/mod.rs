//! Multiversal Sudoku: nine boards, where each position also holds 1 to 9 once across the nine.

mod bank;
mod dig;
#[cfg(not(target_arch = "wasm32"))]
mod rebuild;
mod singles;
mod solution;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use rebuild::{BANK_SIZE, bank_line};

use crate::engine::text::Key;
use std::ops::RangeInclusive;

use super::budget::Budget;
use super::error::{Result, refuse};
use super::game::{About, Deal, Format, Game, Generator, Grade, check_finished};
use super::grid::layouts::Layout;
use super::grid::moves::GridMove;
use super::grid::rules::GridRules;
use super::grid::spec::GridSpec;
use super::grid::{Entries, Grid, Symbol, grade};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use super::sudoku::text;

/// How many universes there are, and symbols, and rows in a board.
const SIZE: usize = 9;
const POSITIONS: usize = SIZE * SIZE;
const CELLS: usize = SIZE * POSITIONS;

/// What makes a level.
struct Target {
    level: Level,
    /// Monday's and Sunday's.
    givens: (usize, usize),
    /// The fewest [`singles::crossings`] that earn it.
    crossings: usize,
    /// The [`singles::visits`] of a puzzle dealt at it. Fewer givens alone do not make a player travel more.
    visits: RangeInclusive<usize>,
}

static TARGETS: [Target; 3] = [
    Target { level: Level::Easy, givens: (295, 265), crossings: 0, visits: 9..=11 },
    Target { level: Level::Medium, givens: (235, 205), crossings: 70, visits: 12..=16 },
    Target { level: Level::Hard, givens: (175, 145), crossings: 145, visits: 17..=CELLS },
];

pub struct Multiverse;

impl Game for Multiverse {
    type Rules = GridRules;
    const ABOUT: About =
        About { name: Key("game-name-multiverse"), formats: &[Format { size: None, levels: Level::THREE }] };

    fn read(text: &str) -> Result<Grid> {
        let cell = |letter: char| match letter {
            '.' | '0' => Ok(None),
            '1'..='9' => Ok(Some(letter as Symbol - b'1')),
            _ => refuse!("multiverse-bad-character", letter),
        };
        let givens: Entries = text.chars().filter(|letter| !letter.is_whitespace()).map(cell).collect::<Result<_>>()?;
        if givens.len() != CELLS {
            refuse!("multiverse-cell-count", needed = CELLS, count = givens.len());
        }
        Ok(blank()?.with_givens(givens))
    }
}

impl Generator for Multiverse {
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        check_recipe(recipe)?;
        let Some(target) = TARGETS.iter().find(|target| target.level == recipe.level) else {
            refuse!("multiverse-no-level", id = recipe.level.id());
        };
        let (mut grid, count) = (blank()?, recipe.place().between(target.givens.0, target.givens.1));
        while budget.spend(CELLS as u64) {
            let solution = bank::draw(rng).shuffled(rng);
            if !solution.is_varied() {
                continue;
            }
            let Some(givens) = dig::dig(&grid, &solution, count, rng) else { continue };
            if target.visits.contains(&singles::visits(&grid, &givens)) && level_of(&grid, &givens) == target.level {
                grid = grid.with_givens(givens);
                let solution = GridMove::solution(&solution.entries()).to_string();
                return Ok(Deal { puzzle: text(grid.givens()), solution, grade: Self::grade(&grid, budget)? });
            }
        }
        refuse!("multiverse-over-budget")
    }

    fn grade(grid: &Grid, budget: &mut Budget) -> Result<Grade> {
        let hardest = grade::hardest(grid, grid.givens(), budget).id().into();
        check_finished(budget)?;
        Ok(Grade { level: level_of(grid, grid.givens()), hardest, score: None, rating: None })
    }

    fn path(grid: &Grid, _: &mut Budget) -> Path {
        singles::path(grid)
    }
}

/// The move that wins a puzzle which singles alone can finish, as they can every one that is dealt.
pub fn solve_by_singles(puzzle: &str) -> Option<String> {
    let grid = Multiverse::read(puzzle).ok()?;
    singles::fill(&grid, grid.givens()).map(|entries| GridMove::solution(&entries).to_string())
}

fn blank() -> Result<Grid> {
    Grid::new(GridSpec::blank(SIZE, Layout::Multiverse))
}

/// A puzzle that singles cannot finish is of the top level.
fn level_of(grid: &Grid, givens: &[Option<Symbol>]) -> Level {
    let crossings = singles::crossings(grid, givens).unwrap_or(CELLS);
    TARGETS.iter().rfind(|target| crossings >= target.crossings).map_or(Level::Easy, |target| target.level)
}

fn check_recipe(recipe: &Recipe) -> Result<()> {
    if recipe.size.is_some_and(|size| usize::from(size) != SIZE) {
        refuse!("multiverse-one-size");
    }
    recipe.refuse_grid_options(Key("game-the-multiverse"))
}
