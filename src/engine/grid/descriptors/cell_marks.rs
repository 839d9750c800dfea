//! The rules that mark a list of cells.

use crate::engine::grid::Cell;
use crate::engine::grid::spec::Rule;
use crate::engine::text::{Key, Text};

pub static CELL_MARKS: [&CellMark; 4] = [&DIAGONAL, &GROUP, &GREY, &DOMAIN];

pub struct CellMark {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// The rule on these cells and values, if it takes such values.
    pub make: fn(Vec<Cell>, Vec<i32>) -> Option<Rule>,
    pub title: Key,
    /// Given the name of its first cell.
    pub name: fn(&Text) -> Text,
    pub many: Key,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line lists clues"))]
    pub heading: &'static str,
    pub sentence: Key,
    /// The sentence where a row may repeat a value.
    pub sentence_with_repeats: Key,
}

pub static DIAGONAL: CellMark = CellMark {
    id: "diagonal",
    make: |cells, values| values.is_empty().then_some(Rule::ExtraDiagonal(cells)),
    title: Key("cells-diagonal-title"),
    name: |cell| msg!("cells-diagonal-name", cell),
    many: Key("cells-diagonal-many"),
    heading: "Diagonals",
    sentence: Key("cells-diagonal-rule"),
    sentence_with_repeats: Key("cells-diagonal-rule-with-repeats"),
};

pub static GROUP: CellMark = CellMark {
    id: "group",
    make: |cells, values| values.is_empty().then_some(Rule::ExtraGroup(cells)),
    title: Key("cells-group-title"),
    name: |cell| msg!("cells-group-name", cell),
    many: Key("cells-group-many"),
    heading: "Extra groups",
    sentence: Key("cells-group-rule"),
    sentence_with_repeats: Key("cells-group-rule-with-repeats"),
};

pub static GREY: CellMark = CellMark {
    id: "boss",
    make: |cells, values| values.is_empty().then_some(Rule::Bossdoku(cells)),
    title: Key("cells-grey-title"),
    name: |_| msg!("cells-grey-name"),
    many: Key("cells-grey-many"),
    heading: "Bossdoku cells",
    sentence: Key("cells-grey-rule"),
    sentence_with_repeats: Key("cells-grey-rule"),
};

pub static DOMAIN: CellMark = CellMark {
    id: "only",
    make: |cells, values| Some(Rule::Domain { cells, values }),
    title: Key("cells-domain-title"),
    name: |cell| msg!("cells-domain-name", cell),
    many: Key("cells-domain-many"),
    heading: "Limited cells",
    sentence: Key("cells-domain-rule"),
    sentence_with_repeats: Key("cells-domain-rule"),
};
