//! Shape Link.

use serde_json::{Value, json};

use super::Presenter;
use crate::cli::drawing::{self, Tile};
use crate::engine::jobs::Unfair;
use crate::engine::link::Link;
use crate::engine::position::Position;

impl Presenter for Link {
    /// Creatures are capitals, and the paths between them small letters.
    fn draw(&self, position: &dyn Position) -> String {
        let Some(typed) = position.typed::<Self>() else { return String::new() };
        let board = &typed.puzzle;
        let has_paths = (0..board.area()).any(|cell| typed.state.owner(cell) != board.creature(cell));
        let tile = |cell: usize| {
            let owner = typed.state.owner(cell);
            let label = match (board.creature(cell), owner) {
                (Some(pair), _) => board.letter(pair),
                (None, Some(pair)) => board.letter(pair).to_ascii_lowercase(),
                (None, None) => '.',
            };
            Some(Tile { label: label.into(), region: owner.filter(|_| has_paths).unwrap_or(usize::MAX) })
        };
        drawing::board(&(0..board.area()).map(tile).collect::<Vec<_>>(), board.width())
    }

    fn no_solution(&self) -> Option<&'static str> {
        Some(Unfair::NoCovering.message().get())
    }

    fn solution(&self, solved: &dyn Position) -> Value {
        json!(solved.typed::<Self>().map(|typed| typed.state.rows(&typed.puzzle)))
    }

    fn symbol_name(&self, position: &dyn Position, pair: u8) -> String {
        position.typed::<Self>().map(|typed| typed.puzzle.letter(pair.into()).into()).unwrap_or_default()
    }
}
