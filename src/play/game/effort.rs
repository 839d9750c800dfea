//! The time and hints spent on a puzzle. They are kept when the moves go, so no restart, discard or restore improves a
//! result.

use serde::{Deserialize, Serialize};

use super::hint::{self, Hint};
use super::slot::Slot;
use crate::engine::date::Date;
use crate::play::storage::store::{FORMAT_VERSION, Store, parse_json};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub millis: u64,
    pub hints: u32,
    /// The hints whose content is known. A save may have counted more than these.
    pub shown: Vec<Hint>,
    /// The day of the first move.
    pub begun: Option<Date>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    effort: Effort,
}

fn key(daily: &Slot) -> String {
    format!("discarded:{}", daily.path())
}

impl Effort {
    /// Combines two copies of one game. They may share a past, so times are not added, and a hint that both showed
    /// counts once.
    pub fn join(mut self, other: Self) -> Self {
        let unlisted = |effort: &Self| effort.hints.saturating_sub(effort.shown.len() as u32);
        let unlisted = unlisted(&self).max(unlisted(&other));
        hint::add_new(&mut self.shown, &other.shown);
        Self {
            millis: self.millis.max(other.millis),
            hints: unlisted.saturating_add(self.shown.len() as u32),
            begun: self.begun.into_iter().chain(other.begun).min(),
            shown: self.shown,
        }
    }

    /// The effort spent on this daily in games that were discarded.
    pub fn discarded(store: &Store, daily: &Slot) -> Self {
        store.read(&key(daily), parse_json::<Stored>).map(|stored| stored.effort).unwrap_or_default()
    }

    pub fn keep_as_discarded(self, store: &Store, daily: &Slot) {
        let stored = Stored { version: FORMAT_VERSION, effort: Self::discarded(store, daily).join(self) };
        store.set(&key(daily), serde_json::to_string(&stored).unwrap_or_default());
    }

    /// Call it once the daily has a result, which includes that effort.
    pub fn forget_discarded(store: &Store, daily: &Slot) {
        store.remove(&key(daily));
    }
}
