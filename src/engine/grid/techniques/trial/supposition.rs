//! Follows an assumption through singles and constraints, keeping the cause of everything that it finds.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::patterns::Seen;
use super::proof::Proof;
use crate::engine::grid::techniques::clues::sums::Shortcut;
use crate::engine::grid::techniques::{Candidate, Scan};
use crate::engine::grid::{Cell, Symbol, SymbolSet};

/// Why a fact holds. Facts name each other by their index in the trail.
#[derive(Clone)]
pub enum Cause {
    Assumed,
    /// That true fact is in the same cell, or sees it.
    Clash(usize),
    /// The house has its fill of a repeated value.
    Filled(usize),
    LastInCell,
    LastInHouse(usize),
    /// The constraint, and how long the trail was when it was pruned.
    Constraint(usize, usize),
    /// A pattern, and how long the trail was when it was seen.
    Pattern(Seen, usize),
    Refuted(Rc<Proof>),
}

#[derive(Clone)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub enum DeadEnd {
    EmptyCell(Cell),
    NoPlace(usize, Symbol),
    Crowded(usize, Symbol),
    Broken(usize),
}

pub type Outcome = Result<(), DeadEnd>;

const UNKNOWN: usize = usize::MAX;

pub struct Supposition<'a> {
    pub scan: &'a Scan<'a>,
    /// Nishio follows one value and ignores the rest.
    one_value: bool,
    /// Whether it looks for locked values and pairs once singles and clues give out.
    pub sees_patterns: bool,
    /// The sums that count among those patterns.
    pub sums: Vec<Rc<Shortcut>>,
    /// Whether a proof drops what a clue has no need of. That is slow, and makes it shorter.
    pub is_lean: bool,
    /// If set, the only forced values whose consequences are drawn.
    pub only_follows: Option<BTreeSet<Candidate>>,
    pub trail: Vec<Fact>,
    pub sets: Vec<SymbolSet>,
    symbols: usize,
    /// For each candidate, where the trail makes it false and where true.
    known: Vec<[usize; 2]>,
    /// For each house and symbol, the cells that hold it or still may.
    places: Vec<u8>,
    /// True facts in the order found, and how many of them have been followed up.
    queue: Vec<usize>,
    followed: usize,
    stale: Vec<usize>,
    before: Vec<SymbolSet>,
    /// The facts and prunings since it was last taken.
    pub effort: u64,
    /// The effort that the budget could not pay for. Once it is reached, no more consequences are drawn.
    pub too_much_effort: u64,
}

impl<'a> Supposition<'a> {
    pub fn new(scan: &'a Scan, one_value: bool) -> Self {
        let (sets, symbols) = (scan.candidates.sets().to_vec(), scan.grid.symbols().len());
        let mut places = vec![0; scan.grid.houses().len() * symbols];
        for (house, places) in scan.grid.houses().iter().zip(places.chunks_mut(symbols)) {
            house.cells.iter().flat_map(|&cell| sets[cell].iter()).for_each(|symbol| places[usize::from(symbol)] += 1);
        }
        Self {
            scan,
            one_value,
            sees_patterns: false,
            sums: Vec::new(),
            is_lean: false,
            only_follows: None,
            trail: Vec::new(),
            known: vec![[UNKNOWN; 2]; sets.len() * symbols],
            sets,
            symbols,
            places,
            queue: Vec::new(),
            followed: 0,
            stale: Vec::new(),
            before: Vec::new(),
            effort: 0,
            too_much_effort: u64::MAX,
        }
    }

    /// Where the trail says so.
    pub fn fact(&self, (cell, symbol): Candidate, holds: bool) -> Option<usize> {
        Some(self.known[cell * self.symbols + usize::from(symbol)][usize::from(holds)]).filter(|&at| at != UNKNOWN)
    }

    pub fn places(&self, house: usize, symbol: Symbol) -> usize {
        self.places[house * self.symbols + usize::from(symbol)].into()
    }

    fn is_placed(&self, (cell, symbol): Candidate) -> bool {
        self.scan.candidates.entries()[cell] == Some(symbol) || self.fact((cell, symbol), true).is_some()
    }

    /// Adds a fact and all that follows from it. After a dead end, the trail must be cut back.
    pub fn suppose(&mut self, candidate: Candidate, holds: bool, cause: Cause) -> Outcome {
        self.queue.clear();
        self.stale.clear();
        self.followed = 0;
        let looked_to = self.trail.len();
        if holds {
            self.affirm(candidate, cause);
        } else {
            self.deny(candidate, cause)?;
        }
        self.follow_all(looked_to)
    }

    /// Goes on with the singles and clues that were there to be used before anything was supposed.
    pub fn catch_up(&mut self) -> Outcome {
        let grid = self.scan.grid;
        for (cell, symbol) in self.scan.among(grid.cells(), grid.symbols().all()) {
            let is_last = |&&house: &&usize| {
                grid.houses()[house].full && self.places(house, symbol) == grid.symbols().count(symbol)
            };
            if self.sets[cell].only() == Some(symbol) {
                self.affirm((cell, symbol), Cause::LastInCell);
            } else if self.sets[cell].contains(symbol)
                && let Some(&house) = grid.houses_of(cell).iter().find(is_last)
            {
                self.affirm((cell, symbol), Cause::LastInHouse(house));
            }
        }
        self.stale = (0..grid.constraints().len()).collect();
        self.follow_all(self.trail.len())
    }

