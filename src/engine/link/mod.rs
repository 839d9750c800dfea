//! Shape Link: join each pair of creatures with paths that cover the board and never cross.

mod board;
mod deduce;
mod drag;
mod explain;
mod generate;
mod moves;
mod objection;
mod path;
pub mod review;
mod search;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod trial;
mod why;

pub use board::{Board, Direction};
pub use drag::Drag;
pub use moves::LinkMove;
pub use objection::objection;
pub use state::LinkState;
pub use story::side;

use super::budget::Budget;
use super::error::{Result, refuse};
use super::game::{
    About, Ask, Deal, Format, Game, Generator, Grade, Rules, Solutions, Solver, Status, check_finished, moves_text,
};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use super::step::{Mark, Page, Role, Step, symbol_token};
use super::text::{Key, Text};
use super::why::Why;
use deduce::{Sketch, Technique};

/// A generated Hard board needs no more what-ifs than this.
const MOST_TRIALS: usize = 4;
/// The most characters in the name of a creature.
const LONGEST_NAME: usize = 12;
const STEPS_AN_ATTEMPT: u64 = 1000;

pub struct Link;

impl Rules for Link {
    type Puzzle = Board;
    type State = LinkState;
    type Move = LinkMove;

    fn start(board: &Board) -> LinkState {
        LinkState::new(board)
    }

    fn apply(board: &Board, state: &mut LinkState, action: &LinkMove) -> Result<()> {
        state.apply(board, action)
    }

    fn status(board: &Board, state: &LinkState) -> Status {
        let won = state.pairs_joined(board) == board.pairs() && state.cells_covered(board) == board.area();
        if won { Status::Won } else { Status::Playing }
    }

    fn mistake(board: &Board, state: &LinkState, solved: &LinkState) -> Option<Page> {
        let answer = Sketch::seen_in(board, solved);
        let astray = |step: &&[usize]| !answer.is_on(board.edge_between(step[0], step[1]));
        let (mut names, mut marks) = (Vec::new(), Vec::new());
        for pair in 0..board.pairs() {
            let slips = state.strands(pair).iter().filter_map(|strand| strand.windows(2).find(astray));
            let before = marks.len();
            marks.extend(slips.map(|step| Mark::Edge(step[0], step[1], Role::Removed)));
            names.extend((marks.len() > before).then(|| symbol_token(pair as u8)));
        }
        let text = match names.len() {
            0 if state.notes().all(|(edge, on)| answer.is_on(edge) == on) => return None,
            0 => msg!("link-hint-misfit"),
            _ => msg!("link-wrong-turn", names = Text::all(names)),
        };
        Some(Page::new(text, marks))
    }

    /// Cuts each stray path back to what is right from either end.
    fn mend(board: &Board, state: &LinkState, solved: &LinkState) -> Vec<LinkMove> {
        let answer = Sketch::seen_in(board, solved);
        (0..board.pairs()).filter_map(|pair| cut_back(&answer, state, pair)).collect()
    }

    /// The first wrong turn from each creature.
    fn faults(board: &Board, state: &LinkState, solved: &LinkState) -> Vec<LinkMove> {
        let turns = Self::mistake(board, state, solved).into_iter().flat_map(|page| page.marks).map(Mark::cells);
        turns.map(|[from, to]| LinkMove::Note(vec![(board.edge_between(from, to), true)])).collect()
    }

    fn sound_moves(board: &Board, state: &LinkState, solved: &LinkState) -> Vec<LinkMove> {
        let answer = Sketch::seen_in(board, solved);
        let as_drawn = |pair| LinkMove::draw(board, pair, state.strands(pair).each_ref().map(Vec::as_slice));
        (0..board.pairs()).map(|pair| cut_back(&answer, state, pair).unwrap_or_else(|| as_drawn(pair))).collect()
    }

    fn remark(_: &Board, _: &LinkState, _: &LinkState) -> Option<String> {
        None
    }

    fn reveal(board: &Board, state: &LinkState, solved: &LinkState) -> Option<Step> {
        let (sketch, answer) = (Sketch::seen_in(board, state), Sketch::seen_in(board, solved));
        let edge =
            (0..board.area() * 2).find(|&edge| board.has_edge(edge) && answer.is_on(edge) && !sketch.is_on(edge))?;
        let [from, to] = board.cells_of(edge);
        let fact = msg!("link-revealed", from = board.cell_name(from), to = board.cell_name(to));
        Some(Step::reveal(
            fact,
            vec![Mark::Edge(from, to, Role::Placed)],
            LinkMove::Note(vec![(edge, true)]).to_string(),
        ))
    }
}

