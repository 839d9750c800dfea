//! Sudoku and Numberlink in the addresses of puzz.link and its mirrors: `p?sudoku/9/9/7g931h…`.

use super::parsed::ParsedGrid;
use super::{Imported, boards, excerpt};
use crate::engine::catalogue::GameId;
use crate::engine::error::{Error, Result, refuse};

const LARGEST: usize = 25;

/// `None` if the address is not one of theirs.
pub(super) fn read(address: &str) -> Option<Result<Imported>> {
    let (_, query) = address.split_once("/p?").or(address.split_once("/p.html?"))?;
    let mut parts = query.split('/').peekable();
    let genre = parts.next()?.split('_').next()?;
    // An option may come before the size.
    let option = parts.next_if(|part| part.parse::<usize>().is_err());
    let (width, height) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some(puzzle(genre, width, height, parts.next().unwrap_or_default()).map(|mut found| {
        let warning = msg!("puzzlink-variant");
        found.warnings.extend(option.filter(|option| option.starts_with("v:")).map(|_| warning.into()));
        found
    }))
}

fn puzzle(genre: &str, width: usize, height: usize, code: &str) -> Result<Imported> {
    if !matches!(genre, "sudoku" | "numlin" | "numberlink") {
        refuse!("puzzlink-genre", genre = excerpt(genre));
    } else if width.min(height) == 0 || width.max(height) > LARGEST || genre == "sudoku" && width != height {
        refuse!("puzzlink-size", width, height);
    }
    let numbers = numbers(code, width * height)?;
    if genre == "sudoku" {
        let mut parsed = ParsedGrid::blank(width)?;
        parsed.spec.givens = numbers;
        return parsed.finish();
    }
    let labels: Vec<String> = numbers.iter().map(|at| at.map_or(String::new(), |at| (at + 1).to_string())).collect();
    let rows: Vec<Vec<&str>> = labels.chunks(width).map(|row| row.iter().map(String::as_str).collect()).collect();
    let mut found = boards::read(GameId::Link, &rows)?;
    found.warnings.push(msg!("puzzlink-must-cover").into());
    Ok(found)
}

/// A hexadecimal digit is a number, and so are two after `-`. The letters from `g` are runs of 1 to 20 blanks.
fn numbers(code: &str, area: usize) -> Result<Vec<Option<i32>>> {
    let (mut cells, mut letters) = (Vec::new(), code.chars());
    let damaged = || Error::new(msg!("puzzlink-damaged"));
    while cells.len() < area {
        let Some(letter) = letters.next() else {
            refuse!("puzzlink-cut-short", count = cells.len(), area);
        };
        match letter.to_digit(36) {
            Some(number @ ..16) => cells.push(Some(number.cast_signed())),
            Some(run) => cells.resize(cells.len() + run as usize - 15, None),
            None if letter == '-' => {
                let mut digit = || letters.next().and_then(|digit| digit.to_digit(16)).ok_or_else(damaged);
                cells.push(Some((16 * digit()? + digit()?).cast_signed()));
            }
            None => return Err(damaged()),
        }
    }
    if cells.len() > area { Err(damaged()) } else { Ok(cells) }
}
