//! A digital root cage: its values differ, and adding up the digits of their sum, again and again, gives its number.

use super::kit::{self, CellSum, Idea, Logic, Scene, by_cases, either, viable};
use super::look::Look;
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static DIGITAL_ROOT: ClueType = ClueType {
    id: "digital-root",
    title: Key("clue-digital-root-title"),
    one: Key("clue-digital-root-one"),
    many: Key("clue-digital-root-many"),
    technique: ("digital-root", Key("clue-technique-digital-root")),
    sentence: |_, _| msg!("clue-digital-root-rule"),
    shape: Shape::Region,
    fewest: 1,
    numbers: Numbers::One(Key("clue-number-root"), |held| (held.iter().sum::<i32>() - 1).rem_euclid(9) + 1),
    distinct: true,
    fpuzzles: &["cage"],
    look: Look::Cage("DR"),
    build,
    #[cfg(test)]
    meaning: |cage| {
        let mut root: i64 = cage.held.iter().sum();
        while root > 9 {
            root = root / 10 + root % 10;
        }
        root == cage.number && cage.every_two(|_, [one, other]| one != other)
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let root = i64::from(clue.number(grid.size()));
    if !(1..=9).contains(&root) {
        refuse!("digital-root-out-of-range", root);
    }
    kit::add(grid, clue, DigitalRoot { sum: CellSum::new(grid, &clue.cells), root });
    Ok(())
}

struct DigitalRoot {
    sum: CellSum,
    root: i64,
}

impl DigitalRoot {
    fn totals(&self, (least, most): (i64, i64)) -> impl Iterator<Item = i64> + use<> {
        let least = least.max(1);
        (least + (self.root - least).rem_euclid(9)..=most).step_by(9)
    }
}

impl Logic for DigitalRoot {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let Some(range) = self.sum.range(symbols, sets) else { return false };
        by_cases(cells, sets, self.totals(range), |total, sets| self.sum.prune(symbols, sets, (total, total), work))
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let totals = self.totals(self.sum.range_in(scene));
        let totals =
            viable(scene, totals, |total, sets| self.sum.prune(scene.grid.symbols(), sets, (total, total), &mut 0));
        let (root, sums) = (self.root, Scene::totals(&totals));
        let text = msg!("digital-root-sums", root, sums);
        match totals[..] {
            [total] => Some(scene.sum(scene.cells, total)?.given(text, scene.whole(scene.cells))),
            _ => scene.one_cell(|cell, lost| {
                Text::sentences([
                    text.clone(),
                    msg!("digital-root-no-way", lost = either(lost), cell = scene.cell(cell)),
                ])
            }),
        }
    }
}
