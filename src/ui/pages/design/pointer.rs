//! Selecting by tap and by drag.

use yew::prelude::*;

use super::controller::Controller;
use crate::engine::grid::Cell;
use crate::platform::document;
use crate::play::design::Selection;
use crate::ui::board;

/// How far from a cell's middle a drag enters it, in cells across plus down. The corners are left out, so that a
/// diagonal drag does not catch the cells beside it.
const REACH: f64 = 0.55;

pub struct Drag {
    pointer: i32,
    /// The cell that the pointer was last in.
    cell: Cell,
    travelled: bool,
    before: Selection,
}

impl Controller {
    /// Whether anything changed.
    pub fn point(&mut self, event: &PointerEvent) -> bool {
        let kind = event.type_();
        let Some(drag) = &mut self.drag else {
            let pressed = kind == "pointerdown" && board::is_main_press(event) && !self.zoom.is_tiny();
            if let Some(cell) = board::target_cell(event).filter(|_| pressed) {
                let before = self.editor.selection.clone();
                self.drag = Some(Drag { pointer: event.pointer_id(), cell, travelled: false, before });
                board::capture(&self.board, event);
                self.zoom.hold();
            }
            return false;
        };
        match (kind.as_str(), event.pointer_id() == drag.pointer) {
            ("pointermove", true) => {
                let Some(cell) = entered_cell(event).filter(|&cell| cell != drag.cell) else { return false };
                let (grid, selection) = (self.editor.grid.clone(), self.editor.reselect());
                selection.cursor = drag.cell;
                selection.extend_to(&grid, cell);
                (drag.cell, drag.travelled) = (cell, true);
            }
            ("pointerup", true) => {
                if !drag.travelled {
                    self.editor.reselect().toggle(drag.cell);
                }
                self.drag = None;
                self.focus();
            }
            // A second finger makes it a pinch.
            ("pointerdown", _) | ("pointercancel", true) => {
                self.editor.selection = drag.before.clone();
                self.drag = None;
            }
            _ => return false,
        }
        true
    }
}

fn entered_cell(event: &PointerEvent) -> Option<Cell> {
    let (x, y) = board::point(event);
    let element = document().element_from_point(x, y)?.closest("[data-cell]").ok()??;
    let bounds = element.get_bounding_client_rect();
    let off_centre = |at: f32, start: f64, length: f64| ((f64::from(at) - start) / length - 0.5).abs();
    let distance = off_centre(x, bounds.left(), bounds.width()) + off_centre(y, bounds.top(), bounds.height());
    element.get_attribute("data-cell").filter(|_| distance < REACH)?.parse().ok()
}
