//! Each game's [`View`].

mod countdown;
pub mod grid;
pub mod link;
mod multiverse;
mod own_moves;
pub mod plot;
pub mod printouts;
pub mod queens;
mod sudoku;
mod variant;
mod view;

pub use self::view::{Emblem, HelpBoard, HelpSection, View, ViewProps};
use crate::engine::catalogue::GameId;

pub fn view_of(game: GameId) -> &'static View {
    match game {
        GameId::Sudoku => &sudoku::VIEW,
        GameId::Queens => &queens::VIEW,
        GameId::Link => &link::VIEW,
        GameId::Countdown => &countdown::VIEW,
        GameId::Multiverse => &multiverse::VIEW,
        GameId::Variant => &variant::VIEW,
    }
}
