//! A pandigital sum or difference: nine cells read as three numbers, of which the first two make the third.

use std::rc::Rc;

use super::equation::Equation;
use super::ideas::{EXPLAINS, Idea, Scene};
use super::{Constraint, check_digits, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub fn add(grid: &mut Grid, cells: &[Cell], difference: bool) -> Result<()> {
    let what = if difference { Key("clue-pandiff-one") } else { Key("clue-pansum-one") };
    grid.check_cells(what, cells)?;
    check_digits(grid, what)?;
    if cells.len() != 9 {
        refuse!("pandigital-cell-count", what, count = cells.len());
    }
    let signs = [1, if difference { -1 } else { 1 }, -1];
    // The three hundreds come first, then the tens and the units, as an equation wants its heaviest cells first.
    let term = |at: usize| (cells[at % 3 * 3 + at / 3], signs[at % 3] * [100, 10, 1][at / 3]);
    let equation = Equation::new(grid, &(0..9).map(term).collect::<Vec<_>>());
    grid.add_constraint(Rc::new(Pandigital { cells: cells.to_vec(), equation, difference }));
    Ok(())
}

struct Pandigital {
    cells: Vec<Cell>,
    equation: Equation,
    difference: bool,
}

impl Constraint for Pandigital {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.equation.prune(symbols, sets, 0, work)
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        self.equation.is_broken(symbols, entries, 0)
    }

    fn technique(&self) -> (&'static str, Key) {
        ("pandigital", Key("clue-technique-pandigital"))
    }

    fn name(&self, grid: &Grid) -> Text {
        let clue = if self.difference { Key("clue-pandiff-the") } else { Key("clue-pansum-the") };
        msg!("clue-name-at", clue, cell = grid.cell_name(self.cells[0]))
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        EXPLAINS.then_some(())?;
        let ([first, second, third], name) = ([0, 3, 6].map(|at| scene.cell(self.cells[at])), &scene.name);
        let rule = match self.difference {
            true => msg!("pandigital-difference", name, first, second, third),
            false => msg!("pandigital-sum", name, first, second, third),
        };
        scene.one_cell(|cell, lost| {
            let (lost, cell) = (words::either(lost), scene.cell(cell));
            Text::sentences([rule.clone(), msg!("pandigital-no-way", lost, cell)])
        })
    }
}
