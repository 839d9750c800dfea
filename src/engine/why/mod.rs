//! Why a wrong entry is wrong.
//!
//! The solution only sorts the player's entries into right and wrong. The reason is then found from a [`Mistake`],
//! which holds the right ones and a single wrong one, so it can rest on nothing else.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::step::{Mark, Page, Role, Step};
use super::text::Key;

/// The id of a step that follows a wrong entry to a broken rule.
pub const ID: &str = "why";
pub const TITLE: Key = Key("why-title");

const OVERLOOKED: Key = Key("why-overlooked");
const NOT_FORCED: Key = Key("why-not-forced");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The moves that make the player's right entries from the start. The reason is drawn on that board.
    pub sound: String,
    /// One wrong entry, as a move.
    pub wrong: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A chain from the entry to a broken rule.
    Chain,
    /// A step that contradicts the entry.
    Overlooked,
    /// The next step, as none settles the entry yet.
    NotForced,
    /// Every way to go on was tried.
    Exhausted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub reason: Reason,
    pub step: Step,
}

impl Mistake {
    /// Of the mistakes that stand after `moves`, the one that was made first. Later ones often follow from it.
    pub fn first(position: &dyn Position, solved: &dyn Position, moves: &str) -> Option<Self> {
        let mut standing = Vec::from_iter(position.faults(solved).into_iter().map(|wrong| (0, wrong)));
        if standing.len() > 1 {
            let mut earlier = position.duplicate();
            earlier.restart();
            for (index, action) in moves.split_ascii_whitespace().enumerate() {
                earlier.play(action).ok()?;
                let faults = earlier.faults(solved);
                standing.iter_mut().filter(|fault| !faults.contains(&fault.1)).for_each(|fault| fault.0 = index + 1);
            }
        }
        let (_, wrong) = standing.into_iter().min_by_key(|fault| fault.0)?;
        Some(Self { sound: position.sound_moves(solved), wrong })
    }
}

impl Why {
    /// A reason that has no technique of its own. Its first page supposes the entry.
    pub fn told(reason: Reason, pages: Vec<Page>, action: String) -> Self {
        let look = pages.first().cloned().unwrap_or_default();
        Self { reason, step: Step { technique: ID.into(), title: TITLE.into(), look, pages, action } }
    }

    /// For an entry with no short chain: the first of `steps` that contradicts it, or else the first of all.
    /// `entry` draws it, and `name_length` is as in [`Step::is_brief`].
    pub fn from_steps(
        steps: Vec<Step>,
        contradicts: &dyn Fn(&Step) -> bool,
        entry: &[Mark],
        name_length: usize,
    ) -> Option<Self> {
        let (overlooked, others): (Vec<_>, Vec<_>) = steps.into_iter().partition(contradicts);
        let overlooked = overlooked.into_iter().map(|step| (Reason::Overlooked, OVERLOOKED, step));
        let others = others.into_iter().map(|step| (Reason::NotForced, NOT_FORCED, step));
        // The opening page is not part of the step, so it cannot make one too long.
        let (reason, opening, mut step) = overlooked.chain(others).find(|found| found.2.is_brief(name_length))?;
        step.pages.insert(0, Page::new(opening, entry.iter().copied()));
        Some(Self { reason, step })
    }
}

/// How a chain's last page draws the entry: struck if it was put in, and proved if it was ruled out.
pub fn verdict(was_put_in: bool) -> Role {
    if was_put_in { Role::Removed } else { Role::Placed }
}
