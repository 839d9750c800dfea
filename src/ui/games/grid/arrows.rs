//! The links of a chain, drawn from candidate to candidate.

use std::cell::LazyCell;

use yew::prelude::*;

use super::art::view_box;
use super::board::Board;
use super::cell::Dress;
use super::notes::note_place;
use crate::engine::grid::{Cell, Symbol};
use crate::engine::step::Mark;
use crate::play::drawing::grid_art;
use crate::play::input::grid_input::Window;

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

pub fn arrows(&Board { grid, looks, skin, marks, .. }: &Board, window: Window) -> Html {
    let dress = LazyCell::new(|| Dress::new(grid, skin));
    let centre = |(cell, symbol): (Cell, Symbol)| {
        let ((row, column), note) = (window.place(cell), note_place(&dress, looks.get(cell)?, symbol));
        let along =
            |line: usize, start: usize, length: usize| (line * 1000 + start + length / 2) as f32 * UNIT / 1000.0;
        window
            .cells()
            .contains(&cell)
            .then(|| (along(column, note.left, note.width), along(row, note.top, note.height)))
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
