//! A value that a cage must hold: a cell that sees all its places in the cage cannot hold it.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::cage::CageRule;
use crate::engine::grid::constraints::{Constraint, words};
use crate::engine::grid::spec::{Cage, CageClue};
use crate::engine::grid::{Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// Listing a cage's combinations costs about this, times the square of its cells.
const OPERATIONS_TO_LIST: usize = 50;

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (grid, sets) = (scan.grid, scan.candidates.sets());
    for cage in grid.cages().filter(|cage| cage.clue != CageClue::None || cage.cells.len() == grid.symbols().len()) {
        let (mut open, mut placed) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        for &cell in &cage.cells {
            open |= scan.open(cell);
            placed |= sets[cell] - scan.open(cell);
        }
        // Listing combinations is the slow part, so it waits until some value would pay.
        let mut required = None;
        for symbol in ((open - placed) & scan.singular()).iter() {
            let targets = scan.seeing(symbol, scan.places_among(&cage.cells, symbol));
            let list = || CageRule::new(grid, cage).required(grid.symbols(), sets);
            if !targets.is_empty() && required.get_or_insert_with(list).contains(symbol) {
                let pattern = Box::new(Required { cage: cage.clone(), symbol });
                let deduction = Deduction::removing(technique, in_each(&targets, symbol), pattern);
                found.push(deduction.rated(technique.rating(), cage.cells.len()));
            }
        }
        if required.is_some() && !can_go_on(budget, OPERATIONS_TO_LIST * cage.cells.len().pow(2), found) {
            return;
        }
    }
}

struct Required {
    cage: Cage,
    symbol: Symbol,
}

impl Pattern for Required {
    fn explain(&self, walk: &mut Walkthrough) {
        let (grid, sets, cells) = (walk.scan.grid, walk.scan.candidates.sets(), &self.cage.cells);
        let (rule, symbol) = (CageRule::new(grid, &self.cage), value(self.symbol));
        let (name, places) = (rule.name(grid), walk.scan.places_among(cells, self.symbol).collect::<Vec<_>>());
        walk.look_at(&name, cells);
        walk.outline(cells, Role::Area);
        let listed = words::listing(cells, sets, &rule.list(grid.symbols(), sets), rule.sign());
        walk.say(Text::sentences([rule.demand(grid), listed.unwrap_or_default()]));
        walk.show(&places, SymbolSet::of(self.symbol), Role::Pattern);
        walk.say(msg!("cage-locked-places", value = symbol, cells = walk.cells(&places, Join::Or)));
        walk.conclude(msg!("cage-locked-sees-all", value = symbol));
    }
}
