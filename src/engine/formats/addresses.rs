//! Web addresses that hold a puzzle, and those that only point at one on a server.

use percent_encoding::percent_decode_str;

use super::complete::{of_game, with_own_rules};
use super::parsed::ParsedGrid;
use super::{Imported, cells, excerpt, link, puzzlink, sudokupad, sudokuwiki, tatham};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::GridSpec;

const SHORTENERS: [&str; 6] = ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "git.io"];

/// `None` if the line has no address with a puzzle in it.
pub(super) fn read(line: &str, rules: Option<&GridSpec>) -> Option<Result<Imported>> {
    let after = |marker: &str| line.split_once(marker).map(|(_, rest)| rest);
    let outcome = if let Some(rest) = after("#/play/") {
        own_link(&format!("{}{}", link::ROUTE, word(rest).trim_end_matches(['.', ','])))
    } else if let Some(parsed) = sudokupad::read_link(line) {
        parsed.and_then(ParsedGrid::finish)
    } else if !line.contains('/') {
        return None;
    } else if line.contains("sudokuwiki.org") {
        return Some(sudokuwiki::read(line, word(after("bd=")?), rules));
    } else if let Some(outcome) = line.split_whitespace().find_map(puzzlink::read) {
        outcome
    } else if let Some(code) = after("sudokuexchange.com").and_then(exchange_code) {
        return Some(exchange(code, rules).and_then(ParsedGrid::finish));
    } else if line.contains("sgtatham/puzzles") {
        tatham::read(&percent_decode_str(word(after("#")?).trim_end_matches('.')).decode_utf8_lossy())?
            .and_then(ParsedGrid::finish)
    } else {
        return Some(digits_of(word(after("://")?).trim_end_matches(','), rules)?.and_then(ParsedGrid::finish));
    };
    Some(outcome.map(|puzzle| with_own_rules(puzzle, rules.is_some())))
}

/// The rest of an address, without what a sentence puts after it. A full stop or a comma may be its own.
fn word(rest: &str) -> &str {
    let word = rest.split([' ', '\t', '"', ')', '>', ']', '<', '[']).next().unwrap_or_default();
    word.trim_end_matches(['!', '?', ';', ':', '\'', '`'])
}

/// Sudoku Exchange's `s`, if it is in the short code rather than 81 digits.
fn exchange_code(address: &str) -> Option<&str> {
    let code = word(address).split(['?', '&', '#']).find_map(|part| part.strip_prefix("s="))?;
    code.contains(|letter: char| letter.is_ascii_alphabetic()).then_some(code)
}

fn exchange(code: &str, rules: Option<&GridSpec>) -> Result<ParsedGrid> {
    let mut parsed = ParsedGrid::classic(rules)?;
    let (count, _) = sudokupad::scf::read_givens(code, &mut parsed.spec.givens);
    if count < parsed.spec.givens.len() {
        refuse!("import-link-cut", count);
    }
    Ok(parsed)
}

fn own_link(address: &str) -> Result<Imported> {
    let (game, puzzle, moves) = link::read_position(address)?;
    game.open(&puzzle)?.play_all(&moves)?;
    Ok(Imported { moves, ..of_game(game, &puzzle)? })
}

/// Many sites put the 81 cells in the address.
fn digits_of(address: &str, rules: Option<&GridSpec>) -> Option<Result<ParsedGrid>> {
    /// The shortest run of digits that is taken for cells. Sites number their pages with shorter ones.
    const FEWEST_CELLS: usize = 28;
    let is_cells = |part: &&str| part.chars().all(|cell| cell.is_ascii_digit() || cell == '.');
    let parts = address.split(['/', '=', '&', '?', '#']).filter(is_cells).filter(|part| part.len() >= FEWEST_CELLS);
    // A link may end a sentence, and may hold the solution too.
    let parts = parts.map(|part| part.strip_suffix('.').filter(|cells| cells.len() == 81).unwrap_or(part));
    let written = parts.min_by_key(|part| (!part.contains(['.', '0']), part.len() != 81))?;
    if written.len() != 81 {
        let count = written.len();
        let fault = if count < 81 { msg!("import-link-cut", count) } else { msg!("import-link-too-long", count) };
        return Some(Err(Error::new(fault)));
    }
    Some(cells::read(&cells::characters(written), rules).map(|mut parsed| {
        parsed.warnings.push(msg!("import-link-givens-only").into());
        parsed
    }))
}

/// Why an address that [`read`] made nothing of cannot be opened. `None` if the line has no address.
pub(super) fn unreadable(line: &str) -> Option<Error> {
    let is_address = |word: &&str| {
        word.contains("://") || [".com/", ".app/", ".org/", ".ly/"].iter().any(|ending| word.contains(ending))
    };
    let address = line.split_whitespace().find(is_address)?;
    let host = address.split_once("://").map_or(address, |(_, rest)| rest).split('/').next().unwrap_or_default();
    explain(address, &excerpt(host)).err()
}

fn explain(address: &str, host: &str) -> Result<()> {
    let is_name = address.contains("f-puzzles.com/?id=") || SHORTENERS.contains(&host);
    if let Some(name) = sudokupad::address::short_name(address) {
        refuse!("import-short-link-sudokupad", address = sudokupad::address::data_address(name));
    } else if is_name {
        refuse!("import-short-link", host);
    } else if address.len() > 200 || address.split_once('?').is_some_and(|(_, query)| query.len() > 20) {
        refuse!("import-link-unsupported", host);
    }
    refuse!("import-link-unknown", host)
}
