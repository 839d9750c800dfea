//! Sums that combine: add and subtract the totals of houses and clues until few cells are left, or until those that are
//! left have little room.

mod bounds;
mod ledger;
mod words;

use std::collections::BTreeSet;
use std::rc::Rc;

use self::bounds::Bound;
use self::ledger::{Ledger, Parts, Source};
use self::words::{Combined, Reason};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::equation::Equation;
use crate::engine::grid::techniques::finder::can_go_on;
use crate::engine::grid::techniques::propagate::OPERATIONS_A_TRY;
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::grid::{Cell, CellSet, Grid, HouseKind};

/// The most open cells whose candidates a person will try against a sum, in the plain and in the harder technique.
const FEW: usize = 4;
const SEVERAL: usize = 5;
/// The most open cells whose least and most a person will add up.
const MOST_BOUNDED: usize = 18;
/// The most changes that are made to a sum to leave it less room.
const MOST_CHANGES: usize = 4;
const MOST_SHORTCUTS: usize = 40;
/// What it costs to bound one cell of a sum.
const OPERATIONS_A_TERM: usize = 60;

/// Sums that leave few cells. A grid with only cages is left to innies and outies.
pub fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (symbols, sets) = (scan.grid.symbols(), scan.candidates.sets());
    if scan.grid.constraints().iter().any(|clue| !clue.is_cage() && !clue.sums(symbols, sets).is_empty()) {
        search(scan, technique, false, budget, found);
    }
}

pub fn bounded(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    search(scan, technique, true, budget, found);
}

fn search(scan: &Scan, technique: Technique, by_bounds: bool, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let Some(parts) = Parts::of(scan).map(Rc::new) else { return };
    let (mut tried, mut climbed) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds(scan.grid, &parts) {
        let mut ledger = Ledger::new(&parts, scan.grid.area());
        seed.iter().for_each(|&(part, sign)| ledger.add(part, sign));
        let (mut work, mut results) = (0, Vec::new());
        loop {
            let is_few = ledger.terms().len() <= if by_bounds { SEVERAL } else { FEW };
            if is_few && ledger.is_a_combination() && tried.insert(ledger.used.clone()) {
                results.push((ledger.clone(), Reason::Candidates, misfits(scan, &ledger, &mut work)));
            }
            work += parts.cells;
            let Some((part, sign)) = ledger.best_to_cancel() else { break };
            ledger.add(part, sign);
        }
        if by_bounds && climbed.insert(ledger.used.clone()) {
            for side in [ledger.clone(), ledger.negated()] {
                let Some((ledger, bound)) = tightest(scan, side, &mut work) else { continue };
                if let Some(eliminate) = bound.excess(scan, &mut work).filter(|_| ledger.is_a_combination()) {
                    results.push((ledger, Reason::Bound(bound), eliminate));
                }
            }
        }
        for (ledger, reason, eliminate) in results.into_iter().filter(|result| !result.2.is_empty()) {
            let length = 2 * ledger.terms().len() + ledger.used.len();
            let deduction = Deduction::removing(technique, eliminate, Box::new(Combined { ledger, reason }));
            found.push(deduction.rated(technique.rating(), length));
        }
        if !can_go_on(budget, work, found) {
            return;
        }
    }
}

/// A short sum that houses and clues give between them.
pub struct Shortcut {
    pub equation: Equation,
    pub total: i64,
    ledger: Ledger,
}

/// The short sums that a trial can lean on.
pub fn shortcuts(scan: &Scan) -> Vec<Shortcut> {
    let Some(parts) = Parts::of(scan).map(Rc::new) else { return Vec::new() };
    let mut ledgers = Vec::new();
    for seed in seeds(scan.grid, &parts) {
        let mut ledger = Ledger::new(&parts, scan.grid.area());
        seed.iter().for_each(|&(part, sign)| ledger.add(part, sign));
        while let Some((part, sign)) = ledger.best_to_cancel() {
            ledger.add(part, sign);
            if (2..=SEVERAL).contains(&ledger.terms().len()) && ledger.is_a_combination() && ledger.used.len() > 1 {
                ledgers.push(if ledger.terms()[0].1 < 0 { ledger.clone().negated() } else { ledger.clone() });
            }
        }
    }
    ledgers.sort_by_cached_key(|ledger| (ledger.terms().len(), ledger.terms(), ledger.used.len()));
    ledgers.dedup_by_key(|ledger| ledger.terms());
    let shortcut =
        |ledger: Ledger| Shortcut { equation: Equation::new(scan.grid, &ledger.terms()), total: ledger.total, ledger };
    ledgers.into_iter().take(MOST_SHORTCUTS).map(shortcut).collect()
}

