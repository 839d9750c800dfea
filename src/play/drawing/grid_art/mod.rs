//! The part of a board that never changes, as paths and labels: its paper, its lines and every rule's marks.

mod cages;
mod clues;
pub mod cosmetics;
mod geometry;
mod groups;
mod marks;
mod paint;
mod pieces;
mod sample;
#[cfg(test)]
mod tests;
mod words;

pub use geometry::UNIT;
#[cfg(any(test, feature = "fuzz"))]
pub use words::legend;
pub use words::{clues_at, stated_rules};

use self::geometry::{Point, Sheet};
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{CageLayer, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind};
use crate::play::input::grid_input::Window;

/// Everything of one class and tint is one path, so a board has few elements however many clues it has.
pub struct Shape {
    pub class: &'static str,
    /// One of the nine pastels.
    pub tint: Option<usize>,
    pub path: String,
}

pub struct Label {
    pub class: &'static str,
    pub at: Point,
    pub text: String,
}

#[derive(Default)]
pub struct Layer {
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}

impl Layer {
    fn add(&mut self, class: &'static str, path: String) {
        self.add_tinted(class, None, path);
    }

    fn add_tinted(&mut self, class: &'static str, tint: Option<usize>, path: String) {
        match self.shapes.iter_mut().find(|shape| shape.class == class && shape.tint == tint) {
            Some(shape) => shape.path += &path,
            None => self.shapes.push(Shape { class, tint, path }),
        }
    }

    fn write(&mut self, class: &'static str, at: Point, text: String) {
        self.labels.push(Label { class, at, text });
    }
}

/// The room round a board's frame, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margin {
    /// To the left of the frame, and above it.
    pub before: [i32; 2],
    /// To its right, and below it.
    pub after: [i32; 2],
}

impl Margin {
    /// The view of a board with its margin and a rim round that, as an SVG's `viewBox` gives it.
    pub fn bounds(self, columns: usize, rows: usize, rim: i32) -> [i32; 4] {
        let [left, top] = self.before.map(|cells| -cells * UNIT - rim);
        let end = |cells: usize, axis: usize| (cells as i32 + self.after[axis]) * UNIT + rim;
        [left, top, end(columns, 0) - left, end(rows, 1) - top]
    }
}

pub struct Drawing {
    /// Beneath the cells' values and highlights.
    pub under: Layer,
    pub over: Layer,
    sheet: Sheet,
}

impl Drawing {
    pub fn of(grid: &Grid, window: Window) -> Self {
        let marked = grid.with_marked_rules();
        let grid = marked.as_ref().unwrap_or(grid);
        let mut drawing = Self { under: Layer::default(), over: Layer::default(), sheet: Sheet(window) };
        drawing.paper(grid);
        drawing.groups(grid);
        drawing.cages(grid);
        drawing.clues(grid);
        drawing.marks(grid);
        drawing.tag_regions(grid);
        drawing
    }

    pub fn window(&self) -> Window {
        self.sheet.0
    }

    /// The room that the labels outside the frame need. A rule gets it just by writing its clue there.
    pub fn margin(&self, grid: &Grid) -> Margin {
        let Window { rows, columns, .. } = self.window();
        let mut margin = cosmetics::margin(grid);
        // What lies outside a window on part of a grid belongs to another board.
        if rows < grid.height() {
            return margin;
        }
        for label in self.under.labels.iter().chain(&self.over.labels) {
            for (axis, at, cells) in [(0, label.at.0, columns as i32), (1, label.at.1, rows as i32)] {
                margin.before[axis] = margin.before[axis].max(-at.div_euclid(UNIT));
                margin.after[axis] = margin.after[axis].max(-(cells * UNIT - at).div_euclid(UNIT));
            }
        }
        margin
    }

    fn paper(&mut self, grid: &Grid) {
        let (sheet, layout) = (self.sheet, grid.spec().layout);
        let block =
            |cell: Cell| grid.houses_of(cell).iter().find(|&&house| grid.houses()[house].kind == HouseKind::Block);
        self.under.add("paper", sheet.outline(grid.cells(), 0));
        self.over.add("thin", sheet.edges(grid, &|one, other| one.is_some() && other.is_some()));
        self.over.add("thick", sheet.edges(grid, &|one, other| one.map(block) != other.map(block)));
        if !layout.shows_several_boards() {
            return;
        }
        let (squares, scattered) = grid.subgrids().split_at(layout.origins(grid.size()).len());
        // Where frames cross each other's middles, each needs a colour and a track of its own to be followed.
        let tangled = matches!(layout, Layout::DoubleDoku | Layout::Gattai3 | Layout::Butterfly | Layout::Flower);
        for (index, cells) in squares.iter().enumerate() {
            self.over.add("subgrid", sheet.outline(cells, 0));
            if tangled {
                self.under.add_tinted("subgrid-band", Some([2, 0, 1, 4, 6][index % 5]), sheet.outline(cells, 9));
            }
        }
        for cells in scattered {
            self.under.add_tinted("group", Some(2), sheet.outline(cells, 0));
            self.under.add_tinted("group-edge", Some(2), sheet.outline(cells, 7));
        }
    }
}

/// How far notes keep from the top of a cell and from its other sides, in [`UNIT`]s, to stay clear of the clues.
pub fn note_margins(grid: &Grid) -> (i32, i32) {
    let needs = |rule: &Rule| match rule {
        Rule::Cage(cage) => cages::note_margins(cage.layer),
        Rule::Pair(..) => (12, 12),
        Rule::Groups(_) | Rule::ExtraGroup(_) => (9, 9),
        Rule::Clue(clue) => match clue.kind.look {
            Look::Cage(_) => cages::note_margins(CageLayer::Killer),
            Look::Circle => (17, 17),
            Look::Chevrons { .. } | Look::Signed(..) | Look::Copies => (12, 12),
            _ => (0, 0),
        },
        _ => (0, 0),
    };
    let least =
        if cosmetics::cage_labels(grid).next().is_some() { cages::note_margins(CageLayer::Killer) } else { (4, 4) };
    grid.spec().rules.iter().map(needs).fold(least, |most, (top, side)| (most.0.max(top), most.1.max(side)))
}
