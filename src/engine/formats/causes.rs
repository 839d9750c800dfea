//! Why lines that look like a puzzle were not read as one, where counting their cells would blame the wrong thing.

use crate::engine::error::Error;

pub(super) const NOT_UTF8: &str = "Some characters could not be read, as the file is not UTF-8. Save it as UTF-8.";

/// Adds the cause, if `lines` show one, to the error that reading them gave.
pub(super) fn name(error: Error, lines: &[&str]) -> Error {
    let cause = if lines.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        NOT_UTF8
    } else if lines.iter().any(|line| has_spaces_for_blanks(line)) {
        "Spaces are read as blanks only where the columns line up: write a dot in each empty cell."
    } else {
        return error;
    };
    Error::new(format!("{error} {cause}"))
}

fn has_spaces_for_blanks(line: &str) -> bool {
    line.chars().all(|cell| matches!(cell, '1'..='9' | ' ' | '|'))
        && line.contains('|')
        && line.contains("  ")
        && (1..6).contains(&line.matches(|cell: char| cell.is_ascii_digit()).count())
}
