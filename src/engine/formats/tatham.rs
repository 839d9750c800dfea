//! The game IDs of Solo, Keen and Unequal, from Simon Tatham's collection: `PARAMETERS:DESCRIPTION`.

use super::excerpt;
use super::killer::{cage, groups};
use super::parsed::ParsedGrid;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::Cell;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, DiagonalPattern, Leaper, PairKind, Repeats, Rule};

/// `None` if the line is not a game ID.
pub(super) fn read(line: &str) -> Option<Result<ParsedGrid>> {
    let (parameters, description) = line.split_once([':', '#'])?;
    let mut options = parameters;
    let first = number(&mut options).filter(|first| (2..100).contains(first))? as usize;
    if !options.chars().all(|letter| letter.is_ascii_alphanumeric()) || description.contains(' ') {
        return None;
    }
    let is_solo = options.starts_with(['x', 'j']);
    Some(if line[parameters.len()..].starts_with('#') {
        Err(Error::new(msg!("tatham-seed")))
    } else if is_solo {
        read_solo(first, options, description)
    } else if description.starts_with(|start: char| start == '_' || start.is_ascii_lowercase())
        && description.matches(',').count() == 1
    {
        read_keen(first, description)
    } else if description.contains(',') {
        read_unequal(first, options.starts_with('a'), description)
    } else if description.len() > 8
        && description.len() != 81
        && description.contains(|letter: char| letter.is_ascii_lowercase())
    {
        Err(Error::new(msg!("tatham-unknown")))
    } else {
        return None;
    })
}

/// Takes a number from the front of the text.
fn number(text: &mut &str) -> Option<i64> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    *text = rest;
    Some(number)
}

fn letter(text: &mut &str) -> Option<char> {
    let letter = text.chars().next()?;
    *text = &text[letter.len_utf8()..];
    Some(letter)
}

fn damaged(part: &str) -> Error {
    Error::new(msg!("tatham-damaged", part))
}

fn given(number: i64) -> Option<i32> {
    (number != 0).then(|| i32::try_from(number).unwrap_or(i32::MAX))
}

/// Numbers, with `a` to `z` for runs of empty cells.
fn number_run(mut text: &str, area: usize) -> Option<Vec<i64>> {
    let mut cells = Vec::new();
    while !text.is_empty() && cells.len() <= area {
        match number(&mut text) {
            Some(number) => cells.push(number),
            None => match letter(&mut text)? {
                '_' => {}
                run @ 'a'..='z' => cells.resize(cells.len() + usize::from(run as u8 - b'a') + 1, 0),
                _ => return None,
            },
        }
    }
    (cells.len() == area).then_some(cells)
}

/// The areas between walls. Edges are listed across the rows, then down the columns, then comes one spare wall.
fn wall_run(mut text: &str, size: usize) -> Option<Vec<Vec<Cell>>> {
    let half = size * (size - 1);
    let mut open = Vec::new();
    while let Some(symbol) = letter(&mut text) {
        let gap = "_abcdefghijklmnopqrstuvwxyz".find(symbol)?;
        for _ in 0..number(&mut text).unwrap_or(1).min(2 * half as i64 + 2) {
            open.resize(open.len() + gap.min(25), true);
            open.extend((symbol != 'z').then_some(false));
        }
        if open.len() > 2 * half + 1 {
            return None;
        }
    }
    let mut labels: Vec<usize> = (0..size * size).collect();
    for edge in (0..2 * half).filter(|&edge| open.get(edge) == Some(&true)) {
        let (line, along) = (edge % half / (size - 1), edge % (size - 1));
        let (cell, step) = if edge < half { (line * size + along, 1) } else { (along * size + line, size) };
        let (kept, merged) = (labels[cell], labels[cell + step]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
    }
    (open.len() == 2 * half + 1).then(|| groups(&labels))
}

fn read_solo(first: usize, mut options: &str, description: &str) -> Result<ParsedGrid> {
    let mut second = 1;
    if let Some(mut rest) = options.strip_prefix('x')
        && let Some(number) = number(&mut rest)
    {
        (second, options) = (number.min(100) as usize, rest);
    }
    let size = first * second;
    let mut parsed = ParsedGrid::blank(size)?;
    let mut parts = description.split(',');
    let mut part = || parts.next().unwrap_or_default();
    let givens = number_run(part(), size * size).ok_or_else(|| damaged("givens"))?;
    parsed.spec.givens = givens.into_iter().map(given).collect();
    // What follows these sets the symmetry and the difficulty, and `dx` would not mean diagonals.
    let has = |flag: char| options.match_indices(flag).any(|(at, _)| !options[..at].ends_with('d'));
    parsed.spec.blocks = if has('j') || second == 1 {
        Blocks::Jigsaw(wall_run(part(), size).ok_or_else(|| damaged("blocks"))?)
    } else {
        Blocks::Rectangles { rows: first, columns: second }
    };
    if has('x') {
        parsed.spec.rules.push(Rule::Diagonals(DiagonalPattern::Main));
    }
    if has('k') {
        let cages = wall_run(part(), size).ok_or_else(|| damaged("cages"))?;
        let sums = number_run(part(), size * size).ok_or_else(|| damaged("sums"))?;
        for cells in cages {
            let mut clues = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum != 0);
            let (Some(sum), None) = (clues.next(), clues.next()) else { return Err(damaged("sums")) };
            parsed.spec.rules.push(cage(cells, sum));
        }
    }
    match part() {
        "" => Ok(parsed),
        extra => refuse!("tatham-extra", text = excerpt(extra)),
    }
}

