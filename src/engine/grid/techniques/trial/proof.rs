//! The part of a supposition that its contradiction rests on.

use super::patterns::Seen;
use super::supposition::{Cause, DeadEnd, Fact, Supposition};
use crate::engine::grid::{Cell, Symbol, SymbolSet};

pub struct Proof {
    /// The assumption, and then the consequences that matter, each with the facts that it rests on.
    pub lines: Vec<Line>,
    pub dead_end: DeadEnd,
    /// The facts that meet in the dead end.
    pub last_straws: Vec<usize>,
    /// The facts that it takes from the suppositions around it.
    borrowed: Vec<usize>,
    /// How many lines the proof has, those of inner proofs included.
    pub length: usize,
}

pub struct Line {
    /// The fact's index in the trail.
    pub index: usize,
    pub fact: Fact,
    pub grounds: Vec<usize>,
}

/// What a clue does to a candidate: removes it from one of its own cells, or holds its value where the cell sees it.
#[derive(Clone, Copy)]
enum Goal {
    Removes(Cell, Symbol),
    Holds(Cell, Symbol),
}

impl Supposition<'_> {
    /// Works back from a dead end to the assumption at `start` in the trail.
    pub fn prove(&self, start: usize, dead_end: DeadEnd) -> Proof {
        let now = self.trail.len();
        let last_straws = match dead_end {
            DeadEnd::EmptyCell(cell) => self.denials(&[cell], now),
            DeadEnd::NoPlace(house, symbol) => self.in_house(house, symbol, false, now),
            DeadEnd::Crowded(house, symbol) => self.in_house(house, symbol, true, now),
            DeadEnd::Broken(clue) => self.clue_grounds(clue, now, None, &[]),
        };
        let mut needed = vec![false; now];
        last_straws.iter().chain([&start]).for_each(|&fact| needed[fact] = true);
        let (mut lines, mut length) = (Vec::new(), 0);
        for index in (start..now).rev() {
            if needed[index] {
                let (fact, grounds) = (self.trail[index].clone(), self.grounds(index, &needed));
                grounds.iter().for_each(|&ground| needed[ground] = true);
                length += if let Cause::Refuted(inner) = &fact.cause { inner.length + 1 } else { 1 };
                lines.push(Line { index, fact, grounds });
            }
        }
        lines.reverse();
        Proof { lines, dead_end, last_straws, borrowed: (0..start).filter(|&fact| needed[fact]).collect(), length }
    }

    fn grounds(&self, index: usize, needed: &[bool]) -> Vec<usize> {
        let Fact { candidate: (cell, symbol), ref cause, .. } = self.trail[index];
        match *cause {
            Cause::Assumed => Vec::new(),
            Cause::Clash(fact) => vec![fact],
            Cause::Filled(house) => self.in_house(house, symbol, true, index),
            Cause::LastInCell => self.denials(&[cell], index),
            Cause::LastInHouse(house) => self.in_house(house, symbol, false, index),
            Cause::Constraint(clue, then) => self.clue_grounds(clue, then, Some(Goal::Removes(cell, symbol)), needed),
            Cause::Pattern(Seen::Locked(house), then) => {
                let mut grounds = self.in_house(house, symbol, false, then);
                grounds.retain(|&fact| !self.scan.sees(cell, self.trail[fact].candidate.0));
                grounds
            }
            Cause::Pattern(Seen::Pair(cells), then) => self.denials(&cells, then),
            Cause::Pattern(Seen::Hidden(house, symbols), then) => {
                symbols.iter().flat_map(|symbol| self.in_house(house, symbol, false, then)).collect()
            }
            Cause::Pattern(Seen::Held(clue), then) => {
                self.clue_grounds(clue, then, Some(Goal::Holds(cell, symbol)), needed)
            }
            Cause::Pattern(Seen::Sum(ref sum), then) => self.denials(sum.equation.cells(), then),
            Cause::Refuted(ref inner) => inner.borrowed.clone(),
        }
    }

    /// What a clue's cells had lost by then. A lean proof keeps only enough for the goal, or without one for the clue to
    /// be broken, and keeps first the facts that are `needed` anyway.
    fn clue_grounds(&self, clue: usize, then: usize, goal: Option<Goal>, needed: &[bool]) -> Vec<usize> {
        let (scan, clue) = (self.scan, &self.scan.grid.constraints()[clue]);
        let mut grounds = self.denials(clue.cells(), then);
        if !self.is_lean {
            return grounds;
        }
        let suffices = |grounds: &[usize]| {
            let mut sets = scan.candidates.sets().to_vec();
            let gone = grounds.iter().map(|&fact| self.trail[fact].candidate);
            gone.for_each(|(cell, symbol)| sets[cell] -= SymbolSet::of(symbol));
            match goal {
                Some(Goal::Removes(cell, symbol)) => sets[cell] = SymbolSet::of(symbol),
                Some(Goal::Holds(cell, symbol)) => {
                    let seen = clue.cells().iter().filter(|&&other| scan.sees(cell, other));
                    seen.for_each(|&other| sets[other] -= SymbolSet::of(symbol));
                }
                None => {}
            }
            clue.cells().iter().any(|&cell| sets[cell].is_empty()) || !clue.prune(scan.grid.symbols(), &mut sets)
        };
        // The latest facts have the longest stories, so they are the first to be done without.
        grounds.sort_by_key(|&fact| (needed.get(fact) != Some(&true), fact));
        for at in (0..grounds.len()).rev() {
            let fact = grounds.remove(at);
            if !suffices(&grounds) {
                grounds.insert(at, fact);
            }
        }
        grounds
    }

    /// What the cells had lost before that point in the trail.
    fn denials(&self, cells: &[Cell], before: usize) -> Vec<usize> {
        let candidates = self.scan.among(cells, self.scan.grid.symbols().all()).into_iter();
        candidates.filter_map(|candidate| self.fact(candidate, false)).filter(|&fact| fact < before).collect()
    }

    fn in_house(&self, house: usize, symbol: Symbol, holds: bool, before: usize) -> Vec<usize> {
        let facts = self.scan.places(house, symbol).filter_map(|cell| self.fact((cell, symbol), holds));
        facts.filter(|&fact| fact < before).collect()
    }
}
