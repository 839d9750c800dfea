//! A region sum line: the edges of the boxes cut it into pieces that all have one sum.

use super::kit::{self, CellSum, EqualSums};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::Key;

pub static REGION_SUM: ClueType = ClueType {
    id: "region-sum",
    title: Key("clue-region-sum-title"),
    one: Key("clue-region-sum-one"),
    many: Key("clue-region-sum-many"),
    technique: ("region-sum-line", Key("clue-technique-region-sum")),
    sentence: |_, _| msg!("clue-region-sum-rule"),
    lengths: [&[3, 4, 5, 5], &[3, 4, 5, 5, 6, 6, 7]],
    fpuzzles: &["regionsumline", "regionsum"],
    twin: Some(Twin { of: "Region Sum Line", colour: "#2ECBFF", called: "blue" }),
    look: Look::Line(Hue::Blue, Stroke::Hollow, Ends::Bare),
    build,
    #[cfg(test)]
    meaning: |line| {
        let (mut sums, mut last) = (Vec::new(), None);
        for (&cell, value) in line.clue.cells.iter().zip(&line.held) {
            let Some(block) = kit::block_of(line.grid, cell) else { continue };
            sums.extend((last.replace(block) != Some(block)).then_some(0));
            *sums.last_mut().unwrap() += value;
        }
        sums.iter().all(|&sum| sum == sums[0])
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    if grid.spec().blocks == Blocks::None {
        refuse!("region-sum-needs-boxes");
    }
    let cells: Vec<Cell> = clue.cells.iter().copied().filter(|&cell| kit::block_of(grid, cell).is_some()).collect();
    let pieces = cells.chunk_by(|&one, &other| kit::block_of(grid, one) == kit::block_of(grid, other));
    let sums: Vec<CellSum> = pieces.map(|piece| CellSum::new(grid, piece)).collect();
    if sums.len() > 1 {
        kit::add_at(grid, clue, cells, EqualSums { pieces: sums, rule: Key("region-sum-same-sum") });
    }
    Ok(())
}
