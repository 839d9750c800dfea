//! The rings around the highlighted value. They are one path, as many cells gain or lose one at a move.

use std::fmt::Write;

use yew::prelude::*;

use super::art::view_box;
use crate::play::grid_art::UNIT;
use crate::play::grid_input::Window;
use crate::play::grid_look::CellLook;

/// Each starts from its cell's top left corner, in [`UNIT`]s.
const RING: &str = "m21 5h58a16 16 0 0 1 16 16v58a16 16 0 0 1-16 16h-58a16 16 0 0 1-16-16v-58a16 16 0 0 1 16-16z";
const TILE: &str = "h100v100h-100z";

/// `looks` are the window's alone. A ring would cut through a cage's sum, so `caged` cells are tinted instead.
pub fn rings(window: Window, looks: &[CellLook], caged: bool) -> Html {
    let mut d = String::new();
    for (at, _) in looks.iter().enumerate().filter(|(_, look)| look.is_ringed()) {
        let (row, column) = window.place(at);
        write!(d, "M{} {}{}", column as i32 * UNIT, row as i32 * UNIT, if caged { TILE } else { RING }).ok();
    }
    html! { <svg class="art same-value" viewBox={view_box(window)} aria-hidden="true"><path {d} /></svg> }
}

/// The look that the cell itself draws, which stays the same when it gains or loses a ring.
pub fn without_ring(look: &CellLook) -> CellLook {
    CellLook { highlight: look.highlight.filter(|_| look.value.is_none()), ..*look }
}
