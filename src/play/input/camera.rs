//! Which part of a large board is in view. Lengths are in cells, and the view is a square.

use super::dial::Point;
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::{Mark, Role};

/// The closest view shows this many cells across.
const CLOSEST: f32 = 5.0;
/// A little of what lies beyond a region or the selection is shown, so that it is plain there is more.
const PEEK: f32 = 0.3;
/// The most cells across at which notes can still be read on a phone.
const LEGIBLE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub from: Point,
    pub to: Point,
}

impl Area {
    pub fn square(row: usize, column: usize, side: usize) -> Self {
        Self { from: (column as f32, row as f32), to: ((column + side) as f32, (row + side) as f32) }
    }

    /// The rectangle round some cells of a board with so many columns.
    pub fn around(cells: impl IntoIterator<Item = Cell>, columns: usize) -> Option<Self> {
        cells.into_iter().map(|cell| Self::square(cell / columns, cell % columns, 1)).reduce(Self::with)
    }

    fn with(self, Self { from, to }: Self) -> Self {
        Self {
            from: (self.from.0.min(from.0), self.from.1.min(from.1)),
            to: (self.to.0.max(to.0), self.to.1.max(to.1)),
        }
    }

    pub fn centre(self) -> Point {
        ((self.from.0 + self.to.0) / 2.0, (self.from.1 + self.to.1) / 2.0)
    }

    fn side(self) -> f32 {
        (self.to.0 - self.from.0).max(self.to.1 - self.from.1)
    }
}

/// The area to bring into view for the tutor's marks: all of them or, if that would be too small to read, the most
/// important.
pub fn heart(marks: &[Mark], columns: usize) -> Option<Area> {
    let weight = |mark: &Mark| match *mark {
        Mark::Cell(_, Role::Area) => 0,
        Mark::Cell(_, Role::Placed | Role::Removed) | Mark::Candidate(_, _, Role::Placed | Role::Removed) => 2,
        _ => 1,
    };
    let drawn = || marks.iter().filter(|mark| mark.is_drawn());
    let from =
        |least| Area::around(drawn().filter(|mark| weight(mark) >= least).flat_map(|mark| mark.cells()), columns);
    (0..3).filter_map(from).find(|area| area.side() <= LEGIBLE).or(from(0))
}

/// The parts of a grid that a tap brings to full width: its sub-grids, or overlapping runs of whole blocks.
pub fn regions(grid: &Grid) -> Vec<Area> {
    let (size, origins) = (grid.size(), grid.spec().layout.origins(grid.size()));
    if origins.len() > 1 {
        return origins.into_iter().map(|(row, column)| Area::square(row, column, size)).collect();
    }
    let stride = match grid.spec().blocks {
        Blocks::Rectangles { rows, columns } if rows.max(columns) <= 6 => rows.max(columns),
        _ => 5,
    };
    let side = grid.height().min(grid.width()).min(2 * stride);
    let starts = |end: usize| (0..end - side).step_by(stride).chain([end - side]);
    starts(grid.height())
        .flat_map(|row| starts(grid.width()).map(move |column| Area::square(row, column, side)))
        .collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// The board's columns and rows.
    pub board: Point,
    /// The room for clues outside the frame: to the left and above, then to the right and below.
    pub margin: (Point, Point),
    /// The top left of the view.
    pub corner: Point,
    /// The cells across the view.
    pub span: f32,
}

impl Camera {
    pub fn whole(board: Point) -> Self {
        Self { board, ..Self::default() }.with_margin(Default::default())
    }

    /// The whole board, with room round it.
    pub fn with_margin(self, margin: (Point, Point)) -> Self {
        Self { margin, span: f32::MAX, ..self }.bounded()
    }

    pub fn widest(self) -> f32 {
        let (before, after) = self.margin;
        (before.0 + self.board.0 + after.0).max(before.1 + self.board.1 + after.1)
    }

    /// Limits the zoom and the pan, so that the board fills the view, or is centred along a side where it is too short
    /// to.
    fn bounded(self) -> Self {
        let span = self.span.max(CLOSEST).min(self.widest());
        let (before, after) = self.margin;
        let along = |at: f32, before: f32, end: f32| {
            let last = end - span;
            if last < -before { (last - before) / 2.0 } else { at.max(-before).min(last) }
        };
        let across = along(self.corner.0, before.0, self.board.0 + after.0);
        Self { span, corner: (across, along(self.corner.1, before.1, self.board.1 + after.1)), ..self }
    }

    /// The place on the board at a point of the view, whose sides run from 0 to 1.
    pub fn place(self, (x, y): Point) -> Point {
        (self.corner.0 + x * self.span, self.corner.1 + y * self.span)
    }

    /// Magnifies by `factor`, and carries what was under one point of the view to another.
    pub fn moved(self, from: Point, to: Point, factor: f32) -> Self {
        let (held, span) = (self.place(from), Self { span: self.span / factor, ..self }.bounded().span);
        Self { span, corner: (held.0 - to.0 * span, held.1 - to.1 * span), ..self }.bounded()
    }

