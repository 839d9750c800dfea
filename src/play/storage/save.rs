//! A stored game: the puzzle and the moves, never a seed.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::store::{FORMAT_VERSION, Store, parse_json};
use crate::engine::date::Date;
use crate::engine::game::Deal;
use crate::engine::review::log::Event;
use crate::engine::series::Series;
use crate::play::game::effort::Effort;
use crate::play::game::hint::Hint;
use crate::play::game::identity::{counted_as, result_ids};
use crate::play::game::journal::Journal;
use crate::play::game::slot::{SAVE_PREFIX, Slot};
use crate::play::game::times::{Times, whole_seconds};
use crate::play::game::trace::Trace;
use crate::play::history::record::Record;
use crate::play::history::results;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub deal: Deal,
    /// Every move, those that were undone included.
    pub moves: Vec<String>,
    /// How many of `moves` are on the board. The rest can be redone.
    pub played: usize,
    pub millis: u64,
    pub paused: bool,
    pub hints: u32,
    /// The day of the first move. Before any move it is the day the game was opened, or for a daily the day it was last
    /// opened.
    pub started: Date,
    /// The [`Record::line`] of a finished game, which keeps no moves.
    pub result: Option<String>,
    /// What the counted hints told the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<Hint>,
    /// The game was begun on `started`, even if `moves` is now empty.
    #[serde(default, skip_serializing_if = "Not::not")]
    restarted: bool,
    /// Some moves came with an imported puzzle, so the clock missed them.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub head_start: bool,
    /// The path of the daily that this is a second copy of. Such a copy is stored by its puzzle's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<String>,
    /// Whether a replay was won. `result` is still the first one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay_won: Option<bool>,
    /// When each of `moves` was made.
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub move_times: Times,
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub hint_times: Times,
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub undo_times: Times,
    #[serde(default, skip_serializing_if = "Journal::is_empty")]
    pub journal: Journal,
    /// How the game that gave `result` went, if it was played here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace>,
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
            shown: Vec::new(),
            restarted: false,
            head_start: false,
            copy_of: None,
            replay_won: None,
            move_times: Times::default(),
            hint_times: Times::default(),
            undo_times: Times::default(),
            journal: Journal::default(),
            trace: None,
        }
    }

    /// Brings a save up to the present format. Format 1 kept no times, so its moves are spread evenly over its clock.
    pub fn migrate(&mut self) {
        if self.version == 1 && self.result.is_none() {
            self.journal.lose();
        }
        self.version = FORMAT_VERSION;
        self.move_times.fit(self.moves.len(), whole_seconds(self.millis));
    }

    /// The lines are not compared, as an older one may word its remark in English.
    pub fn has_result(&self, record: &Record) -> bool {
        self.result.as_deref().and_then(Record::parse).as_ref() == Some(record)
    }

    /// Adds an event to the journal, after all the moves so far.
    pub fn note(&mut self, seconds: u32, event: Event) {
        self.journal.note(self.moves.len(), seconds, event);
    }

    /// Drops all but the first moves. The journal keeps the others for the review.
    pub fn truncate(&mut self, kept: usize) {
        self.journal.take_over(kept, &self.moves, self.move_times.seconds());
        self.moves.truncate(kept);
        self.move_times.truncate(kept);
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

    /// The moves that are not undone.
    pub fn standing(&self) -> &[String] {
        &self.moves[..self.played.min(self.moves.len())]
    }

    pub fn is_begun(&self) -> bool {
        self.restarted || !self.moves.is_empty()
    }

    /// Whether deleting the save would lose something. The player's own puzzle counts even when untouched, as it cannot
    /// be generated again.
    pub fn holds_work(&self, slot: &Slot) -> bool {
        self.result.is_none() && (self.is_begun() || self.hints > 0 || matches!(slot, Slot::Own(..)))
    }

    /// Whether this is a past daily that was opened on an earlier day and never played. It then starts afresh, just as
    /// if [`tidy`] had deleted it.
    pub fn has_lapsed(&self, slot: &Slot, today: Date) -> bool {
        self.result.is_none()
            && !self.holds_work(slot)
            && slot.date().is_some_and(|date| date.max(self.started) < today)
    }

    /// The daily that this game is, in its own slot or as a second copy.
    pub fn daily(&self, slot: &Slot) -> Option<Slot> {
        let daily = match slot {
            Slot::Own(..) => Slot::parse(self.copy_of.as_ref()?)?,
            _ => slot.clone(),
        };
        let is_its_game = daily.game() == slot.game() || daily.game() == counted_as(slot.game(), &self.deal.puzzle).0;
        (daily.date().is_some() && is_its_game).then_some(daily)
    }

    /// The series in which its result counts. A daily has its own. Any other puzzle counts at the level it was graded,
    /// as a custom variant may be easier than was asked for.
    pub fn series(&self, slot: &Slot) -> Series {
        if let Some(Slot::Daily(series, _)) = self.daily(slot) {
            return series;
        }
        let (game, puzzle) = counted_as(slot.game(), &self.deal.puzzle);
        Series::nearest_to(game, &Deal { puzzle, solution: String::new(), grade: self.deal.grade.clone() })
    }

    /// The one slot that stands for this puzzle, wherever it is played: its daily, or else its text.
    pub fn account(&self, slot: &Slot) -> Slot {
        self.daily(slot).unwrap_or_else(|| self.account_by_text(slot))
    }

    pub fn account_by_text(&self, slot: &Slot) -> Slot {
        let (game, puzzle) = counted_as(slot.game(), &self.deal.puzzle);
        Slot::Own(game, puzzle)
    }

    pub fn result_id(&self, slot: &Slot) -> String {
        let [(_, id), _] = result_ids(slot.game(), &self.deal.puzzle);
        if self.daily(slot).is_some() { String::new() } else { id }
    }

    /// The result that this puzzle was first given, on any day.
    pub fn first_result(&self, store: &Store, slot: &Slot) -> Option<Record> {
        match self.daily(slot) {
            Some(Slot::Daily(series, date)) => results::daily(store, series, date),
            _ => self.result_by_text(store, slot),
        }
    }

    /// The result that this puzzle was given when it was not known as a daily.
    pub fn result_by_text(&self, store: &Store, slot: &Slot) -> Option<Record> {
        results::of_text(store, slot.game(), &self.deal.puzzle)
    }

    /// Returns a test for whether a record is the result of this game's puzzle.
    pub fn result_test(&self, slot: &Slot) -> impl Fn(&Record) -> bool + use<> {
        let (daily, ids) = (self.daily(slot), result_ids(slot.game(), &self.deal.puzzle));
        move |record| match daily {
            Some(Slot::Daily(series, date)) => record.date == date && record.is_daily() && record.series == series,
            _ => ids.iter().any(|(game, id)| record.puzzle_id == *id && record.series.game == *game),
        }
    }

    pub fn effort(&self) -> Effort {
        let begun = self.is_begun().then_some(self.started);
        let (hint_times, undo_times) = (self.hint_times.clone(), self.undo_times.clone());
        Effort { millis: self.millis, hints: self.hints, shown: self.shown.clone(), begun, hint_times, undo_times }
    }

    pub fn set_effort(&mut self, effort: Effort) {
        if whole_seconds(effort.millis) > whole_seconds(self.millis) {
            self.note(whole_seconds(effort.millis), Event::ClockJump);
        }
        (self.millis, self.hints, self.shown) = (effort.millis, effort.hints, effort.shown);
        (self.hint_times, self.undo_times) = (effort.hint_times, effort.undo_times);
        self.started = effort.begun.unwrap_or(self.started);
        self.restarted |= effort.begun.is_some() && self.moves.is_empty();
    }

    /// Ends the game with a result, which may have been reached elsewhere.
    pub fn close(&mut self, record: &Record) {
        *self = Self {
            millis: u64::from(record.seconds) * 1000,
            hints: record.hints,
            result: Some(record.line()),
            copy_of: self.copy_of.take(),
            trace: self.trace.filter(|_| self.has_result(record)),
            ..Self::new(self.deal.clone(), self.started)
        };
    }
}

/// Throws a game away. Its puzzle can be opened again, so its time and hints are remembered until it has a result.
pub fn discard(store: &Store, slot: &Slot) {
    let save = Save::peek(store, &slot.key());
    store.remove(&slot.key());
    if let Some(save) = save {
        remember_effort(store, slot, &save);
    }
}

/// Keeps the time and hints of a game that is about to go, unless its puzzle has a result.
pub fn remember_effort(store: &Store, slot: &Slot, save: &Save) {
    if save.result.is_none() && save.first_result(store, slot).is_none() {
        save.effort().keep_as_discarded(store, &save.account(slot), save.started);
    }
}

/// Deletes the slot's save if its game is finished, so that a new puzzle can start there. The result is kept.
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
    Effort::forget_oldest_discarded(store);
    let recent = Settings::load(store).recent;
    for (slot, save) in Save::all(store) {
        if recent.contains(&slot.key()) || slot.date().is_some_and(|date| date >= today) {
            continue;
        }
        let record = save.result.as_deref().and_then(Record::parse).map(|record| results::add(store, record));
        if save.has_lapsed(&slot, today) || (record.is_some() && !store.health().unsaved) {
            store.remove(&slot.key());
        }
    }
}
