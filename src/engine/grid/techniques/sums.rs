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
        walk.say(&match count {
            1 => format!("{region} holds every value, so it adds up to {each}."),
            _ => format!("{region} each add up to {each}, which makes {whole} in all."),
        });

        let all = |leftover: &Leftover| [leftover.open.as_slice(), &leftover.settled].concat();
        let (innies, outies) = (all(&self.innies), all(&self.outies));
        let inside: Vec<Cell> = self.caged.iter().filter(|cell| !outies.contains(cell)).collect();
        walk.outline(&inside, Role::Contrast);
        walk.outline(&[innies.as_slice(), &outies].concat(), Role::Pattern);
        let cages = match self.cage_count {
            1 => format!("The marked cage makes {}", self.cage_sum),
            count => format!("The {} marked cages make {}", number(count), self.cage_sum),
        };
        let (ins, outs, rest) = (walk.cells(&innies, "and"), walk.cells(&outies, "and"), whole - self.cage_sum);
        let here = if count == 1 { region.as_str() } else { "those houses" };
        let leftover = if outies.is_empty() {
            format!("{cages}, all inside {here}. That leaves {whole} − {} = {rest} for {ins}.", self.cage_sum)
        } else if innies.is_empty() {
            let cage_sum = self.cage_sum;
            format!(
                "{cages}, covering {here} and sticking out at {outs}. What sticks out makes {cage_sum} − {whole} = {}.",
                -rest
            )
        } else {
            format!(
                "{cages}, leaving out {ins} and sticking out at {outs}. What is left out, less what sticks out, is {whole} − {} = {rest}.",
                self.cage_sum
            )
        };
        // One cell and no values in place leave nothing more to work out.
        if innies.len() + outies.len() == 1 {
            return walk.conclude_briefly(&leftover);
        }
        walk.say(&leftover);
        let consequence = self.consequence(walk);
        walk.show(&[self.innies.open.as_slice(), &self.outies.open].concat(), grid.symbols().all(), Role::Pattern);
        walk.conclude_briefly(&consequence);
    }
}

impl Total {
    /// What the sum says of the open cells, in whole sentences.
    fn consequence(&self, walk: &Walkthrough) -> String {
        let (grid, sets) = (walk.scan.grid, walk.scan.candidates.sets());
        let (equation, sum) = self.equation(grid);
        let cells = equation.cells();
        let known = self.innies.settled.len() + self.outies.settled.len();
        let lead = if known > 0 { "Allowing for the values in place, " } else { "" };
        if self.innies.open.is_empty() || self.outies.open.is_empty() {
            let names = walk.cells(cells, "and");
            if cells.len() == 1 {
                return format!("{lead}{names} must be worth {sum}.");
            }
            let combinations = equation.combinations(grid.symbols(), sets, sum);
            let listed = words::listing(cells, sets, &combinations, "+");
            let used: SymbolSet = combinations.list.iter().flatten().copied().collect();
            let is_enough = walk.deduction.eliminate.iter().all(|lost| !used.contains(lost.1));
            let why = match listed {
                Some(listed) if is_enough => listed,
                Some(listed) => format!("{listed} Each cell must leave the others a way to supply the rest."),
                None => "Each cell must leave the others a way to make the rest.".into(),
            };
            return format!("{lead}{names} must add up to {sum}. {why}");
        }
        let side =
            |leftover: &Leftover| leftover.open.iter().map(|&cell| walk.cell(cell)).collect::<Vec<_>>().join(" + ");
        let relation = match sum {
            0 => "equal".into(),
            1.. => format!("be {sum} more than"),
            _ => format!("be {} less than", -sum),
        };
        format!(
            "{lead}{} must {relation} {}. Each candidate needs a match on the other side.",
            side(&self.innies),
            side(&self.outies)
        )
    }
}
