//! Which cells lie side by side, for drawing up cages, jigsaw pieces and marks on edges.

use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, CellSet};

pub(super) struct Canvas {
    pub width: usize,
    /// The grid's cells in reading order, without the holes in its canvas.
    pub cells: Vec<Cell>,
    pub neighbours: Vec<Vec<Cell>>,
    /// For each place, a bit for each sub-grid that holds it.
    pub homes: Vec<u32>,
}

impl Canvas {
    pub fn of(spec: &GridSpec) -> Self {
        let (height, width) = spec.layout.canvas(spec.size);
        let mut homes = vec![0; height * width];
        for (subgrid, cells) in spec.layout.subgrids(spec.size).iter().enumerate() {
            cells.iter().for_each(|&cell| homes[cell] |= 1 << subgrid);
        }
        let cells: Vec<Cell> = (0..homes.len()).filter(|&cell| homes[cell] != 0).collect();
        let mut neighbours = vec![Vec::new(); homes.len()];
        for &cell in &cells {
            let right = ((cell + 1) % width != 0).then_some(cell + 1);
            for next in right.into_iter().chain([cell + width]) {
                if homes.get(next).is_some_and(|&home| home != 0) {
                    neighbours[cell].push(next);
                    neighbours[next].push(cell);
                }
            }
        }
        Self { width, cells, neighbours, homes }
    }

    /// Each pair of side-by-side cells once, in reading order.
    pub fn edges(&self) -> Vec<(Cell, Cell)> {
        let onward =
            |cell: Cell| self.neighbours[cell].iter().filter(move |&&next| next > cell).map(move |&next| (cell, next));
        self.cells.iter().copied().flat_map(onward).collect()
    }

    pub fn is_connected(&self, piece: &[Cell]) -> bool {
        let mut unreached: CellSet = piece.iter().skip(1).copied().collect();
        let mut frontier = Vec::from_iter(piece.first().copied());
        while let Some(cell) = frontier.pop() {
            for &next in &self.neighbours[cell] {
                if unreached.contains(next) {
                    unreached.remove(next);
                    frontier.push(next);
                }
            }
        }
        unreached.is_empty()
    }

    /// The rows and the columns that the piece spans.
    pub fn extent(&self, piece: &[Cell]) -> (usize, usize) {
        let span = |line: &dyn Fn(Cell) -> usize| {
            let lines = || piece.iter().map(|&cell| line(cell));
            lines().max().zip(lines().min()).map_or(0, |(last, first)| last - first + 1)
        };
        (span(&|cell| cell / self.width), span(&|cell| cell % self.width))
    }
}
