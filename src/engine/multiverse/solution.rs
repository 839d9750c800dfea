//! Nine filled boards, and the checks that a player cannot copy one from another.

use std::array::from_fn;

use super::{CELLS, POSITIONS, SIZE};
use crate::engine::grid::{Entries, Symbol};
use crate::engine::rng::Rng;
use crate::engine::sudoku::line_order;

/// The most of one board that another may predict. Unrelated Sudokus reach about 41.
const LIKENESS_PERCENT: usize = 45;

/// Universe by universe, each in reading order.
pub struct Solution(pub [Symbol; CELLS]);

impl Solution {
    pub fn entries(&self) -> Entries {
        self.0.iter().copied().map(Some).collect()
    }

    /// Reorders symbols and universes, and moves bands, stacks and lines alike in every board.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let (symbols, universes) = (rng.permutation(SIZE), rng.permutation(SIZE));
        let (rows, columns) = (line_order(rng), line_order(rng));
        let (down, across) = if rng.below(2) == 0 { (SIZE, 1) } else { (1, SIZE) };
        Self(from_fn(|cell| {
            let position = rows[cell / SIZE % SIZE] * down + columns[cell % SIZE] * across;
            symbols[usize::from(self.0[universes[cell / POSITIONS] * POSITIONS + position])] as Symbol
        }))
    }

    /// Whether no row or column repeats, nor any position's sequence, and no board resembles another.
    pub fn is_varied(&self) -> bool {
        let read = |first: usize, step: usize| {
            (0..SIZE).fold(0, |number, at| number * SIZE as u32 + u32::from(self.0[first + at * step]))
        };
        let rows = (0..POSITIONS).map(|row| read(row * SIZE, 1));
        let columns = (0..POSITIONS).map(|column| read(column / SIZE * POSITIONS + column % SIZE, SIZE));
        let sequences = (0..POSITIONS).map(|position| read(position, POSITIONS));
        let unlike = |pair: usize| {
            let (one, other) = (pair / SIZE, pair % SIZE);
            one == other || self.predicted(one, other) * 100 <= LIKENESS_PERCENT * POSITIONS
        };
        all_differ(&rows.chain(columns).collect::<Vec<_>>())
            && all_differ(&sequences.collect::<Vec<_>>())
            && (0..SIZE * SIZE).all(unlike)
    }

    /// The cells of `other` that are right if each symbol of `one` is read as its likeliest partner.
    /// Two symbols may share a partner, so no relabelling does better.
    fn predicted(&self, one: usize, other: usize) -> usize {
        let mut meetings = [[0; SIZE]; SIZE];
        for position in 0..POSITIONS {
            let symbol = |universe: usize| usize::from(self.0[universe * POSITIONS + position]);
            meetings[symbol(one)][symbol(other)] += 1;
        }
        meetings.iter().filter_map(|partners| partners.iter().max()).sum()
    }
}

fn all_differ(numbers: &[u32]) -> bool {
    numbers.iter().enumerate().all(|(index, number)| !numbers[..index].contains(number))
}
