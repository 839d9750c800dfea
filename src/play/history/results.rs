//! The records of finished games, kept a month to a key. Every statistic derives from them.

use super::record::Record;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::series::Series;
use crate::play::game::identity::result_ids;
use crate::play::storage::save::Save;
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, check_version};

pub const RESULTS_PREFIX: &str = "results:";
/// The length of `YYYY-MM-`, which the key holds so that the lines need not.
const MONTH_PART: usize = 8;

pub fn key_of(date: Date) -> String {
    format!("{RESULTS_PREFIX}{:04}-{:02}", date.year(), date.month())
}

/// A month's text is its format version, then a record a line.
pub fn parse_month(key: &str, text: &str) -> Result<Vec<Record>, Unreadable> {
    let month = month_of(key).ok_or(Unreadable::Damaged)?;
    let mut lines = text.lines();
    check_version(lines.next().and_then(|version| version.parse().ok()).ok_or(Unreadable::Damaged)?)?;
    lines.map(|line| parse_line(month, line).ok_or(Unreadable::Damaged)).collect()
}

fn month_of(key: &str) -> Option<Date> {
    format!("{}-01", key.strip_prefix(RESULTS_PREFIX)?).parse().ok().filter(|month| key_of(*month) == key)
}

fn parse_line(month: Date, line: &str) -> Option<Record> {
    let (day, rest) = line.split_once('|')?;
    Record::parse_dated(Date::new(month.year(), month.month(), day.parse().ok()?)?, rest)
}

/// The lines of a damaged month that can still be read.
pub fn salvage(key: &str, text: &str) -> Vec<Record> {
    let month = month_of(key);
    text.lines().filter_map(|line| parse_line(month?, line)).collect()
}

pub fn month_text(records: &[Record]) -> String {
    let lines = records.iter().map(|record| record.line().split_off(MONTH_PART));
    std::iter::once(FORMAT_VERSION.to_string()).chain(lines).collect::<Vec<_>>().join("\n")
}

fn read(store: &Store, key: &str) -> Vec<Record> {
    let mut salvaged = Vec::new();
    let records = store.read(key, |text| {
        let records = parse_month(key, text);
        if records == Err(Unreadable::Damaged) {
            salvaged = salvage(key, text);
        }
        records
    });
    // One damaged line must not cost the rest of the month.
    if !salvaged.is_empty() {
        store.set(key, month_text(&salvaged));
    }
    records.unwrap_or(salvaged)
}

/// The records of the month that `date` lies in.
pub fn month(store: &Store, date: Date) -> Vec<Record> {
    read(store, &key_of(date))
}

pub fn all(store: &Store) -> Vec<Record> {
    store.keys(RESULTS_PREFIX).iter().flat_map(|key| read(store, key)).collect()
}

pub fn daily(store: &Store, series: Series, date: Date) -> Option<Record> {
    month(store, date).into_iter().find(|record| record.is_daily() && (record.series, record.date) == (series, date))
}

/// The result that a puzzle which is no daily was first given, on any day.
pub fn of_text(store: &Store, game: GameId, puzzle: &str) -> Option<Record> {
    result_ids(game, puzzle).iter().find_map(|(game, id)| with_id(store, *game, id))
}

fn with_id(store: &Store, game: GameId, puzzle_id: &str) -> Option<Record> {
    let mentions_it = |key: &String| store.get(key).is_some_and(|text| text.contains(puzzle_id));
    let mut records = store.keys(RESULTS_PREFIX).into_iter().filter(mentions_it).flat_map(|key| read(store, &key));
    records.find(|first| first.series.game == game && first.puzzle_id == puzzle_id)
}

/// Stores a record unless its puzzle already has one, and returns whichever is stored.
pub fn add(store: &Store, record: Record) -> Record {
    let mut records = month(store, record.date);
    if let Some(first) = records.iter().find(|kept| kept.is_of_same_puzzle(&record)) {
        return first.clone();
    }
    records.push(record.clone());
    store.set(&key_of(record.date), month_text(&records));
    record
}

/// Files the result of a puzzle under the daily that it has turned out to be, so that it counts once.
pub fn move_to_daily(store: &Store, earlier: Record, daily: &Record) -> Record {
    let (date, series, late) = (daily.date, daily.series, daily.late && earlier.date > daily.date);
    let moved = add(store, Record { date, series, late, puzzle_id: String::new(), ..earlier.clone() });
    if !store.health().unsaved {
        // A finished save would put its result back.
        for (slot, _) in Save::all(store).iter().filter(|(_, save)| save.has_result(&earlier)) {
            store.remove(&slot.key());
        }
        let mut records = month(store, earlier.date);
        records.retain(|record| *record != earlier);
        store.set(&key_of(earlier.date), month_text(&records));
    }
    moved
}

/// How many puzzles of a series were won. It only scans the text, so years of results cost little.
pub fn tally(store: &Store, series: Series) -> usize {
    let path = series.path();
    let (mut dailies, mut practice) = (0, Vec::new());
    for text in store.keys(RESULTS_PREFIX).iter().filter_map(|key| store.get(key)) {
        for mut fields in text.lines().map(|line| line.split('|')) {
            if fields.nth(1) == Some(&path) && !fields.nth(2).is_some_and(|flags| flags.starts_with("quit")) {
                match fields.next().unwrap_or_default() {
                    "" => dailies += 1,
                    id => practice.push(id.to_string()),
                }
            }
        }
    }
    // A practice puzzle that was won on two devices counts once.
    practice.sort_unstable();
    practice.dedup();
    dailies + practice.len()
}
