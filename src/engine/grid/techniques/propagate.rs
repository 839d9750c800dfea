//! Applies singles and constraints in bulk, looking again only at what has changed.

use super::{Technique, Toolkit};
use crate::engine::budget::Budget;
use crate::engine::grid::{Candidates, Cell, Grid, House, Symbol, SymbolSet};

/// What one try of a constraint costs, in the operations of [`Budget::spend_operations`].
pub(super) const OPERATIONS_A_TRY: u64 = 4;

/// The position has no solution.
pub(super) struct Broken;

pub(super) struct Propagator<'a> {
    grid: &'a Grid,
    pub candidates: &'a mut Candidates,
    toolkit: Toolkit,
    /// Empty cells that are down to one candidate.
    singles: Vec<Cell>,
    stale_houses: Vec<bool>,
    stale_constraints: Vec<bool>,
    /// Constraints take turns, so that none is pruned twice while another waits.
    next_constraint: usize,
    before: Vec<SymbolSet>,
    pub empty: usize,
    pub applications: usize,
    pub hardest: Option<Technique>,
}

impl<'a> Propagator<'a> {
    pub fn new(grid: &'a Grid, candidates: &'a mut Candidates, toolkit: Toolkit) -> Self {
        let (entries, sets) = (candidates.entries(), candidates.sets());
        let is_due = |&cell: &Cell| sets[cell].is_empty() || (entries[cell].is_none() && sets[cell].only().is_some());
        Self {
            grid,
            toolkit,
            singles: grid.cells().iter().copied().filter(is_due).collect(),
            stale_houses: vec![true; grid.houses().len()],
            stale_constraints: vec![true; grid.constraints().len()],
            next_constraint: 0,
            before: Vec::new(),
            empty: grid.cells().iter().filter(|&&cell| entries[cell].is_none()).count(),
            applications: 0,
            hardest: None,
            candidates,
        }
    }

    pub fn count(&mut self, technique: Technique) {
        self.applications += 1;
        self.hardest = self.hardest.max(Some(technique));
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, symbols: SymbolSet) {
        if !(self.candidates.sets()[cell] & symbols).is_empty() {
            self.candidates.remove(cell, symbols);
            self.touch(cell);
        }
    }

    fn touch(&mut self, cell: Cell) {
        let left = self.candidates.sets()[cell].0;
        if left & left.wrapping_sub(1) == 0 {
            self.singles.push(cell);
        }
        self.grid.houses_of(cell).iter().for_each(|&house| self.stale_houses[house] = true);
        self.grid.constraints_of(cell).iter().for_each(|&constraint| self.stale_constraints[constraint] = true);
    }

    pub fn place(&mut self, cell: Cell, symbol: Symbol) {
        let (grid, only) = (self.grid, SymbolSet::of(symbol));
        self.remove(cell, grid.symbols().all() - only);
        if self.candidates.parts_mut().0[cell].replace(symbol).is_some() {
            return;
        }
        self.empty -= 1;
        if grid.symbols().singular().contains(symbol) {
            return grid.peers(cell).iter().for_each(|&peer| self.remove(peer, only));
        }
        grid.rivals(cell).iter().for_each(|&rival| self.remove(rival, only));
        for house in grid.houses_of(cell).iter().map(|&house| &grid.houses()[house]) {
            let holders = house.cells.iter().filter(|&&other| self.candidates.entries()[other] == Some(symbol));
            if holders.count() >= grid.symbols().count(symbol) {
                for &other in &house.cells {
                    if self.candidates.entries()[other].is_none() {
                        self.remove(other, only);
                    }
                }
            }
        }
    }

    /// Goes on until the toolkit's singles and constraints have nothing more to give, or the budget is spent.
    pub fn settle(&mut self, budget: &mut Budget) -> Result<(), Broken> {
        loop {
            self.place_naked_singles()?;
            if !(self.sweep_houses(budget)? || self.prune_a_constraint(budget)?) {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&mut self) -> Result<(), Broken> {
        while let Some(cell) = self.singles.pop() {
            let symbol = self.candidates.sets()[cell].first().ok_or(Broken)?;
            if self.candidates.entries()[cell].is_none() && self.toolkit.has(Technique::NakedSingle) {
                self.place(cell, symbol);
                self.count(Technique::NakedSingle);
            }
        }
        Ok(())
    }

    /// Whether it placed any hidden single.
    fn sweep_houses(&mut self, budget: &mut Budget) -> Result<bool, Broken> {
        let empty = self.empty;
        if self.toolkit.has(Technique::HiddenSingle) {
            for (index, house) in self.grid.houses().iter().enumerate() {
                if std::mem::take(&mut self.stale_houses[index]) && house.full && self.empty > 0 {
                    if !budget.spend_operations(house.cells.len() as u64) {
                        return Ok(false);
                    }
                    self.place_hidden_singles(house)?;
                    self.place_naked_singles()?;
                }
            }
        }
        Ok(self.empty < empty)
    }

    fn place_hidden_singles(&mut self, house: &House) -> Result<(), Broken> {
        let symbols = self.grid.symbols();
        let (mut once, mut twice, mut placed) = (SymbolSet::EMPTY, SymbolSet::EMPTY, SymbolSet::EMPTY);
        for &cell in &house.cells {
            let set = self.candidates.sets()[cell];
            twice |= once & set;
            once |= set;
            placed |= set - self.candidates.open(cell);
        }
        for symbol in (symbols.all() - ((twice | placed) & symbols.singular())).iter() {
            let places = house.cells.iter().filter(|&&cell| self.candidates.sets()[cell].contains(symbol)).count();
            if places < symbols.count(symbol) {
                return Err(Broken);
            } else if places == symbols.count(symbol) {
                for &cell in &house.cells {
                    if self.candidates.open(cell).contains(symbol) {
                        self.place(cell, symbol);
                        self.count(Technique::HiddenSingle);
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether any constraint removed something.
    fn prune_a_constraint(&mut self, budget: &mut Budget) -> Result<bool, Broken> {
        let constraints = if self.toolkit.has(Technique::Constraint) { self.grid.constraints() } else { &[] };
        let mut from = self.next_constraint;
        while let Some(index) = next_true(&self.stale_constraints[..constraints.len()], from) {
            (self.stale_constraints[index], from) = (false, index + 1);
            let (cells, sets, mut tries) = (constraints[index].cells(), self.candidates.parts_mut().1, 0);
            self.before.clear();
            self.before.extend(cells.iter().map(|&cell| sets[cell]));
            if !constraints[index].prune_counting(self.grid.symbols(), sets, &mut tries) {
                return Err(Broken);
            }
            let mut changed = false;
            for (at, &cell) in cells.iter().enumerate() {
                if self.candidates.sets()[cell] != self.before[at] {
                    self.touch(cell);
                    changed = true;
                }
            }
            let is_paid = budget.spend_operations(tries * OPERATIONS_A_TRY);
            if changed {
                self.count(Technique::Constraint);
                self.next_constraint = index + 1;
            }
            if changed || !is_paid {
                return Ok(is_paid);
            }
        }
        Ok(false)
    }
}

/// The first flag that is set, from an index on and then round from the start.
fn next_true(flags: &[bool], from: usize) -> Option<usize> {
    let first_in = |flags: &[bool]| flags.iter().position(|&flag| flag);
    first_in(&flags[from..]).map(|at| from + at).or_else(|| first_in(&flags[..from]))
}
