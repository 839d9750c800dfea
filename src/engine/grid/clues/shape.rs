//! The few shapes that clues have.

use super::Clue;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::{Cell, Grid, in_reading_order};
use crate::engine::text::{Key, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line(Order),
    /// A circle of one cell or more, the most significant first. The others are its line, which starts beside it.
    Arrow,
    /// Cells in reading order.
    Region,
    /// Two lists of cells that match place by place.
    Copies,
    /// Cells that each bear a mark, in reading order. A grid has at most one such clue of each type.
    Marked,
    /// The four cells round a corner, in reading order.
    Corner,
    /// A row, a column or a diagonal from edge to edge. The clue stands outside, before the first cell.
    Outside {
        diagonal: bool,
    },
}

/// What the order of a line's cells means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    FromTheFirst,
    EitherWay,
    /// Nothing, so the line may branch.
    Any,
}

/// Down, then across. A place outside the grid has a row or column of -1, or of its size.
pub type Place = (i32, i32);

impl Shape {
    pub fn has_two_lists(self) -> bool {
        matches!(self, Self::Arrow | Self::Copies)
    }

    /// The cells that a clue outside a single grid looks along.
    pub fn cells_from(size: usize, outside: Place, (down, across): Place) -> Vec<Cell> {
        let inside = |index: i32| usize::try_from(index).ok().filter(|&index| index < size);
        let cell = |steps| Some(inside(outside.0 + steps * down)? * size + inside(outside.1 + steps * across)?);
        (1..=size as i32).map_while(cell).collect()
    }
}

impl Clue {
    /// Where an outside clue stands, and the step that leads from there along its cells.
    pub fn viewpoint(&self, size: usize) -> (Place, Place) {
        let place = |cell: Cell| ((cell / size) as i32, (cell % size) as i32);
        let first = place(self.cells[0]);
        let inwards = |index: i32| if index == 0 { 1 } else { -1 };
        let step = match self.cells.get(1).map(|&second| place(second)) {
            Some(second) => ((second.0 - first.0).signum(), (second.1 - first.1).signum()),
            // The diagonal that has only a corner cell is seen from above or below.
            None => (inwards(first.0), -inwards(first.1)),
        };
        ((first.0 - step.0, first.1 - step.1), step)
    }

    /// Where an outside clue stands, as in "above column 3".
    pub fn side(&self, grid: &Grid) -> Text {
        let (row, column) = grid.coordinates(self.cells[0]);
        match self.viewpoint(grid.size()).1 {
            (1, 0) => msg!("clue-side-above", column),
            (-1, 0) => msg!("clue-side-below", column),
            (0, 1) => msg!("clue-side-left", row),
            (0, -1) => msg!("clue-side-right", row),
            _ => msg!(
                "clue-side-diagonal",
                first = grid.cell_name(self.cells[0]),
                last = grid.cell_name(self.cells[self.cells.len() - 1])
            ),
        }
    }

    /// Sends each cell to its image.
    pub fn move_to(&mut self, images: &[Cell]) {
        self.cells.iter_mut().chain(&mut self.others).for_each(|cell| *cell = images[*cell]);
        if matches!(self.kind.shape, Shape::Arrow | Shape::Region | Shape::Marked | Shape::Corner) {
            self.cells = in_reading_order(&self.cells);
        }
    }

    /// The strokes that draw a line. One that is no path branches, so as not to cross other cells.
    pub fn strokes(&self, width: usize) -> Vec<Vec<Cell>> {
        let cells = &self.cells;
        let gap = |from: Cell, to: Cell| (from / width).abs_diff(to / width).max((from % width).abs_diff(to % width));
        if self.kind.shape != Shape::Line(Order::Any) || cells.windows(2).all(|pair| gap(pair[0], pair[1]) == 1) {
            return vec![cells.clone()];
        }
        let (mut reached, mut steps) = (vec![cells[0]], Vec::new());
        loop {
            let open = cells.iter().copied().filter(|cell| !reached.contains(cell));
            let pairs = open.flat_map(|to| reached.iter().map(move |&from| [from, to]));
            let Some(step) = pairs.min_by_key(|&[from, to]| gap(from, to)) else { return steps };
            steps.push(step.to_vec());
            reached.push(step[1]);
        }
    }

    pub(super) fn check_shape(&self, grid: &Grid) -> Result<()> {
        let (cells, size, what) = (&self.cells, grid.size(), self.kind.one);
        if self.kind.shape == Shape::Arrow {
            grid.check_cells(Key("grid-part-arrow-circle"), cells)?;
            grid.check_cells(Key("grid-part-arrow-line"), &self.others)?;
            return grid.check_cells(what, &self.all_cells());
        }
        grid.check_cells(what, cells)?;
        let clue = || msg!("clue-name-at", clue = self.kind.the(), cell = grid.cell_name(cells[0]));
        match self.kind.shape {
            _ if cells.len() < self.kind.fewest => {
                refuse!("clue-too-short", clue = clue(), fewest = self.kind.fewest)
            }
            Shape::Copies if self.others.len() != cells.len() => refuse!("clue-copy-size", clue = clue()),
            Shape::Copies => grid.check_cells(what, &self.others)?,
            Shape::Corner => {
                let (first, width) = (cells[0], grid.width());
                if cells[..] != [first, first + 1, first + width, first + width + 1] || first % width == width - 1 {
                    refuse!("clue-not-corner", clue = clue());
                }
            }
            Shape::Outside { .. } if grid.spec().layout != Layout::Single => {
                refuse!("clue-outside-needs-single", what)
            }
            Shape::Outside { diagonal } => {
                let (outside, step) = self.viewpoint(size);
                let is_outside = [outside.0, outside.1].iter().any(|index| !(0..size as i32).contains(index));
                if !is_outside || (step.0 * step.1 != 0) != diagonal || Shape::cells_from(size, outside, step) != *cells
                {
                    refuse!("clue-not-whole-line", clue = clue(), diagonal);
                }
            }
            Shape::Line(_) | Shape::Arrow | Shape::Region | Shape::Marked => {}
        }
        Ok(())
    }
}
