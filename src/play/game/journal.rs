//! What a save's list of moves leaves out: hints, undos, and the moves that were undone and then played over.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::review::log::{Event, Log};

/// Past this, a game is reviewed from the moves that stand, and its save stops growing.
const MOST_ENTRIES: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// How many of the save's moves came before each event, and its second on the clock.
    #[serde(default)]
    events: Vec<(usize, u32, Event)>,
    /// Some of the game's history is not known, so the journal is not kept.
    #[serde(default, skip_serializing_if = "Not::not")]
    lost: bool,
}

impl Journal {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && !self.lost
    }

    pub fn lose(&mut self) {
        *self = Self { events: Vec::new(), lost: true };
    }

    /// `moves` is how many the save has.
    pub fn note(&mut self, moves: usize, seconds: u32, event: Event) {
        if self.lost || self.events.len() >= MOST_ENTRIES {
            return self.lose();
        }
        self.events.push((moves, seconds, event));
    }

    /// Takes over the moves after the first `kept`, which the save is about to drop.
    pub fn take_over(&mut self, kept: usize, moves: &[String], times: &[u32]) {
        if kept < moves.len() {
            let later = self.merged_from(kept, moves, times);
            self.events.retain(|entry| entry.0 < kept);
            later.into_iter().for_each(|(seconds, event)| self.note(kept, seconds, event));
        }
    }

    /// The whole game, if the journal has it and it leads to `moves`, all of which stand.
    pub fn log(&self, moves: &[String], times: &[u32]) -> Option<Log> {
        let log = Log(self.merged_from(0, moves, times));
        (!self.lost && log.line_at(log.0.len()).standing() == moves).then_some(log)
    }

    fn merged_from(&self, first: usize, moves: &[String], times: &[u32]) -> Vec<(u32, Event)> {
        let (mut merged, mut events) = (Vec::new(), self.events.iter().filter(|entry| entry.0 >= first).peekable());
        for (index, (action, &seconds)) in moves.iter().zip(times).enumerate().skip(first) {
            while let Some((_, seconds, event)) = events.next_if(|entry| entry.0 <= index) {
                merged.push((*seconds, event.clone()));
            }
            merged.push((seconds, Event::Move(action.clone())));
        }
        merged.extend(events.map(|(_, seconds, event)| (*seconds, event.clone())));
        merged
    }
}
