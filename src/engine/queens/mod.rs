//! Queens: one in every row, column and region, and no two touching.

mod board;
mod cells;
mod colours;
mod deduce;
mod explain;
mod generate;
mod path;
pub mod review;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod why;

pub use board::Board;
pub use state::{Marking, QueensMove, QueensState};

use super::budget::Budget;
use super::error::{Result, refuse};
use super::game::{About, Ask, Deal, Format, Game, Generator, Grade, Rules, Solutions, Solver, Status};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use super::step::{Mark, Page, Role, Step};
use super::why::Why;
use crate::engine::text::Key;
use deduce::{Options, Technique};

pub struct Queens;

impl Rules for Queens {
    type Puzzle = Board;
    type State = QueensState;
    type Move = QueensMove;

    fn start(board: &Board) -> QueensState {
        QueensState::new(board)
    }

    fn apply(_: &Board, state: &mut QueensState, action: &QueensMove) -> Result<()> {
        state.apply(action)
    }

    fn status(board: &Board, state: &QueensState) -> Status {
        let won = state.queens().len() == board.size() && state.conflicts(board).is_empty();
        if won { Status::Won } else { Status::Playing }
    }

    fn mistake(board: &Board, state: &QueensState, solved: &QueensState) -> Option<Page> {
        let misplaced = state.marked(Marking::Queen) - solved.marked(Marking::Queen);
        let crossed = state.marked(Marking::Cross) & solved.marked(Marking::Queen);
        let cells = if misplaced.is_empty() { crossed } else { misplaced };
        let (cell, count) = (board.cell_name(cells.first()?), cells.len());
        let text = match misplaced.is_empty() {
            false => msg!("queens-misplaced", cell, count),
            true => msg!("queens-crossed", cell, count),
        };
        Some(Page::new(text, cells.iter().map(|cell| Mark::Cell(cell, Role::Removed))))
    }

    fn mend(board: &Board, state: &QueensState, solved: &QueensState) -> Vec<QueensMove> {
        let clear = |page: Page| QueensMove::all(page.marks.iter().map(|mark| mark.cells()[0]), Marking::Empty);
        Vec::from_iter(Self::mistake(board, state, solved).map(clear))
    }

    fn faults(board: &Board, state: &QueensState, solved: &QueensState) -> Vec<QueensMove> {
        let cells = Self::mistake(board, state, solved).into_iter().flat_map(|page| page.marks);
        cells.map(|mark| mark.cells()[0]).map(|cell| QueensMove(vec![(cell, state.marking(cell))])).collect()
    }

    /// An X is an entry like a queen: it can be a mistake, and hints build on it.
    fn sound_moves(_: &Board, state: &QueensState, solved: &QueensState) -> Vec<QueensMove> {
        let answer = solved.marked(Marking::Queen);
        let queens = QueensMove::all((state.marked(Marking::Queen) & answer).iter(), Marking::Queen);
        let crosses = QueensMove::all((state.marked(Marking::Cross) - answer).iter(), Marking::Cross);
        [queens, crosses].into_iter().filter(|action| !action.0.is_empty()).collect()
    }

    fn remark(_: &Board, _: &QueensState, _: &QueensState) -> Option<String> {
        None
    }

    fn reveal(board: &Board, state: &QueensState, solved: &QueensState) -> Option<Step> {
        let cell = (solved.marked(Marking::Queen) - state.marked(Marking::Queen)).first()?;
        let (fact, action) =
            (msg!("queens-revealed", cell = board.cell_name(cell)), QueensMove(vec![(cell, Marking::Queen)]));
        Some(Step::reveal(fact, vec![Mark::Cell(cell, Role::Placed)], action.to_string()))
    }
}

impl Solver for Queens {
    fn solve(board: &Board, budget: &mut Budget) -> Solutions<Vec<QueensMove>> {
        search::solve(board, budget).map(|queens| vec![QueensMove::all(queens.iter(), Marking::Queen)])
    }

    fn steps(board: &Board, state: &QueensState, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        explain::steps(Options::seen_in(board, state), ask.all, budget)
    }

    fn why(board: &Board, sound: &QueensState, wrong: &QueensMove, budget: &mut Budget) -> Option<Why> {
        let [(cell, marking @ (Marking::Queen | Marking::Cross))] = wrong.0[..] else { return None };
        why::why(Options::seen_in(board, sound), cell, marking == Marking::Queen, budget)
    }
}

impl Game for Queens {
    type Rules = Self;
    const ABOUT: About =
        About { name: Key("game-name-queens"), formats: &[Format { size: None, levels: Level::THREE }] };

    fn read(text: &str) -> Result<Board> {
        text.parse()
    }
}

impl Generator for Queens {
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        recipe.refuse_grid_options(Self::ABOUT.name)?;
        let sizes = match recipe.level {
            Level::Easy => 6..=7,
            Level::Medium => 8..=9,
            _ => 10..=11,
        };
        let size = recipe.size_among(sizes, Self::ABOUT.name)?;
        // A region of two cells all but shows where to start, so only the first half of the week may have one.
        let smallest = if rng.below(4) < recipe.place().pick([4, 3, 2, 1, 0, 0, 0]) { 2 } else { 3 };
        while budget.spend(1) {
            let Some((board, queens)) = generate::unique_board(size, smallest, rng, budget) else { continue };
            if let Some(grade) = grade_without_trials(&board).filter(|grade| grade.level == recipe.level) {
                let solution = QueensMove::all(queens.iter(), Marking::Queen).to_string();
                return Ok(Deal { puzzle: board.to_string(), solution, grade });
            }
        }
        refuse!("queens-none-found")
    }

    fn grade(board: &Board, _: &mut Budget) -> Result<Grade> {
        let beyond = || Grade { level: Level::Hard, hardest: trial::ID.into(), ..Grade::default() };
        Ok(grade_without_trials(board).unwrap_or_else(beyond))
    }

    fn path(board: &Board, _: &mut Budget) -> Path {
        path::measure(board)
    }
}

fn grade_without_trials(board: &Board) -> Option<Grade> {
    let mut options = Options::new(board);
    let hardest = options.exhaust();
    let level = match hardest {
        Technique::LastCell | Technique::Confinement => Level::Easy,
        Technique::Blocking => Level::Medium,
        Technique::LockedPair | Technique::LockedSet => Level::Hard,
    };
    options.is_solved().then(|| Grade { level, hardest: hardest.id().into(), ..Grade::default() })
}
