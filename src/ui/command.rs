//! What the parts of the game screen ask of it.

use std::rc::Rc;

use super::shared::Shared;
use crate::engine::position::Position;
use crate::engine::step::Mark;
use crate::play::game::session::Action;

/// What a view, the tutor or a button asks of the screen.
#[derive(Clone, PartialEq)]
pub enum Command {
    Act(Action),
    /// Opens the tutor, or closes it.
    Tutor(Option<Mode>),
    Stage(Staging),
    /// The player needed a hint for the technique with this id.
    Hinted(String),
    Menu(bool),
    /// Restarts once the player has agreed.
    AskRestart,
    /// Deals a practice puzzle, asking first if there is progress to lose.
    AskNewPractice,
    Deal,
    CancelDeal,
}

/// The kind of help that the tutor gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Hint,
    Learn,
    Show,
    Check,
}

impl Mode {
    pub fn name(self) -> &'static str {
        [t!("help-mode-hint"), t!("help-mode-learn"), t!("help-mode-show"), t!("help-mode-check")][self as usize]
    }
}

/// What the tutor wants on the board.
#[derive(Clone, Default, PartialEq)]
pub struct Staging {
    pub marks: Rc<[Mark]>,
    pub words: Rc<str>,
    /// A board of the tutor's own, in place of the player's.
    pub position: Option<Shared<dyn Position>>,
}
