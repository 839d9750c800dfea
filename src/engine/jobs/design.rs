//! The designer's heavy work: the verdict on a draft, and generating on it.

use serde::{Deserialize, Serialize};

use super::Response;
use crate::engine::budget::Budget;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::own;
use crate::engine::game::Solutions;
use crate::engine::grid::analysis::analyse;
use crate::engine::grid::search::{self, Fill};
use crate::engine::grid::spec::CageLayer;
use crate::engine::grid::techniques::Technique;
use crate::engine::grid::{Candidates, Cell, CellSet, Entries, Grid};
use crate::engine::rng::Rng;
use crate::engine::variant::design::{Pieces, cage_template, generate_on, jigsaw_template};
use crate::engine::variant::{Drawn, Symmetry};

/// A setter waits for this after every change, so it gives up sooner than an import does.
const SEARCH_STEPS: u64 = 3_000_000;
const SURVEY_STEPS: u64 = 60_000;

/// Layers, symmetries, techniques and kinds of clue are indices into [`CageLayer::ALL`], [`Symmetry::ALL`],
/// [`Technique::ALL`] and [`Drawn::all`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Verdict,
    Analysis,
    Solution,
    Cages { layer: usize, symmetry: usize, uncaged: Vec<Cell> },
    Jigsaw { blocks: bool, symmetry: usize },
    Puzzle { drawn: Vec<usize>, symmetries: Vec<usize>, givens: Option<(usize, usize)>, hardest: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    NoSolution,
    One(Entries),
    /// A solution, and the cells in which others were found to differ from it.
    Several(Entries, Vec<Cell>),
    Undecided,
}

pub(super) fn run(puzzle: &str, task: &Task, seed: u64, budget: &mut Budget) -> Result<Response> {
    let (grid, rng) = (Grid::new(own::read(puzzle)?)?, &mut Rng::new(seed));
    let symmetry = |index: usize| Ok(listed(&Symmetry::ALL, index)?.0);
    let spec = match *task {
        Task::Verdict => return Ok(Response::Verdict(verdict(&grid, rng, budget))),
        Task::Analysis => return Ok(Response::Analysed(analyse(&grid, budget))),
        Task::Solution => match budget.within(SEARCH_STEPS, |budget| search::fill(&grid, grid.givens(), rng, budget)) {
            Fill::Found(solution) => return Ok(Response::Designed(puzzle.into(), Some(solution))),
            Fill::Impossible => refuse!("template-no-solution"),
            Fill::Unknown => refuse!("template-gave-up"),
        },
        Task::Cages { layer, symmetry: index, ref uncaged } => {
            cage_template(grid.spec(), listed(&CageLayer::ALL, layer)?, symmetry(index)?, uncaged, rng, budget)?
        }
        Task::Jigsaw { blocks, symmetry: index } => {
            let kind = if blocks { Pieces::Blocks } else { Pieces::ExtraGroups };
            jigsaw_template(grid.spec(), kind, symmetry(index)?, rng, budget)?
        }
        Task::Puzzle { ref drawn, ref symmetries, givens, hardest } => {
            let symmetries = symmetries.iter().map(|&index| symmetry(index)).collect::<Result<Vec<_>>>()?;
            let drawn = drawn.iter().map(|&index| listed(&Drawn::all(), index)).collect::<Result<Vec<_>>>()?;
            generate_on(grid.spec(), &drawn, &symmetries, givens, listed(Technique::ALL, hardest)?, rng, budget)?
        }
    };
    Ok(Response::Designed(own::write(&spec), None))
}

fn listed<T: Copy>(table: &[T], index: usize) -> Result<T> {
    table.get(index).copied().ok_or_else(|| Error::new(msg!("template-no-option")))
}

fn verdict(grid: &Grid, rng: &mut Rng, budget: &mut Budget) -> Verdict {
    match budget.within(SEARCH_STEPS, |budget| search::solve(grid, grid.givens(), budget)) {
        Solutions::None => Verdict::NoSolution,
        Solutions::Unique(solution) => Verdict::One(solution),
        Solutions::Many(first, second) => {
            budget.within(SURVEY_STEPS, |budget| survey(grid, first, &second, rng, budget))
        }
        Solutions::Unknown => Verdict::Undecided,
    }
}

/// Tries the other values of each cell that has yet to be seen to differ, for as long as the budget lasts.
fn survey(grid: &Grid, first: Entries, second: &Entries, rng: &mut Rng, budget: &mut Budget) -> Verdict {
    let differences =
        |other: &Entries| -> CellSet { (0..first.len()).filter(|&cell| first[cell] != other[cell]).collect() };
    let (mut open, mut latest) = (differences(second), second.clone());
    let candidates = Candidates::new(grid, grid.givens());
    for &cell in grid.cells() {
        for symbol in candidates.open(cell).iter().filter(|&symbol| first[cell] != Some(symbol)) {
            if open.contains(cell) || !budget.spend(grid.area() as u64) {
                break;
            }
            let mut entries = grid.givens().clone();
            entries[cell] = Some(symbol);
            if let Fill::Found(other) = search::fill(grid, &entries, rng, budget) {
                open |= differences(&other);
                latest = other;
            }
        }
    }
    // A random solution is a better canvas for a setter than the search's orderly first one.
    Verdict::Several(latest, open.iter().collect())
}
