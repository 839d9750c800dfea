//! Walks a text line by line, telling puzzles from the titles, comments and frames around them.

use super::draft::Draft;
use super::rows::{self, Line, Row};
use super::{Collection, Imported, MOST_BYTES, addresses, cells, excerpt, fpuzzles, normalise, on_line, one_line};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::GridSpec;

/// A run of characters this long is meant as a whole puzzle: no word, and no row of a grid, is.
const SHORTEST_RUN: usize = 28;
/// More than any line of cells, or any run of rows, that is meant as puzzles.
const LONGEST_ROW: usize = 10_000;
const MOST_ROWS: usize = 200_000;
const MOST_WRAPPED_LINES: usize = 500;
const LONGEST_TITLE: usize = 200;
/// Of all that is found. Each of many short links may expand to a megabyte.
const MOST_BYTES_FOUND: usize = 4 * MOST_BYTES;

#[derive(Default)]
struct Scan<'a> {
    rules: Option<&'a GridSpec>,
    found: Collection,
    bytes_found: usize,
    /// The rows met since the last title or puzzle.
    rows: Vec<Row<'a>>,
    /// Simple Sudoku's record of play, for the last of those rows' grids.
    placed: Vec<(usize, i32)>,
    struck: Vec<(usize, i32)>,
    /// For the next puzzle.
    title: &'a str,
    author: &'a str,
    /// Within a section of a SadMan file other than its puzzle.
    skipping: bool,
    /// The line before which the halves of a link are not sought again, as each search may expand 500 links.
    searched_to: usize,
    /// Why a line that was passed over is no puzzle.
    passed_over: Option<Error>,
    /// The last title or comment that one field kept from being a row: its line, and that field.
    near_row: Option<(usize, &'a str)>,
}

pub(super) fn read(text: &str, rules: Option<&GridSpec>, found: Collection) -> Result<Collection> {
    let plain = normalise(text);
    let lines: Vec<&str> = plain.lines().collect();
    let mut scan = Scan { rules, found, ..Scan::default() };
    let (starts, written_starts) = (line_starts(&plain), line_starts(text));
    let mut index = 0;
    while index < lines.len() {
        index += if fpuzzles::is_json(lines[index]) {
            // As written if it can be, so that titles keep their own characters.
            let written = (starts.len() == written_starts.len()).then(|| &text[written_starts[index]..]);
            scan.take_json(written, &plain[starts[index]..], index + 1)?
        } else {
            scan.take(&lines[index..], index + 1)?
        };
        if scan.bytes_found > MOST_BYTES_FOUND {
            refuse!("Line {index}: The puzzles so far expand to more than 64 MB. Import fewer at a time.");
        }
    }
    scan.end_rows()?;
    scan.found.check_not_all_faulty()?;
    match (scan.found.puzzles.last_mut(), scan.passed_over) {
        (Some(last), passed_over) => last.warnings.extend(passed_over.map(|error| error.to_string())),
        (None, Some(error)) => return Err(error),
        (None, None) => match lines.iter().position(|line| !line.trim().is_empty()) {
            Some(index) => {
                let start = excerpt(lines[index].trim());
                refuse!("Line {}: \"{start}\" does not start a puzzle in any format that Gridlings reads.", index + 1)
            }
            None => refuse!("There is no puzzle here: the text is empty."),
        },
    }
    Ok(scan.found)
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect()
}

impl<'a> Scan<'a> {
    /// Returns how many lines it used.
    fn take_json(&mut self, written: Option<&str>, plain: &str, number: usize) -> Result<usize> {
        self.end_rows()?;
        let as_written = written.and_then(|text| fpuzzles::parse(text, number).ok());
        let (json, used) = as_written.map_or_else(|| fpuzzles::parse(plain, number), Ok)?;
        let puzzle = fpuzzles::read(&json).and_then(Draft::finish);
        self.settle(puzzle.map(|puzzle| one_line::with_own_rules(puzzle, self.rules.is_some())), number)?;
        Ok(used)
    }

