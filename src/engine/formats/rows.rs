//! Puzzles written row by row, with or without frames: .sdk, .ss, .sdx, pencil-mark grids and spreadsheets.

use super::cells::{self, BLANKS, Row, characters, is_blank, value};
use super::parsed::ParsedGrid;
use super::{on_line, sheet};
use crate::engine::error::{Error, Result};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::GridSpec;
use crate::engine::text::Text;

pub(super) enum Line<'a> {
    Cells(Vec<&'a str>),
    Frame,
    Words,
}

const DIVIDERS: [char; 12] = [' ', '\t', '|', '!', '+', ':', '/', '[', ']', ',', ';', '"'];

pub(super) fn classify(line: &str) -> Line<'_> {
    let only = |allowed: &str| line.chars().all(|letter| allowed.contains(letter));
    let has_corners = line.contains(['+', '=', ':', '\'', '~']) || line.contains("--") && line.contains(['.', '*']);
    if only("-=+|:.'*_~ \t") && has_corners && line.contains(['-', '=', '~']) {
        return Line::Frame;
    }
    let words: Vec<&str> = line.split(DIVIDERS).filter(|word| !word.is_empty()).collect();
    // One odd cell among many is a slip, to be named.
    let has_one_slip = |cells: &[&str]| {
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        cells.len() >= 6 && filled >= 3 && cells.iter().filter(|cell| !is_cell(cell)).count() == 1
    };
    let cells = match sheet::fields(line) {
        Some(fields) if fields.iter().all(is_cell) || has_one_slip(&fields) => fields,
        _ if words.is_empty() => return Line::Frame,
        _ if words.len() >= 4 && words.iter().all(is_cell) && !is_run_of_rows(&words) => words,
        _ if has_one_slip(&words) && words.iter().filter(|word| word.len() > 2).count() <= 1 => words,
        _ if reads_as_words(&words) => return Line::Words,
        Some(fields) => fields,
        None => words.into_iter().flat_map(characters).collect(),
    };
    if cells.len() < 4 { Line::Words } else { Line::Cells(cells) }
}

fn is_cell(word: &&str) -> bool {
    is_blank(word) || value(word.strip_prefix(['u', 'U']).unwrap_or(word)).is_some()
}

/// The only field of a spreadsheet's line that is no cell, such as `#DIV/0!`.
pub(super) fn odd_field(line: &str) -> Option<&str> {
    let fields = line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
    let mut odd = fields.clone().filter(|field| !is_cell(field));
    odd.next().filter(|_| odd.next().is_none() && fields.count() >= 4)
}

/// Nine groups of nine digits are a whole puzzle, unless they are the pencil marks of an empty row.
fn is_run_of_rows(words: &[&str]) -> bool {
    words.iter().all(|word| word.len() == words.len()) && words.iter().any(|word| word.contains('0'))
}

/// Tells a title from a row, which may hold the letters of a large grid, or a slip to be reported.
fn reads_as_words(words: &[&str]) -> bool {
    let text = words.concat();
    let count = |test: fn(char) -> bool| text.chars().filter(|&letter| test(letter)).count();
    let cell_like = count(|letter| letter.is_ascii_digit() || BLANKS.contains(&letter) || matches!(letter, 'x' | 'X'));
    let capitals = count(|letter| letter.is_ascii_uppercase() && letter != 'X');
    let small = count(|letter| letter.is_ascii_lowercase() && letter != 'x');
    let others = text.chars().count() - cell_like - capitals - small;
    let is_large_row = text.len() >= 10
        && others == 0
        && capitals.min(small) == 0
        && words.iter().all(|word| word.len() == words[0].len())
        && (cell_like > 0 || matches!(text.len(), 16 | 25));
    !is_large_row && (capitals + small + others) * 4 > cell_like
}

/// Cuts a run of rows into puzzles, each with its first line.
pub(super) fn read(mut rows: Vec<Row>, rules: Option<&GridSpec>) -> Result<Vec<(usize, ParsedGrid)>> {
    let canvas = rules.map(|rules| rules.layout.canvas(rules.size));
    drop_rules_off(&mut rows);
    let warning = sheet::tidy(&mut rows, canvas);
    if rules.is_none()
        && let Some(multiverse) = multiverse(&rows)
    {
        return Ok(vec![(rows[0].line, multiverse)]);
    }
    let mut grids = Vec::new();
    let mut rest = &rows[..];
    while let Some(first) = rest.first() {
        let height = if is_whole_puzzle(rest, canvas) {
            1
        } else if grids.is_empty() && is_heading(rest) {
            rest = &rest[1..];
            continue;
        } else {
            grid_height(rest, canvas)?
        };
        let written: Vec<&str> = rest[..height].iter().flat_map(|row| &row.cells).copied().collect();
        let mut parsed = cells::read(&written, rules).map_err(|error| on_line(first.line, &error))?;
        parsed.warnings.extend(warning.map(|warning| Text::from(warning).into()));
        grids.push((first.line, parsed));
        rest = &rest[height..];
    }
    Ok(grids)
}

