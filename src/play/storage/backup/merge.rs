//! Works out what a restore would write, without writing it.

use serde_json::Value;

use super::{Backup, DRAFT_PREFIX, Entry, Item};
use crate::engine::error::{Result, refuse};
use crate::engine::rng::fingerprint;
use crate::play::coach::skills::Skills;
use crate::play::game::slot::{SAVE_PREFIX, Slot};
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::race::friends::Friends;
use crate::play::review;
use crate::play::storage::drills;
use crate::play::storage::settings::{SETTINGS_KEY, Settings};
use crate::play::storage::store::{ASIDE_PREFIX, Store, Unreadable, aside_key, parse_json};

/// Whose moves are kept when the device and the backup differ, and only one game can stay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    Device,
    Backup,
}

#[derive(Default)]
pub(super) struct Changes {
    results: usize,
    better_results: usize,
    pub games: usize,
    pub copies: usize,
    pub daily_copies: usize,
    pub finished_there: usize,
    pub already_finished: usize,
    drafts: usize,
    friends: usize,
    aside: usize,
    settings: bool,
    drills: bool,
    skills: bool,
}

pub struct Plan {
    pub(super) store: Store,
    /// The keys of this device's saves, looked up once.
    pub(super) save_keys: Vec<String>,
    pub(super) writes: Vec<(String, String)>,
    /// They are stored after all else, as far as there is room.
    reviews: Vec<(String, String)>,
    pub(super) changes: Changes,
    /// The games that the [`Winner`] decided. The player must be asked before such a plan is applied.
    pub clashes: Vec<Slot>,
}

impl Plan {
    pub fn new(store: &Store, backup: &Backup, winner: Winner) -> Result<Self> {
        Self::of(store, &backup.items, winner)
    }

    pub(super) fn of(store: &Store, items: &[Entry], winner: Winner) -> Result<Self> {
        let mut plan = Self {
            store: store.clone(),
            save_keys: store.keys(SAVE_PREFIX),
            writes: Vec::new(),
            reviews: Vec::new(),
            changes: Changes::default(),
            clashes: Vec::new(),
        };
        plan.merge_games(items, winner)?;
        for (key, text, item) in items {
            match item {
                Item::Game(..) => {}
                Item::Month(records) => plan.merge_month(key, records)?,
                Item::Settings => plan.merge_settings(text)?,
                Item::Review => plan.reviews.push((key.clone(), text.clone())),
                Item::Draft => plan.merge_draft(key, text),
                Item::Drills => plan.merge_drills(key, text)?,
                Item::Skills(theirs) => plan.merge_skills(key, theirs)?,
                Item::Friends(theirs) => plan.merge_friends(key, theirs)?,
                Item::Other if plan.text(key).is_some() => {}
                Item::Other => {
                    plan.changes.aside += usize::from(plan.write(key, text.clone()) && key.starts_with(ASIDE_PREFIX))
                }
            }
        }
        Ok(plan)
    }

    /// Writes all of it or none of it, and gives a line for each kind of change.
    pub fn apply(self) -> Result<Vec<String>> {
        if !self.store.set_all(&self.writes) {
            refuse!("restore-no-room");
        }
        let Changes { results, better_results, games, drafts, aside, settings, drills, .. } = self.changes;
        let Changes { copies, daily_copies, finished_there, already_finished, friends, .. } = self.changes;
        let reviews = review::keep(&self.store, &self.reviews);
        let counts = [
            (results, msg!("restore-count-results", count = results)),
            (better_results, msg!("restore-count-better-results", count = better_results)),
            (games, msg!("restore-count-games", count = games)),
            (copies, msg!("restore-count-copies", count = copies)),
            (daily_copies, msg!("restore-count-daily-copies", count = daily_copies)),
            (finished_there, msg!("restore-count-finished-there", count = finished_there)),
            (already_finished, msg!("restore-count-already-finished", count = already_finished)),
            (drafts, msg!("restore-count-drafts", count = drafts)),
            (reviews, msg!("restore-count-reviews", count = reviews)),
            (friends, msg!("restore-count-friends", count = friends)),
            (aside, msg!("restore-count-aside", count = aside)),
        ];
        let mut lines = Vec::from_iter(counts.iter().filter(|(count, _)| *count > 0).map(|(_, line)| line.to_string()));
        lines.extend(drills.then(|| t!("restore-drills").to_string()));
        lines.extend(self.changes.skills.then(|| t!("restore-skills").to_string()));
        lines.extend(settings.then(|| t!("restore-settings").to_string()));
        Ok(lines)
    }

    /// A key's text, as the plan leaves it so far.
    fn text(&self, key: &str) -> Option<String> {
        self.writes
            .iter()
            .find(|(written, _)| written == key)
            .map(|(_, text)| text.clone())
            .or_else(|| self.store.raw(key))
    }

