//! Turns what a player means by a gesture into a move on a grid.

use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::state::GridState;
use crate::engine::grid::state::selection::{Layer, Selection};
use crate::engine::grid::{Candidates, Cell, Grid, Symbol};
use crate::play::storage::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Enters a symbol, or toggles a mark or a colour.
    Write(Layer, u8),
    /// This layer, or else the first that the cells show.
    Erase(Layer),
    /// The value and the marks.
    Clear,
}

/// The one move that an intent makes in all the cells. `None` if it would do nothing there.
pub fn to_move(
    grid: &Grid,
    state: &GridState,
    settings: &Settings,
    cells: &[Cell],
    intent: Intent,
) -> Option<GridMove> {
    let selection = Selection { grid, state, cells, prune: !settings.keep_ruled_out_notes };
    match intent {
        Intent::Write(Layer::Value, symbol) => selection.enter(symbol).map(|action| match *cells {
            [cell] if settings.fill_last_cells && grid.spec().layout.has_position_houses() => {
                GridMove(with_last_cells(grid, state, cell, symbol))
            }
            _ => action,
        }),
        Intent::Write(Layer::Centre, symbol) => selection.toggle_centre(symbol),
        Intent::Write(Layer::Corner, symbol) => selection.toggle_corner(symbol),
        Intent::Write(Layer::Colour, colour) => selection.toggle_colour(colour),
        Intent::Erase(layer) => selection.erase(layer),
        Intent::Clear => selection.clear(),
    }
}

/// The move that fills in the rest, once only singles remain. A puzzle that never needed more is offered it only for
/// its last few cells, or a tap would solve it in record time.
pub fn finish(grid: &Grid, state: &GridState) -> Option<GridMove> {
    let is_earned =
        |action: &GridMove| action.0.len() <= grid.size() || GridState::new(grid).finish_by_singles(grid).is_none();
    state.finish_by_singles(grid).filter(is_earned)
}

/// The edits for Fill last cells: the entry itself, then each house's last empty cell in turn. It never builds on a
/// conflict.
fn with_last_cells(grid: &Grid, state: &GridState, cell: Cell, symbol: Symbol) -> Vec<Edit> {
    let mut entries = state.entries().clone();
    entries[cell] = Some(symbol);
    let mut edits = vec![Edit::Enter(cell, symbol)];
    let mut candidates = Candidates::new(grid, &entries);
    let mut pending = if grid.conflicts(&entries).is_empty() { vec![cell] } else { Vec::new() };
    while let Some(cell) = pending.pop() {
        for house in grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]).filter(|house| house.full) {
            let mut empty = house.cells.iter().copied().filter(|&cell| candidates.entries()[cell].is_none());
            if let (Some(last), None) = (empty.next(), empty.next())
                && let Some(symbol) = candidates.open(last).only()
            {
                candidates.place(grid, last, symbol);
                edits.push(Edit::Enter(last, symbol));
                pending.push(last);
            }
        }
    }
    edits
}

/// A rectangle of the canvas that is drawn as one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    /// The board that shows a cell: its universe in the multiverse, and else the whole canvas.
    pub fn around(grid: &Grid, cell: Cell) -> Self {
        let rows = if grid.spec().layout.shows_one_board_at_a_time() { grid.size() } else { grid.height() };
        Self { top: cell / grid.width() / rows * rows, rows, columns: grid.width() }
    }

    pub fn cells(self) -> std::ops::Range<Cell> {
        self.cell(0, 0)..self.cell(self.rows, 0)
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        (self.top + row) * self.columns + column
    }

    /// The row and column within the window.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        (cell / self.columns % self.rows, cell % self.columns)
    }
}

/// The next cell in a direction, over any hole. At the edge it stays put.
pub fn neighbour(grid: &Grid, cell: Cell, (down, right): (isize, isize)) -> Cell {
    let window = Window::around(grid, cell);
    let step = |&(row, column): &(usize, usize)| {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (row < window.rows && column < window.columns).then_some((row, column))
    };
    let places = std::iter::successors(Some(window.place(cell)), step).skip(1);
    places.map(|(row, column)| window.cell(row, column)).find(|&next| grid.has_cell(next)).unwrap_or(cell)
}

/// The middle of the `index`th box of the nine-box sub-grid that holds `cell`.
pub fn box_centre(grid: &Grid, cell: Cell, index: usize) -> Cell {
    let subgrid = grid.subgrids().iter().find(|cells| cells.contains(&cell)).unwrap_or(&grid.subgrids()[0]);
    subgrid.get((index / 3 * 3 + 1) * grid.size() + index % 3 * 3 + 1).copied().unwrap_or(cell)
}

pub fn in_next_subgrid(grid: &Grid, cell: Cell, forward: bool) -> Cell {
    let subgrids = grid.subgrids();
    let places = subgrids
        .iter()
        .enumerate()
        .filter_map(|(index, cells)| Some((index, cells.iter().position(|&at| at == cell)?)));
    // A shared cell counts as lying in the sub-grid furthest along, so that stepping never sticks.
    let (index, at) = if forward { places.max() } else { places.min() }.unwrap_or_default();
    subgrids[(index + if forward { 1 } else { subgrids.len() - 1 }) % subgrids.len()][at]
}

pub fn next_symbol(grid: &Grid, held: Option<Symbol>, forward: bool) -> Symbol {
    let count = grid.symbols().len() as Symbol;
    match held {
        Some(symbol) => (symbol + if forward { 1 } else { count - 1 }) % count,
        None if forward => 0,
        None => count - 1,
    }
}
