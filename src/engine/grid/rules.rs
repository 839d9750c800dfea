//! How any digit grid is played.

use super::moves::GridMove;
use super::state::GridState;
use super::{Cell, Grid, search, techniques};
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::game::{Ask, Rules, Solutions, Solver, Status};
use crate::engine::step::{Mark, Page, Role, Step};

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
        let (entries, answer) = (state.entries(), solved.entries());
        let marked = |faulty: &dyn Fn(Cell) -> bool| -> Vec<Mark> {
            grid.cells().iter().filter(|&&cell| faulty(cell)).map(|&cell| Mark::Cell(cell, Role::Removed)).collect()
        };
        let wrong = marked(&|cell| entries[cell].is_some() && entries[cell] != answer[cell]);
        let overstruck = marked(&|cell| {
            entries[cell].is_none() && answer[cell].is_some_and(|symbol| state.struck(cell).contains(symbol))
        });
        let text = match (&wrong[..], &overstruck[..]) {
            ([], []) => return None,
            (&[Mark::Cell(cell, _)], _) => format!("There is a wrong value in {}.", grid.cell_name(cell)),
            ([], &[Mark::Cell(cell, _)]) => {
                format!("The true candidate has been struck from {}.", grid.cell_name(cell))
            }
            ([], cells) => format!("The true candidate has been struck from {} cells.", cells.len()),
            (cells, _) => format!("There are wrong values in {} cells.", cells.len()),
        };
        Some(Page::new(text, if wrong.is_empty() { overstruck } else { wrong }))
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
}
