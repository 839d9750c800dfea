//! A relation between two cells: a mark on their edge, or a rule for the pairs that have none.

use std::rc::Rc;

use super::equation::Sum;
use super::ideas::{EXPLAINS, Idea, Scene};
use super::{Constraint, pair_ideas, value, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::descriptors::relation::Relation;
use crate::engine::grid::spec::{PairKind, Rule};
use crate::engine::grid::{Cell, CellSet, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

/// For each symbol of the first cell, the symbols of the second that go with it.
type Partners = Rc<[SymbolSet]>;

/// Adds pair constraints, which share their tables.
pub struct Pairs<'a> {
    rules: &'a [Rule],
    /// The tables made so far, keyed by the relation and by the symbols that the two cells cannot both hold.
    tables: Vec<(Relation, SymbolSet, Partners)>,
}

impl<'a> Pairs<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        Self { rules, tables: Vec::new() }
    }

    pub fn add_mark(&mut self, grid: &mut Grid, kind: PairKind, cells: [Cell; 2]) -> Result<()> {
        grid.check_cells(Key("grid-part-mark-between-two-cells"), &cells)?;
        if !grid.neighbours(cells[0]).contains(&cells[1]) {
            refuse!("mark-not-neighbours", cells = words::cell_list(grid, &cells));
        } else if kind == PairKind::Ratio(0) {
            refuse!("mark-ratio-zero", cells = words::cell_list(grid, &cells));
        }
        self.add(grid, kind.mark().relation, cells);
        Ok(())
    }

    pub fn add_unmarked(&mut self, grid: &mut Grid, relation: Relation) {
        // The edges to the right of a cell, and those below it.
        let mut lifted = [CellSet::EMPTY; 2];
        for rule in self.rules {
            if let Rule::Pair(kind, first, second) = *rule
                && relation.lifted_by.contains(&kind.mark().id)
                && grid.has_cell(first.min(second))
            {
                lifted[usize::from(first.abs_diff(second) > 1)].insert(first.min(second));
            }
        }
        for [first, second] in grid.leaps(relation.leaper) {
            if !lifted[usize::from(second - first > 1)].contains(first) {
                self.add(grid, relation, [first, second]);
            }
        }
    }

    fn add(&mut self, grid: &mut Grid, relation: Relation, cells: [Cell; 2]) {
        let symbols = grid.symbols();
        let unshared = match grid.peer_set(cells[0]).contains(cells[1]) {
            true if grid.rival_sets[cells[0]].contains(cells[1]) => symbols.all(),
            true => symbols.singular(),
            false => SymbolSet::EMPTY,
        };
        let key = (unshared, relation.number, relation.demand);
        let known = self.tables.iter().position(|table| (table.1, table.0.number, table.0.demand) == key);
        let table = known.unwrap_or_else(|| {
            let partners = |first: Symbol| {
                let others = symbols.all() - (unshared & SymbolSet::of(first));
                others
                    .iter()
                    .filter(|&second| relation.is_met_by(value(symbols, first), value(symbols, second)))
                    .collect()
            };
            self.tables.push((relation, unshared, symbols.all().iter().map(partners).collect()));
            self.tables.len() - 1
        });
        grid.add_constraint(Rc::new(Pair { cells, relation, partners: self.tables[table].2.clone() }));
    }
}

struct Pair {
    cells: [Cell; 2],
    relation: Relation,
    partners: Partners,
}

impl Constraint for Pair {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn prune_counting(&self, _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let [first, second] = self.cells;
        let mut kept = [SymbolSet::EMPTY; 2];
        for symbol in sets[first].iter() {
            let partners = self.partners[usize::from(symbol)] & sets[second];
            kept[0].0 |= u32::from(!partners.is_empty()) << symbol;
            kept[1] |= partners;
        }
        *work += 1;
        [sets[first], sets[second]] = kept;
        !kept[0].is_empty()
    }

    fn sums(&self, _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        self.relation.sum.iter().map(|&sum| Sum::of(&self.cells, sum)).collect()
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        let [Some(first), Some(second)] = self.cells.map(|cell| entries[cell]) else { return false };
        !self.relation.is_met_by(value(symbols, first), value(symbols, second))
    }

    fn technique(&self) -> (&'static str, Key) {
        self.relation.technique
    }

    fn name(&self, grid: &Grid) -> Text {
        self.relation.words(self.relation.name, grid, self.cells)
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        if EXPLAINS { pair_ideas::next(scene, &self.relation, &self.partners) } else { None }
    }
}
