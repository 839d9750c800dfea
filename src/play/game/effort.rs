//! The time and hints spent on a puzzle. They are kept when the moves go, so no restart, discard or restore improves a
//! result.

use serde::{Deserialize, Serialize};

use super::hint::{self, Hint};
use super::slot::{SAVE_PREFIX, Slot};
use super::times::Times;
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
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub hint_times: Times,
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub undo_times: Times,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    effort: Effort,
    /// The `started` of the save, by which the oldest are forgotten.
    #[serde(default)]
    started: Option<Date>,
}

const PREFIX: &str = "discarded:";
/// How many discarded puzzles are remembered, besides dailies.
const MOST_DISCARDED: usize = 100;

fn key(account: &Slot) -> String {
    account.key().replacen(SAVE_PREFIX, PREFIX, 1)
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
            hint_times: self.hint_times.union(other.hint_times),
            undo_times: self.undo_times.union(other.undo_times),
        }
    }

    /// The effort spent on a puzzle in games that were discarded. See [`crate::play::storage::save::Save::account`].
    pub fn discarded(store: &Store, account: &Slot) -> Self {
        store.read(&key(account), parse_json::<Stored>).map(|stored| stored.effort).unwrap_or_default()
    }

    pub fn discarded_dailies(store: &Store) -> Vec<Slot> {
        store.keys(PREFIX).iter().filter_map(|key| Slot::parse(&key[PREFIX.len()..])).collect()
    }

    pub fn keep_as_discarded(self, store: &Store, account: &Slot, started: Date) {
        let effort = Self::discarded(store, account).join(self);
        let stored = Stored { version: FORMAT_VERSION, effort, started: Some(started) };
        store.set(&key(account), serde_json::to_string(&stored).unwrap_or_default());
    }

    /// Call it once the puzzle has a result, which includes that effort.
    pub fn forget_discarded(store: &Store, account: &Slot) {
        store.remove(&key(account));
    }

    /// Most discarded practice puzzles are never seen again, so they must not pile up.
    pub fn forget_oldest_discarded(store: &Store) {
        let dated = |key: String| Some((parse_json::<Stored>(&store.get(&key)?).ok()?.started, key));
        let mut own: Vec<_> =
            store.keys(PREFIX).into_iter().filter(|key| key.contains("/own/")).filter_map(dated).collect();
        own.sort();
        own.iter().rev().skip(MOST_DISCARDED).for_each(|(_, key)| store.remove(key));
    }
}
