//! What each cell may still hold: the position that techniques reason on.

use super::{Cell, Entries, Grid, Symbol, SymbolSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    entries: Entries,
    /// A filled cell holds just its own symbol, so that constraints can read every cell alike.
    sets: Vec<SymbolSet>,
}

impl Candidates {
    /// The candidates that houses, rivals and domains leave. Constraints are not applied: the tutor explains those.
    pub fn new(grid: &Grid, entries: &[Option<Symbol>]) -> Self {
        let mut candidates = Self { entries: vec![None; grid.area()], sets: grid.domains.clone() };
        for (cell, entry) in entries.iter().enumerate() {
            if let Some(symbol) = *entry {
                candidates.place(grid, cell, symbol);
            }
        }
        candidates
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn sets(&self) -> &[SymbolSet] {
        &self.sets
    }

    /// The candidates of an empty cell; a filled one has none.
    pub fn open(&self, cell: Cell) -> SymbolSet {
        if self.entries[cell].is_some() { SymbolSet::EMPTY } else { self.sets[cell] }
    }

    /// The entries and the candidates, for a caller that keeps the two in step itself.
    pub(super) fn parts_mut(&mut self) -> (&mut [Option<Symbol>], &mut [SymbolSet]) {
        (&mut self.entries, &mut self.sets)
    }

    pub fn remove(&mut self, cell: Cell, symbols: SymbolSet) {
        self.sets[cell] -= symbols;
    }

    pub fn place(&mut self, grid: &Grid, cell: Cell, symbol: Symbol) {
        self.entries[cell] = Some(symbol);
        self.sets[cell] = SymbolSet::of(symbol);
        if grid.symbols().count(symbol) == 1 {
            return grid.peers(cell).iter().for_each(|&peer| self.remove(peer, SymbolSet::of(symbol)));
        }
        grid.rivals(cell).iter().for_each(|&rival| self.remove(rival, SymbolSet::of(symbol)));
        for &house in grid.houses_of(cell) {
            let cells = &grid.houses()[house].cells;
            let holds = |other: Cell| self.entries[other] == Some(symbol);
            if cells.iter().filter(|&&other| holds(other)).count() >= grid.symbols().count(symbol) {
                cells
                    .iter()
                    .filter(|&&other| !holds(other))
                    .for_each(|&other| self.sets[other] -= SymbolSet::of(symbol));
            }
        }
    }
}
