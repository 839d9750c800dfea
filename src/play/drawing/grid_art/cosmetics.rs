//! A setter's own drawings as SVG paths and texts, each with its paint for both themes.

use super::Margin;
use super::geometry::{Point, Sheet, UNIT, polyline};
use super::paint::{self, Role};
use crate::engine::grid::cosmetics::{Anchor, Cosmetic, Depth, Figure, Pen, Rgba, centre_of, place_of, places_along};
use crate::engine::grid::extras::check_canvas;
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::{Key, Text};
use crate::play::input::grid_input::Window;

/// How far a drawing may reach past the frame before it needs a margin.
const OVERHANG: i32 = 15;
/// In cells. What lies further out is cut off.
const WIDEST_MARGIN: i32 = 8;
/// A Kropki dot is no wider.
const LARGEST_DOT: i32 = 45;
const LABEL_SIZE: i32 = 24;

pub enum Form {
    Path(String),
    /// One line of text, centred in height on its point.
    Text(Point, String),
}

pub struct Piece {
    pub depth: Depth,
    pub form: Form,
    /// Made only of numbers and of words from this file.
    pub style: String,
    pub transform: String,
}

/// From the bottom up.
pub fn pieces(grid: &Grid) -> Vec<Piece> {
    let (mut pieces, mut last_dot) = (Vec::new(), None);
    for Cosmetic { pen, figure, .. } in &grid.extras().cosmetics {
        let mut add = |form, style, transform| pieces.push(Piece { depth: pen.depth, form, style, transform });
        match *figure {
            Figure::Lines(ref runs) => {
                let closed = |run: &Vec<Point>| {
                    polyline(run) + if run.len() > 2 && run.first() == run.last() { "z" } else { "" }
                };
                add(Form::Path(runs.iter().map(closed).collect()), paint::style(pen, Role::Line), String::new());
            }
            Figure::Arrow { ref points, head } => {
                let (shaft, barbs) = arrow(points, head, pen.width / 10);
                add(Form::Path(shaft), paint::style(&Pen { fill: Rgba::NONE, ..*pen }, Role::Line), String::new());
                add(Form::Path(barbs), paint::style(&Pen { dashes: (0, 0), ..*pen }, Role::Line), String::new());
            }
            Figure::Shape { centre, size, rounded, angle } => {
                let is_dot = rounded && size.0.max(size.1) <= LARGEST_DOT && (pen.strokes() || pen.fill != Rgba::WHITE);
                last_dot = (is_dot && pen.fill.is_visible()).then_some(centre);
                let inset = if pen.strokes() { pen.width / 10 } else { 0 };
                let path = shape(centre, (size.0 - inset, size.1 - inset), rounded);
                let style = paint::style(&Pen { sharp: true, ..*pen }, if is_dot { Role::Dot } else { Role::Area });
                add(Form::Path(path), style, turn(angle, centre));
            }
            Figure::Text { at, size, angle, anchor, ref text } => {
                let style = paint::style(pen, if last_dot == Some(at) { Role::OnDot } else { Role::Text })
                    + &font(size, anchor);
                let count = text.lines().count() as i32;
                for (index, line) in (0..).zip(text.lines()) {
                    let y = at.1 + (2 * index + 1 - count) * size * 9 / 20;
                    add(Form::Text((at.0, y), line.into()), style.clone(), turn(angle, at));
                }
            }
            Figure::Cage { ref cells, inset, ref label } => {
                add(Form::Path(outline(cells, inset)), paint::style(pen, Role::Line), String::new());
                if let Some((y, x)) = cells.iter().map(|&(x, y)| (y, x)).min().filter(|_| !label.is_empty()) {
                    let ink = if pen.stroke.hue().is_some() { Rgba(pen.stroke.0 | 0xff) } else { Rgba::BLACK };
                    let pen = Pen { fill: ink, ..Pen::stroking(pen.depth, Rgba::WHITE, 70) };
                    let style = paint::style(&pen, Role::Text) + &font(LABEL_SIZE, Anchor::Start);
                    add(Form::Text((x - 45, y - 35), label.clone()), style, String::new());
                }
            }
        }
    }
    pieces
}

