//! What the player can do to a game in progress.

use super::Session;
use super::replayed::{Replayed, replay};
use crate::engine::error::{Result, refuse};
use crate::engine::game::Status;
use crate::engine::review::log::Event;
use crate::play::game::clock::{Clock, Now};
use crate::play::game::hint::{self, Hint};
use crate::play::storage::save::Save;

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

impl Session {
    /// Loads any other tab's moves, then carries out the action. An illegal move is refused and changes nothing.
    pub fn act(&mut self, action: Action, now: Now) -> Result<()> {
        let puzzle = self.save().deal.puzzle.clone();
        if self.sync(now) && puzzle != self.save().deal.puzzle {
            refuse!("session-replaced");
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
    pub(super) fn restart(&mut self, now: Now) -> Result<()> {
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
}
