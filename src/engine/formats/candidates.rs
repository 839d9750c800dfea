//! A place for every candidate, as in `1.3.5....`: 729 characters for a 9x9.

use super::parsed::ParsedGrid;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::spec::GridSpec;

/// The puzzle that starts on the first of `lines`, if it is in this form, and how many lines it takes.
pub(super) fn in_lines(lines: &[&str], rules: Option<&GridSpec>) -> Option<(Result<ParsedGrid>, usize)> {
    let mut places = Vec::new();
    for (used, line) in (1..).zip(lines.iter().take(100)) {
        for place in line.bytes().filter(|place| !b" \t,;|+-".contains(place)) {
            let is_empty_cell = |places: &[u8]| places.last_chunk::<9>().is_some_and(|cell| marks(cell).is_empty());
            places.push(place);
            if !fits(places.len() - 1, place, 9)
                || places.len() > 729
                || places.len() % 9 == 0 && is_empty_cell(&places)
            {
                return None;
            }
        }
        match places.len() {
            0 => return None,
            729 => return Some((read(&places, rules)?, used)),
            _ => {}
        }
    }
    None
}

/// `None` unless every digit is in its own place, which is never so in a multiverse that can be solved.
pub(super) fn read(places: &[u8], rules: Option<&GridSpec>) -> Option<Result<ParsedGrid>> {
    let size = [4, 6, 9].into_iter().find(|size| size * size * size == places.len())?;
    let cells: Vec<Vec<i32>> = places.chunks(size).map(marks).collect();
    let is_this_form = places.iter().enumerate().all(|(index, &place)| fits(index, place, size))
        && cells.iter().filter(|marks| marks.is_empty()).count() < size
        && rules.is_none_or(|rules| rules.givens.len() == cells.len());
    is_this_form.then(|| parsed(&cells, rules))
}

fn fits(index: usize, place: u8, size: usize) -> bool {
    matches!(place, b'.' | b'0') || usize::from(place) == usize::from(b'1') + index % size
}

fn marks(cell: &[u8]) -> Vec<i32> {
    cell.iter().filter(|place| matches!(place, b'1'..=b'9')).map(|digit| i32::from(digit - b'0')).collect()
}

fn parsed(cells: &[Vec<i32>], rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    let size = cells.len().isqrt();
    let mut parsed = rules.map_or_else(|| ParsedGrid::blank(size), |rules| Ok(ParsedGrid::new(rules.clone())))?;
    for (cell, marks) in cells.iter().enumerate() {
        match marks[..] {
            [] => refuse!("import-no-candidates", row = cell / size + 1, column = cell % size + 1),
            [only] => parsed.spec.givens[cell] = Some(only),
            _ => parsed.mark(cell, &|value| marks.contains(&value)),
        }
    }
    parsed.warnings.push(msg!("import-candidate-list").into());
    Ok(parsed)
}
