//! What the tutor says of a board with no mistake, and what it offers for a board with one.

use yew::Html;

use crate::engine::grid::rules::{GridRules, doubtful_marks};
use crate::engine::step::Page;
use crate::play::game::session::Action;
use crate::play::game::withheld;
use crate::ui::command::Command;
use crate::ui::games::ViewProps;
use crate::ui::widgets::{Click, button, sends};

const SOUND: &str = "No mistakes so far.";
const REWIND: &str = "Rewind";

pub fn all_clear(board: &ViewProps) -> Page {
    let grids = board.position.typed::<GridRules>().zip(board.solved.typed::<GridRules>());
    match grids.and_then(|(own, solved)| doubtful_marks(&own.puzzle, &own.state, &solved.state)) {
        Some(Page { text, marks }) => Page::new(format!("{SOUND} {text}"), marks),
        None => Page::new(SOUND, []),
    }
}

/// The label and the handler of the best way out of what was reported. Mending keeps the moves made since.
pub fn way_out(board: &ViewProps) -> (&'static str, Option<Click>) {
    let (label, command) = match board.position.mend(&*board.solved) {
        mend if !mend.is_empty() => ("Mend it", Command::Act(Action::Moves(mend))),
        _ if board.position.mistake(&*board.solved).is_some() => (REWIND, Command::Act(Action::Rewind)),
        _ => ("Carry on", Command::Tutor(None)),
    };
    (label, Some(sends(&board.send, command)))
}

pub fn remedies(board: &ViewProps, why: Click) -> Vec<Html> {
    let (label, best) = way_out(board);
    let can_mend = !board.position.mend(&*board.solved).is_empty();
    let rewind = can_mend.then(|| button("button", "", REWIND, sends(&board.send, Command::Act(Action::Rewind))));
    [Some(button("button", "", "Why?", why)), rewind, Some(button("button primary", "", label, best))]
        .into_iter()
        .flatten()
        .collect()
}

/// What is said where the tutor cannot give a reason.
pub fn no_reason(board: &ViewProps) -> &'static str {
    match withheld::board(&*board.position) {
        Some(_) => "The rules that the tutor may use here give no short reason. It differs from the setter's solution.",
        None => "The tutor has no reason that is short enough to follow. It differs from the puzzle's only solution.",
    }
}
