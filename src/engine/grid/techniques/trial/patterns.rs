//! The easy patterns that a supposition can go on with when singles and clues give out.

use std::rc::Rc;

use super::supposition::{Cause, DeadEnd, Outcome, Supposition};
use crate::engine::grid::techniques::Candidate;
use crate::engine::grid::techniques::clues::sums::Shortcut;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};

/// A clue with more values to spare than this seldom has to hold any one of them.
const FEW_SPARE: usize = 3;

#[derive(Clone)]
pub enum Seen {
    /// The cell sees every place for the value in that house.
    Locked(usize),
    Pair([Cell; 2]),
    /// Two values have the same two places in the house.
    Hidden(usize, SymbolSet),
    /// That clue has to hold the value, and the cell sees every place for it there.
    Held(usize),
    Sum(Rc<Shortcut>),
}

impl Supposition<'_> {
    /// Looks at the houses and clues that have changed since `looked_to` in the trail. False if none has.
    pub fn follow_patterns(&mut self, looked_to: &mut usize) -> Result<bool, DeadEnd> {
        let (grid, news) = (self.scan.grid, &self.trail[*looked_to..]);
        let (mut lost, mut clues) = (vec![SymbolSet::EMPTY; grid.houses().len()], Vec::new());
        for (cell, symbol) in news.iter().map(|fact| fact.candidate) {
            grid.houses_of(cell).iter().for_each(|&house| lost[house] |= SymbolSet::of(symbol));
            clues.extend_from_slice(grid.constraints_of(cell));
        }
        let changed: CellSet = news.iter().map(|fact| fact.candidate.0).collect();
        *looked_to = self.trail.len();
        clues.sort_unstable();
        clues.dedup();
        for (house, &lost) in lost.iter().enumerate().filter(|(_, lost)| !lost.is_empty()) {
            self.effort += grid.size() as u64;
            if grid.houses()[house].full {
                (lost & self.scan.singular()).iter().try_for_each(|symbol| self.locked(house, symbol))?;
            }
            self.pairs(house)?;
        }
        clues.into_iter().try_for_each(|clue| self.held(clue))?;
        for sum in self.sums.clone() {
            if sum.equation.cells().iter().any(|&cell| changed.contains(cell)) {
                self.add_up(sum)?;
            }
        }
        Ok(self.trail.len() > *looked_to)
    }

    /// A sum that cannot be made takes every candidate from one of its cells, which is the dead end.
    fn add_up(&mut self, sum: Rc<Shortcut>) -> Outcome {
        let (cells, mut sets, mut tries) = (sum.equation.cells(), self.sets.clone(), 0);
        if !sum.equation.prune(self.scan.grid.symbols(), &mut sets, sum.total, &mut tries) {
            sets.clone_from(&self.sets);
            cells
                .iter()
                .min_by_key(|&&cell| self.sets[cell].len())
                .iter()
                .for_each(|&&cell| sets[cell] = SymbolSet::EMPTY);
        }
        self.effort += (4 * cells.len() as u64).max(tries / 16);
        let lost =
            cells.iter().flat_map(|&cell| (self.sets[cell] - sets[cell]).iter().map(move |symbol| (cell, symbol)));
        self.deny_all(lost.collect(), Seen::Sum(sum.clone()))
    }

    fn left_among(&self, cells: &[Cell], symbol: Symbol) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.sets[cell].contains(symbol)).collect()
    }

    fn seers(&self, symbol: Symbol, places: &[Cell]) -> Vec<Candidate> {
        let seers: CellSet = self.scan.seeing(symbol, places.iter().copied());
        seers.iter().filter(|&cell| self.sets[cell].contains(symbol)).map(|cell| (cell, symbol)).collect()
    }

    fn deny_all(&mut self, candidates: Vec<Candidate>, seen: Seen) -> Outcome {
        let moment = self.trail.len();
        candidates.into_iter().try_for_each(|candidate| self.deny(candidate, Cause::Pattern(seen.clone(), moment)))
    }

    fn locked(&mut self, house: usize, symbol: Symbol) -> Outcome {
        if !(2..=4).contains(&self.places(house, symbol)) {
            return Ok(());
        }
        let cells = &self.scan.grid.houses()[house].cells;
        let places = self.left_among(cells, symbol);
        self.deny_all(self.seers(symbol, &places), Seen::Locked(house))?;
        let is_twin = |&other: &Symbol| {
            other != symbol && self.places(house, other) == 2 && self.left_among(cells, other) == places
        };
        let Some(twin) = self.scan.singular().iter().find(is_twin) else { return Ok(()) };
        let pair = SymbolSet::of(symbol) | SymbolSet::of(twin);
        let others = places.iter().flat_map(|&cell| (self.sets[cell] - pair).iter().map(move |other| (cell, other)));
        self.deny_all(others.collect(), Seen::Hidden(house, pair))
    }

    fn pairs(&mut self, house: usize) -> Outcome {
        let cells = &self.scan.grid.houses()[house].cells;
        for (at, &cell) in cells.iter().enumerate() {
            let pair = self.sets[cell];
            if pair.len() == 2
                && (pair - self.scan.singular()).is_empty()
                && let Some(&twin) = cells[..at].iter().find(|&&other| self.sets[other] == pair)
            {
                let seers = pair.iter().flat_map(|symbol| self.seers(symbol, &[twin, cell])).collect();
                self.deny_all(seers, Seen::Pair([twin, cell]))?;
            }
        }
        Ok(())
    }

    fn held(&mut self, index: usize) -> Outcome {
        let (grid, clue) = (self.scan.grid, &self.scan.grid.constraints()[index]);
        let pool = clue.cells().iter().fold(SymbolSet::EMPTY, |pool, &cell| pool | self.sets[cell]);
        for symbol in (pool & self.scan.singular()).iter().filter(|_| pool.len() <= clue.cells().len() + FEW_SPARE) {
            let places = self.left_among(clue.cells(), symbol);
            let is_open = places.len() > 1 && places.iter().all(|&cell| self.sets[cell].len() > 1);
            let seers = if is_open { self.seers(symbol, &places) } else { Vec::new() };
            if !seers.is_empty() {
                let (mut sets, mut tries) = (self.sets.clone(), 0);
                places.iter().for_each(|&cell| sets[cell] -= SymbolSet::of(symbol));
                let can_do_without = clue.prune_counting(grid.symbols(), &mut sets, &mut tries);
                self.effort += (4 * clue.cells().len() as u64).max(tries / 16);
                if !can_do_without {
                    self.deny_all(seers, Seen::Held(index))?;
                }
            }
        }
        Ok(())
    }
}
