//! Walks a text line by line, telling puzzles from the titles, comments and frames around them.

use super::cells::Row;
use super::parsed::ParsedGrid;
use super::rows::{self, Line};
use super::warning::{Warning, WarningKind};
use super::{Collection, Imported, MOST_BYTES, excerpt, normalise, on_line};
use super::{
    addresses, answers, candidates, causes, cells, complete, fpuzzles, one_line, own, regions, sudokupad, words,
};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::{Blocks, GridSpec};

/// A run of characters this long is meant as a whole puzzle: no word, and no row of a grid, is.
const SHORTEST_RUN: usize = 28;
const AROUND_RUNS: [char; 9] = [' ', '\t', ',', ';', ':', '#', '"', '\'', '='];
/// The limit on a line of cells or a run of rows. Nothing that is meant as puzzles is longer.
const LONGEST_ROW: usize = 10_000;
const MOST_ROWS: usize = 200_000;
const MOST_WRAPPED_LINES: usize = 500;
const MOST_PASSED_OVER: usize = 100;
/// The limit on the total size of the puzzles found, since each of many short links may expand to a megabyte.
const MOST_BYTES_FOUND: usize = 4 * MOST_BYTES;

#[derive(Default)]
struct Scan<'a> {
    rules: Option<&'a GridSpec>,
    lines: &'a [&'a str],
    found: Collection,
    /// The last puzzle found, if it was bare cells: what follows may be its pieces, or a game of it.
    last: Option<ParsedGrid>,
    bytes_found: usize,
    /// The rows met since the last title or puzzle.
    rows: Vec<Row<'a>>,
    /// Simple Sudoku's record of play, for the last of those rows' grids.
    placed: Vec<(usize, i32)>,
    struck: Vec<(usize, i32)>,
    /// The title that the next puzzle will get.
    title: &'a str,
    author: &'a str,
    /// Whether the title is the setter's own, and not just the words nearby.
    is_signed: bool,
    /// Within a section of a SadMan file other than its puzzle.
    skipping: bool,
    /// The line before which the halves of a link are not sought again, as each search may expand 500 links.
    searched_to: usize,
    /// Why lines were passed over, and how many more than those were.
    passed_over: Vec<Error>,
    more_passed_over: usize,
    has_lost_characters: bool,
    /// The last title or comment that one field kept from being a row: its line, and that field.
    near_row: Option<(usize, &'a str)>,
}

