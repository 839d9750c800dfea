//! What a setter has written, kept in view beside the board, and what is said when their rules cannot be checked.

use yew::prelude::*;

use crate::engine::formats::words;
use crate::engine::grid::Grid;
use crate::play::game::withheld;
use crate::ui::command::{Command, Mode};
use crate::ui::games::view::ViewProps;
use crate::ui::shared::Shared;

#[derive(PartialEq, Properties)]
pub struct SetterRulesProps {
    pub grid: Shared<Grid>,
}

#[function_component]
pub fn SetterRules(SetterRulesProps { grid }: &SetterRulesProps) -> Html {
    let (author, note) = (words::line(&grid.spec().author), words::paragraphs(&grid.spec().note));
    html! {
        if has_rules_in_view(grid) {
            <section class="setter-rules" aria-label={t!("setter-rules")} tabindex="0">
                if !note.is_empty() { <p>{ note }</p> } else if grid.extras().unread_rules { <p>{ t!("setter-no-rules") }</p> }
                if !author.is_empty() { <p class="aside">{ t!("setter-byline", author) }</p> }
                if let Some(terms) = withheld::terms(grid) { <p class="aside">{ terms }</p> }
            </section>
        }
    }
}

pub fn has_rules_in_view(grid: &Grid) -> bool {
    grid.extras().withholds() || !grid.extras().is_empty() && !grid.spec().note.is_empty()
}

/// A last value that wins nothing must not be met with silence, where no conflict mark says why.
pub fn notice_full_board(props: &ViewProps, old: &ViewProps) {
    let is_full = |props: &ViewProps| {
        withheld::board(&*props.position).is_some_and(|board| board.puzzle.is_full(board.state.entries()))
    };
    if !is_full(props) || is_full(old) {
        return;
    }
    match withheld::unjudged(&*props.position) {
        Some(_) => props.send.emit(Command::Tutor(Some(Mode::Check))),
        None => props.shell.toast(t!("setter-not-the-solution")),
    }
}
