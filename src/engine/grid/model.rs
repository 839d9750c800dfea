//! A checked grid: its cells, houses, constraints and givens.

use std::rc::Rc;

use super::clues::Clue;
use super::constraints::Constraint;
use super::spec::{Cage, GridSpec, Rule};
use super::{Cell, CellSet, Entries, House, Symbol, SymbolSet, Symbols};

/// A grid whose rules have been checked and compiled. Only [`Grid::new`] makes one.
#[derive(Clone)]
pub struct Grid {
    pub(super) spec: GridSpec,
    pub(super) symbols: Symbols,
    pub(super) width: usize,
    pub(super) cells: Vec<Cell>,
    pub(super) cell_set: CellSet,
    pub(super) subgrids: Vec<Vec<Cell>>,
    pub(super) houses: Vec<House>,
    pub(super) houses_of: Rc<[Vec<usize>]>,
    pub(super) peers: Rc<[Vec<Cell>]>,
    pub(super) peer_sets: Vec<CellSet>,
    pub(super) rivals: Vec<Vec<Cell>>,
    pub(super) rival_sets: Vec<CellSet>,
    pub(super) has_rivals: bool,
    pub(super) domains: Vec<SymbolSet>,
    pub(super) constraints: Vec<Rc<dyn Constraint>>,
    pub(super) constraints_of: Vec<Vec<usize>>,
    pub(super) givens: Entries,
}

impl Grid {
    pub fn spec(&self) -> &GridSpec {
        &self.spec
    }

    pub fn size(&self) -> usize {
        self.spec.size
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.area() / self.width
    }

    /// The places on the canvas, holes included.
    pub fn area(&self) -> usize {
        self.givens.len()
    }

    /// The grid's cells in reading order, without the holes in its canvas.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn has_cell(&self, cell: Cell) -> bool {
        self.cell_set.contains(cell)
    }

    /// The cells of each sub-grid, in reading order.
    pub fn subgrids(&self) -> &[Vec<Cell>] {
        &self.subgrids
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// Indices into [`Self::houses`].
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        &self.houses_of[cell]
    }

    /// The cells that cannot share a singular symbol with this one: those in its houses, and its rivals.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell]
    }

    pub fn peer_set(&self, cell: Cell) -> &CellSet {
        &self.peer_sets[cell]
    }

    /// The cells that differ from this one by a rule that is not a house, even where values repeat.
    pub fn rivals(&self, cell: Cell) -> &[Cell] {
        &self.rivals[cell]
    }

    pub fn has_rivals(&self) -> bool {
        self.has_rivals
    }

    /// What the cell may hold before any other is looked at. Empty for a hole.
    pub fn domain(&self, cell: Cell) -> SymbolSet {
        self.domains[cell]
    }

    pub fn constraints(&self) -> &[Rc<dyn Constraint>] {
        &self.constraints
    }

    /// Indices into [`Self::constraints`].
    pub fn constraints_of(&self, cell: Cell) -> &[usize] {
        &self.constraints_of[cell]
    }

    /// The cells on which this one bears directly: its peers, and the other cells of its constraints.
    pub fn constrained_by(&self, cell: Cell) -> CellSet {
        let partners = self.constraints_of(cell).iter().flat_map(|&index| self.constraints[index].cells());
        *self.peer_set(cell) | partners.copied().filter(|&other| other != cell).collect()
    }

    pub fn cages(&self) -> impl Iterator<Item = &Cage> {
        self.spec.rules.iter().filter_map(|rule| if let Rule::Cage(cage) = rule { Some(cage) } else { None })
    }

    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.spec.rules.iter().filter_map(|rule| if let Rule::Clue(clue) = rule { Some(clue) } else { None })
    }

    pub fn has_cages(&self) -> bool {
        self.cages().next().is_some()
    }

    pub fn givens(&self) -> &Entries {
        &self.givens
    }

    /// The same rules with other givens.
    pub fn with_givens(mut self, givens: Entries) -> Self {
        self.spec.givens = givens.iter().map(|given| given.map(|symbol| self.symbols.value(symbol))).collect();
        self.givens = givens;
        self
    }

    /// The filled cells that break a rule. Wins and the red marks both come from here.
    pub fn conflicts(&self, entries: &[Option<Symbol>]) -> CellSet {
        let mut broken = CellSet::EMPTY;
        for &cell in &self.cells {
            let Some(symbol) = entries[cell] else { continue };
            if !self.domains[cell].contains(symbol)
                || self.rivals[cell].iter().any(|&rival| entries[rival] == Some(symbol))
            {
                broken.insert(cell);
            }
        }
        for house in &self.houses {
            let crowded = self.crowded(house, entries);
            if !crowded.is_empty() {
                let is_crowded = |&&cell: &&Cell| entries[cell].is_some_and(|symbol| crowded.contains(symbol));
                house.cells.iter().filter(is_crowded).for_each(|&cell| broken.insert(cell));
            }
        }
        for constraint in self.constraints.iter().filter(|rule| rule.is_broken(&self.symbols, entries)) {
            constraint.culprits(&self.symbols, entries).into_iter().for_each(|cell| broken.insert(cell));
        }
        broken
    }

    /// The symbols that a house holds too often.
    fn crowded(&self, house: &House, entries: &[Option<Symbol>]) -> SymbolSet {
        let (mut held, mut crowded) = ([0_u8; u32::BITS as usize], SymbolSet::EMPTY);
        for &cell in &house.cells {
            let Some(symbol) = entries[cell] else { continue };
            let count = &mut held[usize::from(symbol)];
            *count += 1;
            if *count > 1 && usize::from(*count) > self.symbols.count(symbol) {
                crowded |= SymbolSet::of(symbol);
            }
        }
        crowded
    }

    /// Whether entries from outside hold one of the grid's symbols in each cell, and none in a hole.
    /// They may break its rules.
    pub fn is_filled_by(&self, entries: &[Option<Symbol>]) -> bool {
        let fits = |cell: Cell| match entries[cell] {
            Some(symbol) => self.has_cell(cell) && usize::from(symbol) < self.symbols.len(),
            None => !self.has_cell(cell),
        };
        entries.len() == self.area() && (0..self.area()).all(fits)
    }

    pub fn is_solved_by(&self, entries: &[Option<Symbol>]) -> bool {
        self.cells.iter().all(|&cell| entries[cell].is_some()) && self.conflicts(entries).is_empty()
    }
}
