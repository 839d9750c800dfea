//! The elements of one cell, and its description.

use super::notes::Notes;
use super::skin::Skin;
use super::value::Value;
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::Role;
use crate::play::drawing::grid_art::{clues_at, note_margins};
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::Naming;
use crate::ui::kept::{Kept, class_list};
use crate::ui::shared::Shared;
use crate::ui::widgets::truth;

pub fn role_class(role: Role) -> &'static str {
    ["as-area", "as-pattern", "as-contrast", "as-removed", "as-placed"][role as usize]
}

pub fn describe(grid: &Grid, cell: Cell, look: &CellLook, naming: &Naming) -> String {
    let (row, column) = grid.coordinates(cell);
    let mut words = grid.universe_name(cell).map(|universe| format!("{universe}, ")).unwrap_or_default();
    words += &format!("Row {row}, column {column}, ");
    words += &look.value.map_or("empty".into(), |symbol| naming.name(symbol));
    let noted = look.notes_in_sight();
    let flags = [
        (look.given, ", given"),
        (look.conflict, ", conflict"),
        (look.wrong, ", wrong"),
        (!noted.is_empty(), ", notes"),
    ];
    flags.iter().filter(|(on, _)| *on).for_each(|(_, flag)| words += flag);
    noted.iter().for_each(|symbol| words += &format!(" {}", naming.name(symbol)));
    clues_at(grid, cell).iter().for_each(|clue| words += &format!(", {clue}"));
    words
}

pub fn look_classes(look: &CellLook, skin: Skin) -> String {
    let (role, hue) = (look.role_shown(), look.value.and_then(|symbol| skin.hue(symbol)));
    class_list(&[
        (true, "cell"),
        (look.value.is_some(), "filled"),
        (look.given, "given"),
        (look.conflict, "conflict"),
        (look.wrong, "wrong"),
        (look.selected, "selected"),
        (look.related, "related"),
        (look.is_ringed(), "same"),
        (look.barred.is_some(), "barred"),
        (look.ripple, "ripple"),
        (look.area, "as-area"),
        (hue.is_some(), hue.unwrap_or_default()),
        (role.is_some(), role.map_or("", role_class)),
    ])
}

/// What all the cells of a board share.
pub struct Dress {
    pub grid: Shared<Grid>,
    pub skin: Skin,
    pub naming: Naming,
    pub caged: bool,
    /// Above the notes, and on their other sides, in hundredths of a cell.
    pub note_margins: (usize, usize),
}

impl Dress {
    pub fn new(grid: &Shared<Grid>, skin: Skin) -> Self {
        let (caged, (top, side)) = (grid.has_cages(), note_margins(grid));
        Self { grid: grid.clone(), skin, naming: skin.naming(grid), caged, note_margins: (top as usize, side as usize) }
    }

    /// Values and notes that were drawn in one will do for the other.
    pub fn is_like(&self, other: &Self) -> bool {
        self.skin == other.skin && self.grid.symbols() == other.grid.symbols()
    }
}

pub struct CellView {
    cell: Kept,
    value: Option<Value>,
    notes: Option<Notes>,
    blossom: Option<Kept>,
    /// With whether Tab stops here.
    shown: Option<(CellLook, bool)>,
}

impl CellView {
    pub fn new(row: &Kept) -> Self {
        Self { cell: row.add("div", ""), value: None, notes: None, blossom: None, shown: None }
    }

    pub fn empty(&mut self) {
        self.cell.clear();
        (self.value, self.notes, self.blossom) = (None, None, None);
    }

    /// Sets what no move can change.
    pub fn become_cell(&mut self, dress: &Dress, cell: Cell, look: &CellLook) {
        self.shown = None;
        if !dress.grid.has_cell(cell) {
            self.empty();
            self.cell.strip();
            return self.cell.set("class", "hole");
        }
        self.cell.set("role", "gridcell");
        self.cell.set("data-cell", &cell.to_string());
        self.cell.set("aria-readonly", if look.given { "true" } else { "" });
        if look.given && dress.skin != Skin::Print {
            self.blossom.get_or_insert_with(|| self.cell.add_sprite("blossom", "blossom"));
        } else {
            self.blossom.take().inspect(Kept::remove);
        }
    }

    pub fn show(&mut self, dress: &Dress, cell: Cell, look: &CellLook, tab_stop: bool) {
        // The ring of the highlighted value is one of the board's signs, and no change to the cell.
        let look = &CellLook { highlight: look.highlight.filter(|_| look.value.is_none()), ..*look };
        if self.shown == Some((*look, tab_stop)) || !dress.grid.has_cell(cell) {
            return;
        }
        let by_a_move = self.shown.replace((*look, tab_stop)).is_some();
        self.cell.set("class", &look_classes(look, dress.skin));
        self.cell.set("tabindex", if tab_stop { "0" } else { "-1" });
        let barred = look.barred.map(|symbol| format!("--barred:var(--pastel-{})", symbol % 9));
        self.cell.set("style", &barred.unwrap_or_default());
        self.cell.set("aria-label", &describe(&dress.grid, cell, look, &dress.naming));
        self.cell.set("aria-selected", truth(look.selected));
        // Gaining a child lays out the whole grid, so the holders are there ahead of a move.
        let stands_ready = !look.given && (dress.skin == Skin::Creatures || look.selected);
        if stands_ready || look.value.is_some() {
            let value = self.value.get_or_insert_with(|| Value::new(&self.cell, &dress.naming));
            value.show(&dress.naming, look.value, by_a_move && look.selected);
        } else {
            self.value.take().inspect(Value::remove);
        }
        if stands_ready || !look.notes_in_sight().is_empty() {
            self.notes.get_or_insert_with(|| Notes::new(&self.cell, &dress.grid)).show(dress, look);
        } else {
            self.notes.take().inspect(Notes::remove);
        }
    }
}
