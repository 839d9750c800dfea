//! The texts, files and links that puzzles come and go in.

mod addresses;
mod answers;
pub mod bare;
mod boards;
mod candidates;
mod causes;
mod cells;
mod collection;
mod complete;
pub mod export;
mod fpuzzles;
mod givens;
mod hodoku;
mod killer;
pub mod link;
mod lz;
mod one_line;
mod opensudoku;
pub mod own;
mod parsed;
mod posts;
mod puzzlink;
mod regions;
mod rows;
#[cfg(any(test, feature = "fuzz"))]
pub mod samples;
mod scan;
mod sheet;
mod source;
mod spaced;
pub mod sudokupad;
mod sudokuwiki;
mod sumocue;
mod tatham;
#[cfg(test)]
mod tests;
mod text;
pub mod warning;
pub mod words;

pub use collection::{Choice, Collection, Fault};
pub use source::Source;
pub use text::{MOST_BYTES, check_size, decode, normalise};
#[cfg(not(target_arch = "wasm32"))]
pub use text::{check_text, line_starts};
use warning::Warning;

use serde::{Deserialize, Serialize};

use super::catalogue::GameId;
use super::error::{Error, Result, refuse};
use super::grid::spec::GridSpec;
use super::grid::{Cell, Grid};
use super::text::Text;

/// A puzzle that has been read, but whose solutions have not been counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub game: GameId,
    /// That game's one-line text.
    pub puzzle: String,
    /// The digits placed and the candidates struck so far, for `Position::play_all`. Usually empty.
    pub moves: String,
    pub title: String,
    pub author: String,
    /// The setter's own words on the rules, which are not enforced.
    pub note: String,
    /// The same grid as a variant, if it has a setter's words, for which its own game's text has no room.
    pub worded: Option<String>,
    /// Whether its format names the rules, so that those given to [`import`] did not apply.
    pub brings_rules: bool,
    /// Where it starts in the text, from 1.
    pub line: usize,
    /// What was guessed or left out, as sentences for the player.
    pub warnings: Vec<Warning>,
}

impl Imported {
    /// In the game that keeps the setter's title, name and rules, for playing it or passing it on.
    pub fn with_words(mut self) -> Self {
        if let Some(worded) = self.worded.take() {
            (self.game, self.puzzle) = (GameId::Variant, worded);
        }
        self
    }
}

/// A text or a part of one, and what its reader has said of it.
#[derive(Clone, Copy, Default)]
pub struct Part<'a> {
    pub text: &'a str,
    /// An empty grid for formats that hold only givens. Without it they are plain Sudoku.
    pub rules: Option<&'a GridSpec>,
    /// The game of rows that do not tell.
    pub game: Option<GameId>,
    pub lines_before: usize,
    /// Whether the text goes on, so that the last puzzle may not be whole.
    pub is_cut: bool,
}

/// Reads every puzzle in a text of any known format: at least one, or else an error that names the line.
#[cfg(not(target_arch = "wasm32"))]
pub fn import(text: &str, rules: Option<&GridSpec>) -> Result<Vec<Imported>> {
    Ok(read(&Part { text, rules, ..Part::default() }, Collection::leaving_out(0))?.within(1..usize::MAX).puzzles)
}

/// As `import`, but a few faulty puzzles do not cost the sound ones. If it finds no puzzle, it has a choice to offer.
pub fn import_sound(text: &str, rules: Option<&GridSpec>, game: Option<GameId>) -> Result<Collection> {
    /// A text with more is no collection.
    const MOST_FAULTS: usize = 100;
    let found = read(&Part { text, rules, game, ..Part::default() }, Collection::leaving_out(MOST_FAULTS))?;
    found.check_not_all_faulty()?;
    Ok(found.within(1..usize::MAX))
}

/// Every puzzle and every fault, for [`Collection::within`] to choose from.
#[cfg(not(target_arch = "wasm32"))]
pub fn import_part(part: &Part) -> Result<Collection> {
    read(part, Collection::leaving_out(usize::MAX))
}

fn read(part: &Part, found: Collection) -> Result<Collection> {
    let text = part.text;
    text::check_size(text.len())?;
    // JSON may quote the tag, as in a title.
    match text.find("<opensudoku").filter(|&start| !text[..start].lines().any(fpuzzles::is_json)) {
        Some(start) => opensudoku::read(part, start, found),
        None => scan::read(part, found),
    }
}

/// Refuses givens that break a rule, and names their cells.
pub fn check_givens(grid: &Grid) -> Result<()> {
    const MOST_NAMED: usize = 8;
    let clashing: Vec<Cell> = grid.conflicts(grid.givens()).iter().collect();
    let mut names: Vec<Text> = clashing.iter().take(MOST_NAMED).map(|&cell| grid.cell_name(cell)).collect();
    if clashing.len() > MOST_NAMED {
        names.push(msg!("import-list-more", count = clashing.len() - MOST_NAMED));
    }
    match &names[..] {
        [] => Ok(()),
        [only] => refuse!("import-given-clashes", only),
        _ => refuse!("import-givens-clash", cells = Text::all(names)),
    }
}

pub fn on_line(line: usize, error: &Error) -> Error {
    Error::new(msg!("import-on-line", line, error))
}

/// The start of a user's text, short and plain enough to quote in a message.
fn excerpt(text: &str) -> String {
    let plain = words::line(text);
    let mut letters = plain.chars();
    let start: String = letters.by_ref().take(32).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
