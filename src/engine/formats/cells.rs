//! What the written cells of a line or a grid mean.

use super::parsed::ParsedGrid;
use super::warning::{Warning, WarningKind};
use super::{Choice, candidates, excerpt};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::{Layout, OVERLAPPING_SIZE};
use crate::engine::grid::spec::{Blocks, GridSpec};
use crate::engine::text::Key;

/// The cells written on one line of the text, with that line's number.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl Row<'_> {
    pub fn is_dashes(&self) -> bool {
        self.cells.iter().all(|cell| *cell == "-")
    }
}

/// `0` and `x` are blanks too, unless they are among the grid's values.
pub(super) const BLANKS: [char; 5] = ['.', '_', '*', '-', '?'];

pub(super) fn is_blank(cell: &str) -> bool {
    cell.strip_prefix(BLANKS).unwrap_or(cell).is_empty() || matches!(cell, "0" | "x" | "X" | "__" | ".." | "--" | "00")
}

/// A number, or one letter counting on from 9. Spreadsheets may add `.0` or `E+00`.
pub(super) fn value(cell: &str) -> Option<i32> {
    match cell.as_bytes() {
        [only] => char::from(*only).to_digit(36).map(u32::cast_signed),
        _ => {
            let number = cell.strip_suffix("E+00").unwrap_or(cell);
            number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(number).parse().ok()
        }
    }
}

pub(super) fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// Reads all the cells of one puzzle, in reading order.
pub(super) fn read(cells: &[&str], rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    if matches!(cells.len(), 64 | 216 | 729)
        && cells.iter().all(|cell| cell.len() == 1)
        && let Some(parsed) = candidates::read(cells.concat().as_bytes(), rules)
    {
        return parsed;
    }
    let mut parsed = rules.map_or_else(|| guess_rules(cells), |rules| Ok(ParsedGrid::new(rules.clone())))?;
    let area = parsed.spec.givens.len();
    if cells.len() != area {
        refuse!("import-variant-area", count = cells.len(), area);
    }
    let is_pencilled =
        cells.iter().filter(|cell| cell.len() > 1 && pencil_marks(cell, &parsed.spec).is_some()).count() > 3;
    let mut has_marks = false;
    for (cell, &written) in cells.iter().enumerate() {
        // Among pencil marks, a poster's signs point out a pattern. Elsewhere they are slips.
        let is_signed = is_pencilled && !written.starts_with(['u', 'U']) && is_marked(written, parsed.spec.size);
        let digits = is_signed.then(|| written.replace(|letter: char| !letter.is_ascii_digit(), ""));
        let written = digits.as_deref().unwrap_or(written);
        let known = |text: &str| value(text).filter(|value| parsed.spec.values.contains(value));
        if let Some(given) = known(written) {
            parsed.spec.givens[cell] = Some(given);
        } else if is_blank(written) || value(written) == Some(0) {
            parsed.spec.givens[cell] = None;
        } else if let Some(placed) = written.strip_prefix(['u', 'U']).and_then(known) {
            parsed.placed.push((cell, placed));
        } else if let Some(marks) = pencil_marks(written, &parsed.spec) {
            parsed.mark(cell, &|value| marks.contains(&value));
            has_marks = true;
        } else {
            let (size, width) = (parsed.spec.size, parsed.spec.layout.canvas(parsed.spec.size).1);
            let (row, column, written) = (cell / width + 1, cell % width + 1, excerpt(written));
            refuse!("import-bad-cell", written, row, column, size);
        }
    }
    if has_marks {
        let warning = msg!("import-pencil-marks");
        parsed.warnings.push(warning.into());
    }
    Ok(parsed)
}

/// Whether it is a cell's candidates, perhaps with a few signs or a letter, as in `*129`, `4-578` or `a12`.
pub(super) fn is_marked(written: &str, size: usize) -> bool {
    let digits = || written.bytes().filter(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
    size <= 9
        && written.is_ascii()
        && !written.contains(['.', '_', '?', '/', '=', '"'])
        && written.matches(char::is_alphabetic).count() <= 1
        && digits().count() > 0
        && written.len() - digits().count() <= 4
        && digits().all(|digit| (1..=size).contains(&digit))
        && digits().is_sorted_by(|left, right| left < right)
}

/// Marks are written in rising order, which tells them from most slips of the finger.
fn pencil_marks(written: &str, spec: &GridSpec) -> Option<Vec<i32>> {
    let mark = |digit| value(digit).filter(|value| spec.values.contains(value));
    let marks: Vec<i32> = characters(written).into_iter().map(mark).collect::<Option<_>>()?;
    (spec.size <= 9 && marks.is_sorted_by(|left, right| left < right)).then_some(marks)
}

fn guess_rules(cells: &[&str]) -> Result<ParsedGrid> {
    let size = cells.len().isqrt();
    if cells.len() == 729 {
        return Ok(ParsedGrid::new(GridSpec::blank(9, Layout::Multiverse)));
    } else if size * size != cells.len() || !(4..=25).contains(&size) {
        refuse!("import-cell-count", count = cells.len());
    }
    let mut parsed = ParsedGrid::blank(size)?;
    if size > 9 {
        check_not_overlapping(cells, size, size)?;
        let has = |test: &dyn Fn(&str) -> bool| cells.iter().any(|cell| test(cell));
        let size = size as i32;
        if !has(&|cell| cell.starts_with(|first| matches!(first, '1'..='9'))) && has(&|cell| !is_blank(cell)) {
            parsed.spec.values = (10..10 + size).collect();
        } else if has(&|cell| cell == "0") && has(&|cell| cell != "0" && is_blank(cell)) {
            parsed.spec.values = (0..size).collect();
            parsed.warnings.push(msg!("import-zero-is-value").into());
        }
    }
    if !matches!(size, 4 | 6 | 9 | 16 | 25) {
        let text = match parsed.spec.blocks {
            Blocks::Rectangles { rows, columns } => msg!("import-guessed-boxes", size, rows, columns),
            _ => msg!("import-guessed-no-boxes", size),
        };
        parsed.warnings.push(Warning::new(WarningKind::GuessedBoxes, text));
    }
    Ok(parsed)
}

/// The givens alone do not say which layout they belong to.
pub(super) fn check_not_overlapping(cells: &[&str], rows: usize, columns: usize) -> Result<()> {
    let largest = cells.iter().filter(|cell| !is_blank(cell)).filter_map(|cell| value(cell)).max();
    let fits = |layout: Layout| columns > OVERLAPPING_SIZE && layout.canvas(OVERLAPPING_SIZE) == (rows, columns);
    if largest.is_some_and(|largest| largest <= 9) && Layout::ALL.iter().any(|entry| fits(entry.0)) {
        refuse!("import-overlapping", rows, columns);
    }
    Ok(())
}

/// The layouts of overlapping grids that these cells could fill, if no rules were chosen.
pub(super) fn layouts(cells: &[&str], rules: Option<&GridSpec>) -> Vec<Choice> {
    let fits = |layout: Layout| {
        let (rows, columns) = layout.canvas(OVERLAPPING_SIZE);
        rules.is_none()
            && columns > OVERLAPPING_SIZE
            && rows * columns == cells.len()
            && read(cells, Some(&GridSpec::blank(OVERLAPPING_SIZE, layout))).and_then(ParsedGrid::finish).is_ok()
    };
    let choice = |&(_, id, name): &(Layout, &str, Key)| Choice {
        name: name.into(),
        game: None,
        variant: format!("layout={id}"),
    };
    Layout::ALL.iter().filter(|entry| fits(entry.0)).map(choice).collect()
}
