//! The one move that an entry makes in all the selected cells.

use super::GridState;
use crate::engine::grid::moves::{Colour, Edit, GridMove};
use crate::engine::grid::{Cell, Grid, Symbol};

/// What a player writes in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Value,
    Centre,
    Corner,
    Colour,
}

/// Some cells of a position. Each method gives `None` if it would change nothing.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub grid: &'a Grid,
    pub state: &'a GridState,
    pub cells: &'a [Cell],
    /// Whether auto-prune is on, as a toggle goes by the marks that are in view.
    pub prune: bool,
}

impl Selection<'_> {
    pub fn enter(self, symbol: Symbol) -> Option<GridMove> {
        let changed = self.editable().filter(|&cell| self.state.entries[cell] != Some(symbol));
        gather(changed.map(|cell| Edit::Enter(cell, symbol)))
    }

    /// Writes the mark in each empty cell that lacks it, or rubs it out if all have it.
    pub fn toggle_centre(self, symbol: Symbol) -> Option<GridMove> {
        let notes = self.state.notes(self.grid, self.prune);
        self.toggle_mark(symbol, |cell| notes(cell).all().contains(symbol), Edit::Note, Edit::RubOut)
    }

    pub fn toggle_corner(self, symbol: Symbol) -> Option<GridMove> {
        let corners = self.state.corners(self.grid, self.prune);
        self.toggle_mark(symbol, |cell| corners(cell).contains(symbol), Edit::Corner, Edit::Uncorner)
    }

    /// Givens take colours too.
    pub fn toggle_colour(self, colour: Colour) -> Option<GridMove> {
        let has = |cell| self.state.colours(cell).any(|held| held == colour);
        toggle(&Vec::from_iter(self.on_grid()), colour, has, Edit::Paint, Edit::Unpaint)
    }

    /// Erases `first` if any cell shows some of it, and else the first layer that one does show.
    pub fn erase(self, first: Layer) -> Option<GridMove> {
        [first, Layer::Value, Layer::Centre, Layer::Corner, Layer::Colour]
            .into_iter()
            .find_map(|layer| self.wipe(layer))
    }

    /// Erases one layer, where it shows.
    pub fn wipe(self, layer: Layer) -> Option<GridMove> {
        let Self { grid, state, prune, .. } = self;
        match layer {
            Layer::Value => gather(self.editable().filter(|&cell| state.entries[cell].is_some()).map(Edit::Erase)),
            Layer::Centre => {
                let notes = state.notes(grid, prune);
                gather(self.editable().filter(|&cell| !notes(cell).all().is_empty()).map(Edit::WipeNotes))
            }
            Layer::Corner => {
                let corners = state.corners(grid, prune);
                gather(self.editable().filter(|&cell| !corners(cell).is_empty()).map(Edit::WipeCorners))
            }
            Layer::Colour => {
                gather(self.on_grid().flat_map(|cell| state.colours(cell).map(move |held| Edit::Unpaint(cell, held))))
            }
        }
    }

    /// Erases the values and both kinds of marks. Colours stay.
    pub fn clear(self) -> Option<GridMove> {
        gather(self.editable().flat_map(|cell| [Edit::Erase(cell), Edit::WipeNotes(cell), Edit::WipeCorners(cell)]))
    }

    fn toggle_mark(self, symbol: Symbol, has: impl Fn(Cell) -> bool, add: Make, remove: Make) -> Option<GridMove> {
        let (empty, filled): (Vec<Cell>, _) = self.editable().partition(|&cell| self.state.entries[cell].is_none());
        match (self.cells, &filled[..]) {
            // A mark in a lone cell takes the place of its value. In a larger selection, values are passed over.
            ([_], &[cell]) => Some(GridMove(vec![Edit::Erase(cell), add(cell, symbol)])),
            _ => toggle(&empty, symbol, has, add, remove),
        }
    }

    fn on_grid(self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(move |&cell| self.grid.has_cell(cell))
    }

    fn editable(self) -> impl Iterator<Item = Cell> {
        self.on_grid().filter(move |&cell| self.grid.givens()[cell].is_none())
    }
}

impl GridState {
    /// Strikes out one of a cage's combinations, or brings it back. `cage` is an index into [`Grid::cages`].
    pub fn toggle_combination(&self, cage: usize, combination: &[Symbol]) -> GridMove {
        let is_struck = self.is_combination_struck(cage, combination);
        let edit = if is_struck { Edit::RestoreCombination } else { Edit::StrikeCombination };
        GridMove(vec![edit(cage, combination.to_vec())])
    }
}

type Make = fn(Cell, u8) -> Edit;

fn toggle(cells: &[Cell], what: u8, has: impl Fn(Cell) -> bool, add: Make, remove: Make) -> Option<GridMove> {
    gather(cells.iter().filter(|&&cell| !has(cell)).map(|&cell| add(cell, what)))
        .or_else(|| gather(cells.iter().map(|&cell| remove(cell, what))))
}

fn gather(edits: impl Iterator<Item = Edit>) -> Option<GridMove> {
    Some(GridMove(edits.collect())).filter(|action| !action.0.is_empty())
}
