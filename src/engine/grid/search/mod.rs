//! Counts solutions, up to two, and fills grids at random.
//!
//! One search serves every grid. It learns from each dead end a set of facts that cannot hold together (a nogood),
//! branches where the dead ends have been, and restarts often. Once a puzzle proves hard, what its rules imply
//! is spelt out as nogoods too. Plain 9×9 grids and the hardest 9×9 killers each have a quicker search of their own.
//! A larger grid is first taken as far as logic goes, since search can lose its way in one that logic solves at once.

mod board;
mod branching;
pub mod classic;
#[cfg(test)]
pub(super) mod corpus;
mod driver;
mod facts;
mod implied;
mod killer;
mod learning;
mod nogoods;
#[cfg(test)]
mod tests;

use super::layouts::Layout;
use super::techniques::{self, Toolkit};
use super::{Candidates, Entries, Grid, Symbol};
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::recipe::Level;
use crate::engine::rng::Rng;
use driver::Search;

/// Learning settles the easier killers within this many steps. Past that, plain backtracking is nearly always quicker.
const KILLER_LEARNING_STEPS: u64 = 20_000;
/// If this many do not settle it, the grid may hide a contradiction that only learning can find.
const KILLER_BACKTRACKING_STEPS: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fill {
    Found(Entries),
    Impossible,
    /// The budget ran out.
    Unknown,
}

impl Fill {
    pub fn found(self) -> Option<Entries> {
        if let Self::Found(entries) = self { Some(entries) } else { None }
    }
}

/// The ways to complete `entries`. The grid's own givens count only if they are among them.
pub fn solve(grid: &Grid, entries: &[Option<Symbol>], budget: &mut Budget) -> Solutions<Entries> {
    if grid.area() == classic::CELLS && grid.spec().layout == Layout::Single && grid.spec().has_usual_rules() {
        match classic::attempt(entries, budget) {
            Solutions::Unknown => {}
            found => return found.map(|symbols| symbols.map(Some).to_vec()),
        }
    }
    if killer::suits(grid) {
        let mut found = budget.within(KILLER_LEARNING_STEPS, |budget| solve_any(grid, entries, budget));
        if matches!(found, Solutions::Unknown) && !budget.is_spent() {
            found = budget.within(KILLER_BACKTRACKING_STEPS, |budget| killer::solve(grid, entries, budget));
        }
        if !matches!(found, Solutions::Unknown) || budget.is_spent() {
            return found;
        }
    }
    if grid.cells().len() > classic::CELLS && grid.conflicts(entries).is_empty() {
        let deduced = budget.within(budget.left() / 2, |budget| deduce(grid, entries, budget));
        return if grid.is_solved_by(&deduced) {
            Solutions::Unique(deduced)
        } else {
            solve_any(grid, &deduced, budget)
        };
    }
    solve_any(grid, entries, budget)
}

/// Adds the values that logic proves. These are the steps by which the generator proves a variant unique.
fn deduce(grid: &Grid, entries: &[Option<Symbol>], budget: &mut Budget) -> Entries {
    let mut candidates = Candidates::new(grid, entries);
    for level in [Level::Medium, Level::Hard] {
        techniques::run(grid, &mut candidates, Toolkit::variant(level), budget);
    }
    candidates.entries().clone()
}

/// The general search alone, with no short cut.
pub fn solve_any(grid: &Grid, entries: &[Option<Symbol>], budget: &mut Budget) -> Solutions<Entries> {
    let mut search = Search::new(grid, entries, None);
    match search.next_solution(budget) {
        Fill::Impossible => Solutions::None,
        Fill::Unknown => Solutions::Unknown,
        Fill::Found(first) => match search.next_solution(budget) {
            Fill::Impossible => Solutions::Unique(first),
            Fill::Unknown => Solutions::Unknown,
            Fill::Found(second) => Solutions::Many(first, second),
        },
    }
}

/// Hands `visit` one solution after another, while it returns true. True only if there are no more.
pub fn each_solution(
    grid: &Grid,
    entries: &[Option<Symbol>],
    budget: &mut Budget,
    visit: &mut dyn FnMut(Entries) -> bool,
) -> bool {
    let mut search = Search::new(grid, entries, None);
    loop {
        let fill = search.next_solution(budget);
        if fill == Fill::Impossible {
            return true;
        } else if !budget.spend(1) || !fill.found().is_some_and(&mut *visit) {
            return false;
        }
    }
}

/// One way to complete `entries`, chosen at random.
pub fn fill(grid: &Grid, entries: &[Option<Symbol>], rng: &mut Rng, budget: &mut Budget) -> Fill {
    Search::new(grid, entries, Some(rng)).next_solution(budget)
}
