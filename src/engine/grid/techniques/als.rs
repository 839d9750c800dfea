//! Almost locked sets: cells of one house with one candidate more than there are cells.
//!
//! A set that loses one value uses up all its others. Two sets that cannot both have some value make ALS-XZ, which
//! is called a WXYZ-Wing or VWXYZ-Wing when it joins a single cell to three or four.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::scan::choices;
use super::walkthrough::{Walkthrough, number, value, values};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

const LARGEST: usize = 7;
/// In a house with more empty cells than this, sets grow only as large as the wings need.
const FEW_EMPTY: usize = 9;
const LARGEST_WING: usize = 4;
/// The most sets of one size that are collected. Only a grid with hundreds of extra houses comes near it.
const MOST_SETS: usize = 20_000;

pub(super) struct Set {
    pub cells: Vec<Cell>,
    pub symbols: SymbolSet,
    /// For each of the set's symbols in order: its cells that have the symbol, and the cells that see all of those.
    sight: Vec<(CellSet, CellSet)>,
}

impl Set {
    pub fn sight(&self, symbol: Symbol) -> &(CellSet, CellSet) {
        &self.sight[(self.symbols & SymbolSet::below(symbol.into())).len()]
    }
}

/// Smallest first.
pub(super) fn all_sets(scan: &Scan, budget: &mut Budget) -> Vec<Set> {
    (1..=LARGEST).flat_map(|size| sets(scan, size, budget)).collect()
}

fn sets(scan: &Scan, size: usize, budget: &mut Budget) -> Vec<Set> {
    let mut sets = Vec::new();
    let mut masks = Vec::new();
    for (house, unit) in scan.grid.houses().iter().enumerate() {
        masks.clear();
        masks.extend(unit.cells.iter().map(|&cell| scan.open_singular(cell).0));
        if size > LARGEST_WING && masks.iter().filter(|&&mask| mask != 0).count() > FEW_EMPTY {
            continue;
        }
        let operations = choices(&masks, size, size + 1, &mut |spots, symbols| {
            let (cells, symbols): (Vec<Cell>, _) = (scan.cells_at(house, spots).collect(), SymbolSet(symbols));
            if symbols.len() == size + 1 && scan.house_with(&cells) == Some(house) {
                let sight = |symbol: Symbol| {
                    let holders = scan.cells_at(house, spots & scan.spots(house, symbol));
                    (holders.clone().collect(), scan.seeing(symbol, holders))
                };
                sets.push(Set { sight: symbols.iter().map(sight).collect(), cells, symbols });
            }
        });
        if !budget.spend_operations(operations as u64) || sets.len() >= MOST_SETS {
            break;
        }
    }
    sets
}

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let is_wanted = |size: &usize| match technique {
        Technique::WxyzWing => *size == 1 || *size == LARGEST_WING - 1,
        Technique::VwxyzWing => *size == 1 || *size == LARGEST_WING,
        _ => true,
    };
    let sets: Vec<Set> = (1..=LARGEST).filter(is_wanted).flat_map(|size| sets(scan, size, budget)).collect();
    let firsts = sets.iter().take_while(|set| technique == Technique::AlsXz || set.cells.len() == 1).count();
    // The sets by the first cell in which they have the symbol, so that only those in sight are tried.
    let mut starting_at = vec![Vec::new(); scan.grid.area()];
    for symbol in scan.singular().iter() {
        starting_at.iter_mut().for_each(Vec::clear);
        for (index, set) in sets.iter().enumerate().filter(|(_, set)| set.cells.len() > 1) {
            set.cells
                .iter()
                .filter(|&&cell| scan.open(cell).contains(symbol))
                .take(1)
                .for_each(|&cell| starting_at[cell].push(index));
        }
        for (index, first) in sets[..firsts].iter().enumerate().filter(|(_, set)| set.symbols.contains(symbol)) {
            let seers = &first.sight(symbol).1;
            for cell in seers.iter() {
                if !can_go_on(budget, 1 + 4 * starting_at[cell].len(), found) {
                    return;
                }
                for second in
                    starting_at[cell].iter().rev().take_while(|&&other| other > index).map(|&other| &sets[other])
                {
                    if (first.symbols & second.symbols).only().is_none() && (second.sight(symbol).0 - *seers).is_empty()
                    {
                        found.extend(deduce(technique, first, second, symbol));
                    }
                }
            }
        }
    }
}

/// Two sets may be joined by two values; they are then reported for the lower.
fn deduce(technique: Technique, first: &Set, second: &Set, link: Symbol) -> Option<Deduction> {
    let common = first.symbols & second.symbols;
    let is_restricted = |&symbol: &Symbol| (second.sight(symbol).0 - first.sight(symbol).1).is_empty();
    let restricted: SymbolSet = common.iter().filter(is_restricted).take(2).collect();
    let mut eliminate: Vec<Candidate> = Vec::new();
    let seen_by_both = |symbol: Symbol| first.sight(symbol).1 & second.sight(symbol).1;
    match restricted.len() {
        _ if restricted.first() != Some(link) => return None,
        1 => (common - restricted).iter().for_each(|symbol| eliminate.extend(in_each(&seen_by_both(symbol), symbol))),
        _ => {
            for symbol in (first.symbols | second.symbols).iter() {
                let seers = |set: &Set| if set.symbols.contains(symbol) { set.sight(symbol).1 } else { CellSet::EMPTY };
                let targets =
                    if restricted.contains(symbol) { seen_by_both(symbol) } else { seers(first) | seers(second) };
                eliminate.extend(in_each(&targets, symbol));
            }
        }
    }
    (!eliminate.is_empty()).then(|| {
        let pattern = Joined { sets: [first, second].map(|set| (set.cells.clone(), set.symbols)), restricted };
        let length = first.cells.len() + second.cells.len();
        Deduction::removing(technique, eliminate, Box::new(pattern)).rated(technique.rating(), length)
    })
}

struct Joined {
    sets: [(Vec<Cell>, SymbolSet); 2],
    /// The values that the sets cannot both have.
    restricted: SymbolSet,
}

impl Pattern for Joined {
    fn explain(&self, walk: &mut Walkthrough) {
        let [first, second] = self
            .sets
            .each_ref()
            .map(|(cells, symbols)| (cells.len(), walk.cells(cells, Join::And), values(*symbols, Join::And)));
        walk.look_in(walk.scan.house_with(&self.sets[1].0).as_slice());
        walk.show(&self.sets[0].0, self.sets[0].1, Role::Contrast);
        walk.say(msg!("als-first", count = number(first.0), cells = first.1, values = first.2));
        walk.show(&self.sets[1].0, self.sets[1].1, Role::Pattern);
        walk.say(msg!("als-second", count = number(second.0), cells = second.1, values = second.2));
        for link in self.restricted.iter() {
            let [from, to] = self.sets.each_ref().map(|set| walk.scan.among(&set.0, SymbolSet::of(link))[0]);
            walk.line(from, to);
        }
        let Some(link) = self.restricted.only().map(value) else {
            walk.say(msg!("als-two-links", values = values(self.restricted, Join::And)));
            return walk.conclude(msg!("als-both-used"));
        };
        walk.say(msg!("als-link", value = link));
        let shared: SymbolSet = walk.deduction.eliminate.iter().map(|candidate| candidate.1).collect();
        walk.conclude(msg!("als-shared", values = values(shared, Join::And)));
    }
}
