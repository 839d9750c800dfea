//! Bossdoku: a grey cell equals the sum of its differences with its neighbours, and no other cell does.

use std::rc::Rc;

use super::arrangements::Arrangements;
use super::ideas::{EXPLAINS, Idea, Scene};
use super::{Constraint, filled_values, value, words};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub fn add(grid: &mut Grid, grey: &[Cell]) -> Result<()> {
    if !grey.is_empty() {
        grid.check_cells(Key("grid-part-bossdoku"), grey)?;
    }
    for cell in grid.cells().to_vec() {
        let ways = Arrangements::new(grid, [vec![cell], grid.neighbours(cell)].concat(), false);
        grid.add_constraint(Rc::new(Boss { ways, grey: grey.contains(&cell) }));
    }
    Ok(())
}

struct Boss {
    /// The cell, then its neighbours.
    ways: Arrangements,
    grey: bool,
}

impl Constraint for Boss {
    fn cells(&self) -> &[Cell] {
        &self.ways.cells
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        // A white cell rules out so little that it is worth a look only when one cell is left.
        if !self.grey && self.cells().iter().filter(|&&cell| sets[cell].only().is_none()).count() > 1 {
            return true;
        }
        let judge = |chosen: &[Symbol], so_far: i64| {
            let own = value(symbols, chosen[0]);
            let gaps = so_far + (own - value(symbols, chosen[chosen.len() - 1])).abs();
            let last = chosen.len() == self.cells().len();
            (if last { (gaps == own) == self.grey } else { gaps <= own || !self.grey }).then_some(gaps)
        };
        self.ways.prune(symbols, sets, &judge, work)
    }

    fn can_lock_a_value(&self) -> bool {
        false
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        filled_values(symbols, self.cells(), entries).is_some_and(|values| {
            (values.iter().map(|value| (value - values[0]).abs()).sum::<i64>() == values[0]) != self.grey
        })
    }

    fn technique(&self) -> (&'static str, Key) {
        ("bossdoku", Key("grid-part-bossdoku"))
    }

    fn name(&self, grid: &Grid) -> Text {
        let cell = grid.cell_name(self.cells()[0]);
        if self.grey { msg!("bossdoku-grey-name", cell) } else { msg!("bossdoku-plain-name", cell) }
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        EXPLAINS.then_some(())?;
        let (clue, around) = (&scene.name, scene.listed(&scene.cells[1..]));
        scene.one_cell(|cell, lost| match (words::either(lost), scene.cell(cell)) {
            (lost, cell) if self.grey => msg!("bossdoku-grey", clue, around, lost, cell),
            (lost, cell) => msg!("bossdoku-plain", lost, cell, clue = scene.name, around),
        })
    }
}
