//! What is known of a type of clue, and one clue of that type.

use std::fmt;

use super::look::{Look, Twin};
use super::shape::{Order, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::Rule;
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::{Key, Text};

/// Stands in a row of defaults, for a message that each row names for itself.
pub(in crate::engine::grid) const UNNAMED: Key = Key("clue-unnamed");

pub struct ClueType {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// As a heading or a tool's name.
    pub title: Key,
    /// One of them, with its article.
    pub one: Key,
    pub many: Key,
    /// The id and name of the technique that its pruning counts as.
    pub technique: (&'static str, Key),
    /// Its rule, in whole sentences that do not say how it is drawn.
    pub sentence: fn(&Grid, &Clue) -> Text,
    pub shape: Shape,
    /// The fewest cells on which it says anything.
    pub fewest: usize,
    /// The cells that a generated line may have, each as often as it is likely: up to 7x7, and on a larger grid.
    pub lengths: [&'static [usize]; 2],
    pub numbers: Numbers,
    /// Whether its cells all differ, even those that do not see each other.
    pub distinct: bool,
    /// Its key in f-puzzles' JSON, and then any other spelling.
    pub fpuzzles: &'static [&'static str],
    /// What an export draws for a key that SudokuPad does not know.
    pub twin: Option<Twin>,
    pub look: Look,
    /// What stands between its cells where they are listed.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line lists clues"))]
    pub joint: &'static str,
    /// Adds its constraints. The cells are in the grid and of the right shape, and the numbers are as many as it takes.
    pub build: fn(&mut Grid, &Clue) -> Result<()>,
    /// Its rule, as plainly as it can be written. Brute force checks the constraints against it.
    #[cfg(test)]
    pub meaning: fn(&Filled) -> bool,
}

/// The numbers that a clue shows. A function gives them from the values in its cells, in order.
#[derive(Clone, Copy)]
pub enum Numbers {
    None,
    /// A setting with this name, which the function gives for a grid's size if the clue does not.
    Setting(Key, fn(usize) -> i32),
    /// One number, with this name.
    One(Key, fn(&[i32]) -> i32),
    /// Some of the values in its cells.
    Values,
}

impl ClueType {
    /// What most types have in common: a line of two cells or more, with no number.
    pub(super) const LINE: Self = Self {
        id: "",
        title: UNNAMED,
        one: UNNAMED,
        many: UNNAMED,
        technique: ("", UNNAMED),
        sentence: |_, _| Text::default(),
        shape: Shape::Line(Order::EitherWay),
        fewest: 2,
        lengths: [&[3, 4, 5, 5, 6], &[4, 5, 6, 6, 7, 7, 8]],
        numbers: Numbers::None,
        distinct: false,
        fpuzzles: &[],
        twin: None,
        look: Look::Arrow,
        joint: " ",
        build: |_, _| Ok(()),
        #[cfg(test)]
        meaning: |_| unimplemented!("every type of clue states its meaning"),
    };

    /// A clue on these cells, with no number.
    pub fn on(&'static self, cells: Vec<Cell>) -> Clue {
        Clue { kind: self, cells, others: Vec::new(), numbers: Vec::new() }
    }

    /// One of them, without its article.
    pub fn noun(&self) -> Text {
        msg!(format!("clue-{}-noun", self.id))
    }

    /// As in "the thermometer".
    pub fn the(&self) -> Text {
        msg!(format!("clue-{}-the", self.id))
    }
}

impl PartialEq for ClueType {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for ClueType {}

impl fmt::Debug for ClueType {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: &'static ClueType,
    /// In the order that its [`Shape`] gives.
    pub cells: Vec<Cell>,
    /// The second list of a shape that has two: an arrow's line, or a clone's copy.
    pub others: Vec<Cell>,
    pub numbers: Vec<i32>,
}

impl From<Clue> for Rule {
    fn from(clue: Clue) -> Self {
        Self::Clue(clue)
    }
}

impl Clue {
    pub fn all_cells(&self) -> Vec<Cell> {
        [&self.cells[..], &self.others].concat()
    }

    /// Its one number, or its setting.
    pub fn number(&self, size: usize) -> i32 {
        match (self.numbers.first(), self.kind.numbers) {
            (Some(&number), _) => number,
            (None, Numbers::Setting(_, usual)) => usual(size),
            (None, _) => 0,
        }
    }

    /// Takes its numbers from a solved grid. One that lists values lists as many as before, or else all of them.
    pub fn measure(&mut self, value_at: &dyn Fn(Cell) -> i32) {
        let mut held: Vec<i32> = self.cells.iter().map(|&cell| value_at(cell)).collect();
        match self.kind.numbers {
            Numbers::None | Numbers::Setting(..) => {}
            Numbers::One(_, measure) => self.numbers = vec![measure(&held)],
            Numbers::Values => {
                // Those that it lists already come first, so that a clue that is still true stays as it is.
                let take = |value: &i32| Some(held.remove(held.iter().position(|other| other == value)?));
                let mut listed: Vec<i32> = self.numbers.iter().filter_map(take).collect();
                listed.append(&mut held);
                if !self.numbers.is_empty() {
                    listed.truncate(self.numbers.len());
                }
                listed.sort_unstable();
                self.numbers = listed;
            }
        }
    }

    /// As in "the thermometer from r1c1". `at` is the cell by which it is known.
    pub fn name_at(&self, grid: &Grid, at: Cell) -> Text {
        let (clue, cell) = (self.kind.the(), grid.cell_name(at));
        match self.kind.shape {
            Shape::Line(Order::FromTheFirst) | Shape::Arrow => msg!("clue-name-from", clue, cell),
            Shape::Outside { .. } => {
                msg!("clue-name-outside", clue, number = self.number(grid.size()), side = self.side(grid))
            }
            _ => msg!("clue-name-at", clue, cell),
        }
    }

    /// Refuses a clue that is not of its type's shape, or has the wrong count of numbers.
    pub(in crate::engine::grid) fn check(&self, grid: &Grid) -> Result<()> {
        self.check_shape(grid)?;
        if self.kind.distinct {
            grid.check_room(self.kind.one, &self.cells)?;
        }
        let (counts, wanted) = match self.kind.numbers {
            Numbers::None => (0..=0, "none"),
            Numbers::Setting(..) => (0..=1, "setting"),
            Numbers::One(..) => (1..=1, "one"),
            Numbers::Values => (1..=self.cells.len(), "values"),
        };
        if !counts.contains(&self.numbers.len()) {
            refuse!("clue-wrong-numbers", clue = self.kind.the(), cell = grid.cell_name(self.cells[0]), wanted);
        }
        Ok(())
    }
}

/// A clue on a full grid.
#[cfg(test)]
pub struct Filled<'a> {
    pub grid: &'a Grid,
    pub clue: &'a Clue,
    /// The value in each place of the canvas.
    pub values: &'a [i64],
    /// The values in the clue's first list of cells.
    pub held: Vec<i64>,
    pub number: i64,
}

#[cfg(test)]
impl<'a> Filled<'a> {
    pub fn meets(grid: &'a Grid, clue: &'a Clue, values: &'a [i64]) -> bool {
        let held = clue.cells.iter().map(|&cell| values[cell]).collect();
        (clue.kind.meaning)(&Self { grid, clue, values, held, number: clue.number(grid.size()).into() })
    }

    pub fn of(&self, cells: &[Cell]) -> Vec<i64> {
        cells.iter().map(|&cell| self.values[cell]).collect()
    }

    /// Whether the test holds of every two cells, given their places in the clue and their values.
    pub fn every_two(&self, test: impl Fn([usize; 2], [i64; 2]) -> bool) -> bool {
        (0..self.held.len()).all(|late| (0..late).all(|early| test([early, late], [self.held[early], self.held[late]])))
    }

    /// The smaller end of a line, the larger, and what lies between.
    pub fn ends(&self) -> (i64, i64, &[i64]) {
        let [first, ref between @ .., last] = self.held[..] else { unreachable!() };
        (first.min(last), first.max(last), between)
    }
}
