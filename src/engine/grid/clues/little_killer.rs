//! A little killer: the diagonal that its arrow points along adds up to it.

use super::kit::{self, CellSum, Logic, Scene};
use super::look::{Badge, Look};
use super::{ClueType, Numbers, Shape};
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, SymbolSet, Symbols};

pub static LITTLE_KILLER: ClueType = ClueType {
    id: "little-killer",
    title: "Little killer",
    one: "a little killer sum",
    many: "little killer sums",
    technique: ("little-killer", "Little killer"),
    sentence: |_, _| {
        "A number with an arrow outside the grid is the sum of the diagonal that it points along. Values may repeat \
         there, where the other rules allow."
            .into()
    },
    shape: Shape::Outside { diagonal: true },
    fewest: 1,
    numbers: Numbers::One("Sum", |held| held.iter().sum()),
    fpuzzles: &["littlekillersum"],
    look: Look::Outside(Badge::Arrow),
    build: |grid, clue| {
        kit::add(
            grid,
            clue,
            LittleKiller { sum: CellSum::new(grid, &clue.cells), total: clue.number(grid.size()).into() },
        );
        Ok(())
    },
    #[cfg(test)]
    meaning: |diagonal| diagonal.held.iter().sum::<i64>() == diagonal.number,
    ..ClueType::LINE
};

struct LittleKiller {
    sum: CellSum,
    total: i64,
}

impl Logic for LittleKiller {
    fn prune(&self, _: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.sum.prune(symbols, sets, (self.total, self.total), work)
    }

    fn sums(&self, cells: &[Cell], _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        vec![Sum::of(cells, self.total)]
    }

    fn reason(&self, scene: &Scene) -> String {
        let ((least, most), total) = (self.sum.range_in(scene), self.total);
        let peers = if self.sum.has_peers() { ", as cells that see each other differ" } else { "" };
        let slack = match (total - least, most - total) {
            (spare, short) if spare <= short => format!("at least {least}{peers}. That leaves {spare} to spare"),
            (_, short) => format!("at most {most}{peers}. They may fall short of that by just {short}"),
        };
        format!(
            "The cells of {} make {slack}, and each must leave the others a way to make the rest of {total}.",
            scene.name
        )
    }
}
