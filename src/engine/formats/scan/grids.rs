//! The part of the walk that gathers bare cells into grids.

use super::{Scan, make_jigsaw};
use crate::engine::error::{Error, Result};
use crate::engine::formats::cells::{self, Row};
use crate::engine::formats::parsed::ParsedGrid;
use crate::engine::formats::rows::{self, Line};
use crate::engine::formats::{Fault, candidates, causes, excerpt, on_line, posts, regions, spaced};
use crate::engine::text::Text;

/// A run of characters this long is meant as a whole puzzle: no word, and no row of a grid, is.
const SHORTEST_RUN: usize = 28;
const AROUND_RUNS: [char; 9] = [' ', '\t', ',', ';', ':', '#', '"', '\'', '='];
/// The limit on a line of cells or a run of rows. Nothing that is meant as puzzles is longer.
const LONGEST_ROW: usize = 10_000;
const MOST_ROWS: usize = 200_000;

impl<'a> Scan<'a> {
    pub(super) fn is_between_grids(&self) -> bool {
        // One row may be a heading.
        self.rows.len() <= 1 || self.rows.len().is_multiple_of(self.rows[0].cells.len())
    }

    /// Rows that only the lines around them show to be rows. Returns how many lines it used.
    pub(super) fn take_posted(&mut self, lines: &[&'a str], number: usize) -> Option<usize> {
        if self.is_other_game()
            || self.rules.is_some_and(|rules| rules.givens.len() > 81)
            || self.rows.len() > MOST_ROWS
        {
            return None;
        }
        let with_spaces = self.is_between_grids().then(|| spaced::rows(lines, number)).flatten();
        let (rows, used) = with_spaces.or_else(|| posts::rows(lines, number, &self.rows))?;
        // A place for every candidate looks like nine grids side by side.
        if self.rows.is_empty() && candidates::in_lines(lines, self.rules).is_some() {
            return None;
        }
        rows.into_iter().for_each(|row| self.push_row(row));
        Some(used)
    }

    /// A line of dashes that is as wide as neither of its neighbours is a frame.
    fn push_row(&mut self, row: Row<'a>) {
        let above = self.rows.iter().nth_back(1).map(|above| above.cells.len());
        let is_odd = |width: usize| width != row.cells.len() && Some(width) != above;
        self.rows.pop_if(|last| last.is_dashes() && is_odd(last.cells.len()));
        self.rows.push(row);
    }

    /// The rest of the last grid is in the next part of the text.
    pub(super) fn drop_unfinished_grid(&mut self) {
        let height = match (self.rules, self.rows.last()) {
            (Some(rules), _) => rules.layout.canvas(rules.size).0,
            (None, last) => last.map_or(1, |row| row.cells.len()),
        };
        self.rows.truncate(self.rows.len() / height * height);
    }

    pub(super) fn take_cells(&mut self, line: &'a str, number: usize) -> Result<()> {
        if self.rows.len() > MOST_ROWS {
            return Err(on_line(number, &Error::new(msg!("import-too-long"))));
        } else if line.len() > LONGEST_ROW {
            self.end_rows()?;
            return self.refuse(number, &Error::new(msg!("import-too-long")));
        } else if line.split(AROUND_RUNS).any(is_run) {
            self.end_rows()?;
            return self.take_run(line, number);
        }
        let is_worded_frame = line.contains(char::is_alphabetic) && posts::is_frame(line);
        match rows::classify(line) {
            _ if is_worded_frame && !self.is_between_grids() => {}
            Line::Cells(cells) if !is_worded_frame && !posts::is_date(line) => {
                self.push_row(Row { line: number, cells })
            }
            Line::Frame => {}
            Line::Cells(_) | Line::Words => {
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
                    Err(error) => {
                        let why = causes::name(on_line(number, &error), &[line]);
                        let choices = cells::layouts(&cells::characters(run), self.rules);
                        return self.leave_out(Fault { line: number, why, choices });
                    }
                }
            }
        };
        let others = || long.iter().copied().filter(|word| !std::ptr::eq(*word, run));
        if let Some(blocks) = others().find_map(|word| regions::in_word(word, parsed.spec.givens.len())) {
            make_jigsaw(&mut parsed, blocks);
        }
        if others().any(|word| word.len() == run.len() && is_run(word) && has_blanks(&word)) {
            parsed.warnings.push(msg!("import-first-on-line").into());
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

    pub(super) fn end_rows(&mut self) -> Result<()> {
        let mut rows = std::mem::take(&mut self.rows);
        if let Some(footer) = rows::take_footer(&mut rows) {
            self.pass_over(footer.line, &Error::new(msg!("import-footer")));
        }
        let is_blank = |number: usize| self.lines[number - self.first_line].trim().is_empty();
        let parted = |above: &Row, below: &Row| (above.line + 1..below.line).any(is_blank);
        let paragraphs: Vec<&[Row]> = rows.chunk_by(|above, below| !parted(above, below)).collect();
        let is_grid = |rows: &[Row]| rows.len() == rows[0].cells.len();
        let is_parted = paragraphs.iter().any(|rows| is_grid(rows)) && paragraphs.len() > 1;
        // A grid that lacks a row must not borrow one from the next.
        if is_parted && paragraphs.iter().any(|rows| rows.len() > 1 && !is_grid(rows)) {
            return paragraphs.into_iter().try_for_each(|rows| self.take_rows(rows, &[]));
        }
        self.take_rows(&rows, if is_parted { &paragraphs } else { &[] })
    }

    /// If the rows hold a fault, each of their `paragraphs`, or else each grid, is read alone.
    fn take_rows(&mut self, rows: &[Row<'a>], paragraphs: &[&[Row<'a>]]) -> Result<()> {
        let Some(first) = rows.first() else { return Ok(()) };
        let error = match rows::read(rows.to_vec(), self.rules) {
            Ok(grids) => return self.add_grids(grids, (4..=rows.len().min(25)).contains(&first.cells.len())),
            Err(error) => error,
        };
        let height = rows::usual_height(rows, self.rules);
        if !paragraphs.is_empty() {
            paragraphs.iter().try_for_each(|rows| self.take_rows(rows, &[]))
        } else if rows.len() > height && rows.len().is_multiple_of(height) {
            rows.chunks(height).try_for_each(|rows| self.take_rows(rows, &[]))
        } else {
            self.refuse_rows(rows, error)
        }
    }

    fn refuse_rows(&mut self, rows: &[Row], error: Error) -> Result<()> {
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let (start, end) = (first.line - self.first_line, last.line.max(first.line) - self.first_line);
        let mut why = causes::name(error, &self.lines[start.saturating_sub(1)..self.lines.len().min(end + 4)]);
        // A number may head the first puzzle.
        if self.found.puzzles.is_empty() && rows.len() == 1 && first.cells.len() <= 10 {
            self.found.pass_over(first.line, why);
            return Ok(());
        }
        let is_lost = |number| rows.len() < first.cells.len() && (first.line - 1..=last.line + 1).contains(&number);
        if let Some((number, field)) = self.near_row.filter(|&(number, _)| is_lost(number)) {
            why =
                Error::new(Text::sentences([Text::from(&why), msg!("import-near-row", number, text = excerpt(field))]));
        }
        let written: Vec<&str> = rows.iter().flat_map(|row| &row.cells).copied().collect();
        self.leave_out(Fault { line: first.line, why, choices: cells::layouts(&written, self.rules) })
    }

    /// `is_grid` if they were written in rows, and so may be a game of the puzzle above.
    fn add_grids(&mut self, mut grids: Vec<(usize, ParsedGrid)>, is_grid: bool) -> Result<()> {
        if let Some((_, last)) = grids.last_mut() {
            last.placed.append(&mut self.placed);
            last.struck.append(&mut self.struck);
        }
        for (number, parsed) in grids {
            match self.last.take_if(|last| is_grid && last.continue_with(&parsed)) {
                Some(mut game) => {
                    game.warnings.push(msg!("import-game-in-progress", number).into());
                    self.replace_last(game)?;
                }
                None => self.add_parsed(parsed, number)?,
            }
        }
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
