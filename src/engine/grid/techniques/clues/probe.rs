//! Asks a clue what it would make of other candidates than those on the board.

use crate::engine::budget::Budget;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::constraints::ideas::Scene;
use crate::engine::grid::constraints::words;
use crate::engine::grid::techniques::finder::can_go_on;
use crate::engine::grid::techniques::propagate::OPERATIONS_A_TRY;
use crate::engine::grid::techniques::{Candidate, Deduction, Scan};
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::text::Text;

/// What one question costs besides its pruning.
const TRIES_A_QUESTION: u64 = 10;
/// A clue with more values to spare than this seldom has to hold any one of them.
const FEW_SPARE: usize = 3;
/// The most questions that are asked to list a clue's combinations.
const MOST_ASKED: usize = 2000;

/// A cell, and the symbols that are left to it.
pub type Narrowed = (Cell, SymbolSet);

pub struct Probe<'a> {
    pub scan: &'a Scan<'a>,
    /// The candidates that the questions are about. A question leaves them as they were.
    pub sets: Vec<SymbolSet>,
    pub tries: u64,
    /// For each clue of two cells, the symbols that [`Self::is_idle`] was asked about, and those of which it was so.
    idle: Vec<[SymbolSet; 2]>,
}

/// What a clue makes of a supposition.
#[derive(Clone)]
pub struct Effect {
    /// The cells that lose something, in the clue or beyond it.
    pub narrowed: Vec<Narrowed>,
    /// The symbols that the clue would have to hold, and so takes from cells beyond it.
    pub held: SymbolSet,
}

impl<'a> Probe<'a> {
    pub fn new(scan: &'a Scan) -> Self {
        Self { scan, sets: scan.candidates.sets().to_vec(), tries: 0, idle: Vec::new() }
    }

    pub fn pay(&mut self, budget: &mut Budget, found: &[Deduction]) -> bool {
        can_go_on(budget, (std::mem::take(&mut self.tries) * OPERATIONS_A_TRY) as usize, found)
    }

