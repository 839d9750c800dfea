//! SudokuPad's lines, arrows, shapes, text and cages as cosmetics. Only numbers, colours and plain text are taken.

use serde_json::Value;
use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use super::board::{is_on, items, places, text};
use crate::engine::error::{Error, Result};
use crate::engine::formats::words;
use crate::engine::grid::cosmetics::{Anchor, CELL, Cosmetic, Depth, Figure, Pen, Point, Rgba, centre_of};
use crate::engine::grid::extras::{FURTHEST, LONGEST_TEXT, MOST_COSMETICS, MOST_POINTS};

/// The side of a cell in SudokuPad's pixels.
const PIXELS: f64 = 64.0;
/// SudokuPad's layers from the bottom up. The grid's lines are in `cell-grids`.
const LAYERS: [&str; 8] =
    ["background", "underlay", "cell-colors", "arrows", "cages", "cell-highlights", "cell-grids", "overlay"];

/// From the bottom up.
pub(super) fn read(puzzle: &Value, is_translucent: bool) -> Result<Vec<Cosmetic>> {
    let (mut layered, mut points) = (Vec::new(), 0);
    let kinds = [("underlays", 1), ("arrows", 3), ("lines", 3), ("cages", 4), ("overlays", 7)];
    for (key, usual) in kinds {
        for item in items(&puzzle[key]) {
            let named = |name| LAYERS.iter().position(|&layer| layer == name).unwrap_or(LAYERS.len());
            let layer = item["target"].as_str().map_or(usual, named);
            let parts = match key {
                "arrows" => vec![arrow(item)],
                "lines" => vec![line(item)],
                "cages" => vec![cage(item)],
                _ => vec![shape(item, is_translucent), label(item)],
            };
            // A short path may stand for thousands of points, so they are counted as they come.
            points += parts.iter().flatten().map(|part| part.figure.points().len()).sum::<usize>();
            if points > MOST_POINTS {
                return Err(too_large());
            }
            layered.extend(parts.into_iter().flatten().filter(Cosmetic::is_visible).map(|part| (layer, part)));
        }
    }
    layered.sort_by_key(|entry| entry.0);
    let placed = |(layer, mut cosmetic): (usize, Cosmetic)| {
        cosmetic.pen.depth = [Depth::Under, Depth::Frame, Depth::Over][layer.clamp(5, 7) - 5];
        cosmetic
    };
    Ok(layered.into_iter().map(placed).collect())
}

pub(super) fn too_large() -> Error {
    Error::new(msg!("grid-drawing-too-large", most_cosmetics = MOST_COSMETICS, most_points = MOST_POINTS))
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().trim_end_matches("px").parse().ok())
        .filter(|number| number.is_finite())
}

/// Half of the limit, so that a drawing can be moved with its grid.
pub(super) fn whole(number: f64) -> i32 {
    (number.round() as i32).clamp(-FURTHEST / 2, FURTHEST / 2)
}

fn of_cells(cells: f64) -> i32 {
    whole(cells * f64::from(CELL))
}

fn of_pixels(pixels: f64) -> i32 {
    of_cells(pixels / PIXELS)
}

fn stroke_width(pixels: f64) -> i32 {
    of_pixels(pixels * 10.0).max(0)
}

fn point(value: &Value) -> Option<Point> {
    Some((of_cells(number(&value[1])?), of_cells(number(&value[0])?)))
}

fn colour(value: &Value) -> Option<Rgba> {
    let parsed = value.as_str()?.parse::<svgtypes::Color>();
    let rgba = |color: svgtypes::Color| Rgba(u32::from_be_bytes([color.red, color.green, color.blue, color.alpha]));
    Some(parsed.map_or(Rgba::NONE, rgba)).map(|colour| if colour.is_visible() { colour } else { Rgba::NONE })
}

/// The first of the keys that holds a colour, faded by the item's opacities.
fn paint(item: &Value, keys: &[&str], opacity: &str) -> Option<Rgba> {
    let percent = |key: &str| number(&item[key]).map_or(100, |share| (share * 100.0).round() as u32);
    Some(keys.iter().find_map(|&key| colour(&item[key]))?.faded(percent("opacity")).faded(percent(opacity)))
}

fn line_pen(item: &Value) -> Pen {
    let pattern = text(&item["stroke-dasharray"]);
    let mut lengths =
        pattern.split([',', ' ']).filter_map(|length| length.parse().ok()).map(|length| of_pixels(length).max(0));
    let dash = lengths.next().unwrap_or(0);
    Pen {
        depth: Depth::Under,
        fill: paint(item, &["fill"], "fill-opacity").unwrap_or_default(),
        stroke: paint(item, &["stroke", "color"], "stroke-opacity").unwrap_or_default(),
        width: stroke_width(number(&item["thickness"]).or(number(&item["stroke-width"])).unwrap_or(1.0)),
        dashes: (dash, lengths.next().unwrap_or(dash)),
        sharp: item["stroke-linecap"] == "butt",
    }
}

