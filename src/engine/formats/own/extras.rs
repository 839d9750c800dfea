//! The fields for drawings, fog, unread rules and the stored solution.

use super::CELL_LETTERS;
use super::reader::{self, Arguments};
use super::writer::{cells, escaped};
use crate::engine::grid::cosmetics::{Anchor, Cosmetic, Depth, Figure, Pen, Point, Rgba};
use crate::engine::grid::extras::{Canvas, Extras, FURTHEST, LONGEST_TEXT, Trigger};
use crate::engine::grid::{Entries, Symbol};

pub(super) const FIELDS: [&str; 13] =
    ["canvas", "unread", "pictured", "fog", "lift", "key", "won", "pen", "dl", "da", "ds", "dt", "dc"];

const DEPTHS: [Depth; 3] = [Depth::Under, Depth::Frame, Depth::Over];
const ANCHORS: [Anchor; 3] = [Anchor::Middle, Anchor::Start, Anchor::End];

/// A pen, and whether it shows a rule. It holds for each figure until the next `pen` field.
pub(super) type Style = (Pen, bool);

pub(super) fn write(extras: &Extras) -> Vec<String> {
    let mut fields = Vec::new();
    if let Some(Canvas { rows, columns, houses }) = &extras.canvas {
        fields.push(houses.iter().fold(format!("canvas_{rows}_{columns}"), |text, house| text + "_" + &cells(house)));
    }
    fields.extend(extras.unread_rules.then(|| "unread".into()));
    fields.extend((extras.pictured_rules > 0).then(|| format!("pictured_{}", extras.pictured_rules)));
    if let Some(fog) = &extras.fog {
        fields.push(format!("fog_{}", cells(&fog.lights)));
        fields.extend(fog.triggers.iter().map(|lift| format!("lift_{}_{}", cells(&lift.cells), cells(&lift.clears))));
    }
    fields.extend((!extras.solution.is_empty()).then(|| format!("key_{}", hide(&extras.solution))));
    fields.extend((!extras.congratulation.is_empty()).then(|| format!("won_{}", escaped(&extras.congratulation))));
    let mut style = Style::default();
    for &Cosmetic { pen, ref figure, shows_rule } in &extras.cosmetics {
        if std::mem::replace(&mut style, (pen, shows_rule)) != style {
            let Pen { depth, fill, stroke, width, dashes, sharp } = pen;
            let rest = numbers(&[depth as i32, width, dashes.0, dashes.1, sharp.into(), shows_rule.into()]);
            fields.push(format!("pen_{:x}_{:x}{rest}", fill.0, stroke.0));
        }
        fields.push(write_figure(figure));
    }
    fields
}

fn write_figure(figure: &Figure) -> String {
    let path = |points: &[Point]| points.iter().map(|&(x, y)| numbers(&[x, y])).collect::<String>();
    match *figure {
        // An empty argument ends a run.
        Figure::Lines(ref runs) => runs.iter().fold("dl".into(), |text, run| text + &path(run) + "_"),
        Figure::Arrow { ref points, head } => format!("da_{head}{}", path(points)),
        Figure::Shape { centre, size, rounded, angle } => {
            format!("ds_{}_{angle}{}", u8::from(rounded), path(&[centre, size]))
        }
        Figure::Text { at, size, angle, anchor, ref text } => {
            format!("dt_{}{}", escaped(text), numbers(&[size, angle, anchor as i32, at.0, at.1]))
        }
        Figure::Cage { ref cells, inset, ref label } => format!("dc_{}_{inset}{}", escaped(label), path(cells)),
    }
}

fn numbers(numbers: &[i32]) -> String {
    numbers.iter().map(|number| format!("_{number}")).collect()
}

/// How far along the alphabet a cell's letter is moved, so that an address does not show the solution at a glance.
fn shift(cell: usize) -> usize {
    cell * (cell + 7) % CELL_LETTERS.len()
}

