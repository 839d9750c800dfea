//! The rings and badges over a board's cells. Each kind is one path, as many cells gain or lose one at a move.

use std::fmt::Write;

use super::art::view_box;
use super::element::Patched;
use crate::engine::step::Role;
use crate::play::drawing::grid_art::UNIT;
use crate::play::drawing::grid_look::CellLook;
use crate::play::input::grid_input::Window;

/// Each starts from its cell's top left corner, in [`UNIT`]s.
const RING: &str = "m20 6h60q14 0 14 14v60q0 14-14 14h-60q-14 0-14-14v-60q0-14 14-14z";
const TILE: &str = "h100v100h-100z";
const FRAME: &str = "m3 3h94v94h-94z";
const BADGE: &str = "m81 1a18 18 0 1 0 .1 0zm0 9v10m0 8v.1";
const LOW_BADGE: &str = "m81 63a18 18 0 1 0 .1 0zm0 9v10m0 8v.1";

struct Kind {
    class: &'static str,
    is_on: fn(&CellLook) -> bool,
    shape: &'static str,
    /// The shape on a board with cages, where the usual one would run into a cage's sum.
    in_cages: &'static str,
}

/// Whether the cell has no ring of the tutor's, which would take the place of any other.
fn is_free(look: &CellLook) -> bool {
    look.role_shown().is_none_or(|role| role == Role::Area)
}

const KINDS: [Kind; 4] = [
    Kind { class: "same-value", is_on: CellLook::is_ringed, shape: RING, in_cages: TILE },
    Kind {
        class: "conflicts",
        is_on: |look| look.conflict && !look.selected && is_free(look),
        shape: RING,
        in_cages: FRAME,
    },
    Kind { class: "selection", is_on: |look| look.selected && is_free(look), shape: RING, in_cages: FRAME },
    Kind { class: "badges", is_on: |look| look.conflict, shape: BADGE, in_cages: LOW_BADGE },
];

pub struct Signs {
    picture: Patched,
    paths: [Patched; KINDS.len()],
}

impl Signs {
    pub fn new(parent: &Patched) -> Self {
        let picture = parent.add_picture("art signs");
        // A path is restyled whenever it changes, so its style is on a group around it.
        Self { paths: KINDS.map(|kind| picture.add("g", kind.class).add("path", "")), picture }
    }

    /// `looks` holds only the window's cells.
    pub fn render(&mut self, window: Window, looks: &[CellLook], caged: bool) {
        self.picture.set("viewBox", &view_box(window));
        for (path, kind) in self.paths.iter_mut().zip(&KINDS) {
            let (mut d, shape) = (String::new(), if caged { kind.in_cages } else { kind.shape });
            for (at, _) in looks.iter().enumerate().filter(|(_, look)| (kind.is_on)(look)) {
                let (row, column) = window.place(at);
                write!(d, "M{} {}{shape}", column as i32 * UNIT, row as i32 * UNIT).ok();
            }
            path.set("d", &d);
        }
    }
}
