//! Innies and outies: the rule of 45, in one house or over several.

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::propagate::OPERATIONS_A_TRY;
use super::walkthrough::{Walkthrough, number};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::words;
use crate::engine::grid::totals::{Leftover, Limits, Tiling, Total};
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// The most innies and outies of one house: about as many cells as a person will add up.
const IN_ONE_HOUSE: Limits = Limits { innies: 4, outies: 3, both: 2 };
const IN_SEVERAL: Limits = Limits { innies: 4, outies: 4, both: 3 };

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (grid, before) = (scan.grid, scan.candidates.sets());
    let tilings = Tiling::all(grid);
    if tilings.is_empty() {
        return;
    }
    let (regions, limits) = match technique {
        Technique::HouseSum => (grid.lone_regions(), IN_ONE_HOUSE),
        _ => ([grid.line_regions(2, grid.size() / 2), grid.block_pairs()].concat(), IN_SEVERAL),
    };
    let mut sets = before.to_vec();
    for total in tilings.iter().flat_map(|tiling| tiling.totals(grid, &regions, before, limits)) {
        let (equation, sum) = total.equation(grid);
        let mut tries = 0;
        let can_be_met = equation.prune(grid.symbols(), &mut sets, sum, &mut tries);
        if !can_go_on(budget, (tries * OPERATIONS_A_TRY) as usize, found) {
            return;
        }
        let mut eliminate = Vec::new();
        for &cell in equation.cells() {
            eliminate.extend((before[cell] - sets[cell]).iter().map(|symbol| (cell, symbol)));
            sets[cell] = before[cell];
        }
        if can_be_met && !eliminate.is_empty() {
            let length = equation.cells().len() * grid.size() + total.houses.len();
            found.push(Deduction::removing(technique, eliminate, Box::new(total)).rated(technique.rating(), length));
        }
    }
}

impl Pattern for Total {
    fn explain(&self, walk: &mut Walkthrough) {
        let (grid, count) = (walk.scan.grid, self.houses.len());
        let (region, each) = (walk.houses(&self.houses), grid.house_sum());
        let whole = each * count as i64;
        walk.look_in(&self.houses);
        walk.tint(&self.houses);
        walk.say(match count {
            1 => msg!("total-house", houses = region, each),
            _ => msg!("total-houses", houses = region, each, whole),
        });

        let all = |leftover: &Leftover| [leftover.open.as_slice(), &leftover.settled].concat();
        let (innies, outies) = (all(&self.innies), all(&self.outies));
        let inside: Vec<Cell> = self.caged.iter().filter(|cell| !outies.contains(cell)).collect();
        walk.outline(&inside, Role::Contrast);
        walk.outline(&[innies.as_slice(), &outies].concat(), Role::Pattern);
        let (ins, outs) = (walk.cells(&innies, Join::And), walk.cells(&outies, Join::And));
        let (sum, rest) = (self.cage_sum, whole - self.cage_sum);
        let (cages, count, houses) = (self.cage_count, number(self.cage_count), region);
        let leftover = if outies.is_empty() {
            msg!("total-innies", cages, count, sum, houses, whole, rest, innies = ins)
        } else if innies.is_empty() {
            msg!("total-outies", cages, count, sum, houses, whole, rest = -rest, outies = outs)
        } else {
            msg!("total-both", cages, count, sum, whole, rest, innies = ins, outies = outs)
        };
        // One cell and no values in place leave nothing more to work out.
        if innies.len() + outies.len() == 1 {
            return walk.conclude_briefly(leftover);
        }
        walk.say(leftover);
        let consequence = self.consequence(walk);
        walk.show(&[self.innies.open.as_slice(), &self.outies.open].concat(), grid.symbols().all(), Role::Pattern);
        walk.conclude_briefly(consequence);
    }
}

impl Total {
    /// What the sum says of the open cells, in whole sentences.
    fn consequence(&self, walk: &Walkthrough) -> Text {
        let (grid, sets) = (walk.scan.grid, walk.scan.candidates.sets());
        let (equation, sum) = self.equation(grid);
        let cells = equation.cells();
        let allowing = self.innies.settled.len() + self.outies.settled.len() > 0;
        if self.innies.open.is_empty() || self.outies.open.is_empty() {
            let names = walk.cells(cells, Join::And);
            if cells.len() == 1 {
                return msg!("total-worth", allowing, cell = names, sum);
            }
            let combinations = equation.combinations(grid.symbols(), sets, sum);
            let listed = words::listing(cells, sets, &combinations, "+");
            let used: SymbolSet = combinations.list.iter().flatten().copied().collect();
            let is_enough = walk.deduction.eliminate.iter().all(|lost| !used.contains(lost.1));
            let why = match listed {
                Some(listed) if is_enough => listed,
                Some(listed) => Text::sentences([listed, msg!("total-supply-rest")]),
                None => msg!("total-make-rest"),
            };
            return Text::sentences([msg!("total-adds-up", allowing, cells = names, sum), why]);
        }
        let side = |leftover: &Leftover| {
            Vec::from_iter(leftover.open.iter().map(|&cell| grid.cell_name(cell).to_string())).join(" + ")
        };
        let (left, right) = (side(&self.innies), side(&self.outies));
        let relation = match sum {
            0 => msg!("total-equal", allowing, left, right),
            1.. => msg!("total-more", allowing, left, right, difference = sum),
            _ => msg!("total-less", allowing, left, right, difference = -sum),
        };
        Text::sentences([relation, msg!("total-match")])
    }
}
