//! The space that clues take up, so that none crosses or covers another.

use std::collections::BTreeSet;

use crate::engine::grid::clues::Shape;
use crate::engine::grid::spec::Rule;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::variant::canvas::Canvas;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spot {
    Cell(Cell),
    /// Between two side-by-side cells, the earlier first.
    Edge(Cell, Cell),
    /// The corner below this cell and to its right.
    Corner(Cell),
    Outside((i32, i32)),
    /// A diagonal, by its ends. It has the same sum from both.
    Diagonal(Cell, Cell),
}

pub struct Room<'a> {
    pub canvas: &'a Canvas,
    taken: BTreeSet<Spot>,
    /// The cells among those spots, which a growing line asks about at every step.
    covered: CellSet,
}

impl<'a> Room<'a> {
    pub fn new(canvas: &'a Canvas, rules: &[Rule]) -> Self {
        let mut room = Self { canvas, taken: BTreeSet::new(), covered: CellSet::EMPTY };
        room.take(rules);
        room
    }

    pub fn take(&mut self, rules: &[Rule]) {
        for spot in rules.iter().flat_map(|rule| spots(self.canvas, rule)) {
            if let Spot::Cell(cell) = spot {
                self.covered.insert(cell);
            }
            self.taken.insert(spot);
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.canvas.homes[cell] != 0 && !self.covered.contains(cell)
    }

    /// Whether the rules keep clear of those already drawn, and of each other.
    pub fn fits(&self, rules: &[Rule]) -> bool {
        let mut wanted: Vec<Spot> = rules.iter().flat_map(|rule| spots(self.canvas, rule)).collect();
        wanted.sort_unstable();
        wanted.windows(2).all(|pair| pair[0] != pair[1]) && wanted.iter().all(|spot| !self.taken.contains(spot))
    }
}

fn spots(canvas: &Canvas, rule: &Rule) -> Vec<Spot> {
    let width = canvas.width;
    let between = |one: Cell, other: Cell| match one / width != other / width && one % width != other % width {
        true => Spot::Corner(one.min(other) / width * width + (one % width).min(other % width)),
        false => Spot::Edge(one.min(other), one.max(other)),
    };
    let clue = match rule {
        &Rule::Pair(_, first, second) => return vec![between(first, second)],
        Rule::Clue(clue) => clue,
        _ => return Vec::new(),
    };
    let cells = clue.all_cells();
    let own = cells.iter().map(|&cell| Spot::Cell(cell));
    match clue.kind.shape {
        Shape::Line(_) | Shape::Arrow => own.chain(cells.windows(2).map(|step| between(step[0], step[1]))).collect(),
        Shape::Region | Shape::Copies => own.collect(),
        // A neighbour with the same mark would change what this one means.
        Shape::Marked => {
            let sides = |&cell: &Cell| canvas.neighbours[cell].iter().map(move |&next| between(cell, next));
            own.chain(cells.iter().flat_map(sides)).collect()
        }
        Shape::Corner => {
            [(0, 3), (0, 1), (0, 2), (1, 3), (2, 3)].map(|(one, other)| between(cells[one], cells[other])).into()
        }
        Shape::Outside { diagonal } => {
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let along = diagonal.then_some(Spot::Diagonal(first.min(last), first.max(last)));
            along.into_iter().chain([Spot::Outside(clue.viewpoint(width).0)]).collect()
        }
    }
}
