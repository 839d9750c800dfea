//! How cells are drawn: what a whole board shares, and the classes of one cell.

use super::element::class_list;
use super::skin::Skin;
use crate::engine::grid::Grid;
use crate::engine::step::Role;
use crate::play::drawing::grid_art::note_margins;
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::Naming;
use crate::ui::shared::Shared;

/// What all the cells of a board share.
pub struct CellStyle {
    pub grid: Shared<Grid>,
    pub skin: Skin,
    pub naming: Naming,
    pub caged: bool,
    /// The room left for clues above the notes, and on their other sides, in hundredths of a cell.
    pub note_margins: (usize, usize),
}

impl CellStyle {
    pub fn new(grid: &Shared<Grid>, skin: Skin) -> Self {
        let (caged, (top, side)) = (grid.has_cages(), note_margins(grid));
        Self { grid: grid.clone(), skin, naming: skin.naming(grid), caged, note_margins: (top as usize, side as usize) }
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
