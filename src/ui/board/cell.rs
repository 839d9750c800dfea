//! The elements of one cell. Each kind of mark in it has a file of its own, and a field here.

use super::element::Patched;
use super::notes::Notes;
use super::skin::Skin;
use super::style::{CellStyle, cell_classes};
use super::value::Value;
use super::words::{describe, spoken_part};
use crate::engine::grid::Cell;
use crate::play::drawing::grid_look::CellLook;
use crate::ui::widgets::truth;

pub struct CellView {
    cell: Patched,
    value: Option<Value>,
    notes: Option<Notes>,
    /// The flower that marks a given.
    blossom: Option<Patched>,
    /// The look last drawn, and whether the cell was then the one that Tab reaches.
    shown: Option<(CellLook, bool)>,
}

impl CellView {
    pub fn new(row: &Patched) -> Self {
        Self { cell: row.add("div", ""), value: None, notes: None, blossom: None, shown: None }
    }

    pub fn empty(&mut self) {
        self.cell.clear();
        (self.value, self.notes, self.blossom) = (None, None, None);
    }

    /// Sets what no move can change.
    pub fn set_up(&mut self, style: &CellStyle, cell: Cell, look: &CellLook) {
        self.shown = None;
        if !style.grid.has_cell(cell) {
            self.empty();
            self.cell.strip();
            return self.cell.set("class", "hole");
        }
        self.cell.set("role", "gridcell");
        self.cell.set("data-cell", &cell.to_string());
        self.cell.set("aria-readonly", if look.given { "true" } else { "" });
        if look.given && matches!(style.skin, Skin::Creatures | Skin::PastelDigits) {
            self.blossom.get_or_insert_with(|| self.cell.add_sprite("blossom", "blossom"));
        } else {
            self.blossom.take().inspect(Patched::remove);
        }
    }

    pub fn render(&mut self, style: &CellStyle, cell: Cell, look: &CellLook, tab_stop: bool) {
        // The ring of the highlighted value is one of the board's signs, and no change to the cell.
        let look = &CellLook { highlight: look.highlight.filter(|_| look.value.is_none()), ..*look };
        if self.shown == Some((*look, tab_stop)) || !style.grid.has_cell(cell) {
            return;
        }
        let before = self.shown.replace((*look, tab_stop));
        let by_a_move = before.is_some();
        self.cell.set("class", &cell_classes(look, style.skin));
        self.cell.set("tabindex", if tab_stop { "0" } else { "-1" });
        let barred = look.barred.map(|symbol| format!("--barred:var(--pastel-{})", symbol % 9));
        self.cell.set("style", &barred.unwrap_or_default());
        if before.is_none_or(|(before, _)| spoken_part(&before) != spoken_part(look)) {
            self.cell.set("aria-label", &describe(&style.grid, cell, look, &style.naming));
        }
        self.cell.set("aria-selected", truth(look.selected));
        // Adding a child to a cell lays out the whole grid, so a cell that may be written in gets empty holders early.
        let stands_ready = !look.given && (style.skin == Skin::Creatures || look.selected);
        if stands_ready || look.value.is_some() {
            let value = self.value.get_or_insert_with(|| Value::new(&self.cell, &style.naming));
            value.render(&style.naming, look.value, by_a_move && look.selected);
        } else {
            self.value.take().inspect(Value::remove);
        }
        if stands_ready || !(look.notes_in_sight() | look.corners).is_empty() {
            self.notes.get_or_insert_with(|| Notes::new(&self.cell, &style.grid)).render(style, cell, look);
        } else {
            self.notes.take().inspect(Notes::remove);
        }
    }
}
