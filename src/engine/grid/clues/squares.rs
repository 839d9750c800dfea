//! Magic squares, and nine cells that read as a sum or a difference of three numbers.

use super::look::Look;
use super::{ClueType, Shape};
use crate::engine::grid::constraints::{magic, pandigital};

pub static MAGIC_SQUARE: ClueType = ClueType {
    id: "magic",
    title: "Magic square",
    one: "a magic square",
    many: "magic squares",
    sentence: |_, _| "In a magic square, every row, column and long diagonal has the same sum.".into(),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Plate("magic"),
    build: |grid, clue| magic::add(grid, &clue.cells, false),
    #[cfg(test)]
    meaning: |square| has_one_sum(&square.held, 8),
    ..ClueType::LINE
};

pub static SEMI_MAGIC_SQUARE: ClueType = ClueType {
    id: "semimagic",
    title: "Semi-magic square",
    one: "a semi-magic square",
    many: "semi-magic squares",
    sentence: |_, _| "In a semi-magic square, every row and column has the same sum.".into(),
    shape: Shape::Region,
    fewest: 1,
    look: Look::Plate("semi-magic"),
    build: |grid, clue| magic::add(grid, &clue.cells, true),
    #[cfg(test)]
    meaning: |square| has_one_sum(&square.held, 6),
    ..ClueType::LINE
};

pub static PANDIGITAL_SUM: ClueType = ClueType {
    id: "pansum",
    title: "Pandigital sum",
    one: "a pandigital sum",
    many: "pandigital sums",
    sentence: |_, _| {
        "A pandigital sum reads as three numbers of three digits: the first plus the second is the third.".into()
    },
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
    title: "Pandigital difference",
    one: "a pandigital difference",
    many: "pandigital differences",
    sentence: |_, _| {
        "A pandigital difference reads as three numbers of three digits: the first minus the second is the third."
            .into()
    },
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
