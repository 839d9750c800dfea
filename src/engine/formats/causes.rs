//! Why lines that look like a puzzle were not read as one, where counting their cells would blame the wrong thing.

use super::rows::{self, Line};
use crate::engine::error::Error;

/// Adds the cause, if `lines` show one, to the error that reading them gave.
pub(super) fn name(error: Error, lines: &[&str]) -> Error {
    match cause(lines) {
        Some(cause) => Error::new(format!("{error} {cause}")),
        None => error,
    }
}

fn cause(lines: &[&str]) -> Option<&'static str> {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line.trim())).count();
    Some(if count(&|line| line.contains(char::REPLACEMENT_CHARACTER)) > 0 {
        NOT_UTF8
    } else if count(&|line| line.starts_with('>')) > 1 {
        "The rows are quoted as in a mail: take away each \">\"."
    } else if count(&is_lettered_row) > 1 {
        "Rows of letters, as in Queens or Shape Link, are read only on one line, joined by \"/\"."
    } else if count(&has_marked_candidates) > 0 {
        "Marks such as *, # and - beside candidates are not read: take them away."
    } else if count(&has_spaces_for_blanks) > 0 {
        "Spaces are not read as blanks: write a dot in each empty cell."
    } else if count(&has_words_beside) > 0 {
        "A row with words beside it is not read: take the words away."
    } else if lines.len() > 4 && count(&is_date) > 0 {
        "A date next to the rows was read as one of them: take it away."
    } else {
        return None;
    })
}

pub(super) const NOT_UTF8: &str = "Some characters could not be read, as the file is not UTF-8. Save it as UTF-8.";

fn is_lettered_row(line: &str) -> bool {
    (4..=15).contains(&line.len())
        && line.chars().all(|cell| cell.is_ascii_uppercase() || cell == '.')
        && line.contains(|cell: char| cell.is_ascii_uppercase() && cell != 'X')
}

fn has_marked_candidates(line: &str) -> bool {
    let cells = || line.split([' ', '|']).filter(|cell| cell.contains(|digit: char| digit.is_ascii_digit()));
    cells().count() == 9 && cells().any(|cell| cell.contains(['*', '#', '-']))
}

fn has_spaces_for_blanks(line: &str) -> bool {
    line.chars().all(|cell| matches!(cell, '1'..='9' | ' ' | '|'))
        && line.contains('|')
        && line.contains("  ")
        && (1..6).contains(&line.matches(|cell: char| cell.is_ascii_digit()).count())
}

fn has_words_beside(line: &str) -> bool {
    let start =
        line.split(|letter: char| letter.is_alphabetic() && !matches!(letter, 'x' | 'X')).next().unwrap_or(line);
    start.ends_with([' ', '\t'])
        && line.len() > start.len() + 2
        && matches!(rows::classify(start), Line::Cells(cells) if cells.len() == 9)
}

fn is_date(line: &str) -> bool {
    let parts = || line.split(['-', '/', '.']);
    parts().all(|part| part.parse::<u16>().is_ok())
        && matches!(parts().map(str::len).collect::<Vec<_>>()[..], [4, 2, 2] | [1 | 2, 1 | 2, 4])
}
