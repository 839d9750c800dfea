//! What a stored game is called in a list.

use crate::engine::formats::{own, words};
use crate::engine::variant::shown_title;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;

pub fn game_title(slot: &Slot) -> String {
    match slot {
        Slot::Daily(series, date) => t!("saved-daily", series = series.title(), date = date.long()),
        Slot::Practice(series, _) => t!("saved-practice", series = series.title()),
        Slot::Own(game, puzzle) => {
            let title = own::read(puzzle)
                .map(|spec| shown_title(&words::line(&spec.title)).to_string())
                .ok()
                .filter(|title| !title.is_empty());
            title.unwrap_or_else(|| t!("saved-own", game = game.name()))
        }
    }
}

/// A practice puzzle goes by its true grade, and a second copy of a daily by that daily's name.
pub fn saved_title(slot: &Slot, save: &Save) -> String {
    match (slot, save.daily(slot)) {
        (Slot::Own(..), Some(daily)) => t!("saved-copy", title = game_title(&daily)),
        (Slot::Practice(..), _) => game_title(&Slot::Practice(save.series(slot), None)),
        _ => game_title(slot),
    }
}
