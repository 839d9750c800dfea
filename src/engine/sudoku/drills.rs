//! Practice for one technique: a lesson, and fresh positions in which it is the easiest move.

use serde::{Deserialize, Serialize};

use super::by_technique::Wanted;
use super::generate::needing;
use super::{USUAL_SIZE, blank, text};
use crate::engine::budget::Budget;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::techniques::{self, Scan, Technique, Toolkit};
pub use crate::engine::grid::techniques::{LESSONS, Lesson};
use crate::engine::grid::{Candidates, Entries, Grid};
use crate::engine::rng::Rng;
use crate::engine::step::Step;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// A 9x9 Sudoku.
    pub puzzle: String,
    /// The moves that reach the position, with its notes filled in.
    pub moves: String,
    /// Every instance of the technique there, easiest first.
    pub answers: Vec<Step>,
}

pub fn drill(id: &str, rng: &mut Rng, budget: &mut Budget) -> Result<Drill> {
    let (technique, grid) = (Lesson::find(id)?.technique, blank(USUAL_SIZE)?);
    // A last value turns up only when a puzzle is nearly done, unless it has many clues.
    let wanted = Wanted { technique, as_hardest: technique == Technique::LastValue, symmetric: false };
    while !budget.is_spent() {
        let givens = needing(&grid, wanted, rng, budget)?.givens;
        if let Some(position) = position_for(&grid, &givens, technique, budget) {
            let answers = techniques::instances(&Scan::new(&grid, &position), technique, budget);
            if !budget.is_spent() && !answers.is_empty() {
                return Ok(Drill { puzzle: text(&givens), moves: moves_to(&grid, &givens, &position), answers });
            }
        }
    }
    refuse!("No {} drill turned up within the budget.", technique.name())
}

/// Follows the tutor until the technique is its next step.
fn position_for(grid: &Grid, givens: &Entries, technique: Technique, budget: &mut Budget) -> Option<Candidates> {
    let mut position = Candidates::new(grid, givens);
    loop {
        let found = Scan::new(grid, &position).easiest(Toolkit::up_to(Technique::Trial), budget);
        if found.first()?.technique == technique {
            return Some(position);
        }
        found[0].apply(grid, &mut position);
    }
}

fn moves_to(grid: &Grid, givens: &Entries, position: &Candidates) -> String {
    let (entries, in_plain_sight) = (position.entries(), Candidates::new(grid, position.entries()));
    let blanks = grid.cells().iter().copied().filter(|&cell| givens[cell].is_none());
    let mut edits: Vec<Edit> = blanks.clone().filter_map(|cell| Some(Edit::Enter(cell, entries[cell]?))).collect();
    edits.push(Edit::FillNotes);
    for cell in blanks {
        edits.extend((in_plain_sight.open(cell) - position.open(cell)).iter().map(|symbol| Edit::Strike(cell, symbol)));
    }
    GridMove(edits).to_string()
}
