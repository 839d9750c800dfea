//! Learn's list: every step that applies, grouped by technique, easiest first.

use yew::prelude::*;

use super::content::Content;
use crate::engine::step::{Advice, Step};
use crate::engine::text::Text;
use crate::play::game::hint::Hint;
use crate::play::game::session::Action;
use crate::ui::command::Command;
use crate::ui::creatures::Naming;
use crate::ui::games::ViewProps;
use crate::ui::widgets::{button, group, link, sends, text};

/// `open` takes the index of a step.
pub fn list(advice: &[Advice], board: &ViewProps, naming: &Naming, open: &Callback<usize>) -> Content {
    let steps = || advice.iter().map(|advice| &advice.step);
    let mut titles: Vec<&Text> = Vec::new();
    for step in steps() {
        if !titles.contains(&&step.title) {
            titles.push(&step.title);
        }
    }
    let entry = |(index, step): (usize, &Step)| {
        html! { <button type="button" class="entry" onclick={sends(open, index)}>{ naming.words(&step.look.text) }</button> }
    };
    let technique = |title: &&Text| {
        let entries: Vec<Html> = steps().enumerate().filter(|(_, step)| step.title == **title).map(entry).collect();
        let summary =
            group("summary", "", [text("span", "", *title), text("span", "count", entries.len().to_string())]);
        group("details", "", std::iter::once(summary).chain(entries))
    };
    let mut actions = vec![link("button", "learn", t!("tutor-drills"), "#/learn".into(), false)];
    if let Some(moves) = board.view.learn {
        actions.push(button("button", "", t!("tutor-reset"), board.plays(&(moves.reset)())));
        let (board, everything) = (board.clone(), (moves.apply_all)(advice));
        // Only the steps that Apply all acts on count as hints.
        let acts = |advice: &&Advice| !(moves.apply_all)(std::slice::from_ref(advice)).is_empty();
        let hint = Hint::steps(advice.iter().filter(acts).map(|advice| &advice.step));
        let has_work = !everything.is_empty();
        let apply_all = Callback::from(move |_| {
            board.send.emit(Command::Act(Action::TakeHint(hint.clone())));
            board.play(&everything);
        });
        actions.push(button("button primary", "", t!("tutor-apply-all"), has_work.then_some(apply_all)));
    }
    Content { body: group("div", "strategies", titles.iter().map(technique)), actions }
}
