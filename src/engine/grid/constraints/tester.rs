//! Tries a clue on a grid that does not have it, which is far cheaper than compiling the grid again.

use super::{add_constraints, pair};
use crate::engine::grid::spec::Rule;
use crate::engine::grid::{Grid, SymbolSet};

/// A grid's houses, with no constraints.
pub struct RuleTester(Grid);

impl RuleTester {
    pub fn new(grid: &Grid) -> Self {
        Self(Grid { constraints: Vec::new(), constraints_of: vec![Vec::new(); grid.area()], ..grid.clone() })
    }

    /// Prunes `sets` by a mark or a clue, whose cells must be of its shape. False if it cannot be met, or says nothing.
    pub fn prune(&mut self, rule: &Rule, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let grid = &mut self.0;
        let is_built = add_constraints(grid, rule, &mut pair::Pairs::new(&[])).is_ok() && !grid.constraints.is_empty();
        let is_met = is_built && grid.constraints.iter().all(|built| built.prune_counting(&grid.symbols, sets, work));
        for built in grid.constraints.drain(..) {
            built.cells().iter().for_each(|&cell| grid.constraints_of[cell].clear());
        }
        is_met
    }
}