/// The candidates that no way of making the sum uses.
fn misfits(scan: &Scan, ledger: &Ledger, work: &mut usize) -> Vec<Candidate> {
    let (terms, mut sets, mut tries) = (ledger.terms(), scan.candidates.sets().to_vec(), 0);
    let can_be_met = !terms.is_empty()
        && Equation::new(scan.grid, &terms).prune(scan.grid.symbols(), &mut sets, ledger.total, &mut tries);
    *work += (tries * OPERATIONS_A_TRY) as usize;
    let lost = |&(cell, _): &(Cell, i64)| (scan.open(cell) - sets[cell]).iter().map(move |symbol| (cell, symbol));
    terms.iter().filter(|_| can_be_met).flat_map(lost).collect()
}

/// Takes in and leaves out clues for as long as that brings the least of the sum nearer to its total.
fn tightest(scan: &Scan, mut ledger: Ledger, work: &mut usize) -> Option<(Ledger, Bound)> {
    let mut bound_of = |ledger: &Ledger| {
        let terms = Some(ledger.terms()).filter(|terms| (1..=MOST_BOUNDED).contains(&terms.len()))?;
        *work += terms.len() * OPERATIONS_A_TERM;
        Bound::new(scan, terms, ledger.total)
    };
    let mut bound = bound_of(&ledger)?;
    for _ in 0..MOST_CHANGES {
        let changed = ledger.changes().into_iter().filter_map(|(part, sign)| {
            let mut other = ledger.clone();
            other.add(part, sign);
            Some((bound_of(&other).filter(|_| other.is_a_combination())?, other))
        });
        let is_better = |best: &(Bound, Ledger)| best.0.spare < bound.spare || !ledger.is_a_combination();
        let Some(best) = changed.min_by_key(|other| other.0.spare).filter(is_better) else { break };
        (bound, ledger) = best;
    }
    Some((ledger, bound))
}

/// Where a sum may start: an area of full houses, one clue, or two clues that share a house.
fn seeds(grid: &Grid, parts: &Parts) -> Vec<Vec<(usize, i64)>> {
    let mut areas = [grid.lone_regions(), grid.line_regions(2, grid.size() / 2), grid.block_pairs()].concat();
    let pairs = grid.block_pairs();
    // Three blocks that bend or run on, and four that make a square.
    let mut larger = BTreeSet::new();
    for (one, other) in pairs.iter().flat_map(|one| pairs.iter().map(move |other| (one, other))) {
        let blocks: BTreeSet<usize> = one.iter().chain(other).copied().collect();
        let touching = || pairs.iter().filter(|pair| pair.iter().all(|block| blocks.contains(block))).count();
        if blocks.len() == 3 || (blocks.len() == 4 && touching() == 4) {
            larger.insert(Vec::from_iter(blocks));
        }
    }
    areas.extend(larger);
    if grid.subgrids().len() == 1 {
        let lines = |kind| (0..grid.houses().len()).filter(|&house| grid.houses()[house].kind == kind).collect();
        let (rows, columns): (Vec<usize>, Vec<usize>) = (lines(HouseKind::Row), lines(HouseKind::Column));
        // Lines that mirror each other: a pair, a frame of four, or the cross in the middle.
        for near in 0..rows.len().min(columns.len()).div_ceil(2) {
            let [rows, columns] =
                [&rows, &columns].map(|lines| BTreeSet::from([lines[near], lines[lines.len() - 1 - near]]));
            areas.extend([&rows | &columns, rows, columns].map(Vec::from_iter));
        }
    }
    let part_of = |house: &usize| parts.list.iter().position(|part| part.source == Source::House(*house));
    let mut seeds: Vec<Vec<(usize, i64)>> =
        areas.iter().map(|houses| houses.iter().filter_map(part_of).map(|part| (part, 1)).collect()).collect();
    let cells = |part: usize| parts.list[part].open.iter().map(|term| term.0);
    let clues: Vec<(usize, CellSet)> = parts.clues().map(|part| (part, cells(part).collect())).collect();
    for (at, &(one, own)) in clues.iter().enumerate() {
        seeds.push(vec![(one, 1)]);
        let is_crossed = |house: &&usize| (grid.houses()[**house].set & own).len() > 1;
        let crossed: Vec<&usize> = own.iter().flat_map(|cell| grid.houses_of(cell)).filter(is_crossed).collect();
        for &(other, theirs) in &clues[..at] {
            let is_shared = |house: &&usize| (grid.houses()[**house].set & theirs).len() > 1;
            if own.len() + theirs.len() > FEW + 1 && crossed.iter().any(is_shared) {
                seeds.push(vec![(other, 1), (one, 1)]);
            }
        }
    }
    seeds
}
