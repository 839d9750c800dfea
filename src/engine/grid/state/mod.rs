//! What a player has written on a grid: values, marks, colours, struck combinations and checkpoints.

mod centre;
mod finish;
mod knowledge;
mod pencil_marks;
pub mod selection;
mod snapshot;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub use centre::Notes;
pub use knowledge::Knowledge;

use self::centre::CentreMarks;
use self::pencil_marks::PencilMarks;
use super::moves::{COLOURS, Colour, Edit, GridMove};
use super::{Candidates, Cell, Entries, Grid, Symbol, SymbolSet};
use crate::engine::error::{Result, refuse};

/// How many checkpoints can be open, one inside another.
pub const MOST_CHECKPOINTS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridState {
    /// Givens included.
    entries: Entries,
    centre: CentreMarks,
    corners: PencilMarks,
    /// The corner marks that were rubbed out one by one, which tells the tutor that a step has been made.
    rubbed_corners: Vec<SymbolSet>,
    /// A bit for each colour.
    colours: Vec<u16>,
    /// A cage's index in [`Grid::cages`], and a combination in ascending order.
    struck_combinations: BTreeSet<(usize, Vec<Symbol>)>,
    /// The position at the latest checkpoint, which holds the one before it.
    checkpoint: Option<Rc<GridState>>,
    /// Whether the last edit was [`Edit::HandIn`].
    handed_in: bool,
}

