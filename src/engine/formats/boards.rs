//! Queens and Shape Link boards written a row to a line, in letters or numbers, perhaps under their size.

use std::collections::BTreeMap;

use super::cells::{self, characters};
use super::complete::of_game;
use super::parsed::ParsedGrid;
use super::{Choice, Imported};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result, refuse};
use crate::engine::game::Solutions;
use crate::engine::text::Text;

const LARGEST: usize = 25;
/// What may be spent on telling a Sudoku from a Shape Link board.
const STEPS: u64 = 20_000;

pub(super) enum Reading {
    Board(Result<Imported>),
    /// It is as good a Sudoku.
    Doubtful(Error, Vec<Choice>),
}

/// A label for each cell, row by row. A blank's is empty.
pub(super) type Labels<'a> = [Vec<&'a str>];

/// The board that starts on the first of `lines`, and how many lines it takes. `game` is what it is said to be.
pub(super) fn in_lines(lines: &[&str], game: Option<GameId>) -> Option<(Reading, usize)> {
    let size = size_line(lines[0]);
    let skipped = usize::from(size.is_some());
    let mut rows = lines[skipped..].iter().map_while(|line| row(line));
    let first = rows.next()?;
    let width = first.len();
    // A row with a slip stays with its board, which is refused.
    let is_near = |row: &Vec<&str>| row.len().abs_diff(width) <= 1;
    let mut rows: Vec<_> = [first].into_iter().chain(rows.take_while(is_near)).take(2 * LARGEST).collect();
    let stated = size.and_then(|(one, other)| [(one, other), (other, one)].into_iter().find(|size| size.0 == width));
    if size.is_some() && stated.is_none() || rows.get(1)?.len() != width {
        return None;
    }
    let is_stacked = rows.len() >= 2 * width && !is_paired(&rows);
    rows.truncate(stated.map_or(if is_stacked { width } else { rows.len() }, |(_, height)| height));
    let is_said = game.is_some() || stated.is_some();
    if game.is_none() && width.min(rows.len()) < if is_said { 2 } else { 4 } {
        return None;
    }
    let has_digits = labels(&rows).any(|label| label.starts_with(|first: char| first.is_ascii_digit()));
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    let is_full = labels(&rows).count() == rows.iter().map(Vec::len).sum::<usize>();
    let by_blanks = if is_full { GameId::Queens } else { GameId::Link };
    let reading = match game {
        Some(game) => Reading::Board(read(game, &rows)),
        None if is_full
            && is_map(&rows)
            && (!has_digits || is_joined_up(&rows))
            && !is_jigsaw(&rows, &lines[skipped + rows.len()..]) =>
        {
            Reading::Board(guess(GameId::Queens, &rows))
        }
        None if is_full || labels(&rows).all(|label| label.eq_ignore_ascii_case("x")) => return None,
        None if !is_paired(&rows) => {
            // Only large Sudokus are written in letters.
            let is_board = !has_digits && width < 10 && labels(&rows).count() < width * rows.len() * 2 / 3;
            is_board.then(|| Reading::Board(guess(by_blanks, &rows)))?
        }
        None if has_digits && is_square => sudoku_or_link(&rows)?,
        None => (is_said || !has_digits || width != 9).then(|| Reading::Board(guess(GameId::Link, &rows)))?,
    };
    Some((reading, skipped + rows.len()))
}

/// As in `7 7`, `7x7` or `7`.
fn size_line(line: &str) -> Option<(usize, usize)> {
    let mut sides = line
        .trim()
        .split([' ', '\t', 'x', 'X', ','])
        .filter(|side| !side.is_empty())
        .map(|side| side.parse().ok().filter(|number| (2..=LARGEST).contains(number) && !side.starts_with('0')));
    let first = sides.next()??;
    let second = sides.next().unwrap_or(Some(first))?;
    sides.next().is_none().then_some((first, second))
}

fn row(line: &str) -> Option<Vec<&str>> {
    let line = line.trim();
    let is_title = line.len() > 3
        && line.starts_with(|first: char| first.is_ascii_uppercase())
        && line[1..].chars().all(|letter| letter.is_ascii_lowercase());
    if is_title || line.len() > 5 * LARGEST {
        return None;
    }
    let mut cells: Vec<&str> = if line.contains([',', ';', '\t']) {
        line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"'])).collect()
    } else if line.contains(' ') {
        line.split_whitespace().collect()
    } else {
        characters(line)
    };
    for cell in &mut cells {
        match cell.as_bytes() {
            [] | [b'.' | b'_' | b'-' | b'*'] => *cell = "",
            [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z'] | [b'1'..=b'9', b'0'..=b'9'] => {}
            _ => return None,
        }
    }
    (2..=LARGEST).contains(&cells.len()).then_some(cells)
}

/// All but the blanks. A `0` is one, unless it labels a region.
fn labels<'a>(rows: &Labels<'a>) -> impl Iterator<Item = &'a str> {
    let zeros = rows.iter().flatten().filter(|cell| **cell == "0").count();
    let is_label = zeros > 0 && !rows.iter().flatten().any(|cell| cell.is_empty()) && is_map(rows);
    rows.iter().flatten().copied().filter(move |cell| !cell.is_empty() && (is_label || *cell != "0"))
}

