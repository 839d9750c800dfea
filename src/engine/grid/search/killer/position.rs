//! The candidates at one point of the search, small enough to copy at each guess. `None` means a dead end.

use super::combinations::Combinations;
use super::roster::Roster;
use super::sums::{MOST, Sum, Sums};
use super::{ALL, CELLS, is_open};
use crate::engine::bits::bits;
use crate::engine::grid::Cell;

#[derive(Clone)]
pub struct Position<'a> {
    sums: &'a Sums,
    pub sets: [u16; CELLS],
    /// The candidates indexed the other way: for each symbol, the cells that may hold it.
    places: [u128; 9],
    /// Settled cells whose peers have yet to lose the symbol.
    fresh: u128,
    /// Sums with a cell that has changed since they were pruned.
    waiting: u128,
    /// Whether the sum in hand has removed anything.
    has_shrunk: bool,
}

impl<'a> Position<'a> {
    pub fn new(sums: &'a Sums) -> Self {
        let waiting = u128::MAX >> (MOST - sums.list.len());
        Self { sums, sets: [ALL; CELLS], places: [(1 << CELLS) - 1; 9], fresh: 0, waiting, has_shrunk: false }
    }

    /// Leaves the cell no candidates but these.
    pub fn keep(&mut self, cell: Cell, kept: u16) -> Option<()> {
        let gone = self.sets[cell] & !kept;
        if gone == 0 {
            return Some(());
        }
        bits(gone).for_each(|symbol| self.places[symbol] ^= 1 << cell);
        self.shrink(cell, gone)
    }

    fn strike(&mut self, cells: u128, symbol: usize) -> Option<()> {
        let struck = cells & self.places[symbol];
        self.places[symbol] ^= struck;
        bits(struck).try_for_each(|cell| self.shrink(cell, 1 << symbol))
    }

    fn shrink(&mut self, cell: Cell, gone: u16) -> Option<()> {
        self.sets[cell] ^= gone;
        self.waiting |= self.sums.of_cell[cell];
        self.has_shrunk = true;
        self.fresh |= u128::from(!is_open(self.sets[cell])) << cell;
        (self.sets[cell] != 0).then_some(())
    }

    /// Draws the consequences of the settled cells and of the sums in use.
    pub fn propagate(&mut self, roster: &mut Roster) -> Option<()> {
        let (sums, mut round) = (self.sums, 0);
        loop {
            while let Some(cell) = bits(self.fresh).next() {
                self.fresh &= self.fresh - 1;
                self.strike(sums.peers[cell], self.sets[cell].trailing_zeros() as usize)?;
            }
            if round == 0 {
                round = self.waiting & roster.active;
            }
            let Some(index) = bits(round).next() else { return Some(()) };
            round &= round - 1;
            let sum = &sums.list[index];
            self.has_shrunk = false;
            let outcome = match &sum.combinations {
                Some(combinations) => self.prune_by_combinations(sum, combinations),
                None => self.prune_by_range(sum),
            };
            roster.record(index, outcome.map(|()| self.has_shrunk));
            outcome?;
            // A sum seldom gains from its own pruning, but it has to be checked once its last cell is settled.
            if self.fresh & sum.mask == 0 {
                self.waiting &= !(1 << index);
            }
        }
    }

    fn prune_by_combinations(&mut self, sum: &Sum, combinations: &Combinations) -> Option<()> {
        let (mut once, mut twice, mut settled, mut fitting) = (0, 0, 0, u16::MAX);
        for &cell in &sum.cells {
            let set = self.sets[cell];
            twice |= once & set;
            once |= set;
            settled |= if is_open(set) { 0 } else { set };
            fitting &= combinations.meeting(set);
        }
        fitting &= !combinations.meeting(!once);
        if once == settled {
            return (fitting != 0).then_some(());
        }
        for rest in &sum.rests {
            let elsewhere = rest.iter().fold(0, |all, &cell| all | self.sets[usize::from(cell)]);
            fitting &= combinations.containing(!elsewhere);
        }
        if fitting == 0 {
            return None;
        }
        let (possible, required) = combinations.symbols(fitting);
        let hidden = required & !twice & !settled;
        if hidden | once & !possible != 0 {
            for &cell in &sum.cells {
                let only_here = self.sets[cell] & hidden;
                if is_open(only_here) {
                    return None;
                }
                self.keep(cell, if only_here == 0 { possible } else { only_here })?;
            }
        }
        // For a whole house, this costs more than it saves.
        if sum.cells.len() < 9 {
            for symbol in bits(required & twice) {
                let places = bits(self.places[symbol] & sum.mask);
                self.strike(places.fold(u128::MAX, |seers, cell| seers & self.sums.peers[cell]), symbol)?;
            }
        }
        Some(())
    }

    fn prune_by_range(&mut self, sum: &Sum) -> Option<()> {
        let ends = |set: u16| (set.trailing_zeros() as i32, 15 - set.leading_zeros() as i32);
        // How far the terms may rise from their least, and fall from their most.
        let (mut rise, mut fall) = (sum.total, -sum.total);
        for (at, &cell) in sum.cells.iter().enumerate() {
            let (low, high) = ends(self.sets[cell]);
            let (least, most) = if at < sum.added { (low, high) } else { (8 - high, 8 - low) };
            (rise, fall) = (rise - least, fall + most);
        }
        if rise.min(fall) < 0 {
            return None;
        } else if rise.min(fall) < 8 {
            for (at, &cell) in sum.cells.iter().enumerate() {
                let (low, high) = ends(self.sets[cell]);
                let (up, down) = if at < sum.added { (rise, fall) } else { (fall, rise) };
                self.keep(cell, ALL >> (8 - low - up).max(0) & ALL << (high - down).max(0))?;
            }
        }
        Some(())
    }
}
