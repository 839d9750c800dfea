//! Singles: a cell with one candidate, or a value with no more places in a house than it needs.

use super::deduction::Pattern;
use super::walkthrough::{Walkthrough, number, value, values};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, HouseKind, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// The rating of a hidden single outside a box, where it is harder to see.
const HIDDEN_IN_A_LINE: u8 = 15;
/// Longer lists of cells are counted rather than named.
const MOST_NAMED: usize = 8;
const ENTRIES_A_PAGE: usize = 4;

pub(super) fn last_values(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for house in scan.full_houses() {
        let mut empty = scan.grid.houses()[house].cells.iter().filter(|&&cell| !scan.open(cell).is_empty());
        if let (Some(&cell), None) = (empty.next(), empty.next())
            && let Some(symbol) = scan.open(cell).only()
        {
            found.push(Deduction::placing(technique, (cell, symbol), Box::new(LastValue { house })));
        }
    }
}

pub(super) fn hidden(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for house in scan.full_houses() {
        let in_block = scan.grid.houses()[house].kind == HouseKind::Block;
        let rating = if in_block { technique.rating() } else { HIDDEN_IN_A_LINE };
        for (symbol, spots) in (0..).zip(scan.spots_in(house)).filter(|(_, spots)| **spots != 0) {
            let places = spots.count_ones() as usize;
            let count = scan.grid.symbols().count(symbol);
            if places <= count && places + placed(scan, house, symbol).count() == count {
                for cell in scan.places(house, symbol) {
                    let single = Deduction::placing(technique, (cell, symbol), Box::new(Hidden { house }));
                    found.push(single.rated(rating, 0));
                }
            }
        }
    }
}

pub(super) fn naked(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for &cell in scan.grid.cells() {
        if let Some(symbol) = scan.open(cell).only() {
            found.push(Deduction::placing(technique, (cell, symbol), Box::new(Naked)));
        }
    }
}

fn placed(scan: &Scan, house: usize, symbol: Symbol) -> impl Iterator<Item = Cell> {
    let cells = scan.grid.houses()[house].cells.iter().copied();
    cells.filter(move |&cell| scan.candidates.entries()[cell] == Some(symbol))
}

/// The filled cells that keep the symbol out of the cell, those of its own universe first.
fn blockers(scan: &Scan, (cell, symbol): Candidate) -> Vec<Cell> {
    let mut blockers = Vec::new();
    for &house in scan.grid.houses_of(cell) {
        let holders: Vec<Cell> = placed(scan, house, symbol).collect();
        if holders.len() >= scan.grid.symbols().count(symbol) {
            blockers.extend(holders);
        }
    }
    blockers.extend(scan.grid.rivals(cell).iter().filter(|&&rival| scan.candidates.entries()[rival] == Some(symbol)));
    blockers
}

/// Why some candidates are gone.
#[derive(Default)]
struct RuledOut {
    /// What filled cells in the same universe rule out. On most grids that is every filled cell.
    near: Blocked,
    far: Blocked,
    by_domain: Vec<Candidate>,
    struck: Vec<Candidate>,
}

#[derive(Default)]
struct Blocked {
    cells: Vec<Cell>,
    by: Vec<Cell>,
}

impl RuledOut {
    fn new(scan: &Scan, home: Cell, candidates: &[Candidate]) -> Self {
        let mut reasons = Self::default();
        let is_far = |cell: Cell| scan.grid.universe_name(cell) != scan.grid.universe_name(home);
        for &(cell, symbol) in candidates {
            let blockers = blockers(scan, (cell, symbol));
            let Some(&first) = blockers.first() else {
                let allowed = scan.grid.domain(cell).contains(symbol);
                if allowed { &mut reasons.struck } else { &mut reasons.by_domain }.push((cell, symbol));
                continue;
            };
            let group = if is_far(first) { &mut reasons.far } else { &mut reasons.near };
            group.cells.push(cell);
            let needed = scan.grid.symbols().count(symbol);
            if needed > 1 || !blockers.iter().any(|blocker| group.by.contains(blocker)) {
                let unnamed: Vec<Cell> =
                    blockers.into_iter().take(needed).filter(|at| !group.by.contains(at)).collect();
                group.by.extend(unnamed);
            }
        }
        reasons
    }
}

/// As in "7 at r1c1 and 3 at r2c5".
fn entries_at(walk: &Walkthrough, cells: &[Cell]) -> Text {
    let entry = |&cell: &Cell| {
        Some(msg!("step-values-at", values = value(walk.scan.candidates.entries()[cell]?), cells = walk.cell(cell)))
    };
    Text::all(cells.iter().filter_map(entry))
}

