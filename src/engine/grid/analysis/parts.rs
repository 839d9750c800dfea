//! A puzzle as a list of clues that can be left out one by one.

use serde::{Deserialize, Serialize};

use crate::engine::budget::Budget;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::extras::Extras;
use crate::engine::grid::spec::{CageClue, DiagonalPattern, GridSpec, Leaper, PairKind, Rule};
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::capitalise;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedClue {
    pub name: String,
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
                (format!("The given {} at {}", label.unwrap_or_default(), self.grid.cell_name(*cell)), vec![*cell])
            }
            Part::Rule(rule) => describe(self.grid, rule),
        };
        NamedClue { name, cells }
    }
}

fn describe(grid: &Grid, rule: &Rule) -> (String, Vec<Cell>) {
    let at = |noun: &str, cells: &[Cell]| {
        let corner = cells.iter().copied().min().unwrap_or_default();
        (format!("The {noun} at {}", grid.cell_name(corner)), cells.to_vec())
    };
    let everywhere = |name: &str| (name.to_string(), Vec::new());
    match rule {
        Rule::Diagonals(pattern) => {
            let entry = DiagonalPattern::ALL.iter().find(|entry| entry.0 == *pattern);
            everywhere(&format!("The rule of diagonals ({})", entry.map_or("", |entry| entry.2)))
        }
        Rule::Groups(pattern) => everywhere(&format!("The rule of groups ({})", pattern.name())),
        Rule::AntiChess(leaper) => everywhere(&format!("The anti-{} rule", leaper.id())),
        Rule::NonConsecutive(Leaper::WAZIR) => everywhere("The non-consecutive rule"),
        Rule::NonConsecutive(leaper) => everywhere(&format!("The non-consecutive rule ({})", leaper.name())),
        Rule::NoUnmarkedDoubles | Rule::NoUnmarkedRatio(_) => everywhere("The rule that all black dots are given"),
        Rule::NoUnmarkedXv => everywhere("The rule that every X and V is given"),
        Rule::Bossdoku(_) => everywhere("The Bossdoku rule"),
        Rule::ExtraDiagonal(cells) => at("extra diagonal", cells),
        Rule::ExtraGroup(cells) => at("extra group", cells),
        Rule::Domain { cells, .. } => at("domain mark", cells),
        Rule::Cage(cage) if cage.clue == CageClue::None => at("cage", &cage.cells),
        Rule::Cage(cage) => at(&format!("{} cage", cage.clue.label(cage.layer)), &cage.cells),
        &Rule::Pair(kind, first, second) => {
            let noun = match kind {
                PairKind::Greater => "sign",
                PairKind::Bar => "bar",
                PairKind::Difference(_) => "white dot",
                PairKind::Ratio(_) => "black dot",
                PairKind::X => "X",
                PairKind::V => "V",
            };
            let name = format!("The {noun} between {} and {}", grid.cell_name(first), grid.cell_name(second));
            (name, vec![first, second])
        }
        Rule::Clue(clue) if clue.kind.shape == Shape::Marked && clue.cells.len() > 1 => {
            (format!("The {}", clue.kind.many), clue.all_cells())
        }
        Rule::Clue(clue) => (capitalise(&clue.name_at(grid, clue.cells[0])), clue.all_cells()),
    }
}
