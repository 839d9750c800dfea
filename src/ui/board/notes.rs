//! The elements of one cell's centre marks and corner marks.

use super::element::{Patched, class_list};
use super::style::{CellStyle, role_class};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::play::drawing::grid_look::CellLook;
use crate::play::drawing::mark_places::{Place, Places};
use crate::ui::creatures::{Naming, digit_class};

fn add_face(note: &Patched, naming: &Naming, symbol: Symbol) {
    if *naming == Naming::Creatures {
        note.add_copy("mini", &format!("mini-{}", symbol % 9));
    } else {
        let name = naming.name(symbol);
        // The space keeps the notes 3 and 4 from reading as 34.
        note.add("span", digit_class(&name)).add_text(&format!("{name} "));
    }
}

/// The marks of one kind, by symbol.
struct Marks(Vec<Option<Patched>>);

impl Marks {
    fn new(grid: &Grid) -> Self {
        Self((0..grid.symbols().len()).map(|_| None).collect())
    }

    fn render(
        &mut self,
        block: &Patched,
        naming: &Naming,
        shown: SymbolSet,
        places: Places,
        class: &dyn Fn(Symbol) -> String,
    ) {
        for (symbol, slot) in (0..).zip(&mut self.0) {
            if !shown.contains(symbol) {
                slot.take().inspect(Patched::remove);
                continue;
            }
            let note = slot.get_or_insert_with(|| {
                let note = block.add("i", "");
                add_face(&note, naming, symbol);
                note
            });
            let Place { left, top, width, height } = places.of(symbol);
            note.set("class", &class(symbol));
            // Tenths of a percent, with no need to format a float.
            note.set("style", &format!("left:{left}e-1%;top:{top}e-1%;width:{width}e-1%;height:{height}e-1%"));
        }
    }
}

pub struct Notes {
    block: Patched,
    centre: Marks,
    corners: Marks,
}

impl Notes {
    pub fn new(cell: &Patched, grid: &Grid) -> Self {
        Self { block: cell.add("div", "notes"), centre: Marks::new(grid), corners: Marks::new(grid) }
    }

    pub fn render(&mut self, style: &CellStyle, cell: Cell, look: &CellLook) {
        let (naming, places) = (&style.naming, style.room(cell).arrange(look));
        if *naming != Naming::Creatures {
            let sizes = format!("--note-size:{};--corner-size:{}", places.centre.size / 10, places.corners.size / 10);
            self.block.set("style", &sizes);
        }
        let class = |symbol, kind: &str, role: Option<&str>| {
            let hue = style.skin.hue(symbol);
            class_list(&[
                (true, kind),
                (hue.is_some(), hue.unwrap_or_default()),
                (look.highlight == Some(symbol), "same"),
                (role.is_some(), role.unwrap_or_default()),
            ])
        };
        self.centre.render(&self.block, naming, look.notes_in_sight(), places.centre, &|symbol| {
            let kind = if look.notes.own.contains(symbol) { "note jotted" } else { "note auto" };
            class(symbol, kind, look.role_of(symbol).map(role_class))
        });
        let kind = if places.tabbed { "note jotted corner tabbed" } else { "note jotted corner" };
        self.corners.render(&self.block, naming, look.corners, places.corners, &|symbol| {
            class(symbol, kind, places.both.contains(symbol).then_some("both"))
        });
    }

    pub fn remove(&self) {
        self.block.remove();
    }
}
