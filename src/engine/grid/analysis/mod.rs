//! What a setter wants to know beyond the verdict. A search that ran out is always told apart from one that ended.

mod break_in;
mod clash;
mod parts;
mod redundancy;
mod survey;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::break_in::BreakIn;
pub use self::clash::{Clash, Least};
pub use self::parts::NamedClue;
pub use self::redundancy::Redundancy;
#[cfg(not(target_arch = "wasm32"))]
pub use self::survey::survey;
pub use self::survey::{Count, Survey};
use super::{Grid, search};
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;

/// A setter waits for each stage after every change.
const STAGE_STEPS: u64 = 3_000_000;
/// One hard question must not use up the steps of all the others.
const QUESTION_STEPS: u64 = 150_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Analysis {
    NoSolution(Clash),
    One(Redundancy, BreakIn),
    Several(Survey),
    Undecided,
}

pub fn analyse(grid: &Grid, budget: &mut Budget) -> Analysis {
    match budget.within(STAGE_STEPS, |budget| search::solve(grid, grid.givens(), budget)) {
        Solutions::None => Analysis::NoSolution(budget.within(STAGE_STEPS, |budget| clash::find(grid, budget))),
        Solutions::Unique(solution) => {
            let break_in = budget.within(STAGE_STEPS / 10, |budget| break_in::find(grid, budget));
            Analysis::One(budget.within(STAGE_STEPS, |budget| redundancy::find(grid, &solution, budget)), break_in)
        }
        Solutions::Many(first, second) => {
            Analysis::Several(budget.within(STAGE_STEPS, |budget| survey::from_two(grid, [first, second], budget)))
        }
        Solutions::Unknown => Analysis::Undecided,
    }
}
