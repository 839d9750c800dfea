//! Countdown.

use serde_json::{Value, json};

use super::Presenter;
use crate::cli::drawing::{self, Tile};
use crate::engine::countdown::{Countdown, Operator};
use crate::engine::jobs::Unfair;
use crate::engine::position::Position;

impl Presenter for Countdown {
    fn draw(&self, position: &dyn Position) -> String {
        let Some(typed) = position.typed::<Self>() else { return String::new() };
        let round = &typed.puzzle;
        if let Some(total) = typed.state.total() {
            return format!("{} = {total}", typed.state.text(round, Operator::key));
        }
        let tile = |(region, tile): (usize, &u64)| Some(Tile { label: tile.to_string(), region });
        let tiles: Vec<_> = round.tiles.iter().enumerate().map(tile).collect();
        format!("{}\nTarget: {}", drawing::board(&tiles, tiles.len()), round.target)
    }

    fn no_solution(&self) -> Option<&'static str> {
        Some(Unfair::NoSum.message().get())
    }

    fn solution(&self, solved: &dyn Position) -> Value {
        json!(solved.typed::<Self>().map(|typed| typed.state.text(&typed.puzzle, Operator::key)))
    }

    fn verdict(&self) -> &'static str {
        "A shortest solution, read from left to right."
    }
}
