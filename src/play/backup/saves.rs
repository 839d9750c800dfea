//! Merges the games of a backup. Neither side's unfinished work is lost without the player's word.

use super::merge::{Plan, Winner};
use super::{Entry, Item};
use crate::engine::error::Result;
use crate::play::record::Record;
use crate::play::results::{RESULTS_PREFIX, key_of};
use crate::play::save::Save;
use crate::play::slot::Slot;

/// Whether `later` is `earlier`, or `earlier` played further.
fn continues(later: &Save, earlier: &Save) -> bool {
    later.deal.puzzle == earlier.deal.puzzle && later.moves.starts_with(&earlier.moves)
}

fn is_result_of(record: &Record, slot: &Slot, id: &str) -> bool {
    match *slot {
        Slot::Daily(choice, date) => record.is_daily() && (record.choice, record.date) == (choice, date),
        _ => record.puzzle_id == id && record.choice.game == slot.game(),
    }
}

impl Plan {
    /// It comes before the results are merged, as it must know which side finished what.
    pub(super) fn merge_games(&mut self, items: &[Entry], winner: Winner) -> Result<()> {
        let (mut ours, mut theirs, mut games) = (Vec::new(), Vec::new(), Vec::new());
        for key in self.store.keys(RESULTS_PREFIX) {
            ours.extend(self.our_month(&key)?);
        }
        for (_, _, item) in items {
            match item {
                Item::Month(records) => theirs.extend(records),
                // The player's own puzzles go first, so that no copy takes the place of one.
                Item::Game(slot @ Slot::Own(..), save) => games.insert(0, (slot, save)),
                Item::Game(slot, save) => games.push((slot, save)),
                _ => {}
            }
        }
        for (slot, save) in games {
            let id = Record::id_of(&save.deal.puzzle);
            let is_result = |record: &Record| is_result_of(record, slot, &id);
            if !save.holds_work(slot) {
                self.keep_result(save)?;
            } else if ours.iter().any(is_result) && !theirs.iter().any(|record| is_result(record)) {
                self.changes.already_finished += 1;
            } else {
                self.merge_game(slot, save, winner)?;
            }
        }
        Ok(())
    }

    /// A finished save may hold a result that missed its month because storage was full.
    fn keep_result(&mut self, save: &Save) -> Result<()> {
        let Some(record) = save.result.as_deref().and_then(Record::parse) else { return Ok(()) };
        self.merge_month(&key_of(record.date), &[record])
    }

    fn our_save(&mut self, slot: &Slot) -> Result<Option<Save>> {
        Ok(if let Some(Item::Game(_, save)) = self.ours(&slot.key())? { Some(*save) } else { None })
    }

    /// A game goes in its own slot, or else beside ours as a puzzle of the player's own.
    fn merge_game(&mut self, slot: &Slot, theirs: &Save, winner: Winner) -> Result<()> {
        let spare = Slot::Own(slot.game(), theirs.deal.puzzle.clone());
        let mut free = None;
        for place in [slot, &spare] {
            match self.our_save(place)? {
                // An untouched copy is no reason to move a game out of its own slot.
                Some(ours) if free.is_some() && ours.moves.is_empty() => {}
                Some(ours) if ours.holds_work(place) && (continues(&ours, theirs) || continues(theirs, &ours)) => {
                    let mut further = if continues(&ours, theirs) { ours.clone() } else { theirs.clone() };
                    further.hints = ours.hints.max(theirs.hints);
                    further.started = ours.started.min(theirs.started);
                    self.changes.games += usize::from(further != ours && self.write(&place.key(), further.text()));
                    return Ok(());
                }
                Some(ours) if ours.holds_work(place) => {}
                ours => free = free.or(Some((place, ours))),
            }
        }
        match free {
            Some((place, ours)) => {
                ours.iter().try_for_each(|finished| self.keep_result(finished))?;
                self.write(&place.key(), theirs.text());
                *(if place == slot { &mut self.changes.games } else { &mut self.changes.copies }) += 1;
            }
            None => {
                self.clashes.push(spare.clone());
                self.changes.games += usize::from(winner == Winner::Backup && self.write(&spare.key(), theirs.text()));
            }
        }
        Ok(())
    }

    /// A daily that was only opened here, or whose result was replaced, must show the result that now stands.
    pub(super) fn show_result_in_save(&mut self, changed: &Record) -> Result<()> {
        let slot = Slot::Daily(changed.choice, changed.date);
        if changed.is_daily()
            && self.save_keys.contains(&slot.key())
            && let Some(mut save) = self.our_save(&slot)?.filter(|save| !save.holds_work(&slot))
        {
            (save.millis, save.result) = (u64::from(changed.seconds) * 1000, Some(changed.line()));
            self.write(&slot.key(), save.text());
        }
        Ok(())
    }
}
