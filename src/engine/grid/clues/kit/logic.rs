//! Makes a [`Constraint`] of a clue's pruning and its ideas. Its check is its pruning, so the two cannot disagree.

use std::rc::Rc;

use super::{Idea, Scene};
use crate::engine::grid::clues::{Clue, Shape};
use crate::engine::grid::constraints::Constraint;
use crate::engine::grid::constraints::equation::{Combinations, Sum};
use crate::engine::grid::constraints::ideas::EXPLAINS;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub trait Logic {
    /// As [`Constraint::prune_counting`]. It must be exact when each of `cells` has one candidate.
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool;

    /// As [`Constraint::idea`]. It tries the rule's ideas in the order in which a setter would teach them.
    fn idea(&self, scene: &Scene) -> Option<Idea>
    where
        Self: Sized;

    /// As [`Constraint::choices`].
    fn choices(&self, _scene: &Scene) -> Option<Text>
    where
        Self: Sized,
    {
        None
    }

    /// As [`Constraint::combinations`].
    fn combinations(&self) -> Option<Combinations> {
        None
    }

    /// As [`Constraint::sums`].
    fn sums(&self, _cells: &[Cell], _symbols: &Symbols, _sets: &[SymbolSet]) -> Vec<Sum> {
        Vec::new()
    }

    /// As [`Constraint::is_chain`].
    fn is_chain(&self) -> bool {
        false
    }
}

/// A clue's words reach its table of methods only through here, so that the page can be built without them.
trait Told: Logic {
    fn told_idea(&self, scene: &Scene) -> Option<Idea>;
    fn told_choices(&self, scene: &Scene) -> Option<Text>;
}

impl<L: Logic> Told for L {
    fn told_idea(&self, scene: &Scene) -> Option<Idea> {
        if EXPLAINS { self.idea(scene) } else { None }
    }

    fn told_choices(&self, scene: &Scene) -> Option<Text> {
        if EXPLAINS { self.choices(scene) } else { None }
    }
}

/// Adds a constraint on all of the clue's cells.
pub fn add(grid: &mut Grid, clue: &Clue, logic: impl Logic + 'static) {
    let compiled = Compiled { clue: clue.clone(), cells: clue.all_cells(), logic: Box::new(logic) };
    grid.add_constraint(Rc::new(compiled));
}

/// Adds a constraint for a part of the clue, which is named after the first of `cells`.
pub fn add_at(grid: &mut Grid, clue: &Clue, cells: Vec<Cell>, logic: impl Logic + 'static) {
    add(grid, &clue.kind.on(cells), logic);
}

struct Compiled {
    clue: Clue,
    cells: Vec<Cell>,
    logic: Box<dyn Told>,
}

impl Compiled {
    fn filled(&self, entries: &[Option<Symbol>]) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&cell| entries[cell].is_some()).collect()
    }

    /// Whether it can be met with the entries in `counted`, whatever its other cells hold.
    fn allows(&self, symbols: &Symbols, entries: &[Option<Symbol>], counted: &[Cell]) -> bool {
        let mut sets = vec![symbols.all(); entries.len()];
        counted.iter().for_each(|&cell| sets[cell] = entries[cell].into_iter().collect());
        self.prune(symbols, &mut sets)
    }
}

impl Constraint for Compiled {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += self.cells.len() as u64;
        let is_alive = |sets: &[SymbolSet]| self.cells.iter().all(|&cell| !sets[cell].is_empty());
        is_alive(sets) && self.logic.prune(&self.cells, symbols, sets, work) && is_alive(sets)
    }

    fn combinations(&self, _: &Symbols, _: &[SymbolSet]) -> Option<Combinations> {
        self.logic.combinations()
    }

    fn sums(&self, symbols: &Symbols, sets: &[SymbolSet]) -> Vec<Sum> {
        if EXPLAINS { self.logic.sums(&self.cells, symbols, sets) } else { Vec::new() }
    }

    fn is_chain(&self) -> bool {
        self.cells.len() == 2 || self.logic.is_chain()
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        let filled = self.filled(entries);
        !filled.is_empty() && !self.allows(symbols, entries, &filled)
    }

    /// Each entry that is marked belongs to a set that breaks the clue and has none to spare.
    fn culprits(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> Vec<Cell> {
        let (mut left, mut culprits) = (self.filled(entries), Vec::new());
        while !self.allows(symbols, entries, &left) {
            let mut needed = left.clone();
            for at in (0..needed.len()).rev() {
                let cell = needed.remove(at);
                if self.allows(symbols, entries, &needed) {
                    needed.insert(at, cell);
                }
            }
            // No entries could meet it.
            if needed.is_empty() {
                return left;
            }
            left.retain(|cell| !needed.contains(cell));
            culprits.append(&mut needed);
        }
        culprits
    }

    fn technique(&self) -> (&'static str, Key) {
        self.clue.kind.technique
    }

    /// Lines that start in one cell are told apart by where they end.
    fn name(&self, grid: &Grid) -> Text {
        let (first, last) = (self.cells[0], self.cells[self.cells.len() - 1]);
        let is_namesake = |&&other: &&usize| {
            let other = &grid.constraints()[other];
            other.technique() == self.technique() && other.cells()[0] == first && other.cells() != self.cells
        };
        let name = self.clue.name_at(grid, first);
        let is_drawn_along = matches!(self.clue.kind.shape, Shape::Line(_) | Shape::Arrow);
        match grid.constraints_of(first).iter().find(is_namesake) {
            Some(_) if is_drawn_along => msg!("idea-name-ending", name, cell = grid.cell_name(last)),
            _ => name,
        }
    }

    fn noun(&self) -> Text {
        match self.clue.kind.shape {
            Shape::Line(_) => msg!("idea-the-line"),
            Shape::Outside { diagonal: true } => msg!("idea-the-diagonal"),
            Shape::Region => msg!("idea-the-cage"),
            _ => self.clue.kind.the(),
        }
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        self.logic.told_idea(scene)
    }

    fn choices(&self, scene: &Scene) -> Option<Text> {
        self.logic.told_choices(scene)
    }
}
