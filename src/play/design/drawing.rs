//! The tools for drawings that carry no rule of the engine's: lines, shapes, text and outlines.

use super::editor::Editor;
use super::fields::Field;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::words;
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Depth, Figure, Pen, Point, Rgba, centre_of, places_along};
use crate::engine::grid::extras::LONGEST_TEXT;
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::{Key, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sketch {
    Line,
    Arrow,
    Shade,
    Circle,
    Square,
    Diamond,
    Text,
    Outline,
}

/// Each name, with its colour under values and its colour for letters and thin strokes.
pub(super) const INKS: [(Key, u32, u32); 9] = [
    (Key("design-choice-grey"), 0xc8c8_c8ff, 0x7070_70ff),
    (Key("design-choice-red"), 0xff9d_96ff, 0xd22d_2dff),
    (Key("design-choice-orange"), 0xffc0_7dff, 0xc866_00ff),
    (Key("design-choice-yellow"), 0xf7e4_62ff, 0xa088_00ff),
    (Key("design-choice-green"), 0x8fe3_8aff, 0x2a8a_2aff),
    (Key("design-choice-blue"), 0x8cc8_ffff, 0x1f66_d0ff),
    (Key("design-choice-purple"), 0xdca4_f7ff, 0x9a35_c8ff),
    (Key("design-choice-black"), 0x0000_00ff, 0x0000_00ff),
    (Key("design-choice-white"), 0xffff_ffff, 0xffff_ffff),
];
pub(super) const SIZES: [Key; 3] =
    [Key("design-choice-large"), Key("design-choice-medium"), Key("design-choice-small")];
pub(super) const FILLS: [Key; 2] = [Key("design-choice-filled"), Key("design-choice-outlined")];
pub(super) const SPOTS: [Key; 7] = [
    Key("design-choice-in-each-cell"),
    Key("design-choice-between-the-cells"),
    Key("design-choice-at-the-top-left"),
    Key("design-choice-above-the-grid"),
    Key("design-choice-below-the-grid"),
    Key("design-choice-left-of-the-grid"),
    Key("design-choice-right-of-the-grid"),
];

fn centre(grid: &Grid, cell: Cell) -> Point {
    centre_of((cell / grid.width()) as i32, (cell % grid.width()) as i32)
}

impl Editor {
    pub(super) fn sketch(&self, sketch: Sketch) -> Result<Vec<Cosmetic>> {
        let (_, soft, strong) = INKS[self.index(Field::Ink)];
        let (soft, strong, size) = (Rgba(soft), Rgba(strong), self.index(Field::Size));
        let centres = |cells: &[Cell]| cells.iter().map(|&cell| centre(&self.grid, cell)).collect::<Vec<_>>();
        let words: String = words::line(&self.text(Field::Words)).chars().take(LONGEST_TEXT).collect();
        let at_each = |spots: Vec<Point>, draw: &dyn Fn(Point) -> Cosmetic| spots.into_iter().map(draw).collect();
        let shape = |side: i32, rounded, angle| {
            // White is told from the paper by its rim.
            let pen = match (self.index(Field::Fill), soft) {
                (_, Rgba::WHITE) => Pen { fill: soft, ..Pen::stroking(Depth::Over, Rgba::BLACK, 30) },
                (0, _) => Pen::filling(Depth::Over, soft),
                _ => Pen { fill: Rgba::WHITE, ..Pen::stroking(Depth::Over, strong, 40) },
            };
            move |centre| Cosmetic::new(pen, Figure::Shape { centre, size: (side, side), rounded, angle })
        };
        let side = [80, 55, 30][size];
        Ok(match sketch {
            Sketch::Line => {
                let pen = Pen::stroking(Depth::Under, soft, [280, 160, 70][size]);
                vec![Cosmetic::new(pen, Figure::Lines(vec![centres(self.selected(2)?)]))]
            }
            Sketch::Arrow => {
                let pen = Pen::stroking(Depth::Under, strong, [70, 45, 30][size]);
                vec![Cosmetic::new(pen, Figure::Arrow { points: centres(self.selected(2)?), head: 30 })]
            }
            Sketch::Shade => at_each(centres(self.selected(1)?), &|centre| {
                let figure = Figure::Shape { centre, size: (CELL, CELL), rounded: false, angle: 0 };
                Cosmetic::new(Pen::filling(Depth::Under, soft.faded(60)), figure)
            }),
            Sketch::Circle => at_each(self.spots()?, &shape(side, true, 0)),
            Sketch::Square => at_each(self.spots()?, &shape(side, false, 0)),
            Sketch::Diamond => at_each(self.spots()?, &shape(side * 3 / 4, false, 45)),
            Sketch::Text if words.is_empty() => refuse!("design-type-text"),
            Sketch::Text => {
                let halo = if strong == Rgba::WHITE { Rgba::BLACK } else { Rgba::WHITE };
                let pen = Pen { fill: strong, ..Pen::stroking(Depth::Over, halo, 31) };
                at_each(self.spots()?, &|at| Cosmetic::text(pen, at, [56, 38, 25][size], words.clone()))
            }
            Sketch::Outline => vec![Cosmetic::cage(strong, centres(self.selected(1)?), words)],
        })
    }

    /// Where the form puts a shape or a text.
    fn spots(&self) -> Result<Vec<Point>> {
        let centres: Vec<Point> = self.selected(1)?.iter().map(|&cell| centre(&self.grid, cell)).collect();
        let (count, beyond) = (centres.len() as i32, centre_of(self.grid.height() as i32, self.grid.width() as i32));
        let sum = centres.iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        let spot = |&(x, y): &Point| {
            let spots = [
                (x, y),
                (sum.0 / count, sum.1 / count),
                (x - 28, y - 28),
                (x, -CELL / 2),
                (x, beyond.1),
                (-CELL / 2, y),
                (beyond.0, y),
            ];
            spots[self.index(Field::Spot)]
        };
        let mut spots: Vec<Point> = centres.iter().map(spot).collect();
        spots.sort_unstable();
        spots.dedup();
        Ok(spots)
    }
}

/// The cells that a drawing lies on or beside. One outside the grid belongs to the nearest.
pub(super) fn cells_under(grid: &Grid, figure: &Figure) -> Vec<Cell> {
    let round = |&(x, y): &Point| {
        [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|(right, down)| places_along(&[(x + right, y + down)]))
    };
    let places = match figure {
        Figure::Lines(runs) => runs.iter().flat_map(|run| places_along(run)).collect(),
        Figure::Arrow { points, .. } => places_along(points),
        _ => figure.points().iter().flat_map(round).flatten().collect(),
    };
    let within = |index: i32, end: usize| index.clamp(0, end as i32 - 1) as usize;
    let mut cells: Vec<Cell> = places
        .into_iter()
        .map(|(row, column)| within(row, grid.height()) * grid.width() + within(column, grid.width()))
        .collect();
    cells.dedup();
    cells
}

pub(super) fn name(figure: &Figure) -> Text {
    match figure {
        Figure::Lines(_) => msg!("design-item-line"),
        Figure::Arrow { .. } => msg!("design-item-arrow"),
        Figure::Shape { .. } => msg!("design-item-shape"),
        Figure::Text { text, .. } => msg!("design-item-text", text = words::line(text)),
        Figure::Cage { .. } => msg!("design-item-outline"),
    }
}
