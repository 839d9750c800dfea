//! How the drawn clues appear on a board, written once for each look.

use super::geometry::{Point, Sheet, UNIT, chevron, circle, heading, polyline, step};
use super::{Drawing, Layer};
use crate::engine::grid::clues::look::{Badge, Ends, Hue, Look, Stroke};
use crate::engine::grid::clues::{Clue, ClueType};
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::Key;
use crate::play::input::grid_input::Window;

const SIDES: [Point; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// A hue's name, and which of the nine pastels it is.
pub(super) fn paint(hue: Hue) -> (Key, Option<usize>) {
    match hue {
        Hue::Grey => (Key("paint-grey"), None),
        Hue::Orange => (Key("paint-orange"), Some(0)),
        Hue::Green => (Key("paint-green"), Some(1)),
        Hue::Blue => (Key("paint-blue"), Some(2)),
        Hue::Yellow => (Key("paint-yellow"), Some(3)),
        Hue::Pink => (Key("paint-pink"), Some(4)),
        Hue::Teal => (Key("paint-teal"), Some(5)),
        Hue::Purple => (Key("paint-purple"), Some(6)),
    }
}

/// A stroke's name, and the classes of the paths that follow its line, from the bottom up.
pub(super) fn pen(stroke: Stroke) -> (&'static str, &'static [&'static str]) {
    match stroke {
        Stroke::Thin => ("thin", &["clue-line narrow"]),
        Stroke::Plain => ("plain", &["clue-line"]),
        Stroke::Wide => ("wide", &["clue-line broad"]),
        Stroke::Hollow => ("hollow", &["clue-line tube", "clue-line core"]),
        Stroke::Dashed => ("dashed", &["clue-line road", "clue-line core dashes"]),
        Stroke::Dotted => ("dotted", &["clue-line strip", "clue-line core dots"]),
        Stroke::Beaded => ("beaded", &["clue-line narrow"]),
        Stroke::Banded => ("banded", &["clue-line"]),
        Stroke::Toothed => ("toothed", &["clue-line"]),
    }
}

/// The class and the path of the marks on one step of a line. Dashes would fall unevenly at its bends and ends.
fn ornament(stroke: Stroke, from: Point, to: Point) -> Option<(&'static str, String)> {
    let along = heading(from, to);
    let slant = i32::from(along.0 * along.1 != 0);
    let at = |part: i32, parts: i32| step(from, along, UNIT * part / parts);
    let around = |centre: Point, way: Point, half: i32| {
        polyline(&[step(centre, way, -reach(way, half)), step(centre, way, reach(way, half))])
    };
    let (beads, teeth) = (3 + slant, 5 + 2 * slant);
    Some(match stroke {
        Stroke::Beaded => ("clue-line beads", (0..=beads).map(|bead| around(at(bead, beads), along, 0)).collect()),
        Stroke::Banded => ("clue-line bands", around(at(1, 2), along, 16)),
        Stroke::Toothed => {
            let across = (along.1, -along.0);
            ("clue-line teeth", (2..teeth - 1).map(|tooth| around(at(tooth, teeth), across, 15)).collect())
        }
        _ => return None,
    })
}

/// A length along a heading, so that it is as long on a diagonal.
fn reach((across, down): Point, length: i32) -> i32 {
    if across * down == 0 { length } else { length * 7 / 10 }
}

fn square(centre: Point, half: i32) -> String {
    polyline(&[(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|corner| step(centre, corner, half))) + "z"
}

impl Drawing {
    pub(super) fn clues(&mut self, grid: &Grid) {
        let (sheet, mut copies) = (self.sheet, 0);
        // Tinted cells lie under the lines, and the lines under their ends.
        for clue in grid.clues() {
            match clue.kind.look {
                Look::Chevrons { outwards } => self.chevrons(grid, &clue.cells, outwards),
                Look::Signed(hue, sign) => self.signed(&clue.cells, paint(hue).1, sign),
                Look::Copies => {
                    self.copies(clue, copies);
                    copies += 1;
                }
                Look::Plate(caption) => self.plate(&clue.cells, 3, caption.get()),
                Look::Numbers(sign) => self.numbers(&clue.cells, sign),
                _ => {}
            }
        }
        for clue in grid.clues() {
            let Look::Line(hue, stroke, _) = clue.kind.look else { continue };
            let strokes = clue.strokes(grid.width());
            // A step to a cell that it does not touch would seem to take in those between. Tags join such pieces.
            let touches =
                |stroke: &&Vec<Cell>| !clue.kind.distinct || stroke.len() != 2 || self.touch(stroke[0], stroke[1]);
            let dots = clue.cells.iter().filter(|_| clue.kind.distinct).map(|&cell| polyline(&[sheet.centre(cell); 2]));
            let runs: Vec<_> = strokes.iter().filter(touches).map(|cells| sheet.centres(cells)).collect();
            let path: String = runs.iter().map(|points| polyline(points)).collect();
            let path = if strokes.len() > 1 || clue.cells.len() < 3 { path + &dots.collect::<String>() } else { path };
            pen(stroke).1.iter().for_each(|class| self.under.add_tinted(class, paint(hue).1, path.clone()));
            runs.iter().for_each(|points| self.ornaments(points, paint(hue).1, stroke));
        }
        for clue in grid.clues() {
            match clue.kind.look {
                Look::Line(hue, stroke, ends) => self.ends(clue, paint(hue).1, stroke, ends),
                Look::Arrow => self.arrow(&sheet.centres(&clue.cells), sheet.centres(&clue.others)),
                Look::Circle => self.corner(grid, clue),
                Look::Cage(letters) => {
                    self.labelled_cage(&clue.cells, format!("{letters}{}", clue.number(grid.size())))
                }
                Look::Outside(badge) => self.outside(grid, clue, badge),
                _ => {}
            }
        }
    }

    /// A short length of a type of line, as a board would draw it along three cells.
    pub fn line_sample(kind: &'static ClueType) -> Option<Self> {
        let Look::Line(hue, stroke, ends) = kind.look else { return None };
        let sheet = Sheet(Window { top: 0, rows: 1, columns: 3 });
        let mut drawing = Self { under: Layer::default(), over: Layer::default(), sheet };
        let clue = kind.on(vec![0, 1, 2]);
        for class in pen(stroke).1 {
            drawing.under.add_tinted(class, paint(hue).1, polyline(&sheet.centres(&clue.cells)));
        }
        drawing.ornaments(&sheet.centres(&clue.cells), paint(hue).1, stroke);
        drawing.ends(&clue, paint(hue).1, stroke, ends);
        Some(drawing)
    }

    fn ornaments(&mut self, points: &[Point], tint: Option<usize>, stroke: Stroke) {
        let steps = points.windows(2).filter(|pair| step(pair[0], heading(pair[0], pair[1]), UNIT) == pair[1]);
        for (class, path) in steps.filter_map(|pair| ornament(stroke, pair[0], pair[1])) {
            self.under.add_tinted(class, tint, path);
        }
    }

    fn touch(&self, one: Cell, other: Cell) -> bool {
        let (one, other) = (self.sheet.centre(one), self.sheet.centre(other));
        step(one, heading(one, other), UNIT) == other
    }

    fn ends(&mut self, clue: &Clue, tint: Option<usize>, stroke: Stroke, ends: Ends) {
        let points = self.sheet.centres(&clue.cells);
        let ([first, second, ..], [.., before, last]) = (&points[..], &points[..]) else { return };
        if let Some(setting) = clue.numbers.first() {
            let middle = step(*first, heading(*first, *second), UNIT / 2);
            self.over.add_tinted("setting", tint, circle(middle, 15));
            self.over.write("on-setting", middle, setting.to_string());
        }
        for (end, inner) in [(*first, *second), (*last, *before)] {
            match ends {
                Ends::Bare => {}
                Ends::Bulb if end != *first => {}
                Ends::Bulb if stroke == Stroke::Hollow => self.under.add_tinted("bulb hollow", tint, circle(end, 34)),
                Ends::Bulb => self.under.add_tinted("bulb", tint, circle(end, 37)),
                Ends::Circles => self.under.add_tinted("line-end", tint, circle(end, 39)),
                Ends::Diamonds => {
                    self.under.add_tinted("line-end", tint, polyline(&SIDES.map(|side| step(end, side, 43))) + "z");
                }
                Ends::Arrowheads => {
                    let along = heading(inner, end);
                    let head = chevron(step(end, along, -reach(along, 42)), along, reach(along, 17), reach(along, 17));
                    self.under.add_tinted("line-end", tint, circle(end, 37));
                    self.under.add_tinted("clue-line narrow", tint, head);
                }
            }
        }
    }

    fn arrow(&mut self, bulb: &[Point], mut line: Vec<Point>) {
        let Some(&first) = line.first() else { return };
        let distance = |point: &&Point| (point.0 - first.0).abs() + (point.1 - first.1).abs();
        let Some(&root) = bulb.iter().min_by_key(distance) else { return };
        let out = heading(root, first);
        line.insert(0, step(root, out, reach(out, 40)));
        let last = line.len() - 1;
        let along = heading(line[last - 1], line[last]);
        line[last] = step(line[last], along, reach(along, 28));
        self.under.add("arrow-line", polyline(&line) + &chevron(line[last], along, reach(along, 18), reach(along, 16)));
        match bulb {
            [_] => self.under.add("arrow-line", circle(root, 40)),
            // A wide round stroke with a narrower one of paper on it outlines any run of cells.
            _ => {
                ["long-circle", "long-circle inner"].into_iter().for_each(|class| self.under.add(class, polyline(bulb)))
            }
        }
    }

    fn corner(&mut self, grid: &Grid, clue: &Clue) {
        let centre = step(self.sheet.centre(clue.cells[0]), (1, 1), UNIT / 2);
        let labels = super::marks::labels(grid, &clue.numbers);
        let gap = if labels.iter().all(|label| label.len() == 1) { "" } else { " " };
        self.over.add("quadruple", circle(centre, 33));
        for (row, labels) in (0..).zip(labels.chunks(2)) {
            let down = if clue.numbers.len() > 2 { 24 * row - 12 } else { 0 };
            self.over.write(
                if gap.is_empty() { "listed" } else { "listed long" },
                step(centre, (0, 1), down),
                labels.join(gap),
            );
        }
    }

    fn chevrons(&mut self, grid: &Grid, cells: &[Cell], outwards: bool) {
        self.under.add("extreme", self.sheet.outline(cells, 0));
        for &cell in cells {
            let centre = self.sheet.centre(cell);
            for other in grid.neighbours(cell).into_iter().filter(|other| !cells.contains(other)) {
                let out = heading(centre, self.sheet.centre(other));
                let (tip, along) = if outwards { (46, out) } else { (38, (-out.0, -out.1)) };
                self.under.add("chevron", chevron(step(centre, out, tip), along, 8, 12));
            }
        }
    }

    fn signed(&mut self, cells: &[Cell], tint: Option<usize>, sign: &str) {
        self.under.add_tinted("group", tint, self.sheet.outline(cells, 0));
        for (x, y) in self.sheet.centres(cells) {
            // A cell may bear one sign of each tint.
            let mut at = (x + 30, y + 43);
            while self.over.labels.iter().any(|label| label.at == at) {
                at.0 -= 30;
            }
            self.over.write("cell-sign", at, sign.into());
        }
    }

    /// Cells that match bear the same number, unless the copy is the same shape moved, which shows the match.
    fn copies(&mut self, clue: &Clue, index: usize) {
        let [cells, others] = [&clue.cells, &clue.others].map(|cells| self.sheet.centres(cells));
        let shift = |at: usize| (others[at].0 - cells[at].0, others[at].1 - cells[at].1);
        let is_shifted = (1..cells.len()).all(|at| shift(at) == shift(0));
        let letter = char::from(b'a' + (index % 26) as u8).to_string() + &"′".repeat(index / 26);
        for (area, centres) in [(&clue.cells, &cells), (&clue.others, &others)] {
            self.under.add_tinted("plate", Some([8, 2, 7, 1, 6][index % 5]), self.sheet.outline(area, 8));
            for (place, (x, y)) in (1..).zip(centres) {
                let text = if is_shifted { letter.clone() } else { format!("{letter}{place}") };
                self.over.write("copy-name", (x + 37, y + 36), text);
            }
        }
    }

    /// A tinted frame with a caption along the foot of its last cell.
    fn plate(&mut self, cells: &[Cell], tint: usize, caption: &str) {
        self.under.add_tinted("plate", Some(tint), self.sheet.outline(cells, 7));
        if let Some((x, y)) = cells.last().map(|&cell| self.sheet.centre(cell)) {
            self.over.write("plate-name", (x + 39, y + 39), caption.into());
        }
    }

    /// Each number is a plate of its own, and a sign leads the second and the third.
    fn numbers(&mut self, cells: &[Cell], sign: &str) {
        for (number, sign) in cells.chunks(3).zip(["", sign, "="]) {
            self.plate(number, 5, "");
            self.over.write("xv", step(self.sheet.centre(number[0]), (-1, 0), 32), sign.into());
        }
    }

    /// A clue whose place is taken stands a cell further out.
    fn outside(&mut self, grid: &Grid, clue: &Clue, badge: Badge) {
        let ((row, column), (down, across)) = clue.viewpoint(grid.size());
        let (along, mut centre) = ((across, down), (column * UNIT + UNIT / 2, row * UNIT + UNIT / 2));
        let cell_of = |(x, y): Point| (x.div_euclid(UNIT), y.div_euclid(UNIT));
        while self.over.labels.iter().any(|label| cell_of(label.at) == cell_of(centre)) {
            centre = step(centre, along, -UNIT);
        }
        match badge {
            Badge::Bare => {}
            Badge::Round => self.over.add("outside-badge", circle(centre, 39)),
            Badge::Square => self.over.add("outside-badge", square(centre, 34)),
            Badge::Arrow => {
                let tip = step(centre, along, 40);
                self.over.add("outside-arrow", polyline(&[step(centre, along, 16), tip]) + &chevron(tip, along, 7, 7));
                // The number stands back, so that the arrow clears both it and the frame.
                centre = step(centre, along, -12);
            }
        }
        let class = if badge == Badge::Bare { "outside" } else { "outside badged" };
        self.over.write(class, centre, clue.number(grid.size()).to_string());
    }
}
