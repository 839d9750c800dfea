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
use crate::engine::text::Key;
use crate::platform::{files, page, worker};

type Writer = fn(&Grid) -> Result<String>;

/// The forms that hold only the givens.
const BARE_FORMS: [(Key, Writer); 2] = [(Key("export-line"), export::line), (Key("export-grid"), export::grid)];

pub fn section(shell: &Shell, game: GameId, puzzle: &str) -> Html {
    let fragment = link::fragment(game, puzzle);
    let share = {
        let (shell, address) = (shell.clone(), format!("{}{fragment}", page::home()));
        Callback::from(move |_| shell.share(address.clone()))
    };
    let mut tiles = vec![
        button("tile", "link", t!("export-share-link"), share),
        button("tile", "print", t!("print"), Callback::from(|_| files::print())),
    ];
    let position = game.open(puzzle).ok();
    if let Some(board) = position.as_deref().and_then(|position| position.typed::<GridRules>()) {
        tiles.extend(BARE_FORMS.map(|(label, write)| {
            let (shell, grid) = (shell.clone(), board.puzzle.clone());
            button("tile", "copy", label.get(), Callback::from(move |_| copy(&shell, &grid, write)))
        }));
        tiles.push(html! { <CopyFpuzzles shell={shell.clone()} {game} puzzle={puzzle.to_string()} /> });
        if !board.puzzle.spec().layout.shows_one_board_at_a_time() {
            tiles.push(html! { <DrawnExports shell={shell.clone()} grid={Shared(board.puzzle.clone())} /> });
        }
    }
    widgets::section(t!("export-title"), [group("div", "tiles", tiles)])
}

fn copy(shell: &Shell, grid: &Grid, write: Writer) {
    let rules = export::left_out(grid).filter(|_| export::line(grid).is_err());
    let lost = match (rules, grid.spec().note.is_empty()) {
        (Some(rules), true) => Some(t!("export-leaves-out-rules", rules)),
        (Some(rules), false) => Some(t!("export-leaves-out-both", rules)),
        (None, false) => Some(t!("export-leaves-out-note").to_string()),
        (None, true) => None,
    };
    match (write(grid), lost) {
        (Err(why), _) => shell.ask(ShellMessage::Open(Overlay::Message(t!("export-cannot-hold"), why.to_string()))),
        (Ok(text), Some(question)) => {
            let copier = shell.clone();
            shell.confirm(
                t!("export-givens-alone"),
                question,
                t!("copy"),
                (move |()| copier.copy(text.clone())).into(),
            );
        }
        (Ok(text), None) => shell.copy(text),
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
            other => shell.ask(ShellMessage::Open(Overlay::Message(
                t!("export-cannot-hold"),
                Response::refusal(other).to_string(),
            ))),
        })
    });
    button("tile", "copy", t!("export-fpuzzles"), copy)
}
