//! Givens as bitboards, which a digger can change and test many times without reading the cells again.

use super::band::{self, Band};
use super::board::{Board, Choice, SYMBOLS};
use super::search;
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, Symbol};

/// Some of the cells of a solved grid.
pub struct Givens([[Band; 3]; SYMBOLS]);

impl Givens {
    pub fn new(entries: &[Option<Symbol>]) -> Self {
        let mut givens = Self([[0; 3]; SYMBOLS]);
        for (cell, entry) in entries.iter().enumerate() {
            entry.iter().for_each(|&symbol| givens.insert(cell, symbol));
        }
        givens
    }

    pub fn insert(&mut self, cell: Cell, symbol: Symbol) {
        let (band, bit) = band::locate(cell);
        self.0[usize::from(symbol)][band] |= bit;
    }

    pub fn remove(&mut self, cell: Cell, symbol: Symbol) {
        let (band, bit) = band::locate(cell);
        self.0[usize::from(symbol)][band] &= !bit;
    }

    /// Whether some solution has another symbol in the cell. If none has, a digger may leave that given out.
    ///
    /// The search has no limit, so it is meant for a few givens short of a fair puzzle.
    pub fn have_solution_without(&self, cell: Cell, symbol: Symbol) -> bool {
        // On a nearly full grid the peers mostly settle it, for much less than setting up a board.
        let [top, middle, bottom] = band::PEERS[cell];
        let is_seen = |placed: &&[Band; 3]| placed[0] & top | placed[1] & middle | placed[2] & bottom != 0;
        if self.0.iter().filter(is_seen).count() == SYMBOLS - 1 {
            return false;
        }
        let mut board = Board::with_placed(self.0);
        board.rule_out(Choice::new(cell, symbol));
        // Failing that, the cell is most often the symbol's last place in some house.
        board.settle_symbol(symbol.into()).is_some() && search(&mut board, &mut Budget::new(u64::MAX), &mut |_| true)
    }

    /// Whether singles and locked candidates fill the grid.
    pub fn yield_to_locked_candidates(&self) -> bool {
        let mut board = Board::with_placed(self.0);
        board.settle().is_some() && board.is_full()
    }
}
