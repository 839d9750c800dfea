//! Playing out a save, which also checks it.

use std::rc::Rc;

use crate::engine::error::{Result, refuse};
use crate::engine::game::Status;
use crate::engine::position::Position;
use crate::play::game::slot::Slot;
use crate::play::history::record::Record;
use crate::play::storage::save::Save;
use crate::play::storage::store::{Store, Unreadable, parse_json};

/// A save with its moves played out.
pub(super) struct Replayed {
    pub save: Save,
    pub position: Rc<dyn Position>,
    pub solved: Rc<dyn Position>,
    pub record: Option<Record>,
}

impl Replayed {
    pub fn new(slot: &Slot, mut save: Save) -> Result<Self> {
        save.migrate();
        let start = slot.game().open(&save.deal.puzzle)?;
        let mut solved = start.duplicate();
        solved.play_all(&save.deal.solution)?;
        let record = save.result.as_deref().and_then(Record::parse);
        if solved.status() != Status::Won || save.played > save.moves.len() || record.is_some() != save.result.is_some()
        {
            refuse!("session-unsound");
        }
        // The undone moves are checked too, so that redo cannot fail later.
        replay(&*start, &save.moves)?;
        let solved: Rc<dyn Position> = solved.into();
        let position = if record.is_some() { solved.clone() } else { replay(&*start, &save.moves[..save.played])? };
        Ok(Self { save, position, solved, record })
    }

    pub fn read(store: &Store, slot: &Slot) -> Option<Self> {
        store.read(&slot.key(), |text| Self::new(slot, parse_json(text)?).map_err(|_| Unreadable::Damaged))
    }
}

pub(super) fn replay(position: &dyn Position, moves: &[String]) -> Result<Rc<dyn Position>> {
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
        refuse!("session-complete");
    }
    Ok(())
}
