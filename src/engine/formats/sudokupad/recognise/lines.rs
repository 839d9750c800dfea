//! Lines through cells: arrows, thermometers and the coloured lines.

use super::{Reader, Reading, clue};
use crate::engine::grid::clues::Clue;
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Figure, Point, Rgba, places_along};
use crate::engine::grid::{Cell, in_reading_order};

/// A type of clue, and the ways in which a sentence may state it.
const KINDS: [(&str, &[&str]); 12] = [
    ("thermo", &["thermo*&!slow|same", "increas*&bulb*&!slow|same|decreas*"]),
    ("slow-thermo", &["slow&thermo*", "increas*&same|not decrease&bulb*|thermo*"]),
    ("renban", &["renban*", "line*&consecutive&set|order|sequence|string|run|series&!no two|non consecutive"]),
    ("whispers", &["whisper*", "line*&differ*|apart&at least|or more|minimum|or greater"]),
    ("palindrome", &["palindrom*", "line*&read*&same"]),
    ("region-sum", &["region sum*", "line*&equal sum*|same sum|same total|same number|same value&box*|region*"]),
    ("entropic", &["entrop*", "line*&low&high&middle|medium|mid"]),
    ("modular", &["modular", "line*&mod 3|modulo 3|147|1 4 7"]),
    ("nabner", &["nabner*", "line*&no two&consecutive"]),
    ("zipper", &["zipper*", "line*&equal distance|same distance|equidistant&sum*|add*"]),
    ("between", &["between line*&!sum*", "line*&between&circle*&!sum*|total|not"]),
    ("double-arrow", &["double arrow*", "line*&sum*&circles&end|ends|connect*|between"]),
];
const COLOURS: &str = "red|pink|orange|peach|brown|beige|gold|golden|yellow|green|lime|teal|turquoise|cyan|aqua|blue|purple|\
    lavender|violet|magenta|lilac|grey|gray|silver|black";
/// More than the lines of one rule pass in any puzzle. Each is compared with the others, so the limit keeps that quick.
const MOST_CELLS: usize = 1000;
const NUMBERS: [&str; 6] = ["two", "three", "four", "five", "six", "seven"];

/// The lines of one colour and width.
struct Family {
    colour: Rgba,
    width: i32,
    lines: Vec<Vec<Cell>>,
    parts: Vec<usize>,
}

