//! A game in progress: its history, clock and result, written to the store at every change.

mod actions;
mod finish;
mod replayed;

use std::rc::Rc;

pub use self::actions::Action;
use self::replayed::Replayed;
pub use self::replayed::{check_playable, check_save};
use super::clock::{Clock, Now};
use super::effort::Effort;
use super::progress::percent_done;
use super::slot::Slot;
use super::times::whole_seconds;
use super::trace::Trace;
use crate::engine::date::Date;
use crate::engine::error::Result;
use crate::engine::game::Deal;
use crate::engine::position::Position;
use crate::play::coach::skills::{self, Evidence, Missed};
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::storage::save::{self, Save};
use crate::play::storage::store::Store;

pub struct Session {
    store: Store,
    slot: Slot,
    game: Replayed,
    clock: Clock,
    visible: bool,
    /// The save's text as this tab last read or wrote it. If the store holds something else, another tab has changed
    /// it.
    seen: Option<String>,
    /// Another tab has deleted the save. A move writes it again, but a tick of the clock does not.
    removed: bool,
    last_move: Option<Rc<str>>,
}

impl Session {
    pub fn resume(store: &Store, slot: &Slot) -> Option<Self> {
        let session = Self::with(store, slot, Replayed::read(store, slot)?);
        // The result may not have been written, if storage was full when the game ended.
        session.record().cloned().map(|record| results::add(store, record));
        Some(session)
    }

    /// Starts `deal` in the slot, in place of whatever was there. A daily that has a result opens finished.
    pub fn start(store: &Store, slot: &Slot, deal: Deal, now: Now) -> Result<Self> {
        let mut save = Save::new(deal, now.today);
        match slot.date().and_then(|_| save.first_result(store, slot)) {
            Some(record) => save.close(&record),
            None => save.set_effort(Effort::discarded(store, &save.account(slot))),
        }
        let mut session = Self::with(store, slot, Replayed::new(slot, save)?);
        if session.record().is_none() {
            check_playable(&**session.position())?;
        }
        // Reading moves an unreadable save aside, so that it is not overwritten.
        let old = Replayed::read(store, slot).map(|old| old.save);
        if let Some(old) = old.filter(|old| old.holds_work(slot) && old.deal != session.save().deal) {
            save::remember_effort(store, slot, &old);
        }
        session.write(now);
        Ok(session)
    }

    /// Like [`Self::start`], for a puzzle that took a while to make. It replaces only the save that the player
    /// `abandoned`. If another tab has begun or continued a game in the slot meanwhile, that game is resumed instead.
    pub fn start_in_place_of(
        abandoned: Option<&Save>,
        store: &Store,
        slot: &Slot,
        deal: Deal,
        now: Now,
    ) -> Result<Self> {
        let gives_way = |save: &Save| {
            abandoned.is_some_and(|old| !save.is_in_progress() || (&save.deal, &save.moves) == (&old.deal, &old.moves))
        };
        let stays = Self::resume(store, slot).filter(|stored| !gives_way(stored.save()));
        stays.map_or_else(|| Self::start(store, slot, deal, now), Ok)
    }

