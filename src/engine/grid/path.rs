//! The path through a digit grid.

use super::techniques::{Scan, Technique, Toolkit};
use super::{Candidates, CellSet, Grid};
use crate::engine::budget::Budget;
use crate::engine::path::{Path, ninth};

/// Goes as far as the toolkit does. A look weighs the square of its technique's rating.
pub fn measure(grid: &Grid, toolkit: Toolkit, budget: &mut Budget) -> Path {
    let (mut path, mut candidates) = (Path::default(), Candidates::new(grid, grid.givens()));
    // A last value is a hidden single too. Taken apart, it would seem to be the only move on show.
    let toolkit = toolkit.without(Toolkit::of(&[Technique::LastValue]));
    let givens_in = |cells: &[usize]| cells.iter().filter(|&&cell| grid.givens()[cell].is_some()).count();
    let houses = || grid.houses().iter().enumerate().map(|(index, house)| (givens_in(&house.cells), index));
    if let (Some((_, emptiest)), Some((_, fullest))) = (houses().min(), houses().max()) {
        path.note("emptiest house", emptiest);
        path.note("fullest house", fullest);
    }
    loop {
        let open = grid.cells().iter().filter(|&&cell| candidates.entries()[cell].is_none()).count();
        let pass = if open == 0 { Vec::new() } else { Scan::new(grid, &candidates).easiest(toolkit, budget) };
        let Some(first) = pass.first() else { return path };
        if let Some(&(cell, symbol)) = first.place.first().or(first.eliminate.first()) {
            path.note("opening place", ninth(cell, grid.size()));
            path.note("opening value", symbol);
        }
        if first.technique > Technique::NakedSingle {
            path.note("first idea", first.technique.id());
        }
        // One single may show in three houses.
        let placed: CellSet = pass.iter().flat_map(|step| &step.place).map(|&(cell, _)| cell).collect();
        let found = if placed.is_empty() { pass.len().min(open) } else { placed.len() };
        path.search(usize::from(first.rating).pow(2) / 10, open, found);
        pass.iter().for_each(|step| step.apply(grid, &mut candidates));
    }
}
