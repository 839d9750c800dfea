//! What a game provides. Undo, the clock, saving, dailies, sharing and hints are written once against it.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::error::{Error, Result, refuse};
use super::path::Path;
use super::recipe::{Level, Recipe};
use super::rng::Rng;
use super::step::{Advice, Page, Step};
use super::text::Key;
use super::why::Why;

/// How a puzzle is played. Several games may share one set of rules.
pub trait Rules: 'static {
    type Puzzle;
    type State: Clone + PartialEq;
    /// One gesture. Its text goes into saves, so it is short, holds no space, and stays readable for ever.
    type Move: Display + FromStr<Err = Error>;

    fn start(puzzle: &Self::Puzzle) -> Self::State;

    /// Refuses an illegal or corrupt move and then leaves `state` alone. Undo replays history, so this must be cheap.
    fn apply(puzzle: &Self::Puzzle, state: &mut Self::State, action: &Self::Move) -> Result<()>;

    /// Judged by the rules. Only a grid with fog or unread rules is judged by its setter's solution.
    fn status(puzzle: &Self::Puzzle, state: &Self::State) -> Status;

    /// What in `state` keeps it from being finished, shown without giving the answer away.
    fn mistake(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Option<Page>;

    /// The moves that take back what [`Self::mistake`] points out, and nothing else. There are none in a game where
    /// each move rests on the one before.
    fn mend(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Vec<Self::Move>;

    /// Each wrong entry in `state`, as a move of its own.
    fn faults(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Vec<Self::Move>;

    /// The moves that make the right entries of `state` from the start, and none of its notes.
    fn sound_moves(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Vec<Self::Move>;

    /// A spoiler-free code for how the game was won, kept with its result. `play::history::remark` words it.
    fn remark(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Option<String>;

    /// One piece of the answer that `state` lacks, for when the tutor has no step. `None` in a game that always has one.
    fn reveal(puzzle: &Self::Puzzle, state: &Self::State, solved: &Self::State) -> Option<Step>;
}

/// How a puzzle is solved and explained. It stands apart from [`Rules`] so that the page need not carry it.
pub trait Solver: Rules {
    /// Each solution is given as the moves that win from the start.
    fn solve(puzzle: &Self::Puzzle, budget: &mut Budget) -> Solutions<Vec<Self::Move>>;

    /// Deductions from a position that holds no mistake, easiest first. They never see the solution.
    fn steps(puzzle: &Self::Puzzle, state: &Self::State, ask: Ask, budget: &mut Budget) -> Vec<Step>;

    /// Why one of the [faults](Rules::faults) cannot be added to a `sound` position. It never sees the solution.
    fn why(puzzle: &Self::Puzzle, sound: &Self::State, wrong: &Self::Move, budget: &mut Budget) -> Option<Why>;

    /// As [`Self::steps`], for a player. The two differ only in a game whose notes are not taken as facts.
    fn advise(puzzle: &Self::Puzzle, state: &Self::State, ask: Ask, budget: &mut Budget) -> Vec<Advice> {
        Self::steps(puzzle, state, ask, budget).into_iter().map(Advice::from).collect()
    }
}

pub type PuzzleOf<G> = <<G as Game>::Rules as Rules>::Puzzle;

/// A named kind of puzzle, played by a set of rules.
pub trait Game: Sync + 'static {
    type Rules: Rules;
    const ABOUT: About;

    /// Reads the game's one-line text.
    fn read(text: &str) -> Result<PuzzleOf<Self>>;
}

/// How a game's puzzles are made and graded. Like [`Solver`], it runs in the worker.
pub trait Generator: Game<Rules: Solver> {
    /// Makes a puzzle of exactly the level asked for, or refuses with the reason. The level is one the game has.
    /// Within the level, it aims at the recipe's [place](Recipe::place).
    fn generate(recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal>;

    /// Grades a puzzle that is known to be fair.
    fn grade(puzzle: &PuzzleOf<Self>, budget: &mut Budget) -> Result<Grade>;

    /// Measures the solve of a puzzle that [`Self::generate`] made.
    fn path(puzzle: &PuzzleOf<Self>, budget: &mut Budget) -> Path;
}

#[derive(Debug, PartialEq, Eq)]
pub struct About {
    pub name: Key,
    /// The first is the default.
    pub formats: &'static [Format],
}

/// A size that a player can pick, with its levels.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    /// `None` when the game chooses the size itself.
    pub size: Option<u8>,
    /// A game without levels has only `Easy`, which is then never shown.
    pub levels: &'static [Level],
}

impl Format {
    pub fn has_levels(&self) -> bool {
        self.levels.len() > 1
    }
}

/// A fair puzzle, ready to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The one-line text that [`Game::read`] takes.
    pub puzzle: String,
    /// The moves that win it, as [`moves_text`] writes them.
    pub solution: String,
    pub grade: Grade,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub level: Level,
    /// The id of the hardest technique needed.
    pub hardest: String,
    pub score: Option<u32>,
    /// On Sukaku Explainer's scale, in tenths.
    pub rating: Option<u8>,
}

impl Grade {
    /// As in "4.2".
    pub fn rating_text(&self) -> Option<String> {
        self.rating.map(|tenths| format!("{}.{}", tenths / 10, tenths % 10))
    }
}

/// Refuses a grading that the budget cut short. The techniques that went unpaid would seem to have failed, and so the
/// puzzle harder than it is.
pub fn check_finished(budget: &Budget) -> Result<()> {
    if budget.is_spent() {
        refuse!("grade-over-budget");
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions<T> {
    None,
    Unique(T),
    /// Two of the solutions.
    Many(T, T),
    /// The budget ran out. It is never taken for `Unique`.
    Unknown,
}

impl<T> Solutions<T> {
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Solutions<U> {
        match self {
            Self::None => Solutions::None,
            Self::Unique(only) => Solutions::Unique(convert(only)),
            Self::Many(first, second) => Solutions::Many(convert(first), convert(second)),
            Self::Unknown => Solutions::Unknown,
        }
    }
}

/// Which deductions are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask {
    /// Every one that applies, or only the next.
    pub all: bool,
    /// Whether the puzzle is known to have one solution, which some arguments rest on.
    pub unique: bool,
    /// A cell in the part of the board that the player is looking at.
    pub near: Option<usize>,
}

pub fn moves_text<M: Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}
