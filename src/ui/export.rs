//! Sending a puzzle out: as a link that holds it whole, as text for other programs, or to the printer.

use yew::prelude::*;

use super::shell::{Errand, Overlay, Shell};
use super::widgets::{self, button, group};
use crate::engine::catalogue;
use crate::engine::error::Result;
use crate::engine::formats::{export, link};
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::platform::{files, page};

type Writer = fn(&Grid) -> Result<String>;

const GRID_FORMS: [(&str, Writer); 3] = [
    ("Copy as a line", export::line),
    ("Copy as a grid", export::grid),
    ("Copy f-puzzles link", export::fpuzzles_link),
];

pub fn section(shell: &Shell, game: &str, puzzle: &str) -> Html {
    let fragment = link::fragment(game, puzzle);
    let share = {
        let (shell, address) = (shell.clone(), format!("{}{fragment}", page::home()));
        Callback::from(move |_| shell.share(address.clone()))
    };
    let mut tiles = vec![
        button("tile", "link", "Share link", share),
        button("tile", "print", "Print", Callback::from(|_| files::print())),
    ];
    let position = catalogue::find(game).and_then(|game| game.open(puzzle)).ok();
    if let Some(board) = position.as_deref().and_then(|position| position.typed::<GridRules>()) {
        tiles.extend(GRID_FORMS.map(|(label, write)| {
            let (shell, grid) = (shell.clone(), board.puzzle.clone());
            button("tile", "copy", label, Callback::from(move |_| copy(&shell, &grid, write)))
        }));
    }
    widgets::section("Send this puzzle", [group("div", "tiles", tiles)])
}

fn copy(shell: &Shell, grid: &Grid, write: Writer) {
    match write(grid) {
        Err(why) => shell.ask(Errand::Open(Overlay::Message("That form cannot hold this puzzle", why.to_string()))),
        // Only the grid of givens is written whatever the rules are.
        Ok(text) => match export::left_out(grid).filter(|_| text.contains('\n')) {
            Some(rules) => {
                let (copier, question) = (shell.clone(), format!("A grid of numbers leaves out {rules}."));
                shell.confirm("Copy the givens alone?", question, "Copy", (move |()| copier.copy(text.clone())).into());
            }
            None => shell.copy(text),
        },
    }
}
