//! Makes a puzzle that needs a given technique.
//!
//! Most techniques decide too few random puzzles to wait for, so a puzzle's clues are swapped, a few at a time,
//! for as long as that brings it no further from needing the technique.

use super::dig::{DugPuzzle, dig};
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::{self, Scan, Technique, Toolkit};
use crate::engine::grid::{Candidates, Grid, grade};
use crate::engine::rng::Rng;

/// What one swap of clues costs.
const SWAP_STEPS: u64 = 100;
/// The swaps that may go by with no gain before a fresh grid is taken.
const PATIENCE: usize = 400;
/// A puzzle with this many candidates fewer than the best is not tried against the last hurdle, which is slow.
const LEEWAY: usize = 10;
/// Milestones on the ladder. The more of them that fail to solve a puzzle, the nearer it is to needing the technique.
const HURDLES: [Technique; 7] = [
    Technique::NakedSingle,
    Technique::Claiming,
    Technique::NakedTriple,
    Technique::XyWing,
    Technique::UniqueLoop,
    Technique::Aic,
    Technique::Trial,
];

#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub technique: Technique,
    /// Whether nothing harder may be needed afterwards.
    pub as_hardest: bool,
    pub symmetric: bool,
}

/// `None` if the budget runs out.
pub(super) fn search(grid: &Grid, wanted: Wanted, rng: &mut Rng, budget: &mut Budget) -> Option<DugPuzzle> {
    let Wanted { technique, as_hardest, symmetric } = wanted;
    while budget.spend(SWAP_STEPS) {
        let Some(mut dug) = dig(grid, 0..=grid.area(), symmetric, rng, budget) else { continue };
        if as_hardest && Toolkit::SINGLES.has(technique) {
            for cell in rng.permutation(grid.area()) {
                if grade::hardest(grid, &dug.givens, budget) > technique {
                    dug.reveal(&cells_with(grid, cell, symmetric));
                }
            }
        }
        let (mut best, mut idle) = (Nearness::default(), 0);
        let mut trying = dug.clone();
        while idle < PATIENCE && budget.spend(SWAP_STEPS) {
            let nearness = nearness(grid, &trying, wanted, best, budget);
            if nearness.filled == grid.area()
                && (!as_hardest || grade::hardest(grid, &trying.givens, budget) == technique)
            {
                return Some(trying).filter(|_| !budget.is_spent());
            }
            idle = if nearness > best { 0 } else { idle + 1 };
            if nearness >= best {
                (best, dug) = (nearness, trying);
            }
            trying = dug.clone();
            swap_clues(grid, &mut trying, symmetric, rng, budget);
        }
    }
    None
}

/// The cell, and its opposite if the givens are to be symmetric.
fn cells_with(grid: &Grid, cell: usize, symmetric: bool) -> [usize; 2] {
    [cell, if symmetric { grid.area() - 1 - cell } else { cell }]
}

/// How near a puzzle is to needing the technique. The fields count in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Nearness {
    /// The hurdles that the technique outlasts.
    outlasted: usize,
    /// Once that is all of them, the cells that it gets filled.
    filled: usize,
    /// Until then, for a technique far beyond the chains, the candidates that they leave.
    left_by_chains: usize,
}

/// It stops early once it is plain that the puzzle is no match for the `best` so far.
fn nearness(grid: &Grid, dug: &DugPuzzle, wanted: Wanted, best: Nearness, budget: &mut Budget) -> Nearness {
    let technique = wanted.technique;
    let (mut candidates, mut nearness) = (Candidates::new(grid, &dug.givens), Nearness::default());
    let easier = Toolkit::up_to(technique).without(Toolkit::of(&[technique]));
    for hurdle in HURDLES {
        let is_last = hurdle >= technique;
        let solved =
            techniques::exhaust(grid, &mut candidates, if is_last { easier } else { Toolkit::up_to(hurdle) }, budget);
        // The hardest techniques are slow to look for, and nearly always apply until the last hurdle. Trial always does.
        let may_be_missing = technique <= Technique::Nishio || (is_last && technique != Technique::Trial);
        if solved || (may_be_missing && technique.find(&Scan::new(grid, &candidates), budget).is_empty()) {
            return nearness;
        } else if is_last {
            break;
        }
        nearness.outlasted += 1;
        if hurdle == Technique::Aic && technique > Technique::GroupedAic {
            nearness.left_by_chains = grid.cells().iter().map(|&cell| candidates.open(cell).len()).sum();
            if nearness.left_by_chains + LEEWAY < best.left_by_chains {
                return nearness;
            }
        }
    }
    let filled = if technique == Technique::Trial || !wanted.as_hardest {
        grid.area()
    } else {
        techniques::exhaust(grid, &mut candidates, Toolkit::up_to(technique), budget);
        candidates.entries().iter().flatten().count()
    };
    Nearness { outlasted: HURDLES.len(), filled, left_by_chains: 0 }
}

/// Adds a clue or two, and then takes out some others that the solution no longer needs.
fn swap_clues(grid: &Grid, dug: &mut DugPuzzle, symmetric: bool, rng: &mut Rng, budget: &mut Budget) {
    let order = rng.permutation(grid.area());
    let (clues, blanks): (Vec<usize>, Vec<usize>) = order.iter().partition(|&&cell| dug.givens[cell].is_some());
    let added = 1 + rng.below(2);
    blanks.iter().take(added).for_each(|&cell| dug.reveal(&cells_with(grid, cell, symmetric)));
    let mut to_remove = added + rng.below(3);
    for cell in clues {
        if to_remove > 0 && dug.givens[cell].is_some() {
            let cells = cells_with(grid, cell, symmetric);
            to_remove -= usize::from(dug.try_blanking(grid, &cells[..1 + usize::from(symmetric)], budget));
        }
    }
}
