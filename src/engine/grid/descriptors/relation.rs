//! What an edge mark, or a global rule, asks of two cells.

use crate::engine::grid::spec::Leaper;
use crate::engine::grid::{Cell, Grid};

/// Its texts are filled in by [`Self::words`].
#[derive(Clone, Copy)]
pub struct Relation {
    /// Of the first value, the second and [`Self::number`].
    pub holds: fn(i64, i64, i64) -> bool,
    pub number: u8,
    /// How far apart the cells are.
    pub leaper: Leaper,
    /// The ids of the edge marks that free their two cells from it.
    pub lifted_by: &'static [&'static str],
    /// What the values always add up to. The tutor combines it with other sums.
    pub sum: Option<i64>,
    /// The id and name of the technique that its pruning counts as.
    pub technique: (&'static str, &'static str),
    pub name: &'static str,
    /// All the marks of its kind, as in "the black dots". `None` for a rule of the unmarked edges.
    pub marks: Option<&'static str>,
    /// The rule, as a sentence of a hint. It names no cell, so that edges can share a hint.
    /// Relations with the same demand and number must hold of the same values.
    pub demand: &'static str,
    /// The demand on a grid with bars or dots, if that differs.
    pub demand_among_dots: Option<&'static str>,
}

impl Relation {
    pub(super) const NEIGHBOURS: Self = Self {
        holds: |_, _, _| true,
        number: 0,
        leaper: Leaper::WAZIR,
        lifted_by: &[],
        sum: None,
        technique: ("", ""),
        name: "the unmarked edge between {a} and {b}",
        marks: None,
        demand: "",
        demand_among_dots: None,
    };

    pub fn is_met_by(&self, first: i64, second: i64) -> bool {
        (self.holds)(first, second, self.number.into())
    }

    /// `text`, with the cells for `{a}` and `{b}`, and the relation's own `{number}` and `{distance}`.
    pub fn words(&self, text: &str, grid: &Grid, [first, second]: [Cell; 2]) -> String {
        text.replace("{number}", &self.number.to_string())
            .replace("{distance}", &self.leaper.distance())
            .replace("{a}", &grid.cell_name(first))
            .replace("{b}", &grid.cell_name(second))
    }
}
