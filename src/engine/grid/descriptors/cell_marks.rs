//! The rules that mark a list of cells.

use crate::engine::grid::Cell;
use crate::engine::grid::spec::Rule;

pub static CELL_MARKS: [&CellMark; 4] = [&DIAGONAL, &GROUP, &GREY, &DOMAIN];

pub struct CellMark {
    /// Its name in the one-line form, which links and saves hold. It never changes.
    pub id: &'static str,
    /// The rule on these cells and values, if it takes such values.
    pub make: fn(Vec<Cell>, Vec<i32>) -> Option<Rule>,
    pub title: &'static str,
    /// `{at}` stands for its first cell.
    pub name: &'static str,
    pub many: &'static str,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the command line lists clues"))]
    pub heading: &'static str,
    /// `{No repeats}` depends on whether a row may repeat a value.
    pub sentence: &'static str,
}

pub static DIAGONAL: CellMark = CellMark {
    id: "diagonal",
    make: |cells, values| values.is_empty().then_some(Rule::ExtraDiagonal(cells)),
    title: "Extra diagonal",
    name: "The extra diagonal at {at}",
    many: "diagonals",
    heading: "Diagonals",
    sentence: "{No repeats} along a marked diagonal line.",
};

pub static GROUP: CellMark = CellMark {
    id: "group",
    make: |cells, values| values.is_empty().then_some(Rule::ExtraGroup(cells)),
    title: "Extra group",
    name: "The extra group at {at}",
    many: "extra groups",
    heading: "Extra groups",
    sentence: "{No repeats} within a tinted group.",
};

pub static GREY: CellMark = CellMark {
    id: "boss",
    make: |cells, values| values.is_empty().then_some(Rule::Bossdoku(cells)),
    title: "Grey cells",
    name: "The Bossdoku rule",
    many: "Bossdoku cells",
    heading: "Bossdoku cells",
    sentence: "A grey cell equals the sum of its differences with the cells above, below and beside it. No other cell does.",
};

pub static DOMAIN: CellMark = CellMark {
    id: "only",
    make: |cells, values| Some(Rule::Domain { cells, values }),
    title: "Domain",
    name: "The domain mark at {at}",
    many: "cells limited to a domain of values",
    heading: "Limited cells",
    sentence: "A cell with a domain mark holds one of the values that the mark stands for.",
};
