//! How cells are drawn: what a whole board shares, and the classes of one cell.

use super::element::class_list;
use super::skin::Skin;
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::Role;
use crate::play::drawing::grid_art::cosmetics::cage_labels;
use crate::play::drawing::grid_art::{Drawing, UNIT, note_margins};
use crate::play::drawing::grid_look::CellLook;
use crate::play::drawing::mark_places::{Clue, Room};
use crate::play::input::grid_input::Window;
use crate::ui::creatures::Naming;
use crate::ui::shared::Shared;

/// What all the cells of a board share.
pub struct CellStyle {
    pub grid: Shared<Grid>,
    pub skin: Skin,
    pub naming: Naming,
    pub caged: bool,
    /// The room for marks in a cell that has no cage's clue.
    room: Room,
    /// By cell.
    clues: Vec<Clue>,
}

fn clues(grid: &Grid, window: Window, drawing: &Drawing) -> Vec<Clue> {
    let mut clues = vec![Clue::None; grid.area()];
    for label in drawing.over.labels.iter().filter(|label| label.class.starts_with("sum")) {
        let (x, y) = label.at;
        if let Some(clue) = clues.get_mut(window.cell((y.max(0) / UNIT) as usize, (x.max(0) / UNIT) as usize)) {
            let is_short = *clue == Clue::None && label.class == "sum" && label.text.chars().count() <= 2;
            *clue = if is_short { Clue::Short } else { Clue::Long };
        }
    }
    for (cell, label) in cage_labels(grid) {
        clues[cell] = if label.chars().count() <= 2 { Clue::Short } else { Clue::Long };
    }
    clues
}

impl CellStyle {
    pub fn new(grid: &Shared<Grid>, skin: Skin, window: Window, drawing: &Drawing) -> Self {
        let (symbols, naming, (top, side)) = (grid.symbols(), skin.naming(grid), note_margins(grid));
        let aspect = match naming {
            Naming::Creatures => 100,
            _ if symbols.all().iter().any(|symbol| symbols.label(symbol).len() > 1) => 115,
            _ => 62,
        };
        let caged = grid.has_cages() || cage_labels(grid).next().is_some();
        let room = Room {
            symbols: symbols.len(),
            aspect,
            top: top as usize * 10,
            side: side as usize * 10,
            clue: Clue::None,
            caged,
        };
        Self { grid: grid.clone(), skin, naming, caged, room, clues: clues(grid, window, drawing) }
    }

    pub fn room(&self, cell: Cell) -> Room {
        Room { clue: self.clues[cell], ..self.room }
    }

    /// Whether a value or a note looks the same in both styles.
    pub fn draws_symbols_like(&self, other: &Self) -> bool {
        self.skin == other.skin && self.grid.symbols() == other.grid.symbols()
    }
}

pub fn role_class(role: Role) -> &'static str {
    ["as-area", "as-pattern", "as-contrast", "as-removed", "as-placed"][role as usize]
}

pub fn cell_classes(look: &CellLook, skin: Skin) -> String {
    let (role, hue) = (look.role_shown(), look.value.and_then(|symbol| skin.hue(symbol)));
    class_list(&[
        (true, "cell"),
        (look.value.is_some(), "filled"),
        (look.given, "given"),
        (look.conflict, "conflict"),
        (look.wrong, "wrong"),
        (look.trial, "trial"),
        (look.colours != 0, "painted"),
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
