//! The part of a supposition that its contradiction rests on.

use super::supposition::{Cause, DeadEnd, Fact, Supposition};
use crate::engine::grid::{Cell, Symbol};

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

impl Supposition<'_> {
    /// Works back from a dead end to the assumption at `start` in the trail.
    pub fn prove(&self, start: usize, dead_end: DeadEnd) -> Proof {
        let (grid, now) = (self.scan.grid, self.trail.len());
        let last_straws = match dead_end {
            DeadEnd::EmptyCell(cell) => self.denials(&[cell], now),
            DeadEnd::NoPlace(house, symbol) => self.in_house(house, symbol, false, now),
            DeadEnd::Crowded(house, symbol) => self.in_house(house, symbol, true, now),
            DeadEnd::Broken(constraint) => self.denials(grid.constraints()[constraint].cells(), now),
        };
        let mut needed = vec![false; now];
        last_straws.iter().chain([&start]).for_each(|&fact| needed[fact] = true);
        let (mut lines, mut length) = (Vec::new(), 0);
        for index in (start..now).rev() {
            if needed[index] {
                let (fact, grounds) = (self.trail[index].clone(), self.grounds(index));
                grounds.iter().for_each(|&ground| needed[ground] = true);
                length += if let Cause::Refuted(inner) = &fact.cause { inner.length + 1 } else { 1 };
                lines.push(Line { index, fact, grounds });
            }
        }
        lines.reverse();
        Proof { lines, dead_end, last_straws, borrowed: (0..start).filter(|&fact| needed[fact]).collect(), length }
    }

    fn grounds(&self, index: usize) -> Vec<usize> {
        let Fact { candidate: (cell, symbol), ref cause, .. } = self.trail[index];
        match *cause {
            Cause::Assumed => Vec::new(),
            Cause::Clash(fact) => vec![fact],
            Cause::Filled(house) => self.in_house(house, symbol, true, index),
            Cause::LastInCell => self.denials(&[cell], index),
            Cause::LastInHouse(house) => self.in_house(house, symbol, false, index),
            Cause::Constraint(constraint, then) => self.denials(self.scan.grid.constraints()[constraint].cells(), then),
            Cause::Refuted(ref inner) => inner.borrowed.clone(),
        }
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
