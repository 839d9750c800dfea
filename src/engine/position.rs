//! A puzzle and its state with the game's types erased, so that the shell is compiled once for all games.

use std::any::Any;
use std::rc::Rc;

use super::error::Result;
use super::game::{Rules, Status, moves_text};
use super::step::{Page, Step};

/// Moves come and go as text. Views get the types back with [`Position::typed`].
pub trait Position: Any {
    fn play(&mut self, action: &str) -> Result<()>;
    fn restart(&mut self);
    fn duplicate(&self) -> Box<dyn Position>;
    fn same_as(&self, other: &dyn Position) -> bool;
    fn status(&self) -> Status;
    fn mistake(&self, solved: &dyn Position) -> Option<Page>;
    fn mend(&self, solved: &dyn Position) -> Vec<String>;
    fn faults(&self, solved: &dyn Position) -> Vec<String>;
    fn sound_moves(&self, solved: &dyn Position) -> String;
    fn remark(&self, solved: &dyn Position) -> Option<String>;
    fn reveal(&self, solved: &dyn Position) -> Option<Step>;
}

impl dyn Position {
    pub fn typed<R: Rules>(&self) -> Option<&Typed<R>> {
        (self as &dyn Any).downcast_ref()
    }

    /// Plays moves as [`super::game::moves_text`] writes them.
    pub fn play_all(&mut self, moves: &str) -> Result<()> {
        moves.split_ascii_whitespace().try_for_each(|action| self.play(action))
    }
}

pub struct Typed<R: Rules> {
    pub puzzle: Rc<R::Puzzle>,
    pub state: R::State,
}

impl<R: Rules> Typed<R> {
    pub fn start(puzzle: R::Puzzle) -> Self {
        Self { state: R::start(&puzzle), puzzle: Rc::new(puzzle) }
    }
}

impl<R: Rules> Position for Typed<R> {
    fn play(&mut self, action: &str) -> Result<()> {
        R::apply(&self.puzzle, &mut self.state, &action.parse()?)
    }

    fn restart(&mut self) {
        self.state = R::start(&self.puzzle);
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(Self { puzzle: self.puzzle.clone(), state: self.state.clone() })
    }

    fn same_as(&self, other: &dyn Position) -> bool {
        other.typed::<R>().is_some_and(|other| other.state == self.state)
    }

    fn status(&self) -> Status {
        R::status(&self.puzzle, &self.state)
    }

    fn mistake(&self, solved: &dyn Position) -> Option<Page> {
        R::mistake(&self.puzzle, &self.state, &solved.typed::<R>()?.state)
    }

    fn mend(&self, solved: &dyn Position) -> Vec<String> {
        let moves = solved.typed::<R>().map(|solved| R::mend(&self.puzzle, &self.state, &solved.state));
        moves.iter().flatten().map(R::Move::to_string).collect()
    }

    fn faults(&self, solved: &dyn Position) -> Vec<String> {
        let moves = solved.typed::<R>().map(|solved| R::faults(&self.puzzle, &self.state, &solved.state));
        moves.iter().flatten().map(R::Move::to_string).collect()
    }

    fn sound_moves(&self, solved: &dyn Position) -> String {
        let moves = solved.typed::<R>().map(|solved| R::sound_moves(&self.puzzle, &self.state, &solved.state));
        moves_text(&moves.unwrap_or_default())
    }

    fn remark(&self, solved: &dyn Position) -> Option<String> {
        R::remark(&self.puzzle, &self.state, &solved.typed::<R>()?.state)
    }

    fn reveal(&self, solved: &dyn Position) -> Option<Step> {
        R::reveal(&self.puzzle, &self.state, &solved.typed::<R>()?.state)
    }
}
