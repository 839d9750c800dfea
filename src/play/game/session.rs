//! A game in progress: its history, clock and result, written to the store at every change.

use std::rc::Rc;

use super::clock::{Clock, Now};
use super::effort::Effort;
use super::hint::{self, Hint};
use super::progress::percent_done;
use super::slot::Slot;
use super::times::whole_seconds;
use super::trace::Trace;
use super::withheld;
use crate::engine::date::Date;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::game::{Deal, Status};
use crate::engine::position::Position;
use crate::engine::review::log::Event;
use crate::play::coach::skills::{self, Evidence, Missed};
use crate::play::history::record::{HEAD_START, Record};
use crate::play::history::results;
use crate::play::review::Review;
use crate::play::storage::save::{self, Save};
use crate::play::storage::store::{Store, Unreadable, parse_json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// One move, as text.
    Move(String),
    /// Several moves, each of which is undone on its own.
    Moves(Vec<String>),
    Undo,
    Redo,
    /// Undoes until no mistake is left. Redo brings the moves back.
    Rewind,
    Restart,
    Pause(bool),
    /// Counts a hint, unless all that it shows has been shown before.
    TakeHint(Hint),
}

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

/// A save with its moves played out.
struct Replayed {
    save: Save,
    position: Rc<dyn Position>,
    solved: Rc<dyn Position>,
    record: Option<Record>,
}

impl Replayed {
    fn new(slot: &Slot, mut save: Save) -> Result<Self> {
        save.migrate();
        let start = slot.game().open(&save.deal.puzzle)?;
        let mut solved = start.duplicate();
        solved.play_all(&save.deal.solution)?;
        let record = save.result.as_deref().and_then(Record::parse);
        if solved.status() != Status::Won || save.played > save.moves.len() || record.is_some() != save.result.is_some()
        {
            refuse!("This game does not add up.");
        }
        // The undone moves are checked too, so that redo cannot fail later.
        replay(&*start, &save.moves)?;
        let solved: Rc<dyn Position> = solved.into();
        let position = if record.is_some() { solved.clone() } else { replay(&*start, &save.moves[..save.played])? };
        Ok(Self { save, position, solved, record })
    }

    fn read(store: &Store, slot: &Slot) -> Option<Self> {
        store.read(&slot.key(), |text| Self::new(slot, parse_json(text)?).map_err(|_| Unreadable::Damaged))
    }
}

fn replay(position: &dyn Position, moves: &[String]) -> Result<Rc<dyn Position>> {
    let mut position = position.duplicate();
    position.restart();
    moves.iter().try_for_each(|action| position.play(action))?;
    Ok(position.into())
}

/// Whether a save can be played, for checking one that comes from outside the store.
pub fn check_save(slot: &Slot, save: Save) -> Result<()> {
    Replayed::new(slot, save).map(drop)
}

