//! A smallest set of clues that cannot all hold.
//!
//! Leaving clues out gives a clash with none to spare, but another may be smaller. Every clash has a clue from outside
//! each set that can hold, so only sets that do are tried next (the implicit hitting set method).

use serde::{Deserialize, Serialize};

use super::QUESTION_STEPS;
use super::parts::{NamedClue, Parts};
use crate::engine::budget::Budget;
use crate::engine::grid::Grid;
use crate::engine::grid::search::{self, Fill};
use crate::engine::rng::Rng;

/// What may be spent on looking for a smaller clash than the first.
const IMPROVING_STEPS: u64 = 600_000;

/// How far a clash is proved to be as small as it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Least {
    /// No clash has fewer clues.
    Smallest,
    /// It needs each of its clues.
    Minimal,
    Unproved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    /// None, if the rows, columns and blocks alone cannot be filled.
    pub clues: Vec<NamedClue>,
    pub least: Least,
}

/// The grid must have no solution.
pub fn find(grid: &Grid, budget: &mut Budget) -> Clash {
    let parts = Parts::new(grid);
    let mut finder = Finder { grid, parts: &parts, rng: Rng::new(0) };
    let (mut best, mut least) = finder.shrink(vec![true; parts.count()], budget);
    budget.within(IMPROVING_STEPS, |budget| {
        // Each is what was left out of a set that can hold.
        let mut escapes: Vec<Vec<usize>> = Vec::new();
        while let Some(fewer) = indices(&best, true).len().checked_sub(1) {
            let mut kept = vec![false; parts.count()];
            match hit_all(&escapes, &mut kept, fewer, budget) {
                Some(true) => {}
                Some(false) => break,
                None => return,
            }
            match finder.can_hold(&kept, budget) {
                Some(true) => {
                    let others = indices(&kept, false);
                    finder.flip(&mut kept, &others, true, budget);
                    escapes.push(indices(&kept, false));
                }
                Some(false) => (best, least) = finder.shrink(kept, budget),
                None => return,
            }
        }
        least = Least::Smallest;
    });
    Clash { clues: indices(&best, true).into_iter().map(|index| parts.named(index)).collect(), least }
}

fn indices(kept: &[bool], wanted: bool) -> Vec<usize> {
    (0..kept.len()).filter(|&index| kept[index] == wanted).collect()
}

/// Whether `spare` more clues can give `kept` one from each of `sets`. If so it holds them. `None` if the budget ends.
fn hit_all(sets: &[Vec<usize>], kept: &mut [bool], spare: usize, budget: &mut Budget) -> Option<bool> {
    if !budget.spend_operations(100 * (sets.len() as u64 + 1)) {
        return None;
    }
    let missed = sets.iter().filter(|set| set.iter().all(|&index| !kept[index]));
    let Some(shortest) = missed.min_by_key(|set| set.len()) else { return Some(true) };
    for &index in shortest.iter().filter(|_| spare > 0) {
        kept[index] = true;
        if hit_all(sets, kept, spare - 1, budget)? {
            return Some(true);
        }
        kept[index] = false;
    }
    Some(false)
}

struct Finder<'a> {
    grid: &'a Grid,
    parts: &'a Parts<'a>,
    rng: Rng,
}

impl Finder<'_> {
    /// `None` if the search ran out.
    fn can_hold(&mut self, kept: &[bool], budget: &mut Budget) -> Option<bool> {
        let grid = self.grid.relaxed_to(&self.parts.spec(kept, budget)?).ok()?;
        match budget.within(QUESTION_STEPS, |budget| search::fill(&grid, grid.givens(), &mut self.rng, budget)) {
            Fill::Found(_) => Some(true),
            Fill::Impossible => Some(false),
            Fill::Unknown => None,
        }
    }

    fn shrink(&mut self, mut kept: Vec<bool>, budget: &mut Budget) -> (Vec<bool>, Least) {
        let clues = indices(&kept, true);
        let is_settled = self.flip(&mut kept, &clues, false, budget);
        (kept, if is_settled { Least::Minimal } else { Least::Unproved })
    }

    /// Adds as many of `clues` as can still hold, or takes out as many as still leave a clash. It tries them all at
    /// once, and then by halves. False if some clue was left as it was only because the search ran out.
    fn flip(&mut self, kept: &mut [bool], clues: &[usize], adding: bool, budget: &mut Budget) -> bool {
        if clues.is_empty() {
            return true;
        }
        clues.iter().for_each(|&index| kept[index] = adding);
        let holds = self.can_hold(kept, budget);
        if holds == Some(adding) {
            return true;
        }
        clues.iter().for_each(|&index| kept[index] = !adding);
        if clues.len() == 1 {
            return holds.is_some();
        }
        let (early, late) = clues.split_at(clues.len() / 2);
        let is_settled = self.flip(kept, early, adding, budget);
        self.flip(kept, late, adding, budget) && is_settled
    }
}
