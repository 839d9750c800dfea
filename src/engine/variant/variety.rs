//! Tells a solution that a player could copy from box to box. Tight rules lead a search to many such.

use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, Grid, Symbol};

/// Blocks with a shorter side repeat their lines by force, or often by chance.
const SHORTEST_SIDE: usize = 3;

pub(super) fn is_varied(grid: &Grid, solution: &[Option<Symbol>]) -> bool {
    grid.subgrids().iter().all(|cells| is_varied_in(grid, solution, cells))
}

/// Whether at most a third of a sub-grid's bands and stacks are roped, as in nearly every plain Sudoku.
pub(super) fn is_varied_in(grid: &Grid, solution: &[Option<Symbol>], subgrid: &[Cell]) -> bool {
    let Blocks::Rectangles { rows, columns } = grid.spec().blocks else { return true };
    roped_in(grid, solution, subgrid) * 3 <= rows + columns
}

/// How many bands and stacks are roped: their blocks all have the same sets of values as lines.
pub(super) fn roped(grid: &Grid, solution: &[Option<Symbol>]) -> usize {
    grid.subgrids().iter().map(|cells| roped_in(grid, solution, cells)).sum()
}

fn roped_in(grid: &Grid, solution: &[Option<Symbol>], subgrid: &[Cell]) -> usize {
    let (size, (rows, columns)) = match grid.spec().blocks {
        Blocks::Rectangles { rows, columns } if rows.min(columns) >= SHORTEST_SIDE => (grid.size(), (rows, columns)),
        _ => return 0,
    };
    let values = |segment: &[Cell]| {
        let mut values: Vec<_> = segment.iter().map(|&cell| solution[cell]).collect();
        values.sort_unstable();
        values
    };
    let roped_bands = |cells: &[Cell], lines: usize| {
        let is_roped = |band: &&[Cell]| {
            let segments: Vec<_> = band.chunks(size / lines).map(values).collect();
            segments.iter().all(|segment| segments[..lines].contains(segment))
        };
        cells.chunks(size * lines).filter(is_roped).count()
    };
    let by_columns: Vec<Cell> = (0..subgrid.len()).map(|at| subgrid[at % size * size + at / size]).collect();
    roped_bands(subgrid, rows) + roped_bands(&by_columns, columns)
}
