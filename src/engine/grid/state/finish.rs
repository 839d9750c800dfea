//! The finish, once only singles remain. It is small enough for the page, which carries no solver.

use super::GridState;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::{Candidates, Cell, Grid, Symbol};

impl GridState {
    /// The move that fills every empty cell, if naked and hidden singles alone lead from the entries to a win.
    pub fn finish_by_singles(&self, grid: &Grid) -> Option<GridMove> {
        if grid.extras().withholds() {
            return None;
        }
        let mut candidates = self.candidates(grid);
        let mut edits = Vec::new();
        loop {
            let before = edits.len();
            for &cell in grid.cells() {
                if let Some(symbol) = single_in(grid, &candidates, cell) {
                    candidates.place(grid, cell, symbol);
                    edits.push(Edit::Enter(cell, symbol));
                }
            }
            if edits.len() == before {
                return (before > 0 && grid.is_solved_by(candidates.entries())).then_some(GridMove(edits));
            }
        }
    }
}

fn single_in(grid: &Grid, candidates: &Candidates, cell: Cell) -> Option<Symbol> {
    let is_hidden = |&symbol: &Symbol| {
        grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]).filter(|house| house.full).any(|house| {
            let mut places = house.cells.iter().filter(|&&other| candidates.sets()[other].contains(symbol));
            places.nth(grid.symbols().count(symbol)).is_none()
        })
    };
    candidates.open(cell).only().or_else(|| candidates.open(cell).iter().find(is_hidden))
}