    /// Reads from the first of `lines`, and returns how many it used.
    fn take(&mut self, lines: &[&'a str], number: usize) -> Result<usize> {
        let line = lines[0].trim();
        if let Some(section) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && ["Puzzle", "State", "PencilMarks", "Colours", "Colors"].contains(&section)
        {
            self.end_rows()?;
            self.skipping = section != "Puzzle";
            if self.skipping {
                self.pass_over(number, &Error::new(format!("The section [{section}] was left out.")));
            }
        } else if self.skipping || self.take_progress(line) {
        } else if line.starts_with('#') && !line.starts_with("#/") || line.starts_with("//") {
            self.note_near_row(line, number);
            self.take_comment(line)?;
        } else if let Some(outcome) = one_line::read(line, self.rules) {
            self.end_rows()?;
            let unwrapped =
                (outcome.is_err() && number >= self.searched_to).then(|| self.unwrap_lines(lines, number)).flatten();
            let (outcome, used) = unwrapped.map_or((outcome, 1), |(puzzle, used)| (Ok(puzzle), used));
            self.settle(outcome, number)?;
            return Ok(used);
        } else if let Some(error) = addresses::unreadable(line) {
            self.end_rows()?;
            self.pass_over(number, &error);
        } else {
            self.take_cells(lines[0], number)?;
        }
        Ok(1)
    }

    fn pass_over(&mut self, number: usize, error: &Error) {
        self.passed_over.get_or_insert_with(|| on_line(number, error));
    }

    fn note_near_row(&mut self, line: &'a str, number: usize) {
        self.near_row = rows::odd_field(line).map(|field| (number, field)).or(self.near_row);
    }

    /// Mail and forums break long lines.
    fn unwrap_lines(&mut self, lines: &[&str], number: usize) -> Option<(Imported, usize)> {
        let lines = lines.iter().take(MOST_WRAPPED_LINES).map(|line| line.trim());
        let mut pieces: Vec<&str> = Vec::new();
        for line in lines.take_while(|line| !line.is_empty()) {
            if !pieces.is_empty() && matches!(one_line::read(line, self.rules), Some(Ok(_))) {
                break;
            }
            pieces.push(line);
        }
        self.searched_to = number + pieces.len();
        Some((one_line::read(&pieces.concat(), self.rules)?.ok()?, pieces.len()))
    }

    /// In an .sdk file, `#A` names the author and `#D` describes the puzzle.
    fn take_comment(&mut self, line: &'a str) -> Result<()> {
        // A comment may stand between the rows of a grid.
        if self.rows.first().is_some_and(|first| self.rows.len() >= first.cells.len()) {
            self.end_rows()?;
        }
        match line.split_at_checked(2) {
            Some(("#A", author)) => self.author = author,
            Some(("#D", title)) => self.title = title,
            Some(("# ", title)) if self.title.is_empty() && self.rows.is_empty() => self.title = title,
            _ => {}
        }
        Ok(())
    }

    /// `I405` enters 5 in cell 40, and `E40005` strikes it.
    fn take_progress(&mut self, line: &str) -> bool {
        let (moves, digits) = match line.split_at_checked(1) {
            _ if !self.rows.iter().rev().take(3).any(|row| row.cells.len() == 9) => return false,
            Some(("I", digits)) if digits.len() == 3 => (&mut self.placed, digits),
            Some(("E", digits)) if digits.len() == 5 => (&mut self.struck, digits),
            _ => return false,
        };
        let read = |(cell, value): (&str, &str)| Some((cell.parse().ok()?, value.parse().ok()?));
        digits.split_at_checked(2).and_then(read).map(|entry| moves.push(entry)).is_some()
    }

    fn take_cells(&mut self, line: &'a str, number: usize) -> Result<()> {
        if line.len() > LONGEST_ROW || self.rows.len() > MOST_ROWS {
            refuse!("Line {number}: This is far too long to be a puzzle.");
        }
        let mut runs = line.split([' ', '\t', ',', ';', ':', '#', '"', '\'', '=']).filter(|word| is_run(word));
        if let Some(run) = runs.next() {
            self.end_rows()?;
            let mut draft = match cells::read(&cells::characters(run), self.rules) {
                Ok(draft) => draft,
                Err(error) => return self.leave_out(on_line(number, &error)),
            };
            // A second run is usually the solution.
            if runs.any(|other| other.contains(['.', '0'])) {
                draft.warnings.push("Only the first puzzle on its line was read.".into());
            }
            let beside = line.split(run).map(trim_title).find(|words| words.contains(char::is_alphabetic));
            self.title = beside.unwrap_or(self.title);
            return self.add_draft(draft, number);
        }
        match rows::classify(line) {
            Line::Cells(cells) => self.rows.push(Row { line: number, cells }),
            Line::Frame => {}
            Line::Words => {
                self.note_near_row(line, number);
                self.end_rows()?;
                if self.title.is_empty() && !line.starts_with("sep=") && !line.starts_with("```") {
                    self.title = trim_title(line);
                }
            }
        }
        Ok(())
    }

    fn end_rows(&mut self) -> Result<()> {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return Ok(()) };
        let is_short = self.rows.len() < first.cells.len();
        let lost_row =
            self.near_row.filter(|(number, _)| is_short && (first.line - 1..=last.line + 1).contains(number));
        // A number or a date may head the first puzzle.
        let is_heading = self.found.puzzles.is_empty() && matches!(&self.rows[..], [only] if only.cells.len() <= 10);
        let mut drafts = match rows::read(std::mem::take(&mut self.rows), self.rules) {
            Err(error) if is_heading => {
                self.passed_over.get_or_insert(error);
                return Ok(());
            }
            Err(error) if let Some((number, field)) = lost_row => {
                let why = format!("{error} Line {number} was not read as a row, because of \"{}\".", excerpt(field));
                return self.leave_out(Error::new(why));
            }
            Err(error) => return self.leave_out(error),
            Ok(drafts) => drafts,
        };
        if let Some((_, last)) = drafts.last_mut() {
            last.placed.append(&mut self.placed);
            last.struck.append(&mut self.struck);
        }
        drafts.into_iter().try_for_each(|(number, draft)| self.add_draft(draft, number))
    }