/// Takes off a short line of digits under the last grid, such as a page number or a rating.
pub(super) fn take_footer<'a>(rows: &mut Vec<Row<'a>>) -> Option<Row<'a>> {
    let (last, grids) = rows.split_last()?;
    let width = grids.first()?.cells.len();
    let is_footer = grids.len().is_multiple_of(width)
        && grids.iter().all(|row| row.cells.len() == width)
        && last.cells.len() <= 12
        && last.cells.len().abs_diff(width) > 1
        && !last.cells.contains(&"");
    rows.pop_if(|_| is_footer)
}

/// How many rows each puzzle takes, if all are like the first.
pub(super) fn usual_height(rows: &[Row], rules: Option<&GridSpec>) -> usize {
    let canvas = rules.map(|rules| rules.layout.canvas(rules.size));
    if is_whole_puzzle(rows, canvas) { 1 } else { canvas.map_or(usual_width(rows), |(height, _)| height) }
}

fn usual_width(rows: &[Row]) -> usize {
    let alike = |width: usize| rows.iter().take(4).filter(|row| row.cells.len() == width).count();
    rows.iter().take(4).rev().map(|row| row.cells.len()).max_by_key(|&width| alike(width)).unwrap_or(0)
}

/// Nine grids are a multiverse if no position has one value twice, as nine separate puzzles do dozens of times.
fn multiverse(rows: &[Row]) -> Option<ParsedGrid> {
    if rows.len() != 81 || rows.iter().any(|row| row.cells.len() != 9) {
        return None;
    }
    let written: Vec<&str> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    let parsed = cells::read(&written, Some(&GridSpec::blank(9, Layout::Multiverse))).ok()?;
    let givens = &parsed.spec.givens;
    let repeats =
        |cell: usize| givens[cell].is_some() && (cell + 81..729).step_by(81).any(|at| givens[at] == givens[cell]);
    (!(0..729).any(repeats)).then_some(parsed)
}

/// A line of `-`, `_` or `*` is an empty row only where the other rows have such blanks and as many cells.
fn drop_rules_off(rows: &mut Vec<Row>) {
    for mark in ["-", "_", "*"] {
        let is_rule =
            |row: &Row| row.cells.iter().all(|cell| cell.trim_start_matches(mark).is_empty() && !cell.is_empty());
        let width = rows.iter().find(|row| !is_rule(row) && row.cells.contains(&mark)).map(|row| row.cells.len());
        rows.retain(|row| !is_rule(row) || Some(row.cells.len()) == width);
    }
}

/// Sixteen cells are a 4x4 puzzle or a row of a 16x16, and likewise 25: the values tell which.
fn is_whole_puzzle(rows: &[Row], canvas: Option<(usize, usize)>) -> bool {
    let width = rows[0].cells.len();
    let small = |cell: &&str| is_blank(cell) || value(cell).is_some_and(|value| value <= width.isqrt() as i32);
    match canvas {
        Some((height, columns)) => width == height * columns || width > 27 && width > columns,
        None if matches!(width, 16 | 25) => {
            let run = rows.iter().take(width).take_while(|row| row.cells.len() == width);
            run.clone().count() <= width.isqrt() || run.flat_map(|row| &row.cells).all(small)
        }
        None => width > 27,
    }
}

/// A number or a date above exactly one grid.
fn is_heading(rows: &[Row]) -> bool {
    let (heading, grid) = (&rows[0], &rows[1..]);
    grid.len() >= 4 && heading.cells.len() != grid.len() && grid.iter().all(|row| row.cells.len() == grid.len())
}

fn grid_height(rows: &[Row], canvas: Option<(usize, usize)>) -> Result<usize> {
    let fault = |row: &Row, message: Text| Err(on_line(row.line, &Error::new(message)));
    let usual = usual_width(rows);
    let (height, width) = canvas.unwrap_or((usual, usual));
    if canvas.is_none() && rows.len() <= 27 {
        let written: Vec<&str> = rows.iter().flat_map(|row| &row.cells).copied().collect();
        cells::check_not_overlapping(&written, rows.len(), width).map_err(|error| on_line(rows[0].line, &error))?;
    }
    if let Some(odd) = rows.iter().take(height).find(|row| row.cells.len() != width) {
        fault(odd, msg!("import-row-width", count = odd.cells.len(), width))
    } else if rows.len() == 1 {
        let area = canvas.map_or(81, |(height, width)| height * width);
        fault(&rows[0], msg!("import-lone-row", width, area))
    } else if rows.len() < height {
        fault(&rows[0], msg!("import-too-few-rows", count = rows.len(), width, height))
    } else {
        Ok(height)
    }
}
