//! How each game's boards and solutions are printed.

mod clues;
mod countdown;
mod grid;
mod link;
mod queens;

use serde_json::Value;

use crate::engine::catalogue::GameId;
use crate::engine::countdown::Countdown;
use crate::engine::grid::Grid;
use crate::engine::grid::rules::GridRules;
use crate::engine::link::Link;
use crate::engine::position::Position;
use crate::engine::queens::Queens;

/// Prints one game's boards. A presenter is given only positions of its own game.
pub trait Presenter {
    fn draw(&self, position: &dyn Position) -> String;

    /// The JSON for a position that is won.
    fn solution(&self, solved: &dyn Position) -> Value;

    /// What the drawing does not show, with a line break before each item.
    fn clues(&self, _: &dyn Position) -> String {
        String::new()
    }

    /// What a symbol in a hint is called.
    fn symbol_name(&self, _: &dyn Position, symbol: u8) -> String {
        (u32::from(symbol) + 1).to_string()
    }

    /// What it means to have no solution, where the rules are narrower than a visitor may expect.
    fn no_solution(&self) -> Option<&'static str> {
        None
    }

    /// Introduces the solution of a fair puzzle.
    fn verdict(&self) -> &'static str {
        "One solution."
    }
}

pub fn presenter(game: GameId) -> &'static dyn Presenter {
    match game {
        GameId::Queens => &Queens,
        GameId::Link => &Link,
        GameId::Countdown => &Countdown,
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => &GridRules,
    }
}

pub fn grid_of(position: &dyn Position) -> Option<&Grid> {
    position.typed::<GridRules>().map(|typed| &*typed.puzzle)
}
