//! f-puzzles' JSON, which SudokuPad's `fpuz` links hold too.

mod clues;
mod extras;
mod reader;
mod ruleset;
mod shapes;
mod writer;

use std::collections::BTreeSet;

pub(super) use clues::free_layer;
pub(super) use extras::push;
pub(super) use reader::{NO_REGION, blocks, default_region, has_grid, read};
use serde_json::Value;
pub(super) use shapes::labelled_cage;
pub(super) use writer::write;

use super::text::line_starts;
use super::{lz, on_line};
use crate::engine::error::{Error, Result};
use crate::engine::grid::Cell;
use crate::engine::grid::spec::{GridSpec, PairKind, Rule};

/// The keys of the falling and the rising diagonal, with their cells from the top.
fn diagonals(size: usize) -> [(&'static str, Vec<Cell>); 2] {
    let falling = (0..size).map(|row| row * (size + 1)).collect();
    let rising = (1..=size).map(|row| row * (size - 1)).collect();
    [("diagonal-", falling), ("diagonal+", rising)]
}

/// What f-puzzles' negative rule bans: every ratio that a black dot shows, or else 2.
fn shown_ratios(spec: &GridSpec) -> BTreeSet<u8> {
    let ratio = |rule: &Rule| if let Rule::Pair(PairKind::Ratio(factor), ..) = *rule { Some(factor) } else { None };
    let shown: BTreeSet<u8> = spec.rules.iter().filter_map(ratio).collect();
    if shown.is_empty() { [2].into() } else { shown }
}

pub(super) fn is_json(line: &str) -> bool {
    line.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim().is_empty() || rest.trim().starts_with('"'))
}

/// The object that the text starts with, on line `number`, and how many lines it takes.
pub(super) fn parse(text: &str, number: usize) -> Result<(Value, usize)> {
    let fault = |line: usize| on_line(number + line.saturating_sub(1), &Error::new(msg!("import-json-damaged")));
    let within = &text[..text.floor_char_boundary(lz::MOST_UNITS)];
    let cause = |error: serde_json::Error| match error.is_eof() && within.len() < text.len() {
        true => on_line(number, &Error::new(msg!("sudokupad-too-large"))),
        false => fault(error.line()),
    };
    let mut objects = serde_json::Deserializer::from_str(within).into_iter();
    let object = objects.next().ok_or_else(|| fault(1))?.map_err(cause)?;
    let (used, rest) = text.split_at(objects.byte_offset());
    let lines = line_starts(used).len();
    if rest.split(['\r', '\n']).next().is_some_and(|rest| rest.contains('{')) {
        Err(fault(lines))
    } else {
        Ok((object, lines))
    }
}
