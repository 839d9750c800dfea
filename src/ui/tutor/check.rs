//! What the tutor says of a board with no mistake, and what it offers for a board with one.

use yew::Html;

use crate::engine::grid::rules::{GridRules, doubtful_marks};
use crate::engine::step::Page;
use crate::engine::text::Text;
use crate::play::game::session::Action;
use crate::play::game::withheld;
use crate::ui::command::Command;
use crate::ui::games::ViewProps;
use crate::ui::widgets::{Click, button, sends};

pub fn all_clear(board: &ViewProps) -> Page {
    let grids = board.position.typed::<GridRules>().zip(board.solved.typed::<GridRules>());
    match grids.and_then(|(own, solved)| doubtful_marks(&own.puzzle, &own.state, &solved.state)) {
        Some(Page { text, marks }) => Page::new(Text::sentences([msg!("tutor-no-mistakes"), text]), marks),
        None => Page::new(msg!("tutor-no-mistakes"), []),
    }
}

/// The label and the handler of the best way out of what was reported. Mending keeps the moves made since.
pub fn way_out(board: &ViewProps) -> (&'static str, Option<Click>) {
    let (label, command) = match board.position.mend(&*board.solved) {
        mend if !mend.is_empty() => (t!("tutor-mend"), Command::Act(Action::Moves(mend))),
        _ if board.position.mistake(&*board.solved).is_some() => (t!("tutor-rewind"), Command::Act(Action::Rewind)),
        _ => (t!("tutor-carry-on"), Command::Tutor(None)),
    };
    (label, Some(sends(&board.send, command)))
}

pub fn remedies(board: &ViewProps, why: Click) -> Vec<Html> {
    let (label, best) = way_out(board);
    let can_mend = !board.position.mend(&*board.solved).is_empty();
    let rewind =
        can_mend.then(|| button("button", "", t!("tutor-rewind"), sends(&board.send, Command::Act(Action::Rewind))));
    [Some(button("button", "", t!("tutor-why"), why)), rewind, Some(button("button primary", "", label, best))]
        .into_iter()
        .flatten()
        .collect()
}

/// What is said where the tutor cannot give a reason.
pub fn no_reason(board: &ViewProps) -> Text {
    match withheld::board(&*board.position) {
        Some(_) => msg!("tutor-no-reason-by-known-rules"),
        None => msg!("tutor-no-reason"),
    }
}
