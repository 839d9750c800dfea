//! What a player has written on a grid.
//!
//! Notes are stored unpruned and pruned only as they are shown, so erasing a wrong guess brings them all back.

use std::cell::LazyCell;

use super::moves::{Edit, GridMove};
use super::{Candidates, Cell, CellSet, Entries, Grid, Symbol, SymbolSet};
use crate::engine::error::{Result, refuse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridState {
    /// Givens included.
    entries: Entries,
    /// The player's own notes. They may be partial, so the tutor never reads them.
    jotted: Vec<SymbolSet>,
    /// The jotted notes that a later entry ruled out. A note written in defiance of an entry stays in view.
    pruned: Vec<SymbolSet>,
    filled: Option<FilledNotes>,
}

/// The app's notes: every candidate but those struck out.
#[derive(Clone, Debug, PartialEq, Eq)]
struct FilledNotes {
    /// The board when they were filled in, which is all that prunes them while auto-prune is off.
    entries: Entries,
    struck: Vec<SymbolSet>,
    wiped: CellSet,
}

/// The notes to draw in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub jotted: SymbolSet,
    pub filled: SymbolSet,
}

impl GridState {
    pub fn new(grid: &Grid) -> Self {
        let blank = vec![SymbolSet::EMPTY; grid.area()];
        Self { entries: grid.givens().clone(), jotted: blank.clone(), pruned: blank, filled: None }
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn has_filled_notes(&self) -> bool {
        self.filled.is_some()
    }

    pub fn struck(&self, cell: Cell) -> SymbolSet {
        self.filled.as_ref().map_or(SymbolSet::EMPTY, |filled| filled.struck[cell])
    }

    /// The position that the tutor reasons on.
    pub fn candidates(&self, grid: &Grid) -> Candidates {
        let mut candidates = Candidates::new(grid, &self.entries);
        for &cell in grid.cells().iter().filter(|&&cell| self.entries[cell].is_none()) {
            candidates.remove(cell, self.struck(cell));
        }
        candidates
    }

    /// Looks up the notes of any cell. The candidates are worked out once, and only if some note depends on them.
    pub fn notes<'a>(&'a self, grid: &'a Grid, prune: bool) -> impl Fn(Cell) -> Notes + 'a {
        let possible = LazyCell::new(move || match &self.filled {
            Some(filled) if !prune => {
                let kept = filled.entries.iter().zip(&self.entries).map(|(then, now)| now.filter(|_| then == now));
                Candidates::new(grid, &kept.collect::<Entries>())
            }
            _ => Candidates::new(grid, &self.entries),
        });
        move |cell| {
            let is_filled = self.filled.as_ref().is_some_and(|filled| !filled.wiped.contains(cell));
            if self.entries[cell].is_some() || (!is_filled && self.jotted[cell].is_empty()) {
                return Notes::default();
            }
            let mut jotted = self.jotted[cell] - self.struck(cell);
            if prune && !self.pruned[cell].is_empty() {
                jotted -= self.pruned[cell] - possible.open(cell);
            }
            let filled = if is_filled { possible.open(cell) - self.struck(cell) - jotted } else { SymbolSet::EMPTY };
            Notes { jotted, filled }
        }
    }

    pub fn apply(&mut self, grid: &Grid, action: &GridMove) -> Result<()> {
        action.0.iter().try_for_each(|edit| check(grid, edit))?;
        action.0.iter().for_each(|edit| self.edit(grid, edit));
        Ok(())
    }

    fn edit(&mut self, grid: &Grid, edit: &Edit) {
        match *edit {
            Edit::Enter(cell, symbol) => {
                self.entries[cell] = Some(symbol);
                grid.peers(cell)
                    .iter()
                    .for_each(|&peer| self.pruned[peer] |= self.jotted[peer] & SymbolSet::of(symbol));
            }
            Edit::Erase(cell) => self.entries[cell] = None,
            Edit::Note(cell, symbol) => {
                self.jotted[cell] |= SymbolSet::of(symbol);
                self.pruned[cell] -= SymbolSet::of(symbol);
                self.filled.iter_mut().for_each(|filled| filled.struck[cell] -= SymbolSet::of(symbol));
            }
            Edit::Unnote(cell, symbol) => {
                self.jotted[cell] -= SymbolSet::of(symbol);
                for filled in self.filled.iter_mut().filter(|filled| !filled.wiped.contains(cell)) {
                    filled.struck[cell] |= SymbolSet::of(symbol);
                }
            }
            Edit::WipeNotes(cell) => {
                self.jotted[cell] = SymbolSet::EMPTY;
                self.filled.iter_mut().for_each(|filled| filled.wiped.insert(cell));
            }
            Edit::Strike(cell, symbol) => {
                let filled = self.filled_notes();
                filled.struck[cell] |= SymbolSet::of(symbol);
                filled.wiped.remove(cell);
            }
            Edit::FillNotes => {
                let entries = self.entries.clone();
                let filled = self.filled_notes();
                (filled.entries, filled.wiped) = (entries, CellSet::EMPTY);
            }
            Edit::ResetNotes => self.filled.iter_mut().for_each(|filled| filled.struck.fill(SymbolSet::EMPTY)),
            Edit::ClearNotes if self.filled.is_some() => self.filled = None,
            Edit::ClearNotes => self.jotted.fill(SymbolSet::EMPTY),
            Edit::EnterAll(ref entries) => self.entries.clone_from(entries),
        }
    }

    fn filled_notes(&mut self) -> &mut FilledNotes {
        self.filled.get_or_insert_with(|| FilledNotes {
            entries: self.entries.clone(),
            struck: vec![SymbolSet::EMPTY; self.entries.len()],
            wiped: CellSet::EMPTY,
        })
    }
}

fn check(grid: &Grid, edit: &Edit) -> Result<()> {
    let editable = |cell: Cell| grid.has_cell(cell) && grid.givens()[cell].is_none();
    let writable = |cell: Cell, symbol: Symbol| editable(cell) && usize::from(symbol) < grid.symbols().len();
    let legal = match *edit {
        Edit::Enter(cell, symbol)
        | Edit::Note(cell, symbol)
        | Edit::Unnote(cell, symbol)
        | Edit::Strike(cell, symbol) => writable(cell, symbol),
        Edit::Erase(cell) | Edit::WipeNotes(cell) => editable(cell),
        Edit::FillNotes | Edit::ResetNotes | Edit::ClearNotes => true,
        Edit::EnterAll(ref entries) => {
            let fits = |cell: Cell| {
                entries[cell] == grid.givens()[cell] || entries[cell].is_some_and(|symbol| writable(cell, symbol))
            };
            entries.len() == grid.area() && (0..grid.area()).all(fits)
        }
    };
    if !legal {
        refuse!("That move changes a given, or does not fit this grid.");
    }
    Ok(())
}
