//! Cells whose values, each times a weight, make a total. Cages, arrows, magic squares and the rule of 45 all use it.

use super::arrangements::{Arrangements, Judge};
use super::{distinct, keep, value};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

/// A stand-in for infinity: no grid's sum comes near it, and arithmetic on it cannot overflow.
const BEYOND_ANY_SUM: i64 = 1 << 40;

/// That some cells, each times a weight, make a total.
pub struct Sum {
    pub terms: Vec<(Cell, i64)>,
    pub total: i64,
}

impl Sum {
    pub fn of(cells: &[Cell], total: i64) -> Self {
        Self { terms: cells.iter().map(|&cell| (cell, 1)).collect(), total }
    }

    /// That two lists of cells have the same sum.
    pub fn balancing(one: &[Cell], other: &[Cell]) -> Self {
        Self {
            terms: one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))).collect(),
            total: 0,
        }
    }
}

pub struct Equation {
    ways: Arrangements,
    weights: Vec<i64>,
    /// A plain sum of cells that all differ.
    distinct: bool,
}

impl Equation {
    /// Put the heaviest cells first.
    pub fn new(grid: &Grid, terms: &[(Cell, i64)]) -> Self {
        let (cells, weights) = terms.iter().copied().unzip();
        Self::over(Arrangements::new(grid, cells, false), weights)
    }

    /// With `distinct`, the cells differ whether or not they see each other.
    pub fn sum(grid: &Grid, cells: &[Cell], distinct: bool) -> Self {
        Self::over(Arrangements::new(grid, cells.to_vec(), distinct), vec![1; cells.len()])
    }

    fn over(ways: Arrangements, weights: Vec<i64>) -> Self {
        Self { distinct: ways.all_differ() && weights.iter().all(|&weight| weight == 1), ways, weights }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.ways.cells
    }

    pub fn making(&self, total: i64) -> Sum {
        Sum { terms: self.cells().iter().copied().zip(self.weights.iter().copied()).collect(), total }
    }

    pub(super) fn ways(&self) -> &Arrangements {
        &self.ways
    }

    pub fn is_distinct_sum(&self) -> bool {
        self.distinct
    }

    fn term_range(&self, symbols: &Symbols, at: usize, set: SymbolSet) -> (i64, i64) {
        let term = |symbol: Option<Symbol>| self.weights[at] * value(symbols, symbol.unwrap_or(0));
        let (first, last) = (term(set.first()), term(set.last()));
        (first.min(last), first.max(last))
    }

    /// The least and the most that the cells could make, each taken alone.
    pub fn range(&self, symbols: &Symbols, set_of: &dyn Fn(Cell) -> SymbolSet) -> (i64, i64) {
        let ranges = self.cells().iter().enumerate().map(|(at, &cell)| self.term_range(symbols, at, set_of(cell)));
        ranges.fold((0, 0), |(least, most), (low, high)| (least + low, most + high))
    }

