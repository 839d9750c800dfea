//! A thermometer: values rise from its bulb.

use std::rc::Rc;

use super::{Constraint, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::step::{list, symbol_token};

pub fn add(grid: &mut Grid, cells: &[Cell]) -> Result<()> {
    grid.check_room("A thermometer", cells)?;
    if cells.len() < 2 {
        refuse!("The thermometer at {} needs at least two cells.", grid.cell_name(cells[0]));
    }
    grid.add_constraint(Rc::new(Thermometer(cells.to_vec())));
    Ok(())
}

/// The lowest or the highest of a set.
type End = fn(SymbolSet) -> Option<Symbol>;

struct Thermometer(Vec<Cell>);

impl Constraint for Thermometer {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn prune_counting(&self, _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += self.0.len() as u64;
        for pair in self.0.windows(2) {
            let Some(least) = sets[pair[0]].first() else { return false };
            sets[pair[1]] -= SymbolSet::below(usize::from(least) + 1);
        }
        for pair in self.0.windows(2).rev() {
            let Some(most) = sets[pair[1]].last() else { return false };
            sets[pair[0]] &= SymbolSet::below(most.into());
        }
        true
    }

    fn is_chain(&self) -> bool {
        true
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        // Each cell needs a symbol of its own, so the empty ones take up room too.
        let past_the_tip = self.0.iter().try_fold(0, |least, &cell| {
            let symbol = entries[cell].map_or(least, usize::from);
            (symbol >= least).then_some(symbol + 1)
        });
        past_the_tip.is_none_or(|next| next > symbols.len())
    }

    fn technique(&self) -> (&'static str, &'static str) {
        ("thermometer", "Thermometer")
    }

    fn name(&self, grid: &Grid) -> String {
        format!("the thermometer from {}", grid.cell_name(self.0[0]))
    }

    fn reason(&self, grid: &Grid, sets: &[SymbolSet]) -> String {
        let after = words::pruned(self, grid, sets);
        let mut text = format!("Values rise along {}.", self.name(grid));
        let ends: [(End, _, _); 2] =
            [(SymbolSet::first, "up from the bulb", "least"), (SymbolSet::last, "down from the tip", "most")];
        for (end, way, limit) in ends {
            let moved = self.0.iter().filter(|&&cell| end(after[cell]) != end(sets[cell]));
            let bound = |&cell: &Cell| {
                Some(format!("{} is at {limit} {}", grid.cell_name(cell), symbol_token(end(after[cell])?)))
            };
            let bounds = list(moved.filter_map(bound), "and");
            if !bounds.is_empty() {
                text += &format!(" Counting {way}, {bounds}.");
            }
        }
        text
    }
}
