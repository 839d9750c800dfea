//! Tells a view's own moves from what else changes its board, such as an undo, a hint or another tab.

use super::view::ViewProps;

#[derive(Default)]
pub struct OwnMoves {
    awaited: Option<String>,
}

impl OwnMoves {
    pub fn play(&mut self, props: &ViewProps, action: &str) {
        self.awaited = Some(action.into());
        props.play(&action);
    }

    /// Call it when the properties change. True if something other than the view has changed the board.
    pub fn hear(&mut self, props: &ViewProps, old: &ViewProps) -> bool {
        let is_own = self.awaited.take().is_some_and(|action| props.last_move.as_deref() == Some(&action));
        props.position != old.position && !is_own
    }
}
