//! What the clues' constraints are built from.

mod cases;
mod equal_sums;
mod logic;
mod sums;

pub use cases::{OneOf, Patterns, by_cases, viable};
pub use equal_sums::EqualSums;
pub use logic::{Logic, add, add_at};
pub use sums::{CellSum, highest, lowest, prune_distinct};

pub use crate::engine::grid::constraints::ideas::{Idea, Scene};
pub use crate::engine::grid::constraints::value;
pub use crate::engine::grid::constraints::words::{either, number};

use super::Clue;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, HouseKind, SymbolSet};

/// The symbols that two cells cannot both hold.
pub fn unshared(grid: &Grid, one: Cell, other: Cell) -> SymbolSet {
    match grid.peer_set(one).contains(other) {
        _ if one == other => SymbolSet::EMPTY,
        true if grid.rival_sets[one].contains(other) => grid.symbols().all(),
        true => grid.symbols().singular(),
        false => SymbolSet::EMPTY,
    }
}

pub fn differ(grid: &Grid, one: Cell, other: Cell) -> bool {
    unshared(grid, one, other) == grid.symbols().all()
}

/// Splits the cells into groups whose members all differ.
pub fn differing_groups(grid: &Grid, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let fits = |group: &&mut Vec<Cell>| group.iter().all(|&other| differ(grid, cell, other));
        match groups.iter_mut().rev().find(fits) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

/// The house that is the cell's box or jigsaw piece.
pub fn block_of(grid: &Grid, cell: Cell) -> Option<usize> {
    grid.houses_of(cell).iter().copied().find(|&house| grid.houses()[house].kind == HouseKind::Block)
}

/// The symbols whose values pass the test.
pub fn symbols_where(grid: &Grid, test: impl Fn(i64) -> bool) -> SymbolSet {
    grid.symbols().all().iter().filter(|&symbol| test(value(grid.symbols(), symbol))).collect()
}

pub fn union(cells: &[Cell], sets: &[SymbolSet]) -> SymbolSet {
    cells.iter().fold(SymbolSet::EMPTY, |all, &cell| all | sets[cell])
}

/// Refuses a clue that counts on a row holding each value once.
pub fn check_no_repeats(grid: &Grid, clue: &Clue) -> Result<()> {
    if grid.symbols().has_repeats() {
        refuse!("clue-needs-distinct-values", what = clue.kind.one);
    }
    Ok(())
}
