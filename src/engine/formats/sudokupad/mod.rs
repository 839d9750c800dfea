//! Puzzles as setters publish them for SudokuPad, where a rule is only a picture and a sentence.

pub mod address;
mod board;
mod drawing;
mod frame;
mod from_fpuzzles;
mod prose;
mod recognise;
pub(super) mod scf;
mod settle;
mod short_form;
#[cfg(test)]
mod tests;
pub mod writer;

use serde_json::Value;

use self::address::Payload;
use self::board::Board;
use super::parsed::ParsedGrid;
use super::{fpuzzles, lz};
use crate::engine::error::{Error, Result, refuse};

/// SudokuPad's own object, or an f-puzzles one.
pub(super) fn read_object(puzzle: &Value) -> Result<ParsedGrid> {
    if puzzle["cells"].is_array() && puzzle["grid"].is_null() {
        settle::drawn(&Board::read(puzzle)?)
    } else {
        settle::keyed(puzzle)
    }
}

/// Whether the line starts as an object in SudokuPad's short form does, and has its cells.
pub(super) fn is_short_form(line: &str) -> bool {
    let key = line.trim_start().strip_prefix('{').and_then(|rest| rest.split_once(':'));
    key.is_some_and(|(key, _)| key.chars().all(char::is_alphanumeric)) && line.contains("ce:[")
}

/// An object in JSON or in the short form.
pub(super) fn read_text(text: &str) -> Result<ParsedGrid> {
    if text.len() > lz::MOST_UNITS {
        refuse!("sudokupad-too-large");
    }
    read_object(&parse(text).ok_or_else(|| Error::new(msg!("sudokupad-damaged")))?)
}

/// Damaged JSON could pass for the short form, whose keys need no quotes, and lose a given.
fn parse(text: &str) -> Option<Value> {
    let short = || if fpuzzles::is_json(text) { None } else { short_form::parse(text) };
    serde_json::from_str(text).ok().or_else(short)
}

/// `None` if the line has no SudokuPad or f-puzzles puzzle in it, on any host or on none.
pub(super) fn read_link(line: &str) -> Option<Result<ParsedGrid>> {
    match address::payload(line)? {
        Payload::Packed(packed) => Some(expand(&packed).and_then(|text| read_text(&text))),
        Payload::Plain(text) => Some(read_text(&text)),
        Payload::Classic { code, is_sure } => Some(scf::read(&code)).filter(|read| is_sure || scf::is_likely(read)),
    }
}

/// Some sites turn `//` in an address into `/`, so a damaged payload is tried with each slash doubled.
fn expand(packed: &str) -> Result<String> {
    const MOST_TRIES: usize = 100;
    const LONGEST_MENDED: usize = 20_000;
    let is_whole = |text: &String| text.ends_with('}') && text.len() > packed.len() / 2;
    let outcome = lz::expand(packed);
    if outcome.as_ref().is_ok_and(is_whole) || packed.len() > LONGEST_MENDED || packed.contains("//") {
        return outcome;
    }
    let doubled = |(at, _)| lz::expand(&format!("{}/{}", &packed[..at], &packed[at..])).ok().filter(is_whole);
    packed
        .match_indices('/')
        .take(MOST_TRIES)
        .filter_map(doubled)
        .find(|text| parse(text).is_some())
        .map_or(outcome, Ok)
}
