//! A link or an import may hold the puzzle of a daily. It is then played as that daily, so that it has one result.

use super::effort::Effort;
use super::identity::counted_as;
use super::slot::Slot;
use crate::engine::almanac::{self, Month};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::series::Series;
use crate::play::history::results;
use crate::play::storage::save::{self, Save};
use crate::play::storage::store::Store;

/// An older daily that was never played here is only a puzzle: it could earn no streak.
const RECENT_DAYS: i32 = 7;

/// The search for the daily that an own puzzle is.
pub struct DailySearch {
    own: Slot,
    game: GameId,
    puzzle: String,
    /// The recent dailies, and those that were played here.
    candidates: Vec<Slot>,
}

impl DailySearch {
    /// `None` if there is nothing to find out: the slot is not an own puzzle, is finished, or is a known second copy.
    pub fn new(store: &Store, own: &Slot, today: Date) -> Option<Self> {
        let Slot::Own(game, puzzle) = own else { return None };
        if Save::peek(store, &own.key()).is_some_and(|save| save.result.is_some() || save.copy_of.is_some()) {
            return None;
        }
        let (game, puzzle) = counted_as(*game, puzzle);
        let days = std::iter::successors(Some(today.add_days(-RECENT_DAYS)), |date| Some(date.next()));
        let days = days.take_while(|date| *date <= today.latest_anywhere());
        let recent = days.flat_map(|date| Series::all(game).map(move |series| Slot::Daily(series, date)));
        let finished = results::all(store).into_iter().filter(|record| record.is_daily());
        let played =
            finished.map(|record| Slot::Daily(record.series, record.date)).chain(Effort::discarded_dailies(store));
        let candidates = recent.chain(played).filter(|daily| daily.game() == game).collect();
        Some(Self { own: own.clone(), game, puzzle, candidates })
    }

    /// The daily, if one of this device's saves holds it.
    pub fn in_saves(&self, store: &Store) -> Option<Slot> {
        let is_it = |(slot, save): &(Slot, Save)| {
            slot.date().is_some() && slot.game() == self.game && save.deal.puzzle == self.puzzle
        };
        Save::all(store).into_iter().rfind(is_it).map(|(slot, _)| slot)
    }

    /// The months of the almanac that may hold it.
    pub fn months(&self) -> Vec<Month> {
        let dates = self.candidates.iter().filter_map(Slot::date).filter(|&date| almanac::covers(date));
        let mut months: Vec<Month> = dates.map(Month::of).collect();
        months.sort_unstable();
        months.dedup();
        months
    }

    pub fn in_month(&self, month: &str) -> Option<Slot> {
        almanac::dailies_with(month, &self.puzzle).filter_map(Slot::parse).find(|daily| self.candidates.contains(daily))
    }

    /// Makes what was done on the own puzzle a part of `daily`, and gives the slot to play. That is the daily, unless
    /// both hold moves or it has a result: the own puzzle's moves then stay, as a second copy.
    pub fn settle(&self, store: &Store, daily: &Slot) -> Slot {
        let Some(mut own) = Save::peek(store, &self.own.key()) else { return daily.clone() };
        // It may have been finished during the search.
        if own.result.is_some() {
            return self.own.clone();
        }
        own.copy_of = Some(daily.path());
        let there = Save::peek(store, &daily.key());
        let is_taken = there.as_ref().is_some_and(|save| save.holds_work(daily));
        let needs_own_slot = is_taken || self.own.game() != self.game || own.first_result(store, daily).is_some();
        if own.moves.is_empty() {
            save::remember_effort(store, daily, &own);
        } else if needs_own_slot {
            store.set(&self.own.key(), own.text());
            return self.own.clone();
        } else {
            own.copy_of = None;
            own.set_effort(there.iter().map(Save::effort).fold(own.effort(), Effort::join));
            store.set(&daily.key(), own.text());
        }
        store.remove(&self.own.key());
        daily.clone()
    }
}
