//! A bit-parallel solver for plain 9x9 Sudoku.
//!
//! Every function takes the 81 cells in reading order. Nothing is allocated unless the general search is called in.

mod band;
mod board;
mod givens;
#[cfg(test)]
mod tests;

use board::Board;
pub use givens::Givens;

use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::rng::Rng;

pub const CELLS: usize = 81;

/// The guess limit is ample for any fair Sudoku. A sparse grid with a buried contradiction can take billions, and is
/// better left to the general search, which learns.
const MOST_GUESSES: u64 = 20_000;

/// Which two of many solutions are given depends on the solver's tuning, so a generator must not depend on it.
pub fn solve(entries: &[Option<Symbol>]) -> Solutions<[Symbol; CELLS]> {
    let budget = &mut Budget::default();
    match attempt(entries, budget) {
        Solutions::Unknown => Grid::new(GridSpec::blank(9, Layout::Single)).map_or(Solutions::Unknown, |grid| {
            let found = super::solve_any(&grid, entries, budget);
            found.map(|entries| std::array::from_fn(|cell| entries[cell].unwrap_or_default()))
        }),
        found => found,
    }
}

/// `None` unless the text is just the 81 cells, with `.` or `0` for an empty one.
pub fn as_line(text: &str) -> Option<&[u8; CELLS]> {
    let line: &[u8; CELLS] = text.as_bytes().try_into().ok()?;
    // Without an early exit, this is checked many bytes at a time.
    line.iter().fold(true, |legal, letter| legal & matches!(letter, b'.' | b'0'..=b'9')).then_some(line)
}

/// [`solve`] for what [`as_line`] gives.
pub fn solve_line(line: &[u8; CELLS]) -> Solutions<[Symbol; CELLS]> {
    // Both ways to write an empty cell come before `1` in ASCII.
    solve(&line.map(|letter| letter.checked_sub(b'1')))
}

/// Counts the solutions of a 9x9 Sudoku as 0, 1, or 2 for two or more.
///
/// The line is 81 characters, with `.` or `0` for an empty cell. Any other text gives `None`.
pub fn count_solutions(line: &str) -> Option<u8> {
    match solve_line(as_line(line)?) {
        Solutions::None => Some(0),
        Solutions::Unique(_) => Some(1),
        Solutions::Many(..) => Some(2),
        Solutions::Unknown => None,
    }
}

/// Each guess costs a step. `Unknown` if the budget runs out, or the grid does not suit this solver.
pub(super) fn attempt(entries: &[Option<Symbol>], budget: &mut Budget) -> Solutions<[Symbol; CELLS]> {
    let Some(mut board) = Board::new(entries) else { return Solutions::None };
    let (mut first, mut second) = (None, None);
    let mut keep = |solved: &Board| {
        *(if first.is_none() { &mut first } else { &mut second }) = Some(solved.symbols());
        second.is_some()
    };
    let stopped = budget.within(MOST_GUESSES, |budget| search(&mut board, budget, &mut keep));
    match (first, second) {
        (Some(first), Some(second)) => Solutions::Many(first, second),
        _ if stopped => Solutions::Unknown,
        (Some(only), None) => Solutions::Unique(only),
        (None, _) => Solutions::None,
    }
}

/// Shows each solution to `is_enough`, and tells whether that or the budget stopped the search early.
fn search(board: &mut Board, budget: &mut Budget, is_enough: &mut dyn FnMut(&Board) -> bool) -> bool {
    while let Some(pairs) = board.settle() {
        if board.is_full() {
            return is_enough(board);
        }
        let Some(choice) = board.choose(pairs) else { break };
        let mut branch = board.clone();
        branch.take(choice);
        if !budget.spend(1) || search(&mut branch, budget, is_enough) {
            return true;
        }
        board.rule_out(choice);
    }
    false
}

/// A random filled grid, by plain backtracking, so that tuning the solver does not change what a seed gives.
pub fn random_solution(rng: &mut Rng) -> [Symbol; CELLS] {
    let mut symbols = [0; CELLS];
    fill(&mut symbols, 0, [[SymbolSet::below(9); 9]; 3], rng);
    symbols
}

/// `lacking` is what each row, column and box has yet to hold.
fn fill(symbols: &mut [Symbol; CELLS], cell: Cell, lacking: [[SymbolSet; 9]; 3], rng: &mut Rng) -> bool {
    if cell == CELLS {
        return true;
    }
    let houses = [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let mut untried = lacking[0][houses[0]] & lacking[1][houses[1]] & lacking[2][houses[2]];
    while let Some(symbol) = untried.iter().nth(rng.below(untried.len())) {
        untried -= SymbolSet::of(symbol);
        symbols[cell] = symbol;
        let mut after = lacking;
        after.iter_mut().zip(houses).for_each(|(kind, house)| kind[house] -= SymbolSet::of(symbol));
        if fill(symbols, cell + 1, after, rng) {
            return true;
        }
    }
    false
}