fn read_keen(size: usize, description: &str) -> Result<ParsedGrid> {
    let mut parsed = ParsedGrid::blank(size)?;
    parsed.spec.blocks = Blocks::None;
    let (walls, mut clues) = description.split_once(',').unwrap_or_default();
    for cells in wall_run(walls, size).ok_or_else(|| damaged("cages"))? {
        let clue = match (letter(&mut clues), number(&mut clues)) {
            (Some('a'), Some(sum)) => CageClue::Sum(sum),
            (Some('m'), Some(product)) => CageClue::Product(product),
            (Some('s'), Some(difference)) => CageClue::Difference(difference),
            (Some('d'), Some(quotient)) => CageClue::Quotient(quotient),
            _ => return Err(damaged("clues")),
        };
        parsed.spec.rules.push(Rule::Cage(Cage { cells, layer: CageLayer::SquareWisdom, clue, repeats: Repeats::May }));
    }
    if clues.is_empty() { Ok(parsed) } else { Err(damaged("clues")) }
}

/// Each cell is its given or 0, and the directions in which it is greater or, in Adjacent mode, consecutive.
fn read_unequal(size: usize, adjacent: bool, description: &str) -> Result<ParsedGrid> {
    let mut parsed = ParsedGrid::blank(size)?;
    parsed.spec.blocks = Blocks::None;
    parsed.spec.rules.extend(adjacent.then_some(Rule::NonConsecutive(Leaper(0, 1))));
    let mut cell = 0;
    for mut entry in description.trim_end_matches(',').split(',') {
        while let Some(skip) = entry.bytes().next().filter(u8::is_ascii_lowercase) {
            (cell, entry) = (cell + usize::from(skip - b'a') + 1, &entry[1..]);
        }
        let number = number(&mut entry).filter(|_| cell < size * size && entry.len() <= 4);
        parsed.spec.givens[cell] = given(number.ok_or_else(|| damaged("cells"))?);
        for direction in entry.chars() {
            let other = match direction {
                'U' if cell >= size => cell - size,
                'D' if cell + size < size * size => cell + size,
                'L' if cell % size > 0 => cell - 1,
                'R' if cell % size < size - 1 => cell + 1,
                _ => return Err(damaged("signs")),
            };
            let rule = match adjacent {
                true => Rule::Pair(PairKind::Bar, cell.min(other), cell.max(other)),
                false => Rule::Pair(PairKind::Greater, cell, other),
            };
            if !parsed.spec.rules.contains(&rule) {
                parsed.spec.rules.push(rule);
            }
        }
        cell += 1;
    }
    if cell == size * size { Ok(parsed) } else { Err(damaged("cells")) }
}
