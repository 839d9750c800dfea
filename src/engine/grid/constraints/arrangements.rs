//! Tries the ways to fill a few cells, as a person lists them, keeping apart those that see each other.

use super::keep;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

/// The most tries before listing is given up. It exceeds the cells of any grid, so filled cells are always checked.
const MOST_TRIES: u64 = 20_000;
/// Cells past this many are taken to see nothing, which only prunes less.
const MOST_WATCHED: usize = 32;

/// Takes the symbols chosen so far, and what it returned for all but the last. `None` if they cannot lead to a way.
pub type Judge<'a> = &'a dyn Fn(&[Symbol], i64) -> Option<i64>;

/// Takes each way that is found, and says whether to go on.
pub type Visit<'a> = &'a mut dyn FnMut(&[Symbol]) -> bool;

pub struct Arrangements {
    pub cells: Vec<Cell>,
    /// For each cell, a bit for each earlier one that cannot hold the same singular symbol.
    peers: Vec<u32>,
    /// For each cell, a bit for each earlier one that cannot hold the same symbol, even one that may repeat.
    rivals: Vec<u32>,
}

impl Arrangements {
    /// With `distinct`, the cells differ whether or not they see each other.
    pub fn new(grid: &Grid, cells: Vec<Cell>, distinct: bool) -> Self {
        let masks = |sees: &dyn Fn(Cell, Cell) -> bool| -> Vec<u32> {
            let mask = |at: usize| {
                let seen = (0..at.min(MOST_WATCHED)).filter(|&other| distinct || sees(cells[at], cells[other]));
                seen.fold(0, |mask, other| mask | 1 << other)
            };
            (0..cells.len()).map(mask).collect()
        };
        let peers = masks(&|cell, other| grid.peer_set(cell).contains(other));
        let repeats = grid.symbols().has_repeats();
        let rivals = if repeats { masks(&|cell, other| grid.rival_sets[cell].contains(other)) } else { peers.clone() };
        Self { cells, peers, rivals }
    }

    pub fn all_differ(&self) -> bool {
        self.cells.len() < MOST_WATCHED && (0..).zip(&self.rivals).all(|(at, rivals)| rivals.count_ones() == at)
    }

    /// Keeps the candidates that some way uses, or all of them if there are too many ways to try.
    pub fn prune(&self, symbols: &Symbols, sets: &mut [SymbolSet], judge: Judge, work: &mut u64) -> bool {
        let mut walk = self.walk(symbols, sets, judge, None);
        let finished = walk.extend(0);
        *work += walk.tries + 8;
        let used = walk.used;
        !finished || keep(&self.cells, &used, sets)
    }

    /// Shows `visit` every way. False if it stopped, or there were too many to try.
    pub fn each<'a>(&'a self, symbols: &Symbols, sets: &'a [SymbolSet], judge: Judge<'a>, visit: Visit<'a>) -> bool {
        self.walk(symbols, sets, judge, Some(visit)).extend(0)
    }

    fn walk<'a>(
        &'a self,
        symbols: &Symbols,
        sets: &'a [SymbolSet],
        judge: Judge<'a>,
        visit: Option<Visit<'a>>,
    ) -> Walk<'a> {
        let (chosen, used) = (Vec::with_capacity(self.cells.len()), vec![SymbolSet::EMPTY; self.cells.len()]);
        Walk { of: self, singular: symbols.singular(), sets, judge, visit, chosen, used, tries: 0 }
    }
}

struct Walk<'a> {
    of: &'a Arrangements,
    singular: SymbolSet,
    sets: &'a [SymbolSet],
    judge: Judge<'a>,
    visit: Option<Visit<'a>>,
    chosen: Vec<Symbol>,
    used: Vec<SymbolSet>,
    tries: u64,
}

impl Walk<'_> {
    fn extend(&mut self, so_far: i64) -> bool {
        let at = self.chosen.len();
        let Some(&cell) = self.of.cells.get(at) else {
            self.used.iter_mut().zip(&self.chosen).for_each(|(used, &symbol)| *used |= SymbolSet::of(symbol));
            return self.visit.as_mut().is_none_or(|visit| visit(&self.chosen));
        };
        let chosen_at =
            |mask: u32| -> SymbolSet { SymbolSet(mask).iter().map(|at| self.chosen[at as usize]).collect() };
        let free = self.sets[cell] - (chosen_at(self.of.peers[at]) & self.singular) - chosen_at(self.of.rivals[at]);
        free.iter().all(|symbol| {
            self.tries += 1;
            self.chosen.push(symbol);
            let next = (self.judge)(&self.chosen, so_far).filter(|_| self.visit.is_some() || self.may_show_more());
            let go_on = self.tries <= MOST_TRIES && next.is_none_or(|next| self.extend(next));
            self.chosen.pop();
            go_on
        })
    }

    /// Whether a way that starts as chosen could use a candidate that none has yet.
    fn may_show_more(&self) -> bool {
        self.used.iter().zip(&self.of.cells).enumerate().rev().any(|(at, (&used, &cell))| match self.chosen.get(at) {
            Some(&symbol) => !used.contains(symbol),
            None => used != self.sets[cell],
        })
    }
}
