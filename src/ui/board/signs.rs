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
const LAMP: &str = "m10 3h80q7 0 7 7v80q0 7-7 7h-80q-7 0-7-7v-80q0-7 7-7z";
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

const KINDS: [Kind; 5] = [
    Kind { class: "lit", is_on: |look| look.lit, shape: LAMP, in_cages: LAMP },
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

/// The line just inside the edge of all the selected cells together.
fn outline(window: Window, looks: &[CellLook]) -> String {
    const INSET: i32 = 4;
    let has = |x: i32, y: i32| {
        let at =
            usize::try_from(y * window.columns as i32 + x).ok().filter(|_| (0..window.columns as i32).contains(&x));
        at.and_then(|at| looks.get(at)).is_some_and(|look| look.selected)
    };
    let mut d = String::new();
    for (row, column) in (0..looks.len()).filter(|&at| looks[at].selected).map(|at| window.place(at)) {
        let (x, y) = (column as i32, row as i32);
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|out| !has(x + out.0, y + out.1)) {
            for (command, along_x, along_y) in [('M', out_y, -out_x), ('L', -out_y, out_x)] {
                // A side stops short at an outer corner, and runs on at an inner one.
                let reach = match (has(x + along_x, y + along_y), has(x + along_x + out_x, y + along_y + out_y)) {
                    (false, _) => UNIT / 2 - INSET,
                    (true, false) => UNIT / 2,
                    (true, true) => UNIT / 2 + INSET,
                };
                let end =
                    |line: i32, out: i32, along: i32| line * UNIT + UNIT / 2 + out * (UNIT / 2 - INSET) + along * reach;
                write!(d, "{command}{} {}", end(x, out_x, along_x), end(y, out_y, along_y)).ok();
            }
        }
    }
    d
}

pub struct Signs {
    picture: Patched,
    paths: [Patched; KINDS.len()],
    /// It takes the place of the rings while several cells are selected.
    outline: Patched,
}

impl Signs {
    pub fn new(parent: &Patched) -> Self {
        let picture = parent.add_picture("art signs");
        // A path is restyled whenever it changes, so its style is on a group around it.
        let path = |class| picture.add("g", class).add("path", "");
        Self { outline: path("selection-outline"), paths: KINDS.map(|kind| path(kind.class)), picture }
    }

    /// `looks` holds only the window's cells.
    pub fn render(&mut self, window: Window, looks: &[CellLook], caged: bool) {
        self.picture.set("viewBox", &view_box(window));
        let several = looks.iter().filter(|look| look.selected).count() > 1;
        self.outline.set("d", &if several { outline(window, looks) } else { String::new() });
        for (path, kind) in self.paths.iter_mut().zip(&KINDS) {
            let (mut d, shape) = (String::new(), if caged { kind.in_cages } else { kind.shape });
            let is_drawn = !several || kind.class != "selection";
            for (at, _) in looks.iter().enumerate().filter(|(_, look)| is_drawn && (kind.is_on)(look)) {
                let (row, column) = window.place(at);
                write!(d, "M{} {}{shape}", column as i32 * UNIT, row as i32 * UNIT).ok();
            }
            path.set("d", &d);
        }
    }
}
