//! Everything that is stored, as one file. A file is checked whole before any of it is used.

mod merge;
mod rejoin;
mod saves;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use merge::{Plan, Winner};
pub use rejoin::rejoin;

use crate::engine::date::Date;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::MOST_BYTES;
use crate::engine::rng::fingerprint;
use crate::play::coach::skills::{SKILLS_KEY, Skills};
use crate::play::design::{DRAFT_PREFIX, check_draft};
use crate::play::game::session::check_save;
use crate::play::game::slot::{SAVE_PREFIX, Slot};
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::history::results::{RESULTS_PREFIX, parse_month};
use crate::play::race::friends::{FRIENDS_KEY, Friends};
use crate::play::review::{REVIEW_PREFIX, Review};
use crate::play::storage::drills::{self, DRILLS_KEY};
use crate::play::storage::save::Save;
use crate::play::storage::settings::{SETTINGS_KEY, Settings};
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, aside_key, parse_json};
use crate::play::worksheet::{Batch, WORKSHEET_KEY};

/// The marker in every backup. It is looked for before parsing, so that a truncated file is reported as a damaged
/// backup.
const KIND: &str = "gridlings-backup";

#[derive(Serialize, Deserialize)]
struct File {
    kind: String,
    version: u32,
    made: Date,
    checksum: String,
    /// Keys with their text, as in the store.
    items: Vec<(String, String)>,
}

pub const MIME: &str = "application/json";

pub fn file_name(made: Date) -> String {
    format!("{KIND}-{made}.json")
}

pub fn file_text(made: Date, items: Vec<(String, String)>) -> String {
    let file = File { kind: KIND.into(), version: FORMAT_VERSION, made, checksum: checksum(made, &items), items };
    serde_json::to_string(&file).unwrap_or_default()
}

fn checksum(made: Date, items: &[(String, String)]) -> String {
    let sums: String =
        items.iter().map(|(key, text)| format!("{:x}:{:x},", fingerprint(key), fingerprint(text))).collect();
    format!("{:x}", fingerprint(&format!("{made}{sums}")))
}

/// What a key's text turned out to be.
enum Item {
    Settings,
    Month(Vec<Record>),
    Game(Slot, Box<Save>),
    Draft,
    Drills,
    Review,
    Friends(Friends),
    Skills(Skills),
    /// Text that is never merged, such as the last worksheet and what was kept aside.
    Other,
}

/// A key, its text, and what that is.
type Entry = (String, String, Item);

impl Item {
    fn read(key: &str, text: &str) -> std::result::Result<Self, Unreadable> {
        if key == SETTINGS_KEY {
            parse_json::<Settings>(text).map(|_| Self::Settings)
        } else if key.starts_with(RESULTS_PREFIX) {
            parse_month(key, text).map(Self::Month)
        } else if key.starts_with(SAVE_PREFIX) {
            let save: Save = parse_json(text)?;
            let slot = Slot::from_key(key, &save.deal.puzzle).filter(|slot| slot.key() == key);
            let slot = slot.filter(|slot| check_save(slot, save.clone()).is_ok()).ok_or(Unreadable::Damaged)?;
            Ok(Self::Game(slot, Box::new(save)))
        } else if key.starts_with(DRAFT_PREFIX) {
            check_draft(text).map(|()| Self::Draft)
        } else if key == DRILLS_KEY {
            drills::merge(None, text).map(|_| Self::Drills)
        } else if key == SKILLS_KEY {
            Skills::parse(text).map(Self::Skills)
        } else if key.starts_with(REVIEW_PREFIX) {
            parse_json::<Review>(text).map(|_| Self::Review)
        } else if key == FRIENDS_KEY {
            Friends::parse(text).map(Self::Friends)
        } else if key == WORKSHEET_KEY {
            Batch::parse(text).map(|_| Self::Other)
        } else {
            Ok(Self::Other)
        }
    }
}

/// The text of a backup file. Unreadable entries go in under `aside:` keys, so that a backup always passes its own
/// check.
pub fn export(store: &Store, today: Date) -> String {
    let mut items = Vec::new();
    for key in store.keys("") {
        let Some(text) = store.raw(&key) else { continue };
        let hidden = store.unread(&key).filter(|unread| *unread != text);
        items.extend(hidden.map(|unread| (aside_key(&key, &unread), unread)));
        match Item::read(&key, &text) {
            Ok(_) => items.push((key, text)),
            Err(why) => {
                let sound = if why == Unreadable::Damaged { results::salvage(&key, &text) } else { Vec::new() };
                items.push((aside_key(&key, &text), text));
                if !sound.is_empty() {
                    items.push((key, results::month_text(&sound)));
                }
            }
        }
    }
    file_text(today, items)
}

/// A file that has passed every check.
pub struct Backup {
    pub made: Date,
    items: Vec<Entry>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MOST_BYTES {
            refuse!("app-file-too-large", megabytes = MOST_BYTES / 1_000_000);
        }
        let newer = || Error::new(msg!("restore-newer"));
        // JSON is UTF-8. A decoder of other encodings would add its tables to every player's first download.
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if !text.contains(KIND) {
            refuse!("restore-not-a-backup");
        }
        let file: File = match parse_json(text) {
            Ok(file) => file,
            Err(Unreadable::Newer) => return Err(newer()),
            Err(Unreadable::Damaged) => refuse!("restore-garbled"),
        };
        if file.checksum != checksum(file.made, &file.items) {
            refuse!("restore-checksum");
        }
        let mut items = Vec::new();
        for (key, text) in file.items {
            match Item::read(&key, &text) {
                Ok(item) => items.push((key, text, item)),
                Err(Unreadable::Newer) => return Err(newer()),
                Err(Unreadable::Damaged) => refuse!("restore-bad-entry", key),
            }
        }
        Ok(Self { made: file.made, items })
    }
}
