//! SudokuPad's `scf`: the givens of a 9x9, then its options.

use crate::engine::error::{Result, refuse};
use crate::engine::formats::parsed::ParsedGrid;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, Rule};

/// A character's place is a digit, plus ten for each blank that follows it.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// Returns how many cells the code covers, and what follows them. Sudoku Exchange has the same code.
pub fn read_givens<'a>(code: &'a str, givens: &mut [Option<i32>]) -> (usize, &'a str) {
    let (mut cell, mut rest) = (0, code);
    while let Some(place) = rest.chars().next().filter(|_| cell < givens.len()).and_then(|at| ALPHABET.find(at)) {
        givens[cell] = Some(place as i32 % 10).filter(|&digit| digit > 0);
        (cell, rest) = (cell + 1 + place / 10, &rest[1..]);
    }
    (cell, rest)
}

pub(super) fn read(code: &str) -> Result<ParsedGrid> {
    let mut parsed = ParsedGrid::blank(9)?;
    let spec = &mut parsed.spec;
    let (cell, rest) = read_givens(code, &mut spec.givens);
    if cell == 0 {
        refuse!("sudokupad-no-cells");
    }
    // Without a star, the options end with the link.
    let options = rest.strip_prefix('*').unwrap_or_else(|| rest.split([' ', ')', '>']).next().unwrap_or_default());
    let mut letters = options.chars().peekable();
    while let Some(option) = letters.next() {
        let mut words = || {
            let letter = || letters.next().filter(|&letter| letter != '*' || letters.next_if_eq(&'*').is_some());
            std::iter::from_fn(letter).collect::<String>()
        };
        let rule = match option {
            'x' => Rule::Diagonals(DiagonalPattern::Main),
            'w' => Rule::Groups(GroupPattern::Windoku),
            't' | 'a' => {
                *(if option == 't' { &mut spec.title } else { &mut spec.author }) = words();
                continue;
            }
            ' ' => break,
            _ => continue,
        };
        if !spec.rules.contains(&rule) {
            spec.rules.push(rule);
        }
    }
    Ok(parsed)
}

/// Whether it has givens enough for a puzzle and none that clash, which a word would not have by chance.
pub(super) fn is_likely(read: &Result<ParsedGrid>) -> bool {
    const FEWEST_GIVENS: usize = 17;
    let grid = read.as_ref().ok().and_then(|parsed| Grid::new(parsed.spec.clone()).ok());
    grid.is_some_and(|grid| {
        grid.givens().iter().flatten().count() >= FEWEST_GIVENS && grid.conflicts(grid.givens()).is_empty()
    })
}
