//! Varied solutions for overlapping grids under tight rules. One sub-grid is far easier to fill than all at once.

use super::effort::Effort;
use super::variety::{is_varied, is_varied_in, roped};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, GridSpec, Rule};
use crate::engine::grid::{Cell, Entries, Grid};

const STEPS_A_SEARCH: u64 = 200_000;
const TRIES_A_SUBGRID: usize = 10;
/// The searches that may find nothing before the attempt is given up.
const FAILURES: usize = 3;

/// Fills the sub-grid that shares most cells as if it stood alone, and then the others around it.
pub(super) fn from_the_middle(grid: &Grid, effort: &mut Effort) -> Option<Entries> {
    let spec = grid.spec();
    let mut alone = GridSpec { values: spec.values.clone(), ..GridSpec::blank(spec.size, Layout::Single) };
    if spec.blocks == Blocks::None {
        alone.blocks = Blocks::None;
    }
    let suits_any_grid = |rule: &&Rule| {
        matches!(rule, Rule::Diagonals(_) | Rule::Groups(_) | Rule::AntiChess(_) | Rule::NonConsecutive(_))
    };
    alone.rules = spec.rules.iter().filter(suits_any_grid).cloned().collect();
    let alone = Grid::new(alone).ok()?;
    let middle =
        grid.subgrids().iter().max_by_key(|cells| cells.iter().filter(|&&cell| is_shared(grid, cell)).count())?;
    let mut failures = 0;
    for _ in 0..TRIES_A_SUBGRID {
        let part = effort.refill_within(STEPS_A_SEARCH, &alone, alone.givens());
        if part.as_ref().is_some_and(|part| !is_varied(&alone, part)) {
            continue;
        }
        let whole = part.and_then(|part| {
            let mut entries = vec![None; grid.area()];
            middle.iter().zip(part).for_each(|(&cell, entry)| entries[cell] = entry);
            effort.refill_within(STEPS_A_SEARCH, grid, &entries)
        });
        failures += usize::from(whole.is_none());
        if whole.is_some() || failures == FAILURES {
            return whole;
        }
    }
    None
}

/// Fills afresh the cells that each regular sub-grid has to itself.
pub(super) fn varied(grid: &Grid, mut solution: Entries, effort: &mut Effort) -> Entries {
    for cells in grid.subgrids() {
        for _ in 0..TRIES_A_SUBGRID {
            if is_varied_in(grid, &solution, cells) {
                break;
            }
            let mut rest = solution.clone();
            cells.iter().filter(|&&cell| !is_shared(grid, cell)).for_each(|&cell| rest[cell] = None);
            let Some(found) = effort.refill_within(STEPS_A_SEARCH, grid, &rest) else { break };
            if roped(grid, &found) < roped(grid, &solution) {
                solution = found;
            }
        }
    }
    solution
}

fn is_shared(grid: &Grid, cell: Cell) -> bool {
    grid.subgrids().iter().filter(|cells| cells.binary_search(&cell).is_ok()).count() > 1
}
