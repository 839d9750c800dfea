//! Walks a text line by line, telling puzzles from the titles, comments and frames around them.

mod grids;

use super::cells::Row;
use super::parsed::ParsedGrid;
use super::warning::WarningKind;
use super::{Collection, Fault, Imported, MOST_BYTES, Part, excerpt, normalise, on_line};
use super::{addresses, answers, boards, candidates, causes, complete, fpuzzles, one_line, own, posts};
use super::{regions, rows, sudokupad, text, words};
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::{Blocks, GridSpec};

const MOST_WRAPPED_LINES: usize = 500;
/// The limit on the total size of the puzzles found, since each of many short links may expand to a megabyte.
const MOST_BYTES_FOUND: usize = 4 * MOST_BYTES;

#[derive(Default)]
struct Scan<'a> {
    rules: Option<&'a GridSpec>,
    game: Option<GameId>,
    lines: &'a [&'a str],
    /// The number of the first of those.
    first_line: usize,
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
    has_lost_characters: bool,
    /// The last title or comment that one field kept from being a row: its line, and that field.
    near_row: Option<(usize, &'a str)>,
}

pub(super) fn read(part: &Part, found: Collection) -> Result<Collection> {
    let Part { text, rules, game, lines_before, .. } = *part;
    let plain: String = normalise(text).lines().flat_map(|line| [posts::unquoted(line), "\n"]).collect();
    let lines: Vec<&str> = plain.lines().collect();
    let mut scan = Scan { rules, game, lines: &lines, first_line: lines_before + 1, found, ..Scan::default() };
    let (starts, written_starts) = (text::line_starts(&plain), text::line_starts(text));
    let mut index = 0;
    while index < lines.len() {
        let number = scan.first_line + index;
        // As written if it can be, so that titles keep their own characters.
        let written = written_starts.get(index).map(|&start| &text[start..]);
        index += if fpuzzles::is_json(lines[index]) {
            scan.take_json(written, &plain[starts[index]..], number)?
        } else if sudokupad::is_short_form(lines[index]) {
            let line = written.and_then(|rest| rest.split(['\r', '\n']).next()).map_or(lines[index], posts::unquoted);
            scan.take_short_form(line, number)?
        } else {
            scan.take(&lines[index..], number)?
        };
        if scan.bytes_found > MOST_BYTES_FOUND {
            let line = lines_before + index;
            refuse!("import-expands-too-far", line);
        }
    }
    if part.is_cut {
        scan.drop_unfinished_grid();
    }
    scan.end_rows()?;
    let mut found = scan.found;
    answers::leave_out(&mut found.puzzles);
    if !found.puzzles.is_empty() || !found.left_out.is_empty() {
        return Ok(found);
    } else if let Some(error) = found.first_passed_over() {
        return Err(error.clone());
    }
    let Some(index) = lines.iter().position(|line| !line.trim().is_empty()) else {
        refuse!("import-empty");
    };
    let start = excerpt(lines[index].trim());
    let why = Error::new(msg!("import-unknown-format", start));
    Err(causes::name(on_line(lines_before + index + 1, &why), &lines[index..lines.len().min(index + 30)]))
}

impl<'a> Scan<'a> {
    /// Returns how many lines it used.
    fn take_json(&mut self, written: Option<&str>, plain: &str, number: usize) -> Result<usize> {
        self.end_rows()?;
        let as_written = written.and_then(|text| fpuzzles::parse(text, number).ok());
        let (json, used) = match as_written.map_or_else(|| fpuzzles::parse(plain, number), Ok) {
            Ok(parsed) => parsed,
            Err(error) => {
                self.leave_out(Fault::new(number, error))?;
                let is_inside = |line: &&str| line.starts_with([' ', '\t', '"', '[', ']', '}']);
                return Ok(1 + plain.lines().skip(1).take_while(is_inside).count());
            }
        };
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
            self.pass_over(number, &Error::new(causes::NOT_UTF8));
        }
        if let Some(section) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            && ["Puzzle", "State", "PencilMarks", "Colours", "Colors"].contains(&section)
        {
            self.end_rows()?;
            self.skipping = section != "Puzzle";
            if self.skipping {
                self.pass_over(number, &Error::new(msg!("import-section-left-out", section)));
            }
        } else if self.skipping || self.take_progress(line) {
        } else if let Some(used) = self.take_posted(lines, number) {
            return Ok(used);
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
        } else if let Some(used) = self.take_map(lines)? {
            return Ok(used);
        } else if let Some(used) = self.take_board(lines, number)? {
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

    fn pass_over(&mut self, number: usize, why: &Error) {
        self.found.pass_over(number, on_line(number, why));
    }

    fn is_other_game(&self) -> bool {
        matches!(self.game, Some(GameId::Queens | GameId::Link | GameId::Countdown))
    }

    /// A puzzle of a game other than Sudoku. Returns how many lines it used.
    fn take_board(&mut self, lines: &[&'a str], number: usize) -> Result<Option<usize>> {
        let line = lines[0].trim();
        let is_said = self.is_other_game();
        if line.is_empty() || !is_said && (self.game.is_some() || self.rules.is_some() || !self.is_between_grids()) {
            return Ok(None);
        }
        // One row above is a heading only if it is not the first of these.
        if let ([above], false) = (&self.rows[..], is_said)
            && matches!(rows::classify(line), rows::Line::Cells(cells) if cells.len() == above.cells.len())
        {
            return Ok(None);
        }
        let board = |lines| boards::in_lines(lines, self.game).filter(|_| self.game != Some(GameId::Countdown));
        let (reading, used) = match (board(lines), self.game) {
            (Some(found), _) => found,
            // What is no title is meant as that game's own text.
            (None, Some(game)) if game == GameId::Countdown || !line.contains(' ') && line.contains('/') => {
                (boards::Reading::Board(complete::of_game(game, line)), 1)
            }
            (None, _) => return Ok(None),
        };
        self.end_rows()?;
        match reading {
            boards::Reading::Board(outcome) => self.settle(outcome, number)?,
            boards::Reading::Doubtful(why, choices) => {
                self.leave_out(Fault { line: number, why: on_line(number, &why), choices })?
            }
        }
        Ok(Some(used))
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

    fn add_outcome(&mut self, outcome: Result<ParsedGrid>, number: usize) -> Result<()> {
        match outcome {
            Ok(parsed) => self.add_parsed(parsed, number),
            Err(error) => self.refuse(number, &error),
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
            Err(error) => self.refuse(replaced.line, &error),
        }
    }

    fn refuse(&mut self, number: usize, why: &Error) -> Result<()> {
        self.leave_out(Fault::new(number, on_line(number, why)))
    }

    /// Records a faulty puzzle, and drops its title and moves so that they do not pass to the next.
    fn leave_out(&mut self, fault: Fault) -> Result<()> {
        (self.title, self.author, self.is_signed, self.placed, self.struck, self.last) = Default::default();
        self.found.leave_out(fault)
    }

    fn settle(&mut self, outcome: Result<Imported>, number: usize) -> Result<()> {
        let mut puzzle = match outcome {
            Ok(puzzle) => with_caption(puzzle, words::caption(self.title)),
            Err(error) => return self.refuse(number, &error),
        };
        (self.title, self.author, self.is_signed, self.last) = Default::default();
        puzzle.line = number;
        self.bytes_found += puzzle.puzzle.len() + puzzle.moves.len() + puzzle.title.len() + puzzle.note.len();
        self.bytes_found += puzzle.warnings.iter().flat_map(serde_json::to_vec).map(|sent| sent.len()).sum::<usize>();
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
