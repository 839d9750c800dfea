//! A grid's givens as one line, which is both an export and the text of a plain Sudoku or a multiverse.

use crate::engine::grid::spec::GridSpec;

/// A character a cell, with `.` for a blank.
pub(super) fn characters(spec: &GridSpec) -> String {
    let character = |given: &Option<i32>| given.and_then(|value| char::from_digit(value.cast_unsigned(), 36));
    spec.givens.iter().map(|given| character(given).unwrap_or('.').to_ascii_uppercase()).collect()
}
