//! Classic Sudoku, in three sizes.

mod bank;
mod by_technique;
mod dig;
pub mod drills;
mod generate;
#[cfg(not(target_arch = "wasm32"))]
mod rebuild;
mod sift;
mod small;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use rebuild::{BANK_SIZE, bank_line};

use super::budget::Budget;
use super::error::{Result, refuse};
use super::game::{About, Deal, Format, Game, Generator, Grade};
use super::grid::layouts::Layout;
use super::grid::rules::GridRules;
use super::grid::spec::GridSpec;
use super::grid::techniques::Toolkit;
use super::grid::{Entries, Grid, Symbol, grade, path};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use crate::engine::text::Key;

pub struct Sudoku;

const USUAL_SIZE: usize = 9;
const SMALLEST_SIZE: usize = 4;
pub const SIZES: [usize; 3] = [USUAL_SIZE, 6, SMALLEST_SIZE];

impl Game for Sudoku {
    type Rules = GridRules;

    const ABOUT: About = About {
        name: Key("game-name-sudoku"),
        formats: &[
            Format { size: Some(9), levels: Level::FIVE },
            Format { size: Some(6), levels: Level::THREE },
            Format { size: Some(4), levels: Level::THREE },
        ],
    };

    fn read(text: &str) -> Result<Grid> {
        let text = text.trim();
        let length = text.chars().count();
        let Some(size) = SIZES.into_iter().find(|size| size * size == length) else {
            refuse!("sudoku-cell-count", length);
        };
        let mut givens = Entries::new();
        for (cell, letter) in text.chars().enumerate() {
            givens.push(match letter.to_digit(10) {
                _ if matches!(letter, '.' | '0') => None,
                Some(digit) if digit as usize <= size => Some(digit as Symbol - 1),
                _ => refuse!("sudoku-bad-character", place = cell + 1, letter, size),
            });
        }
        Ok(blank(size)?.with_givens(givens))
    }
}

impl Generator for Sudoku {
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        generate::deal(recipe, rng, budget)
    }

    fn grade(grid: &Grid, budget: &mut Budget) -> Result<Grade> {
        grade::grade(grid, budget)
    }

    fn path(grid: &Grid, budget: &mut Budget) -> Path {
        path::measure(grid, Toolkit::named(true), budget)
    }
}

fn blank(size: usize) -> Result<Grid> {
    Grid::new(GridSpec::blank(size, Layout::Single))
}

/// A character a cell, as [`Sudoku::read`] takes it.
pub fn text(givens: &[Option<Symbol>]) -> String {
    givens.iter().map(|given| given.map_or('.', |symbol| char::from(b'1' + symbol))).collect()
}

/// A random order of nine lines that keeps each three together.
pub fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut lines = Vec::new();
    for band in rng.permutation(3) {
        lines.extend(rng.permutation(3).iter().map(|line| band * 3 + line));
    }
    lines
}
