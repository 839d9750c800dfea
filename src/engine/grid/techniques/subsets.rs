//! Naked and hidden subsets: so many cells of a house, and just as many values, that belong to each other.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::scan::choices;
use super::walkthrough::{Walkthrough, number, values};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, Grid, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

pub(super) fn naked<const SIZE: usize>(
    scan: &Scan,
    technique: Technique,
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    find_naked(scan, technique, SIZE, budget, found);
}

pub(super) fn hidden<const SIZE: usize>(
    scan: &Scan,
    technique: Technique,
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    find_hidden(scan, technique, SIZE, budget, found);
}

fn find_naked(scan: &Scan, technique: Technique, size: usize, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (mut masks, has_rivals) = (Vec::new(), scan.grid.has_rivals());
    for (house, unit) in scan.grid.houses().iter().enumerate() {
        masks.clear();
        masks.extend(unit.cells.iter().map(|&cell| scan.open_singular(cell).0));
        let operations = choices(&masks, size, size, &mut |spots, symbols| {
            let (symbols, cells) = (SymbolSet(symbols), scan.cells_at(house, spots));
            if !has_rivals && symbols.iter().all(|symbol| scan.spots(house, symbol) & !spots == 0) {
                return;
            }
            let mut eliminate = Vec::new();
            symbols.iter().for_each(|symbol| eliminate.extend(in_each(&scan.seeing(symbol, cells.clone()), symbol)));
            // A subset in two houses is told of the one that it does something for.
            if eliminate.iter().any(|candidate| unit.set.contains(candidate.0))
                || (!eliminate.is_empty() && !scan.grid.rivals(eliminate[0].0).is_empty())
            {
                let pattern = Naked(Subset { house, cells: cells.collect(), symbols });
                found.push(Deduction::removing(technique, eliminate, Box::new(pattern)));
            }
        });
        if !can_go_on(budget, operations, found) {
            return;
        }
    }
}

fn find_hidden(scan: &Scan, technique: Technique, size: usize, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let mut masks = vec![0; scan.grid.symbols().len()];
    for house in scan.full_houses() {
        masks.copy_from_slice(scan.spots_in(house));
        (scan.grid.symbols().all() - scan.singular()).iter().for_each(|symbol| masks[usize::from(symbol)] = 0);
        let operations = choices(&masks, size, size, &mut |symbols, spots| {
            let (symbols, cells) = (SymbolSet(symbols), scan.cells_at(house, spots));
            if cells.clone().any(|cell| !(scan.open(cell) - symbols).is_empty()) {
                let cells: Vec<Cell> = cells.collect();
                let eliminate = scan.among(&cells, scan.grid.symbols().all() - symbols);
                found.push(Deduction::removing(
                    technique,
                    eliminate,
                    Box::new(Hidden(Subset { house, cells, symbols })),
                ));
            }
        });
        if !can_go_on(budget, operations, found) {
            return;
        }
    }
}

struct Subset {
    house: usize,
    cells: Vec<Cell>,
    symbols: SymbolSet,
}

impl Subset {
    /// Draws it, and names its house, cells, values and size.
    fn introduce(&self, walk: &mut Walkthrough) -> [Text; 4] {
        walk.look_in(&[self.house]);
        walk.tint(&[self.house]);
        walk.show(&self.cells, self.symbols, Role::Pattern);
        [
            walk.house(self.house),
            walk.cells(&self.cells, Join::And),
            values(self.symbols, Join::And),
            number(self.cells.len()),
        ]
    }
}

struct Naked(Subset);

impl Pattern for Naked {
    fn explain(&self, walk: &mut Walkthrough) {
        let [house, cells, values, count] = self.0.introduce(walk);
        walk.say(msg!("subset-naked", house, cells, values));
        walk.say(msg!("subset-naked-uses-up", count));
        walk.conclude(msg!("subset-naked-short"));
    }
}

struct Hidden(Subset);

impl Pattern for Hidden {
    fn pays_off_in(&self, _: &Grid, house: usize) -> bool {
        house == self.0.house
    }

    fn explain(&self, walk: &mut Walkthrough) {
        let [house, cells, values, count] = self.0.introduce(walk);
        walk.say(msg!("subset-hidden", house, values, cells));
        walk.say(msg!("subset-hidden-fills", count));
        walk.conclude(msg!("subset-hidden-no-room"));
    }
}