fn hide(solution: &[Option<Symbol>]) -> String {
    let letter = |(cell, entry): (usize, &Option<Symbol>)| {
        let number = entry.map_or(0, |symbol| usize::from(symbol) + 1);
        char::from(CELL_LETTERS[(number + shift(cell)) % CELL_LETTERS.len()])
    };
    solution.iter().enumerate().map(letter).collect()
}

fn uncover(text: &str) -> Option<Entries> {
    let entry = |(cell, letter): (usize, u8)| {
        let place = CELL_LETTERS.iter().position(|&known| known == letter)?;
        let number = (place + CELL_LETTERS.len() - shift(cell)) % CELL_LETTERS.len();
        Some(number.checked_sub(1).map(|symbol| symbol as Symbol))
    };
    (text.len() < 1 << 12).then(|| text.bytes().enumerate().map(entry).collect())?
}

/// `None` if the arguments do not fit the field.
pub(super) fn read(name: &str, arguments: &mut Arguments, style: &mut Style, extras: &mut Extras) -> Option<()> {
    let mut count = || arguments.0.next()?.parse::<u16>().ok().map(usize::from);
    match name {
        "canvas" => {
            let (rows, columns) = (count()?, count()?);
            let houses = arguments.0.by_ref().map(reader::cells).collect::<Option<_>>()?;
            extras.canvas = Some(Canvas { rows, columns, houses });
        }
        "unread" => extras.unread_rules = true,
        "pictured" => extras.pictured_rules = count()?,
        "fog" => extras.fog.get_or_insert_default().lights = arguments.cells()?,
        "lift" => extras.fog.as_mut()?.triggers.push(Trigger { cells: arguments.cells()?, clears: arguments.cells()? }),
        "key" => extras.solution = uncover(arguments.0.next()?)?,
        "won" => extras.congratulation = arguments.words()?,
        "pen" => {
            let mut colour = || u32::from_str_radix(arguments.0.next()?, 16).ok().map(Rgba);
            let (fill, stroke) = (colour()?, colour()?);
            let [depth, width, dash, gap, sharp, shows_rule] = measures(arguments)?[..] else { return None };
            let depth = *DEPTHS.get(depth as usize)?;
            *style = (Pen { depth, fill, stroke, width, dashes: (dash, gap), sharp: sharp != 0 }, shows_rule != 0);
        }
        _ => {
            extras.cosmetics.push(Cosmetic { pen: style.0, figure: read_figure(name, arguments)?, shows_rule: style.1 })
        }
    }
    Some(())
}

fn read_figure(name: &str, arguments: &mut Arguments) -> Option<Figure> {
    if name == "dl" {
        let mut runs = Vec::new();
        while arguments.0.clone().next().is_some() {
            runs.push(points(&measures(arguments)?)?);
        }
        return Some(Figure::Lines(runs));
    }
    let is_short = |text: &String| text.chars().count() <= LONGEST_TEXT;
    let text = if matches!(name, "dt" | "dc") { arguments.words().filter(is_short)? } else { String::new() };
    Some(match (name, &measures(arguments)?[..]) {
        ("da", &[head, ref rest @ ..]) => Figure::Arrow { points: points(rest)?, head },
        ("ds", &[rounded, angle, x, y, width, height]) => {
            Figure::Shape { centre: (x, y), size: (width, height), rounded: rounded != 0, angle }
        }
        ("dt", &[size, angle, anchor, x, y]) => {
            Figure::Text { at: (x, y), size, angle, anchor: *ANCHORS.get(anchor as usize)?, text }
        }
        ("dc", &[inset, ref rest @ ..]) => Figure::Cage { cells: points(rest)?, inset, label: text },
        _ => return None,
    })
}

/// The numbers up to the next empty argument.
fn measures(arguments: &mut Arguments) -> Option<Vec<i32>> {
    let measure = |text: &str| text.parse().ok().filter(|number| (-FURTHEST..=FURTHEST).contains(number));
    arguments.0.by_ref().take_while(|text| !text.is_empty()).map(measure).collect()
}

fn points(numbers: &[i32]) -> Option<Vec<Point>> {
    let (pairs, rest) = numbers.as_chunks();
    rest.is_empty().then(|| pairs.iter().map(|&[x, y]| (x, y)).collect())
}
