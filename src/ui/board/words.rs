//! What a screen reader says of a cell.

use super::paint::colour_name;
use crate::engine::grid::{Cell, Grid, SymbolSet};
use crate::engine::text::Text;
use crate::play::drawing::grid_art::clues_at;
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::Naming;

/// All of a look that [`describe`] tells. Most changes, such as a new selection, leave it as it was.
pub fn spoken_part(look: &CellLook) -> impl PartialEq + use<> {
    let flags = [look.given, look.trial, look.lit, look.conflict, look.wrong, look.fogged];
    (look.value, flags, look.notes_in_sight(), look.corners, look.colours)
}

pub fn describe(grid: &Grid, cell: Cell, look: &CellLook, naming: &Naming) -> String {
    let (row, column) = grid.coordinates(cell);
    let mut parts = Vec::from_iter(grid.universe_name(cell).map(|universe| universe.to_string()));
    parts.push(t!("cell-place", row, column));
    parts.push(look.value.map_or(t!("cell-empty").into(), |symbol| naming.name(symbol)));
    let flags = [
        (look.given, t!("cell-given")),
        (look.trial, t!("cell-trial")),
        (look.lit, t!("cell-lit")),
        (look.conflict, t!("cell-conflict")),
        (look.wrong, t!("cell-wrong")),
    ];
    parts.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.into()));
    let named = |symbols: SymbolSet| {
        (!symbols.is_empty()).then(|| Vec::from_iter(symbols.iter().map(|symbol| naming.name(symbol))).join(" "))
    };
    parts.extend(named(look.notes_in_sight()).map(|values| t!("cell-notes", values)));
    parts.extend(named(look.corners).map(|values| t!("cell-corner-marks", values)));
    if look.colours != 0 {
        parts.push(t!("cell-coloured", colours = Text::all(look.each_colour().map(colour_name))));
    }
    if look.fogged {
        parts.push(t!("cell-fogged").into());
    } else {
        parts.extend(clues_at(grid, cell));
    }
    parts.join(t!("join-commas"))
}