fn font(size: i32, anchor: Anchor) -> String {
    format!("font-size:{size}px;text-anchor:{}", ["middle", "start", "end"][anchor as usize])
}

fn turn(angle: i32, (x, y): Point) -> String {
    if angle == 0 { String::new() } else { format!("rotate({angle} {x} {y})") }
}

fn shape((x, y): Point, (width, height): Point, rounded: bool) -> String {
    let (across, down) = (width.max(0) / 2, height.max(0) / 2);
    let radius = if rounded { across.min(down) } else { 0 };
    let (wide, tall) = (2 * (across - radius), 2 * (down - radius));
    let arc = |right: i32, below: i32| format!("a{radius} {radius} 0 0 1 {} {}", right * radius, below * radius);
    let [first, second, third, fourth] = [(1, 1), (-1, 1), (-1, -1), (1, -1)].map(|(right, below)| arc(right, below));
    format!("M{} {}h{wide}{first}v{tall}{second}h-{wide}{third}v-{tall}{fourth}z", x - wide / 2, y - down)
}

/// The shaft and the head. The tip is drawn back by the stroke's width, so that the ink ends at the last point.
fn arrow(points: &[Point], head: i32, width: i32) -> (String, String) {
    let [.., from, to] = *points else { return Default::default() };
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).unsigned_abs().isqrt().max(1) as i32;
    let at = |back: i32, side: i32| {
        (to.0 - (across * back + down * side) / length, to.1 - (down * back - across * side) / length)
    };
    let (tip, spread) = (width.min(length - 1), head * 7 / 10);
    let shaft = [&points[..points.len() - 1], &[at(tip, 0)]].concat();
    (polyline(&shaft), polyline(&[at(tip + spread, spread), at(tip, 0), at(tip + spread, -spread)]))
}

fn outline(centres: &[Point], inset: i32) -> String {
    let places = || centres.iter().copied().map(place_of);
    let (top, left) =
        places().fold((i32::MAX, i32::MAX), |(top, left), (row, column)| (top.min(row), left.min(column)));
    let within = || places().map(|(row, column)| ((row - top) as usize, (column - left) as usize));
    let (rows, columns) =
        within().fold((0, 0), |(rows, columns), (row, column)| (rows.max(row + 1), columns.max(column + 1)));
    if check_canvas(rows, columns).is_err() {
        return String::new();
    }
    let window = Window { top: 0, rows, columns };
    let cells: Vec<Cell> = within().map(|(row, column)| window.cell(row, column)).collect();
    let moved =
        |corners: &Vec<Point>| corners.iter().map(|(x, y)| (x + left * UNIT, y + top * UNIT)).collect::<Vec<_>>();
    Sheet(window).loops(&cells, inset).iter().map(|corners| polyline(&moved(corners)) + "z").collect()
}

/// The room that the drawings need outside the frame. White needs none, as it only hides things.
pub(super) fn margin(grid: &Grid) -> Margin {
    let mut margin = Margin::default();
    let shows = |cosmetic: &&Cosmetic| {
        [cosmetic.pen.fill, cosmetic.pen.stroke].iter().any(|ink| ink.is_visible() && *ink != Rgba::WHITE)
    };
    for Cosmetic { figure, .. } in grid.extras().cosmetics.iter().filter(shows) {
        let reach = match *figure {
            Figure::Shape { size, angle: 0, .. } => (size.0 / 2, size.1 / 2),
            Figure::Shape { size, .. } => (size.0.min(size.1) / 2, size.0.min(size.1) / 2),
            Figure::Text { size, ref text, angle: 0, anchor: Anchor::Middle, .. } => {
                (text.lines().map(|line| line.trim().chars().count()).max().unwrap_or(0) as i32 * size / 4, size / 3)
            }
            _ => (0, 0),
        };
        for (x, y) in figure.points() {
            for (axis, at, reach, cells) in [(0, x, reach.0, grid.width()), (1, y, reach.1, grid.height())] {
                let whole = |beyond: i32| ((beyond - OVERHANG + UNIT - 1).div_euclid(UNIT)).min(WIDEST_MARGIN);
                margin.before[axis] = margin.before[axis].max(whole(reach - at));
                margin.after[axis] = margin.after[axis].max(whole(at + reach - cells as i32 * UNIT));
            }
        }
    }
    margin
}

