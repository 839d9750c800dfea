//! A double arrow: its two circles add up to the same as the line between them.

use super::kit::{self, CellSum, EqualSums};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::Grid;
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
    let pieces = vec![CellSum::new(grid, &[cells[0], cells[last]]), CellSum::new(grid, &cells[1..last])];
    kit::add(grid, clue, EqualSums { pieces, rule: Key("double-arrow-same-sum") });
    Ok(())
}
