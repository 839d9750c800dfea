//! Keeps hints short. The tutor passes over a deduction that takes too many words, and goes on to the next.

use super::{Deduction, Scan, Technique, Toolkit, clues, constraint, trial};
use crate::engine::budget::Budget;
use crate::engine::grid::Grid;

/// If so many instances of a technique are too long, easiest first, the rest are taken to be.
const MOST_WORDED: usize = 30;

/// The most characters that one of the grid's values takes to write.
pub(super) fn name_length(grid: &Grid) -> usize {
    let symbols = grid.symbols();
    symbols.all().iter().map(|symbol| symbols.label(symbol).len()).max().unwrap_or(1)
}

impl Deduction {
    pub(super) fn is_brief(&self, scan: &Scan) -> bool {
        self.step(scan).is_brief(name_length(scan.grid))
    }

    /// Leaves some of its eliminations to a later step, if that is what it takes. False if it is still too long.
    pub(super) fn cut_to_fit(&mut self, scan: &Scan) -> bool {
        while !self.is_brief(scan) {
            if self.eliminate.len() < 2 {
                return false;
            }
            self.eliminate.truncate(self.eliminate.len() / 2);
        }
        true
    }
}

impl Technique {
    /// As [`Self::find`], but each instance is one idea, and the first, if there is one, is short enough to tell.
    pub(super) fn find_brief(self, scan: &Scan, budget: &mut Budget) -> Vec<Deduction> {
        let mut found = match self {
            Self::Trial => trial::find_brief(scan, budget),
            Self::Constraint => self.find_by(constraint::find_ideas, scan, budget),
            Self::ClueLocked => self.find_by(clues::locked::find_apart, scan, budget),
            _ => self.find(scan, budget),
        };
        let first = found.iter_mut().take(MOST_WORDED).position(|deduction| deduction.cut_to_fit(scan));
        found.split_off(first.unwrap_or(found.len()))
    }
}

impl Scan<'_> {
    /// As [`Self::easiest`], for the tutor.
    pub fn easiest_brief(&self, toolkit: Toolkit, budget: &mut Budget) -> Vec<Deduction> {
        self.easiest_by(toolkit, |technique| technique.find_brief(self, budget))
    }
}
