//! True candidates: the values that each cell takes in some solution. And the count of solutions, while it is small.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::grid::search::{self, Fill};
use crate::engine::grid::techniques::{self, Toolkit};
use crate::engine::grid::{Candidates, Cell, Entries, Grid, SymbolSet};
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;

/// What each candidate is allowed at first. Those that stay in doubt are asked again, with eight times as much.
const FIRST_STEPS: u64 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    Exactly(usize),
    /// The search ran out after it had found this many.
    AtLeast(usize),
    /// More than [`Self::MOST`].
    Many,
}

impl Count {
    pub const MOST: usize = 1000;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub count: Count,
    /// For each place on the canvas, a bit for each symbol that was seen there in a solution.
    seen: Vec<u32>,
    /// The same for the symbols that were neither seen nor ruled out.
    doubtful: Vec<u32>,
}

impl Survey {
    /// `None` if the search did not settle them all.
    pub fn candidates(&self, cell: Cell) -> Option<SymbolSet> {
        (*self.doubtful.get(cell)? == 0).then(|| SymbolSet(self.seen[cell]))
    }

    /// Whether two solutions were seen to differ here.
    pub fn differs_at(&self, cell: Cell) -> bool {
        self.seen.get(cell).is_some_and(|seen| seen.count_ones() > 1)
    }

    fn new(grid: &Grid, count: Count, solutions: impl IntoIterator<Item = Entries>) -> Self {
        let mut survey = Self { count, seen: vec![0; grid.area()], doubtful: vec![0; grid.area()] };
        solutions.into_iter().for_each(|solution| survey.note(&solution));
        survey
    }

    fn note(&mut self, solution: &Entries) {
        for (cell, entry) in solution.iter().enumerate() {
            self.seen[cell] |= entry.map_or(0, |symbol| SymbolSet::of(symbol).0);
            self.doubtful[cell] &= !self.seen[cell];
        }
    }

    /// Searches for a solution with each doubtful candidate in turn.
    fn settle(&mut self, grid: &Grid, budget: &mut Budget) {
        // Random solutions each show many new candidates.
        let (rng, mut entries, mut steps) = (&mut Rng::new(0), grid.givens().clone(), FIRST_STEPS);
        while !budget.is_spent() && self.doubtful.iter().any(|&doubtful| doubtful != 0) {
            for &cell in grid.cells() {
                for symbol in SymbolSet(self.doubtful[cell]).iter() {
                    if !budget.spend(grid.area() as u64) {
                        return;
                    }
                    entries[cell] = Some(symbol);
                    match budget.within(steps, |budget| search::fill(grid, &entries, rng, budget)) {
                        Fill::Found(solution) => self.note(&solution),
                        Fill::Impossible => self.doubtful[cell] &= !SymbolSet::of(symbol).0,
                        Fill::Unknown => {}
                    }
                }
                entries[cell] = self.candidates(cell).and_then(SymbolSet::only);
            }
            steps = steps.saturating_mul(8);
        }
    }
}

/// `None` if the budget does not even reach a verdict.
#[cfg(not(target_arch = "wasm32"))]
pub fn survey(grid: &Grid, budget: &mut Budget) -> Option<Survey> {
    use crate::engine::game::Solutions;

    match search::solve(grid, grid.givens(), budget) {
        Solutions::None => Some(Survey::new(grid, Count::Exactly(0), [])),
        Solutions::Unique(only) => Some(Survey::new(grid, Count::Exactly(1), [only])),
        Solutions::Many(first, second) => Some(from_two(grid, [first, second], budget)),
        Solutions::Unknown => None,
    }
}

pub(super) fn from_two(grid: &Grid, known: [Entries; 2], budget: &mut Budget) -> Survey {
    let mut found = BTreeSet::from(known);
    let is_all = budget.within(budget.left() / 3, |budget| {
        search::each_solution(grid, grid.givens(), budget, &mut |solution| {
            found.insert(solution);
            found.len() <= Count::MOST
        })
    });
    let count = match found.len() {
        all if is_all => return Survey::new(grid, Count::Exactly(all), found),
        some @ ..=Count::MOST => Count::AtLeast(some),
        _ => Count::Many,
    };
    let mut survey = Survey::new(grid, count, found);
    // Logic rules out most false candidates for less than a search each.
    let mut possible = Candidates::new(grid, grid.givens());
    budget.within(budget.left() / 4, |budget| {
        techniques::run(grid, &mut possible, Toolkit::variant(Level::Medium), budget)
    });
    for &cell in grid.cells() {
        survey.doubtful[cell] = possible.sets()[cell].0 & !survey.seen[cell];
    }
    survey.settle(grid, budget);
    survey
}
