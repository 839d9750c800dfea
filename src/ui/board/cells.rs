//! The rows of cells, which a screen reader knows as a grid.

use super::cell::CellView;
use super::element::Patched;
use super::style::CellStyle;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;

pub struct Cells {
    grid: Patched,
    /// Rows and columns.
    shape: (usize, usize),
    cells: Vec<CellView>,
}

impl Cells {
    pub fn new(parent: &Patched) -> Self {
        Self {
            grid: parent.add("div", "").with("role", "grid").with("aria-multiselectable", "true"),
            shape: (0, 0),
            cells: Vec::new(),
        }
    }

    /// Takes away every value and note, to be drawn anew.
    pub fn empty(&mut self) {
        self.cells.iter_mut().for_each(CellView::empty);
    }

    /// Another grid or window of the same shape keeps the elements, so that the focus and a finger stay on them.
    pub fn set_up(&mut self, style: &CellStyle, window: Window, looks: &[CellLook]) {
        if std::mem::replace(&mut self.shape, (window.rows, window.columns)) != self.shape {
            self.grid.clear();
            self.cells.clear();
            for _ in 0..window.rows {
                let row = self.grid.add("div", "").with("role", "row");
                self.cells.extend((0..window.columns).map(|_| CellView::new(&row)));
            }
        }
        for (view, cell) in self.cells.iter_mut().zip(window.cells()) {
            view.set_up(style, cell, &looks[cell]);
        }
        self.grid
            .set("aria-label", style.grid.universe_name(window.cell(0, 0)).map_or(t!("board-name"), |name| name.get()));
    }

    pub fn render(&mut self, style: &CellStyle, window: Window, looks: &[CellLook]) {
        let selected = window.cells().find(|&cell| looks[cell].selected);
        let tab_stop = selected.or_else(|| window.cells().find(|&cell| style.grid.has_cell(cell)));
        for (view, cell) in self.cells.iter_mut().zip(window.cells()) {
            view.render(style, cell, &looks[cell], tab_stop == Some(cell));
        }
    }
}
