//! Fresh positions of 9x9 Sudoku in which a given technique is the easiest move.

use super::by_technique::Wanted;
use super::generate::needing;
use super::{USUAL_SIZE, blank, text};
use crate::engine::budget::Budget;
use crate::engine::drills::Drill;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::techniques::{self, Scan, Technique, Toolkit};
use crate::engine::grid::{Candidates, Entries, Grid};
use crate::engine::rng::Rng;

pub fn drill(id: &str, rng: &mut Rng, budget: &mut Budget) -> Result<Drill> {
    let (technique, grid) = (Technique::classic(id)?, blank(USUAL_SIZE)?);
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
    refuse!("drill-none-found", technique = technique.name())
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
