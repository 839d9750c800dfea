//! The three forms of SudokuWiki's `?bd=`.

use super::complete::with_own_rules;
use super::parsed::ParsedGrid;
use super::{Imported, cells};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::{DiagonalPattern, GridSpec, Rule};

pub(super) fn read(address: &str, board: &str, rules: Option<&GridSpec>) -> Result<Imported> {
    let is_for = |page: &str| address.to_ascii_lowercase().contains(page);
    if !is_for(".org/sudoku.") && !is_for(".org/sudokux.") {
        refuse!("sudokuwiki-other-puzzle");
    }
    read_as(board.split(['&', '#']).next().unwrap_or_default(), is_for(".org/sudokux."), rules)
}

/// A packed board with no address. `None` if the line has none.
pub(super) fn read_bare(line: &str, rules: Option<&GridSpec>) -> Option<Result<Imported>> {
    const SHORTEST: usize = 40;
    // In a large grid's line these three are values, and the rest is not in small letters.
    let is_packed = |word: &&str| {
        word.len() >= SHORTEST
            && (word.starts_with("S9B") || word.starts_with("X9B"))
            && (word.len() == 165 || !word[3..].contains(|letter: char| letter.is_ascii_uppercase()))
    };
    line.split(|letter: char| !letter.is_ascii_alphanumeric()).find(is_packed).map(|board| read_as(board, false, rules))
}

fn read_as(board: &str, has_diagonals: bool, rules: Option<&GridSpec>) -> Result<Imported> {
    if !has_diagonals && !board.starts_with("X9B") {
        return read_board(board, rules)?.finish();
    }
    let mut diagonal = ParsedGrid::blank(9)?.spec;
    diagonal.rules.push(Rule::Diagonals(DiagonalPattern::Main));
    Ok(with_own_rules(read_board(board, Some(&diagonal))?.finish()?, rules.is_some()))
}

fn read_board(board: &str, rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    // A link may end a sentence. Where blanks are dots, the last dot may be one of them.
    let board = board.strip_suffix(['.', ',']).filter(|cells| cells.len() > 80).unwrap_or(board);
    let packed = board.strip_prefix("S9B").or(board.strip_prefix("X9B"));
    if board.len() == 165 && packed.is_none() {
        refuse!("sudokuwiki-other-puzzle");
    }
    let (packed, radix) = packed.map_or((board, 32), |packed| (packed, 36));
    if board.len() == 81 && radix == 32 {
        return cells::read(&cells::characters(board), rules);
    } else if packed.len() != 162 {
        refuse!("sudokuwiki-length", count = packed.len());
    }
    let mut parsed = ParsedGrid::classic(rules)?;
    let damaged = |cell: usize| Error::new(msg!("sudokuwiki-bad-cell", row = cell / 9 + 1, column = cell % 9 + 1));
    let code = |cell: usize| {
        let code = packed.get(2 * cell..2 * cell + 2).and_then(|pair| u16::from_str_radix(pair, radix).ok());
        code.map(i32::from).ok_or_else(|| damaged(cell))
    };
    let mut codes: Vec<i32> = (0..81).map(code).collect::<Result<_>>()?;
    if radix == 32 {
        mend_early_flags(&mut codes);
    }
    for (cell, code) in codes.into_iter().enumerate() {
        let lone = ((code >> 1).count_ones() == 1).then(|| (code >> 1).trailing_zeros().cast_signed() + 1);
        match (radix, code, lone) {
            (_, 0, _) => {}
            (36, 1..=9, _) => parsed.spec.givens[cell] = Some(code),
            (36, 10..=18, _) => parsed.placed.push((cell, code - 9)),
            (36, 19..=529, _) => parsed.mark(cell, &|value| is_in(code - 18, value)),
            (32, _, Some(value)) if code & 1 == 1 => parsed.spec.givens[cell] = Some(value),
            (32, _, Some(value)) => parsed.placed.push((cell, value)),
            (32, _, None) if code & 1 == 0 => parsed.mark(cell, &|value| is_in(code >> 1, value)),
            _ => return Err(damaged(cell)),
        }
    }
    Ok(parsed)
}

/// Early links add a given's value to its bit, where later ones add 1. An even given then looks like a few
/// candidates, and is told from them by no other cell in its row, column or box having that value.
fn mend_early_flags(codes: &mut [i32]) {
    const UNMARKED: i32 = 0b11_1111_1110;
    let early = |value: i32| (1 << value) + value;
    if ![3, 5, 7, 9].iter().any(|&value| codes.contains(&early(value))) {
        return;
    }
    // A value's stray bits stand for smaller values, so those are settled after it.
    for value in [9, 7, 5, 3, 8, 6, 4, 2] {
        for cell in 0..81 {
            let block = |cell: usize| (cell / 27, cell % 9 / 3);
            let sees = |other: usize| other / 9 == cell / 9 || other % 9 == cell % 9 || block(other) == block(cell);
            let rivals = |other: usize| {
                other != cell && sees(other) && codes[other] != UNMARKED && is_in(codes[other] >> 1, value)
            };
            if codes[cell] == early(value) && (value % 2 == 1 || !(0..81).any(rivals)) {
                codes[cell] = (1 << value) + 1;
            }
        }
    }
}

/// Whether a mask of candidates, with 1 as its lowest bit, has the value.
fn is_in(mask: i32, value: i32) -> bool {
    (1..=9).contains(&value) && mask >> (value - 1) & 1 == 1
}
