//! Heavy work as pure requests and responses, so that it can run in a Web Worker.

pub mod design;
pub mod worksheet;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::catalogue::GameId;
use super::drills::{self, Drill};
use super::error::{Result, refuse};
use super::formats::sudokupad::writer::{self, Traced};
use super::formats::{self, Collection, Source};
use super::game::{Ask, Deal, Grade, Solutions};
use super::grid::analysis::Analysis;
use super::grid::moves::GridMove;
use super::grid::rules::GridRules;
use super::grid::{Entries, Grid};
use super::photo;
use super::recipe::Recipe;
use super::review;
use super::review::log::Played;
use super::rng::Rng;
use super::step::Advice;
use super::sudoku::drills::drill;
use super::text::{Key, Text};
use super::why::{Mistake, Why};

/// A digest of the engine's source, from `build.rs`. The page uses only a worker that has the same.
pub const ENGINE_BUILD: &str = env!("ENGINE_BUILD");

/// What a worker posts to the page.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded, and holds its lock.
    Ready {
        build: String,
    },
    Progress(u8),
    Done(Result<Response>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Deal {
        game: GameId,
        recipe: Recipe,
    },
    /// A deal, with the QR code of its link. `home` is the app's address.
    Worksheet {
        game: GameId,
        recipe: Recipe,
        kept: Option<Box<Deal>>,
        home: String,
    },
    /// Whether a puzzle from elsewhere is fair.
    Judge {
        game: GameId,
        puzzle: String,
    },
    /// `variant` holds the settings for formats that carry only givens. It is empty for plain Sudoku.
    Import {
        source: Source,
        variant: String,
        game: Option<GameId>,
    },
    /// Reads the Sudoku in a JPEG or PNG file.
    Picture(Source),
    /// A digit grid as an f-puzzles link.
    Export {
        game: GameId,
        puzzle: String,
    },
    /// A grid in the project's own form as a SudokuPad link, with its rules' marks and its rules in words.
    ExportDrawn {
        puzzle: String,
        marks: Vec<Traced>,
        rules: String,
    },
    /// A position of a 9x9 Sudoku that is made for the technique.
    Drill {
        technique: String,
        seed: u64,
    },
    /// A position for the technique, in a puzzle of that recipe.
    DrillFrom {
        game: GameId,
        recipe: Recipe,
        technique: String,
    },
    /// The technique's steps in a given position.
    DrillAt {
        game: GameId,
        puzzle: String,
        moves: String,
        technique: String,
    },
    /// The solution is not sent, so no step can rest on it.
    Steps {
        game: GameId,
        puzzle: String,
        moves: String,
        ask: Ask,
    },
    /// Why an entry is wrong. The solution is not sent here either.
    Why {
        game: GameId,
        puzzle: String,
        mistake: Mistake,
    },
    /// Finds the moments that mattered in a game that was won.
    Review(Played),
    /// Work on a grid in the project's own form.
    Design {
        puzzle: String,
        task: design::Task,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    Deal(Deal),
    Unfair(Unfair),
    Steps(Vec<Advice>),
    Why(Option<Why>),
    Imported(Collection),
    Picture(photo::Reading),
    Exported(String),
    Drill(Drill),
    Reviewed(review::Analysis),
    Verdict(design::Verdict),
    Analysed(Analysis),
    Worksheet(Deal, worksheet::Code),
    /// A grid in the project's own form, perhaps with a solution.
    Designed(String, Option<Entries>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfair {
    NoSolution,
    /// A Countdown target, which brackets might yet reach.
    NoSum,
    /// A Shape Link board, whose pairs might yet be joined with cells left over.
    NoCovering,
    /// The moves of two solutions.
    Several(String, String),
    Undecided,
}

impl Response {
    /// What to tell the player of an outcome that is not the one hoped for.
    pub fn refusal(outcome: Result<Self>) -> Text {
        match outcome {
            Ok(Self::Unfair(why)) => why.message().into(),
            Ok(_) => msg!("job-other-answer"),
            Err(error) => Text::from(&error),
        }
    }
}

impl Unfair {
    /// Where a game's rules are narrower than a visitor may expect, the verdict names the rule.
    pub fn unsolvable(game: GameId) -> Self {
        match game {
            GameId::Countdown => Self::NoSum,
            GameId::Link => Self::NoCovering,
            GameId::Sudoku | GameId::Queens | GameId::Multiverse | GameId::Variant => Self::NoSolution,
        }
    }

    pub fn message(&self) -> Key {
        match self {
            Self::NoSolution => Key("unfair-no-solution"),
            Self::NoSum => Key("unfair-no-sum"),
            Self::NoCovering => Key("unfair-no-covering"),
            Self::Several(..) => Key("unfair-several"),
            Self::Undecided => Key("unfair-undecided"),
        }
    }
}

pub fn run(request: &Request, budget: &mut Budget) -> Result<Response> {
    match request {
        Request::Deal { game, recipe } => game.deal(recipe, budget).map(Response::Deal),
        Request::Worksheet { game, recipe, kept, home } => {
            worksheet::deal(*game, recipe, kept.as_deref(), home, budget)
                .map(|(deal, code)| Response::Worksheet(deal, code))
        }
        Request::Judge { game, puzzle } => judge(*game, puzzle, budget),
        Request::Import { source, variant, game } => source.import(variant, *game).map(Response::Imported),
        Request::Picture(file) => photo::read(&file.bytes()).map(Response::Picture),
        Request::Export { game, puzzle } => match game.open(puzzle)?.typed::<GridRules>() {
            Some(board) => formats::export::fpuzzles_link(&board.puzzle).map(Response::Exported),
            None => refuse!("export-digits-only"),
        },
        Request::ExportDrawn { puzzle, marks, rules } => {
            writer::link(&formats::own::read(puzzle)?, marks, rules, budget).map(Response::Exported)
        }
        Request::Drill { technique, seed } => drill(technique, &mut Rng::new(*seed), budget).map(Response::Drill),
        Request::DrillFrom { game, recipe, technique } => {
            drills::find(*game, recipe, technique, budget).map(Response::Drill)
        }
        Request::DrillAt { game, puzzle, moves, technique } => {
            drills::at(*game, puzzle, moves, technique, budget).map(Response::Drill)
        }
        Request::Review(played) => review::analyse(played, budget).map(Response::Reviewed),
        Request::Design { puzzle, task, seed } => design::run(puzzle, task, *seed, budget),
        Request::Why { game, puzzle, mistake } => game.why(puzzle, mistake, budget).map(Response::Why),
        Request::Steps { game, puzzle, moves, ask } => {
            let mut position = game.open(puzzle)?;
            position.play_all(moves)?;
            Ok(Response::Steps(game.advise(&*position, *ask, budget)))
        }
    }
}

fn judge(game: GameId, puzzle: &str, budget: &mut Budget) -> Result<Response> {
    /// A grade is a courtesy: a fair puzzle too hard to grade quickly is still played.
    const GRADING_STEPS: u64 = Budget::DEFAULT_STEPS / 50;
    let position = game.open(puzzle)?;
    position.typed::<GridRules>().map(|board| formats::check_givens(&board.puzzle)).transpose()?;
    if let Some(board) = position.typed::<GridRules>().filter(|board| board.puzzle.extras().unread_rules) {
        return unread(puzzle, &board.puzzle).map(Response::Deal);
    }
    Ok(match game.solve(&*position, budget) {
        Solutions::Unique(solution) => {
            let grade = budget.within(GRADING_STEPS, |budget| game.grade(puzzle, budget)).unwrap_or_default();
            Response::Deal(Deal { puzzle: puzzle.to_string(), solution, grade })
        }
        Solutions::None => Response::Unfair(Unfair::unsolvable(game)),
        Solutions::Many(first, second) => Response::Unfair(Unfair::Several(first, second)),
        Solutions::Unknown => Response::Unfair(Unfair::Undecided),
    })
}

/// A puzzle whose rules are not all known is taken on trust, with what the setter stored for its solution.
fn unread(puzzle: &str, grid: &Grid) -> Result<Deal> {
    let stored = grid.stored_solution();
    let entry = |cell: usize| stored.and_then(|solution| solution[cell]).or(grid.givens()[cell]);
    let entries: Entries = (0..grid.area()).map(entry).collect();
    if !grid.accepts(&entries, true) {
        refuse!("import-stored-solution-repeats");
    }
    Ok(Deal { puzzle: puzzle.to_string(), solution: GridMove::answer(&entries).to_string(), grade: Grade::default() })
}

#[cfg(test)]
mod verdict_tests {
    use super::*;

    #[test]
    fn no_solution_names_the_rule_that_a_visitor_may_not_expect() {
        for (game, puzzle, rule) in [
            (GameId::Countdown, "100 1 2 5 1 1 = 707", "left-to-right"),
            (GameId::Link, "AA./BB./...", "covers the whole board"),
        ] {
            assert!(
                Response::refusal(judge(game, puzzle, &mut Budget::default())).to_string().contains(rule),
                "{game}"
            );
        }
    }
}
