//! What the marks show that the player knows. It decides which steps are worth telling, and never what is true.

use super::GridState;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::{Candidates, Cell, Entries, Grid, Symbol, SymbolSet};

pub struct Knowledge<'a> {
    state: &'a GridState,
    centre: Vec<SymbolSet>,
    corners: Vec<SymbolSet>,
}

impl<'a> Knowledge<'a> {
    pub fn new(grid: &Grid, state: &'a GridState) -> Self {
        let centre = (0..grid.area()).map(state.notes(grid, true)).map(|notes| notes.all()).collect();
        Self { state, centre, corners: (0..grid.area()).map(state.corners(grid, true)).collect() }
    }

    /// Whether the cell has no centre marks.
    pub fn is_blank(&self, cell: Cell) -> bool {
        self.centre[cell].is_empty()
    }

    /// Whether the cell's centre marks leave the symbol out. A cell that never had any says nothing.
    pub fn lacks(&self, (cell, symbol): (Cell, Symbol)) -> bool {
        self.state.centre.removed(cell).contains(symbol) || !(self.is_blank(cell) || self.centre[cell].contains(symbol))
    }

    /// Whether the player has rubbed out those of the candidates that were marked, and there were some. That is how
    /// someone with few marks, or only corner marks, makes an elimination.
    pub fn has_rubbed_out(&self, candidates: &[(Cell, Symbol)]) -> bool {
        let shows = |&(cell, symbol): &(Cell, Symbol)| (self.centre[cell] | self.corners[cell]).contains(symbol);
        let was_rubbed = |&(cell, symbol): &(Cell, Symbol)| {
            (self.state.centre.rubbed(cell) | self.state.rubbed_corners[cell]).contains(symbol)
        };
        !candidates.iter().any(shows) && candidates.iter().any(was_rubbed)
    }

    /// The move that makes a step on this board. An elimination must leave something to see, so a cell without centre
    /// marks is given its `candidates` first.
    pub fn make(&self, candidates: &Candidates, place: &[(Cell, Symbol)], eliminate: &[(Cell, Symbol)]) -> GridMove {
        let mut edits = Vec::new();
        for &(cell, symbol) in eliminate {
            if self.is_blank(cell) {
                let left = candidates.open(cell) - self.state.centre.removed(cell) - self.state.rubbed_corners[cell];
                edits.extend(left.iter().map(|symbol| Edit::Note(cell, symbol)));
            }
            edits.push(Edit::Eliminate(cell, symbol));
            edits.extend(self.corners[cell].contains(symbol).then_some(Edit::Uncorner(cell, symbol)));
        }
        GridMove::merged(edits.into_iter().chain(place.iter().map(|&(cell, symbol)| Edit::Enter(cell, symbol))))
    }

    /// The cells whose centre marks leave out the value that belongs there.
    pub fn lacking(&self, answer: &Entries) -> Vec<Cell> {
        // Among filled notes, a cell whose last mark was rubbed out has lost its answer too.
        let is_marked =
            |cell: Cell| !self.is_blank(cell) || (self.state.has_filled_notes() && self.state.entries[cell].is_none());
        let lacks = |&cell: &Cell| is_marked(cell) && answer[cell].is_some_and(|symbol| self.lacks((cell, symbol)));
        (0..answer.len()).filter(lacks).collect()
    }
}