pub(super) fn read(text: &str, rules: Option<&GridSpec>, found: Collection) -> Result<Collection> {
    let plain = normalise(text);
    let lines: Vec<&str> = plain.lines().collect();
    let mut scan = Scan { rules, lines: &lines, found, ..Scan::default() };
    let (starts, written_starts) = (line_starts(&plain), line_starts(text));
    let mut index = 0;
    while index < lines.len() {
        // As written if it can be, so that titles keep their own characters.
        let written = (starts.len() == written_starts.len()).then(|| &text[written_starts[index]..]);
        index += if fpuzzles::is_json(lines[index]) {
            scan.take_json(written, &plain[starts[index]..], index + 1)?
        } else if sudokupad::is_short_form(lines[index]) {
            scan.take_short_form(written.and_then(|rest| rest.lines().next()).unwrap_or(lines[index]), index + 1)?
        } else {
            scan.take(&lines[index..], index + 1)?
        };
        if scan.bytes_found > MOST_BYTES_FOUND {
            refuse!("Line {index}: The puzzles so far expand to more than 64 MB. Import fewer at a time.");
        }
    }
    scan.end_rows()?;
    scan.found.check_not_all_faulty()?;
    answers::leave_out(&mut scan.found.puzzles);
    match (scan.found.puzzles.first_mut(), scan.passed_over.first()) {
        (Some(first), _) => {
            let skipped = |why: &Error| Warning::new(WarningKind::SkippedLine, why.to_string());
            first.warnings.extend(scan.passed_over.iter().map(skipped));
            let more = scan.more_passed_over;
            first.warnings.extend((more > 0).then(|| format!("Other lines were left out too: {more} more.").into()));
        }
        (None, Some(error)) => return Err(error.clone()),
        (None, None) => match lines.iter().position(|line| !line.trim().is_empty()) {
            Some(index) => {
                let start = excerpt(lines[index].trim());
                let why =
                    Error::new(format!("\"{start}\" does not start a puzzle in any format that Gridlings reads."));
                return Err(causes::name(on_line(index + 1, &why), &lines[index..lines.len().min(index + 30)]));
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
        let puzzle = sudokupad::read_object(&json).and_then(ParsedGrid::finish);
        self.settle(puzzle.map(|puzzle| complete::with_own_rules(puzzle, self.rules.is_some())), number)?;
        Ok(used)
    }

    fn take_short_form(&mut self, line: &str, number: usize) -> Result<usize> {
        self.end_rows()?;
        let puzzle = sudokupad::read_text(line.trim_start_matches('\u{FEFF}')).and_then(ParsedGrid::finish);
        self.settle(puzzle.map(|puzzle| complete::with_own_rules(puzzle, self.rules.is_some())), number)?;
        Ok(1)
    }

    /// Reads from the first of `lines`, and returns how many it used.
    fn take(&mut self, lines: &[&'a str], number: usize) -> Result<usize> {
        let line = lines[0].trim();
        if line.contains(char::REPLACEMENT_CHARACTER) && !std::mem::replace(&mut self.has_lost_characters, true) {
            self.pass_over(on_line(number, &Error::new(causes::NOT_UTF8)));
        }
        if let Some(section) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && ["Puzzle", "State", "PencilMarks", "Colours", "Colors"].contains(&section)
        {
            self.end_rows()?;
            self.skipping = section != "Puzzle";
            if self.skipping {
                self.pass_over(on_line(number, &Error::new(format!("The section [{section}] was left out."))));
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
            self.pass_over(on_line(number, &error));
        } else if let Some(used) = self.take_map(lines)? {
            return Ok(used);
        } else if self.rows.is_empty()
            && let Some((parsed, used)) = candidates::in_lines(lines, self.rules)
        {
            self.add_outcome(parsed, number)?;
            return Ok(used);
        } else {
            self.take_cells(lines[0], number)?;
        }
        Ok(1)
    }

    fn pass_over(&mut self, why: Error) {
        if self.passed_over.len() < MOST_PASSED_OVER {
            self.passed_over.push(why);
        } else {
            self.more_passed_over += 1;
        }
    }

    /// A map of pieces makes a jigsaw of the givens above it. Returns how many lines it used.
    fn take_map(&mut self, lines: &[&str]) -> Result<Option<usize>> {
        let area = match (self.rows.first().map(|row| row.cells.len()), &self.last) {
            (Some(width @ 4..=25), _) if self.rows.len().is_multiple_of(width) => width * width,
            (None, Some(last)) if last.spec.givens.len() == last.spec.size.pow(2) => last.spec.givens.len(),
            _ => return Ok(None),
        };
        let Some((blocks, used)) = regions::in_lines(lines, area) else { return Ok(None) };
        self.end_rows()?;
        let Some(mut parsed) = self.last.take().filter(|last| last.spec.givens.len() == area) else { return Ok(None) };
        make_jigsaw(&mut parsed, blocks);
        self.replace_last(parsed)?;
        self.last = None;
        Ok(Some(used))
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
            Some(("#A", author)) => (self.author, self.is_signed) = (author, true),
            Some(("#D", title)) => (self.title, self.is_signed) = (title, true),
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
        if line.split(AROUND_RUNS).any(is_run) {
            self.end_rows()?;
            return self.take_run(line, number);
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

    /// A puzzle as one word, perhaps among its solution, its jigsaw pieces and a title, in any order.
    fn take_run(&mut self, line: &'a str, number: usize) -> Result<()> {
        let long: Vec<&str> = line.split(AROUND_RUNS).filter(|word| word.len() >= SHORTEST_RUN).collect();
        let is_map = |word: &&str| regions::in_word(word, word.len()).is_some();
        let runs = || long.iter().copied().filter(|word| is_run(word));
        let has_blanks = |word: &&str| word.contains(['.', '0', '_', '*', '-', '?', 'x', 'X']) && !is_map(word);
        // An id or a hash may come first, so the word that reads as a puzzle is preferred.
        let read = |run: &str| cells::read(&cells::characters(run), self.rules);
        let unsolved = || runs().filter(has_blanks);
        let sound = unsolved().find_map(|run| Some((run, read(run).ok()?)));
        let (run, mut parsed) = match sound {
            Some(sound) => sound,
            None => {
                let run = unsolved().next().or(runs().next()).unwrap_or_default();
                match read(run) {
                    Ok(parsed) => (run, parsed),
                    Err(error) => return self.leave_out(causes::name(on_line(number, &error), &[line])),
                }
            }
        };
        let others = || long.iter().copied().filter(|word| !std::ptr::eq(*word, run));
        if let Some(blocks) = others().find_map(|word| regions::in_word(word, parsed.spec.givens.len())) {
            make_jigsaw(&mut parsed, blocks);
        }
        if others().any(|word| word.len() == run.len() && is_run(word) && has_blanks(&word)) {
            parsed.warnings.push("Only the first puzzle on its line was read.".into());
        }
        let mut beside = vec![line];
        for word in long.iter().filter(|word| is_run(word) || word.len() >= run.len()) {
            beside = beside.iter().flat_map(|words| words.split(word)).collect();
        }
        let is_heading =
            |by: char| line.contains(by) && trim_title(line).matches(by).count() == self.title.matches(by).count();
        match beside.into_iter().map(trim_title).find(|words| words.contains(char::is_alphabetic)) {
            Some(title) => self.title = title,
            // The names of a table's columns are no title.
            None if self.title.contains([',', ';', '\t']) && [',', ';', '\t'].into_iter().any(is_heading) => {
                self.title = ""
            }
            None => {}
        }
        self.add_parsed(parsed, number)
    }

    fn end_rows(&mut self) -> Result<()> {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return Ok(()) };
        let is_short = self.rows.len() < first.cells.len();
        let lost_row =
            self.near_row.filter(|(number, _)| is_short && (first.line - 1..=last.line + 1).contains(number));
        // A number or a date may head the first puzzle.
        let is_heading = self.found.puzzles.is_empty() && matches!(&self.rows[..], [only] if only.cells.len() <= 10);
        let around = &self.lines[first.line.saturating_sub(2)..self.lines.len().min(last.line + 3)];
        let is_grid = first.cells.len() <= 25 && self.rows.len() >= first.cells.len();
        let outcome = rows::read(std::mem::take(&mut self.rows), self.rules);
        let mut grids = match outcome.map_err(|error| causes::name(error, around)) {
            Err(error) if is_heading => {
                self.pass_over(error);
                return Ok(());
            }
            Err(error) if let Some((number, field)) = lost_row => {
                let why = format!("{error} Line {number} was not read as a row, because of \"{}\".", excerpt(field));
                return self.leave_out(Error::new(why));
            }
            Err(error) => return self.leave_out(error),
            Ok(grids) => grids,
        };
        if let Some((_, last)) = grids.last_mut() {
            last.placed.append(&mut self.placed);
            last.struck.append(&mut self.struck);
        }
        for (number, parsed) in grids {
            match self.last.take_if(|last| is_grid && last.continue_with(&parsed)) {
                Some(mut game) => {
                    game.warnings.push(format!("The grid on line {number} was read as a game of this puzzle.").into());
                    self.replace_last(game)?;
                }
                None => self.add_parsed(parsed, number)?,
            }
        }
        Ok(())
    }

    fn add_outcome(&mut self, outcome: Result<ParsedGrid>, number: usize) -> Result<()> {
        match outcome {
            Ok(parsed) => self.add_parsed(parsed, number),
            Err(error) => self.leave_out(on_line(number, &error)),
        }
    }

    fn add_parsed(&mut self, mut parsed: ParsedGrid, number: usize) -> Result<()> {
        if self.is_signed {
            (parsed.spec.title, parsed.spec.author) = (words::caption(self.title), words::caption(self.author));
        }
        let outcome = parsed.clone().finish();
        let is_sound = outcome.is_ok();
        self.settle(outcome, number)?;
        self.last = is_sound.then_some(parsed);
        Ok(())
    }

    /// Replaces the last puzzle found, once later lines have added to it.
    fn replace_last(&mut self, parsed: ParsedGrid) -> Result<()> {
        let Some(mut replaced) = self.found.puzzles.pop() else { return Ok(()) };
        // Before any move is made, the grid of progress repeats the givens.
        let is_repeat = |before: &mut Imported| before.puzzle == replaced.puzzle && before.moves.is_empty();
        if let Some(before) = self.found.puzzles.pop_if(is_repeat) {
            replaced = before;
        }
        (self.title, self.author, self.is_signed) = Default::default();
        match parsed.clone().finish() {
            Ok(puzzle) => {
                self.found.puzzles.push(Imported { line: replaced.line, ..with_caption(puzzle, replaced.title) });
                self.last = Some(parsed);
                Ok(())
            }
            Err(error) => self.leave_out(on_line(replaced.line, &error)),
        }
    }

    /// Records a faulty puzzle, and drops its title and moves so that they do not pass to the next.
    fn leave_out(&mut self, fault: Error) -> Result<()> {
        (self.title, self.author, self.is_signed, self.placed, self.struck, self.last) = Default::default();
        self.found.leave_out(fault)
    }

    fn settle(&mut self, outcome: Result<Imported>, number: usize) -> Result<()> {
        let mut puzzle = match outcome {
            Ok(puzzle) => with_caption(puzzle, words::caption(self.title)),
            Err(error) => return self.leave_out(on_line(number, &error)),
        };
        (self.title, self.author, self.is_signed, self.last) = Default::default();
        puzzle.line = number;
        self.bytes_found += puzzle.puzzle.len() + puzzle.moves.len() + puzzle.title.len() + puzzle.note.len();
        self.bytes_found += puzzle.warnings.iter().map(|warning| warning.len()).sum::<usize>();
        self.found.puzzles.push(puzzle);
        Ok(())
    }
}

fn make_jigsaw(parsed: &mut ParsedGrid, blocks: Blocks) {
    parsed.spec.blocks = blocks;
    parsed.warnings.retain(|warning| warning.kind != WarningKind::GuessedBoxes);
}

/// Titles a puzzle that has no title. A variant's text has room to keep it.
fn with_caption(mut puzzle: Imported, caption: String) -> Imported {
    if puzzle.title.is_empty() && !caption.is_empty() {
        if let Ok(spec) = own::read(&puzzle.puzzle) {
            puzzle.puzzle = own::write(&GridSpec { title: caption.clone(), ..spec });
        }
        puzzle.title = caption;
    }
    puzzle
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
