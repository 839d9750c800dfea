//! The reviews of the latest wins, as they are stored.

pub mod words;

use serde::{Deserialize, Serialize};

use super::coach::skills::{self, Evidence, Missed};
use super::game::slot::Slot;
use super::history::record::Record;
use super::storage::save::Save;
use super::storage::store::{EXPENDABLE_PREFIX, FORMAT_VERSION, Store, parse_json};
use crate::engine::date::Date;
use crate::engine::review::log::{Event, Log, Played};
use crate::engine::review::{Findings, Kind};
use crate::engine::rng::fingerprint;
use crate::engine::series::Series;

pub const REVIEW_PREFIX: &str = EXPENDABLE_PREFIX;
pub const MOST_REVIEWS: usize = 20;
/// For all of them together.
const MOST_CHARACTERS: usize = 120_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    version: u32,
    /// The day of the win.
    pub date: Date,
    /// The path of the series in which the result counts.
    series: String,
    /// The path of the daily or practice slot in which it was played.
    slot: Option<String>,
    pub played: Played,
    /// `None` until the worker has read the game.
    pub findings: Option<Findings>,
}

fn key(id: &str) -> String {
    format!("{REVIEW_PREFIX}{id}")
}

pub fn href(id: &str) -> String {
    format!("#/review/{id}")
}

/// The ids of the stored reviews, latest first. An id is a day, a count within it and a digest of the puzzle.
pub fn ids(store: &Store) -> Vec<String> {
    store.keys(REVIEW_PREFIX).iter().rev().map(|key| key[REVIEW_PREFIX.len()..].to_string()).collect()
}

fn digest(puzzle: &str) -> String {
    format!("-{:08x}", fingerprint(puzzle) >> 32)
}

/// The id of the latest review of a puzzle.
pub fn id_of(store: &Store, puzzle: &str) -> Option<String> {
    ids(store).into_iter().find(|id| id.ends_with(&digest(puzzle)))
}

impl Review {
    /// The review of a game that has just been won, before its save is closed.
    pub fn of(slot: &Slot, save: &Save, record: &Record, is_replay: bool, today: Date) -> Self {
        let (moves, times) = (save.standing(), save.move_times.seconds());
        let whole = save.journal.log(moves, times);
        let timed = whole.is_some();
        let mut log =
            whole.unwrap_or_else(|| Log(moves.iter().map(|action| (0, Event::Move(action.clone()))).collect()));
        let count = |log: &Log, event: Event| log.0.iter().filter(|entry| entry.1 == event).count();
        // Nothing says where the imported moves ended, so none is taken as the player's.
        if save.head_start && count(&log, Event::Imported) == 0 {
            log.0.push((log.seconds_at(log.0.len()), Event::Imported));
        }
        let all_help_logged = !is_replay && count(&log, Event::Hint) >= record.hints as usize;
        let (puzzle, solution) = (save.deal.puzzle.clone(), save.deal.solution.clone());
        Self {
            version: FORMAT_VERSION,
            date: today,
            series: record.series.path(),
            slot: slot.series().map(|_| slot.path()),
            played: Played { game: slot.game(), puzzle, solution, log, timed, all_help_logged },
            findings: None,
        }
    }

    pub fn load(store: &Store, id: &str) -> Option<Self> {
        store.read(&key(id), parse_json)
    }

    /// Latest first, each with its id.
    pub fn all(store: &Store) -> Vec<(String, Self)> {
        ids(store).into_iter().filter_map(|id| Self::load(store, &id).map(|review| (id, review))).collect()
    }

    pub fn series(&self) -> Series {
        Series::parse(&self.series).unwrap_or(Series::first(self.played.game))
    }

    /// Where its game was played.
    pub fn slot(&self) -> Slot {
        let own = || Slot::Own(self.played.game, self.played.puzzle.clone());
        self.slot.as_deref().and_then(Slot::parse).unwrap_or_else(own)
    }

    fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Stores it as the latest, if there is room.
    pub fn add(&self, store: &Store) {
        let day = format!("{}-", self.date);
        let count = ids(store).iter().find_map(|id| id.strip_prefix(&day)?.get(..3)?.parse::<u32>().ok());
        let id = format!("{day}{:03}{}", count.map_or(1, |count| (count + 1).min(999)), digest(&self.played.puzzle));
        keep(store, &[(key(&id), self.text())]);
    }
}

/// Adds stored texts to those that are here, keeps the latest that fit, and gives how many of the new ones it kept.
pub fn keep(store: &Store, arrivals: &[(String, String)]) -> usize {
    let mut keys = store.keys(REVIEW_PREFIX);
    keys.extend(arrivals.iter().map(|arrival| arrival.0.clone()));
    keys.sort_unstable();
    keys.dedup();
    let (mut room, mut places, mut wanted) = (MOST_CHARACTERS, MOST_REVIEWS, Vec::new());
    for key in keys.iter().rev() {
        let ours = store.raw(key);
        let arrival = arrivals.iter().find(|arrival| arrival.0 == *key).filter(|_| ours.is_none());
        let length = arrival.map(|arrival| &arrival.1).or(ours.as_ref()).map_or(0, String::len);
        if places > 0 && length <= room {
            (room, places) = (room - length, places - 1);
            wanted.extend(arrival);
        } else if ours.is_some() {
            store.remove(key);
        }
    }
    wanted.into_iter().filter(|arrival| write(store, arrival)).count()
}

/// A review never waits for room, and never takes room that something else is waiting for.
fn write(store: &Store, item: &(String, String)) -> bool {
    !store.health().unsaved && store.set_all(std::slice::from_ref(item))
}

/// Stores what the worker found in a game and tells the coach, the first time that it is read.
pub fn settle(store: &Store, id: &str, findings: &Findings) {
    let Some(mut review) = Review::load(store, id).filter(|review| review.findings.is_none()) else { return };
    review.findings = Some(findings.clone());
    if !write(store, &(key(id), review.text())) {
        return;
    }
    let Played { game, puzzle, log, .. } = &review.played;
    for technique in &findings.found {
        skills::note(store, *game, technique, Evidence::FoundUnaided, review.date);
    }
    for stall in findings.moments.iter().filter(|moment| moment.kind == Kind::Stall) {
        if let Some(technique) = &stall.technique {
            let missed =
                Missed { game: *game, puzzle: puzzle.clone(), moves: log.line_at(stall.at).standing().join(" ") };
            skills::note(store, *game, technique, Evidence::Stalled(missed), review.date);
        }
    }
}
