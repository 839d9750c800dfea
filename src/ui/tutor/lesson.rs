//! The way from a hint to its lesson, and back to the same page of the same hint.

use std::cell::RefCell;

use yew::Html;

use super::{State, TutorProps};
use crate::engine::step::Step;
use crate::play::course;
use crate::ui::command::Mode;
use crate::ui::widgets::{Click, icon};

/// What the tutor was showing when the player left for a lesson. The app holds it, as the game's screen is gone.
#[derive(Default)]
pub struct Bookmark(RefCell<Option<Place>>);

struct Place {
    puzzle: String,
    moves: String,
    mode: Mode,
    state: State,
}

impl Bookmark {
    /// The mode to open the tutor in, if it was left on this very board.
    pub fn mode_at(&self, puzzle: &str, moves: &str) -> Option<Mode> {
        self.0.borrow().as_ref().filter(|place| place.puzzle == puzzle && place.moves == moves).map(|place| place.mode)
    }

    pub(super) fn keep(&self, props: &TutorProps, state: &State) {
        let state = match state {
            State::Hint(offer) => State::Hint(offer.clone()),
            State::Learn(steps, open) => State::Learn(steps.clone(), open.clone()),
            State::Why(walk, sound) => State::Why(walk.clone(), sound.clone()),
            _ => return,
        };
        self.0.replace(Some(Place {
            puzzle: props.puzzle.clone(),
            moves: props.moves.clone(),
            mode: props.mode,
            state,
        }));
    }

    pub(super) fn take(&self, props: &TutorProps) -> Option<State> {
        self.mode_at(&props.puzzle, &props.moves).filter(|&mode| mode == props.mode)?;
        Some(self.0.take()?.state)
    }
}

/// A board of which nothing is kept has no link, as there would be no game to come back to.
pub fn link(props: &TutorProps, step: &Step, onclick: Click) -> Option<Html> {
    let lesson = course::lesson_in(props.board.game, &step.technique).filter(|_| !props.sandbox)?;
    let label = t!("learn-lesson-named", lesson = lesson.name());
    Some(yew::html! {
        <a class="beside-heading lesson-link" href={lesson.href()} aria-label={label} {onclick}>{ icon("learn") }{ t!("learn-lesson") }</a>
    })
}
