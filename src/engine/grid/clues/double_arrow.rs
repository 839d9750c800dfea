//! A double arrow: its two circles add up to the same as the line between them.

use super::kit::{self, CellSum, EqualSums, Idea, Logic, Scene};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::Key;

pub static DOUBLE_ARROW: ClueType = ClueType {
    id: "double-arrow",
    title: Key("clue-double-arrow-title"),
    one: Key("clue-double-arrow-one"),
    many: Key("clue-double-arrow-many"),
    technique: ("double-arrow", Key("clue-technique-double-arrow")),
    sentence: |_, _| msg!("clue-double-arrow-rule"),
    fewest: 3,
    fpuzzles: &["doublearrow"],
    twin: Some(Twin { of: "Double Arrow", colour: "#E08A8A", called: "red" }),
    look: Look::Line(Hue::Orange, Stroke::Thin, Ends::Arrowheads),
    build,
    #[cfg(test)]
    meaning: |line| {
        let (low, high, between) = line.ends();
        low + high == between.iter().sum::<i64>()
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (cells, last) = (&clue.cells, clue.cells.len() - 1);
    let sums = vec![CellSum::new(grid, &[cells[0], cells[last]]), CellSum::new(grid, &cells[1..last])];
    kit::add(grid, clue, DoubleArrow(EqualSums(sums)));
    Ok(())
}

struct DoubleArrow(EqualSums);

impl Logic for DoubleArrow {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.0.prune(cells, symbols, sets, work)
    }

    fn sums(&self, _: &[Cell], _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        self.0.sums()
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        self.0.idea(scene, &msg!("double-arrow-same-sum"))
    }
}
