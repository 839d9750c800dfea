//! Reads the puzzles that a command is to work on.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use serde_json::Value;

use super::arguments::Source;
use super::{games, picture};
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::{self, Imported, bare, export, on_line, own};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::photo;
use crate::engine::variant::Settings;

/// How `generate` labels a puzzle's text under its drawing.
pub const TEXT_LABEL: &str = "Text: ";

impl Source {
    pub fn puzzles(&self) -> Result<Vec<Imported>> {
        self.import(&self.text()?)
    }

    pub fn text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        let mut read = |reader: &mut dyn Read| reader.take(photo::MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                File::open(path).and_then(|mut file| read(&mut file)).map_err(|error| unreadable(path, &error))?
            }
            None => {
                if io::stdin().is_terminal() {
                    eprintln!("Paste the puzzle, then press Enter and Ctrl-D (Ctrl-Z on Windows).");
                }
                read(&mut io::stdin()).map_err(|error| Error::new(format!("Cannot read standard input: {error}.")))?
            }
        };
        if photo::is_picture(&bytes) { picture::text(&bytes) } else { formats::decode(&bytes) }
    }

    pub fn import(&self, text: &str) -> Result<Vec<Imported>> {
        let generated = generated_texts(text);
        let text = generated.as_deref().unwrap_or(text);
        let game = self.game;
        let settings: Option<Settings> = self.variant.as_deref().map(str::parse).transpose()?;
        let rules = match (&settings, game) {
            (Some(settings), None | Some(GameId::Variant | GameId::Sudoku)) => Some(settings.blank()?),
            (Some(_), Some(id)) => refuse!("--variant gives the rules of a Sudoku, so it does not go with {id}."),
            (None, Some(GameId::Multiverse)) => Some(GridSpec::blank(9, Layout::Multiverse)),
            (None, _) => None,
        };
        let mut puzzles = match game {
            Some(game) if !games::GRIDS.contains(&game) => import_boards(text, game)?,
            _ => formats::import(text, rules.as_ref())?,
        };
        for puzzle in &mut puzzles {
            settings.iter().try_for_each(|settings| bare::check(puzzle, settings))?;
            if let Some(id) = game.filter(|&id| id != puzzle.game) {
                recast(puzzle, id).map_err(|error| on_line(puzzle.line, &error))?;
            }
        }
        Ok(puzzles)
    }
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

/// A game that is not a grid of digits: its text or its link on each line, or a board's rows one below another.
fn import_boards(text: &str, game: GameId) -> Result<Vec<Imported>> {
    let text = formats::normalise(text);
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    let is_row = |line: &str| !line.is_empty() && line.chars().all(|cell| cell.is_ascii_alphabetic() || cell == '.');
    let mut puzzles = Vec::new();
    while let Some((line, first)) = lines.next() {
        let (mut id, mut puzzle) = (game, first.to_string());
        if first.contains("#/play/") {
            let (linked, text) = formats::link::read(first).map_err(|error| on_line(line, &error))?;
            (id, puzzle) = (linked, text);
        } else if first.is_empty() || first.starts_with('#') {
            continue;
        }
        while let Some((_, row)) = lines.next_if(|(_, row)| is_row(first) && is_row(row)) {
            puzzle += &format!("/{row}");
        }
        id.open(&puzzle).map_err(|error| on_line(line, &error))?;
        puzzles.push(Imported { game: id, puzzle, line, brings_rules: true, ..Imported::default() });
    }
    if puzzles.is_empty() {
        refuse!("There is no puzzle here: the text is empty.");
    }
    Ok(puzzles)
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
        refuse!("This is a puzzle of the game \"{}\", not \"{id}\". Leave out --game, or change it.", puzzle.game);
    };
    (puzzle.game, puzzle.puzzle) = (id, text);
    Ok(())
}
