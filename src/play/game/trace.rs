//! How a finished game went: progress over time, and where hints and undos fell. It holds no move, so it can be shared.

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::progress::percent_done;
use super::times::{Times, digit, digit_value, whole_seconds};
use crate::engine::catalogue::GameId;
use crate::engine::position::Position;
use crate::play::storage::save::Save;

pub const SLICES: usize = 12;

/// One twelfth of a game's playing time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slice {
    /// How much of the puzzle was done at its end: an even number from 0 to 100.
    pub percent_done: u8,
    pub has_hint: bool,
    /// An undo, a rewind or a restart.
    pub has_undo: bool,
}

/// Its text is 18 letters and digits: one for each slice's progress, then the hints and the undos as bits in hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Trace {
    pub slices: [Slice; SLICES],
}

impl Trace {
    /// The trace of the moves that stand in `save`. `position` is any position of its puzzle.
    pub(super) fn of(game: GameId, position: &dyn Position, save: &Save, effort: &Effort) -> Self {
        let total = u64::from(whole_seconds(effort.millis)).max(1);
        let slice_of =
            |seconds: u32| ((u64::from(seconds) * SLICES as u64).saturating_sub(1) / total).min(SLICES as u64 - 1);
        let mut position = position.duplicate();
        position.restart();
        let mut moves = save.standing().iter().zip(save.move_times.seconds()).peekable();
        let slices = std::array::from_fn(|index| {
            let holds = |times: &Times| times.seconds().iter().any(|&seconds| slice_of(seconds) == index as u64);
            while let Some((action, _)) = moves.next_if(|&(_, &seconds)| slice_of(seconds) <= index as u64) {
                // Each of these moves has been played before.
                _ = position.play(action);
            }
            Slice {
                percent_done: percent_done(game, &*position) / 2 * 2,
                has_hint: holds(&effort.hint_times),
                has_undo: holds(&effort.undo_times),
            }
        });
        Self { slices }
    }

    /// How much was done after `millis` of a game that took `seconds`, on a straight line between the slices' ends.
    pub fn percent_at(&self, millis: u64, seconds: u32) -> u8 {
        let (total, scaled) = (u64::from(seconds).max(1) * 1000, millis.saturating_mul(SLICES as u64));
        let end_of = |count: u64| match count.min(SLICES as u64) as usize {
            0 => 0,
            count => u64::from(self.slices[count - 1].percent_done),
        };
        let (past, part) = (scaled / total, scaled % total);
        ((end_of(past) * (total - part) + end_of(past.saturating_add(1)) * part) / total) as u8
    }

    pub fn text(&self) -> String {
        let bits =
            |is_set: fn(&Slice) -> bool| self.slices.iter().fold(0, |bits, slice| bits << 1 | u32::from(is_set(slice)));
        let progress: String = self.slices.iter().map(|slice| digit(u32::from(slice.percent_done / 2))).collect();
        format!("{progress}{:03x}{:03x}", bits(|slice| slice.has_hint), bits(|slice| slice.has_undo))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (progress, marks) = text.split_at_checked(SLICES).filter(|(_, marks)| marks.len() == 6)?;
        let marks = marks.chars().try_fold(0, |bits, letter| Some(bits << 4 | letter.to_digit(16)?))?;
        let mut slices = [Slice::default(); SLICES];
        for (index, (slice, letter)) in slices.iter_mut().zip(progress.chars()).enumerate() {
            let is_set = |bits: u32| bits >> (SLICES - 1 - index) & 1 == 1;
            let percent_done = digit_value(letter).filter(|&half| half <= 50)? as u8 * 2;
            *slice = Slice { percent_done, has_hint: is_set(marks >> SLICES), has_undo: is_set(marks) };
        }
        Some(Self { slices })
    }
}

impl From<Trace> for String {
    fn from(trace: Trace) -> Self {
        trace.text()
    }
}

impl TryFrom<String> for Trace {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a trace")
    }
}
