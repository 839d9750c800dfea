//! What an idea is made from, and its commonest phrases.

use super::Idea;
use crate::engine::grid::constraints::words::either;
use crate::engine::grid::constraints::{Constraint, value};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::step::{capitalise, list, symbol_token};

/// The most items in a list. More would bury the idea, and the board shows them all.
const MOST_NAMED: usize = 5;

pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub cells: &'a [Cell],
    /// The candidates before the clue prunes them.
    pub before: &'a [SymbolSet],
    pub after: &'a [SymbolSet],
    /// As in "the thermometer from r1c1".
    pub name: String,
    /// As in "line".
    pub noun: &'static str,
}

impl<'a> Scene<'a> {
    pub fn new(grid: &'a Grid, clue: &'a dyn Constraint, before: &'a [SymbolSet], after: &'a [SymbolSet]) -> Self {
        Self { grid, cells: clue.cells(), before, after, name: clue.name(grid), noun: clue.noun() }
    }

    /// An idea, as yet without words, that leaves each of the cells what `allowed` gives. `None` if that is no news.
    pub fn keeping(&self, cells: &[Cell], allowed: impl Fn(Cell) -> SymbolSet) -> Option<Idea> {
        let lost = |&cell: &Cell| (self.before[cell] - allowed(cell)).iter().map(move |symbol| (cell, symbol));
        let eliminate: Vec<(Cell, Symbol)> = cells.iter().flat_map(lost).collect();
        (!eliminate.is_empty()).then(|| Idea { eliminate, reasons: Vec::new(), conclusion: None, shared: None })
    }

    pub fn only(&self, cells: &[Cell], allowed: SymbolSet) -> Option<Idea> {
        self.keeping(cells, |_| allowed)
    }

    pub fn without(&self, cells: &[Cell], banned: SymbolSet) -> Option<Idea> {
        self.only(cells, self.all() - banned)
    }

    /// What the pruning takes from one cell: the one that it leaves the fewest. `why` is given what that cell loses.
    pub fn one_cell(&self, why: impl Fn(Cell, SymbolSet) -> String) -> Option<Idea> {
        let cell = self.losers().min_by_key(|&cell| self.after[cell].len())?;
        let others = Vec::from_iter(self.cells.iter().copied().filter(|&other| other != cell));
        Some(self.only(&[cell], self.after[cell])?.because(why(cell, self.lost(cell)), self.whole(&others)))
    }

    /// One of the values that the cells must hold has a single place among them. `choices` says why they must.
    pub fn last_place(&self, cells: &[Cell], needed: SymbolSet, choices: &str) -> Option<Idea> {
        needed.iter().map(SymbolSet::of).find_map(|needed| {
            let [cell] = self.places(cells, needed)[..] else { return None };
            let why = format!("It has to hold {}, and only {} can take that.", either(needed), self.cell(cell));
            Some(self.only(&[cell], needed)?.because(format!("{choices} {why}"), self.showing(cells, needed)))
        })
    }

    /// The cells, with all their candidates picked out.
    pub fn whole(&self, cells: &[Cell]) -> Vec<(Cell, SymbolSet)> {
        self.showing(cells, self.all())
    }

    pub fn showing(&self, cells: &[Cell], symbols: SymbolSet) -> Vec<(Cell, SymbolSet)> {
        cells.iter().map(|&cell| (cell, self.before[cell] & symbols)).collect()
    }

    pub fn all(&self) -> SymbolSet {
        self.grid.symbols().all()
    }

    pub fn value(&self, symbol: Symbol) -> i64 {
        value(self.grid.symbols(), symbol)
    }

    /// The symbols whose values pass the test.
    pub fn such_that(&self, test: impl Fn(i64) -> bool) -> SymbolSet {
        self.all().iter().filter(|&symbol| test(self.value(symbol))).collect()
    }

    pub fn is_settled(&self, cell: Cell) -> bool {
        self.before[cell].len() == 1
    }

    /// Those of the cells that could hold any of the symbols.
    pub fn places(&self, cells: &[Cell], symbols: SymbolSet) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| !(self.before[cell] & symbols).is_empty()).collect()
    }

    /// The cells, those with the fewest candidates first. They make the plainest starting points.
    pub fn narrowest(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut cells = cells.to_vec();
        cells.sort_by_key(|&cell| self.before[cell].len());
        cells
    }

    pub fn lost(&self, cell: Cell) -> SymbolSet {
        self.before[cell] - self.after[cell]
    }

    /// The cells that lose a candidate.
    pub fn losers(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| !self.lost(cell).is_empty())
    }

    /// The name, to start a sentence.
    pub fn subject(&self) -> String {
        capitalise(&self.name)
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.grid.cell_name(cell)
    }

    /// As in "r1c1 is 1 or 2".
    pub fn state(&self, cell: Cell) -> String {
        format!("{} is {}", self.cell(cell), Self::span(self.before[cell]))
    }

    /// As in "r1c1 is at least 4", or "r1c1 is 4" if it is settled.
    pub fn bound(&self, cell: Cell, is_lower: bool) -> String {
        match self.before[cell] {
            _ if self.is_settled(cell) => self.state(cell),
            set if is_lower => format!("{} is at least {}", self.cell(cell), Self::token(set.first())),
            set => format!("{} is at most {}", self.cell(cell), Self::token(set.last())),
        }
    }

    /// As in "r1c1 and r1c2".
    pub fn listed(&self, cells: &[Cell]) -> String {
        Self::some_of(cells.iter().map(|&cell| self.cell(cell)).collect(), "and")
    }

    /// As in "r1c1 or r1c2".
    pub fn any_of(&self, cells: &[Cell]) -> String {
        Self::some_of(cells.iter().map(|&cell| self.cell(cell)).collect(), "or")
    }

    pub fn some_of(mut items: Vec<String>, conjunction: &str) -> String {
        if items.len() > MOST_NAMED + 1 {
            let more = items.split_off(MOST_NAMED).len();
            items.push(format!("{more} more"));
        }
        list(items, conjunction)
    }

    /// As in "1, 2 and 4".
    pub fn each(set: SymbolSet) -> String {
        list(set.iter().map(|symbol| symbol_token(symbol).to_string()), "and")
    }

    /// As in "1, 2 or 4", or "from 3 to 8".
    pub fn span(set: SymbolSet) -> String {
        match (set.first(), set.last()) {
            (Some(first), Some(last)) if set.len() > 4 && usize::from(last - first) + 1 == set.len() => {
                format!("from {} to {}", symbol_token(first), symbol_token(last))
            }
            _ => either(set),
        }
    }

    /// As in "1+2+4".
    pub fn joined(symbols: impl IntoIterator<Item = Symbol>, sign: &str) -> String {
        Vec::from_iter(symbols.into_iter().map(|symbol| symbol_token(symbol).to_string())).join(sign)
    }

    pub fn token(symbol: Option<Symbol>) -> char {
        symbol_token(symbol.unwrap_or(0))
    }

    /// As in "6, 7 or 9", or "from 6 to 12". They ascend.
    pub fn totals(totals: &[i64]) -> String {
        match *totals {
            [least, _, _, _, .., most] if most - least + 1 == totals.len() as i64 => format!("from {least} to {most}"),
            _ => list(totals.iter().map(i64::to_string), "or"),
        }
    }
}
