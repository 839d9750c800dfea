//! Custom values as people type them: `0 - 8`, `-4 - 4` or `1 1 2 2 3 3`.

use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::LARGEST_SIZE;

/// A minus between spaces, or between digits, makes a range; one right before a number makes it negative.
/// Values are whole, so a full stop separates them as a comma does.
pub(super) fn read_values(text: &str) -> Result<Vec<i32>> {
    let mut spaced = String::new();
    for letter in text.chars().map(|letter| if matches!(letter, '−' | '–') { '-' } else { letter }) {
        match letter {
            '-' if spaced.ends_with(|last: char| last.is_ascii_digit()) => spaced += " - ",
            ',' | ';' | '.' => spaced.push(' '),
            _ => spaced.push(letter),
        }
    }
    let number = |word: &str| {
        let value = word.parse::<i16>().map(i32::from);
        value.map_err(|_| Error::new(msg!("variant-bad-value", word)))
    };
    let mut values: Vec<i32> = Vec::new();
    let mut words = spaced.split_whitespace();
    while let Some(word) = words.next() {
        if word != "-" {
            values.push(number(word)?);
        } else if let (Some(first), Some(last)) = (values.pop(), words.next()) {
            let last = number(last)?;
            values.extend(first.min(last)..=first.max(last));
        } else {
            refuse!("variant-open-range");
        }
        if values.len() > LARGEST_SIZE {
            refuse!("variant-too-many-values", most = LARGEST_SIZE);
        }
    }
    Ok(values)
}

pub(super) fn values_text(values: &[i32]) -> String {
    let runs = values.chunk_by(|&value, &next| value.checked_add(1) == Some(next)).map(|run| match run {
        [first, _, .., last] if run.len() > 3 => format!("{first} - {last}"),
        _ => run.iter().map(i32::to_string).collect::<Vec<_>>().join(" "),
    });
    runs.collect::<Vec<_>>().join(" ")
}