    pub fn cells(&self, clue: usize) -> &'a [Cell] {
        self.scan.grid.constraints()[clue].cells()
    }

    /// What the clue leaves its cells, in its own order, once each is cut down by `keep`. `None` if it cannot be met.
    pub fn ask(&mut self, clue: usize, keep: impl Fn(Cell) -> SymbolSet) -> Option<Vec<SymbolSet>> {
        let cells = self.cells(clue);
        let before: Vec<SymbolSet> = cells.iter().map(|&cell| self.sets[cell]).collect();
        cells.iter().for_each(|&cell| self.sets[cell] &= keep(cell));
        self.tries += TRIES_A_QUESTION;
        let can_be_met = self.settle(clue);
        let after = can_be_met.then(|| cells.iter().map(|&cell| self.sets[cell]).collect());
        cells.iter().zip(before).for_each(|(&cell, set)| self.sets[cell] = set);
        after
    }

    /// Prunes the clue, and keeps apart those of its cells that see each other, which not every clue does itself.
    fn settle(&mut self, clue: usize) -> bool {
        let (grid, cells) = (self.scan.grid, self.cells(clue));
        self.keep_apart(cells);
        loop {
            if cells.iter().any(|&cell| self.sets[cell].is_empty())
                || !grid.constraints()[clue].prune_counting(grid.symbols(), &mut self.sets, &mut self.tries)
            {
                return false;
            } else if !self.keep_apart(cells) {
                return true;
            }
        }
    }

    fn keep_apart(&mut self, cells: &[Cell]) -> bool {
        let mut changed = false;
        for &cell in cells.iter().filter(|&&cell| !self.scan.open(cell).is_empty()) {
            let Some(symbol) = self.sets[cell].only() else { continue };
            let clashing = self.scan.clashing((cell, symbol));
            for &other in cells.iter().filter(|&&other| clashing.contains(other)) {
                changed |= self.sets[other].contains(symbol);
                self.sets[other] -= SymbolSet::of(symbol);
            }
        }
        changed
    }

    /// [`Self::ask`] about one cell, which is in the clue or, if it is down to one symbol, may only see it.
    pub fn suppose(&mut self, clue: usize, (cell, set): Narrowed) -> Option<Vec<SymbolSet>> {
        let (scan, all) = (self.scan, self.scan.grid.symbols().all());
        let sees = |other: Cell| set.only().is_some_and(|symbol| scan.clashing((cell, symbol)).contains(other));
        self.ask(clue, |other| match other == cell {
            true => set,
            false if sees(other) => all - set,
            false => all,
        })
    }

    /// The clues that a candidate bears on: its own, and those in which it sees several places for its symbol.
    pub fn clues_near(&mut self, (cell, symbol): Candidate) -> Vec<usize> {
        let (grid, seen) = (self.scan.grid, *self.scan.holders(symbol) & *self.scan.clashing((cell, symbol)));
        let mut met: Vec<usize> = seen.iter().flat_map(|other| grid.constraints_of(other)).copied().collect();
        met.sort_unstable();
        let mut near = grid.constraints_of(cell).to_vec();
        let several = met.chunk_by(usize::eq).filter(|run| run.len() > 1).map(|run| run[0]);
        let others = several.filter(|clue| !grid.constraints_of(cell).contains(clue));
        near.extend(others.filter(|&clue| !self.is_idle(clue, (cell, symbol))));
        near
    }

    /// Whether a clue of two cells, which both see the candidate, adds nothing to their losing its symbol.
    ///
    /// Under a negative rule a candidate sees dozens of such pairs. The answer is the same wherever it stands.
    fn is_idle(&mut self, clue: usize, (cell, symbol): Candidate) -> bool {
        let (scan, cells, only) = (self.scan, self.cells(clue), SymbolSet::of(symbol));
        if cells.len() != 2 {
            return false;
        }
        self.idle.resize(scan.grid.constraints().len(), [SymbolSet::EMPTY; 2]);
        if !self.idle[clue][0].contains(symbol) {
            let is_plain = |&(other, left): &Narrowed| cells.contains(&other) && left == scan.open(other) - only;
            if self.effect(clue, (cell, only)).is_some_and(|effect| effect.narrowed.iter().all(is_plain)) {
                self.idle[clue][1] |= only;
            }
            self.idle[clue][0] |= only;
        }
        self.idle[clue][1].contains(symbol)
    }

    /// What the clue does to its own cells and to those that see them. `None` if it cannot be met.
    pub fn effect(&mut self, clue: usize, supposed: Narrowed) -> Option<Effect> {
        let (scan, cells, after) = (self.scan, self.cells(clue), self.suppose(clue, supposed)?);
        let own = || cells.iter().copied().zip(after.iter().copied());
        let mut narrowed: Vec<Narrowed> = own().filter(|&(cell, set)| set != self.sets[cell]).collect();
        let mut held = SymbolSet::EMPTY;
        if narrowed.is_empty() {
            return Some(Effect { narrowed, held });
        }
        let open = || own().filter(|&(cell, _)| !scan.open(cell).is_empty());
        let pool = open().fold(SymbolSet::EMPTY, |pool, (_, set)| pool | set);
        let left_to = |cell: Cell| own().find(|own| own.0 == cell).map_or(SymbolSet::EMPTY, |own| own.1);
        for symbol in (pool & scan.singular()).iter() {
            let (only, mut targets) = (SymbolSet::of(symbol), CellSet::EMPTY);
            open().filter(|own| own.1 == only).for_each(|(cell, _)| targets |= scan.seeing(symbol, [cell]));
            if open().all(|own| own.1 != only) && pool.len() <= open().count() + FEW_SPARE {
                let seers = scan.seeing(symbol, open().filter(|own| own.1.contains(symbol)).map(|own| own.0));
                if !seers.is_empty() && self.ask(clue, |cell| left_to(cell) - (only & scan.open(cell))).is_none() {
                    targets = seers;
                }
            }
            for cell in targets.iter().filter(|cell| !cells.contains(cell)) {
                held |= only;
                match narrowed.iter_mut().find(|narrowed| narrowed.0 == cell) {
                    Some(narrowed) => narrowed.1 -= only,
                    None => narrowed.push((cell, self.sets[cell] - only)),
                }
            }
        }
        Some(Effect { narrowed, held })
    }

    /// A sentence that lists what the clue can hold, if that is short.
    pub fn listing(&mut self, clue: usize) -> Option<Text> {
        let (grid, constraint) = (self.scan.grid, &*self.scan.grid.constraints()[clue]);
        if let Some(choices) = constraint.choices(&Scene::new(grid, constraint, &self.sets, &self.sets)) {
            return Some(choices);
        }
        let (mut list, mut allowance) = (Vec::new(), MOST_ASKED);
        self.list(clue, &mut list, &mut allowance);
        list.sort();
        list.dedup();
        words::listing(self.cells(clue), &self.sets, &Combinations { list, complete: allowance > 0 }, "-")
    }

    fn list(&mut self, clue: usize, list: &mut Vec<Vec<Symbol>>, allowance: &mut usize) {
        let cells = self.cells(clue);
        let before: Vec<SymbolSet> = cells.iter().map(|&cell| self.sets[cell]).collect();
        let Some(&cell) = cells.iter().find(|&&cell| self.sets[cell].len() > 1) else {
            let mut combination: Vec<Symbol> = before.iter().filter_map(|set| set.only()).collect();
            combination.sort_unstable();
            return list.push(combination);
        };
        for symbol in self.sets[cell].iter() {
            let Some(left) = allowance.checked_sub(1) else { return };
            *allowance = left;
            self.sets[cell] = SymbolSet::of(symbol);
            if self.settle(clue) {
                self.list(clue, list, allowance);
            }
            cells.iter().zip(&before).for_each(|(&cell, &set)| self.sets[cell] = set);
        }
    }
}