    pub fn range_of_entries(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> (i64, i64) {
        self.range(symbols, &|cell| entries[cell].map_or(symbols.all(), SymbolSet::of))
    }

    pub fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>], total: i64) -> bool {
        let (least, most) = self.range_of_entries(symbols, entries);
        total < least || total > most
    }

    /// Removes what is too large or too small, whatever the other cells hold.
    pub fn prune_bounds(&self, symbols: &Symbols, sets: &mut [SymbolSet], total: i64, work: &mut u64) -> bool {
        let (least, most) = self.range(symbols, &|cell| sets[cell]);
        *work += 2 * self.cells().len() as u64;
        (least..=most).contains(&total)
            && self.cells().iter().enumerate().all(|(at, &cell)| {
                let (low, high) = self.term_range(symbols, at, sets[cell]);
                let allowed = total - (most - high)..=total - (least - low);
                if !(allowed.contains(&low) && allowed.contains(&high)) {
                    let fits = |symbol: &Symbol| allowed.contains(&(self.weights[at] * value(symbols, *symbol)));
                    sets[cell] = sets[cell].iter().filter(fits).collect();
                }
                !sets[cell].is_empty()
            })
    }

    pub fn prune(&self, symbols: &Symbols, sets: &mut [SymbolSet], total: i64, work: &mut u64) -> bool {
        let (cells, total) = (self.cells(), total.clamp(-BEYOND_ANY_SUM, BEYOND_ANY_SUM));
        if self.distinct {
            return match distinct::tally(symbols, &distinct::gather(cells, sets)[..cells.len()], total, None, work) {
                Some(tally) => keep(cells, &tally.used, sets),
                None => self.prune_bounds(symbols, sets, total, work),
            };
        }
        self.prune_bounds(symbols, sets, total, work) && {
            let judge = self.judge(symbols, sets, total);
            self.ways.prune(symbols, sets, &judge, work)
        }
    }

    /// A [`Judge`] that carries the sum so far.
    pub(super) fn judge<'a>(
        &'a self,
        symbols: &'a Symbols,
        sets: &[SymbolSet],
        total: i64,
    ) -> impl Fn(&[Symbol], i64) -> Option<i64> + use<'a> {
        // What the first so many cells must make for the others to reach the total.
        let mut needed = vec![(total, total); self.cells().len() + 1];
        for (at, &cell) in self.cells().iter().enumerate().rev() {
            let (low, high) = self.term_range(symbols, at, sets[cell]);
            needed[at] = (needed[at + 1].0.saturating_sub(high), needed[at + 1].1.saturating_sub(low));
        }
        move |chosen, so_far| {
            let at = chosen.len() - 1;
            let sum = so_far + self.weights[at] * value(symbols, chosen[at]);
            (needed[at + 1].0..=needed[at + 1].1).contains(&sum).then_some(sum)
        }
    }

    /// The combinations that fit the candidates of a plain sum.
    pub fn combinations(&self, symbols: &Symbols, sets: &[SymbolSet], total: i64) -> Combinations {
        if !self.distinct {
            return Combinations::of(&self.ways, symbols, sets, &self.judge(symbols, sets, total));
        }
        let (gathered, mut found) = (distinct::gather(self.cells(), sets), Vec::new());
        let total = total.clamp(-BEYOND_ANY_SUM, BEYOND_ANY_SUM);
        let finished = distinct::tally(symbols, &gathered[..self.cells().len()], total, Some(&mut found), &mut 0);
        let mut combinations = Combinations { list: Vec::new(), complete: finished.is_some() };
        combinations.complete &= found.iter().all(|set| combinations.add(set.iter().collect()));
        combinations
    }
}

/// What a few cells can hold between them, in any order.
pub struct Combinations {
    /// Each ascends, and so does the list.
    pub list: Vec<Vec<Symbol>>,
    /// False if there were too many to list.
    pub complete: bool,
}

impl Combinations {
    const MOST: usize = 200;

    pub(super) fn of(ways: &Arrangements, symbols: &Symbols, sets: &[SymbolSet], judge: Judge) -> Self {
        let mut combinations = Self { list: Vec::new(), complete: false };
        combinations.complete = ways.each(symbols, sets, judge, &mut |way| {
            let mut ascending = Vec::with_capacity(way.len());
            way.iter().for_each(|&symbol| ascending.insert(ascending.partition_point(|&other| other < symbol), symbol));
            combinations.add(ascending)
        });
        combinations
    }

    /// Adds a combination. False if the list is full.
    fn add(&mut self, combination: Vec<Symbol>) -> bool {
        match self.list.binary_search(&combination) {
            Err(_) if self.list.len() == Self::MOST => return false,
            Err(at) => self.list.insert(at, combination),
            Ok(_) => {}
        }
        true
    }

    /// The symbols that every one has, as far as is known.
    pub fn required(&self) -> SymbolSet {
        let sets = self.list.iter().map(|combination| combination.iter().copied().collect::<SymbolSet>());
        sets.reduce(|all, set| all & set).filter(|_| self.complete).unwrap_or_default()
    }
}