    fn add_draft(&mut self, mut draft: Draft, number: usize) -> Result<()> {
        (draft.spec.title, draft.spec.author) = (shorten(self.title), shorten(self.author));
        self.settle(draft.finish(), number)
    }

    /// Its title and its moves must not pass to the next puzzle.
    fn leave_out(&mut self, fault: Error) -> Result<()> {
        (self.title, self.author, self.placed, self.struck) = Default::default();
        self.found.leave_out(fault)
    }

    fn settle(&mut self, outcome: Result<Imported>, number: usize) -> Result<()> {
        let mut puzzle = match outcome {
            Ok(puzzle) => puzzle,
            Err(error) => return self.leave_out(on_line(number, &error)),
        };
        if puzzle.title.is_empty() {
            puzzle.title = shorten(self.title);
        }
        (self.title, self.author, puzzle.line) = ("", "", number);
        self.bytes_found += puzzle.puzzle.len() + puzzle.moves.len() + puzzle.title.len() + puzzle.note.len();
        self.bytes_found += puzzle.warnings.iter().map(String::len).sum::<usize>();
        self.found.puzzles.push(puzzle);
        Ok(())
    }
}

/// Rows joined by `|` or `/`, and lines of dashes, are left to [`rows::classify`].
fn is_run(word: &str) -> bool {
    word.chars().count() >= SHORTEST_RUN
        && !word.contains(['|', '/', '+'])
        && word.contains(|letter: char| letter.is_ascii_alphanumeric() || letter == '.' && !word.contains('-'))
        && word.contains(|letter: char| letter.is_ascii_digit() || letter == '.')
}

fn trim_title(words: &str) -> &str {
    words.trim_matches([' ', '\t', ',', ';', ':', '#', '"', '='])
}

fn shorten(words: &str) -> String {
    words.trim().chars().take(LONGEST_TITLE).collect()
}
