//! Shapes that lie in separate pieces. Each piece bears its shape's tag, or it would be taken for a shape of its own.

use super::Drawing;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, CellSet, Grid};

/// Greek, since values and groups use the Latin letters. Those that look like one, or like a digit, are left out.
const LETTERS: [char; 12] = ['α', 'β', 'γ', 'δ', 'ε', 'λ', 'μ', 'π', 'σ', 'φ', 'ψ', 'ω'];

pub(super) fn tag(number: usize) -> String {
    LETTERS[number % LETTERS.len()].to_string() + &"′".repeat(number / LETTERS.len())
}

/// In reading order. With `by_corners`, cells that meet only at a corner are of one piece.
pub(super) fn pieces(grid: &Grid, cells: &[Cell], by_corners: bool) -> Vec<Vec<Cell>> {
    let width = grid.width();
    let touch = |one: Cell, other: Cell| {
        let (down, across) = ((one / width).abs_diff(other / width), (one % width).abs_diff(other % width));
        if by_corners { down.max(across) == 1 } else { down + across == 1 }
    };
    let (mut left, mut pieces) = (cells.iter().copied().collect::<CellSet>().iter().collect::<Vec<_>>(), Vec::new());
    while !left.is_empty() {
        let (mut piece, mut next) = (vec![left.remove(0)], 0);
        while let Some(&cell) = piece.get(next) {
            piece.extend(left.extract_if(.., |&mut other| touch(cell, other)));
            next += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}

pub(super) fn count_broken_cages(grid: &Grid) -> usize {
    grid.cages().filter(|cage| pieces(grid, &cage.cells, false).len() > 1).count()
}

/// The pieces of each jigsaw block, and each clue such as a renban, that has several.
pub(super) fn broken_regions(grid: &Grid) -> Vec<Vec<Vec<Cell>>> {
    let blocks = if let Blocks::Jigsaw(blocks) = &grid.spec().blocks { &blocks[..] } else { &[] };
    let regions = grid.clues().filter(|clue| clue.kind.distinct);
    let regions = regions.map(|clue| pieces(grid, &clue.cells, matches!(clue.kind.shape, Shape::Line(_))));
    regions.chain(blocks.iter().map(|cells| pieces(grid, cells, false))).filter(|pieces| pieces.len() > 1).collect()
}

impl Drawing {
    /// A cage's tag is part of its clue, so these take the letters after the cages'.
    pub(super) fn tag_regions(&mut self, grid: &Grid) {
        for (number, pieces) in (count_broken_cages(grid)..).zip(broken_regions(grid)) {
            for piece in pieces {
                let (x, y) = self.sheet.centre(piece[0]);
                self.over.write("sum", (x - 36, y + 34), tag(number));
            }
        }
    }
}
