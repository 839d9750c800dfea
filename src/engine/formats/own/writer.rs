//! Writes the project's own form.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{CELL_LETTERS, NUMERALS, VERSION};
use crate::engine::grid::Cell;
use crate::engine::grid::descriptors::Form;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, Cage, GridSpec, Numerals, Repeats, Rule};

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
        fields.push(format!("values{}", arguments(&spec.values)));
    }
    if spec.numerals != Numerals::Capitals {
        fields.extend(
            NUMERALS.iter().find(|entry| entry.0 == spec.numerals).map(|entry| format!("numerals_{}", entry.1)),
        );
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
    match rule.form() {
        Form::Global(global) => global.id.to_string() + &arguments(&global.arguments),
        Form::Edge(kind, pair) => {
            let mark = kind.mark();
            over(mark.id, &pair) + &arguments(mark.numbered.map(|_| mark.relation.number).as_slice())
        }
        Form::Cells(mark, list, values) => over(mark.id, list) + &arguments(values),
        Form::Cage(Cage { cells, layer, clue, repeats }) => {
            let operator = clue.operator().map_or("n", |operator| operator.row().id);
            let repeats = match repeats {
                Repeats::Never => "",
                Repeats::May => "_may",
                Repeats::Must => "_must",
            };
            format!("{}_{operator}{}{repeats}", over(layer.row().id, cells), clue.numbers().replace(':', "_"))
        }
        Form::Clue(clue) => {
            let others = if clue.kind.shape.has_two_lists() { over("", &clue.others) } else { String::new() };
            over(clue.kind.id, &clue.cells) + &others + &arguments(&clue.numbers)
        }
    }
}

fn arguments(values: &[impl std::fmt::Display]) -> String {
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
