//! Runs a command over the puzzles that were read, so that a fault in one does not stop the rest.

use serde_json::Value;

use super::arguments::Source;
use super::games::{self, Presenter};
use super::output::{Outcome, Output, Stop};
use super::stream::{Batch, Entry};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result};
use crate::engine::formats::warning::WarningKind;
use crate::engine::formats::{self, Imported, on_line};
use crate::engine::game::Solutions;
use crate::engine::grid::search::classic::{self, CELLS};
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
            bail!("{UNREAD_RULES}");
        }
        self.check_givens()?;
        match self.game.solve(&*self.start, budget) {
            Solutions::None => bail!("{}", self.presenter.no_solution().unwrap_or("This puzzle has no solution.")),
            solutions => Ok(solutions),
        }
    }
}

/// Goes through a command's input. If a puzzle cannot be read, or `work` refuses it, that is reported, and `stand_in`
/// keeps its place in JSON.
pub struct Run<'a> {
    pub stand_in: Option<Value>,
    /// Whether a Sudoku with a setter's words is taken as the variant that keeps them.
    pub keeps_words: bool,
    pub work: &'a mut dyn FnMut(&Puzzle, &mut Output) -> Outcome,
    /// A quicker way with plain 9x9 Sudokus.
    pub classic: Option<Classic>,
}

type Classic = fn(&[&[u8; CELLS]], &mut Output) -> Outcome;

impl<'a> Run<'a> {
    pub fn new(stand_in: Option<Value>, work: &'a mut dyn FnMut(&Puzzle, &mut Output) -> Outcome) -> Self {
        Self { stand_in, keeps_words: false, work, classic: None }
    }

    pub fn over(mut self, source: &Source, output: &mut Output) -> Outcome {
        let mut seen = 0;
        source.read(self.classic.is_some(), &mut |batch| match batch {
            Batch::Classic(lines) => {
                let before = seen;
                seen += lines.len();
                // Reading the clock after every one would slow the batch down.
                lines.chunks(256).enumerate().try_for_each(|(index, lines)| {
                    self.classic.iter().try_for_each(|classic| classic(lines, output))?;
                    output.progress((before + 256 * index + lines.len()) as u64, seen as u64)
                })
            }
            Batch::Entries { entries, is_all } => {
                let (before, is_alone) = (seen, is_all && entries.len() == 1);
                seen += entries.len();
                (before + 1..).zip(entries).try_for_each(|(done, entry)| {
                    self.take(entry, is_alone, output)?;
                    output.progress(done as u64, seen as u64)
                })
            }
        })
    }

    fn take(&mut self, entry: Entry, is_alone: bool, output: &mut Output) -> Outcome {
        let imported = match entry {
            Ok(imported) if self.keeps_words => imported.with_words(),
            Ok(imported) => imported,
            Err(fault) if is_alone => return Err(fault.why.into()),
            Err(fault) => return self.fail(&fault.why, &fault.why, output),
        };
        for warning in &imported.warnings {
            output.warn(if warning.kind == WarningKind::SkippedLine {
                warning.to_string()
            } else {
                format!("Line {}: {}", imported.line, warning.text)
            })?;
        }
        if let (Some(classic), GameId::Sudoku) = (self.classic, imported.game)
            && let Some(line) = classic::as_line(&imported.puzzle)
        {
            return classic(&[line], output);
        }
        let opened = Puzzle::open(&imported, is_alone).map_err(Stop::Refused);
        match opened.and_then(|puzzle| (self.work)(&puzzle, output)) {
            Err(Stop::Refused(error)) => self.fail(&on_line(imported.line, &error), &error, output),
            outcome => outcome,
        }
    }

    fn fail(&self, report: &Error, cause: &Error, output: &mut Output) -> Outcome {
        output.fail(report)?;
        let Some(mut record) = self.stand_in.clone() else { return Ok(()) };
        record["error"] = cause.to_string().into();
        output.line(record)
    }
}
