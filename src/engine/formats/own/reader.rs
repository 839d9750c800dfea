//! Reads the project's own form.

use std::str::Split;

use percent_encoding::percent_decode_str;

use super::{CELL_LETTERS, DIAGONALS, GROUPS, LAYERS, NUMERALS, VERSION, extras, is_own};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::formats::excerpt;
use crate::engine::grid::Cell;
use crate::engine::grid::clues::{self, Clue, ClueType, Numbers};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, GridSpec, Leaper, PairKind, Repeats, Rule};

/// The most givens and blanks that are read: far above any canvas, but a short text cannot claim much memory.
const MOST_PLACES: usize = 1 << 16;

pub fn read(text: &str) -> Result<GridSpec> {
    let text = text.trim();
    if !is_own(text) {
        refuse!("\"{}\" is not a Gridlings variant, which starts with \"g{VERSION}.\" and its size.", excerpt(text));
    }
    let mut fields = text.split('.');
    let version = &fields.next().unwrap_or("g")[1..];
    if version.parse() != Ok(VERSION) {
        refuse!("This puzzle is written in version {version} of the format. Update Gridlings to open it.");
    }
    let Some(size) = fields.next().and_then(|size| size.parse::<u8>().ok()) else {
        refuse!("This puzzle's size is too large.");
    };
    let mut spec = GridSpec::blank(size.into(), Layout::Single);
    let cut_short = || Error::new("This puzzle's text is cut short or damaged: it does not end with its givens.");
    spec.givens = fields.next_back().and_then(givens).ok_or_else(cut_short)?;
    let mut pen = extras::Style::default();
    for field in fields {
        let mut arguments = Arguments(field.split('_'));
        let name = arguments.0.next().unwrap_or_default();
        match read_field(name, &mut arguments, &mut pen, &mut spec) {
            Some(true) if arguments.0.next().is_none() => {}
            Some(false) => {
                refuse!("This puzzle has a rule called \"{}\". Update Gridlings to open it.", excerpt(name))
            }
            _ => refuse!("This puzzle's \"{}\" is damaged, or needs a newer Gridlings.", excerpt(field)),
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
        "numerals" => spec.numerals = named(NUMERALS, arguments.0.next()?)?,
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
    rules.push(match name {
        "diagonals" => Rule::Diagonals(named(DIAGONALS, arguments.0.next()?)?),
        "diagonal" => Rule::ExtraDiagonal(arguments.cells()?),
        "groups" => Rule::Groups(named(GROUPS, arguments.0.next()?)?),
        "group" => Rule::ExtraGroup(arguments.cells()?),
        "anti" => Rule::AntiChess(Leaper(arguments.byte()?, arguments.byte()?)),
        "apart" => Rule::NonConsecutive(Leaper(arguments.byte()?, arguments.byte()?)),
        "gt" | "bar" | "white" | "black" | "x" | "v" => {
            let [first, second] = arguments.cells()?[..] else { return None };
            let kind = match name {
                "gt" => PairKind::Greater,
                "bar" => PairKind::Bar,
                "white" => PairKind::Difference(arguments.byte()?),
                "black" => PairKind::Ratio(arguments.byte()?),
                "x" => PairKind::X,
                _ => PairKind::V,
            };
            Rule::Pair(kind, first, second)
        }
        "allblack" => Rule::NoUnmarkedDoubles,
        "allratio" => Rule::NoUnmarkedRatio(arguments.byte()?),
        "allxv" => Rule::NoUnmarkedXv,
        "boss" => Rule::Bossdoku(arguments.cells()?),
        "only" => Rule::Domain { cells: arguments.cells()?, values: arguments.values()? },
        _ => match (clues::by_id(name), named(LAYERS, name)) {
            (Some(kind), _) => Rule::Clue(read_clue(kind, arguments)?),
            (_, Some(layer)) => Rule::Cage(read_cage(layer, arguments)?),
            _ => return Some(false),
        },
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
        ("s", sum) => CageClue::Sum(sum.parse().ok()?),
        ("d", difference) => CageClue::Difference(difference.parse().ok()?),
        ("p", product) => CageClue::Product(product.parse().ok()?),
        ("q", quotient) => CageClue::Quotient(quotient.parse().ok()?),
        ("r", first) => CageClue::Ratio(first.parse().ok()?, arguments.0.next()?.parse().ok()?),
        ("g", value) => CageClue::Given(value.parse().ok()?),
        _ => return None,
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

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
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
