//! How any digit grid is played.

use super::moves::{Edit, GridMove};
use super::state::{GridState, Knowledge};
use super::{Cell, Entries, Grid, search, techniques};
use crate::engine::budget::Budget;
use crate::engine::error::Result;
use crate::engine::game::{Ask, Rules, Solutions, Solver, Status};
use crate::engine::step::{Advice, Mark, Page, Role, Step, symbol_token};
use crate::engine::text::Text;
use crate::engine::why::Why;

pub struct GridRules;

/// What a board is checked against. A puzzle that withholds something has only the setter's solution, if any.
pub fn known_answer<'a>(grid: &'a Grid, solved: &'a GridState) -> Option<&'a Entries> {
    if grid.extras().withholds() { grid.stored_solution() } else { Some(solved.entries()) }
}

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
        if state.is_won(grid) { Status::Won } else { Status::Playing }
    }

    fn mistake(grid: &Grid, state: &GridState, solved: &GridState) -> Option<Page> {
        let (wrong, overstruck) = faults(grid, state, solved);
        match (&wrong[..], &overstruck[..]) {
            ([], []) => None,
            ([], cells) => {
                let text = msg!("grid-struck", count = cells.len(), cell = grid.cell_name(cells[0]));
                Some(pointing_at(cells, Role::Removed, text))
            }
            (cells, _) => {
                let text = msg!("grid-wrong", count = cells.len(), cell = grid.cell_name(cells[0]));
                Some(pointing_at(cells, Role::Removed, text))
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

    /// Centre marks that lack the answer are no mistake, but can be asked about when there is none.
    fn faults(grid: &Grid, state: &GridState, solved: &GridState) -> Vec<GridMove> {
        let (Some(answer), (wrong, mut lacking)) = (known_answer(grid, solved), faults(grid, state, solved)) else {
            return Vec::new();
        };
        let edits: Vec<Edit> = if wrong.is_empty() {
            if lacking.is_empty() {
                lacking = Knowledge::new(grid, state).lacking(answer);
            }
            lacking.into_iter().filter_map(|cell| Some(Edit::Strike(cell, answer[cell]?))).collect()
        } else {
            wrong.into_iter().filter_map(|cell| Some(Edit::Enter(cell, state.entries()[cell]?))).collect()
        };
        edits.into_iter().map(|edit| GridMove(vec![edit])).collect()
    }

    fn sound_moves(grid: &Grid, state: &GridState, solved: &GridState) -> Vec<GridMove> {
        let Some(answer) = known_answer(grid, solved) else { return Vec::new() };
        let is_right = |&&cell: &&Cell| grid.givens()[cell].is_none() && state.entries()[cell] == answer[cell];
        let right = grid.cells().iter().filter(is_right).filter_map(|&cell| Some(Edit::Enter(cell, answer[cell]?)));
        Vec::from_iter(Some(GridMove(right.collect())).filter(|edits| !edits.0.is_empty()))
    }

    fn remark(_: &Grid, _: &GridState, _: &GridState) -> Option<String> {
        None
    }

    /// The cell that bears on most open candidates and clues, as that is likely to get furthest.
    fn reveal(grid: &Grid, state: &GridState, solved: &GridState) -> Option<Step> {
        let candidates = state.candidates(grid);
        let reach = |&cell: &Cell| {
            let shared = |other: Cell| (candidates.open(other) & candidates.open(cell)).len();
            let clued = grid.constraints_of(cell).iter().map(|&clue| grid.constraints()[clue].cells().len());
            grid.peers(cell).iter().map(|&peer| shared(peer)).sum::<usize>() + grid.size() * clued.sum::<usize>()
        };
        let cell = grid.cells().iter().copied().filter(|&cell| state.entries()[cell].is_none()).max_by_key(reach)?;
        let symbol = solved.entries()[cell]?;
        let marks = vec![Mark::Cell(cell, Role::Placed), Mark::Candidate(cell, symbol, Role::Placed)];
        let fact = msg!("grid-revealed", cell = grid.cell_name(cell), value = symbol_token(symbol));
        Some(Step::reveal(fact, marks, GridMove::deduced(&[(cell, symbol)], &[]).to_string()))
    }
}

impl Solver for GridRules {
    fn solve(grid: &Grid, budget: &mut Budget) -> Solutions<Vec<GridMove>> {
        if !grid.extras().withholds() {
            return search::solve(grid, grid.givens(), budget).map(|entries| vec![GridMove::solution(&entries)]);
        }
        // Fog hides clues from the player alone.
        match Grid::new(grid.spec().clone()) {
            Ok(whole) if !grid.extras().unread_rules => {
                let solutions = search::solve(&whole, whole.givens(), budget);
                solutions.map(|entries| vec![GridMove::answer(&entries)])
            }
            _ => Solutions::Unknown,
        }
    }

    fn steps(grid: &Grid, state: &GridState, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        if grid.extras().withholds() {
            return Vec::new();
        }
        techniques::steps(grid, &state.candidates(grid), ask, budget)
    }

    fn why(grid: &Grid, sound: &GridState, wrong: &GridMove, budget: &mut Budget) -> Option<Why> {
        let (candidate, holds) = match wrong.0[..] {
            [Edit::Enter(cell, symbol)] => ((cell, symbol), true),
            [Edit::Strike(cell, symbol)] => ((cell, symbol), false),
            _ => return None,
        };
        techniques::why(grid, sound.entries(), candidate, holds, budget)
    }

    fn advise(grid: &Grid, state: &GridState, ask: Ask, budget: &mut Budget) -> Vec<Advice> {
        if grid.extras().withholds() {
            return Vec::new();
        }
        techniques::advise(grid, state, ask, budget)
    }
}

/// Points out the centre marks that leave out the answer. They may be only partial, so they are no mistake.
pub fn doubtful_marks(grid: &Grid, state: &GridState, solved: &GridState) -> Option<Page> {
    let cells = Knowledge::new(grid, state).lacking(known_answer(grid, solved)?);
    let text = msg!("grid-doubtful-marks", count = cells.len(), cell = grid.cell_name(*cells.first()?));
    Some(pointing_at(&cells, Role::Contrast, text))
}

/// The cells with a wrong value, and the empty ones from which the true candidate has been struck.
fn faults(grid: &Grid, state: &GridState, solved: &GridState) -> (Vec<Cell>, Vec<Cell>) {
    let (entries, Some(answer)) = (state.entries(), known_answer(grid, solved)) else { return Default::default() };
    let is_faulty = |&cell: &Cell| match entries[cell] {
        Some(held) => answer[cell].is_some_and(|due| due != held),
        None => answer[cell].is_some_and(|symbol| state.struck(cell).contains(symbol)),
    };
    grid.cells().iter().copied().filter(is_faulty).partition(|&cell| entries[cell].is_some())
}

fn pointing_at(cells: &[Cell], role: Role, text: Text) -> Page {
    Page::new(text, cells.iter().map(|&cell| Mark::Cell(cell, role)))
}
