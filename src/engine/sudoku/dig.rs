//! Fills a grid, then removes ("digs") clues for as long as the solution stays unique.

use std::ops::RangeInclusive;

use super::USUAL_SIZE;
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::search;
use crate::engine::grid::search::classic::{self, Givens};
use crate::engine::grid::{Cell, Entries, Grid};
use crate::engine::rng::Rng;

/// What filling and digging one grid costs.
pub(super) const ATTEMPT_STEPS: u64 = 1000;

/// A puzzle with its one solution.
#[derive(Clone)]
pub(super) struct DugPuzzle {
    pub givens: Entries,
    pub solution: Entries,
}

/// A fresh puzzle with as few clues as the range and its one order of digging allow.
pub(super) fn dig(
    grid: &Grid,
    clues: RangeInclusive<usize>,
    symmetric: bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<DugPuzzle> {
    let (area, is_classic) = (grid.area(), grid.size() == USUAL_SIZE);
    let solution = if is_classic {
        classic::random_solution(rng).map(Some).to_vec()
    } else {
        search::fill(grid, grid.givens(), rng, budget).found()?
    };
    let mut bitboards = is_classic.then(|| Givens::new(&solution));
    let mut dug = DugPuzzle { givens: solution.clone(), solution };
    let mut left = area;
    for cell in rng.permutation(if symmetric { area.div_ceil(2) } else { area }) {
        let pair = [cell, area - 1 - cell];
        let cells = if symmetric && pair[0] != pair[1] { &pair[..] } else { &pair[..1] };
        if left - cells.len() < *clues.start() {
            continue;
        }
        let is_blanked = match &mut bitboards {
            Some(bitboards) => dug.try_blanking_classic(bitboards, cells),
            None => dug.try_blanking(grid, cells, budget),
        };
        left -= if is_blanked { cells.len() } else { 0 };
    }
    clues.contains(&left).then_some(dug)
}

impl DugPuzzle {
    pub fn reveal(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.givens[cell] = self.solution[cell]);
    }

    /// Blanks the cells if the solution then stays unique.
    pub fn try_blanking(&mut self, grid: &Grid, cells: &[Cell], budget: &mut Budget) -> bool {
        if grid.size() == USUAL_SIZE {
            return self.try_blanking_classic(&mut Givens::new(&self.givens), cells);
        }
        cells.iter().for_each(|&cell| self.givens[cell] = None);
        let unique = matches!(search::solve(grid, &self.givens, budget), Solutions::Unique(_));
        if !unique {
            self.reveal(cells);
        }
        unique
    }

    /// `bitboards` hold the same givens, before and after.
    fn try_blanking_classic(&mut self, bitboards: &mut Givens, cells: &[Cell]) -> bool {
        let blanked = cells.iter().filter_map(|&cell| Some((cell, self.givens[cell]?)));
        blanked.clone().for_each(|(cell, symbol)| bitboards.remove(cell, symbol));
        let unique = !blanked.clone().any(|(cell, symbol)| bitboards.have_solution_without(cell, symbol));
        if unique {
            cells.iter().for_each(|&cell| self.givens[cell] = None);
        } else {
            blanked.for_each(|(cell, symbol)| bitboards.insert(cell, symbol));
        }
        unique
    }
}
