//! Runs a command over the puzzles that were read, so that a fault in one does not stop the rest.

use serde_json::Value;

use super::games::{self, Presenter};
use super::output::{Outcome, Output, Stop};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Result, refuse};
use crate::engine::formats::warning::WarningKind;
use crate::engine::formats::{self, Imported, on_line};
use crate::engine::game::Solutions;
use crate::engine::position::Position;

pub const UNREAD_RULES: &str =
    "This puzzle has rules that Gridlings does not know. It can still be played: use convert --to link.";

pub struct Puzzle<'a> {
    pub imported: &'a Imported,
    pub game: GameId,
    pub presenter: &'static dyn Presenter,
    /// The puzzle's position before any imported move is played.
    pub start: Box<dyn Position>,
    is_alone: bool,
}

impl<'a> Puzzle<'a> {
    fn open(imported: &'a Imported, is_alone: bool) -> Result<Self> {
        let game = imported.game;
        let start = game.open(&imported.puzzle)?;
        Ok(Self { imported, game, presenter: games::presenter(imported.game), start, is_alone })
    }

    /// What goes before a verdict, to say which puzzle it is about.
    pub fn label(&self) -> String {
        match (self.is_alone, self.imported.title.as_str()) {
            (true, "") => String::new(),
            (true, title) => format!("{title}: "),
            (false, "") => format!("Line {}: ", self.imported.line),
            (false, title) => format!("Line {}, {title}: ", self.imported.line),
        }
    }

    pub fn after(&self, moves: &str) -> Result<Box<dyn Position>> {
        let mut position = self.start.duplicate();
        position.play_all(moves)?;
        Ok(position)
    }

    pub fn check_givens(&self) -> Result<()> {
        games::grid_of(&*self.start).map_or(Ok(()), formats::check_givens)
    }

    pub fn has_unread_rules(&self) -> bool {
        games::grid_of(&*self.start).is_some_and(|grid| grid.extras().unread_rules)
    }

    /// Refuses a puzzle that has no solution, and says why if it can.
    pub fn solutions(&self, budget: &mut Budget) -> Result<Solutions<String>> {
        if self.has_unread_rules() {
            refuse!("{UNREAD_RULES}");
        }
        self.check_givens()?;
        match self.game.solve(&*self.start, budget) {
            Solutions::None => refuse!("{}", self.presenter.no_solution().unwrap_or("This puzzle has no solution.")),
            solutions => Ok(solutions),
        }
    }
}

/// Does `work` on each puzzle in turn. If it refuses one, that is reported, and `stand_in` keeps its place in JSON.
pub fn each(
    puzzles: &[Imported],
    stand_in: Option<Value>,
    output: &mut Output,
    work: &mut dyn FnMut(&Puzzle, &mut Output) -> Outcome,
) -> Outcome {
    for (done, imported) in (1..).zip(puzzles) {
        for warning in &imported.warnings {
            output.warn(if warning.kind == WarningKind::SkippedLine {
                warning.to_string()
            } else {
                format!("Line {}: {}", imported.line, &**warning)
            })?;
        }
        let opened = Puzzle::open(imported, puzzles.len() == 1).map_err(Stop::Refused);
        match opened.and_then(|puzzle| work(&puzzle, output)) {
            Err(Stop::Refused(error)) => {
                output.fail(&on_line(imported.line, &error))?;
                if let Some(mut record) = stand_in.clone() {
                    record["error"] = error.to_string().into();
                    output.line(record)?;
                }
            }
            outcome => outcome?,
        }
        output.progress(done, puzzles.len() as u64)?;
    }
    Ok(())
}
