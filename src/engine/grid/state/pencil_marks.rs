//! Marks written by hand. They are stored whole and pruned only as they are shown, so erasing a wrong guess brings
//! them all back.

use crate::engine::grid::{Cell, Symbol, SymbolSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PencilMarks {
    written: Vec<SymbolSet>,
    /// Those that a later entry ruled out. A mark written in defiance of an entry stays in view.
    pruned: Vec<SymbolSet>,
}

impl PencilMarks {
    pub fn new(area: usize) -> Self {
        Self { written: vec![SymbolSet::EMPTY; area], pruned: vec![SymbolSet::EMPTY; area] }
    }

    pub fn written(&self, cell: Cell) -> SymbolSet {
        self.written[cell]
    }

    /// `possible` gives what the entries leave in the cell. It is called only if the answer depends on it.
    pub fn unpruned(&self, cell: Cell, possible: impl FnOnce() -> SymbolSet) -> SymbolSet {
        if self.pruned[cell].is_empty() {
            self.written[cell]
        } else {
            self.written[cell] - (self.pruned[cell] - possible())
        }
    }

    pub fn write(&mut self, cell: Cell, symbol: Symbol) {
        self.written[cell] |= SymbolSet::of(symbol);
        self.pruned[cell] -= SymbolSet::of(symbol);
    }

    pub fn remove(&mut self, cell: Cell, symbols: SymbolSet) {
        self.written[cell] -= symbols;
        self.pruned[cell] -= symbols;
    }

    pub fn prune(&mut self, peers: &[Cell], symbol: Symbol) {
        peers.iter().for_each(|&peer| self.pruned[peer] |= self.written[peer] & SymbolSet::of(symbol));
    }
}
