//! Why lines that look like a puzzle were not read as one, where counting their cells would blame the wrong thing.

use crate::engine::error::Error;
use crate::engine::text::{Key, Text};

pub(super) const NOT_UTF8: Key = Key("import-not-utf8");

/// Adds the cause, if `lines` show one, to the error that reading them gave.
pub(super) fn name(error: Error, lines: &[&str]) -> Error {
    let cause = if lines.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        NOT_UTF8
    } else if lines.iter().any(|line| has_spaces_for_blanks(line)) {
        Key("import-spaces-as-blanks")
    } else {
        return error;
    };
    Error::new(Text::sentences([Text::from(&error), cause.into()]))
}

fn has_spaces_for_blanks(line: &str) -> bool {
    line.chars().all(|cell| matches!(cell, '1'..='9' | ' ' | '|'))
        && line.contains('|')
        && line.contains("  ")
        && (1..6).contains(&line.matches(|cell: char| cell.is_ascii_digit()).count())
}