/// Each cell whose top left corner holds a drawn cage's label, with that label.
pub fn cage_labels(grid: &Grid) -> impl Iterator<Item = (Cell, &str)> {
    grid.extras().cosmetics.iter().filter_map(|cosmetic| {
        let Figure::Cage { cells, label, .. } = &cosmetic.figure else { return None };
        let (row, column) = cells.iter().copied().map(place_of).min().filter(|_| !label.is_empty())?;
        let within = |index: i32, end: usize| usize::try_from(index).ok().filter(|&index| index < end);
        Some((within(row, grid.height())? * grid.width() + within(column, grid.width())?, label.as_str()))
    })
}

fn colour_name(colour: Rgba) -> Key {
    match colour.names()[0] {
        "orange" => Key("paint-orange"),
        "green" => Key("paint-green"),
        "blue" => Key("paint-blue"),
        "yellow" => Key("paint-yellow"),
        "pink" => Key("paint-pink"),
        "teal" => Key("paint-teal"),
        "purple" => Key("paint-purple"),
        "red" => Key("paint-red"),
        "white" => Key("paint-white"),
        "black" => Key("paint-black"),
        _ => Key("paint-grey"),
    }
}

/// What is drawn on a cell, for a screen reader. A picture of a known rule is left to that rule's own words.
pub(super) fn words_at(grid: &Grid, cell: Cell) -> Vec<String> {
    const MOST_NAMED: usize = 12;
    let place = ((cell / grid.width()) as i32, (cell % grid.width()) as i32);
    let centre = centre_of(place.0, place.1);
    let beside = |(x, y): Point, drawing: &dyn Fn() -> Text| {
        let (across, down) = (x - centre.0, y - centre.1);
        let lean = |by: i32| usize::from(by > -UNIT / 3) + usize::from(by > UNIT / 3);
        let sides =
            [["top-left", "top", "top-right"], ["left", "middle", "right"], ["bottom-left", "bottom", "bottom-right"]];
        let is_near = |by: i32, at: i32, cells: usize| {
            by.abs() <= if (0..=cells as i32 * UNIT).contains(&at) { UNIT / 2 } else { UNIT }
        };
        (is_near(across, x, grid.width()) && is_near(down, y, grid.height()))
            .then(|| t!("drawing-placed", side = sides[lean(down)][lean(across)], drawing = drawing()))
    };
    let passes = |points: &[Point]| {
        points.iter().any(|&(x, y)| x % UNIT != 0 && y % UNIT != 0) && places_along(points).contains(&place)
    };
    let words = |Cosmetic { pen, figure, .. }: &Cosmetic| match *figure {
        Figure::Lines(ref runs) => {
            runs.iter().any(|run| passes(run)).then(|| t!("drawing-line", colour = colour_name(pen.stroke)))
        }
        Figure::Arrow { ref points, .. } => passes(points).then(|| t!("drawing-arrow").into()),
        Figure::Shape { .. } if pen.fill == Rgba::WHITE && !pen.strokes() => None,
        Figure::Shape { centre, rounded, .. } => {
            beside(centre, &|| msg!("drawing-shape", rounded, colour = colour_name(pen.fill)))
        }
        Figure::Text { at, ref text, .. } => beside(at, &|| msg!("drawing-text", text)),
        Figure::Cage { ref cells, ref label, .. } if cells.contains(&centre) => {
            Some(t!("drawing-outline", count = cells.len(), label).trim_end().into())
        }
        Figure::Cage { .. } => None,
    };
    grid.extras().cosmetics.iter().filter(|cosmetic| !cosmetic.shows_rule).filter_map(words).take(MOST_NAMED).collect()
}
