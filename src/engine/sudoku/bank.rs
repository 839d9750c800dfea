//! Puzzles that need the rarest techniques, which take too long to make while someone waits.
//!
//! `gridlings bank drills` writes `bank.txt`: a technique's id and a puzzle on each line.

use super::dig::DugPuzzle;
use super::{Sudoku, USUAL_SIZE, line_order};
use crate::engine::game::{Game, Solutions};
use crate::engine::grid::search::classic;
use crate::engine::grid::techniques::Technique;
use crate::engine::grid::{Entries, Symbol};
use crate::engine::rng::Rng;

pub(super) const BANK: &str = include_str!("bank.txt");

/// A banked puzzle in one of its trillion disguises. `None` if the technique is not in the bank.
pub(super) fn draw(technique: Technique, rng: &mut Rng) -> Option<DugPuzzle> {
    let puzzles: Vec<&str> =
        BANK.lines().filter_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' ')).collect();
    let givens = disguise(Sudoku::read(rng.pick(&puzzles)?).ok()?.givens(), rng);
    let Solutions::Unique(solution) = classic::solve(&givens) else { return None };
    Some(DugPuzzle { givens, solution: solution.map(Some).to_vec() })
}

/// Shuffles the values, the bands, the stacks and the lines within them, and may swap rows for columns.
fn disguise(givens: &[Option<Symbol>], rng: &mut Rng) -> Entries {
    let (rows, columns) = (line_order(rng), line_order(rng));
    let (symbols, transposed) = (rng.permutation(USUAL_SIZE), rng.below(2) == 1);
    let moved = |cell: usize| {
        let (row, column) = (rows[cell / USUAL_SIZE], columns[cell % USUAL_SIZE]);
        givens[if transposed { column * USUAL_SIZE + row } else { row * USUAL_SIZE + column }]
    };
    (0..givens.len()).map(|cell| moved(cell).map(|symbol| symbols[usize::from(symbol)] as Symbol)).collect()
}
