//! A position without its history, for passing on.

use super::GridState;
use crate::engine::grid::Grid;
use crate::engine::grid::moves::{Edit, GridMove};

impl GridState {
    /// The move that makes a fresh board look like this one. Trial values become plain ones, and marks that an entry
    /// covers or rules out are left behind.
    pub fn as_move(&self, grid: &Grid) -> GridMove {
        let (notes, corners) = (self.notes(grid, true), self.corners(grid, true));
        let written = grid.cells().iter().copied().filter(|&cell| grid.givens()[cell].is_none());
        let mut edits = Vec::from_iter(written.filter_map(|cell| Some(Edit::Enter(cell, self.entries[cell]?))));
        let filled = self.centre.filled.as_ref();
        edits.extend(filled.map(|filled| if filled.by_clues { Edit::FillByClues } else { Edit::FillNotes }));
        for &cell in grid.cells() {
            if self.entries[cell].is_none() {
                edits.extend(self.struck(cell).iter().map(|symbol| Edit::Strike(cell, symbol)));
                edits.extend(filled.filter(|filled| filled.wiped.contains(cell)).map(|_| Edit::WipeNotes(cell)));
                edits.extend(notes(cell).own.iter().map(|symbol| Edit::Note(cell, symbol)));
                edits.extend(self.centre.removed(cell).iter().map(|symbol| Edit::RubOut(cell, symbol)));
                edits.extend(corners(cell).iter().map(|symbol| Edit::Corner(cell, symbol)));
            }
            edits.extend(self.colours(cell).map(|colour| Edit::Paint(cell, colour)));
        }
        let combinations = self.struck_combinations.iter().cloned();
        edits.extend(combinations.map(|(cage, symbols)| Edit::StrikeCombination(cage, symbols)));
        GridMove(edits)
    }
}
