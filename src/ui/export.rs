//! Sending a puzzle out: as a link that holds it whole, as text for other programs, or to the printer.

use yew::prelude::*;

use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::{self, button, group};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::formats::{export, link};
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::platform::{files, page};

type Writer = fn(&Grid) -> Result<String>;

/// Each format's button label, its writer, and whether it holds only the givens.
const GRID_FORMS: [(&str, Writer, bool); 3] = [
    ("Copy as a line", export::line, true),
    ("Copy as a grid", export::grid, true),
    ("Copy f-puzzles link", export::fpuzzles_link, false),
];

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
        tiles.extend(GRID_FORMS.map(|(label, write, is_bare)| {
            let (shell, grid) = (shell.clone(), board.puzzle.clone());
            button("tile", "copy", label, Callback::from(move |_| copy(&shell, &grid, write, is_bare)))
        }));
    }
    widgets::section("Send this puzzle", [group("div", "tiles", tiles)])
}

fn copy(shell: &Shell, grid: &Grid, write: Writer, is_bare: bool) {
    let note = (!grid.spec().note.is_empty()).then(|| "the setter's written rules".to_string());
    // A puzzle that fits the one-line format loses no rules. That includes a multiverse, whose layout is recognised
    // from its givens.
    let rules = export::left_out(grid).filter(|_| export::line(grid).is_err());
    let lost = rules.into_iter().chain(note).collect::<Vec<_>>().join(", and ");
    match write(grid) {
        Err(why) => {
            shell.ask(ShellMessage::Open(Overlay::Message("That form cannot hold this puzzle", why.to_string())))
        }
        Ok(text) if is_bare && !lost.is_empty() => {
            let (copier, question) = (shell.clone(), format!("A grid of numbers leaves out {lost}."));
            shell.confirm("Copy the givens alone?", question, "Copy", (move |()| copier.copy(text.clone())).into());
        }
        Ok(text) => shell.copy(text),
    }
}
