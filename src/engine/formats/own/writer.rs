//! Writes the project's own form.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{CELL_LETTERS, DIAGONALS, GROUPS, LAYERS, NUMERALS, VERSION};
use crate::engine::grid::Cell;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, GridSpec, Leaper, Numerals, PairKind, Repeats, Rule};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ');

pub fn write(spec: &GridSpec) -> String {
    let mut fields = vec![format!("g{VERSION}.{}", spec.size)];
    for (name, words) in [("title", &spec.title), ("by", &spec.author), ("note", &spec.note)] {
        if !words.is_empty() {
            fields.push(format!("{name}_{}", escaped(words)));
        }
    }
    if spec.layout != Layout::Single {
        fields.push(format!("layout_{}", spec.layout.id()));
    }
    if !spec.values.iter().copied().eq(1..=spec.size as i32) {
        fields.push(format!("values{}", numbers(&spec.values)));
    }
    if spec.numerals != Numerals::Capitals {
        fields.push(format!("numerals_{}", name(NUMERALS, spec.numerals)));
    }
    if spec.blocks != Blocks::usual(spec.size) {
        fields.push(match &spec.blocks {
            Blocks::None => "latin".to_string(),
            Blocks::Rectangles { rows, columns } => format!("boxes_{rows}_{columns}"),
            Blocks::Jigsaw(pieces) => {
                pieces.iter().fold("jigsaw".to_string(), |text, piece| text + "_" + &cells(piece))
            }
        });
    }
    fields.extend(spec.rules.iter().map(rule));
    fields.extend(super::extras::write(&spec.extras));
    fields.push(givens(&spec.givens));
    fields.join(".")
}

fn rule(rule: &Rule) -> String {
    let over = |name: &str, list: &[Cell]| format!("{name}_{}", cells(list));
    match rule {
        Rule::Diagonals(pattern) => format!("diagonals_{}", name(DIAGONALS, *pattern)),
        Rule::ExtraDiagonal(list) => over("diagonal", list),
        Rule::Groups(pattern) => format!("groups_{}", name(GROUPS, *pattern)),
        Rule::ExtraGroup(list) => over("group", list),
        Rule::AntiChess(Leaper(short, long)) => format!("anti_{short}_{long}"),
        Rule::NonConsecutive(Leaper(short, long)) => format!("apart_{short}_{long}"),
        Rule::Pair(kind, first, second) => {
            let pair = |name| over(name, &[*first, *second]);
            match kind {
                PairKind::Greater => pair("gt"),
                PairKind::Bar => pair("bar"),
                PairKind::Difference(gap) => format!("{}_{gap}", pair("white")),
                PairKind::Ratio(factor) => format!("{}_{factor}", pair("black")),
                PairKind::X => pair("x"),
                PairKind::V => pair("v"),
            }
        }
        Rule::NoUnmarkedDoubles => "allblack".to_string(),
        Rule::NoUnmarkedRatio(factor) => format!("allratio_{factor}"),
        Rule::NoUnmarkedXv => "allxv".to_string(),
        Rule::Bossdoku(list) => over("boss", list),
        Rule::Domain { cells, values } => over("only", cells) + &numbers(values),
        Rule::Cage(Cage { cells, layer, clue, repeats }) => {
            let clue = match clue {
                CageClue::None => "n".to_string(),
                CageClue::Sum(sum) => format!("s{sum}"),
                CageClue::Difference(difference) => format!("d{difference}"),
                CageClue::Product(product) => format!("p{product}"),
                CageClue::Quotient(quotient) => format!("q{quotient}"),
                CageClue::Ratio(first, second) => format!("r{first}_{second}"),
                CageClue::Given(value) => format!("g{value}"),
            };
            let repeats = match repeats {
                Repeats::Never => "",
                Repeats::May => "_may",
                Repeats::Must => "_must",
            };
            format!("{}_{clue}{repeats}", over(name(LAYERS, *layer), cells))
        }
        Rule::Clue(clue) => {
            let others = if clue.kind.shape.has_two_lists() { over("", &clue.others) } else { String::new() };
            over(clue.kind.id, &clue.cells) + &others + &numbers(&clue.numbers)
        }
    }
}

fn name<T: PartialEq>(table: &[(T, &'static str)], item: T) -> &'static str {
    table.iter().find(|entry| entry.0 == item).map_or("", |entry| entry.1)
}

fn numbers(values: &[i32]) -> String {
    values.iter().map(|value| format!("_{value}")).collect()
}

pub(super) fn escaped(words: &str) -> String {
    utf8_percent_encode(words, ESCAPED).to_string().replace(' ', "-")
}

pub(super) fn cells(cells: &[Cell]) -> String {
    let mut text = String::new();
    for cell in cells {
        if *cell >= CELL_LETTERS.len() {
            text += &(cell / CELL_LETTERS.len()).to_string();
        }
        text.push(CELL_LETTERS[cell % CELL_LETTERS.len()].into());
    }
    text
}

/// `0-9` and `A-Z` are values, `a-z` are runs of blanks, and any other value stands between two `_`.
fn givens(givens: &[Option<i32>]) -> String {
    let mut text = String::new();
    for run in givens.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match run[0] {
            None => text.extend(run.chunks(26).map(|blanks| char::from(CELL_LETTERS[blanks.len() - 1]))),
            Some(value) => match char::from_digit(value.cast_unsigned(), 36) {
                Some(digit) => text.push(digit.to_ascii_uppercase()),
                None => text += &format!("_{value}_"),
            },
        }
    }
    text
}