    /// Fills the view with the region whose middle is nearest to a place.
    pub fn entering(self, regions: &[Area], (x, y): Point) -> Self {
        let distance = |area: &&Area| (((area.centre().0 - x).abs().max((area.centre().1 - y).abs())) * 100.0) as u32;
        let Some(area) = regions.iter().min_by_key(distance) else { return self };
        Self { span: area.side() + 2.0 * PEEK, corner: (area.from.0 - PEEK, area.from.1 - PEEK), ..self }.bounded()
    }

    /// Whether any of an area is in view.
    pub fn sees(self, Area { from, to }: Area) -> bool {
        let far = self.place((1.0, 1.0));
        from.0 < far.0 && from.1 < far.1 && to.0 > self.corner.0 && to.1 > self.corner.1
    }

    /// The least change that shows all of an area.
    pub fn showing(self, area: Area) -> Self {
        let span = self.span.max(area.side() + 2.0 * PEEK);
        let along = |at: f32, from: f32, to: f32| at.min(from - PEEK).max(to + PEEK - span);
        let corner = (along(self.corner.0, area.from.0, area.to.0), along(self.corner.1, area.from.1, area.to.1));
        Self { span, corner, ..self }.bounded()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::layouts::Layout;
    use crate::engine::grid::spec::GridSpec;

    #[test]
    fn a_cell_is_seen_while_any_of_it_is_in_view() {
        let camera = Camera { board: (21.0, 21.0), corner: (5.5, 0.0), span: 9.0, ..Camera::default() };
        let seen =
            [(0, 4), (0, 5), (8, 14), (9, 14), (8, 15)].map(|(row, column)| camera.sees(Area::square(row, column, 1)));
        assert_eq!(seen, [false, true, true, false, false]);
    }

    fn shows(camera: Camera, Area { from, to }: Area) -> bool {
        let far = camera.place((1.001, 1.001));
        camera.corner.0 <= from.0 && camera.corner.1 <= from.1 && to.0 <= far.0 && to.1 <= far.1
    }

    #[test]
    fn a_zoom_keeps_the_point_under_the_fingers_and_stays_on_the_board() {
        let whole = Camera::whole((20.0, 20.0));
        let near = whole.moved((0.25, 0.5), (0.25, 0.5), 2.0);
        assert_eq!((near.span, near.place((0.25, 0.5))), (10.0, (5.0, 10.0)));
        assert_eq!(near.moved((0.0, 9.0), (9.0, 0.0), 1.0).corner, (0.0, 10.0));
        assert_eq!(near.moved((0.5, 0.5), (0.5, 0.5), 99.0).span, CLOSEST);
        assert_eq!(near.moved((0.5, 0.5), (0.5, 0.5), 0.0), whole);
        assert_eq!(Camera::whole((21.0, 15.0)).corner, (0.0, -3.0));
    }

    #[test]
    fn the_view_reaches_the_clues_outside_the_frame() {
        let whole = Camera::whole((12.0, 12.0)).with_margin(((1.0, 1.0), (2.0, 2.0)));
        assert_eq!((whole.corner, whole.span), ((-1.0, -1.0), 15.0));
        let near = whole.moved((0.0, 0.0), (0.0, 0.0), 3.0);
        assert_eq!(near.moved((0.0, 9.0), (9.0, 0.0), 1.0).corner, (-1.0, 9.0));
        let left_and_below = whole.with_margin(((1.0, 0.0), (0.0, 1.0)));
        assert_eq!((left_and_below.corner, left_and_below.span), ((-1.0, 0.0), 13.0));
    }

    #[test]
    fn a_tap_on_any_cell_brings_it_to_a_size_for_fingers() {
        let layouts = Layout::ALL[1..Layout::Multiverse as usize].iter().map(|layout| (9, layout.0));
        for (size, layout) in (10..=25).map(|size| (size, Layout::Single)).chain(layouts) {
            let grid = Grid::new(GridSpec::blank(size, layout)).unwrap();
            let whole = Camera::whole((grid.width() as f32, grid.height() as f32));
            for &cell in grid.cells() {
                let area = Area::square(cell / grid.width(), cell % grid.width(), 1);
                let near = whole.entering(&regions(&grid), area.centre());
                assert!(shows(near, area) && near.span < 13.0, "{size} {layout:?} {cell}");
            }
        }
    }

    #[test]
    fn showing_moves_only_when_it_must() {
        let near = Camera::whole((25.0, 25.0)).moved((0.0, 0.0), (0.0, 0.0), 2.5);
        assert_eq!(near.showing(Area::square(4, 4, 1)), near);
        for area in [Area::square(24, 12, 1), Area::square(3, 8, 15)] {
            assert!(shows(near.showing(area), area));
        }
    }

    #[test]
    fn a_wide_argument_is_shown_by_its_conclusion() {
        let row: Vec<Mark> = (0..25).map(|cell| Mark::Cell(cell, Role::Area)).collect();
        assert_eq!(heart(&row, 25), Area::around(0..25, 25));
        assert_eq!(
            heart(&[row, vec![Mark::Candidate(20, 3, Role::Placed)]].concat(), 25),
            Some(Area::square(0, 20, 1))
        );
        assert_eq!(heart(&[], 25), None);
    }
}