    /// Adds a write to the plan, and returns whether it changes anything.
    pub(super) fn write(&mut self, key: &str, text: String) -> bool {
        let changed = self.text(key).as_ref() != Some(&text);
        if changed {
            self.writes.retain(|(written, _)| written != key);
            self.writes.push((key.to_string(), text));
        }
        changed
    }

    /// What this device holds under a key. Damaged text is moved aside, and whatever can be salvaged from it is
    /// returned.
    pub(super) fn ours(&mut self, key: &str) -> Result<Option<Item>> {
        let newer = self.store.unread(key).filter(|unread| matches!(Item::read(key, unread), Err(Unreadable::Newer)));
        let Some(text) = newer.or_else(|| self.text(key)) else { return Ok(None) };
        match Item::read(key, &text) {
            Ok(item) => Ok(Some(item)),
            Err(Unreadable::Newer) => {
                refuse!("restore-device-newer")
            }
            Err(Unreadable::Damaged) => {
                let sound = results::salvage(key, &text);
                self.write(&aside_key(key, &text), text);
                Ok((!sound.is_empty()).then_some(Item::Month(sound)))
            }
        }
    }

    pub(super) fn our_month(&mut self, key: &str) -> Result<Vec<Record>> {
        Ok(if let Some(Item::Month(records)) = self.ours(key)? { records } else { Vec::new() })
    }

    /// Merges a month of results. A puzzle keeps one: this device's, unless only the backup's is a win or counts for a
    /// streak.
    pub(super) fn merge_month(&mut self, key: &str, theirs: &[Record]) -> Result<()> {
        let worth = |record: &Record| (!record.gave_up, record.counts_for_streak());
        let mut records = self.our_month(key)?;
        for record in theirs {
            match records.iter_mut().find(|ours| ours.is_of_same_puzzle(record)) {
                Some(ours) if worth(ours) >= worth(record) => continue,
                Some(ours) => {
                    *ours = record.clone();
                    self.changes.better_results += 1;
                }
                None => {
                    records.push(record.clone());
                    self.changes.results += 1;
                }
            }
            self.show_result_in_save(record)?;
        }
        self.write(key, results::month_text(&records));
        Ok(())
    }

    /// A setting that is at its default here takes the backup's value, and the lists of what was seen are joined.
    fn merge_settings(&mut self, theirs: &str) -> Result<()> {
        let ours = self.ours(SETTINGS_KEY)?.and_then(|_| self.text(SETTINGS_KEY)).unwrap_or_default();
        let read = |text: &str| parse_json::<Settings>(text).unwrap_or_default();
        let text_of = |settings: &Settings| serde_json::to_string(settings).unwrap_or_default();
        let fields = |settings: &Settings| serde_json::from_str::<Value>(&text_of(settings)).unwrap_or_default();
        let (ours, theirs) = (read(&ours), read(theirs));
        let (mut merged, their_fields, defaults) = (fields(&ours), fields(&theirs), fields(&Settings::default()));
        for (name, value) in merged.as_object_mut().into_iter().flatten() {
            if *value == defaults[name] {
                *value = their_fields[name].clone();
            }
        }
        let mut merged = read(&merged.to_string());
        let series = |key: &str| Slot::from_key(key, "").map(|slot| slot.series());
        for key in theirs.recent {
            if !merged.recent.iter().any(|ours| series(ours) == series(&key)) {
                merged.recent.push(key);
            }
        }
        for tip in theirs.seen_tips {
            if !merged.seen_tips.contains(&tip) {
                merged.seen_tips.push(tip);
            }
        }
        self.changes.settings |= merged != ours && self.write(SETTINGS_KEY, text_of(&merged));
        Ok(())
    }

    /// A draft that differs from ours of the same id gets an id made from its text, so it is added only once.
    fn merge_draft(&mut self, key: &str, text: &str) {
        let mut key = key.to_string();
        while self.text(&key).is_some_and(|ours| ours != text) {
            key = format!("{DRAFT_PREFIX}{:x}", fingerprint(&format!("{key}{text}")));
        }
        self.changes.drafts += usize::from(self.write(&key, text.to_string()));
    }

    fn merge_skills(&mut self, key: &str, theirs: &Skills) -> Result<()> {
        let mut ours = if let Some(Item::Skills(ours)) = self.ours(key)? { ours } else { Skills::default() };
        ours.merge(theirs);
        self.changes.skills |= self.write(key, ours.text());
        Ok(())
    }

    fn merge_friends(&mut self, key: &str, theirs: &Friends) -> Result<()> {
        let mut ours = if let Some(Item::Friends(ours)) = self.ours(key)? { ours } else { Friends::default() };
        self.changes.friends += ours.merge(theirs);
        self.write(key, ours.text());
        Ok(())
    }

    fn merge_drills(&mut self, key: &str, theirs: &str) -> Result<()> {
        let ours = self.ours(key)?.and_then(|_| self.text(key));
        self.changes.drills |= drills::merge(ours.as_deref(), theirs).is_ok_and(|merged| self.write(key, merged));
        Ok(())
    }
}
