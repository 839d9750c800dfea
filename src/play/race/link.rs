//! A race link is the address of a puzzle or of a day, followed by `?vs=RUNS.NAME.CHECK`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::run::Run;
use crate::engine::date::Date;
use crate::engine::formats::link::{self, RACE_MARK};
use crate::engine::rng::fingerprint;
use crate::engine::series::Series;
use crate::play::game::session::Session;
use crate::play::game::slot::Slot;
use crate::play::history::day::archive_href;
use crate::play::history::record::Record;
use crate::play::storage::save::Save;
use crate::play::storage::store::Store;

pub const NAME_LETTERS: usize = 20;
/// A byte may take three characters of a link, which must stay under 200.
const NAME_BYTES: usize = 36;
/// How many escaped marks are tried, so that a long address is read quickly.
const MOST_MARKS: usize = 4;

/// A name as it is sent and shown: one short line, with nothing that could reorder the text around it.
pub fn clean_name(name: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = name.split_whitespace().map(|word| word.replace(is_unseen, "")).filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join(" ").chars().take(NAME_LETTERS).collect();
    name[..name.floor_char_boundary(NAME_BYTES)].trim_end().to_string()
}

/// The fragment, from `#` on, that opens a finished game's puzzle with its result to race. `name` may be empty. A game
/// that has no result yet gives the puzzle's plain address.
pub fn race_link(session: &Session, name: &str) -> String {
    let address = session.shared_slot().href();
    let run = session.record().map(|record| Run::of(record, session.trace().copied()).text());
    run.map(|run| with_runs(&address, &run, name)).unwrap_or(address)
}

/// The fragment that opens a date with `results`, its finished dailies, as the times to beat.
pub fn day_link(store: &Store, date: Date, results: &[&Record], name: &str) -> String {
    let run = |record: &&Record| {
        let save = Save::peek(store, &Slot::Daily(record.series, date).key());
        format!("{}:{}", record.series.path(), Run::of(record, save.and_then(|save| save.trace)).text())
    };
    let runs: Vec<String> = results.iter().map(run).collect();
    if runs.is_empty() { archive_href(date) } else { with_runs(&archive_href(date), &runs.join(","), name) }
}

pub fn with_runs(address: &str, runs: &str, name: &str) -> String {
    let name = clean_name(name);
    format!("{address}{RACE_MARK}{runs}.{}.{}", utf8_percent_encode(&name, NON_ALPHANUMERIC), check(runs, &name))
}

/// It catches accidents, not forgery.
fn check(runs: &str, name: &str) -> String {
    let hash = fingerprint(&format!("{runs}.{name}"));
    format!("{:05x}", (hash ^ hash >> 20 ^ hash >> 40) & 0xf_ffff)
}

/// What a friend sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub name: String,
    pub runs: Vec<(Slot, Run)>,
}

impl Challenge {
    /// The practice game that holds the player's own result for this puzzle, unless they have begun it again by a link.
    pub fn finished_practice(&self, store: &Store) -> Option<Slot> {
        let [(own @ Slot::Own(game, puzzle), _)] = self.runs.as_slice() else { return None };
        let is_it = |(slot, save): &(Slot, Save)| {
            let is_practice = matches!(slot, Slot::Practice(..)) && slot.game() == *game;
            is_practice && save.result.is_some() && save.deal.puzzle == *puzzle
        };
        let is_replaying = Save::peek(store, &own.key()).is_some_and(|save| save.is_in_progress());
        Save::all(store).into_iter().find(is_it).filter(|_| !is_replaying).map(|(slot, _)| slot)
    }
}

/// Splits a race link's fragment into the plain address and the challenge, which is `None` if it is damaged. Any other
/// address gives `None`.
pub fn read(hash: &str) -> Option<(&str, Option<Challenge>)> {
    // Some apps escape the mark. A puzzle's own text may hold the same letters, but what precedes them is no address.
    let escaped = ["%3Fvs", "%3fvs"].into_iter().flat_map(|mark| hash.match_indices(mark).take(MOST_MARKS));
    let escaped = escaped.map(|(at, _)| (&hash[..at], &hash[at + "%3F".len()..]));
    hash.split_once('?').into_iter().chain(escaped).find_map(|(address, rest)| read_parts(address, rest))
}

fn read_parts<'a>(address: &'a str, rest: &str) -> Option<(&'a str, Option<Challenge>)> {
    let path = address.trim_start_matches(['#', '/']).trim_end_matches('/');
    let subject = match path.strip_prefix("today/archive/") {
        Some(date) => Subject::Day(date.parse().ok()?),
        None => Subject::Puzzle(match link::read(address) {
            Ok((game, puzzle)) => Slot::Own(game, puzzle),
            Err(_) => Slot::parse(path).filter(|slot| slot.date().is_some())?,
        }),
    };
    let payload = [&RACE_MARK[1..], "vs%3D", "vs%3d"].into_iter().find_map(|key| rest.strip_prefix(key));
    Some((address, payload.and_then(|payload| challenge(subject, payload))))
}

/// The fragment of the race link in a message.
pub fn find(message: &str) -> Option<&str> {
    message.split_whitespace().filter_map(|word| Some(&word[word.find("#/")?..])).find(|hash| read(hash).is_some())
}

enum Subject {
    Puzzle(Slot),
    Day(Date),
}

fn challenge(subject: Subject, payload: &str) -> Option<Challenge> {
    // Chat apps escape or unescape what they please, and sentences put punctuation after a link.
    let payload = percent_decode_str(payload).decode_utf8().ok()?;
    let (runs, rest) = payload.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()).split_once('.')?;
    let (name, _) = rest.rsplit_once('.').filter(|(name, claimed)| *claimed == check(runs, name))?;
    let runs = match subject {
        Subject::Puzzle(slot) => vec![(slot, Run::parse(runs)?)],
        Subject::Day(date) => {
            let daily = |text: &str| {
                let (series, run) = text.split_once(':')?;
                Some((Slot::Daily(Series::parse(series)?, date), Run::parse(run)?))
            };
            runs.splitn(Series::every().len(), ',').map(daily).collect::<Option<_>>()?
        }
    };
    Some(Challenge { name: clean_name(name), runs })
}
