//! What a screen reader says of a cell.

use super::paint::colour_name;
use crate::engine::grid::{Cell, Grid};
use crate::play::drawing::grid_art::clues_at;
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::Naming;

pub fn describe(grid: &Grid, cell: Cell, look: &CellLook, naming: &Naming) -> String {
    let (row, column) = grid.coordinates(cell);
    let mut words = grid.universe_name(cell).map(|universe| format!("{universe}, ")).unwrap_or_default();
    words += &format!("Row {row}, column {column}, ");
    words += &look.value.map_or("empty".into(), |symbol| naming.name(symbol));
    let noted = look.notes_in_sight();
    let flags = [
        (look.given, ", given"),
        (look.trial, ", trial"),
        (look.lit, ", lit"),
        (look.conflict, ", conflict"),
        (look.wrong, ", wrong"),
        (!noted.is_empty(), ", notes"),
    ];
    flags.iter().filter(|(on, _)| *on).for_each(|(_, flag)| words += flag);
    noted.iter().for_each(|symbol| words += &format!(" {}", naming.name(symbol)));
    words += if look.corners.is_empty() { "" } else { ", corner marks" };
    look.corners.iter().for_each(|symbol| words += &format!(" {}", naming.name(symbol)));
    if look.colours != 0 {
        words += &format!(", coloured {}", Vec::from_iter(look.each_colour().map(colour_name)).join(" and "));
    }
    if look.fogged {
        return words + ", in fog";
    }
    clues_at(grid, cell).iter().for_each(|clue| words += &format!(", {clue}"));
    words
}
