//! SumoCue's jigsaws: `=`, the given or 0, `J` and the block, for each cell.

use super::excerpt;
use super::killer::groups;
use super::parsed::ParsedGrid;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::{Blocks, DiagonalPattern, Rule};

/// `None` if the line is not SumoCue's.
pub(super) fn read(line: &str) -> Option<Result<ParsedGrid>> {
    line.strip_prefix("SumoCueV1").map(read_cells)
}

fn read_cells(text: &str) -> Result<ParsedGrid> {
    if text.contains('+') || !text.contains('J') {
        refuse!("sumocue-killer");
    }
    let mut parsed = ParsedGrid::blank(9)?;
    let (options, text) = text.split_once('=').unwrap_or(("", text));
    match options {
        "" => {}
        "D" => parsed.spec.rules.push(Rule::Diagonals(DiagonalPattern::Main)),
        _ => refuse!("sumocue-option", option = excerpt(options)),
    }
    let (mut givens, mut blocks) = (Vec::new(), Vec::new());
    for cell in text.split('=') {
        let &[given @ b'0'..=b'9', b'J', block @ b'0'..=b'8'] = cell.trim().as_bytes() else {
            refuse!("sumocue-bad-cell", text = excerpt(cell));
        };
        givens.push((given != b'0').then_some(i32::from(given - b'0')));
        blocks.push(usize::from(block));
    }
    if givens.len() != 81 {
        refuse!("sumocue-cell-count", count = givens.len());
    }
    (parsed.spec.givens, parsed.spec.blocks) = (givens, Blocks::Jigsaw(groups(&blocks)));
    // It has no other way to write a diagonal Sudoku than as a jigsaw of boxes.
    if !options.is_empty() {
        parsed.spec.blocks = super::fpuzzles::blocks(9, &blocks);
    }
    Ok(parsed)
}
