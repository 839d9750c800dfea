//! Killer Sudoku as the forums write it: JSudoku's numbers, and the short form of sums and pointers.

use super::excerpt;
use super::parsed::ParsedGrid;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::Cell;
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, DiagonalPattern, Repeats, Rule};

/// The sums from 0 to 45.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// The characters that point at a cell's neighbours, in reading order of those neighbours.
const POINTERS: &str = "`^'< >,v.";

/// `None` if the line is neither.
pub(super) fn read(line: &str) -> Option<Result<ParsedGrid>> {
    if let Some((head, cells)) = line.split_once(":k:")
        && let Some((shape, flags)) = head.split_once(':')
    {
        return Some(read_jsudoku(shape, flags, cells));
    }
    let is_known = |letter: char| letter.is_ascii_alphanumeric() || letter != ' ' && POINTERS.contains(letter);
    let points = line.matches(['<', '>', '^', '`']).count();
    let is_short = (line.len() == 9 || line.len() > 27) && points * 9 > line.len() && line.chars().all(is_known);
    is_short.then(|| read_short(line))
}

pub(super) fn cage(cells: Vec<Cell>, sum: i64) -> Rule {
    Rule::Cage(Cage { cells, layer: CageLayer::Killer, clue: CageClue::Sum(sum), repeats: Repeats::Never })
}

/// The cells that share each label, in order of their first cells.
pub(super) fn groups(labels: &[usize]) -> Vec<Vec<Cell>> {
    let firsts = (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell]));
    firsts.map(|first| (first..labels.len()).filter(|&cell| labels[cell] == labels[first]).collect()).collect()
}

/// Each cell is 256 times its cage's sum, plus the cage's number. A sum of 0 leaves it uncaged.
fn read_jsudoku(shape: &str, flags: &str, cells: &str) -> Result<ParsedGrid> {
    let mut parsed = ParsedGrid::blank(9)?;
    match (shape, flags) {
        ("3x3", "") => {}
        ("3x3", "d") => parsed.spec.rules.push(Rule::Diagonals(DiagonalPattern::Main)),
        ("3x3", _) => refuse!("jsudoku-option", option = excerpt(flags)),
        _ => refuse!("jsudoku-shape", shape = excerpt(shape)),
    }
    let code = |text: &str| match text.trim().parse::<u16>() {
        Ok(code) => Ok(usize::from(code)),
        Err(_) => Err(Error::new(msg!("jsudoku-bad-cell", text = excerpt(text)))),
    };
    let codes: Vec<usize> = cells.trim_end_matches(':').split(':').map(code).collect::<Result<_>>()?;
    if codes.len() != 81 {
        refuse!("jsudoku-cell-count", count = codes.len());
    }
    let caged = |code: &&usize| **code >= 256;
    let disagrees = |code: &usize| codes.iter().filter(caged).any(|other| other % 256 == code % 256 && other != code);
    if let Some(code) = codes.iter().filter(caged).find(|code| disagrees(code)) {
        refuse!("jsudoku-two-sums", number = code % 256);
    }
    for cells in groups(&codes).into_iter().filter(|cells| codes[cells[0]] >= 256) {
        let sum = codes[cells[0]] / 256;
        parsed.spec.rules.push(cage(cells, sum as i64));
    }
    Ok(parsed)
}

fn read_short(line: &str) -> Result<ParsedGrid> {
    if line.len() != 81 {
        refuse!("import-killer-cell-count", count = line.len());
    }
    let letter = |cell: Cell| char::from(line.as_bytes()[cell]);
    let head = |start: Cell| {
        let mut cell = start;
        for _ in 0..81 {
            if SUMS.contains(letter(cell)) {
                return Some(cell);
            }
            let direction = POINTERS.find(letter(cell))?;
            let step = |from: usize, way: usize| (from + way).checked_sub(1).filter(|&to| to < 9);
            cell = step(cell / 9, direction / 3)? * 9 + step(cell % 9, direction % 3)?;
        }
        None
    };
    let lost = |cell: Cell| Error::new(msg!("import-killer-no-sum", row = cell / 9 + 1, column = cell % 9 + 1));
    let heads: Vec<Cell> = (0..81).map(|cell| head(cell).ok_or_else(|| lost(cell))).collect::<Result<_>>()?;
    let mut parsed = ParsedGrid::blank(9)?;
    for cells in groups(&heads) {
        if let Some(sum @ 1..) = SUMS.find(letter(heads[cells[0]])) {
            parsed.spec.rules.push(cage(cells, sum as i64));
        }
    }
    Ok(parsed)
}