impl Reader<'_> {
    /// The cells along a line that keeps to the grid, a king's move at a time.
    fn walk(&self, points: &[Point]) -> Option<Vec<Cell>> {
        let places = places_along(points);
        let is_step = |pair: &[(i32, i32)]| (pair[0].0 - pair[1].0).abs().max((pair[0].1 - pair[1].1).abs()) == 1;
        let is_inside = points.iter().all(|&(x, y)| x % CELL != 0 && y % CELL != 0);
        (is_inside && (2..=MOST_CELLS).contains(&places.len()) && places.windows(2).all(is_step)).then_some(())?;
        places.into_iter().map(|place| self.cell_in(place)).collect()
    }

    pub(super) fn read_arrows(&mut self) {
        if !self.confirms(&["arrow*&sum*|add*|total*&circle*|pill*|bulb*", "arrow*&normal|standard&rules"]) {
            return;
        }
        let bulb = |(index, drawing): (usize, &Cosmetic)| match drawing.figure {
            Figure::Shape { centre: (x, y), size: (width @ 55..=400, height @ 55..=400), rounded: true, angle: 0 } => {
                let (across, down) = ((width - 50) / CELL * CELL / 2, (height - 50) / CELL * CELL / 2);
                let ends = [(x - across, y - down), (x + across, y + down)];
                let cells = if ends[0] == ends[1] { vec![self.cell_at(ends[0])?] } else { self.walk(&ends)? };
                drawing.pen.strokes().then_some((index, cells))
            }
            _ => None,
        };
        let bulbs: Vec<_> = self.open().into_iter().filter_map(bulb).collect();
        let shaft = |(index, drawing): (usize, &Cosmetic)| match &drawing.figure {
            Figure::Arrow { points, .. } => Some((index, self.walk(points)?)),
            _ => None,
        };
        let shafts: Vec<_> = self.open().into_iter().filter_map(shaft).collect();
        let bulb_at = |cell: Cell| bulbs.iter().find(|bulb| bulb.1.contains(&cell));
        // A branch starts on another arrow, and shares its cells up to there.
        let from_a_bulb = |cells: &Vec<Cell>| {
            let stem = |(_, stem): &(usize, Vec<Cell>)| {
                let fork = stem.iter().position(|&cell| cell == cells[0]).filter(|_| bulb_at(stem[0]).is_some())?;
                Some([&stem[..fork], cells].concat())
            };
            let stems: Vec<_> = shafts.iter().filter_map(stem).collect();
            if bulb_at(cells[0]).is_some() {
                Some(cells.clone())
            } else {
                stems.first().filter(|_| stems.len() == 1).cloned()
            }
        };
        let mut reading = Reading::default();
        for (index, cells) in &shafts {
            let Some(cells) = from_a_bulb(cells) else { continue };
            let Some((part, circle)) = bulb_at(cells[0]) else { continue };
            let others = cells.iter().copied().filter(|cell| !circle.contains(cell)).collect();
            let Some(arrow) = clue("arrow", circle.clone(), Vec::new()) else { continue };
            reading.add(Clue { others, ..arrow }, [*index, *part]);
        }
        self.accept(reading);
    }

    fn families(&self) -> Vec<Family> {
        let mut families: Vec<Family> = Vec::new();
        for (index, Cosmetic { pen, figure, .. }) in self.open() {
            let Figure::Lines(runs) = figure else { continue };
            let Some(lines) = runs.iter().map(|run| self.walk(run)).collect::<Option<Vec<_>>>() else { continue };
            match families
                .iter_mut()
                .find(|family| family.colour == pen.stroke && family.width.abs_diff(pen.width) < 50)
            {
                Some(family) => {
                    family.lines.extend(lines);
                    family.parts.push(index);
                }
                None => families.push(Family { colour: pen.stroke, width: pen.width, lines, parts: vec![index] }),
            }
        }
        families.retain(|family| family.lines.iter().map(Vec::len).sum::<usize>() <= MOST_CELLS);
        families
    }

    /// A family gets the one meaning that its sentence gives it. Where two would fit, it gets none.
    pub(super) fn read_lines(&mut self) {
        const MOST_FAMILIES: usize = 12;
        let families = self.families();
        for family in families.iter().take(MOST_FAMILIES) {
            let named = |names: &[&str]| format!("&{}", names.join("|"));
            let shades = family.colour.names();
            // The colour's likeliest name, then its others, and last a sentence that names no colour.
            for colour in [named(&shades[..1]), named(shades), format!("&!{COLOURS}")] {
                let is_bare = colour.starts_with("&!");
                let meaning = |&(id, patterns): &(&str, &[&str])| {
                    let has_ends = matches!(id, "thermo" | "slow-thermo" | "between" | "double-arrow");
                    let is_clear = !is_bare || has_ends || families.len() == 1 || self.has_solution();
                    let pattern = patterns
                        .iter()
                        .map(|pattern| format!("{pattern}{colour}"))
                        .find(|pattern| self.prose.says(pattern));
                    let pattern = pattern
                        .or_else(|| (id == "thermo" && self.confirms(&[])).then(String::new))
                        .filter(|_| is_clear)?;
                    self.lines_as(id, family, &pattern).filter(|reading| self.allows(reading))
                };
                let mut readings: Vec<Reading> = KINDS.iter().filter_map(meaning).collect();
                if let Some(only) = readings.pop() {
                    if readings.is_empty() {
                        self.accept(only);
                    }
                    break;
                }
            }
        }
    }

    /// `pattern` finds the sentence that states the rule.
    fn lines_as(&self, id: &str, family: &Family, pattern: &str) -> Option<Reading> {
        let mut reading = Reading { rules: Vec::new(), parts: family.parts.clone() };
        let lines = match id {
            "thermo" | "slow-thermo" => self.thermometers(family, &mut reading.parts)?,
            "between" | "double-arrow" => self.between_circles(family, &mut reading.parts)?,
            "renban" | "nabner" => joined(&family.lines),
            "whispers" => family.lines.iter().flat_map(|line| unlooped(line, 1)).collect(),
            "entropic" | "modular" => family.lines.iter().flat_map(|line| unlooped(line, 2)).collect(),
            _ => family.lines.clone(),
        };
        let numbers = if id == "whispers" { vec![self.whisper_gap(pattern)?] } else { Vec::new() };
        for cells in lines {
            reading.add(clue(id, cells, numbers.clone())?, []);
        }
        Some(reading)
    }

    fn whisper_gap(&self, pattern: &str) -> Option<i32> {
        let says = |more: &str| self.prose.says(&format!("{pattern}&{more}"));
        let is_named = |(gap, word): &(i32, &str)| {
            let forms =
                |number: &str| format!("least {number}|{number} or more|{number} or greater|of {number}|by {number}");
            says(&format!("{}|{}", forms(&gap.to_string()), forms(word)))
        };
        let usual = (self.spec.size as i32 + 1) / 2;
        (2..)
            .zip(NUMBERS)
            .find(is_named)
            .map(|named| named.0)
            .or(says("dutch").then_some(usual - 1))
            .or(says("german").then_some(usual))
    }

    /// Each line from its bulb, through the stem that it branches from if it has none of its own.
    fn thermometers(&self, family: &Family, parts: &mut Vec<usize>) -> Option<Vec<Vec<Cell>>> {
        let is_bulb = |&(index, cell): &(usize, Cell)| {
            self.drawings[index].pen.fill.names() == family.colour.names()
                && family.lines.iter().any(|line| line.contains(&cell))
        };
        let (indices, bulbs): (Vec<usize>, Vec<Cell>) = self.circles().into_iter().filter(is_bulb).unzip();
        parts.extend(indices);
        let (mut whole, mut waiting) = (Vec::<Vec<Cell>>::new(), family.lines.clone());
        while !waiting.is_empty() {
            let stem = |cell: &Cell| match bulbs.contains(cell) {
                true => Some(Vec::new()),
                false => whole.iter().find_map(|line| Some(line[..line.iter().position(|at| at == cell)?].to_vec())),
            };
            let root = |line: &Vec<Cell>| {
                let ends = [0, line.len() - 1];
                let at_bulb = ends.into_iter().chain(1..line.len()).find(|&at| bulbs.contains(&line[at]));
                at_bulb.or_else(|| ends.into_iter().find(|&at| stem(&line[at]).is_some()))
            };
            let (index, at) = waiting.iter().enumerate().find_map(|(index, line)| Some((index, root(line)?)))?;
            let line = waiting.remove(index);
            let (stem, back) = (stem(&line[at])?, line[..=at].iter().rev().copied().collect::<Vec<_>>());
            whole.extend([&line[at..], &back].into_iter().filter(|arm| arm.len() > 1).map(|arm| [&stem, arm].concat()));
        }
        Some(whole)
    }

    /// The stretches from one circle to the next. Every line must end in circles.
    fn between_circles(&self, family: &Family, parts: &mut Vec<usize>) -> Option<Vec<Vec<Cell>>> {
        let (circles, mut stretches) = (self.circles(), Vec::new());
        for line in &family.lines {
            let stops: Vec<usize> =
                (0..line.len()).filter(|&at| circles.iter().any(|circle| circle.1 == line[at])).collect();
            (stops.first() == Some(&0) && stops.last() == Some(&(line.len() - 1))).then_some(())?;
            stretches
                .extend(stops.windows(2).map(|pair| line[pair[0]..=pair[1]].to_vec()).filter(|cells| cells.len() > 2));
            parts.extend(circles.iter().filter(|circle| line.contains(&circle.1)).map(|circle| circle.0));
        }
        Some(stretches)
    }
}

