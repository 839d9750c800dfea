//! Hands a plain move straight to the view, as redrawing the screen would cost more than the move.

use std::rc::Rc;

use yew::prelude::*;

use super::{Command, Screen};
use crate::engine::position::Position;
use crate::play::game::clock::Clock;
use crate::ui::shared::Shared;

impl Screen {
    /// All that a move may change around the view. Nothing, while more than a game in play is shown.
    fn surroundings(&self) -> Option<(Shared<dyn Position>, Clock, bool, bool)> {
        let is_plain = self.dealing.is_none() && self.tutor.is_none() && !self.menu_open;
        let session = self.session.as_ref().filter(|session| is_plain && session.takes_input())?;
        // The solution is replaced when another tab's game is taken up.
        Some((Shared(session.solved().clone()), session.clock(), session.can_undo(), session.can_redo()))
    }

    /// Obeys, and says whether the screen must be redrawn.
    pub(super) fn obey_briefly(&mut self, ctx: &Context<Self>, command: Command) -> bool {
        let before = self.surroundings();
        self.obey(ctx, command);
        match (&self.session, &*self.shortcut.borrow()) {
            (Some(session), Some(view)) if before.is_some() && before == self.surroundings() => {
                view.emit(Rc::new(self.view_props(&ctx.props().shell, session)));
                false
            }
            _ => true,
        }
    }
}
