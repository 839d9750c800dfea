//! A value that a clue must hold: a cell that sees all its places in the clue cannot hold it.

use super::probe::Probe;
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::deduction::{Pattern, in_each};
use crate::engine::grid::techniques::walkthrough::{Walkthrough, values};
use crate::engine::grid::techniques::{Deduction, Scan, Technique};
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::step::Role;

pub fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (mut probe, all) = (None, scan.grid.symbols().all());
    for (clue, constraint) in scan.grid.constraints().iter().enumerate().filter(|clue| clue.1.can_lock_a_value()) {
        let (probe, cells) = (probe.get_or_insert_with(|| Probe::new(scan)), constraint.cells());
        let pool = cells.iter().fold(SymbolSet::EMPTY, |pool, &cell| pool | scan.open(cell));
        let (mut symbols, mut eliminate) = (SymbolSet::EMPTY, Vec::new());
        for symbol in (pool & scan.singular()).iter() {
            let targets = scan.seeing(symbol, places(scan, cells, symbol));
            let without = |cell: Cell| all - (SymbolSet::of(symbol) & scan.open(cell));
            if !targets.is_empty() && probe.ask(clue, without).is_none() {
                symbols |= SymbolSet::of(symbol);
                eliminate.extend(in_each(&targets, symbol));
            }
        }
        if !eliminate.is_empty() {
            let deduction = Deduction::removing(technique, eliminate, Box::new(Required { clue, symbols }));
            found.push(deduction.rated(technique.rating(), cells.len()));
        }
        if !probe.pay(budget, found) {
            return;
        }
    }
}

fn places(scan: &Scan, cells: &[Cell], symbol: Symbol) -> impl Iterator<Item = Cell> {
    cells.iter().copied().filter(move |&cell| scan.open(cell).contains(symbol))
}

struct Required {
    clue: usize,
    symbols: SymbolSet,
}

impl Pattern for Required {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, needed) = (walk.scan, values(self.symbols, "and"));
        let (name, cells) = (walk.look_at_clue(self.clue), scan.grid.constraints()[self.clue].cells());
        walk.say(&match Probe::new(scan).listing(self.clue) {
            Some(listed) => format!("See what {name} can hold. {listed} So it has to hold {needed}."),
            None => format!("With the candidates that are left, every way to complete {name} uses {needed}."),
        });
        scan.among(cells, self.symbols).into_iter().for_each(|candidate| walk.pick_out(candidate, Role::Pattern));
        let Some(symbol) = self.symbols.only() else {
            walk.say("The places for each of those values in the clue are marked.");
            return walk.conclude("A cell that sees all the places for one of them cannot take that value itself.");
        };
        let places: Vec<Cell> = places(scan, cells, symbol).collect();
        walk.say(&format!("That {needed} can go only in {}.", walk.cells(&places, "or")));
        walk.conclude(&format!("{needed} in a cell that sees all of those would leave the clue with no place for it."));
    }
}
