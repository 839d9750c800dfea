//! A zipper line: cells equally far from its ends have one sum, which is the middle value if there is one.

use super::kit::{self, CellSum, EqualSums};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::Grid;
use crate::engine::text::Key;

pub static ZIPPER: ClueType = ClueType {
    id: "zipper",
    title: Key("clue-zipper-title"),
    one: Key("clue-zipper-one"),
    many: Key("clue-zipper-many"),
    technique: ("zipper", Key("clue-technique-zipper")),
    sentence: |_, _| msg!("clue-zipper-rule"),
    fewest: 3,
    lengths: [&[3, 5, 5], &[3, 5, 5, 7, 7]],
    fpuzzles: &["zipperline"],
    twin: Some(Twin { of: "Zipper Line", colour: "#C3A4F5", called: "lavender" }),
    look: Look::Line(Hue::Pink, Stroke::Toothed, Ends::Bare),
    build,
    #[cfg(test)]
    meaning: |line| {
        let (held, last) = (&line.held, line.held.len() - 1);
        (0..=last).all(|at| held[at] + if 2 * at == last { 0 } else { held[last - at] } == held[0] + held[last])
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (cells, last) = (&clue.cells, clue.cells.len() - 1);
    let piece = |at: usize| if 2 * at == last { vec![cells[at]] } else { vec![cells[at], cells[last - at]] };
    let pieces = (0..=last / 2).rev().map(|at| CellSum::new(grid, &piece(at))).collect();
    let rule = if cells.len() % 2 == 1 { Key("zipper-middle") } else { Key("zipper-pairs") };
    kit::add(grid, clue, EqualSums { pieces, rule });
    Ok(())
}
