//! The way from a hint to its lesson, and back to the same page of the same hint.

use std::cell::RefCell;

use yew::Html;

use super::{State, TutorProps};
use crate::engine::step::Step;
use crate::platform::storage::{keep_for_tab, kept_for_tab};
use crate::play::course;
use crate::ui::command::Mode;
use crate::ui::widgets::{Click, icon};

const HINT_LEFT: &str = "hint-left";

/// What the tutor was showing when the player left for a lesson. The app holds it, as the game's screen is gone.
pub struct Bookmark(RefCell<Option<Place>>);

pub(super) struct Place {
    puzzle: String,
    moves: String,
    mode: Mode,
    /// The cell near which the step was looked for.
    pub near: Option<usize>,
    /// How far a hint had been read.
    pub page: usize,
    /// A reload loses this. The rest is enough to find the same step again.
    pub state: Option<State>,
}

impl Place {
    fn write(&self) -> String {
        let near = self.near.map(|cell| cell.to_string()).unwrap_or_default();
        format!("{}\n{near}\n{}\n{}\n{}", self.mode as u8, self.page, self.moves, self.puzzle)
    }

    fn read(text: &str) -> Option<Self> {
        let [mode, near, page, moves, puzzle] = Vec::from_iter(text.splitn(5, '\n'))[..] else { return None };
        let mode = [Mode::Hint, Mode::Learn, Mode::Check].into_iter().find(|&one| mode.parse() == Ok(one as u8))?;
        let (near, page) = (near.parse().ok(), page.parse().ok()?);
        Some(Self { puzzle: puzzle.into(), moves: moves.into(), mode, near, page, state: None })
    }
}

impl Bookmark {
    /// The one that this tab had before a reload, if any.
    pub fn load() -> Self {
        Self(RefCell::new(kept_for_tab(HINT_LEFT).and_then(|text| Place::read(&text))))
    }

    /// The mode to open the tutor in, if it was left on this very board.
    pub fn mode_at(&self, puzzle: &str, moves: &str) -> Option<Mode> {
        self.0.borrow().as_ref().filter(|place| place.puzzle == puzzle && place.moves == moves).map(|place| place.mode)
    }

    pub(super) fn keep(&self, props: &TutorProps, state: &State, near: Option<usize>) {
        let (state, page) = match state {
            State::Hint(offer) => (State::Hint(offer.clone()), offer.page_number()),
            State::Learn(steps, open) => (State::Learn(steps.clone(), open.clone()), 0),
            State::Why(walk, sound) => (State::Why(walk.clone(), sound.clone()), 0),
            _ => return,
        };
        let (puzzle, moves) = (props.puzzle.clone(), props.moves.clone());
        let place = Place { puzzle, moves, mode: props.mode, near, page, state: Some(state) };
        keep_for_tab(HINT_LEFT, Some(&place.write()));
        self.0.replace(Some(place));
    }

    pub(super) fn take(&self, props: &TutorProps) -> Option<Place> {
        self.mode_at(&props.puzzle, &props.moves).filter(|&mode| mode == props.mode)?;
        keep_for_tab(HINT_LEFT, None);
        self.0.take()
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
