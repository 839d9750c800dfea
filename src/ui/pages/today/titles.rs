//! What a stored game is called in a list.

use crate::engine::formats::{own, words};
use crate::engine::variant::shown_title;
use crate::play::game::slot::Slot;
use crate::play::storage::save::Save;

pub fn game_title(slot: &Slot) -> String {
    match slot {
        Slot::Daily(series, date) => t!("saved-daily", series = series.title(), date = date.long()),
        Slot::Practice(series, _) => t!("saved-practice", series = series.title()),
        Slot::Own(game, puzzle) => puzzle_title(puzzle).unwrap_or_else(|| t!("saved-own", game = game.name())),
    }
}

/// Only a variant's text holds a title.
fn puzzle_title(puzzle: &str) -> Option<String> {
    let title = shown_title(&words::line(&own::read(puzzle).ok()?.title)).to_string();
    (!title.is_empty()).then_some(title)
}

/// A practice puzzle goes by its true grade, and a second copy of a daily by that daily's name.
pub fn saved_title(slot: &Slot, save: &Save) -> String {
    match (slot, save.daily(slot)) {
        (Slot::Own(..), Some(daily)) => t!("saved-copy", title = game_title(&daily)),
        (Slot::Practice(..), _) => {
            let series = save.series(slot);
            let named = |game| msg!("series-levelled", game, level = series.level.name());
            t!("saved-practice", series = puzzle_title(&save.deal.puzzle).map_or_else(|| series.title(), named))
        }
        _ => game_title(slot),
    }
}
