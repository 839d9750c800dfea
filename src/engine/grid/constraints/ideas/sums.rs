//! The ideas of any cells that have a sum: a cage, an arrow's line, a diagonal, a sandwich's filling.

use super::{Evidence, Idea, Scene};
use crate::engine::grid::clues::kit::{CellSum, union};
use crate::engine::grid::constraints::equation::Equation;
use crate::engine::grid::constraints::words::{either, number};
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::text::Text;

/// The most combinations that a step lists.
const MOST_LISTED: usize = 6;

impl Scene<'_> {
    /// The next idea of cells that must make `total`.
    pub fn sum(&self, cells: &[Cell], total: i64) -> Option<Idea> {
        let (settled, open) = self.split(cells);
        let rest = total - self.total(&settled);
        let (known, names) = (self.values_in(&settled), self.listed(&open));
        let task = match (settled.len(), open.len()) {
            (_, 0) => return None,
            (0, 1) => msg!("sum-one-cell", names, total),
            (_, 1) => msg!("sum-rest-one", known, total, rest, names),
            (0, count) if cells == self.cells => {
                msg!("sum-whole", count = number(count), noun = self.noun, total)
            }
            (0, _) => msg!("sum-cells", names, total),
            (_, count) => {
                msg!("sum-rest", known, total, rest, count = number(count))
            }
        };
        if open.len() == 1 {
            return Some(self.only(&open, self.such_that(|value| value == rest))?.because(task, self.whole(&settled)));
        }
        let equation = Equation::sum(self.grid, &open, false);
        let mut idea = (self.by_combinations(&equation, rest))
            .or_else(|| self.by_bounds(&open, (rest, rest)))
            .or_else(|| self.by_remainder(&equation, rest))?;
        idea.reasons[0].text = Text::sentences([task, std::mem::take(&mut idea.reasons[0].text)]);
        idea.reasons[0].shown.extend(self.whole(&settled));
        Some(idea)
    }

    /// What is too large or too small for cells that make something from `least` to `most`.
    pub fn sum_within(&self, cells: &[Cell], (least, most): (i64, i64)) -> Option<(Idea, bool)> {
        let too_large = self.by_bound(cells, most, true).map(|idea| (idea, true));
        too_large.or_else(|| Some((self.by_bound(cells, least, false)?, false)))
    }

    /// The settled cells, and the others.
    pub fn split(&self, cells: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
        cells.iter().partition(|&&cell| self.is_settled(cell))
    }

    /// The sum of settled cells.
    pub fn total(&self, settled: &[Cell]) -> i64 {
        settled.iter().filter_map(|&cell| self.before[cell].only()).map(|symbol| self.value(symbol)).sum()
    }

    fn values_in(&self, settled: &[Cell]) -> Text {
        Text::all(settled.iter().map(|&cell| either(self.before[cell])))
    }

    /// The least or the most that the cells make, that sum written out as in "1+2+3 = 6", and the candidates in it.
    pub fn extreme(&self, cells: &[Cell], is_least: bool) -> Option<(i64, String, Evidence)> {
        let sum = CellSum::new(self.grid, cells);
        let groups = sum.extremes(self.before, is_least)?;
        let terms: Vec<Symbol> = groups.iter().flat_map(|group| group.1.iter()).collect();
        let total = terms.iter().map(|&symbol| self.value(symbol)).sum();
        let written =
            if terms.len() == 1 { format!("{total}") } else { format!("{} = {total}", Self::joined(terms, "+")) };
        Some((total, written, groups.iter().flat_map(|&(cells, used)| self.showing(cells, used)).collect()))
    }

    fn by_combinations(&self, equation: &Equation, total: i64) -> Option<Idea> {
        let (symbols, cells) = (self.grid.symbols(), equation.cells());
        let fitting = equation.combinations(symbols, self.before, total);
        if !fitting.complete || !(1..=MOST_LISTED).contains(&fitting.list.len()) {
            return None;
        }
        let ways = Text::either(fitting.list.iter().map(|way| Self::joined(way.iter().copied(), "+")));
        let is_plain = cells.iter().all(|&cell| self.before[cell] == self.all())
            || equation.combinations(symbols, &vec![self.all(); self.before.len()], total).list == fitting.list;
        let choices = match is_plain {
            true => msg!("sum-ways", ways),
            false => msg!("sum-ways-left", ways),
        };
        let used: SymbolSet = fitting.list.iter().flatten().copied().collect();
        match self.only(cells, used) {
            Some(idea) => Some(idea.because(choices, self.showing(cells, used))),
            None if cells.len() > 2 => self.last_place(cells, fitting.required() & union(cells, self.before), &choices),
            None => None,
        }
    }

    fn by_bounds(&self, cells: &[Cell], range: (i64, i64)) -> Option<Idea> {
        self.sum_within(cells, range).map(|found| found.0)
    }

    /// With the others at their least, a cell is capped by `limit`; with them at their most, it has to reach it.
    fn by_bound(&self, cells: &[Cell], limit: i64, is_cap: bool) -> Option<Idea> {
        let others = |cell: Cell| Vec::from_iter(cells.iter().copied().filter(|&other| other != cell));
        let allowed = |room: i64| self.such_that(|value| if is_cap { value <= room } else { value >= room });
        let bitten = |&cell: &Cell| {
            let (made, written, shown) = self.extreme(&others(cell), is_cap)?;
            (!(self.before[cell] - allowed(limit - made)).is_empty()).then_some((cell, made, written, shown))
        };
        let mut bitten = cells.iter().filter_map(bitten);
        let (cell, made, written, shown) = bitten.next()?;
        let alike =
            Vec::from_iter([cell].into_iter().chain(bitten.filter(|next| next.2 == written).map(|next| next.0)));
        let (room, name, rest) = (limit - made, self.listed(&alike), others(cell));
        let text = match (&rest[..], alike.len(), is_cap) {
            (&[other], 1, true) => {
                msg!("sum-other-leaves", cell = self.cell(other), held = self.limit(other, true), room, name)
            }
            (&[other], 1, false) => {
                msg!("sum-other-needs", cell = self.cell(other), held = self.limit(other, false), name, room)
            }
            ([_], _, true) => msg!("sum-each-least", name, made, room),
            ([_], _, false) => msg!("sum-each-most", name, made, room),
            (_, 1, true) => msg!("sum-without-least", name, written, room),
            (_, 1, false) => msg!("sum-without-most", name, written, room),
            (_, _, true) => {
                msg!("sum-without-any-least", name, written, room)
            }
            (_, _, false) => {
                msg!("sum-without-any-most", name, written, room)
            }
        };
        Some(self.only(&alike, allowed(room))?.because(text, shown))
    }

    /// One cell's candidates that leave the others a sum that they cannot make.
    fn by_remainder(&self, equation: &Equation, total: i64) -> Option<Idea> {
        let (cells, mut after) = (equation.cells(), self.before.to_vec());
        equation.prune(self.grid.symbols(), &mut after, total, &mut 0).then_some(())?;
        let lost = |cell: Cell| (self.before[cell] - after[cell]) & self.lost(cell);
        let cell =
            cells.iter().copied().filter(|&cell| !lost(cell).is_empty()).min_by_key(|&cell| after[cell].len())?;
        let others = Vec::from_iter(cells.iter().copied().filter(|&other| other != cell));
        let needs = Text::either(lost(cell).iter().map(|symbol| total - self.value(symbol)));
        let (tried, name, rest) = (either(lost(cell)), self.cell(cell), self.listed(&others));
        let is_twice = |symbol| 2 * self.value(symbol) == total && self.before[others[0]].contains(symbol);
        let text = match others.len() {
            1 if lost(cell).iter().any(is_twice) => {
                msg!("sum-partner-repeats", tried, name, needs, rest)
            }
            1 => msg!("sum-partner-missing", tried, name, needs, rest),
            _ => msg!("sum-remainder", tried, name, rest, needs),
        };
        Some(self.without(&[cell], lost(cell))?.because(text, self.whole(&others)))
    }
}
