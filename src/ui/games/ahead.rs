//! Quick keys can come before the screen has handed back the result of the last, so a view works it out itself.

use super::ViewProps;
use crate::engine::position::Position;

#[derive(Default)]
pub struct Ahead {
    position: Option<Box<dyn Position>>,
    /// What [`ViewProps::moves_heard`] will be, once the screen has heard them all.
    moves_sent: usize,
}

impl Ahead {
    /// The board after every move that has been sent.
    pub fn position<'a>(&'a self, props: &'a ViewProps) -> &'a dyn Position {
        self.position.as_deref().unwrap_or(&*props.position)
    }

    pub fn play(&mut self, props: &ViewProps, action: &str) {
        self.position.get_or_insert_with(|| props.position.duplicate()).play(action).ok();
        self.moves_sent = self.moves_sent.max(props.moves_heard) + 1;
        props.play(&action);
    }

    /// Some move has been sent since the screen made these properties.
    pub fn is_beyond(&self, props: &ViewProps) -> bool {
        self.moves_sent > props.moves_heard
    }

    /// Call it when the properties change. True if something other than the view has changed the board.
    pub fn catch_up(&mut self, props: &ViewProps, old: &ViewProps) -> bool {
        let foreseen = self.position.take().is_some_and(|ahead| ahead.same_as(&*props.position));
        props.position != old.position && !foreseen
    }
}