impl GridState {
    pub fn new(grid: &Grid) -> Self {
        Self {
            entries: grid.givens().clone(),
            centre: CentreMarks::new(grid.area()),
            corners: PencilMarks::new(grid.area()),
            rubbed_corners: vec![SymbolSet::EMPTY; grid.area()],
            colours: vec![0; grid.area()],
            struck_combinations: BTreeSet::new(),
            checkpoint: None,
            handed_in: false,
        }
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn is_won(&self, grid: &Grid) -> bool {
        if grid.extras().withholds() {
            grid.accepts(&self.entries, self.handed_in)
        } else {
            grid.is_solved_by(&self.entries)
        }
    }

    pub fn has_filled_notes(&self) -> bool {
        self.centre.is_filled()
    }

    /// The candidates that are ruled out as facts, by [`Edit::Strike`] or [`Edit::Unnote`].
    pub fn struck(&self, cell: Cell) -> SymbolSet {
        self.centre.struck(cell)
    }

    /// The position that the tutor starts from. The player's marks have no part in it.
    pub fn candidates(&self, grid: &Grid) -> Candidates {
        let mut candidates = Candidates::new(grid, &self.entries);
        for &cell in grid.cells().iter().filter(|&&cell| self.entries[cell].is_none()) {
            candidates.remove(cell, self.struck(cell));
        }
        candidates
    }

    /// Looks up the centre marks of any cell. With `prune`, those that a later entry ruled out are hidden.
    pub fn notes<'a>(&'a self, grid: &'a Grid, prune: bool) -> impl Fn(Cell) -> Notes + 'a {
        self.centre.shown(grid, &self.entries, prune)
    }

    /// Looks up the corner marks of any cell, as [`Self::notes`] does the centre marks.
    pub fn corners<'a>(&'a self, grid: &'a Grid, prune: bool) -> impl Fn(Cell) -> SymbolSet + 'a {
        let possible = LazyCell::new(move || Candidates::new(grid, &self.entries));
        move |cell| match self.entries[cell] {
            Some(_) => SymbolSet::EMPTY,
            None if prune => self.corners.unpruned(cell, || possible.open(cell)),
            None => self.corners.written(cell),
        }
    }

    /// The cell's colours, in ascending order.
    pub fn colours(&self, cell: Cell) -> impl Iterator<Item = Colour> + Clone + use<> {
        let bits = self.colour_bits(cell);
        (0..COLOURS).filter(move |colour| bits >> colour & 1 == 1)
    }

    /// A bit for each of the cell's colours.
    pub fn colour_bits(&self, cell: Cell) -> u16 {
        self.colours[cell]
    }

    /// `cage` is an index into [`Grid::cages`], and `combination` ascends.
    pub fn is_combination_struck(&self, cage: usize, combination: &[Symbol]) -> bool {
        self.struck_combinations.contains(&(cage, combination.to_vec()))
    }

    /// How many checkpoints are open.
    pub fn checkpoints(&self) -> usize {
        self.earlier().count()
    }

    /// Whether the cell's value was entered after the first open checkpoint.
    pub fn is_trial(&self, cell: Cell) -> bool {
        self.entries[cell].is_some() && self.earlier().any(|earlier| earlier.entries[cell] != self.entries[cell])
    }

    fn earlier(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(self.checkpoint.as_deref(), |state| state.checkpoint.as_deref())
    }

    pub fn apply(&mut self, grid: &Grid, action: &GridMove) -> Result<()> {
        action.0.iter().try_for_each(|edit| check(grid, edit))?;
        self.check_checkpoints(action)?;
        action.0.iter().for_each(|edit| self.edit(grid, edit));
        self.handed_in = action.0.last() == Some(&Edit::HandIn);
        grid.uncover_givens(&mut self.entries);
        Ok(())
    }

    fn check_checkpoints(&self, action: &GridMove) -> Result<()> {
        let mut open = self.checkpoints();
        for edit in &action.0 {
            match (edit, open) {
                (Edit::Checkpoint, MOST_CHECKPOINTS) => {
                    refuse!("grid-too-many-checkpoints", most_checkpoints = MOST_CHECKPOINTS)
                }
                (Edit::Checkpoint, _) => open += 1,
                (Edit::KeepTrial | Edit::DropTrial, 0) => refuse!("grid-no-checkpoint"),
                (Edit::KeepTrial | Edit::DropTrial, _) => open -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    fn edit(&mut self, grid: &Grid, edit: &Edit) {
        match *edit {
            Edit::Enter(cell, symbol) => {
                self.entries[cell] = Some(symbol);
                self.centre.prune(grid.peers(cell), symbol);
                self.corners.prune(grid.peers(cell), symbol);
            }
            Edit::Erase(cell) => self.entries[cell] = None,
            Edit::EnterAll(ref entries) => self.entries.clone_from(entries),
            Edit::Note(cell, symbol) => self.centre.write(cell, symbol),
            Edit::RubOut(cell, symbol) => self.centre.rub_out(cell, symbol),
            Edit::Eliminate(cell, symbol) => self.centre.eliminate(cell, symbol),
            Edit::RestoreEliminated => self.centre.restore_eliminated(),
            Edit::Unnote(cell, symbol) => self.centre.unnote(cell, symbol),
            Edit::WipeNotes(cell) => self.centre.wipe(cell),
            Edit::Strike(cell, symbol) => self.centre.strike(&self.entries, cell, symbol),
            Edit::FillNotes => self.centre.fill(&self.entries, false),
            Edit::FillByClues => self.centre.fill(&self.entries, true),
            Edit::ResetNotes => self.centre.restore_struck(),
            Edit::ClearNotes => self.centre.clear(),
            Edit::Corner(cell, symbol) => {
                self.corners.write(cell, symbol);
                self.rubbed_corners[cell] -= SymbolSet::of(symbol);
            }
            Edit::Uncorner(cell, symbol) => {
                self.corners.remove(cell, SymbolSet::of(symbol));
                self.rubbed_corners[cell] |= SymbolSet::of(symbol);
            }
            Edit::WipeCorners(cell) => {
                self.corners.remove(cell, grid.symbols().all());
                self.rubbed_corners[cell] = SymbolSet::EMPTY;
            }
            Edit::Paint(cell, colour) => self.colours[cell] |= 1 << colour,
            Edit::Unpaint(cell, colour) => self.colours[cell] &= !(1 << colour),
            Edit::StrikeCombination(cage, ref symbols) => {
                self.struck_combinations.insert((cage, symbols.clone()));
            }
            Edit::RestoreCombination(cage, ref symbols) => {
                self.struck_combinations.remove(&(cage, symbols.clone()));
            }
            Edit::HandIn => {}
            Edit::Checkpoint => self.checkpoint = Some(Rc::new(self.clone())),
            Edit::KeepTrial => self.checkpoint = self.checkpoint.take().and_then(|then| then.checkpoint.clone()),
            Edit::DropTrial => {
                if let Some(then) = self.checkpoint.take() {
                    *self = Rc::unwrap_or_clone(then);
                }
            }
        }
    }
}

fn check(grid: &Grid, edit: &Edit) -> Result<()> {
    let editable = |cell: Cell| grid.has_cell(cell) && grid.givens()[cell].is_none();
    let is_symbol = |symbol: Symbol| usize::from(symbol) < grid.symbols().len();
    let writable = |cell: Cell, symbol: Symbol| editable(cell) && is_symbol(symbol);
    let legal = match *edit {
        Edit::Enter(cell, symbol)
        | Edit::Note(cell, symbol)
        | Edit::RubOut(cell, symbol)
        | Edit::Eliminate(cell, symbol)
        | Edit::Unnote(cell, symbol)
        | Edit::Strike(cell, symbol)
        | Edit::Corner(cell, symbol)
        | Edit::Uncorner(cell, symbol) => writable(cell, symbol),
        Edit::Erase(cell) | Edit::WipeNotes(cell) | Edit::WipeCorners(cell) => editable(cell),
        Edit::Paint(cell, colour) | Edit::Unpaint(cell, colour) => grid.has_cell(cell) && colour < COLOURS,
        Edit::StrikeCombination(cage, ref symbols) | Edit::RestoreCombination(cage, ref symbols) => {
            grid.cages().nth(cage).is_some_and(|cage| cage.cells.len() == symbols.len())
                && symbols.is_sorted()
                && symbols.iter().copied().all(is_symbol)
        }
        Edit::FillNotes | Edit::FillByClues | Edit::ResetNotes | Edit::RestoreEliminated | Edit::ClearNotes => true,
        Edit::Checkpoint | Edit::KeepTrial | Edit::DropTrial => true,
        Edit::HandIn => grid.extras().withholds(),
        Edit::EnterAll(ref entries) => {
            let fits = |cell: Cell| {
                entries[cell] == grid.givens()[cell] || entries[cell].is_some_and(|symbol| writable(cell, symbol))
            };
            entries.len() == grid.area() && (0..grid.area()).all(fits)
        }
    };
    if !legal {
        refuse!("grid-illegal-move");
    }
    Ok(())
}
