//! A quadruple: the four cells round a circle hold the values in it.

use super::kit::{self, Idea, Logic, Patterns, Scene, either};
use super::look::Look;
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::constraints::words::remainder;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static QUADRUPLE: ClueType = ClueType {
    id: "quadruple",
    title: Key("clue-quadruple-title"),
    one: Key("clue-quadruple-one"),
    many: Key("clue-quadruple-many"),
    technique: ("quadruple", Key("clue-technique-quadruple")),
    sentence: |_, _| msg!("clue-quadruple-rule"),
    shape: Shape::Corner,
    fewest: 1,
    numbers: Numbers::Values,
    fpuzzles: &["quadruple"],
    look: Look::Circle,
    build,
    #[cfg(test)]
    meaning: |corner| {
        let listed: Vec<i64> = corner.clue.numbers.iter().map(|&value| value.into()).collect();
        let count = |values: &[i64], value| values.iter().filter(|&other| other == value).count();
        listed.iter().all(|value| count(&corner.held, value) >= count(&listed, value))
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (cells, mut listed) = (&clue.cells, Vec::new());
    let mut patterns = vec![(vec![grid.symbols().all(); cells.len()], [false; 4])];
    for &value in &clue.numbers {
        let Some(symbol) = grid.symbols().symbol(value) else {
            refuse!("quadruple-unknown-value", cell = grid.cell_name(cells[0]), value)
        };
        let (placed, mut longer) = (SymbolSet::of(symbol), Vec::new());
        for (pattern, taken) in &patterns {
            for at in (0..cells.len()).filter(|&at| !taken[at] && pattern[at].contains(symbol)) {
                let without = |(&set, &other): (&SymbolSet, _)| set - (placed & kit::unshared(grid, cells[at], other));
                let (mut pattern, mut taken) = (Vec::from_iter(pattern.iter().zip(cells).map(without)), *taken);
                (pattern[at], taken[at]) = (placed, true);
                longer.push((pattern, taken));
            }
        }
        patterns = longer;
        listed.push(symbol);
    }
    kit::add(grid, clue, Quadruple { patterns: Patterns(patterns.into_iter().map(|way| way.0).collect()), listed });
    Ok(())
}

struct Quadruple {
    /// Each way to give the listed values a cell.
    patterns: Patterns,
    listed: Vec<Symbol>,
}

impl Logic for Quadruple {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.patterns.prune(cells, sets, work)
    }

    fn choices(&self, _: &Scene) -> Option<Text> {
        Some(msg!("quadruple-lists", values = written(&self.listed)))
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (open, needed) = (scene.split(scene.cells).1, remainder(&self.listed, scene.cells, scene.before));
        // Some of the values that it still needs have no more places than they fill.
        let crowding = |chosen: usize| {
            let group: SymbolSet = (0..needed.len()).filter(|at| chosen >> at & 1 == 1).map(|at| needed[at]).collect();
            let values = Vec::from_iter(needed.iter().copied().filter(|&symbol| group.contains(symbol)));
            let places = Some(scene.places(&open, group)).filter(|places| places.len() == values.len())?;
            let (idea, values) = (scene.only(&places, group)?, written(&values));
            let text = match places.len() {
                4 => msg!("quadruple-full", values),
                1 => msg!("quadruple-one-place", values, cell = scene.cell(places[0])),
                _ => msg!("quadruple-places", values, cells = scene.listed(&places)),
            };
            Some(idea.because(text, scene.showing(&open, group)))
        };
        (1..1_usize << needed.len()).rev().find_map(crowding).or_else(|| {
            scene.one_cell(|cell, lost| {
                let (listed, lost, cell) = (written(&self.listed), either(lost), scene.cell(cell));
                msg!("quadruple-no-way", listed, lost, cell)
            })
        })
    }
}

/// As in "1, 1 and 2".
fn written(symbols: &[Symbol]) -> Text {
    Text::all(symbols.iter().map(|&symbol| Scene::token(Some(symbol))))
}