fn way_points(item: &Value) -> Vec<Point> {
    items(&item["wayPoints"]).iter().filter_map(point).collect()
}

fn line(item: &Value) -> Option<Cosmetic> {
    let (mut pen, points) = (line_pen(item), way_points(item));
    // SudokuPad draws the thinnest lines twice as thick.
    if number(&item["thickness"]) == Some(1.0) {
        pen.width = stroke_width(2.0);
    }
    let runs = if points.is_empty() { path(item["d"].as_str()?, f64::from(CELL) / PIXELS) } else { vec![points] };
    (!runs.is_empty()).then(|| Cosmetic::new(pen, Figure::Lines(runs)))
}

/// An SVG path, with its curves cut into straight pieces. `scale` turns its units into ours.
pub(super) fn path(data: &str, scale: f64) -> Vec<Vec<Point>> {
    const PIECES: u8 = 6;
    if !can_be_simplified(data) {
        return Vec::new();
    }
    let (mut runs, mut at) = (Vec::<Vec<Point>>::new(), (0.0, 0.0));
    let scaled = |(x, y): (f64, f64)| (whole(x * scale), whole(y * scale));
    // One more than the limit, for which the puzzle is then refused.
    for segment in SimplifyingPathParser::from(data).map_while(|segment| segment.ok()).take(MOST_POINTS + 1) {
        let controls = match segment {
            SimplePathSegment::MoveTo { x, y } => {
                runs.push(Vec::new());
                vec![(x, y)]
            }
            SimplePathSegment::LineTo { x, y } => vec![(x, y)],
            SimplePathSegment::Quadratic { x1, y1, x, y } => vec![at, (x1, y1), (x, y)],
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => vec![at, (x1, y1), (x2, y2), (x, y)],
            SimplePathSegment::ClosePath => Vec::new(),
        };
        let Some(run) = runs.last_mut() else { continue };
        let first_piece = if controls.len() > 1 { 1 } else { PIECES };
        match controls.last() {
            Some(&end) => {
                run.extend(
                    (first_piece..=PIECES).map(|piece| scaled(bezier(&controls, f64::from(piece) / f64::from(PIECES)))),
                );
                at = end;
            }
            None => run.extend(run.first().copied()),
        }
    }
    runs
}

/// The simplifier cuts a vast arc into countless pieces, and recurses past each arc or `z` that draws nothing.
fn can_be_simplified(data: &str) -> bool {
    use PathSegment as Segment;
    const LARGEST_MEASURE: f64 = 100_000.0;
    const LONGEST_RUN: usize = 500;
    let mut run = 0;
    PathParser::from(data).map_while(|segment| segment.ok()).all(|segment| {
        run = if matches!(segment, Segment::ClosePath { .. } | Segment::EllipticalArc { .. }) { run + 1 } else { 0 };
        let measures = match segment {
            Segment::ClosePath { .. } => [0.0; 4],
            Segment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y],
            Segment::HorizontalLineTo { x: to, .. } | Segment::VerticalLineTo { y: to, .. } => [to; 4],
            Segment::MoveTo { x, y, .. }
            | Segment::LineTo { x, y, .. }
            | Segment::CurveTo { x, y, .. }
            | Segment::SmoothCurveTo { x, y, .. }
            | Segment::Quadratic { x, y, .. }
            | Segment::SmoothQuadratic { x, y, .. } => [x, y, x, y],
        };
        run <= LONGEST_RUN && measures.iter().all(|measure| measure.abs() <= LARGEST_MEASURE)
    })
}

fn bezier(controls: &[(f64, f64)], share: f64) -> (f64, f64) {
    let between = |pair: &[(f64, f64)]| {
        (pair[0].0 + (pair[1].0 - pair[0].0) * share, pair[0].1 + (pair[1].1 - pair[0].1) * share)
    };
    if let [only] = controls { *only } else { bezier(&controls.windows(2).map(between).collect::<Vec<_>>(), share) }
}

fn arrow(item: &Value) -> Option<Cosmetic> {
    let (mut pen, points) = (line_pen(item), way_points(item));
    pen.fill = if item["headStyle"] == "fill" { pen.stroke } else { Rgba::NONE };
    let head = number(&item["headLength"]).map(of_cells).filter(|&head| head > 0).unwrap_or(pen.width / 2);
    (points.len() > 1).then(|| Cosmetic::new(pen, Figure::Arrow { points, head }))
}

fn angle(item: &Value) -> i32 {
    number(&item["angle"]).map_or(0, |degrees| whole(degrees % 360.0))
}

