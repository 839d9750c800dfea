//! Plain backtracking for a 9×9 grid of houses and sums. Where a proof is just large, cheap guesses beat learning.

mod combinations;
mod position;
mod roster;
mod sums;
#[cfg(test)]
mod tests;

use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::{Candidates, Cell, Entries, Grid, Symbol};
use position::Position;
use roster::Roster;
use sums::Sums;

const CELLS: usize = 81;
/// Every symbol, a bit each.
const ALL: u16 = 511;
const STEPS_A_GUESS: u64 = 2;
/// Activity halves after this many dead ends.
const MEMORY: u32 = 256;
/// Shared among the cells of the sum that met a dead end.
const BUMP: u32 = 40;

/// Whether the grid has the values 1 to 9, some sums, and no other constraint.
pub fn suits(grid: &Grid) -> bool {
    let (symbols, cages) = (grid.symbols(), sums::cages(grid).count());
    grid.area() == CELLS
        && (symbols.len() == 9 && symbols.value(0) == 1 && symbols.value(8) == 9)
        && (1..=sums::MOST).contains(&cages)
        && cages == grid.constraints().len()
}

/// Counts the solutions, up to two, of a grid for which [`suits`] holds.
pub fn solve(grid: &Grid, entries: &[Option<Symbol>], budget: &mut Budget) -> Solutions<Entries> {
    let candidates = Candidates::new(grid, entries);
    let sums = Sums::new(grid, candidates.sets());
    let mut start = Position::new(&sums);
    for (cell, &set) in candidates.sets().iter().enumerate() {
        if start.keep(cell, (set & grid.domain(cell)).0 as u16).is_none() {
            return Solutions::None;
        }
    }
    let (mut untried, mut first) = (vec![start], None);
    let mut roster = Roster::new(&sums);
    let (mut activity, mut dead_ends) = ([1; CELLS], 0);
    while let Some(position) = untried.last_mut() {
        if !budget.spend(STEPS_A_GUESS) {
            return Solutions::Unknown;
        }
        roster.count_position();
        if position.propagate(&mut roster).is_none() {
            // The settled cells made the dead end. The open ones only suffered it.
            let cells = &sums.list[roster.latest].cells;
            for &cell in cells.iter().filter(|&&cell| !is_open(position.sets[cell])) {
                activity[cell] += BUMP / cells.len() as u32;
            }
            dead_ends = (dead_ends + 1) % MEMORY;
            if dead_ends == 0 {
                activity.iter_mut().for_each(|activity| *activity = *activity / 2 + 1);
            }
        } else if let Some(cell) = most_active(&position.sets, &activity) {
            let (set, mut guess) = (position.sets[cell], position.clone());
            // The guess takes the lower half of the range, and the position keeps the rest for later.
            let upper_half = ALL << (set.trailing_zeros().midpoint(set.ilog2()) + 1);
            position.keep(cell, upper_half);
            guess.keep(cell, !upper_half);
            untried.push(guess);
            continue;
        } else {
            let found = position.sets.iter().map(|set| Some(set.trailing_zeros() as Symbol)).collect();
            match first {
                Some(first) => return Solutions::Many(first, found),
                None => first = Some(found),
            }
        }
        untried.pop();
    }
    first.map_or(Solutions::None, Solutions::Unique)
}

/// The open cell with the most activity for each of its candidates.
fn most_active(sets: &[u16; CELLS], activity: &[u32; CELLS]) -> Option<Cell> {
    let (mut best, mut best_activity, mut best_count) = (None, 0, 1);
    for cell in (0..CELLS).filter(|&cell| is_open(sets[cell])) {
        let count = sets[cell].count_ones();
        if activity[cell] * best_count > best_activity * count {
            (best, best_activity, best_count) = (Some(cell), activity[cell], count);
        }
    }
    best
}

fn is_open(set: u16) -> bool {
    set & set.wrapping_sub(1) != 0
}
