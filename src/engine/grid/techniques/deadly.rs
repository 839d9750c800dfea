//! Finds deadly patterns: cells that could swap two values with each other and break no rule.

use super::Scan;
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, SymbolSet};

#[derive(Clone)]
pub(super) struct Deadly {
    pub pair: SymbolSet,
    pub cells: Vec<Cell>,
    /// Those of the cells that have other candidates too: the ways out.
    pub exits: Vec<Cell>,
}

/// Visits the patterns of at most `cells` cells and `exits` exits, in which some cell has just the pair.
pub(super) fn each(scan: &Scan, cells: usize, exits: usize, budget: &mut Budget, visit: &mut dyn FnMut(&Deadly)) {
    let deadly = Deadly { pair: SymbolSet::EMPTY, cells: Vec::new(), exits: Vec::new() };
    let sides = vec![0; scan.grid.houses().len()];
    let mut search = Search { scan, most_cells: cells, most_exits: exits, deadly, sides, budget, visit };
    for &start in scan.grid.cells().iter().filter(|&&cell| scan.open_singular(cell).len() == 2) {
        search.deadly.pair = scan.open(start);
        search.add(start, FIRST);
    }
}

/// Whether nothing but houses cares which of the symbols the cell holds.
pub(super) fn is_free(scan: &Scan, cell: Cell, symbols: SymbolSet) -> bool {
    let grid = scan.grid;
    grid.rivals(cell).is_empty() && grid.constraints_of(cell).is_empty() && (symbols - grid.domain(cell)).is_empty()
}

/// A pattern's cells fall on two sides, one for each value, and a house that has one side must have both.
const FIRST: u8 = 1;
const BOTH: u8 = 3;

struct Search<'a> {
    scan: &'a Scan<'a>,
    most_cells: usize,
    most_exits: usize,
    deadly: Deadly,
    /// For each house, the sides that it has so far.
    sides: Vec<u8>,
    budget: &'a mut Budget,
    visit: &'a mut dyn FnMut(&Deadly),
}

impl Search<'_> {
    fn add(&mut self, cell: Cell, side: u8) {
        let (scan, pair) = (self.scan, self.deadly.pair);
        let (houses, is_exit) = (scan.grid.houses_of(cell), !(scan.open(cell) - pair).is_empty());
        // Each pattern is reached once, from the first of its cells that has just the pair.
        let is_earlier = scan.open(cell) == pair && self.deadly.cells.first().is_some_and(|&start| cell < start);
        if is_earlier
            || (is_exit && self.deadly.exits.len() == self.most_exits)
            || houses.iter().any(|&house| self.sides[house] & side != 0)
            || self.deadly.cells.contains(&cell)
            || !is_free(scan, cell, pair)
        {
            return;
        }
        houses.iter().for_each(|&house| self.sides[house] ^= side);
        self.deadly.cells.push(cell);
        self.deadly.exits.extend(is_exit.then_some(cell));
        self.extend();
        self.deadly.exits.truncate(self.deadly.exits.len() - usize::from(is_exit));
        self.deadly.cells.pop();
        houses.iter().for_each(|&house| self.sides[house] ^= side);
    }

    fn extend(&mut self) {
        let scan = self.scan;
        let houses_met: usize = self.deadly.cells.iter().map(|&cell| scan.grid.houses_of(cell).len()).sum();
        if !self.budget.spend_operations((houses_met + 4 * scan.grid.size()) as u64) {
            return;
        }
        let mut houses = self.deadly.cells.iter().flat_map(|&cell| scan.grid.houses_of(cell)).copied();
        let Some(lopsided) = houses.find(|&house| self.sides[house] != BOTH) else {
            return (self.visit)(&self.deadly);
        };
        if self.deadly.cells.len() < self.most_cells {
            let spots = self.deadly.pair.iter().fold(0, |spots, symbol| spots | scan.spots(lopsided, symbol));
            let side = BOTH ^ self.sides[lopsided];
            scan.cells_at(lopsided, spots).for_each(|cell| self.add(cell, side));
        }
    }
}
