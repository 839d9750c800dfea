//! Lines through cells, shapes within them and marks on their edges.

use super::Drawing;
use super::geometry::{Point, UNIT, chevron, circle, heading, polyline, step};
use crate::engine::grid::descriptors::edge_marks::MarkLook;
use crate::engine::grid::spec::{PairKind, Rule};
use crate::engine::grid::{Cell, Grid};

/// The shapes that mark domains: each one's name, and its corners about a cell's centre. The circle has none.
const SHAPES: [(&str, &[Point]); 6] = [
    ("square", &[(-37, -37), (37, -37), (37, 37), (-37, 37)]),
    ("circle", &[]),
    ("diamond", &[(0, -46), (46, 0), (0, 46), (-46, 0)]),
    ("hexagon", &[(-22, -38), (22, -38), (44, 0), (22, 38), (-22, 38), (-44, 0)]),
    ("triangle", &[(0, -44), (44, 38), (-44, 38)]),
    ("shield", &[(-37, -37), (37, -37), (37, 16), (0, 45), (-37, 16)]),
];

/// Each distinct domain, at the index of its shape. As in print, evens are squares and odds are circles.
pub(super) fn domains(grid: &Grid) -> Vec<Option<&[i32]>> {
    let mut domains = vec![None, None];
    for rule in &grid.spec().rules {
        let Rule::Domain { values, .. } = rule else { continue };
        let domain = Some(values.as_slice());
        if !domains.contains(&domain) {
            let odd = usize::from(values.iter().all(|value| value % 2 != 0));
            match [odd, 1 - odd].into_iter().find(|&index| domains[index].is_none()) {
                Some(index) => domains[index] = domain,
                None => domains.push(domain),
            }
        }
    }
    domains
}

pub(super) fn shape_name(index: usize) -> Option<&'static str> {
    SHAPES.get(index).map(|shape| shape.0)
}

pub(super) fn labels(grid: &Grid, values: &[i32]) -> Vec<String> {
    values.iter().filter_map(|&value| Some(grid.symbols().label(grid.symbols().symbol(value)?))).collect()
}

impl Drawing {
    pub(super) fn marks(&mut self, grid: &Grid) {
        let (sheet, domains) = (self.sheet, domains(grid));
        for rule in &grid.spec().rules {
            match rule {
                Rule::Diagonals(pattern) => grid.diagonal_lines(*pattern).iter().for_each(|line| self.diagonal(line)),
                Rule::ExtraDiagonal(line) => self.diagonal(line),
                Rule::Pair(kind, first, second) => self.pair(*kind, sheet.centre(*first), sheet.centre(*second)),
                Rule::Bossdoku(cells) => self.under.add("boss", sheet.outline(cells, 0)),
                Rule::Domain { cells, values } => {
                    let index = domains.iter().position(|domain| *domain == Some(values)).unwrap_or_default();
                    cells.iter().for_each(|&cell| self.domain(grid, index, sheet.centre(cell), values));
                }
                // These are drawn elsewhere, or have no mark.
                _ => {}
            }
        }
    }

    /// It runs on to the far corners of its end cells.
    fn diagonal(&mut self, cells: &[Cell]) {
        let mut points = self.sheet.centres(cells);
        if let [first, second, ..] = points[..] {
            let last = points.len() - 1;
            let end = step(points[last], heading(points[last - 1], points[last]), UNIT / 2);
            (points[0], points[last]) = (step(first, heading(second, first), UNIT / 2), end);
        }
        self.under.add("diagonal", polyline(&points));
    }

    fn pair(&mut self, kind: PairKind, first: Point, second: Point) {
        let along = heading(first, second);
        let (middle, across) = (step(first, along, UNIT / 2), (along.1, along.0));
        let (class, text) = match (kind.mark().look, kind.shown()) {
            (MarkLook::Sign, _) => {
                let sign = chevron(step(middle, along, 8), along, 16, 13);
                self.over.add("sign-halo", sign.clone());
                return self.over.add("sign", sign);
            }
            (MarkLook::Bar, _) => {
                return self.over.add("bar", polyline(&[step(middle, across, 26), step(middle, across, -26)]));
            }
            (MarkLook::Dot { black }, number) => {
                let class = if black { ("black-dot", "on-black") } else { ("white-dot", "on-white") };
                let Some(number) = number else { return self.over.add(class.0, circle(middle, 13)) };
                (class, number.to_string())
            }
            (MarkLook::Letter(letter), _) => (("xv-halo", "xv"), letter.into()),
        };
        self.over.add(class.0, circle(middle, 18));
        self.over.write(class.1, middle, text);
    }

    /// Once the shapes run out, the values themselves are written.
    fn domain(&mut self, grid: &Grid, index: usize, centre: Point, values: &[i32]) {
        let path = match SHAPES.get(index) {
            Some((_, [])) => circle(centre, 40),
            Some((_, corners)) => polyline(&Vec::from_iter(corners.iter().map(|&to| step(centre, to, 1)))) + "z",
            None => return self.over.write("letter", (centre.0, centre.1 + 44), labels(grid, values).join(" ")),
        };
        // Players know odd and even cells as grey.
        let is_parity = values.iter().all(|value| value.rem_euclid(2) as usize == index);
        self.under.add_tinted("domain", (!is_parity).then_some([5, 0, 4, 1, 6, 3][index]), path);
    }
}
