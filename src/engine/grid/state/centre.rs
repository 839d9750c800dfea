//! Centre marks: the player's own, and those that Fill notes adds.

use std::cell::LazyCell;

use super::pencil_marks::PencilMarks;
use crate::engine::grid::{Candidates, Cell, CellSet, Entries, Grid, Symbol, SymbolSet};

/// The centre marks to draw in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub own: SymbolSet,
    pub filled: SymbolSet,
}

impl Notes {
    pub fn all(self) -> SymbolSet {
        self.own | self.filled
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CentreMarks {
    own: PencilMarks,
    /// What the player has rubbed out, which neither Fill notes nor the tutor writes in again.
    rubbed: Vec<SymbolSet>,
    /// What the tutor's Apply has taken out. It is kept apart so that Reset can bring back only this.
    eliminated: Vec<SymbolSet>,
    pub filled: Option<FilledNotes>,
}

/// The app's notes: every candidate but those taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FilledNotes {
    /// The board when they were filled in, which is all that prunes them while auto-prune is off.
    entries: Entries,
    pub by_clues: bool,
    struck: Vec<SymbolSet>,
    pub wiped: CellSet,
}

impl CentreMarks {
    pub fn new(area: usize) -> Self {
        let blank = vec![SymbolSet::EMPTY; area];
        Self { own: PencilMarks::new(area), rubbed: blank.clone(), eliminated: blank, filled: None }
    }

    pub fn is_filled(&self) -> bool {
        self.filled.is_some()
    }

    pub fn struck(&self, cell: Cell) -> SymbolSet {
        self.filled.as_ref().map_or(SymbolSet::EMPTY, |filled| filled.struck[cell])
    }

    pub fn rubbed(&self, cell: Cell) -> SymbolSet {
        self.rubbed[cell]
    }

    /// What has been taken out of the cell by hand or by Apply, and not written in since.
    pub fn removed(&self, cell: Cell) -> SymbolSet {
        self.rubbed[cell] | self.eliminated[cell]
    }

    /// The candidates are worked out once, and only if some mark depends on them.
    pub fn shown<'a>(&'a self, grid: &'a Grid, entries: &'a Entries, prune: bool) -> impl Fn(Cell) -> Notes + 'a {
        let possible = LazyCell::new(move || Candidates::new(grid, entries));
        let fitting = LazyCell::new(move || self.filled.as_ref().map(|filled| filled.fitting(grid, entries, prune)));
        move |cell| {
            if entries[cell].is_some() {
                return Notes::default();
            }
            let gone = self.struck(cell) | self.removed(cell);
            let own = if prune { self.own.unpruned(cell, || possible.open(cell)) } else { self.own.written(cell) };
            let filled = (*fitting).as_ref().map_or(SymbolSet::EMPTY, |sets| sets[cell]);
            Notes { own: own - gone, filled: filled - own - gone }
        }
    }

    pub fn prune(&mut self, peers: &[Cell], symbol: Symbol) {
        self.own.prune(peers, symbol);
    }

    pub fn write(&mut self, cell: Cell, symbol: Symbol) {
        self.own.write(cell, symbol);
        self.rubbed[cell] -= SymbolSet::of(symbol);
        self.eliminated[cell] -= SymbolSet::of(symbol);
        self.filled.iter_mut().for_each(|filled| filled.struck[cell] -= SymbolSet::of(symbol));
    }

    pub fn rub_out(&mut self, cell: Cell, symbol: Symbol) {
        self.own.remove(cell, SymbolSet::of(symbol));
        self.rubbed[cell] |= SymbolSet::of(symbol);
    }

    pub fn eliminate(&mut self, cell: Cell, symbol: Symbol) {
        self.eliminated[cell] |= SymbolSet::of(symbol);
    }

    pub fn restore_eliminated(&mut self) {
        self.eliminated.fill(SymbolSet::EMPTY);
    }

    pub fn unnote(&mut self, cell: Cell, symbol: Symbol) {
        self.own.remove(cell, SymbolSet::of(symbol));
        for filled in self.filled.iter_mut().filter(|filled| !filled.wiped.contains(cell)) {
            filled.struck[cell] |= SymbolSet::of(symbol);
        }
    }

    pub fn wipe(&mut self, cell: Cell) {
        self.own.remove(cell, self.own.written(cell));
        (self.rubbed[cell], self.eliminated[cell]) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        self.filled.iter_mut().for_each(|filled| filled.wiped.insert(cell));
    }

    pub fn strike(&mut self, entries: &Entries, cell: Cell, symbol: Symbol) {
        let filled = self.filled_notes(entries);
        filled.struck[cell] |= SymbolSet::of(symbol);
        filled.wiped.remove(cell);
    }

    pub fn restore_struck(&mut self) {
        self.filled.iter_mut().for_each(|filled| filled.struck.fill(SymbolSet::EMPTY));
    }

    pub fn fill(&mut self, entries: &Entries, by_clues: bool) {
        if self.filled.is_none() {
            self.forget_removals_in_blank_cells();
        }
        let filled = self.filled_notes(entries);
        (filled.entries, filled.by_clues, filled.wiped) = (entries.clone(), by_clues, CellSet::EMPTY);
    }

    pub fn clear(&mut self) {
        if self.filled.take().is_none() {
            self.own = PencilMarks::new(self.rubbed.len());
        }
        self.forget_removals_in_blank_cells();
    }

    /// A mark that was written and rubbed out again, leaving nothing, may have been only a slip.
    fn forget_removals_in_blank_cells(&mut self) {
        for cell in (0..self.rubbed.len()).filter(|&cell| self.own.written(cell).is_empty()) {
            (self.rubbed[cell], self.eliminated[cell]) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        }
    }

    fn filled_notes(&mut self, entries: &Entries) -> &mut FilledNotes {
        self.filled.get_or_insert_with(|| FilledNotes {
            entries: entries.clone(),
            by_clues: false,
            struck: vec![SymbolSet::EMPTY; entries.len()],
            wiped: CellSet::EMPTY,
        })
    }
}

impl FilledNotes {
    /// What is filled in each cell, before anything is taken out.
    fn fitting(&self, grid: &Grid, entries: &Entries, prune: bool) -> Vec<SymbolSet> {
        let counts = |(then, now): (&Option<Symbol>, &Option<Symbol>)| now.filter(|_| prune || then == now);
        let candidates = Candidates::new(grid, &self.entries.iter().zip(entries).map(counts).collect::<Entries>());
        let mut sets = if self.by_clues { fitting_clues(grid, &candidates) } else { candidates.sets().to_vec() };
        self.wiped.iter().for_each(|cell| sets[cell] = SymbolSet::EMPTY);
        sets
    }
}

/// The candidates that each clue allows, taken alone. Playing one clue against another is left to the player.
fn fitting_clues(grid: &Grid, candidates: &Candidates) -> Vec<SymbolSet> {
    let before = candidates.sets();
    let (mut fitting, mut scratch) = (before.to_vec(), before.to_vec());
    for constraint in grid.constraints() {
        // A clue that a wrong entry has made impossible would leave its cells blank.
        let can_be_met = constraint.prune(grid.symbols(), &mut scratch);
        for &cell in constraint.cells() {
            if can_be_met {
                fitting[cell] &= scratch[cell];
            }
            scratch[cell] = before[cell];
        }
    }
    fitting
}
