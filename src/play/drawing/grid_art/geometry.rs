//! SVG paths over the cells of a window.

use std::fmt::Write;

use crate::engine::grid::{Cell, CellSet, Grid};
use crate::play::input::grid_input::Window;

/// The side of a cell. Whole numbers of these keep float formatting out of the bundle.
pub const UNIT: i32 = 100;
const HALF: i32 = UNIT / 2;

/// Across, then down.
pub type Point = (i32, i32);

pub fn step((x, y): Point, (across, down): Point, length: i32) -> Point {
    (x + across * length, y + down * length)
}

pub fn polyline(points: &[Point]) -> String {
    let mut path = String::new();
    for (x, y) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        write!(path, "{command}{x} {y}").ok();
    }
    path
}

pub fn circle((x, y): Point, radius: i32) -> String {
    let (left, width) = (x - radius, 2 * radius);
    format!("M{left} {y}a{radius} {radius} 0 1 1 {width} 0a{radius} {radius} 0 1 1 -{width} 0z")
}

/// A V with its point at `tip`, facing along `heading`.
pub fn chevron(tip: Point, heading: Point, depth: i32, spread: i32) -> String {
    let (back, side) = (step(tip, heading, -depth), (heading.1, -heading.0));
    polyline(&[step(back, side, spread), tip, step(back, side, -spread)])
}

/// The nearest of the eight directions.
pub fn heading(from: Point, to: Point) -> Point {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

#[derive(Clone, Copy)]
pub struct Sheet(pub Window);

impl Sheet {
    /// A cell of another window lies off the sheet.
    pub fn centre(self, cell: Cell) -> Point {
        let Window { top, columns, .. } = self.0;
        ((cell % columns) as i32 * UNIT + HALF, ((cell / columns) as i32 - top as i32) * UNIT + HALF)
    }

    pub fn centres(self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    fn cell_at(self, (x, y): Point) -> Option<Cell> {
        let (row, column) = (y.div_euclid(UNIT) as usize, x.div_euclid(UNIT) as usize);
        (row < self.0.rows && column < self.0.columns).then(|| self.0.cell(row, column))
    }

    /// Each edge whose two sides `divided` tells apart. `None` is a side outside the grid.
    pub fn edges(self, grid: &Grid, divided: &dyn Fn(Option<Cell>, Option<Cell>) -> bool) -> String {
        let at = |x, y| self.cell_at((x, y)).filter(|&cell| grid.has_cell(cell));
        let mut path = String::new();
        for y in (0..=self.0.rows as i32).map(|row| row * UNIT) {
            for x in (0..=self.0.columns as i32).map(|column| column * UNIT) {
                for (other, stroke) in [(at(x, y - 1), 'h'), (at(x - 1, y), 'v')] {
                    if divided(at(x, y), other) {
                        write!(path, "M{x} {y}{stroke}{UNIT}").ok();
                    }
                }
            }
        }
        path
    }

    /// The corners of each loop round the cells, `inset` inside their edge. The first loop ends at the top left.
    pub fn loops(self, cells: &[Cell], inset: i32) -> Vec<Vec<Point>> {
        const RIGHT: Point = (1, 0);
        let set: CellSet = cells.iter().copied().filter(|cell| self.0.cells().contains(cell)).collect();
        let inside = |point| self.cell_at(point).is_some_and(|cell| set.contains(cell));
        let (mut loops, mut topped) = (Vec::new(), CellSet::EMPTY);
        for cell in set.iter() {
            let start = self.centre(cell);
            if topped.contains(cell) || inside(step(start, (0, -1), UNIT)) {
                continue;
            }
            // Walks with the cells on its right hand.
            let (mut at, mut along, mut corners) = (start, RIGHT, Vec::new());
            while corners.is_empty() || (at, along) != (start, RIGHT) {
                self.cell_at(at).filter(|_| along == RIGHT).into_iter().for_each(|cell| topped.insert(cell));
                let out = (along.1, -along.0);
                let (ahead, edge) = (step(at, along, UNIT), step(at, out, HALF - inset));
                if !inside(ahead) {
                    corners.push(step(edge, along, HALF - inset));
                    along = (-along.1, along.0);
                } else if inside(step(ahead, out, UNIT)) {
                    corners.push(step(edge, along, HALF + inset));
                    (at, along) = (step(ahead, out, UNIT), out);
                } else {
                    at = ahead;
                }
            }
            loops.push(corners);
        }
        loops
    }

    pub fn outline(self, cells: &[Cell], inset: i32) -> String {
        self.loops(cells, inset).iter().map(|corners| polyline(corners) + "z").collect()
    }
}
