//! Sending a puzzle out: as a link that holds it whole, as text for other programs, or to the printer.

use yew::prelude::*;

use super::export_drawn::DrawnExports;
use super::shared::Shared;
use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::{self, button, group};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::formats::{export, link};
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::jobs::{Request, Response};
use crate::platform::{files, page, worker};

type Writer = fn(&Grid) -> Result<String>;

/// The forms that hold only the givens.
const BARE_FORMS: [(&str, Writer); 2] = [("Copy as a line", export::line), ("Copy as a grid", export::grid)];
const CANNOT_HOLD: &str = "That form cannot hold this puzzle";

pub fn section(shell: &Shell, game: GameId, puzzle: &str) -> Html {
    let fragment = link::fragment(game, puzzle);
    let share = {
        let (shell, address) = (shell.clone(), format!("{}{fragment}", page::home()));
        Callback::from(move |_| shell.share(address.clone()))
    };
    let mut tiles = vec![
        button("tile", "link", "Share link", share),
        button("tile", "print", "Print", Callback::from(|_| files::print())),
    ];
    let position = game.open(puzzle).ok();
    if let Some(board) = position.as_deref().and_then(|position| position.typed::<GridRules>()) {
        tiles.extend(BARE_FORMS.map(|(label, write)| {
            let (shell, grid) = (shell.clone(), board.puzzle.clone());
            button("tile", "copy", label, Callback::from(move |_| copy(&shell, &grid, write)))
        }));
        tiles.push(html! { <CopyFpuzzles shell={shell.clone()} {game} puzzle={puzzle.to_string()} /> });
        if !board.puzzle.spec().layout.shows_one_board_at_a_time() {
            tiles.push(html! { <DrawnExports shell={shell.clone()} grid={Shared(board.puzzle.clone())} /> });
        }
    }
    widgets::section("Send this puzzle", [group("div", "tiles", tiles)])
}

fn copy(shell: &Shell, grid: &Grid, write: Writer) {
    let note = (!grid.spec().note.is_empty()).then(|| "the setter's written rules".to_string());
    // A puzzle that fits the one-line format loses no rules. That includes a multiverse, whose layout is recognised
    // from its givens.
    let rules = export::left_out(grid).filter(|_| export::line(grid).is_err());
    let lost = rules.into_iter().chain(note).collect::<Vec<_>>().join(", and ");
    match write(grid) {
        Err(why) => shell.ask(ShellMessage::Open(Overlay::Message(CANNOT_HOLD, why.to_string()))),
        Ok(text) if !lost.is_empty() => {
            let (copier, question) = (shell.clone(), format!("A grid of numbers leaves out {lost}."));
            shell.confirm("Copy the givens alone?", question, "Copy", (move |()| copier.copy(text.clone())).into());
        }
        Ok(text) => shell.copy(text),
    }
}

#[derive(PartialEq, Properties)]
struct CopyFpuzzlesProps {
    shell: Shell,
    game: GameId,
    puzzle: String,
}

/// The worker writes the link as soon as the button is shown, since Safari lets a page copy only during the click.
#[function_component]
fn CopyFpuzzles(CopyFpuzzlesProps { shell, game, puzzle }: &CopyFpuzzlesProps) -> Html {
    let answer = use_state(|| None);
    let set_answer = answer.setter();
    use_effect_with(Request::Export { game: *game, puzzle: puzzle.clone() }, move |request| {
        set_answer.set(None);
        let job = worker::ask(request, move |outcome| set_answer.set(Some(outcome)));
        move || drop(job)
    });
    let copy = (*answer).clone().map(|outcome| {
        let shell = shell.clone();
        Callback::from(move |_| match outcome.clone() {
            Ok(Response::Exported(link)) => shell.copy(link),
            other => shell.ask(ShellMessage::Open(Overlay::Message(CANNOT_HOLD, Response::refusal(other).to_string()))),
        })
    });
    button("tile", "copy", "Copy f-puzzles link", copy)
}