/// Refuses a puzzle that is won before any move.
pub fn check_playable(start: &dyn Position) -> Result<()> {
    if start.status() == Status::Won {
        refuse!("This puzzle is already complete, so there is nothing to play.");
    }
    Ok(())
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

    /// Loads any other tab's moves, then carries out the action. An illegal move is refused and changes nothing.
    pub fn act(&mut self, action: Action, now: Now) -> Result<()> {
        let puzzle = self.save().deal.puzzle.clone();
        if self.sync(now) && puzzle != self.save().deal.puzzle {
            return Err(Error::new("Another tab has started a new puzzle here."));
        }
        let (played, seconds) = (self.save().played, self.seconds(now));
        let (hints, retraces) = (self.save().hints, matches!(action, Action::Undo | Action::Redo | Action::Rewind));
        match action {
            Action::Restart => self.restart(now)?,
            _ if self.record().is_some() => return Ok(()),
            Action::Pause(paused) => self.game.save.paused = paused,
            _ if !self.takes_input() => return Ok(()),
            Action::Move(action) => self.play(action, now)?,
            Action::Moves(actions) => actions.into_iter().try_for_each(|action| self.play(action, now))?,
            Action::Undo => self.go_to(played.saturating_sub(1))?,
            Action::Redo => self.go_to(self.save().moves.len().min(played + 1))?,
            Action::Rewind => self.go_to(self.moves_before_mistake()?)?,
            Action::TakeHint(hint) => {
                let save = &mut self.game.save;
                save.hints = hints.saturating_add(hint::add_new(&mut save.shown, &[hint]));
                if save.hints > hints {
                    save.hint_times.mark(seconds);
                    save.note(seconds, Event::Hint);
                }
            }
        }
        if retraces && self.save().played != played {
            self.game.save.note(seconds, Event::GoTo(self.game.save.played));
        }
        if self.record().is_none() && self.save().played < played {
            self.game.save.undo_times.mark(seconds);
        }
        self.clock.run(self.visible && self.takes_input(), now.millis);
        self.write(now);
        Ok(())
    }

    /// Plays the moves that came with an imported puzzle, even if it is paused or finished here.
    pub fn import_moves(&mut self, moves: Vec<String>, now: Now) -> Result<()> {
        let has_moves = !moves.is_empty();
        if has_moves {
            self.act(if self.record().is_some() { Action::Restart } else { Action::Pause(false) }, now)?;
            self.game.save.head_start = true;
        }
        let outcome = self.act(Action::Moves(moves), now);
        if has_moves && self.record().is_none() {
            let seconds = self.seconds(now);
            self.game.save.note(seconds, Event::Imported);
            self.write(now);
        }
        outcome
    }

    fn play(&mut self, action: String, now: Now) -> Result<()> {
        let mut next = self.position().duplicate();
        next.play(&action)?;
        if next.same_as(&**self.position()) || self.record().is_some() {
            return Ok(());
        }
        self.last_move = Some(action.as_str().into());
        let seconds = self.seconds(now);
        let save = &mut self.game.save;
        if !save.is_begun() {
            save.started = now.today;
        }
        save.truncate(save.played);
        save.moves.push(action);
        save.move_times.push(seconds);
        save.played += 1;
        self.game.position = next.into();
        match self.position().status() {
            Status::Playing => {}
            status => self.finish(status, now),
        }
        Ok(())
    }

    fn go_to(&mut self, played: usize) -> Result<()> {
        let save = &mut self.game.save;
        if played != save.played {
            self.last_move = Some(save.moves[played.min(save.played)].as_str().into());
            self.game.position = replay(&*self.game.position, &save.moves[..played])?;
            save.played = played;
        }
        Ok(())
    }

    /// How many moves to keep so that the board has no mistake. An earlier mistake that was corrected does not count.
    fn moves_before_mistake(&self) -> Result<usize> {
        let mut position = self.position().duplicate();
        position.restart();
        let mut sound = 0;
        for (index, action) in self.moves().iter().enumerate() {
            position.play(action)?;
            if position.mistake(&**self.solved()).is_none() {
                sound = index + 1;
            }
        }
        Ok(sound)
    }

    /// Clears the moves but keeps the time and hints, so that a shared result is true. A finished game already has its
    /// result, so its replay is timed from zero.
    fn restart(&mut self, now: Now) -> Result<()> {
        let old = self.save();
        let mut save = Save::new(old.deal.clone(), now.today);
        (save.hints, save.head_start, save.copy_of) = (old.hints, old.head_start, old.copy_of.clone());
        save.trace = old.trace;
        if self.record().is_none() {
            save.set_effort(self.effort(now));
            let mut cleared = old.clone();
            cleared.truncate(0);
            cleared.note(self.seconds(now), Event::GoTo(0));
            save.journal = cleared.journal;
        }
        let clock = Clock::stopped_at(save.millis);
        (self.game, self.clock, self.last_move) = (Replayed::new(&self.slot, save)?, clock, None);
        Ok(())
    }

    fn seconds(&self, now: Now) -> u32 {
        whole_seconds(self.clock.elapsed(now.millis))
    }

    fn effort(&self, now: Now) -> Effort {
        Effort { millis: self.clock.elapsed(now.millis), ..self.save().effort() }
    }

    /// The unfinished games of the same puzzle in other slots, such as a restore leaves.
    fn other_copies(&self) -> Vec<(Slot, Save)> {
        let (daily, by_text) = (self.save().daily(&self.slot), self.save().account_by_text(&self.slot));
        let is_copy = |(slot, save): &(Slot, Save)| {
            let is_same = || match save.daily(slot) {
                Some(theirs) => Some(theirs) == daily,
                None => save.account_by_text(slot) == by_text,
            };
            *slot != self.slot && save.result.is_none() && is_same()
        };
        Save::all(&self.store).into_iter().filter(is_copy).collect()
    }

    fn finish(&mut self, status: Status, now: Now) {
        let (save, copies) = (self.save(), self.other_copies());
        let daily = save.daily(&self.slot);
        let accounts = [save.account(&self.slot), save.account_by_text(&self.slot)];
        let discarded = accounts.iter().map(|account| Effort::discarded(&self.store, account));
        let counted = copies.iter().filter(|(slot, copy)| !copy.has_lapsed(slot, now.today));
        let effort = counted.map(|(_, copy)| copy.effort()).chain(discarded).fold(self.effort(now), Effort::join);
        let date = daily.as_ref().and_then(Slot::date);
        let remark = if save.head_start { Some(HEAD_START.into()) } else { self.position().remark(&**self.solved()) };
        let record = Record {
            date: date.unwrap_or(now.today),
            series: save.series(&self.slot),
            puzzle_id: save.result_id(&self.slot),
            seconds: whole_seconds(effort.millis),
            hints: effort.hints,
            gave_up: status == Status::GaveUp,
            // A game begun on its day may run past midnight.
            late: date.is_some_and(|date| effort.begun.unwrap_or(now.today) > date || now.today > date.next()),
            remark: remark.filter(|_| status == Status::Won).unwrap_or_default(),
        };
        let first = save.first_result(&self.store, &self.slot).or_else(|| {
            // The puzzle was finished before it was known as this daily. That result stands, and may still earn the day.
            let earlier = save.result_by_text(&self.store, &self.slot)?;
            Some(results::move_to_daily(&self.store, earlier, &record))
        });
        let trace = match first {
            Some(_) => save.trace,
            None => Some(Trace::of(self.slot.game(), &**self.position(), save, &effort)),
        };
        let replay_won = first.is_some().then_some(status == Status::Won);
        let record = first.unwrap_or_else(|| results::add(&self.store, record));
        if replay_won.is_none() {
            for (slot, mut copy) in copies {
                copy.close(&record);
                self.store.set(&slot.key(), copy.text());
            }
        }
        accounts.iter().for_each(|account| Effort::forget_discarded(&self.store, account));
        if let Some(answer) = withheld::own_answer(&**self.position()) {
            self.game.save.deal.solution = answer;
        }
        if status == Status::Won {
            Review::of(&self.slot, self.save(), &record, replay_won.is_some(), now.today).add(&self.store);
        }
        self.game.save.close(&record);
        self.game.save.trace = trace;
        (self.game.save.replay_won, self.game.record) = (replay_won, Some(record));
        self.clock = Clock::stopped_at(effort.millis);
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
