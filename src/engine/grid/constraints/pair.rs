//! A relation between two cells: a mark on their edge, or a rule for the pairs that have none.

use std::rc::Rc;

use super::equation::Sum;
use super::{Constraint, value, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::{Leaper, PairKind, Rule};
use crate::engine::grid::{Cell, CellSet, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::step::capitalise;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Marked(PairKind),
    NotConsecutive(Leaper),
    NotRatio(u8),
    NotXv,
}

impl Relation {
    fn holds(self, first: i64, second: i64) -> bool {
        let times = |factor: i64| first == factor * second || second == factor * first;
        match self {
            Self::Marked(PairKind::Greater) => first > second,
            Self::Marked(PairKind::Bar) => (first - second).abs() == 1,
            Self::Marked(PairKind::Difference(difference)) => (first - second).abs() == i64::from(difference),
            Self::Marked(PairKind::Ratio(factor)) => times(factor.into()),
            Self::Marked(PairKind::X) => first + second == 10,
            Self::Marked(PairKind::V) => first + second == 5,
            Self::NotConsecutive(_) => (first - second).abs() != 1,
            Self::NotRatio(factor) => !times(factor.into()),
            Self::NotXv => first + second != 10 && first + second != 5,
        }
    }

    fn is_lifted_by(self, mark: PairKind) -> bool {
        match mark {
            PairKind::Greater => false,
            PairKind::Bar => self == Self::NotConsecutive(Leaper::WAZIR),
            PairKind::Difference(_) | PairKind::Ratio(_) => {
                matches!(self, Self::NotConsecutive(Leaper::WAZIR) | Self::NotRatio(_))
            }
            PairKind::X | PairKind::V => self == Self::NotXv,
        }
    }
}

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
        grid.check_cells("A mark between two cells", &cells)?;
        if !grid.neighbours(cells[0]).contains(&cells[1]) {
            refuse!("A mark joins {}, which are not side by side.", words::cell_list(grid, &cells));
        } else if kind == PairKind::Ratio(0) {
            refuse!("The black dot between {} has a ratio of 0.", words::cell_list(grid, &cells));
        }
        self.add(grid, Relation::Marked(kind), cells);
        Ok(())
    }

    pub fn add_unmarked(&mut self, grid: &mut Grid, relation: Relation) {
        // The edges to the right of a cell, and those below it.
        let mut lifted = [CellSet::EMPTY; 2];
        for rule in self.rules {
            if let Rule::Pair(kind, first, second) = *rule
                && relation.is_lifted_by(kind)
                && grid.has_cell(first.min(second))
            {
                lifted[usize::from(first.abs_diff(second) > 1)].insert(first.min(second));
            }
        }
        let leaper = if let Relation::NotConsecutive(leaper) = relation { leaper } else { Leaper::WAZIR };
        for [first, second] in grid.leaps(leaper) {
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
        let known = self.tables.iter().position(|table| (table.0, table.1) == (relation, unshared));
        let table = known.unwrap_or_else(|| {
            let partners = |first: Symbol| {
                let others = symbols.all() - (unshared & SymbolSet::of(first));
                others.iter().filter(|&second| relation.holds(value(symbols, first), value(symbols, second))).collect()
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

impl Pair {
    fn demand(&self, grid: &Grid) -> String {
        let (name, both) = (capitalise(&self.name(grid)), words::cell_list(grid, &self.cells));
        let [first, second] = self.cells.map(|cell| grid.cell_name(cell));
        match self.relation {
            Relation::Marked(PairKind::Greater) => format!("The sign says that {first} is greater than {second}."),
            Relation::Marked(PairKind::Bar | PairKind::Difference(1)) => format!("{name} makes them consecutive."),
            Relation::Marked(PairKind::Difference(gap)) => format!("{name} makes them differ by {gap}."),
            Relation::Marked(PairKind::Ratio(2)) => format!("{name} makes one of them double the other."),
            Relation::Marked(PairKind::Ratio(factor)) => format!("{name} makes one of them {factor} times the other."),
            Relation::Marked(PairKind::X) => format!("{name} makes them add up to 10."),
            Relation::Marked(PairKind::V) => format!("{name} makes them add up to 5."),
            Relation::NotConsecutive(Leaper::WAZIR) if grid.spec().has_bars_or_dots() => {
                format!("No bar or dot joins {both}, so they cannot be consecutive.")
            }
            Relation::NotConsecutive(leaper) => {
                format!("The cells {both} are {}, so they cannot be consecutive.", leaper.distance())
            }
            Relation::NotRatio(2) => format!("No dot joins {both}, so neither is double the other."),
            Relation::NotRatio(factor) => format!("No dot joins {both}, so neither is {factor} times the other."),
            Relation::NotXv => format!("No X or V joins {both}, so they add up to neither 10 nor 5."),
        }
    }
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
        match self.relation {
            Relation::Marked(PairKind::X) => vec![Sum::of(&self.cells, 10)],
            Relation::Marked(PairKind::V) => vec![Sum::of(&self.cells, 5)],
            _ => Vec::new(),
        }
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        let [Some(first), Some(second)] = self.cells.map(|cell| entries[cell]) else { return false };
        !self.relation.holds(value(symbols, first), value(symbols, second))
    }

    fn technique(&self) -> (&'static str, &'static str) {
        match self.relation {
            Relation::Marked(PairKind::Greater) => ("greater-less", "Greater or less"),
            Relation::Marked(PairKind::Bar) => ("consecutive", "Consecutive pair"),
            Relation::NotConsecutive(_) => ("non-consecutive", "Non-consecutive"),
            Relation::Marked(PairKind::Difference(_) | PairKind::Ratio(_)) | Relation::NotRatio(_) => {
                ("kropki", "Kropki dots")
            }
            Relation::Marked(PairKind::X | PairKind::V) | Relation::NotXv => ("xv", "X and V"),
        }
    }

    fn name(&self, grid: &Grid) -> String {
        let what = match self.relation {
            Relation::Marked(PairKind::Greater) => "sign between",
            Relation::Marked(PairKind::Bar) => "bar between",
            Relation::Marked(PairKind::Difference(_)) => "white dot between",
            Relation::Marked(PairKind::Ratio(_)) => "black dot between",
            Relation::Marked(PairKind::X) => "X between",
            Relation::Marked(PairKind::V) => "V between",
            Relation::NotConsecutive(_) => "non-consecutive pair",
            Relation::NotRatio(_) | Relation::NotXv => "unmarked edge between",
        };
        format!("the {what} {}", words::cell_list(grid, &self.cells))
    }

    fn reason(&self, grid: &Grid, sets: &[SymbolSet]) -> String {
        let (after, mut text) = (words::pruned(self, grid, sets), self.demand(grid));
        for (side, cell) in self.cells.into_iter().enumerate().filter(|&(_, cell)| after[cell] != sets[cell]) {
            let other = self.cells[1 - side];
            let (name, other_name, theirs) = (grid.cell_name(cell), grid.cell_name(other), sets[other]);
            let lost = words::either(sets[cell] - after[cell]);
            text += &if theirs.only().is_some() {
                format!(" Since {other_name} is {}, {name} cannot be {lost}.", words::either(theirs))
            } else if self.relation == Relation::Marked(PairKind::Greater) {
                let (limit, bound, must) =
                    if side == 0 { ("least", theirs.first(), "more") } else { ("most", theirs.last(), "less") };
                let bound = words::either(bound.into_iter().collect());
                format!(" Since {other_name} is at {limit} {bound}, {name} must be {must} than that.")
            } else {
                format!(" Whether {other_name} is {}, it cannot go with {lost} in {name}.", words::either(theirs))
            };
        }
        text
    }
}