impl Solver for Link {
    /// Counts the solutions that cover the board.
    fn solve(board: &Board, budget: &mut Budget) -> Solutions<Vec<LinkMove>> {
        search::coverings(board, budget).map(|paths| drawing(board, &paths))
    }

    fn steps(board: &Board, state: &LinkState, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        let mut steps = explain::steps(Sketch::seen_in(board, state), ask.all, budget);
        steps.retain(|step| step.is_brief(LONGEST_NAME));
        steps
    }

    fn why(board: &Board, sound: &LinkState, wrong: &LinkMove, budget: &mut Budget) -> Option<Why> {
        let LinkMove::Note(edges) = wrong else { return None };
        let [(edge, true)] = edges[..] else { return None };
        why::why(&Sketch::seen_in(board, sound), edge, budget)
    }
}

impl Game for Link {
    type Rules = Self;
    const ABOUT: About = About { name: Key("game-name-link"), formats: &[Format { size: None, levels: Level::THREE }] };

    fn read(text: &str) -> Result<Board> {
        text.parse()
    }
}

impl Generator for Link {
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        recipe.refuse_grid_options(Self::ABOUT.name)?;
        let sizes = match recipe.level {
            Level::Easy => 5..=6,
            Level::Medium => 7..=7,
            _ => 9..=9,
        };
        let size = recipe.size_among(sizes, Self::ABOUT.name)?;
        // Fewer pairs have longer paths.
        let pairs = size - usize::from(recipe.place().chance(rng));
        while budget.spend(STEPS_AN_ATTEMPT) {
            let Some(paths) = generate::paths(size, pairs, rng) else { continue };
            let board = Board::new(size, size, paths.iter().map(|path| [path[0], path[path.len() - 1]]).collect());
            let grade = grade_up_to(&board, true, recipe.level, budget).filter(|grade| grade.level == recipe.level);
            if let Some(grade) = grade.filter(|_| search::has_one_joining(&board, budget)) {
                return Ok(Deal { puzzle: board.to_string(), solution: moves_text(&drawing(&board, &paths)), grade });
            }
        }
        refuse!("link-none-found")
    }

    fn grade(board: &Board, budget: &mut Budget) -> Result<Grade> {
        let grade = grade_up_to(board, search::has_one_joining(board, budget), Level::Hard, budget);
        let grade = grade.unwrap_or_else(|| graded(Technique::Trial));
        // Only the harder levels depend on what the search found.
        if grade.level > Level::Easy {
            check_finished(budget)?;
        }
        Ok(grade)
    }

    fn path(board: &Board, budget: &mut Budget) -> Path {
        path::measure(board, budget)
    }
}

/// The move that leaves what is right of a pair's path. `None` if all of it is.
fn cut_back(answer: &Sketch, state: &LinkState, pair: usize) -> Option<LinkMove> {
    let board = answer.board;
    let astray = |cells: &[usize]| cells.windows(2).position(|at| !answer.is_on(board.edge_between(at[0], at[1])));
    let mut strands = state.strands(pair).clone();
    let end = strands.iter().position(|strand| astray(strand).is_some())?;
    if state.is_joined(pair) {
        strands[1 - end] = strands[end].iter().rev().copied().collect();
    }
    let sound = strands.each_ref().map(|cells| &cells[..astray(cells).map_or(cells.len(), |last| last + 1)]);
    Some(LinkMove::draw(board, pair, sound))
}

fn drawing(board: &Board, paths: &[Vec<usize>]) -> Vec<LinkMove> {
    paths.iter().enumerate().map(|(pair, path)| LinkMove::draw(board, pair, [path, &[]])).collect()
}

fn graded(hardest: Technique) -> Grade {
    Grade { level: Level::THREE[hardest as usize], hardest: hardest.id().into(), ..Grade::default() }
}

/// `None` if the board needs more than `most` allows.
fn grade_up_to(board: &Board, no_touching: bool, most: Level, budget: &mut Budget) -> Option<Grade> {
    let mut sketch = Sketch::new(board);
    if sketch.exhaust() {
        return Some(graded(Technique::OnlyWay));
    }
    sketch.no_touching = no_touching;
    if most >= Level::Medium && sketch.exhaust() {
        return Some(graded(Technique::NoTouch));
    }
    if most < Level::Hard {
        return None;
    }
    for _ in 0..MOST_TRIALS {
        trial::shortest(&sketch, trial::SHALLOW, budget)?.conclude(&mut sketch);
        if sketch.exhaust() {
            return Some(graded(Technique::Trial));
        }
    }
    None
}
