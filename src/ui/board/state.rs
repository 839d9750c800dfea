//! All that a board shows, as plain data.

use std::rc::Rc;

use super::skin::Skin;
use crate::engine::grid::{Cell, Grid};
use crate::play::drawing::grid_look::{self, CellLook, Line};
use crate::play::input::grid_input::Window;
use crate::ui::shared::Shared;

#[derive(Clone, PartialEq)]
pub struct BoardState {
    /// It gives the board its shape, its rules' marks, and the margin that clues outside the frame need.
    pub grid: Shared<Grid>,
    /// The part of the grid to draw.
    pub window: Window,
    /// What each cell of the whole grid holds, and how it is marked. Any number may be selected.
    pub looks: Rc<[CellLook]>,
    /// Drawn over the cells.
    pub lines: Vec<Line>,
    /// The cells that are labelled with their names.
    pub named: Vec<Cell>,
    pub skin: Skin,
    /// Whether the rows and columns are numbered.
    pub coordinates: bool,
}

impl BoardState {
    /// The grid's first board in plain digits, with nothing over it or around it.
    pub fn new(grid: &Rc<Grid>, looks: Vec<CellLook>) -> Self {
        Self {
            grid: Shared(grid.clone()),
            window: Window::around(grid, 0),
            looks: looks.into(),
            lines: Vec::new(),
            named: Vec::new(),
            skin: Skin::Print,
            coordinates: false,
        }
    }

    /// The puzzle as it was set.
    pub fn of_givens(grid: &Rc<Grid>) -> Self {
        Self::new(grid, grid_look::plain(grid, grid.givens()))
    }
}
