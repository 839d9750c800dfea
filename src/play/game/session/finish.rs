//! The end of a game: its result, its review, and the puzzle's other copies.

use super::Session;
use crate::engine::game::Status;
use crate::play::game::clock::{Clock, Now};
use crate::play::game::effort::Effort;
use crate::play::game::slot::Slot;
use crate::play::game::times::whole_seconds;
use crate::play::game::trace::Trace;
use crate::play::game::withheld;
use crate::play::history::record::Record;
use crate::play::history::remark::HEAD_START;
use crate::play::history::results;
use crate::play::review::Review;
use crate::play::storage::save::Save;

impl Session {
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

    pub(super) fn finish(&mut self, status: Status, now: Now) {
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
}