fn counts<'a>(labels: impl Iterator<Item = &'a str>) -> BTreeMap<(usize, &'a str), usize> {
    let mut counts = BTreeMap::new();
    labels.for_each(|label| *counts.entry((label.len(), label)).or_default() += 1);
    counts
}

fn is_paired(rows: &Labels) -> bool {
    let counts = counts(labels(rows));
    !counts.is_empty() && counts.values().all(|&count| count == 2)
}

/// In a map of regions most cells are like a neighbour. In a Sudoku only blanks are.
fn is_map(rows: &Labels) -> bool {
    let at = |row: usize, column: usize| rows.get(row).and_then(|row| row.get(column));
    let cells = || (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |column| (row, column)));
    let is_joined = |&(row, column): &(usize, usize)| {
        !matches!(rows[row][column], "0" | "x" | "X")
            && [at(row + 1, column), at(row, column + 1)].contains(&at(row, column))
    };
    let others = cells().filter(|&(row, column)| !matches!(rows[row][column], "0" | "x" | "X")).count();
    cells().filter(is_joined).count() * 5 > others * 2 && others > rows.len()
}

/// Whether enough neighbours are alike for each region to be in one piece. Else digits are a Sudoku with clashes.
fn is_joined_up(rows: &Labels) -> bool {
    let across = rows.iter().flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]).count();
    let down = rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1])).filter(|(above, below)| above == below);
    across + down.count() + counts(labels(rows)).len() >= labels(rows).count()
}

/// A map of equal pieces with a grid of its width below it is meant as that grid's.
fn is_jigsaw(rows: &Labels, after: &[&str]) -> bool {
    let next = after.iter().take(3).find_map(|line| row(line).filter(|row| row.len() == rows.len()));
    counts(labels(rows)).values().all(|&count| count == rows.len()) && next.is_some_and(|row| row.contains(&""))
}

/// Numbers that each stand twice in a square are a Sudoku if that has one solution, or if they cannot be joined.
fn sudoku_or_link(rows: &Labels) -> Option<Reading> {
    let solve = |found: &Imported| {
        found
            .game
            .open(&found.puzzle)
            .map_or(Solutions::None, |start| found.game.solve(&*start, &mut Budget::new(STEPS)))
    };
    let link = read(GameId::Link, rows).ok()?;
    let sudoku = cells::read(&rows.concat(), None).and_then(ParsedGrid::finish);
    let as_sudoku = sudoku.as_ref().map_or(Solutions::None, solve);
    if matches!(as_sudoku, Solutions::Unique(_)) || matches!(solve(&link), Solutions::None) {
        return None;
    }
    Some(match (sudoku, as_sudoku) {
        (Err(_), _) | (_, Solutions::None) => Reading::Board(Ok(link)),
        (Ok(sudoku), _) => Reading::Doubtful(
            Error::new(msg!("import-link-or-sudoku")),
            vec![
                Choice::of_game(GameId::Link),
                Choice { name: GameId::Sudoku.name().into(), ..Choice::of_game(sudoku.game) },
            ],
        ),
    })
}

fn guess(game: GameId, rows: &Labels) -> Result<Imported> {
    read(game, rows)
        .map_err(|error| Error::new(Text::sentences([msg!("import-read-as", game = game.name()), Text::from(&error)])))
}

/// Letters are kept. Any other labels are lettered in their order.
pub(super) fn read(game: GameId, rows: &Labels) -> Result<Imported> {
    let names: Vec<&str> = counts(labels(rows)).into_keys().map(|(_, label)| label).collect();
    let letters: Vec<char> = if names.iter().all(|name| name.starts_with(|first: char| first.is_ascii_alphabetic())) {
        names.iter().flat_map(|name| name.chars()).collect()
    } else {
        ('A'..='Z').chain('a'..='z').collect()
    };
    if names.len() > letters.len() {
        refuse!("import-too-many-labels", count = names.len(), most = letters.len());
    }
    let letter = |cell: &&str| names.iter().position(|name| name == cell).map_or('.', |index| letters[index]);
    let text: Vec<String> = rows.iter().map(|row| row.iter().map(letter).collect()).collect();
    Ok(Imported { brings_rules: true, ..of_game(game, &text.join("/"))? })
}
