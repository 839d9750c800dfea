//! What every stage of generation shares: random numbers, the budget, and progress that only moves forward.

use std::ops::Range;

use crate::engine::budget::Budget;
use crate::engine::grid::search;
use crate::engine::grid::techniques::{self, Run, Toolkit};
use crate::engine::grid::{Candidates, Entries, Grid, Symbol};
use crate::engine::rng::Rng;

/// The most that one puzzle takes of any budget: some tens of seconds.
const MOST_STEPS: u64 = 8_000_000;
/// The steps for each cell that an optional fill may take.
const QUICK_FILL: u64 = 100;

/// The stages of making a puzzle, as percentages: finding a solution, the first attempt, and all the later ones.
pub(super) const FILLING: Range<usize> = 0..20;
pub(super) const FIRST_ATTEMPT: Range<usize> = 20..80;
pub(super) const LATER_ATTEMPTS: Range<usize> = 80..100;
/// The stage of work that does not move the progress bar.
pub(super) const UNREPORTED: Range<usize> = 0..0;

pub(super) struct Effort<'a> {
    pub rng: &'a mut Rng,
    pub budget: &'a mut Budget,
    /// The percentages that the present stage moves through.
    pub stage: Range<usize>,
    shown: usize,
}

impl Effort<'_> {
    pub fn spend_on<T>(rng: &mut Rng, budget: &mut Budget, work: impl FnOnce(&mut Effort) -> T) -> T {
        budget.within(MOST_STEPS, |budget| work(&mut Effort { rng, budget, stage: 0..100, shown: 0 }))
    }

    pub fn report(&mut self, done: usize, total: usize) {
        self.shown = self.shown.max(self.stage.start + self.stage.len() * done.min(total) / total.max(1));
        self.budget.report(self.shown, 100);
    }

    /// Takes `candidates` as far as logic can, paying for the singles and constraints too.
    pub fn reason(&mut self, grid: &Grid, candidates: &mut Candidates, toolkit: Toolkit) -> Run {
        let run = techniques::run(grid, candidates, toolkit, self.budget);
        let work = (grid.cells().len() + 4 * grid.constraints().len() + 2 * run.applications) * grid.size() / 128;
        Run { solved: self.budget.spend(work as u64) && run.solved, ..run }
    }

    /// A random way to complete `entries`, if one comes quickly.
    pub fn refill(&mut self, grid: &Grid, entries: &[Option<Symbol>]) -> Option<Entries> {
        self.refill_within(QUICK_FILL * grid.cells().len() as u64, grid, entries)
    }

    /// A random way to complete `entries`, within `steps`. Half of the budget is always kept for the puzzle.
    pub fn refill_within(&mut self, steps: u64, grid: &Grid, entries: &[Option<Symbol>]) -> Option<Entries> {
        let steps = steps.min(self.budget.left() / 2);
        self.budget.within(steps, |budget| search::fill(grid, entries, self.rng, budget)).found()
    }
}