    fn with(store: &Store, slot: &Slot, game: Replayed) -> Self {
        let (clock, seen) = (Clock::stopped_at(game.save.millis), store.get(&slot.key()));
        Self {
            store: store.clone(),
            slot: slot.clone(),
            game,
            clock,
            visible: false,
            seen,
            removed: false,
            last_move: None,
        }
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// The slot at which someone else finds this puzzle: its daily, or else its text.
    pub fn shared_slot(&self) -> Slot {
        self.save().daily(&self.slot).unwrap_or_else(|| Slot::Own(self.slot.game(), self.save().deal.puzzle.clone()))
    }

    pub fn save(&self) -> &Save {
        &self.game.save
    }

    pub fn position(&self) -> &Rc<dyn Position> {
        &self.game.position
    }

    pub fn solved(&self) -> &Rc<dyn Position> {
        &self.game.solved
    }

    /// The puzzle's result, once the game is finished. A replay keeps the first result.
    pub fn record(&self) -> Option<&Record> {
        self.game.record.as_ref()
    }

    /// Whether the game that has just ended was won. After a replay, [`Self::record`] may say otherwise.
    pub fn is_won(&self) -> bool {
        self.record().is_some_and(|record| self.save().replay_won.unwrap_or(!record.gave_up))
    }

    /// How the game that gave [`Self::record`] went. There is none for a result that was reached on another device or in
    /// format 1, or once the finished save has been tidied away.
    pub fn trace(&self) -> Option<&Trace> {
        self.record().and(self.save().trace.as_ref())
    }

    /// How much of the puzzle is filled in, rightly or not, from 0 to 100.
    pub fn percent_done(&self) -> u8 {
        percent_done(self.slot.game(), &**self.position())
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The move last made, undone or redone.
    pub fn last_move(&self) -> Option<&Rc<str>> {
        self.last_move.as_ref()
    }

    pub fn moves(&self) -> &[String] {
        self.save().standing()
    }

    /// Tells the coach that the player needed a hint for a technique in this position.
    pub fn note_hint(&self, technique: &str, today: Date) {
        let (game, puzzle) = (self.slot.game(), self.save().deal.puzzle.clone());
        let missed = Missed { game, puzzle, moves: self.moves().join(" ") };
        skills::note(&self.store, game, technique, Evidence::Hinted(missed), today);
    }

    pub fn takes_input(&self) -> bool {
        self.record().is_none() && !self.save().paused
    }

    pub fn can_undo(&self) -> bool {
        self.takes_input() && self.save().played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.takes_input() && self.save().played < self.save().moves.len()
    }

    /// The clock runs only while the game is visible.
    pub fn set_visible(&mut self, visible: bool, now: Now) {
        self.sync(now);
        let was_running = self.clock.is_running();
        if !was_running && self.save().has_lapsed(&self.slot, now.today) {
            self.clock = Clock::default();
        }
        self.visible = visible;
        self.clock.run(visible && self.takes_input(), now.millis);
        if was_running && !visible && !self.removed {
            self.write(now);
        }
    }

    /// Stores the time between moves, as a tab may be killed with no warning. True if another tab had stored anything.
    pub fn store_clock(&mut self, now: Now) -> bool {
        let changed = self.sync(now);
        if self.clock.is_running() && !self.removed {
            self.write(now);
        }
        changed
    }

    /// Loads whatever another tab has stored or discarded in this slot. Returns whether anything changed.
    pub fn sync(&mut self, now: Now) -> bool {
        let stored = self.store.get(&self.slot.key());
        if stored == self.seen {
            return false;
        }
        self.removed = stored.is_none();
        let theirs = Replayed::read(&self.store, &self.slot);
        // Unreadable text has just been moved aside, which must not be taken for a discard next time.
        self.seen = stored.filter(|_| theirs.is_some());
        let Some(mut theirs) = theirs else {
            let cleared = self.removed && self.save().is_in_progress() && self.restart(now).is_ok();
            self.clock.run(self.visible && self.takes_input(), now.millis);
            return cleared;
        };
        let same_puzzle = theirs.save.deal == self.save().deal;
        let continued = same_puzzle && theirs.record.is_none() && self.record().is_none();
        let ours = if continued { self.clock.elapsed(now.millis) } else { 0 };
        self.clock = Clock::stopped_at(theirs.save.millis.max(ours));
        if same_puzzle && theirs.position.same_as(&**self.position()) {
            theirs.position = self.position().clone();
        }
        (self.game, self.last_move) = (theirs, None);
        self.clock.run(self.visible && self.takes_input(), now.millis);
        true
    }

    fn seconds(&self, now: Now) -> u32 {
        whole_seconds(self.clock.elapsed(now.millis))
    }

    fn effort(&self, now: Now) -> Effort {
        Effort { millis: self.clock.elapsed(now.millis), ..self.save().effort() }
    }

    fn write(&mut self, now: Now) {
        let save = &mut self.game.save;
        save.millis = self.clock.elapsed(now.millis);
        if self.slot.date().is_some() && save.result.is_none() && !save.is_begun() {
            save.started = now.today;
        }
        let text = save.text();
        (self.seen, self.removed) = (Some(text.clone()), false);
        self.store.set(&self.slot.key(), text);
    }
}
