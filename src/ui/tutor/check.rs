//! What the tutor says of a board with no mistake, and what it offers for a board with one.

use yew::Html;

use crate::engine::grid::rules::{GridRules, doubtful_marks};
use crate::engine::step::Page;
use crate::play::game::session::Action;
use crate::ui::command::Command;
use crate::ui::games::ViewProps;
use crate::ui::widgets::{button, sends};

const SOUND: &str = "No mistakes so far.";

pub fn all_clear(board: &ViewProps) -> Page {
    let grids = board.position.typed::<GridRules>().zip(board.solved.typed::<GridRules>());
    match grids.and_then(|(own, solved)| doubtful_marks(&own.puzzle, &own.state, &solved.state)) {
        Some(Page { text, marks }) => Page::new(format!("{SOUND} {text}"), marks),
        None => Page::new(SOUND, []),
    }
}

/// Mending comes first where the game has it, as it keeps the moves made since.
pub fn remedies(board: &ViewProps) -> Vec<Html> {
    let act = |action| sends(&board.send, Command::Act(action));
    let rewind = |class, icon| button(class, icon, "Rewind to the first mistake", act(Action::Rewind));
    let mend = board.position.mend(&*board.solved);
    if mend.is_empty() {
        vec![rewind("button primary", "rewind")]
    } else {
        vec![rewind("button", ""), button("button primary", "", "Mend it", act(Action::Moves(mend)))]
    }
}
