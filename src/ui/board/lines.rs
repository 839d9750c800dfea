//! The lines over a board's cells, such as the arrows of a chain and the sides of an X-Wing.

use super::art::view_box;
use super::element::Patched;
use super::state::BoardState;
use super::style::CellStyle;
use crate::play::drawing::grid_art;
use crate::play::drawing::grid_look::{Line, LineKind};
use crate::play::drawing::mark_places::Place;

const UNIT: f32 = grid_art::UNIT as f32;
/// How far short of a candidate's centre an arrow stops.
const GAP: f32 = 15.0;
const HEAD: f32 = 15.0;

type Vector = (f32, f32);
/// Its start, its end and its kind.
type Arrow = (Vector, Vector, LineKind);

fn towards(from: Vector, to: Vector, length: f32) -> Vector {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let scale = length / (x * x + y * y).sqrt().max(1.0);
    (from.0 + x * scale, from.1 + y * scale)
}

fn add_arrow(picture: &Patched, (from, to, kind): Arrow) {
    let at = |(x, y): Vector| format!("{} {}", x as i32, y as i32);
    if kind == LineKind::Side {
        let path = format!("M{}L{}", at(towards(from, to, GAP)), at(towards(to, from, GAP)));
        picture.add("path", "side").set("d", &path);
        return;
    }
    // A slight bow keeps it off the candidates in between.
    let bow = if kind == LineKind::Step { 0.0 } else { 1.0 / 9.0 };
    let bend = ((from.0 + to.0) / 2.0 + (to.1 - from.1) * bow, (from.1 + to.1) / 2.0 - (to.0 - from.0) * bow);
    let (start, tip) = (towards(from, bend, GAP), towards(to, bend, GAP));
    let base = towards(to, bend, GAP + HEAD);
    let side = ((tip.1 - base.1) * 0.45, (base.0 - tip.0) * 0.45);
    let (left, right) = ((base.0 + side.0, base.1 + side.1), (base.0 - side.0, base.1 - side.1));
    let arrow = picture.add("g", if kind == LineKind::Weak { "weak" } else { "strong" });
    arrow.add("path", "shaft").set("d", &format!("M{}Q{} {}", at(start), at(bend), at(base)));
    arrow.add("path", "head").set("d", &format!("M{}L{} {}z", at(tip), at(left), at(right)));
}

/// Where a line lies, unless one of its ends is outside the window.
fn place(style: &CellStyle, BoardState { window, looks, .. }: &BoardState, line: &Line) -> Option<Arrow> {
    let centre = |(cell, symbol)| {
        let look = looks.get(cell).filter(|_| window.cells().contains(&cell))?;
        let (row, column) = window.place(cell);
        let note = match line.kind {
            LineKind::Step => Place::WHOLE_CELL,
            _ => style.room(cell).arrange(look).centre.of(symbol),
        };
        let along =
            |line: usize, start: usize, length: usize| (line * 1000 + start + length / 2) as f32 * UNIT / 1000.0;
        Some((along(column, note.left, note.width), along(row, note.top, note.height)))
    };
    Some((centre(line.from)?, centre(line.to)?, line.kind))
}

#[derive(Default)]
pub struct Lines {
    /// There is none while there are no lines.
    picture: Option<Patched>,
    drawn: Vec<Arrow>,
}

impl Lines {
    pub fn render(&mut self, board: &Patched, style: &CellStyle, state: &BoardState) {
        let arrows: Vec<Arrow> = state.lines.iter().filter_map(|line| place(style, state, line)).collect();
        if arrows != self.drawn {
            self.picture.take().inspect(Patched::remove);
            for &arrow in &arrows {
                add_arrow(self.picture.get_or_insert_with(|| board.add_picture("art arrows")), arrow);
            }
            self.drawn = arrows;
        }
        if let Some(picture) = &mut self.picture {
            picture.set("viewBox", &view_box(state.window));
        }
    }
}
