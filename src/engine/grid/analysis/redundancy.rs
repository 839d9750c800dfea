//! The clues that a sound puzzle could lose, each on its own, and keep its one solution.

use serde::{Deserialize, Serialize};

use super::QUESTION_STEPS;
use super::parts::{NamedClue, Parts};
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::{Entries, Grid, search};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redundancy {
    pub redundant: Vec<NamedClue>,
    /// How many clues the search could not settle.
    pub unsettled: usize,
}

pub fn find(grid: &Grid, solution: &Entries, budget: &mut Budget) -> Redundancy {
    let (parts, mut found) = (Parts::new(grid), Redundancy::default());
    for index in 0..parts.count() {
        budget.report(index, parts.count());
        let kept: Vec<bool> = (0..parts.count()).map(|other| other != index).collect();
        let Some(Ok(without)) = parts.spec(&kept, budget).map(Grid::new) else {
            found.unsettled += 1;
            continue;
        };
        // Where all dots are given, an edge that loses its dot says the opposite.
        if !without.is_solved_by(solution) {
            continue;
        }
        match budget.within(QUESTION_STEPS, |budget| search::solve(&without, without.givens(), budget)) {
            Solutions::Unique(_) => found.redundant.push(parts.named(index)),
            Solutions::Unknown => found.unsettled += 1,
            Solutions::Many(..) | Solutions::None => {}
        }
    }
    found
}