    fn follow_all(&mut self, mut looked_to: usize) -> Outcome {
        loop {
            if let Some(&fact) = self.queue.get(self.followed) {
                self.followed += 1;
                if fact == 0 || self.only_follows.as_ref().is_none_or(|only| only.contains(&self.trail[fact].candidate))
                {
                    self.follow(fact)?;
                }
            } else if self.effort >= self.too_much_effort {
                return Ok(());
            } else if !self.stale.is_empty() {
                let constraint = self.stale.remove(0);
                self.prune(constraint)?;
            } else if !self.sees_patterns || !self.follow_patterns(&mut looked_to)? {
                return Ok(());
            }
        }
    }

    pub fn cut_back(&mut self, length: usize) {
        self.effort += (self.trail.len() - length) as u64;
        for Fact { candidate: (cell, symbol), holds, .. } in self.trail.drain(length..) {
            self.known[cell * self.symbols + usize::from(symbol)][usize::from(holds)] = UNKNOWN;
            if !holds {
                self.sets[cell] |= SymbolSet::of(symbol);
                for &house in self.scan.grid.houses_of(cell) {
                    self.places[house * self.symbols + usize::from(symbol)] += 1;
                }
            }
        }
    }

    fn record(&mut self, candidate: Candidate, holds: bool, cause: Cause) {
        self.known[candidate.0 * self.symbols + usize::from(candidate.1)][usize::from(holds)] = self.trail.len();
        self.trail.push(Fact { candidate, holds, cause });
    }

    fn affirm(&mut self, candidate: Candidate, cause: Cause) {
        if !self.is_placed(candidate) {
            self.queue.push(self.trail.len());
            self.record(candidate, true, cause);
        }
    }

    /// The candidate must still be there.
    pub fn deny(&mut self, (cell, symbol): Candidate, cause: Cause) -> Outcome {
        let grid = self.scan.grid;
        self.effort +=
            ((grid.houses_of(cell).len() + grid.constraints_of(cell).len() * self.stale.len() / 16) / 32) as u64;
        self.record((cell, symbol), false, cause);
        self.sets[cell] -= SymbolSet::of(symbol);
        grid.houses_of(cell).iter().for_each(|&house| self.places[house * self.symbols + usize::from(symbol)] -= 1);
        if !self.one_value {
            if self.sets[cell].is_empty() {
                return Err(DeadEnd::EmptyCell(cell));
            } else if let Some(last) = self.sets[cell].only() {
                self.affirm((cell, last), Cause::LastInCell);
            }
            for &constraint in grid.constraints_of(cell) {
                if !self.stale.contains(&constraint) {
                    self.stale.push(constraint);
                }
            }
        }
        let needed = grid.symbols().count(symbol);
        for &house in grid.houses_of(cell) {
            if self.places(house, symbol) > needed || !grid.houses()[house].full {
                continue;
            } else if self.places(house, symbol) < needed {
                return Err(DeadEnd::NoPlace(house, symbol));
            }
            for other in self.scan.places(house, symbol) {
                if self.sets[other].contains(symbol) {
                    self.affirm((other, symbol), Cause::LastInHouse(house));
                }
            }
        }
        Ok(())
    }

    fn follow(&mut self, fact: usize) -> Outcome {
        let (grid, (cell, symbol)) = (self.scan.grid, self.trail[fact].candidate);
        if !self.one_value {
            for other in (self.sets[cell] - SymbolSet::of(symbol)).iter() {
                self.deny((cell, other), Cause::Clash(fact))?;
            }
        }
        let needed = grid.symbols().count(symbol);
        for &other in if needed == 1 { grid.peers(cell) } else { grid.rivals(cell) } {
            if self.sets[other].contains(symbol) {
                self.deny((other, symbol), Cause::Clash(fact))?;
            }
        }
        for &house in grid.houses_of(cell).iter().filter(|_| needed > 1) {
            let cells = grid.houses()[house].cells.iter().copied();
            let (placed, others): (Vec<Cell>, Vec<Cell>) = cells.partition(|&other| self.is_placed((other, symbol)));
            if placed.len() > needed {
                return Err(DeadEnd::Crowded(house, symbol));
            }
            for other in others.into_iter().filter(|_| placed.len() == needed) {
                if self.sets[other].contains(symbol) {
                    self.deny((other, symbol), Cause::Filled(house))?;
                }
            }
        }
        Ok(())
    }

    fn prune(&mut self, index: usize) -> Outcome {
        let (grid, moment) = (self.scan.grid, self.trail.len());
        let constraint = &grid.constraints()[index];
        let mut other = std::mem::take(&mut self.before);
        other.clear();
        other.extend(constraint.cells().iter().map(|&cell| self.sets[cell]));
        let mut tries = 0;
        let can_be_met = constraint.prune_counting(grid.symbols(), &mut self.sets, &mut tries);
        self.effort += (4 * constraint.cells().len() as u64).max(tries / 16);
        // The sets go back as they were, so that each removal is made with its cause.
        constraint.cells().iter().zip(&mut other).for_each(|(&cell, set)| std::mem::swap(set, &mut self.sets[cell]));
        if !can_be_met {
            return Err(DeadEnd::Broken(index));
        }
        for (&cell, &left) in constraint.cells().iter().zip(&other) {
            for symbol in (self.sets[cell] - left).iter() {
                self.deny((cell, symbol), Cause::Constraint(index, moment))?;
            }
        }
        self.before = other;
        Ok(())
    }
}
