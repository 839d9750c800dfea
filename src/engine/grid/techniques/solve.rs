//! Solves by logic alone, quickly and without words: for generators and the grader.

use super::finder::easiest_first;
use super::propagate::Propagator;
use super::{Deduction, Scan, Technique, Toolkit};
use crate::engine::budget::Budget;
use crate::engine::grid::{Candidates, Grid, SymbolSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Every cell is filled. With no uniqueness argument in the toolkit, that proves the solution the only one.
    pub solved: bool,
    /// The position has no solution.
    pub broken: bool,
    /// Singles are taken in whatever order is quickest, so which kind of single this names means nothing.
    pub hardest: Option<Technique>,
    pub applications: usize,
}

/// Takes `candidates` as far as the toolkit can. It stops early, unsolved, if the budget runs out.
pub fn run(grid: &Grid, candidates: &mut Candidates, toolkit: Toolkit, budget: &mut Budget) -> Run {
    advance(grid, candidates, toolkit, true, budget)
}

/// Like [`run`], but takes every chain that a pass finds. That is quicker, and says only whether it solved the grid.
pub fn exhaust(grid: &Grid, candidates: &mut Candidates, toolkit: Toolkit, budget: &mut Budget) -> bool {
    advance(grid, candidates, toolkit, false, budget).solved
}

fn advance(grid: &Grid, candidates: &mut Candidates, toolkit: Toolkit, as_taught: bool, budget: &mut Budget) -> Run {
    use Technique::{Constraint, HiddenSingle, NakedSingle};
    // A last value is also a single of both other kinds.
    let in_bulk =
        if toolkit.has(HiddenSingle) || toolkit.has(NakedSingle) { Toolkit::SINGLES } else { Toolkit::default() };
    let patterns = toolkit.without(in_bulk.with(&[Constraint]));
    let mut board = Propagator::new(grid, candidates, toolkit);
    let mut broken = board.settle(budget).is_err();
    while !broken && board.empty > 0 && budget.spend(1) && patterns != Toolkit::default() {
        let mut pass = Scan::new(grid, board.candidates).easiest(patterns, budget);
        match pass.first() {
            None => break,
            // Once the hardest of the plain chains has been needed, their order can no longer change what is reported.
            Some(first) if first.technique <= Technique::Aic && board.hardest >= Some(Technique::Aic) => {}
            // Which chain is shortest depends on what went before, so these go one at a time, as the tutor takes them.
            Some(first) if as_taught && first.technique >= Technique::XChain => pass.truncate(1),
            Some(_) => {}
        }
        for deduction in pass {
            deduction.eliminate.iter().for_each(|&(cell, symbol)| board.remove(cell, SymbolSet::of(symbol)));
            deduction.place.iter().for_each(|&(cell, symbol)| board.place(cell, symbol));
            board.count(deduction.technique);
        }
        broken = board.settle(budget).is_err();
    }
    Run { solved: !broken && board.empty == 0, broken, hardest: board.hardest, applications: board.applications }
}

impl Scan<'_> {
    /// The instances of the easiest technique of the toolkit that applies, easiest first.
    pub fn easiest(&self, toolkit: Toolkit, budget: &mut Budget) -> Vec<Deduction> {
        self.easiest_by(toolkit, |technique| technique.find(self, budget))
    }

    pub(super) fn easiest_by(
        &self,
        toolkit: Toolkit,
        mut find: impl FnMut(Technique) -> Vec<Deduction>,
    ) -> Vec<Deduction> {
        let mut found = Vec::new();
        for technique in toolkit.iter() {
            found.append(&mut find(technique));
            if !found.is_empty() && !technique.ties_with_next() {
                break;
            }
        }
        easiest_first(&mut found);
        found
    }
}
