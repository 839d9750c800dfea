//! Selecting by tap and by drag.

use super::controller::Controller;
use crate::engine::grid::Cell;
use crate::play::design::Selection;
use crate::ui::board::{Gesture, cell_entered};

pub struct Drag {
    /// The cell that the pointer was last in.
    cell: Cell,
    travelled: bool,
    /// The selection to go back to if the drag is cancelled.
    before: Selection,
}

impl Controller {
    /// Whether there is anything new to draw.
    pub fn select_by(&mut self, gesture: Gesture) -> bool {
        match (gesture, &mut self.drag) {
            (Gesture::Focus(cell), _) => {
                self.editor.selection.cursor = cell;
                return false;
            }
            (Gesture::Press(cell, _), _) if !self.zoom.is_tiny() => {
                self.drag = Some(Drag { cell, travelled: false, before: self.editor.selection.clone() });
                self.zoom.hold();
                return false;
            }
            (Gesture::Drag(to), Some(drag)) => {
                let Some(cell) = cell_entered(to).filter(|&cell| cell != drag.cell) else { return false };
                let (grid, selection) = (self.editor.grid.clone(), self.editor.reselect());
                selection.cursor = drag.cell;
                selection.extend_to(&grid, cell);
                (drag.cell, drag.travelled) = (cell, true);
            }
            (Gesture::Release(_), Some(drag)) => {
                if !drag.travelled {
                    self.editor.reselect().toggle(drag.cell);
                }
                self.drag = None;
                self.focus();
            }
            (Gesture::Cancel, Some(drag)) => {
                self.editor.selection = drag.before.clone();
                self.drag = None;
            }
            _ => return false,
        }
        true
    }
}
