//! A value that a clue must hold: a cell that sees all its places in the clue cannot hold it.

use super::probe::Probe;
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::deduction::{Pattern, in_each};
use crate::engine::grid::techniques::walkthrough::{Walkthrough, values};
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

pub fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    search(scan, technique, false, budget, found);
}

/// As [`find`], but only values with the same places in a clue share a step.
pub fn find_apart(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    search(scan, technique, true, budget, found);
}

fn search(scan: &Scan, technique: Technique, apart: bool, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (mut probe, all) = (None, scan.grid.symbols().all());
    for (clue, constraint) in scan.grid.constraints().iter().enumerate().filter(|clue| clue.1.can_lock_a_value()) {
        let (probe, cells) = (probe.get_or_insert_with(|| Probe::new(scan)), constraint.cells());
        let pool = cells.iter().fold(SymbolSet::EMPTY, |pool, &cell| pool | scan.open(cell));
        let mut groups: Vec<(SymbolSet, Vec<Candidate>)> = Vec::new();
        for symbol in (pool & scan.singular()).iter() {
            let targets = scan.seeing(symbol, scan.places_among(cells, symbol));
            let without = |cell: Cell| all - (SymbolSet::of(symbol) & scan.open(cell));
            if !targets.is_empty() && probe.ask(clue, without).is_none() {
                let is_alike = |other| scan.places_among(cells, other).eq(scan.places_among(cells, symbol));
                match groups.iter_mut().find(|group| !apart || group.0.iter().all(is_alike)) {
                    Some((symbols, eliminate)) => {
                        *symbols |= SymbolSet::of(symbol);
                        eliminate.extend(in_each(&targets, symbol));
                    }
                    None => groups.push((SymbolSet::of(symbol), in_each(&targets, symbol))),
                }
            }
        }
        for (symbols, eliminate) in groups {
            let deduction = Deduction::removing(technique, eliminate, Box::new(Required { clue, symbols }));
            found.push(deduction.rated(technique.rating(), cells.len()));
        }
        if !probe.pay(budget, found) {
            return;
        }
    }
}

struct Required {
    clue: usize,
    symbols: SymbolSet,
}

impl Pattern for Required {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, needed) = (walk.scan, values(self.symbols, Join::And));
        let (name, cells) = (walk.look_at_clue(self.clue), scan.grid.constraints()[self.clue].cells());
        walk.show(cells, self.symbols, Role::Pattern);
        walk.say(match Probe::new(scan).listing(self.clue) {
            Some(listed) => Text::sentences([msg!("required-holds", clue = name, values = needed), listed]),
            None => msg!("required-every-way", clue = name, values = needed),
        });
        let holders = cells.iter().copied().filter(|&cell| !(scan.open(cell) & self.symbols).is_empty());
        let holders = Vec::from_iter(holders);
        walk.marks.clear();
        walk.outline(cells, Role::Area);
        walk.show(&holders, self.symbols, Role::Pattern);
        let holders = walk.cells(&holders, Join::Or);
        walk.conclude_with(
            msg!("required-places", values = needed, cells = holders),
            msg!("required-so", values = values(self.symbols, Join::Or)),
        );
    }
}
