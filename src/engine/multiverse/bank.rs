//! The bank of solutions, which `gridlings bank multiverse` rebuilds.
//!
//! Search cannot fill 729 cells in any useful time. So a line of the bank is one board and a twist that makes the
//! other eight: each universe moves the rows, the columns and the symbols by shifts of its own.

use super::solution::Solution;
use super::{CELLS, POSITIONS, SIZE};
use crate::engine::grid::Symbol;
use crate::engine::rng::Rng;

pub const BANK: &str = include_str!("bank.txt");

/// The shifts of the rows, the columns and the symbols in each universe.
pub struct Twist(pub [[u8; SIZE]; 3]);

impl Twist {
    /// Where a symbol at a position of the first board goes in a universe, and what it becomes.
    pub fn carry(&self, universe: usize, position: usize, symbol: Symbol) -> (usize, Symbol) {
        let [rows, columns, symbols] = self.0.map(|shifts| usize::from(shifts[universe]));
        let moved = shift(position / SIZE, rows) * SIZE + shift(position % SIZE, columns);
        (moved, shift(usize::from(symbol), symbols) as Symbol)
    }

    pub fn unfold(&self, board: &[Symbol]) -> Solution {
        let mut cells = [0; CELLS];
        for (universe, cells) in cells.chunks_mut(POSITIONS).enumerate() {
            for (position, &symbol) in board.iter().enumerate() {
                let (position, symbol) = self.carry(universe, position, symbol);
                cells[position] = symbol;
            }
        }
        Solution(cells)
    }
}

/// Adds two digits of base three without carrying, which keeps bands and stacks together.
pub fn shift(number: usize, by: usize) -> usize {
    (number / 3 + by / 3) % 3 * 3 + (number + by) % 3
}

/// A line is the board and then the three lists of shifts, all in digits from 0.
pub fn read(line: &str) -> Solution {
    let digits: Vec<u8> = line.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let (board, shifts) = digits.split_at(POSITIONS);
    Twist(std::array::from_fn(|list| std::array::from_fn(|universe| shifts[list * SIZE + universe]))).unfold(board)
}

pub fn draw(rng: &mut Rng) -> Solution {
    let lines: Vec<&str> = BANK.lines().collect();
    read(lines[rng.below(lines.len())])
}
