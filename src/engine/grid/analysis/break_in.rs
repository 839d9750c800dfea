//! Where a solver who takes the easiest steps first writes a value.

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::grid::techniques::{Scan, Toolkit};
use crate::engine::grid::{Candidates, Cell, Grid, in_reading_order};
use crate::engine::text::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BreakIn {
    /// The cells that can be filled first, and the name of the hardest step on the way to them.
    At {
        cells: Vec<Cell>,
        idea: Text,
    },
    /// No named technique fills a cell.
    NeedsTrial,
    Unknown,
}

pub fn find(grid: &Grid, budget: &mut Budget) -> BreakIn {
    let mut candidates = Candidates::new(grid, grid.givens());
    let (mut hardest, mut idea) = (None, Text::default());
    loop {
        let scan = Scan::new(grid, &candidates);
        let pass = scan.easiest(Toolkit::named(true), budget);
        // A technique that went unpaid would seem not to apply.
        if !budget.spend(1) || budget.is_spent() {
            return BreakIn::Unknown;
        }
        let Some(first) = pass.first() else { return BreakIn::NeedsTrial };
        if hardest < Some(first.technique) {
            (hardest, idea) = (Some(first.technique), first.step(&scan).title);
        }
        let cells: Vec<Cell> = pass.iter().flat_map(|step| &step.place).map(|&(cell, _)| cell).collect();
        if !cells.is_empty() {
            return BreakIn::At { cells: in_reading_order(&cells), idea };
        }
        drop(scan);
        pass.iter().for_each(|step| step.apply(grid, &mut candidates));
    }
}
