//! The links of a chain, drawn from candidate to candidate.

use yew::prelude::*;

use super::art::view_box;
use super::cell::note_place;
use crate::engine::grid::{Cell, Grid, Symbol};
use crate::engine::step::Mark;
use crate::play::grid_art::{self, note_margins};
use crate::play::grid_input::Window;
use crate::play::grid_look::CellLook;

const UNIT: f32 = grid_art::UNIT as f32;
/// How far short of a candidate's centre an arrow stops.
const GAP: f32 = 15.0;
const HEAD: f32 = 15.0;

type Vector = (f32, f32);

fn towards(from: Vector, to: Vector, length: f32) -> Vector {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let scale = length / (x * x + y * y).sqrt().max(1.0);
    (from.0 + x * scale, from.1 + y * scale)
}

fn arrow(from: Vector, to: Vector, strong: bool) -> Html {
    let at = |(x, y): Vector| format!("{} {}", x as i32, y as i32);
    // A slight bow keeps it off the candidates in between.
    let bend = ((from.0 + to.0) / 2.0 + (to.1 - from.1) / 9.0, (from.1 + to.1) / 2.0 - (to.0 - from.0) / 9.0);
    let (start, tip) = (towards(from, bend, GAP), towards(to, bend, GAP));
    let base = towards(to, bend, GAP + HEAD);
    let side = ((tip.1 - base.1) * 0.45, (base.0 - tip.0) * 0.45);
    let (left, right) = ((base.0 + side.0, base.1 + side.1), (base.0 - side.0, base.1 - side.1));
    html! {
        <g class={if strong { "strong" } else { "weak" }}>
            <path class="shaft" d={format!("M{}Q{} {}", at(start), at(bend), at(base))} />
            <path class="head" d={format!("M{}L{} {}z", at(tip), at(left), at(right))} />
        </g>
    }
}

pub fn arrows(grid: &Grid, window: Window, looks: &[CellLook], marks: &[Mark]) -> Html {
    let (top, side) = note_margins(grid);
    let centre = |(cell, symbol): (Cell, Symbol)| {
        let ((row, column), (note, (rows, columns))) = (window.place(cell), note_place(grid, looks.get(cell)?, symbol));
        let along = |line: usize, note: usize, notes: usize, margin: i32| {
            line as f32 * UNIT + margin as f32 + (note as f32 + 0.5) / notes as f32 * (UNIT - (margin + side) as f32)
        };
        window.cells().contains(&cell).then(|| (along(column, note.1, columns, side), along(row, note.0, rows, top)))
    };
    let drawn = |mark: &Mark| match *mark {
        Mark::Arrow { from, to, strong } => Some(arrow(centre(from)?, centre(to)?, strong)),
        _ => None,
    };
    let arrows: Vec<Html> = marks.iter().filter_map(drawn).collect();
    if arrows.is_empty() {
        return Html::default();
    }
    html! { <svg class="art arrows" viewBox={view_box(window)} aria-hidden="true">{ for arrows }</svg> }
}
