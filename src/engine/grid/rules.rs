//! How any digit grid is played.

use super::moves::{Edit, GridMove};
use super::state::{GridState, Knowledge};
use super::{Cell, Grid, search, techniques};
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::game::{Ask, Rules, Solutions, Solver, Status};
use crate::engine::step::{Advice, Mark, Page, Role, Step};

pub struct GridRules;

impl Rules for GridRules {
    type Puzzle = Grid;
    type State = GridState;
    type Move = GridMove;

    fn start(grid: &Grid) -> GridState {
        GridState::new(grid)
    }

    fn apply(grid: &Grid, state: &mut GridState, action: &GridMove) -> Result<()> {
        state.apply(grid, action)
    }

    fn status(grid: &Grid, state: &GridState) -> Status {
        if grid.is_solved_by(state.entries()) { Status::Won } else { Status::Playing }
    }

    fn mistake(grid: &Grid, state: &GridState, solved: &GridState) -> Option<Page> {
        let (wrong, overstruck) = faults(grid, state, solved);
        match (&wrong[..], &overstruck[..]) {
            ([], []) => None,
            ([], cells) => {
                let text = format!("The true candidate has been struck from {}.", place(grid, cells));
                Some(pointing_at(cells, Role::Removed, text))
            }
            (cells, _) => {
                let fault = if cells.len() == 1 { "is a wrong value" } else { "are wrong values" };
                Some(pointing_at(cells, Role::Removed, format!("There {fault} in {}.", place(grid, cells))))
            }
        }
    }

    fn mend(grid: &Grid, state: &GridState, solved: &GridState) -> Vec<GridMove> {
        let (wrong, overstruck) = faults(grid, state, solved);
        // All that was struck from a cell comes back, as the true candidate alone would give the answer away.
        let unstrike = |&cell: &Cell| state.struck(cell).iter().map(move |symbol| Edit::Note(cell, symbol));
        let edits: Vec<Edit> = if wrong.is_empty() {
            overstruck.iter().flat_map(unstrike).collect()
        } else {
            wrong.into_iter().map(Edit::Erase).collect()
        };
        Vec::from_iter((!edits.is_empty()).then_some(GridMove(edits)))
    }

    fn remark(_: &Grid, _: &GridState, _: &GridState) -> Option<String> {
        None
    }
}

impl Solver for GridRules {
    fn solve(grid: &Grid, budget: &mut Budget) -> Solutions<Vec<GridMove>> {
        search::solve(grid, grid.givens(), budget).map(|entries| vec![GridMove::solution(&entries)])
    }

    fn steps(grid: &Grid, state: &GridState, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        techniques::steps(grid, &state.candidates(grid), ask, budget)
    }

    fn advise(grid: &Grid, state: &GridState, ask: Ask, budget: &mut Budget) -> Vec<Advice> {
        techniques::advise(grid, state, ask, budget)
    }
}

/// Points out the centre marks that leave out the answer. They may be only partial, so they are no mistake.
pub fn doubtful_marks(grid: &Grid, state: &GridState, solved: &GridState) -> Option<Page> {
    let cells = Knowledge::new(grid, state).lacking(solved.entries());
    let text = format!("The centre marks in {} leave out the value that belongs there.", place(grid, &cells));
    (!cells.is_empty()).then(|| pointing_at(&cells, Role::Contrast, text))
}

/// The cells with a wrong value, and the empty ones from which the true candidate has been struck.
fn faults(grid: &Grid, state: &GridState, solved: &GridState) -> (Vec<Cell>, Vec<Cell>) {
    let (entries, answer) = (state.entries(), solved.entries());
    let is_faulty = |&cell: &Cell| match entries[cell] {
        Some(_) => entries[cell] != answer[cell],
        None => answer[cell].is_some_and(|symbol| state.struck(cell).contains(symbol)),
    };
    grid.cells().iter().copied().filter(is_faulty).partition(|&cell| entries[cell].is_some())
}

fn place(grid: &Grid, cells: &[Cell]) -> String {
    if let [cell] = *cells { grid.cell_name(cell) } else { format!("{} cells", cells.len()) }
}

fn pointing_at(cells: &[Cell], role: Role, text: String) -> Page {
    Page::new(text, cells.iter().map(|&cell| Mark::Cell(cell, role)))
}
