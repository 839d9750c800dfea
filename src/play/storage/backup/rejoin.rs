//! Merges what this tab could not save with what another tab has saved since, as if it were a backup.

use super::{Item, Plan, Winner};
use crate::engine::text::Key;
use crate::play::storage::store::{Store, aside_key};

const COPIED: Key = Key("rejoin-copied");
const COPIED_DAILY: Key = Key("rejoin-copied-daily");
const SET_ASIDE: Key = Key("rejoin-set-aside");

/// Does the merge. Returns a message for the player if some of their work had to be stored elsewhere.
pub fn rejoin(store: &Store) -> Option<&'static str> {
    let mut words = None;
    for (key, text) in store.take_conflicting() {
        let plan = |item| Plan::of(store, &[(key.clone(), text.clone(), item)], Winner::Device).ok();
        match Item::read(&key, &text).ok().and_then(plan).filter(|plan| plan.clashes.is_empty()) {
            Some(plan) => {
                words = words.or((plan.changes.copies > 0).then_some(COPIED));
                words = words.or((plan.changes.daily_copies > 0).then_some(COPIED_DAILY));
                plan.writes.into_iter().for_each(|(key, text)| store.set(&key, text));
            }
            None => {
                store.set(&aside_key(&key, &text), text);
                words = Some(SET_ASIDE);
            }
        }
    }
    words.map(Key::get)
}
