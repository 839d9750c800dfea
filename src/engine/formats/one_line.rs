//! The formats that announce themselves and fit on a line.

use super::complete::{of_game, with_own_rules};
use super::parsed::ParsedGrid;
use super::{Imported, addresses, hodoku, killer, own, sudokuwiki, sumocue, tatham};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::grid::spec::GridSpec;

/// `None` if the line is in none of them.
pub(super) fn read(line: &str, rules: Option<&GridSpec>) -> Option<Result<Imported>> {
    if let Some(outcome) = addresses::read(line, rules).or_else(|| sudokuwiki::read_bare(line, rules)) {
        return Some(outcome);
    }
    // Spreadsheets add quotes and empty columns.
    let line = line.strip_prefix('"').and_then(|quoted| Some(quoted.rsplit_once('"')?.0)).unwrap_or(line).trim();
    if hodoku::is_library_line(line) {
        return Some(hodoku::read(line, rules).and_then(ParsedGrid::finish));
    }
    let outcome = if let Some(game) = game_of(line) {
        of_game(game, line)
    } else {
        let parsed = killer::read(line).or_else(|| sumocue::read(line)).or_else(|| tatham::read(line))?;
        parsed.and_then(ParsedGrid::finish)
    };
    Some(outcome.map(|puzzle| with_own_rules(puzzle, rules.is_some())))
}

fn game_of(line: &str) -> Option<GameId> {
    if own::is_own(line) {
        return Some(GameId::Variant);
    } else if let Some((tiles, target)) = line.split_once('=') {
        let is_number = |word: &str| word.parse::<u32>().is_ok();
        let mut tiles = tiles.split_whitespace();
        return (tiles.clone().count() > 1 && tiles.all(is_number) && is_number(target.trim()))
            .then_some(GameId::Countdown);
    }
    let is_row = |row: &str| row.len() >= 3 && row.chars().all(|cell| cell.is_ascii_alphabetic() || cell == '.');
    let rows: Vec<&str> = line.splitn(100, '/').collect();
    let is_board = rows.len() >= 3 && rows[0].len() == rows[1].len() && rows.into_iter().all(is_row);
    let has_letters = line.contains(|cell: char| cell.is_ascii_alphabetic());
    (is_board && has_letters).then_some(if line.contains('.') { GameId::Link } else { GameId::Queens })
}
