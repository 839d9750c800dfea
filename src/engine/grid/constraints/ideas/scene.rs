//! What an idea is made from, and its commonest phrases.

use super::{Evidence, Idea};
use crate::engine::grid::constraints::words::either;
use crate::engine::grid::constraints::{Constraint, value};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::step::symbol_token;
use crate::engine::text::Text;

/// The most items in a list. More would bury the idea, and the board shows them all.
const MOST_NAMED: usize = 5;

pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub cells: &'a [Cell],
    /// The candidates before the clue prunes them.
    pub before: &'a [SymbolSet],
    pub after: &'a [SymbolSet],
    /// As in "the thermometer from r1c1".
    pub name: Text,
    /// As in "the line".
    pub noun: Text,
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
    pub fn one_cell(&self, why: impl Fn(Cell, SymbolSet) -> Text) -> Option<Idea> {
        let cell = self.losers().min_by_key(|&cell| self.after[cell].len())?;
        let others = Vec::from_iter(self.cells.iter().copied().filter(|&other| other != cell));
        Some(self.only(&[cell], self.after[cell])?.because(why(cell, self.lost(cell)), self.whole(&others)))
    }

    /// One of the values that the cells must hold has a single place among them. `choices` says why they must.
    pub fn last_place(&self, cells: &[Cell], needed: SymbolSet, choices: &Text) -> Option<Idea> {
        needed.iter().map(SymbolSet::of).find_map(|needed| {
            let [cell] = self.places(cells, needed)[..] else { return None };
            let why = msg!("idea-last-place", value = either(needed), cell = self.cell(cell));
            Some(
                self.only(&[cell], needed)?
                    .because(Text::sentences([choices.clone(), why]), self.showing(cells, needed)),
            )
        })
    }

    /// The cells, with all their candidates picked out.
    pub fn whole(&self, cells: &[Cell]) -> Evidence {
        self.showing(cells, self.all())
    }

    pub fn showing(&self, cells: &[Cell], symbols: SymbolSet) -> Evidence {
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

    pub fn cell(&self, cell: Cell) -> Text {
        self.grid.cell_name(cell)
    }

    /// As in "r1c1 is 1 or 2."
    pub fn state(&self, cell: Cell) -> Text {
        msg!("idea-state", cell = self.cell(cell), held = self.held(cell))
    }

    /// As in "r1c1 is at least 4."
    pub fn bound(&self, cell: Cell, is_lower: bool) -> Text {
        msg!("idea-state", cell = self.cell(cell), held = self.limit(cell, is_lower))
    }

    /// The cell's candidates, as [`Self::span`] writes them.
    pub fn held(&self, cell: Cell) -> Text {
        Self::span(self.before[cell])
    }

    /// As in "at least 4", or "4" if the cell is settled.
    pub fn limit(&self, cell: Cell, is_lower: bool) -> Text {
        if self.is_settled(cell) { self.held(cell) } else { Self::end_of(self.before[cell], is_lower) }
    }

    /// As in "at least 4" or "at most 8".
    pub fn end_of(set: SymbolSet, is_lower: bool) -> Text {
        match is_lower {
            true => msg!("idea-at-least", value = Self::token(set.first())),
            false => msg!("idea-at-most", value = Self::token(set.last())),
        }
    }

    /// A conclusion that names the bounds of only the first and the last of a run of cells.
    pub fn so_on(&self, ends: [(Cell, SymbolSet); 2], is_lower: bool) -> Text {
        let [(first, first_held), (last, last_held)] =
            ends.map(|(cell, set)| (self.cell(cell), Self::end_of(set, is_lower)));
        msg!("idea-so-on", first, first_held, last, last_held)
    }

    /// As in "r1c1 and r1c2".
    pub fn listed(&self, cells: &[Cell]) -> Text {
        Text::all(self.some_of(cells))
    }

    /// As in "r1c1 or r1c2".
    pub fn any_of(&self, cells: &[Cell]) -> Text {
        Text::either(self.some_of(cells))
    }

    fn some_of(&self, cells: &[Cell]) -> Vec<Text> {
        let mut items = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell)));
        if items.len() > MOST_NAMED + 1 {
            let more = items.split_off(MOST_NAMED).len();
            items.push(msg!("idea-more", more));
        }
        items
    }

    /// As in "1, 2 and 4".
    pub fn each(set: SymbolSet) -> Text {
        Text::all(set.iter().map(symbol_token))
    }

    /// As in "1, 2 or 4", or "from 3 to 8".
    pub fn span(set: SymbolSet) -> Text {
        match (set.first(), set.last()) {
            (Some(first), Some(last)) if set.len() > 4 && usize::from(last - first) + 1 == set.len() => {
                msg!("idea-span", least = symbol_token(first), most = symbol_token(last))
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
    pub fn totals(totals: &[i64]) -> Text {
        match *totals {
            [least, _, _, _, .., most] if most - least + 1 == totals.len() as i64 => msg!("idea-span", least, most),
            _ => Text::either(totals),
        }
    }
}
