//! A game in progress: its history, clock and result, written to the store at every change.

use std::rc::Rc;

use super::clock::{Clock, Now};
use super::record::Record;
use super::results;
use super::save::Save;
use super::slot::{Choice, Slot};
use super::store::{Store, Unreadable, parse_json};
use crate::engine::catalogue;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::game::{Deal, Status};
use crate::engine::position::Position;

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
    TakeHint,
}

pub struct Session {
    store: Store,
    slot: Slot,
    game: Replayed,
    clock: Clock,
    visible: bool,
    /// The text last read or written. If the store holds another, a second tab has moved.
    seen: Option<String>,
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
    fn new(slot: &Slot, save: Save) -> Result<Self> {
        let start = catalogue::find(slot.game().id)?.open(&save.deal.puzzle)?;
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
        // The record may have missed the shelf when storage was full.
        session.record().cloned().map(|record| results::add(store, record));
        Some(session)
    }

    /// Starts `deal` in the slot, in place of whatever was there. A daily that has a result opens finished.
    pub fn start(store: &Store, slot: &Slot, deal: Deal, now: Now) -> Result<Self> {
        let mut save = Save::new(deal, now.today);
        if let Slot::Daily(choice, date) = *slot
            && let Some(record) = results::daily(store, choice, date)
        {
            (save.millis, save.result) = (u64::from(record.seconds) * 1000, Some(record.line()));
        }
        let mut session = Self::with(store, slot, Replayed::new(slot, save)?);
        if session.record().is_none() {
            check_playable(&**session.position())?;
        }
        // Reading first sets aside anything unreadable.
        Replayed::read(store, slot);
        session.write(now);
        Ok(session)
    }

    /// As [`Self::start`], for a deal that took a while. Only what the player `abandoned` gives way to it: a game that
    /// another tab has begun or played on meanwhile is resumed instead.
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
        Self { store: store.clone(), slot: slot.clone(), game, clock, visible: false, seen, last_move: None }
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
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

    /// The result that stands, once the game is finished.
    pub fn record(&self) -> Option<&Record> {
        self.game.record.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The move last made, undone or redone.
    pub fn last_move(&self) -> Option<&Rc<str>> {
        self.last_move.as_ref()
    }

    pub fn moves(&self) -> &[String] {
        &self.save().moves[..self.save().played]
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
        self.visible = visible;
        self.clock.run(visible && self.takes_input(), now.millis);
        if was_running && !visible {
            self.write(now);
        }
    }

    /// Takes up what another tab has stored. True if there was anything.
    pub fn sync(&mut self, now: Now) -> bool {
        let stored = self.store.get(&self.slot.key());
        if stored == self.seen {
            return false;
        }
        self.seen = stored;
        let Some(mut theirs) = Replayed::read(&self.store, &self.slot) else { return false };
        let same_puzzle = theirs.save.deal == self.save().deal;
        let continued =
            same_puzzle && theirs.record.is_none() && (!theirs.save.moves.is_empty() || self.save().moves.is_empty());
        let ours = if continued { self.clock.elapsed(now.millis) } else { 0 };
        self.clock = Clock::stopped_at(theirs.save.millis.max(ours));
        if same_puzzle && theirs.position.same_as(&**self.position()) {
            theirs.position = self.position().clone();
        }
        (self.game, self.last_move) = (theirs, None);
        self.clock.run(self.visible && self.takes_input(), now.millis);
        true
    }

    /// Acts on top of any other tab's moves. An illegal move is refused and changes nothing.
    pub fn act(&mut self, action: Action, now: Now) -> Result<()> {
        let puzzle = self.save().deal.puzzle.clone();
        if self.sync(now) && puzzle != self.save().deal.puzzle {
            return Err(Error::new("Another tab has started a new puzzle here."));
        }
        let played = self.save().played;
        match action {
            Action::Restart => self.restart(now)?,
            _ if self.record().is_some() => return Ok(()),
            Action::Pause(paused) => self.game.save.paused = paused,
            _ if !self.takes_input() => return Ok(()),
            Action::Move(action) => self.play(action, now)?,
            Action::Moves(actions) => actions.into_iter().try_for_each(|action| self.play(action, now))?,
            Action::Undo => self.go_to(played.saturating_sub(1))?,
            Action::Redo => self.go_to(self.save().moves.len().min(played + 1))?,
            Action::Rewind => self.go_to(self.last_sound_point()?)?,
            Action::TakeHint => self.game.save.hints = self.save().hints.saturating_add(1),
        }
        self.clock.run(self.visible && self.takes_input(), now.millis);
        self.write(now);
        Ok(())
    }

    /// Plays the moves that came with an imported puzzle, even if it is paused or finished here.
    pub fn take_in(&mut self, moves: Vec<String>, now: Now) -> Result<()> {
        if !moves.is_empty() {
            self.act(if self.record().is_some() { Action::Restart } else { Action::Pause(false) }, now)?;
        }
        self.act(Action::Moves(moves), now)
    }

    fn play(&mut self, action: String, now: Now) -> Result<()> {
        let mut next = self.position().duplicate();
        next.play(&action)?;
        if next.same_as(&**self.position()) || self.record().is_some() {
            return Ok(());
        }
        self.last_move = Some(action.as_str().into());
        let save = &mut self.game.save;
        save.moves.truncate(save.played);
        save.moves.push(action);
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

    /// A slip that was mended later is no reason to go further back.
    fn last_sound_point(&self) -> Result<usize> {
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

    /// Hints stay counted, so that a shared result is honest.
    fn restart(&mut self, now: Now) -> Result<()> {
        let mut save = Save::new(self.save().deal.clone(), now.today);
        save.hints = self.save().hints;
        if self.record().is_none() {
            save.started = self.save().started;
        }
        (self.game, self.clock, self.last_move) = (Replayed::new(&self.slot, save)?, Clock::default(), None);
        Ok(())
    }

    fn finish(&mut self, status: Status, now: Now) {
        let (save, daily) = (self.save(), self.slot.date());
        let puzzle_id = Record::id_of(&save.deal.puzzle);
        let record = Record {
            date: daily.unwrap_or(now.today),
            choice: self.slot.choice().unwrap_or(Choice::nearest_to(self.slot.game(), &save.deal)),
            puzzle_id: if daily.is_some() { String::new() } else { puzzle_id },
            seconds: u32::try_from(self.clock.elapsed(now.millis) / 1000).unwrap_or(u32::MAX),
            hints: save.hints,
            gave_up: status == Status::GaveUp,
            // A game begun on its day may run past midnight.
            late: daily.is_some_and(|date| save.started > date || now.today > date.next()),
            remark: self.position().remark(&**self.solved()).filter(|_| status == Status::Won).unwrap_or_default(),
        };
        let record = results::first_of(&self.store, &record).unwrap_or_else(|| results::add(&self.store, record));
        let save = &mut self.game.save;
        (save.moves, save.played, save.result) = (Vec::new(), 0, Some(record.line()));
        self.game.record = Some(record);
    }

    fn write(&mut self, now: Now) {
        self.game.save.millis = self.clock.elapsed(now.millis);
        let text = self.save().text();
        self.seen = Some(text.clone());
        self.store.set(&self.slot.key(), text);
    }
}
