//! Tells a solution that a player could copy from box to box. Tight rules lead a search to many such.

use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, Grid, Symbol};

/// Blocks with a shorter side repeat their lines by force, or often by chance.
const SHORTEST_SIDE: usize = 3;

/// Whether at most a third of the bands and stacks of each sub-grid are roped. Of all plain Sudokus, nearly all are so.
pub(super) fn is_varied(grid: &Grid, solution: &[Option<Symbol>]) -> bool {
    let Blocks::Rectangles { rows, columns } = grid.spec().blocks else { return true };
    most_roped(grid, solution) * 3 <= rows + columns
}

/// The most bands and stacks of one sub-grid that are roped: their blocks all have the same sets of values as lines.
pub(super) fn most_roped(grid: &Grid, solution: &[Option<Symbol>]) -> usize {
    let (size, (rows, columns)) = match grid.spec().blocks {
        Blocks::Rectangles { rows, columns } if rows.min(columns) >= SHORTEST_SIDE => (grid.size(), (rows, columns)),
        _ => return 0,
    };
    let roped = |cells: &[Cell], lines: usize| {
        let is_roped = |band: &&[Cell]| {
            let values = |segment: &[Cell]| {
                let mut values: Vec<_> = segment.iter().map(|&cell| solution[cell]).collect();
                values.sort_unstable();
                values
            };
            let segments: Vec<_> = band.chunks(size / lines).map(values).collect();
            segments.iter().all(|segment| segments[..lines].contains(segment))
        };
        cells.chunks(size * lines).filter(is_roped).count()
    };
    let in_subgrid = |cells: &Vec<Cell>| {
        let by_columns: Vec<Cell> = (0..cells.len()).map(|at| cells[at % size * size + at / size]).collect();
        roped(cells, rows) + roped(&by_columns, columns)
    };
    grid.subgrids().iter().map(in_subgrid).max().unwrap_or(0)
}
