//! A puzzle as a list of clues that can be left out one by one.

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::extras::Extras;
use crate::engine::grid::spec::{CageClue, GridSpec, Rule};
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::Text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedClue {
    pub name: Text,
    /// A rule of the whole grid has none.
    pub cells: Vec<Cell>,
}

enum Part {
    Given(Cell, i32),
    Rule(Rule),
}

/// The givens, and then the rules. Rows, columns and blocks are not clues: they always hold.
pub struct Parts<'a> {
    grid: &'a Grid,
    list: Vec<Part>,
}

impl<'a> Parts<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let spec = grid.spec();
        let mut list: Vec<Part> =
            grid.cells().iter().filter_map(|&cell| Some(Part::Given(cell, spec.givens[cell]?))).collect();
        for rule in &spec.rules {
            if let Rule::Domain { cells, values } = rule {
                // To a setter, each cell's mark is a clue of its own.
                list.extend(
                    cells.iter().map(|&cell| Part::Rule(Rule::Domain { cells: vec![cell], values: values.clone() })),
                );
            } else {
                list.push(Part::Rule(rule.clone()));
            }
        }
        Self { grid, list }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The puzzle with only the clues that are `kept`. `None` if the budget cannot pay for compiling it.
    pub fn spec(&self, kept: &[bool], budget: &mut Budget) -> Option<GridSpec> {
        if !budget.spend((self.grid.area() * self.grid.size() / 2 + 10 * self.count()) as u64) {
            return None;
        }
        let whole = self.grid.spec().clone();
        let mut spec =
            GridSpec { givens: vec![None; self.grid.area()], rules: Vec::new(), extras: Extras::default(), ..whole };
        for (part, _) in self.list.iter().zip(kept).filter(|(_, kept)| **kept) {
            match part {
                Part::Given(cell, value) => spec.givens[*cell] = Some(*value),
                Part::Rule(rule) => spec.rules.push(rule.clone()),
            }
        }
        Some(spec)
    }

    pub fn named(&self, index: usize) -> NamedClue {
        let (name, cells) = match &self.list[index] {
            Part::Given(cell, _) => {
                let label = self.grid.givens()[*cell].map(|symbol| self.grid.symbols().label(symbol));
                (
                    msg!("analysis-given", value = label.unwrap_or_default(), cell = self.grid.cell_name(*cell)),
                    vec![*cell],
                )
            }
            // It says as much of the cells that are not grey.
            Part::Rule(rule @ Rule::Bossdoku(_)) => (name_of(self.grid, rule), Vec::new()),
            Part::Rule(rule) => (name_of(self.grid, rule), rule.cells()),
        };
        NamedClue { name, cells }
    }
}

fn name_of(grid: &Grid, rule: &Rule) -> Text {
    let at = || grid.cell_name(rule.cells().into_iter().min().unwrap_or_default());
    match rule.form() {
        Form::Global(global) => Text::from(&global.name),
        Form::Edge(kind, cells) => {
            let relation = kind.mark().relation;
            msg!("design-capitalised", name = relation.words(relation.name, grid, cells))
        }
        Form::Cells(mark, ..) => (mark.name)(&at()),
        Form::Cage(cage) if cage.clue == CageClue::None => msg!("analysis-bare-cage", cell = at()),
        Form::Cage(cage) => msg!("analysis-cage", clue = cage.clue.label(cage.layer), cell = at()),
        Form::Clue(clue) if clue.kind.shape == Shape::Marked && clue.cells.len() > 1 => {
            msg!("analysis-marked-cells", cells = clue.kind.many)
        }
        Form::Clue(clue) => msg!("design-capitalised", name = clue.name_at(grid, clue.cells[0])),
    }
}