/// `is_translucent` is for early Sudoku Maker, whose colours were all drawn at half strength.
fn shape(item: &Value, is_translucent: bool) -> Option<Cosmetic> {
    let ground = item["backgroundColor"].as_str().unwrap_or("none");
    let states_opacity = matches!(ground.strip_prefix('#').map(str::len), Some(4 | 8)) || ground.starts_with("rgba");
    let is_solid = ["none", "#000000", "#CFCFCF", "#FFFFFF"].contains(&ground) || states_opacity && !is_translucent;
    let strength = if is_solid || ground.eq_ignore_ascii_case("#ffffff") { 100 } else { 50 };
    let border = paint(item, &["borderColor"], "stroke-opacity").filter(|_| item["borderColor"] != ground);
    let thickness =
        ["borderSize", "thickness"].iter().filter_map(|&key| number(&item[key])).find(|&pixels| pixels > 0.0);
    let pen = Pen {
        fill: paint(item, &["backgroundColor"], "fill-opacity").unwrap_or_default().faded(strength),
        stroke: border.unwrap_or_default().faded(strength),
        width: border.map_or(0, |_| stroke_width(thickness.unwrap_or(2.0))),
        ..Pen::default()
    };
    let size = (of_cells(number(&item["width"])?), of_cells(number(&item["height"])?));
    let figure =
        Figure::Shape { centre: point(&item["center"])?, size, rounded: is_on(&item["rounded"]), angle: angle(item) };
    (size.0 > 0 && size.1 > 0).then(|| Cosmetic::new(pen, figure))
}

pub(super) fn plain(value: &Value) -> String {
    let written: String = text(value).chars().take(LONGEST_TEXT).collect();
    // Spaces may be there to move a text sideways.
    let spaces =
        |letters: &mut dyn Iterator<Item = char>| letters.take_while(|&letter| letter == '\u{A0}').collect::<String>();
    match words::paragraphs(&written) {
        plain if plain.is_empty() => plain,
        plain => spaces(&mut written.chars()) + &plain + &spaces(&mut written.chars().rev()),
    }
}

fn label(item: &Value) -> Option<Cosmetic> {
    let text = Some(plain(&item["text"])).filter(|text| !text.is_empty() && text != "FOGLIGHT")?;
    let size = of_pixels(number(&item["fontSize"]).map_or(24.0, |pixels| pixels + 4.0)).max(1);
    let fill = paint(item, &["textColor", "color", "fill"], "fill-opacity").unwrap_or(Rgba::BLACK);
    let usual_halo = if item["textColor"].is_null() && fill.luma() < 200 { Rgba::WHITE } else { Rgba::NONE };
    let stroke = paint(item, &["textStroke", "stroke"], "stroke-opacity").unwrap_or(usual_halo);
    let width = if stroke.is_visible() { stroke_width(number(&item["stroke-width"]).unwrap_or(2.0)) } else { 0 };
    let anchor = match item["textAnchor"].as_str().or(item["text-anchor"].as_str()) {
        Some("start") => Anchor::Start,
        Some("end") => Anchor::End,
        _ => Anchor::Middle,
    };
    let ((x, y), is_on_baseline) = (point(&item["center"])?, item["dominant-baseline"] == "alphabetic");
    let at = (x, if is_on_baseline { y - size / 3 } else { y });
    let figure = Figure::Text { at, size, angle: angle(item), anchor, text };
    fill.is_visible().then(|| Cosmetic::new(Pen { fill, stroke, width, ..Pen::default() }, figure))
}

/// A cage's label has the colour of its outline, or else is black.
fn cage(item: &Value) -> Option<Cosmetic> {
    let cells: Vec<Point> = places(&item["cells"]).into_iter().map(|(row, column)| centre_of(row, column)).collect();
    let is_undrawn = is_on(&item["hidden"]) || matches!(item["type"].as_str(), Some("rowcol" | "disjoint"));
    let label = if colour(&item["fontC"]) == Some(Rgba::NONE) { String::new() } else { plain(&item["value"]) };
    if cells.is_empty() || is_undrawn || label.to_lowercase().starts_with("foglight") {
        return None;
    }
    let outline = paint(item, &["outlineC", "borderColor"], "stroke-opacity").unwrap_or(Rgba::BLACK);
    let tinted =
        |colour: u32| Pen { fill: Rgba(colour | 0x33), ..Pen::stroking(Depth::Under, Rgba(colour | 0xb3), 62) };
    let (pen, inset) = match item["style"].as_str() {
        Some("hidden") => return None,
        Some("box") => (Pen { sharp: true, ..Pen::stroking(Depth::Under, outline, stroke_width(3.0)) }, 0),
        Some("windoku" | "extraregion") => (Pen::filling(Depth::Under, Rgba(0xb2b2_b266)), 9),
        Some("fpRowIndexer") => (tinted(0x7cc7_7c00), 4),
        Some("fpColumnIndexer") => (tinted(0xc77c_7c00), 4),
        Some("fpBoxIndexer") => (tinted(0x7c7c_c700), 4),
        _ => return Some(Cosmetic::cage(outline, cells, label)),
    };
    Some(Cosmetic::new(pen, Figure::Cage { cells, inset, label }))
}
