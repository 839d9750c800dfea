//! An arrow: the cells along its line add up to its circle.

use std::rc::Rc;

use super::equation::Equation;
use super::{Constraint, check_digits, value, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::step::capitalise;

/// The most cells in a circle. No line of digits adds up to a longer number.
const LONGEST_CIRCLE: usize = 4;

pub fn add(grid: &mut Grid, circle: &[Cell], line: &[Cell]) -> Result<()> {
    grid.check_cells("An arrow's circle", circle)?;
    grid.check_cells("An arrow's line", line)?;
    grid.check_cells("An arrow", &[circle, line].concat())?;
    if circle.len() > LONGEST_CIRCLE {
        refuse!("An arrow's circle may have at most {LONGEST_CIRCLE} cells, not {}.", circle.len());
    } else if circle.len() > 1 {
        check_digits(grid, "An arrow's circle of several cells")?;
    }
    let digits = circle.iter().zip((0..circle.len() as u32).rev()).map(|(&cell, place)| (cell, -(10_i64.pow(place))));
    let terms: Vec<(Cell, i64)> = digits.chain(line.iter().map(|&cell| (cell, 1))).collect();
    grid.add_constraint(Rc::new(Arrow { equation: Equation::new(grid, &terms), circle: circle.len() }));
    Ok(())
}

struct Arrow {
    /// The circle's cells come first.
    equation: Equation,
    circle: usize,
}

impl Constraint for Arrow {
    fn cells(&self) -> &[Cell] {
        self.equation.cells()
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.equation.prune(symbols, sets, 0, work)
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        self.equation.is_broken(symbols, entries, 0)
    }

    fn technique(&self) -> (&'static str, &'static str) {
        ("arrow", "Arrow sum")
    }

    fn name(&self, grid: &Grid) -> String {
        format!("the arrow from {}", grid.cell_name(self.cells()[0]))
    }

    fn reason(&self, grid: &Grid, sets: &[SymbolSet]) -> String {
        let (circle, line) = self.cells().split_at(self.circle);
        let after = words::pruned(self, grid, sets);
        let number = |pick: fn(SymbolSet) -> Option<Symbol>| {
            let digits = circle.iter().filter_map(|&cell| pick(after[cell]));
            digits.fold(0, |number, symbol| number * 10 + value(grid.symbols(), symbol))
        };
        let (least, most) = (number(SymbolSet::first), number(SymbolSet::last));
        let total = if least == most { format!("be {least}") } else { format!("lie between {least} and {most}") };
        format!(
            "{} makes its circle the total of {}. By the candidates, that can only {total}. {}",
            capitalise(&self.name(grid)),
            words::cell_list(grid, line),
            words::with_the_removed(self, grid, sets, "the line and the circle could not match")
        )
    }
}