/// Lines whose order means nothing. One that ends on another is a branch of it.
fn joined(lines: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let ends_on =
        |one: &[Cell], other: &[Cell]| [one.first(), one.last()].into_iter().flatten().any(|end| other.contains(end));
    let mut groups: Vec<Vec<&Vec<Cell>>> = Vec::new();
    for line in lines {
        let touches =
            |group: &mut Vec<&Vec<Cell>>| group.iter().any(|other| ends_on(line, other) || ends_on(other, line));
        let group = groups.extract_if(.., touches).flatten().chain([line]).collect();
        groups.push(group);
    }
    let cells = |group: Vec<&Vec<Cell>>| {
        let all: Vec<Cell> = group.into_iter().flatten().copied().collect();
        Some(in_reading_order(&all)).filter(|distinct| distinct.len() < all.len()).unwrap_or(all)
    };
    groups.into_iter().map(cells).collect()
}

/// A line that meets itself, as lines that do not. Each repeats the last `overlap` cells of the one before.
fn unlooped(line: &[Cell], overlap: usize) -> Vec<Vec<Cell>> {
    let past_the_start = line[1..].iter().take(if line.first() == line.last() { overlap - 1 } else { 0 });
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    for &cell in line.iter().chain(past_the_start) {
        if piece.contains(&cell) {
            let carried = piece[piece.len().saturating_sub(overlap)..].to_vec();
            pieces.push(std::mem::replace(&mut piece, carried));
        }
        piece.push(cell);
    }
    pieces.push(piece);
    pieces
}
