//! Positions to practise a technique on, in any game.

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::catalogue::GameId;
use super::error::{Result, refuse};
use super::game::Ask;
use super::grid::rules::GridRules;
use super::grid::techniques::{self, Scan, Technique};
use super::grid::{HouseKind, pencil};
use super::position::Position;
use super::recipe::Recipe;
use super::step::{Mark, Role, Step};
use super::text::Text;

/// Stands for a hidden single in a box, which a course teaches before those in lines.
pub const SCANNING: &str = "scanning";
/// Stands for listing one cell's candidates.
pub const PENCIL_MARKS: &str = "pencil-marks";
/// The puzzles that are solved in search of a technique.
const MOST_PUZZLES: usize = 60;
const NEXT: Ask = Ask { all: false, unique: true, near: None };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub puzzle: String,
    /// The moves that reach the position.
    pub moves: String,
    /// Every instance of the technique there, easiest first. There is at least one.
    pub answers: Vec<Step>,
}

/// The technique in that position. A player's notes are not facts, so the tutor may first take steps of its own.
pub fn at(game: GameId, puzzle: &str, moves: &str, technique: &str, budget: &mut Budget) -> Result<Drill> {
    let answers = |position: &dyn Position, _: &Step, budget: &mut Budget| instances(game, position, technique, budget);
    match follow(game, puzzle, moves, &answers, budget)? {
        Some(drill) => Ok(drill),
        None => refuse!("drill-not-here"),
    }
}

/// A position of a new puzzle, in which the technique is the tutor's next step, or a clue first has an effect.
pub fn find(game: GameId, recipe: &Recipe, technique: &str, budget: &mut Budget) -> Result<Drill> {
    let answers = |position: &dyn Position, next: &Step, budget: &mut Budget| {
        let entries = position.typed::<GridRules>().map(|board| (&board.puzzle, board.state.entries()));
        match entries {
            Some((grid, entries)) if technique == PENCIL_MARKS => Vec::from_iter(pencil::step(grid, entries)),
            // A clue shows its rule best while it is still empty, so this does not wait for the singles.
            Some((_, entries)) if technique != SCANNING && Technique::from_id(technique).is_none() => {
                let mut steps = instances(game, position, technique, budget);
                steps.sort_by_key(|step| {
                    let gaps = step.look.marks.iter().filter(|mark| entries[mark.cells()[0]].is_none()).count();
                    (gaps < 2, gaps < step.look.marks.len())
                });
                steps
            }
            _ if suits(position, next, technique) => {
                let others =
                    instances(game, position, &next.technique, budget).into_iter().filter(|other| other != next);
                let mut steps = Vec::from_iter(std::iter::once(next.clone()).chain(others));
                if game == GameId::Link {
                    // Its tutor takes the step that gets furthest, but the shortest is the better example.
                    steps.sort_by_key(|step| step.pages.len());
                }
                steps
            }
            _ => Vec::new(),
        }
    };
    for index in 0..MOST_PUZZLES {
        let deal = budget.unreported(|budget| game.candidate(recipe, index, budget))?;
        if let Some(drill) = follow(game, &deal.puzzle, "", &answers, budget)? {
            return Ok(drill);
        }
    }
    refuse!("drill-no-position")
}

/// What a position offers, given the tutor's next step there.
type Answers<'a> = dyn Fn(&dyn Position, &Step, &mut Budget) -> Vec<Step> + 'a;

/// Takes the tutor's steps until a position has answers.
fn follow(game: GameId, puzzle: &str, moves: &str, answers: &Answers, budget: &mut Budget) -> Result<Option<Drill>> {
    let (mut position, mut moves) = (game.open(puzzle)?, Vec::from_iter(moves.split_whitespace().map(String::from)));
    position.play_all(&moves.join(" "))?;
    while budget.spend(1)
        && let Some(next) = game.steps(&*position, NEXT, budget).pop()
    {
        let answers = answers(&*position, &next, budget);
        if !answers.is_empty() {
            return Ok(Some(Drill { puzzle: puzzle.into(), moves: moves.join(" "), answers }));
        }
        position.play(&next.action)?;
        moves.push(next.action);
    }
    Ok(None)
}

fn suits(position: &dyn Position, step: &Step, technique: &str) -> bool {
    let last_marks = || step.pages.last().into_iter().flat_map(|page| &page.marks);
    match position.typed::<GridRules>() {
        Some(board) if step.technique == Technique::HiddenSingle.id() => {
            let mut boxes = board.puzzle.houses().iter().filter(|house| house.kind == HouseKind::Block);
            let in_box = boxes.any(|house| step.look.marks.iter().all(|mark| house.set.contains(mark.cells()[0])));
            technique == if in_box { SCANNING } else { &step.technique }
        }
        // Innies and outies are taught apart. Both at once make a sum that can be negative.
        Some(_) if step.pages.iter().any(|page| says(&page.text, "total-both")) => false,
        // A lesson of Shape Link always asks for a join, and never for the lack of one.
        None if last_marks().all(|mark| matches!(mark, Mark::Edge(_, _, Role::Removed))) => false,
        _ => step.technique == technique,
    }
}

/// Whether the text is that message, or a list that holds it.
fn says(text: &Text, message: &str) -> bool {
    match text {
        Text::Message(id, _) => id == message,
        Text::List(_, items) => items.iter().any(|item| says(item, message)),
        Text::Verbatim(_) | Text::Number(_) => false,
    }
}

fn instances(game: GameId, position: &dyn Position, technique: &str, budget: &mut Budget) -> Vec<Step> {
    let mut steps = match position.typed::<GridRules>() {
        Some(board) => {
            let candidates = board.state.candidates(&board.puzzle);
            let scan = Scan::new(&board.puzzle, &candidates);
            // A clue's plain effect goes by the id of its clue.
            let rungs = Technique::from_id(technique).into_iter().chain([Technique::Constraint]);
            rungs.flat_map(|rung| techniques::instances(&scan, rung, budget)).collect()
        }
        None => game.steps(position, Ask { all: true, ..NEXT }, budget),
    };
    steps.retain(|step| step.technique == technique);
    steps
}
