//! The named leapers of fairy chess, and the cells that they reach.

use super::spec::Leaper;
use super::{Cell, Grid};
use crate::engine::text::{Key, Text};

impl Leaper {
    /// One step along a row or column: the leaper of plain non-consecutive.
    pub const WAZIR: Self = Self(0, 1);
    /// The king's diagonal step, which fairy chess calls the ferz. Its other steps stay within a row or column.
    pub const KING: Self = Self(1, 1);
    pub const KNIGHT: Self = Self(1, 2);

    /// Every named leaper, with its id and its name.
    pub const ALL: [(Self, &str, Key); 16] = [
        (Self::KING, "king", Key("leaper-king")),
        (Self::KNIGHT, "knight", Key("leaper-knight")),
        (Self(1, 3), "camel", Key("leaper-camel")),
        (Self(1, 4), "giraffe", Key("leaper-giraffe")),
        (Self(1, 5), "ostrich", Key("leaper-ostrich")),
        (Self(1, 6), "flamingo", Key("leaper-flamingo")),
        (Self(2, 2), "alfil", Key("leaper-alfil")),
        (Self(2, 3), "zebra", Key("leaper-zebra")),
        (Self(2, 4), "stag", Key("leaper-stag")),
        (Self(3, 3), "tripper", Key("leaper-tripper")),
        (Self(3, 4), "antelope", Key("leaper-antelope")),
        (Self(4, 4), "commuter", Key("leaper-commuter")),
        (Self::WAZIR, "wazir", Key("leaper-wazir")),
        (Self(0, 2), "dabbaba", Key("leaper-dabbaba")),
        (Self(0, 3), "threeleaper", Key("leaper-threeleaper")),
        (Self(0, 4), "fourleaper", Key("leaper-fourleaper")),
    ];

    fn entry(self) -> (Self, &'static str, Key) {
        Self::ALL.into_iter().find(|entry| entry.0 == self).unwrap_or((self, "leaper", Key("leaper-leaper")))
    }

    /// A grid takes only the leapers of [`Self::ALL`]; any other is just "leaper".
    pub fn id(self) -> &'static str {
        self.entry().1
    }

    pub fn name(self) -> Key {
        self.entry().2
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.1 == id).map(|entry| entry.0)
    }

    /// As in "cells that are a knight's move apart".
    pub fn cells_apart(self) -> Text {
        msg!(format!("leaper-{}-cells", self.id()))
    }

    /// Whether it stays in its row or column, and so adds nothing as an anti-chess rule.
    pub fn is_straight(self) -> bool {
        self.0 == 0
    }
}

impl Grid {
    /// The cells one leap away, in reading order. A leap may cross a hole, or from one sub-grid to another.
    pub fn leaps_from(&self, cell: Cell, leaper: Leaper) -> Vec<Cell> {
        let (near, far) = (isize::from(leaper.0), isize::from(leaper.1));
        let mut targets = Vec::new();
        for (down, across) in [(-far, near), (-near, far), (near, far), (far, near)] {
            for across in [-across, across] {
                let row = (cell / self.width).checked_add_signed(down);
                let column = (cell % self.width).checked_add_signed(across).filter(|&column| column < self.width);
                let target = row.zip(column).map(|(row, column)| row * self.width + column);
                let reached = |to: &Cell| self.has_cell(*to) && self.universe_name(*to) == self.universe_name(cell);
                targets.extend(target.filter(|to| reached(to) && !targets.contains(to)));
            }
        }
        targets
    }

    /// The cells above, beside and below, in reading order.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.leaps_from(cell, Leaper::WAZIR)
    }

    /// Each pair of cells a leap apart, once, the earlier cell first.
    pub fn leaps(&self, leaper: Leaper) -> Vec<[Cell; 2]> {
        let from = |&cell: &Cell| self.leaps_from(cell, leaper).into_iter().map(move |target| [cell, target]);
        self.cells.iter().flat_map(from).filter(|[cell, target]| cell < target).collect()
    }
}
