//! Guesses the usual rules from a puzzle's drawings and prose. A guess is only a candidate: see `settle`.

mod lines;
mod marks;
mod outside;
mod stated;

use super::prose::Prose;
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Figure, Point, Rgba, centre_of, place_of};
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::grid::{Cell, Grid, clues};

/// More drawings than any puzzle of the usual rules has. Each is compared with the others, so the limit keeps that quick.
const MOST_DRAWINGS: usize = 600;
/// How far from a cell's middle, edge or corner a mark may stand and still be on it.
const NEAR: i32 = 13;

/// One meaning for one family of drawings. It is taken whole or not at all.
#[derive(Default)]
struct Reading {
    rules: Vec<Rule>,
    /// Indices of the cosmetics that it explains.
    parts: Vec<usize>,
}

impl Reading {
    fn add(&mut self, rule: impl Into<Rule>, parts: impl IntoIterator<Item = usize>) {
        self.rules.push(rule.into());
        self.parts.extend(parts);
    }
}

struct Reader<'a> {
    /// With the rules accepted so far.
    spec: GridSpec,
    drawings: &'a [Cosmetic],
    prose: &'a Prose,
}

/// The puzzle with every rule that its prose confirms and its stored solution bears out.
///
/// With no solution to test them on, guesses are returned only if they leave no drawing unexplained.
pub(super) fn with_guesses(spec: &GridSpec, prose: &Prose) -> Option<GridSpec> {
    let drawings = &spec.extras.cosmetics;
    let has_solution = !spec.extras.solution.is_empty();
    if drawings.len() > MOST_DRAWINGS || !has_solution && prose.may_deceive() {
        return None;
    }
    let mut reader = Reader { spec: spec.clone(), drawings, prose };
    reader.read_arrows();
    reader.read_diagonals();
    reader.read_lines();
    reader.read_cages();
    reader.read_edges();
    reader.read_quadruples();
    reader.read_parity();
    reader.read_tinted_groups();
    reader.read_outside_clues();
    reader.read_stated_rules();
    let mut guessed = reader.spec;
    guessed.extras.pictured_rules = guessed.rules.len() - spec.rules.len();
    let is_explained = |drawing: &Cosmetic| drawing.shows_rule || is_blank(drawing);
    (has_solution || guessed.rules == spec.rules || guessed.extras.cosmetics.iter().all(is_explained))
        .then_some(guessed)
}

/// White only hides what is under it.
fn is_blank(Cosmetic { pen, figure, .. }: &Cosmetic) -> bool {
    figure.words().is_empty() && [pen.fill, pen.stroke].iter().all(|ink| ink.names() == Rgba::WHITE.names())
}

fn is_near(one: Point, other: Point, reach: i32) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs()) <= reach
}

/// A clue of the type with that id, on those cells.
fn clue(id: &str, cells: Vec<Cell>, numbers: Vec<i32>) -> Option<clues::Clue> {
    Some(clues::Clue { numbers, ..clues::by_id(id)?.on(cells) })
}

impl<'a> Reader<'a> {
    fn has_solution(&self) -> bool {
        !self.spec.extras.solution.is_empty()
    }

    /// Whether the prose states a rule. A puzzle with no prose may leave a well-known drawing to speak for itself.
    fn confirms(&self, patterns: &[&str]) -> bool {
        self.prose.is_empty() && self.has_solution() || patterns.iter().any(|pattern| self.prose.says(pattern))
    }

    /// Whether the rules make a grid with those accepted so far, and the solution and the givens break none.
    fn allows(&self, reading: &Reading) -> bool {
        let rules = [&self.spec.rules[..], &reading.rules].concat();
        let grid = Grid::new(GridSpec { rules, ..self.spec.clone() });
        grid.is_ok_and(|grid| grid.conflicts(grid.stored_solution().unwrap_or(grid.givens())).is_empty())
    }

    fn accept(&mut self, mut reading: Reading) -> bool {
        reading.rules.retain(|rule| !self.spec.rules.contains(rule));
        let is_sound = !reading.rules.is_empty() && self.allows(&reading);
        if is_sound {
            self.spec.rules.extend(reading.rules);
            reading.parts.into_iter().for_each(|part| self.spec.extras.cosmetics[part].shows_rule = true);
        }
        is_sound
    }

    /// The drawings that no rule has explained yet.
    fn open(&self) -> Vec<(usize, &'a Cosmetic)> {
        let is_open = |&(index, drawing): &(usize, &Cosmetic)| {
            !self.spec.extras.cosmetics[index].shows_rule && !is_blank(drawing)
        };
        self.drawings.iter().enumerate().filter(is_open).collect()
    }

    fn cell_in(&self, (row, column): (i32, i32)) -> Option<Cell> {
        let index = |at: i32| usize::try_from(at).ok().filter(|&at| at < self.spec.size);
        Some(index(row)? * self.spec.size + index(column)?)
    }

    /// The cell whose middle the point is on.
    fn cell_at(&self, point: Point) -> Option<Cell> {
        let (row, column) = place_of(point);
        self.cell_in((row, column)).filter(|_| is_near(point, centre_of(row, column), NEAR))
    }

    /// The cells that meet at a point, in reading order: one at a middle, two at an edge and four at a corner.
    fn cells_round(&self, (x, y): Point) -> Option<Vec<Cell>> {
        let sides = |at: i32| {
            if (at + NEAR).rem_euclid(CELL) <= 2 * NEAR { vec![at - CELL / 2, at + CELL / 2] } else { vec![at] }
        };
        sides(y)
            .into_iter()
            .flat_map(|y| sides(x).into_iter().map(move |x| (x, y)))
            .map(|point| self.cell_at(point))
            .collect()
    }

    /// The texts that stand within `reach` of a point.
    fn texts_at(&self, point: Point, reach: i32) -> Vec<(usize, &'a str)> {
        let text = |(index, drawing): (usize, &'a Cosmetic)| match &drawing.figure {
            Figure::Text { at, text, .. } if is_near(*at, point, reach) => Some((index, text.trim())),
            _ => None,
        };
        self.open().into_iter().filter_map(text).collect()
    }

    /// Each circle that nearly fills a cell. Rules may share one, so it is found even once it is explained.
    fn circles(&self) -> Vec<(usize, Cell)> {
        let circle = |(index, drawing): (usize, &Cosmetic)| match drawing.figure {
            Figure::Shape { centre, size: (50..=100, 50..=100), rounded: true, .. } if !is_blank(drawing) => {
                Some((index, self.cell_at(centre)?))
            }
            _ => None,
        };
        self.drawings.iter().enumerate().filter_map(circle).collect()
    }
}
