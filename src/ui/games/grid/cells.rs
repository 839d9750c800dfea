//! The cells of one board, and the signs over them. A move changes only the cells whose look it changes.

use yew::Html;

use super::board::Board;
use super::cell::{CellView, Dress};
use super::signs::Signs;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;
use crate::ui::kept::Kept;

pub struct Cells {
    root: Kept,
    grid: Kept,
    dress: Option<Dress>,
    window: Window,
    cells: Vec<CellView>,
    signs: Signs,
}

impl Cells {
    pub fn new(window: Window) -> Self {
        let root = Kept::new("div", "contents");
        let grid = root.add("div", "").with("role", "grid");
        let mut cells = Vec::new();
        for _ in 0..window.rows {
            let row = grid.add("div", "").with("role", "row");
            cells.extend((0..window.columns).map(|_| CellView::new(&row)));
        }
        Self { signs: Signs::new(&root, window), root, grid, dress: None, window, cells }
    }

    pub fn fits(&self, window: Window) -> bool {
        (self.window.rows, self.window.columns) == (window.rows, window.columns)
    }

    /// The elements outlast a change of grid or universe, and so the focus and a finger stay on them.
    fn change(&mut self, dress: Dress, window: Window, looks: &[CellLook]) {
        if self.dress.as_ref().is_some_and(|old| !old.is_like(&dress)) {
            self.cells.iter_mut().for_each(CellView::empty);
        }
        self.cells.iter_mut().zip(window.cells()).for_each(|(view, cell)| view.become_cell(&dress, cell, &looks[cell]));
        self.grid.set("aria-label", dress.grid.universe_name(window.cell(0, 0)).unwrap_or("Board"));
        (self.dress, self.window) = (Some(dress), window);
    }

    pub fn show(&mut self, &Board { grid, looks, skin, .. }: &Board, window: Window) {
        let kept = self.dress.as_ref().is_some_and(|dress| dress.grid == *grid && dress.skin == skin);
        if !kept || self.window != window {
            self.change(Dress::new(grid, skin), window, looks);
        }
        let Some(dress) = &self.dress else { return };
        let selected = window.cells().find(|&cell| looks[cell].selected);
        let tab_stop = selected.or_else(|| window.cells().find(|&cell| grid.has_cell(cell)));
        for (view, cell) in self.cells.iter_mut().zip(window.cells()) {
            view.show(dress, cell, &looks[cell], tab_stop == Some(cell));
        }
        self.signs.show(window, &looks[window.cells()], dress.caged);
    }

    pub fn html(&self) -> Html {
        self.root.html()
    }
}
