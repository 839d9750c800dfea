//! The results that friends have sent, kept on this device.

use serde::{Deserialize, Serialize};

use super::link::{Challenge, clean_name};
use super::run::Run;
use crate::engine::date::Date;
use crate::play::game::identity::counted_as;
use crate::play::game::session::Session;
use crate::play::game::slot::{SAVE_PREFIX, Slot};
use crate::play::history::results;
use crate::play::route::why_no_daily;
use crate::play::storage::save::Save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, parse_json};

pub const FRIENDS_KEY: &str = "friends";
/// Past this many, those that were opened longest ago make way, so that links can never crowd out the player's games.
pub const MOST_RESULTS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct FriendResult {
    opened: Date,
    /// See [`puzzle_key`].
    puzzle: String,
    /// Empty if the link gave none.
    pub name: String,
    pub run: Run,
}

type Row = (Date, String, String, Run);

impl From<Row> for FriendResult {
    fn from((opened, puzzle, name, run): Row) -> Self {
        Self { opened, puzzle, name: clean_name(&name), run }
    }
}

impl From<FriendResult> for Row {
    fn from(FriendResult { opened, puzzle, name, run }: FriendResult) -> Self {
        (opened, puzzle, name, run)
    }
}

impl FriendResult {
    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { t!("race-unnamed") } else { &self.name }
    }

    /// A result never changes, so two that differ are two people's, even under one name. Names tell results
    /// apart only where a trace is missing.
    fn is_same(&self, other: &Self) -> bool {
        let is_same_name = self.name == other.name || self.name.is_empty() || other.name.is_empty();
        self.puzzle == other.puzzle
            && (self.run.is_same_solve(&other.run) || (is_same_name && self.run.matches(&other.run)))
    }
}

/// A daily's path, or `GAME/own/HASH`.
fn puzzle_key(slot: &Slot) -> String {
    let key = match slot {
        Slot::Own(game, puzzle) => {
            let (game, puzzle) = counted_as(*game, puzzle);
            Slot::Own(game, puzzle).key()
        }
        _ => slot.key(),
    };
    key[SAVE_PREFIX.len()..].to_string()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    version: u32,
    /// In the order in which they were opened.
    results: Vec<FriendResult>,
}

impl Friends {
    pub fn load(store: &Store) -> Self {
        store.read(FRIENDS_KEY, Self::parse).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_json(text)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(&Self { version: FORMAT_VERSION, results: self.results.clone() }).unwrap_or_default()
    }

    /// The results for one puzzle, which may go by several slots, with the one last opened last.
    pub fn of(&self, puzzle: &[Slot]) -> Vec<FriendResult> {
        let keys: Vec<String> = puzzle.iter().map(puzzle_key).collect();
        self.results.iter().filter(|result| keys.contains(&result.puzzle)).cloned().collect()
    }

    /// The results for the puzzle of a game, sent as its daily or by its text.
    pub fn of_game(&self, session: &Session) -> Vec<FriendResult> {
        self.of(&[session.shared_slot(), Slot::Own(session.slot().game(), session.save().deal.puzzle.clone())])
    }

    /// Keeps what a link brought, except the player's own results and dailies that are not out.
    pub fn receive(store: &Store, challenge: Challenge, today: Date) {
        let is_out = |slot: &Slot| slot.date().is_none_or(|date| why_no_daily(date, today).is_none());
        let Challenge { name, mut runs } = challenge;
        runs.retain(|(slot, run)| is_out(slot) && !is_players_own(store, slot, &name, run));
        Self::change(store, |friends| {
            for (slot, run) in runs {
                let mut result = FriendResult { opened: today, puzzle: puzzle_key(&slot), name: name.clone(), run };
                if let Some(place) = friends.results.iter().position(|known| known.is_same(&result)) {
                    let known = friends.results.remove(place);
                    result.run.trace = result.run.trace.or(known.run.trace);
                    if result.name.is_empty() {
                        result.name = known.name;
                    }
                }
                friends.results.push(result);
            }
        });
    }

    pub fn remove(store: &Store, result: &FriendResult) {
        Self::change(store, |friends| friends.results.retain(|known| known != result));
    }

    /// Adds the results of a backup that are not here, and gives how many of them stay.
    pub fn merge(&mut self, theirs: &Self) -> usize {
        let ours = self.results.clone();
        let latest = &theirs.results[theirs.results.len().saturating_sub(MOST_RESULTS)..];
        self.results.extend(latest.iter().filter(|result| !ours.iter().any(|known| known.is_same(result))).cloned());
        if self.results.len() > MOST_RESULTS {
            // The order is total, so that the same results make way however often a backup is restored.
            self.results.sort_by_cached_key(|it| (it.opened, it.puzzle.clone(), it.name.clone(), it.run.text()));
        }
        self.results.sort_by_key(|result| result.opened);
        self.trim();
        self.results.iter().filter(|result| !ours.contains(result)).count()
    }

    fn trim(&mut self) {
        self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS));
    }

    fn change(store: &Store, change: impl FnOnce(&mut Self)) {
        let before = Self::load(store);
        let mut friends = before.clone();
        change(&mut friends);
        friends.trim();
        if friends != before {
            store.set(FRIENDS_KEY, friends.text());
        }
    }
}

/// Whether the player has opened a link that they sent themselves.
fn is_players_own(store: &Store, slot: &Slot, name: &str, run: &Run) -> bool {
    let record = match slot {
        Slot::Daily(series, date) => results::daily(store, *series, *date),
        Slot::Own(game, puzzle) => results::of_text(store, *game, puzzle),
        Slot::Practice(..) => None,
    };
    let is_their_name = || name.is_empty() || name == clean_name(&Settings::load(store).name);
    record.is_some_and(|record| {
        let save = Save::all(store).into_iter().find(|(_, save)| save.has_result(&record));
        let own = Run::of(&record, save.and_then(|(_, save)| save.trace));
        own.is_same_solve(run) || (own.matches(run) && is_their_name())
    })
}
