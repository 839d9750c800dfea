//! A little killer: the diagonal that its arrow points along adds up to it.

use super::kit::{self, CellSum, Idea, Logic, Scene};
use super::look::{Badge, Look};
use super::{ClueType, Numbers, Shape};
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, SymbolSet, Symbols};
use crate::engine::text::Key;

pub static LITTLE_KILLER: ClueType = ClueType {
    id: "little-killer",
    title: Key("clue-little-killer-title"),
    one: Key("clue-little-killer-one"),
    many: Key("clue-little-killer-many"),
    technique: ("little-killer", Key("clue-technique-little-killer")),
    sentence: |_, _| msg!("clue-little-killer-rule"),
    shape: Shape::Outside { diagonal: true },
    fewest: 1,
    numbers: Numbers::One(Key("clue-number-sum"), |held| held.iter().sum()),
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

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        scene.sum(scene.cells, self.total)
    }
}
