//! The notes in one cell: where each lies, and its elements.

use super::element::{Patched, class_list};
use super::style::{CellStyle, role_class};
use crate::engine::grid::{Grid, Symbol};
use crate::play::drawing::grid_look::CellLook;
use crate::ui::creatures::{Naming, digit_class};

/// Notes lie in a square-ish block, each symbol always in its own place. Gives its rows and columns.
fn note_block(grid: &Grid) -> (usize, usize) {
    let count = grid.symbols().len();
    let columns = (count - 1).isqrt() + 1;
    (count.div_ceil(columns), columns)
}

/// The side of the square into which a cell's few notes are packed, where fixed places would make them too small.
fn packed_side(grid: &Grid, look: &CellLook) -> Option<usize> {
    let count = look.visible_notes().len();
    (grid.symbols().len() > 9 && count <= 9).then_some(if count <= 4 { 2 } else { 3 })
}

fn block(grid: &Grid, look: &CellLook) -> (usize, usize) {
    packed_side(grid, look).map_or(note_block(grid), |side| (side, side))
}

/// A note's box, in thousandths of its cell.
pub struct Place {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

pub fn note_place(
    CellStyle { grid, note_margins: (top, side), .. }: &CellStyle,
    look: &CellLook,
    symbol: Symbol,
) -> Place {
    let before = look.visible_notes().iter().filter(|&other| other < symbol);
    let index = if packed_side(grid, look).is_some() { before.count() } else { usize::from(symbol) };
    let (rows, columns) = block(grid, look);
    let (width, height) = ((100 - 2 * side) * 10 / columns, (100 - top - side) * 10 / rows);
    Place { left: side * 10 + index % columns * width, top: top * 10 + index / columns * height, width, height }
}

fn add_face(note: &Patched, naming: &Naming, symbol: Symbol) {
    if *naming == Naming::Creatures {
        note.add_copy("mini", &format!("mini-{}", symbol % 9));
    } else {
        let name = naming.name(symbol);
        // The space keeps the notes 3 and 4 from reading as 34.
        note.add("span", digit_class(&name)).add_text(&format!("{name} "));
    }
}

pub struct Notes {
    block: Patched,
    /// By symbol.
    notes: Vec<Option<Patched>>,
}

impl Notes {
    pub fn new(cell: &Patched, grid: &Grid) -> Self {
        Self { block: cell.add("div", "notes"), notes: (0..grid.symbols().len()).map(|_| None).collect() }
    }

    pub fn render(&mut self, style: &CellStyle, look: &CellLook) {
        let CellStyle { grid, naming, note_margins: (top, side), .. } = style;
        if *naming != Naming::Creatures {
            let percent_of_cell = 84.min(104 - top - side) / block(grid, look).1;
            self.block.set("style", &format!("--note-size:{percent_of_cell}"));
        }
        let visible = look.notes_in_sight();
        for (symbol, slot) in (0..).zip(&mut self.notes) {
            if !visible.contains(symbol) {
                slot.take().inspect(Patched::remove);
                continue;
            }
            let note = slot.get_or_insert_with(|| {
                let note = self.block.add("i", "");
                add_face(&note, naming, symbol);
                note
            });
            let (role, Place { left, top, width, height }) = (look.role_of(symbol), note_place(style, look, symbol));
            let hue = style.skin.hue(symbol);
            let classes = [
                (true, if look.notes.jotted.contains(symbol) { "note jotted" } else { "note auto" }),
                (hue.is_some(), hue.unwrap_or_default()),
                (look.highlight == Some(symbol), "same"),
                (role.is_some(), role.map_or("", role_class)),
            ];
            note.set("class", &class_list(&classes));
            // Tenths of a percent, with no need to format a float.
            note.set("style", &format!("left:{left}e-1%;top:{top}e-1%;width:{width}e-1%;height:{height}e-1%"));
        }
    }

    pub fn remove(&self) {
        self.block.remove();
    }
}
