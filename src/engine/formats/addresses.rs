//! Web addresses that hold a puzzle, and those that only point at one on a server.

use percent_encoding::percent_decode_str;

use super::complete::{of_game, with_own_rules};
use super::parsed::ParsedGrid;
use super::{Imported, cells, excerpt, fpuzzles, link, sudokuwiki, tatham};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::spec::GridSpec;

const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];
const SHORTENERS: [&str; 6] = ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "git.io"];
/// How compressed JSON starts.
const BARE_PAYLOAD: &str = "N4I";

/// `None` if the line has no address with a puzzle in it.
pub(super) fn read(line: &str, rules: Option<&GridSpec>) -> Option<Result<Imported>> {
    let after = |marker: &str| line.split_once(marker).map(|(_, rest)| rest);
    let word = |rest: &'_ str| rest.split([' ', '\t', '"', ')', '>', ']']).next().unwrap_or_default().to_string();
    let outcome = if let Some(rest) = after("#/play/") {
        own_link(&format!("{}{}", link::ROUTE, word(rest)))
    } else if let Some(payload) = fpuzzles_payload(line) {
        // A link that has passed through another site may be escaped twice.
        let payload = percent_decode_str(payload).decode_utf8_lossy();
        fpuzzles::read_payload(&percent_decode_str(&payload).decode_utf8_lossy()).and_then(ParsedGrid::finish)
    } else if !line.contains('/') {
        return None;
    } else if line.contains("sudokuwiki.org") {
        return Some(sudokuwiki::read(line, &word(after("bd=")?), rules).and_then(ParsedGrid::finish));
    } else if line.contains("sgtatham/puzzles") {
        tatham::read(&percent_decode_str(&word(after("#")?)).decode_utf8_lossy())?.and_then(ParsedGrid::finish)
    } else {
        return Some(digits_of(&word(after("://")?), rules)?.and_then(ParsedGrid::finish));
    };
    Some(outcome.map(|puzzle| with_own_rules(puzzle, rules.is_some())))
}

fn own_link(address: &str) -> Result<Imported> {
    let (game, puzzle, moves) = link::read_position(address)?;
    game.open(&puzzle)?.play_all(&moves)?;
    Ok(Imported { moves, ..of_game(game, &puzzle)? })
}

fn sudokupad_id(line: &str) -> Option<&str> {
    let path = SUDOKUPAD_HOSTS.iter().find_map(|host| line.split_once(host))?.1;
    Some(path.split_once("puzzleid=").map_or(path.strip_prefix("sudoku/").unwrap_or(path), |(_, id)| id))
}

/// It runs to the end of the line, as its `+` may have become spaces. The decoder knows where to stop.
fn fpuzzles_payload(line: &str) -> Option<&str> {
    if let Some((_, query)) = line.split_once("f-puzzles.com") {
        return Some(query.split_once("load=")?.1);
    }
    let hosted = sudokupad_id(line);
    let id = hosted.unwrap_or(line);
    let payload = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"));
    if hosted.is_some() { payload } else { payload.or(Some(id)).filter(|payload| payload.starts_with(BARE_PAYLOAD)) }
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
        let fault = if written.len() < 81 { "cut short" } else { "damaged" };
        return Some(Err(Error::new(format!("This link is {fault}: it has {} cells of 81.", written.len()))));
    }
    Some(cells::read(&cells::characters(written), rules).map(|mut parsed| {
        parsed.warnings.push("Only the givens were read from this link: any extra rules are not known.".into());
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
    /// A name on a server is shorter than this, and a puzzle is longer.
    const SHORTEST_PUZZLE: usize = 24;
    let id = sudokupad_id(address).and_then(|id| id.split('?').next()).unwrap_or_default();
    let is_short = |path: &str| path.len() < SHORTEST_PUZZLE;
    let is_name = !id.is_empty() && (is_short(id) || id.contains('-'))
        || address.contains("f-puzzles.com/?id=")
        || SHORTENERS.contains(&host);
    if let Some(form) = ["scl", "ctc", "scf"].into_iter().find(|form| id.starts_with(form) && !is_short(id)) {
        refuse!(
            "This SudokuPad link is in the \"{form}\" form, which is not supported. Ask for its \"fpuz\" or \
             f-puzzles link."
        );
    } else if address.contains("fpuz") && address.contains(BARE_PAYLOAD) {
        refuse!("This address is not one that Gridlings reads, but its puzzle is: paste the part from \"fpuz\" on.");
    } else if is_name {
        refuse!(
            "This short link does not hold the puzzle: that is on the server at {host}, and Gridlings works offline. \
             Open it in a browser, then copy the full link or the puzzle itself."
        );
    } else if address.len() > 200 || address.split_once('?').is_some_and(|(_, query)| query.len() > 20) {
        refuse!(
            "Links from {host} are in a format that is not supported. Copy the puzzle as text or an f-puzzles link."
        );
    }
    refuse!(
        "Gridlings finds no puzzle in this link to {host}, and works offline. Open it in a browser, then copy the \
         puzzle itself."
    )
}
