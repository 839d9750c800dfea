//! Merges the games of a backup. "Ours" is this device's and "theirs" is the backup's. No unfinished work on either
//! side is lost unless the player agrees.

use super::merge::{Plan, Winner};
use super::{Entry, Item};
use crate::engine::error::Result;
use crate::play::game::effort::Effort;
use crate::play::game::slot::Slot;
use crate::play::history::record::Record;
use crate::play::history::results::{RESULTS_PREFIX, key_of};
use crate::play::storage::save::Save;

/// Whether `later` is `earlier`, or `earlier` played further. A move that was undone is no progress.
fn continues(later: &Save, earlier: &Save) -> bool {
    later.deal.puzzle == earlier.deal.puzzle && later.standing().starts_with(earlier.standing())
}

/// Of two games where one continues the other, the one that has got further. It keeps as many moves to redo as it can.
fn further(ours: &Save, theirs: &Save) -> Save {
    let (ahead, behind) = if continues(ours, theirs) { (ours, theirs) } else { (theirs, ours) };
    let mut save = ahead.clone();
    if behind.moves.starts_with(&ahead.moves) {
        save.moves = behind.moves.clone();
        let later = behind.move_times.seconds().iter().skip(ahead.move_times.seconds().len());
        later.for_each(|&seconds| save.move_times.push(seconds));
    }
    save.head_start |= behind.head_start;
    save
}

/// Prepares a save for storing in `place`. A daily that is stored outside its own slot records which daily it is.
fn stored_in(place: &Slot, daily: Option<&Slot>, mut save: Save) -> Save {
    save.copy_of = daily.filter(|daily| *daily != place).map(Slot::path);
    save
}

impl Plan {
    /// Call it before merging the results, as it needs to know which side finished each puzzle.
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
        let in_saves = Vec::from_iter(games.iter().filter_map(|(_, save)| Record::parse(save.result.as_ref()?)));
        theirs.extend(&in_saves);
        self.close_finished(&ours, &theirs)?;
        for (slot, save) in games {
            let is_result = save.result_test(slot);
            if !save.holds_work(slot) {
                self.keep_result(save)?;
            } else if ours.iter().any(&is_result) && !theirs.iter().any(|record| is_result(record)) {
                self.changes.already_finished += 1;
            } else {
                self.merge_game(slot, save, winner)?;
            }
        }
        Ok(())
    }

    /// Closes this device's games whose puzzles the backup has finished. A game that already has a result here is a
    /// replay, and stays open.
    fn close_finished(&mut self, ours: &[Record], theirs: &[&Record]) -> Result<()> {
        for key in self.save_keys.clone() {
            let Some(save) = Save::peek(&self.store, &key).filter(|save| save.result.is_none()) else { continue };
            let Some(slot) = Slot::from_key(&key, &save.deal.puzzle) else { continue };
            let is_result = save.result_test(&slot);
            if let Some(record) = theirs.iter().find(|record| is_result(record))
                && !ours.iter().any(&is_result)
                && let Some(mut save) = self.our_save(&slot)?
            {
                self.changes.finished_there += usize::from(save.is_in_progress());
                save.close(record);
                self.write(&slot.key(), save.text());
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

    /// Puts a game from the backup in its own slot or, if that is taken, in the [`Slot::Own`] of its puzzle. A daily
    /// counts as that daily in either place.
    fn merge_game(&mut self, slot: &Slot, theirs: &Save, winner: Winner) -> Result<()> {
        let (spare, daily) = (Slot::Own(slot.game(), theirs.deal.puzzle.clone()), theirs.daily(slot));
        // A titled Sudoku is a variant's text, which its daily's slot could not read.
        let other =
            if *slot == spare { daily.as_ref().filter(|daily| daily.game() == slot.game()) } else { Some(&spare) };
        let mut places = Vec::new();
        for place in [Some(slot), other].into_iter().flatten() {
            places.push((place, self.our_save(place)?));
        }
        let is_open_copy = |ours: &Save| ours.result.is_none() && ours.deal.puzzle == theirs.deal.puzzle;
        // A daily that was only opened on an earlier day may already have been deleted, so it is always ignored.
        let counted = places.iter().filter_map(|(place, ours)| {
            ours.as_ref()
                .filter(|ours| is_open_copy(ours) && (ours.holds_work(place) || ours.started >= theirs.started))
        });
        let effort = counted.chain([theirs]).map(Save::effort).fold(Effort::default(), Effort::join);

        let (mut joined, mut free) = (None, None);
        for (place, ours) in &places {
            match ours.as_ref().filter(|ours| ours.holds_work(place)) {
                // An untouched copy is no reason to move a game out of its own slot.
                Some(ours) if free.is_some() && ours.played == 0 => {}
                Some(ours) if continues(ours, theirs) || continues(theirs, ours) => {
                    let daily = ours.daily(place).or(daily.clone());
                    joined = joined.or(Some((*place, stored_in(place, daily.as_ref(), further(ours, theirs)))));
                }
                Some(_) => {}
                None => free = free.or(Some(*place)),
            }
        }
        let is_copy = joined.is_none() && free.is_some_and(|place| place != slot && *place == spare);
        let clashes = joined.is_none() && free.is_none();
        if clashes {
            self.clashes.push(daily.clone().unwrap_or(spare.clone()));
        }
        let place = free.or((clashes && winner == Winner::Backup).then_some(&spare));
        let arrival = joined.or(place.map(|place| (place, stored_in(place, daily.as_ref(), theirs.clone()))));

        let mut changed = false;
        for (place, ours) in &places {
            let arriving = arrival.as_ref().filter(|(to, _)| to == place).map(|(_, save)| save);
            let staying = ours.as_ref().filter(|ours| is_open_copy(ours) && ours.holds_work(place));
            let Some(mut save) = arriving.or(staying).cloned() else { continue };
            save.set_effort(effort.clone());
            if ours.as_ref() != Some(&save) {
                ours.iter().try_for_each(|finished| self.keep_result(finished))?;
                changed |= self.write(&place.key(), save.text());
            }
        }
        match daily {
            Some(_) if is_copy => self.changes.daily_copies += 1,
            None if is_copy => self.changes.copies += 1,
            _ => self.changes.games += usize::from(changed),
        }
        Ok(())
    }

    /// A daily that was only opened here, or whose result was replaced, must show the result that now stands.
    pub(super) fn show_result_in_save(&mut self, changed: &Record) -> Result<()> {
        let slot = Slot::Daily(changed.series, changed.date);
        if changed.is_daily()
            && self.save_keys.contains(&slot.key())
            && let Some(mut save) = self.our_save(&slot)?.filter(|save| !save.holds_work(&slot))
        {
            save.close(changed);
            self.write(&slot.key(), save.text());
        }
        Ok(())
    }
}
