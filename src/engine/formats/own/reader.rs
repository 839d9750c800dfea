//! Reads the project's own form.

use std::str::Split;

use percent_encoding::percent_decode_str;

use super::{CELL_LETTERS, NUMERALS, VERSION, extras, is_own};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::excerpt;
use crate::engine::grid::Cell;
use crate::engine::grid::clues::{self, Clue, ClueType, Numbers};
use crate::engine::grid::constraints::Operator;
use crate::engine::grid::descriptors::cell_marks::CELL_MARKS;
use crate::engine::grid::descriptors::globals::GLOBALS;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, GridSpec, PairKind, Repeats, Rule};

/// The most givens and blanks that are read: far above any canvas, but a short text cannot claim much memory.
const MOST_PLACES: usize = 1 << 16;

pub fn read(text: &str) -> Result<GridSpec> {
    let text = text.trim();
    if !is_own(text) {
        refuse!("import-own-not-variant", text = excerpt(text), version = VERSION);
    }
    let mut fields = text.split('.');
    let version = &fields.next().unwrap_or("g")[1..];
    if version.parse() != Ok(VERSION) {
        refuse!("import-own-newer", version);
    }
    let Some(size) = fields.next().and_then(|size| size.parse::<u8>().ok()) else {
        refuse!("import-own-too-large");
    };
    let mut spec = GridSpec::blank(size.into(), Layout::Single);
    let cut_short = || Error::new(msg!("import-own-cut-short"));
    spec.givens = fields.next_back().and_then(givens).ok_or_else(cut_short)?;
    let mut pen = extras::Style::default();
    for field in fields {
        let mut arguments = Arguments(field.split('_'));
        let name = arguments.0.next().unwrap_or_default();
        match read_field(name, &mut arguments, &mut pen, &mut spec) {
            Some(true) if arguments.0.next().is_none() => {}
            Some(false) => {
                refuse!("import-own-unknown-rule", name = excerpt(name))
            }
            _ => refuse!("import-own-damaged", field = excerpt(field)),
        }
    }
    Ok(spec)
}

/// Whether the name is known, or `None` if its arguments do not fit it.
fn read_field(name: &str, arguments: &mut Arguments, pen: &mut extras::Style, spec: &mut GridSpec) -> Option<bool> {
    match name {
        "title" => spec.title = arguments.words()?,
        "by" => spec.author = arguments.words()?,
        "note" => spec.note = arguments.words()?,
        "layout" => spec.layout = Layout::from_id(arguments.0.next()?)?,
        "values" => spec.values = arguments.values()?,
        "numerals" => spec.numerals = arguments.0.next().and_then(|id| NUMERALS.iter().find(|entry| entry.1 == id))?.0,
        "latin" => spec.blocks = Blocks::None,
        "boxes" => {
            spec.blocks = Blocks::Rectangles { rows: arguments.byte()?.into(), columns: arguments.byte()?.into() }
        }
        "jigsaw" => spec.blocks = Blocks::Jigsaw(arguments.0.by_ref().map(cells).collect::<Option<_>>()?),
        _ if extras::FIELDS.contains(&name) => extras::read(name, arguments, pen, &mut spec.extras)?,
        _ => return read_rule(name, arguments, &mut spec.rules),
    }
    Some(true)
}

fn read_rule(name: &str, arguments: &mut Arguments, rules: &mut Vec<Rule>) -> Option<bool> {
    rules.push(if let Some(kind) = clues::by_id(name) {
        Rule::Clue(read_clue(kind, arguments)?)
    } else if let Some(layer) = CageLayer::ALL.into_iter().find(|layer| layer.row().id == name) {
        Rule::Cage(read_cage(layer, arguments)?)
    } else if let Some(kind) = PairKind::ALL.into_iter().find(|kind| kind.mark().id == name) {
        let [first, second] = arguments.cells()?[..] else { return None };
        let kind = kind.mark().numbered.map_or(Some(kind), |numbered| arguments.byte().map(numbered))?;
        Rule::Pair(kind, first, second)
    } else if let Some(mark) = CELL_MARKS.iter().find(|mark| mark.id == name) {
        (mark.make)(arguments.cells()?, arguments.values()?)?
    } else if let Some(global) = GLOBALS.iter().find(|global| global.id == name) {
        (global.read)(&mut arguments.0)?
    } else {
        return Some(false);
    });
    Some(true)
}

fn read_clue(kind: &'static ClueType, arguments: &mut Arguments) -> Option<Clue> {
    let cells = arguments.cells()?;
    let others = if kind.shape.has_two_lists() { arguments.cells()? } else { Vec::new() };
    let numbers = if matches!(kind.numbers, Numbers::None) { Vec::new() } else { arguments.values()? };
    Some(Clue { kind, cells, others, numbers })
}

fn read_cage(layer: CageLayer, arguments: &mut Arguments) -> Option<Cage> {
    let cells = arguments.cells()?;
    let clue = match arguments.0.next()?.split_at_checked(1)? {
        ("n", "") => CageClue::None,
        (id, first) => {
            let operator = Operator::ALL.into_iter().find(|operator| operator.row().id == id)?;
            operator.read([first].into_iter().chain(&mut arguments.0))?
        }
    };
    let repeats = match arguments.0.next() {
        None => Repeats::Never,
        Some("may") => Repeats::May,
        Some("must") => Repeats::Must,
        Some(_) => return None,
    };
    Some(Cage { cells, layer, clue, repeats })
}

pub(super) struct Arguments<'a>(pub Split<'a, char>);

impl Arguments<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.next()?.parse().ok()
    }

    pub fn cells(&mut self) -> Option<Vec<Cell>> {
        cells(self.0.next()?)
    }

    fn values(&mut self) -> Option<Vec<i32>> {
        self.0.by_ref().map(|value| value.parse().ok()).collect()
    }

    pub fn words(&mut self) -> Option<String> {
        Some(percent_decode_str(&self.0.next()?.replace('-', " ")).decode_utf8().ok()?.into_owned())
    }
}

pub(super) fn cells(text: &str) -> Option<Vec<Cell>> {
    let cell = |word: &str| {
        let (quotient, letter) = word.split_at_checked(word.len() - 1)?;
        let remainder = CELL_LETTERS.iter().position(|known| [*known] == letter.as_bytes())?;
        let quotient: u16 = if quotient.is_empty() { 0 } else { quotient.parse().ok()? };
        Some(usize::from(quotient) * CELL_LETTERS.len() + remainder)
    };
    text.split_inclusive(|letter: char| !letter.is_ascii_digit()).map(cell).collect()
}

fn givens(text: &str) -> Option<Vec<Option<i32>>> {
    let mut givens = Vec::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            _ if givens.len() > MOST_PLACES => return None,
            'a'..='z' => givens.resize(givens.len() + usize::from(letter as u8 - b'a') + 1, None),
            '_' => {
                let (value, rest) = letters.as_str().split_once('_')?;
                givens.push(Some(value.parse().ok()?));
                letters = rest.chars();
            }
            _ => givens.push(Some(letter.to_digit(36)?.cast_signed())),
        }
    }
    Some(givens)
}
