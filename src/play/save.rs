//! A stored game: the puzzle and the moves, never a seed.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::results;
use super::settings::Settings;
use super::slot::{SAVE_PREFIX, Slot};
use super::store::{FORMAT_VERSION, Store, parse_json};
use crate::engine::date::Date;
use crate::engine::game::Deal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub deal: Deal,
    /// Every move, those that were undone included.
    pub moves: Vec<String>,
    /// How many of the moves stand.
    pub played: usize,
    pub millis: u64,
    pub paused: bool,
    pub hints: u32,
    pub started: Date,
    /// The [`Record::line`] of a finished game, which keeps no moves.
    pub result: Option<String>,
}

impl Save {
    pub fn new(deal: Deal, started: Date) -> Self {
        let moves = Vec::new();
        Self {
            version: FORMAT_VERSION,
            deal,
            moves,
            played: 0,
            millis: 0,
            paused: false,
            hints: 0,
            started,
            result: None,
        }
    }

    /// Looks at a save without replaying it, or setting it aside.
    pub fn peek(store: &Store, key: &str) -> Option<Self> {
        parse_json(&store.get(key)?).ok()
    }

    pub fn all(store: &Store) -> Vec<(Slot, Self)> {
        let with_slot = |key: &String| {
            let save: Self = store.read(key, parse_json)?;
            Some((Slot::from_key(key, &save.deal.puzzle)?, save))
        };
        store.keys(SAVE_PREFIX).iter().filter_map(with_slot).collect()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn is_in_progress(&self) -> bool {
        self.result.is_none() && !self.moves.is_empty()
    }

    /// An untouched puzzle of the player's own is still theirs, as nothing could deal it again.
    pub fn holds_work(&self, slot: &Slot) -> bool {
        self.result.is_none() && (!self.moves.is_empty() || self.hints > 0 || matches!(slot, Slot::Own(..)))
    }
}

/// Makes way for a new puzzle in a slot whose game is over. Its record stays.
pub fn drop_if_finished(store: &Store, slot: &Slot) {
    if let Some(record) = Save::peek(store, &slot.key()).and_then(|save| Record::parse(&save.result?)) {
        results::add(store, record);
        if !store.health().unsaved {
            store.remove(&slot.key());
        }
    }
}

/// Drops the saves that hold nothing of the player's: finished games, whose records stay, and old untouched dailies.
pub fn tidy(store: &Store, today: Date) {
    let recent = Settings::load(store).recent;
    for (slot, save) in Save::all(store) {
        if recent.contains(&slot.key()) || slot.date().is_some_and(|date| date >= today) {
            continue;
        }
        let record = save.result.as_deref().and_then(Record::parse).map(|record| results::add(store, record));
        let untouched = slot.date().is_some() && save.result.is_none() && !save.holds_work(&slot);
        if untouched || (record.is_some() && !store.health().unsaved) {
            store.remove(&slot.key());
        }
    }
}
