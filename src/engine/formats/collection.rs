//! What a text holds: the puzzles that could be read, and why the others could not.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Imported;
use super::warning::{Warning, WarningKind};
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result};
use crate::engine::text::Text;

const MOST_PASSED_OVER: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub puzzles: Vec<Imported>,
    pub left_out: Vec<Fault>,
    /// How many more faulty puzzles may be left out.
    patience: usize,
    /// Why lines that are no puzzles were passed over, and the numbers of any more than those.
    #[serde(skip)]
    passed_over: (Vec<Fault>, Vec<usize>),
}

/// A puzzle that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Where it starts. `why` may name a later line.
    pub line: usize,
    pub why: Error,
    /// What it could be, if the text does not tell.
    pub choices: Vec<Choice>,
}

/// One way to read a doubtful text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub name: Text,
    pub game: Option<GameId>,
    /// A variant's settings, or nothing.
    pub variant: String,
}

impl Choice {
    pub(super) fn of_game(game: GameId) -> Self {
        Self { name: game.name().into(), game: Some(game), variant: String::new() }
    }
}

impl Fault {
    pub fn new(line: usize, why: Error) -> Self {
        Self { line, why, choices: Vec::new() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.why.fmt(f)
    }
}

impl Collection {
    pub(super) fn leaving_out(most: usize) -> Self {
        Self { patience: most, ..Self::default() }
    }

    /// One fault too many refuses the text, with the first as the cause.
    pub(super) fn leave_out(&mut self, fault: Fault) -> Result<()> {
        self.left_out.push(fault);
        self.patience = self.patience.checked_sub(1).ok_or_else(|| self.left_out[0].why.clone())?;
        Ok(())
    }

    pub(super) fn pass_over(&mut self, line: usize, why: Error) {
        match &mut self.passed_over {
            (named, _) if named.len() < MOST_PASSED_OVER => named.push(Fault::new(line, why)),
            (_, more) => more.push(line),
        }
    }

    pub(super) fn first_passed_over(&self) -> Option<&Error> {
        self.passed_over.0.first().map(|first| &first.why)
    }

    /// Keeps what starts on those lines, and has the first puzzle warn of those of them that were passed over.
    pub fn within(mut self, lines: Range<usize>) -> Self {
        self.puzzles.retain(|puzzle| lines.contains(&puzzle.line));
        self.left_out.retain(|fault| lines.contains(&fault.line));
        let (named, more) = std::mem::take(&mut self.passed_over);
        if let Some(first) = self.puzzles.first_mut() {
            let named = named.iter().filter(|skipped| lines.contains(&skipped.line));
            first.warnings.extend(named.map(|fault| Warning::new(WarningKind::SkippedLine, Text::from(&fault.why))));
            let more = more.iter().filter(|line| lines.contains(line)).count();
            first.warnings.extend((more > 0).then(|| msg!("import-more-left-out", more).into()));
        }
        self
    }

    /// Refuses a text that holds faults alone, unless the player can settle the first.
    pub(super) fn check_not_all_faulty(&self) -> Result<()> {
        let first = self.left_out.first().filter(|first| self.puzzles.is_empty() && first.choices.is_empty());
        first.map_or(Ok(()), |first| Err(first.why.clone()))
    }
}
