//! Reviews: the list of them, the replay of one, and the work that each needs after its game.

mod list;
mod replay;
mod timeline;

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

pub use self::list::Latest;
use self::replay::Replay;
use super::pages::refusal;
use super::shared::Shared;
use super::shell::Shell;
use crate::engine::jobs::{Request, Response};
use crate::engine::position::Position;
use crate::engine::review::Kind;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::play::review::{self, Review};

const LIST: &str = "#/review";

thread_local! {
    /// It belongs to no screen, so that the coach hears of a game wherever the player goes next.
    static READING: RefCell<Option<Job>> = const { RefCell::new(None) };
}

/// Has the worker read each game that it has not read yet.
pub fn catch_up() {
    read_next(review::ids(&store()));
}

fn read_next(mut ids: Vec<String>) {
    let Some(id) = ids.pop() else { return };
    let Some(review) = Review::load(&store(), &id).filter(|review| review.findings.is_none()) else {
        return read_next(ids);
    };
    READING.set(Some(worker::ask(&Request::Review(review.played), move |outcome| {
        if let Ok(Response::Reviewed(analysis)) = outcome {
            review::settle(&store(), &id, &analysis.findings);
        }
        read_next(ids.clone());
    })));
}

/// A kind's class and icon.
fn look(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Mistake => ("is-mistake", "close"),
        Kind::Stall => ("is-stall", "clock"),
        Kind::Guess => ("is-guess", "dice"),
        Kind::Found => ("is-found", "check"),
        Kind::Hint => ("is-hint", "hint"),
    }
}

pub fn page(shell: &Shell, id: &str) -> Html {
    match id {
        "" => list::page(),
        id => html! { <Opened key={id} shell={shell.clone()} id={id.to_string()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct OpenedProps {
    shell: Shell,
    id: String,
}

/// A stored review, with its puzzle at the start and solved.
struct Game {
    review: Review,
    start: Rc<dyn Position>,
    solved: Rc<dyn Position>,
}

fn open(id: &str) -> Option<Rc<Game>> {
    let review = Review::load(&store(), id)?;
    let start = review.played.game.open(&review.played.puzzle).ok()?;
    let mut solved = start.duplicate();
    solved.play_all(&review.played.solution).ok()?;
    Some(Rc::new(Game { review, start: start.into(), solved: solved.into() }))
}

#[function_component]
fn Opened(OpenedProps { shell, id }: &OpenedProps) -> Html {
    match &*use_memo((), |()| open(id)) {
        Some(game) => html! { <Replay shell={shell.clone()} id={id.clone()} game={Shared(game.clone())} /> },
        None => refusal(t!("review-not-here"), t!("review-list-yours"), LIST),
    }
}