struct LastValue {
    house: usize,
}

impl Pattern for LastValue {
    fn explain(&self, walk: &mut Walkthrough) {
        let (cell, symbol) = walk.deduction.place[0];
        let house = walk.house(self.house);
        walk.look_in(&[self.house]);
        walk.tint(&[self.house]);
        walk.outline(&[cell], Role::Pattern);
        walk.say(msg!("single-last-cell", house, cell = walk.cell(cell)));
        walk.conclude(match walk.scan.grid.symbols().count(symbol) {
            1 => msg!("single-last-value", value = value(symbol)),
            count => msg!("single-one-short", value = value(symbol), count = number(count)),
        });
    }
}

struct Hidden {
    house: usize,
}

impl Pattern for Hidden {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, (cell, symbol)) = (walk.scan, walk.deduction.place[0]);
        let (house, name) = (walk.house(self.house), value(symbol));
        let needed = scan.spots(self.house, symbol).count_ones() as usize;
        walk.look_in(&[self.house]);
        walk.tint(&[self.house]);
        walk.say(match scan.grid.symbols().count(symbol) {
            1 => msg!("single-somewhere", value = name, house),
            count => msg!("single-needs-more", value = name, count = number(count), house, more = number(needed)),
        });

        let closed = |other: &&Cell| !scan.open(**other).is_empty() && !scan.open(**other).contains(symbol);
        let cells = scan.grid.houses()[self.house].cells.iter();
        let closed: Vec<Candidate> = cells.filter(closed).map(|&other| (other, symbol)).collect();
        let reasons = RuledOut::new(scan, cell, &closed);
        let strike = |walk: &mut Walkthrough, cells: &[Cell]| {
            cells.iter().for_each(|&cell| walk.pick_out((cell, symbol), Role::Removed));
        };
        let groups = [(&reasons.near, false, Role::Pattern), (&reasons.far, true, Role::Contrast)];
        for (Blocked { cells, by }, far, role) in groups.into_iter().filter(|group| !group.0.cells.is_empty()) {
            walk.outline(by, role);
            strike(walk, cells);
            let by = walk.cells(by, Join::And);
            walk.say(match cells.len() {
                count if count > MOST_NAMED => msg!("single-rules-out-many", far, value = name, by, number = count),
                _ => msg!("single-rules-out", far, value = name, by, cells = walk.cells(cells, Join::And)),
            });
        }
        for (candidates, by_rules) in [(&reasons.by_domain, true), (&reasons.struck, false)] {
            let cells: Vec<Cell> = candidates.iter().map(|candidate| candidate.0).collect();
            if !cells.is_empty() {
                strike(walk, &cells);
                walk.say(msg!("single-kept-out-of", by_rules, value = name, cells = walk.cells(&cells, Join::And)));
            }
        }
        walk.conclude(msg!("single-places-left", needed, count = number(needed), value = name, house));
    }
}

struct Naked;

impl Pattern for Naked {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, (cell, symbol)) = (walk.scan, walk.deduction.place[0]);
        walk.look_around(cell);
        walk.tint(scan.grid.houses_of(cell));
        walk.outline(&[cell], Role::Pattern);
        walk.say(msg!("single-what-could-go", repeats = scan.grid.symbols().has_repeats(), cell = walk.cell(cell)));

        let others = scan.grid.symbols().all() - SymbolSet::of(symbol);
        let reasons = RuledOut::new(scan, cell, &others.iter().map(|other| (cell, other)).collect::<Vec<_>>());
        for (by, far) in [(&reasons.near.by, false), (&reasons.far.by, true)] {
            for (index, cells) in by.chunks(ENTRIES_A_PAGE).enumerate() {
                walk.outline(cells, Role::Contrast);
                let entries = entries_at(walk, cells);
                walk.say(match (far, index) {
                    (false, 0) => msg!("single-sees", entries),
                    (false, _) => msg!("single-also-sees", entries),
                    (true, 0) => msg!("single-far-holds", entries),
                    (true, _) => msg!("single-far-also-holds", entries),
                });
            }
        }
        for (candidates, by_rules) in [(&reasons.by_domain, true), (&reasons.struck, false)] {
            let symbols: SymbolSet = candidates.iter().map(|candidate| candidate.1).collect();
            if !symbols.is_empty() {
                candidates.iter().for_each(|&candidate| walk.pick_out(candidate, Role::Removed));
                walk.say(msg!("single-kept-out", by_rules, values = values(symbols, Join::And)));
            }
        }
        walk.conclude(msg!("single-only-left", value = value(symbol)));
    }
}
