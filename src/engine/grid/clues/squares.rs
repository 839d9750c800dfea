//! Magic squares, and nine cells that read as a sum or a difference of three numbers.

use super::look::Look;
use super::{ClueType, Shape};
use crate::engine::grid::constraints::{magic, pandigital};
use crate::engine::text::Key;

pub static MAGIC_SQUARE: ClueType = ClueType {
    id: "magic",
    title: Key("clue-magic-title"),
    one: Key("clue-magic-one"),
    many: Key("clue-magic-many"),
    sentence: |_, _| msg!("clue-magic-rule"),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Plate(Key("clue-magic-caption")),
    build: |grid, clue| magic::add(grid, &clue.cells, false),
    #[cfg(test)]
    meaning: |square| has_one_sum(&square.held, 8),
    ..ClueType::LINE
};

pub static SEMI_MAGIC_SQUARE: ClueType = ClueType {
    id: "semimagic",
    title: Key("clue-semimagic-title"),
    one: Key("clue-semimagic-one"),
    many: Key("clue-semimagic-many"),
    sentence: |_, _| msg!("clue-semimagic-rule"),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Plate(Key("clue-semimagic-caption")),
    build: |grid, clue| magic::add(grid, &clue.cells, true),
    #[cfg(test)]
    meaning: |square| has_one_sum(&square.held, 6),
    ..ClueType::LINE
};

pub static PANDIGITAL_SUM: ClueType = ClueType {
    id: "pansum",
    title: Key("clue-pansum-title"),
    one: Key("clue-pansum-one"),
    many: Key("clue-pansum-many"),
    sentence: |_, _| msg!("clue-pansum-rule"),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Numbers("+"),
    build: |grid, clue| pandigital::add(grid, &clue.cells, false),
    #[cfg(test)]
    meaning: |nine| number(&nine.held[..3]) + number(&nine.held[3..6]) == number(&nine.held[6..]),
    ..ClueType::LINE
};

pub static PANDIGITAL_DIFFERENCE: ClueType = ClueType {
    id: "pandiff",
    title: Key("clue-pandiff-title"),
    one: Key("clue-pandiff-one"),
    many: Key("clue-pandiff-many"),
    sentence: |_, _| msg!("clue-pandiff-rule"),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Numbers("−"),
    build: |grid, clue| pandigital::add(grid, &clue.cells, true),
    #[cfg(test)]
    meaning: |nine| number(&nine.held[..3]) - number(&nine.held[3..6]) == number(&nine.held[6..]),
    ..ClueType::LINE
};

/// Whether so many lines of a 3x3 square agree: its rows, its columns, then its diagonals.
#[cfg(test)]
fn has_one_sum(held: &[i64], count: usize) -> bool {
    let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let sums = lines.map(|line| line.iter().map(|&at| held[at]).sum::<i64>());
    sums[..count].iter().all(|&sum| sum == sums[0])
}

#[cfg(test)]
fn number(digits: &[i64]) -> i64 {
    digits.iter().fold(0, |number, digit| number * 10 + digit)
}
