//! Reads the puzzles that a command is to work on.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use serde_json::Value;

use super::arguments::Source;
use super::output::Outcome;
use super::stream::{Batch, PART_BYTES, Stream};
use super::{games, picture};
use crate::cli::words::list;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result};
use crate::engine::formats::{self, Choice, Collection, Fault, Imported, Part, bare, export, on_line, own};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::photo;
use crate::engine::variant::Settings;

/// How `generate` labels a puzzle's text under its drawing.
pub const TEXT_LABEL: &str = "Text: ";

impl Source {
    /// Hands on the puzzles a batch at a time. Only with `takes_classic` is any batch [`Batch::Classic`].
    pub fn read(&self, takes_classic: bool, take: &mut dyn FnMut(Batch) -> Outcome) -> Outcome {
        let settings: Option<Settings> = self.variant.as_deref().map(str::parse).transpose()?;
        let rules = self.rules(settings.as_ref())?;
        let import = |text: &str, lines_before, is_cut| {
            let generated = generated_texts(text);
            let text = generated.as_deref().unwrap_or(text);
            let part = Part { text, rules: rules.as_ref(), game: self.game, lines_before, is_cut };
            Ok(self.fit(formats::import_part(&part)?, settings.as_ref()))
        };
        Stream::new(self.open()?, PART_BYTES).run(takes_classic, &import, take)
    }

    /// The input's bytes, or the text of the puzzle that they picture.
    fn open(&self) -> Result<Box<dyn Read>> {
        /// Enough to tell a picture by.
        const SIGNATURE: u64 = 64;
        let path = self.file.as_deref().filter(|path| path.as_os_str() != "-");
        let cannot = |error: io::Error| match path {
            Some(path) => unreadable(path, &error),
            None => Error::new(format!("Cannot read standard input: {error}.")),
        };
        if path.is_none() && io::stdin().is_terminal() {
            eprintln!("Paste the puzzle, then press Enter and Ctrl-D (Ctrl-Z on Windows).");
        }
        let mut reader: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(cannot)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        let count = reader.by_ref().take(SIGNATURE).read_to_end(&mut bytes).map_err(cannot)?;
        if photo::is_picture(&bytes) {
            reader.take(photo::MOST_BYTES as u64).read_to_end(&mut bytes).map_err(cannot)?;
            return Ok(Box::new(Cursor::new(picture::text(&bytes)?)));
        }
        // A terminal would wait for a second end of input.
        Ok(if count < SIGNATURE as usize {
            Box::new(Cursor::new(bytes))
        } else {
            Box::new(Cursor::new(bytes).chain(reader))
        })
    }

    fn rules(&self, settings: Option<&Settings>) -> Result<Option<GridSpec>> {
        Ok(match (settings, self.game) {
            (Some(settings), None | Some(GameId::Variant | GameId::Sudoku)) => Some(settings.blank()?),
            (Some(_), Some(id)) => bail!("--variant gives the rules of a Sudoku, so it does not go with {id}."),
            (None, Some(GameId::Multiverse)) => Some(GridSpec::blank(9, Layout::Multiverse)),
            (None, _) => None,
        })
    }

    /// Makes a fault of each puzzle that goes against the flags, and names the flags that would settle a doubt.
    fn fit(&self, mut found: Collection, settings: Option<&Settings>) -> Collection {
        for doubt in found.left_out.iter_mut().filter(|fault| !fault.choices.is_empty()) {
            let flags = doubt.choices.iter().map(flag).collect::<Vec<_>>();
            doubt.why = Error::new(format!("{} Give {}.", doubt.why, list(flags, "or")));
        }
        let fit = |puzzle: &mut Imported| {
            settings.iter().try_for_each(|settings| bare::check(puzzle, settings))?;
            let (other, line) = (self.game.filter(|&id| id != puzzle.game), puzzle.line);
            other.map_or(Ok(()), |id| recast(puzzle, id).map_err(|error| on_line(line, &error)))
        };
        found
            .puzzles
            .retain_mut(|puzzle| fit(puzzle).map_err(|why| found.left_out.push(Fault::new(puzzle.line, why))).is_ok());
        found
    }
}

fn flag(choice: &Choice) -> String {
    choice.game.map_or_else(|| format!("--variant {}", choice.variant), |game| format!("--game {game}"))
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    let is_puzzle = path.to_str().is_some_and(|text| formats::import(text, None).is_ok());
    let advice = if is_puzzle { " To give the puzzle itself, pipe it to standard input." } else { "" };
    Error::new(format!("Cannot read {}: {error}.{advice}", path.display()))
}

/// The puzzles' texts in what `generate` printed, each on the line where it stood.
fn generated_texts(output: &str) -> Option<String> {
    let text_of = |line: &str| match line.strip_prefix(TEXT_LABEL) {
        Some(text) => Some(text.to_string()),
        None if line.starts_with("{\"") => {
            let record: Value = serde_json::from_str(line).ok()?;
            Some(record["text"].as_str()?.to_string())
        }
        None => None,
    };
    let has_any = output.lines().any(|line| text_of(line).is_some());
    let is_drawn = output.contains(['┌', '[']) && output.contains(TEXT_LABEL);
    let keep = |line: &str| text_of(line).unwrap_or_else(|| if is_drawn { String::new() } else { line.into() }) + "\n";
    has_any.then(|| output.lines().map(keep).collect())
}

/// Any grid can be played as a variant, and a variant with the usual rules as a Sudoku.
fn recast(puzzle: &mut Imported, id: GameId) -> Result<()> {
    if id == GameId::Variant {
        *puzzle = std::mem::take(puzzle).with_words();
    }
    let found = puzzle.game;
    let position = found.open(&puzzle.puzzle)?;
    let text = games::grid_of(&*position).and_then(|grid| match id {
        GameId::Variant => Some(own::write(grid.spec())),
        _ => export::line(grid).ok().filter(|line| id.open(line).is_ok()),
    });
    let Some(text) = text else {
        bail!("This is a puzzle of the game \"{}\", not \"{id}\". Leave out --game, or change it.", puzzle.game);
    };
    (puzzle.game, puzzle.puzzle) = (id, text);
    Ok(())
}
