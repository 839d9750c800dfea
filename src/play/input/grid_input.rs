//! Turns what a player means by a gesture into a move on a grid.

use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::state::GridState;
use crate::engine::grid::{Candidates, Cell, Grid, Symbol};
use crate::play::storage::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Value(Symbol),
    ToggleNote(Symbol),
    /// The value, or the notes if there is none.
    Erase,
    /// The value and the notes.
    Clear,
}

/// The move that an intent makes in a cell. `None` if it would do nothing there.
pub fn to_move(grid: &Grid, state: &GridState, settings: &Settings, cell: Cell, intent: Intent) -> Option<GridMove> {
    if !grid.has_cell(cell) || grid.givens()[cell].is_some() {
        return None;
    }
    let filled = state.entries()[cell].is_some();
    Some(GridMove(match intent {
        Intent::Value(symbol) if state.entries()[cell] == Some(symbol) => return None,
        Intent::Value(symbol) if settings.fill_last_cells && grid.spec().layout.has_position_houses() => {
            with_last_cells(grid, state, cell, symbol)
        }
        Intent::Value(symbol) => vec![Edit::Enter(cell, symbol)],
        Intent::ToggleNote(symbol) if filled => vec![Edit::Erase(cell), Edit::Note(cell, symbol)],
        Intent::ToggleNote(symbol) => {
            let notes = state.notes(grid, !settings.keep_ruled_out_notes)(cell);
            let shown = (notes.jotted | notes.filled).contains(symbol);
            vec![if shown { Edit::Unnote(cell, symbol) } else { Edit::Note(cell, symbol) }]
        }
        Intent::Erase if filled => vec![Edit::Erase(cell)],
        Intent::Erase => vec![Edit::WipeNotes(cell)],
        Intent::Clear => vec![Edit::Erase(cell), Edit::WipeNotes(cell)],
    }))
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
    subgrid[(index / 3 * 3 + 1) * grid.size() + index % 3 * 3 + 1]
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
