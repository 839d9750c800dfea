//! What an edge mark, or a global rule, asks of two cells.

use crate::engine::grid::clues::UNNAMED;
use crate::engine::grid::spec::Leaper;
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::{Key, Text};

/// Its messages are given by id, as their arguments come from [`Self::words`] and [`Self::rule`].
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
    pub technique: (&'static str, Key),
    pub name: &'static str,
    /// All the marks of its kind, as in "the black dots". `None` for a rule of the unmarked edges.
    pub marks: Option<Key>,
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
        technique: ("", UNNAMED),
        name: "edge-unmarked-name",
        marks: None,
        demand: "",
        demand_among_dots: None,
    };

    pub fn is_met_by(&self, first: i64, second: i64) -> bool {
        (self.holds)(first, second, self.number.into())
    }

    /// The message `id`, which may use the cells `a` and `b`, and the relation's `number`.
    pub fn words(&self, id: &'static str, grid: &Grid, [first, second]: [Cell; 2]) -> Text {
        msg!(id, a = grid.cell_name(first), b = grid.cell_name(second), number = self.number)
    }

    /// Its demand on this grid.
    pub fn rule(&self, grid: &Grid) -> Text {
        let among_dots = self.demand_among_dots.filter(|_| grid.spec().has_bars_or_dots());
        msg!(among_dots.unwrap_or(self.demand), number = self.number, cells = self.leaper.cells_apart())
    }
}
