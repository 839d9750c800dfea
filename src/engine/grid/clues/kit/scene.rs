//! What a reason is written from, and its commonest phrases.

use super::either;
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
}

impl Scene<'_> {
    /// The name, to start a sentence.
    pub fn subject(&self) -> String {
        capitalise(&self.name)
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.grid.cell_name(cell)
    }

    /// As in "r1c1 and r1c2".
    pub fn listed(&self, cells: &[Cell]) -> String {
        Self::some_of(cells.iter().map(|&cell| self.cell(cell)).collect(), "and")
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

    pub fn token(symbol: Option<Symbol>) -> char {
        symbol_token(symbol.unwrap_or(0))
    }

    /// As in "6, 7 or 9", or "from 6 to 12".
    pub fn totals(totals: &[i64]) -> String {
        match *totals {
            [least, _, _, _, .., most] => format!("from {least} to {most}"),
            _ => list(totals.iter().map(i64::to_string), "or"),
        }
    }

    pub fn lost(&self, cell: Cell) -> SymbolSet {
        self.before[cell] - self.after[cell]
    }

    /// The cells that lose a candidate.
    pub fn losers(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| !self.lost(cell).is_empty())
    }

    /// A sentence on what goes, or on what stays where that is shorter.
    pub(super) fn outcome(&self) -> String {
        let mut fates: Vec<(String, Vec<Cell>)> = Vec::new();
        for cell in self.losers() {
            let (lost, kept) = (self.lost(cell), self.after[cell]);
            let fate = match kept.len() {
                1 => format!("must be {}", either(kept)),
                count if count > 0 && count < lost.len() => format!("can only be {}", either(kept)),
                _ => format!("cannot be {}", either(lost)),
            };
            match fates.iter_mut().find(|known| known.0 == fate) {
                Some(known) => known.1.push(cell),
                None => fates.push((fate, vec![cell])),
            }
        }
        let told = fates.iter().take(MOST_NAMED).map(|(fate, cells)| format!("{} {fate}", self.listed(cells)));
        let rest = if fates.len() > MOST_NAMED { " Its other cells lose candidates in the same way." } else { "" };
        format!("So {}.{rest}", told.collect::<Vec<_>>().join("; "))
    }
}
