//! Minimum and maximum cells: smaller, or larger, than each neighbour that does not bear the same mark.

use super::kit::{self, Idea, Logic, Scene};
use super::look::Look;
use super::{Clue, ClueType, Shape};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, CellSet, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static MINIMUM: ClueType = ClueType {
    id: "minimum",
    title: Key("clue-minimum-title"),
    one: Key("clue-minimum-one"),
    many: Key("clue-minimum-many"),
    technique: ("minimum", Key("clue-technique-minimum")),
    sentence: |_, _| msg!("clue-minimum-rule"),
    shape: Shape::Marked,
    fewest: 1,
    fpuzzles: &["minimum"],
    look: Look::Chevrons { outwards: false },
    build: |grid, clue| build(grid, clue, false),
    #[cfg(test)]
    meaning: |marks| beats_its_neighbours(marks, i64::lt),
    ..ClueType::LINE
};

pub static MAXIMUM: ClueType = ClueType {
    id: "maximum",
    title: Key("clue-maximum-title"),
    one: Key("clue-maximum-one"),
    many: Key("clue-maximum-many"),
    technique: ("maximum", Key("clue-technique-maximum")),
    sentence: |_, _| msg!("clue-maximum-rule"),
    shape: Shape::Marked,
    fewest: 1,
    fpuzzles: &["maximum"],
    look: Look::Chevrons { outwards: true },
    build: |grid, clue| build(grid, clue, true),
    #[cfg(test)]
    meaning: |marks| beats_its_neighbours(marks, i64::gt),
    ..ClueType::LINE
};

#[cfg(test)]
fn beats_its_neighbours(marks: &super::Filled, beats: fn(&i64, &i64) -> bool) -> bool {
    let (cells, values) = (&marks.clue.cells, marks.values);
    let is_beaten = |cell: Cell, other: &Cell| cells.contains(other) || beats(&values[cell], &values[*other]);
    cells.iter().all(|&cell| marks.grid.neighbours(cell).iter().all(|other| is_beaten(cell, other)))
}

fn build(grid: &mut Grid, clue: &Clue, is_maximum: bool) -> Result<()> {
    let marked: CellSet = clue.cells.iter().copied().collect();
    for &cell in &clue.cells {
        let around: Vec<Cell> = grid.neighbours(cell).into_iter().filter(|&other| !marked.contains(other)).collect();
        let group_of = |first: usize| {
            let turned = [&around[first..], &around[..first]].concat();
            kit::differing_groups(grid, &turned).swap_remove(0)
        };
        let groups: Vec<Vec<Cell>> = (0..around.len()).map(group_of).collect();
        if !around.is_empty() {
            kit::add_at(grid, clue, [&[cell], &around[..]].concat(), Extreme { groups, is_maximum });
        }
    }
    Ok(())
}

/// Its first cell is the marked one.
struct Extreme {
    /// For each neighbour, a group with it whose members all differ.
    groups: Vec<Vec<Cell>>,
    is_maximum: bool,
}

impl Extreme {
    /// The symbol that the marked cell must get past, for the sake of one group.
    fn hurdle(&self, group: &[Cell], sets: &[SymbolSet]) -> Option<Symbol> {
        if self.is_maximum { kit::lowest(group, sets)?.last() } else { kit::highest(group, sets)?.first() }
    }
}

impl Logic for Extreme {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        *work += 2 * cells.len() as u64;
        let beyond = |symbol: Symbol, upwards: bool| match upwards {
            true => symbols.all() - SymbolSet::below(usize::from(symbol) + 1),
            false => SymbolSet::below(symbol.into()),
        };
        let marked = sets[cells[0]];
        let Some(best) = (if self.is_maximum { marked.last() } else { marked.first() }) else { return false };
        cells[1..].iter().for_each(|&cell| sets[cell] &= beyond(best, !self.is_maximum));
        self.groups.iter().all(|group| {
            self.hurdle(group, sets).map(|hurdle| sets[cells[0]] &= beyond(hurdle, self.is_maximum)).is_some()
        })
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (marked, around, is_maximum) = (scene.cells[0], &scene.cells[1..], self.is_maximum);
        let beyond = |symbol: Symbol, upwards: bool| {
            scene.such_that(|value| if upwards { value > scene.value(symbol) } else { value < scene.value(symbol) })
        };
        let rule = match is_maximum {
            true => msg!("maximum-larger"),
            false => msg!("minimum-smaller"),
        };
        let best = if is_maximum { scene.before[marked].last() } else { scene.before[marked].first() }?;
        if let Some(idea) = scene.only(around, beyond(best, !is_maximum)) {
            let text = Text::sentences([rule, scene.bound(marked, !is_maximum)]);
            return Some(idea.because(text, scene.showing(&[marked], SymbolSet::of(best))));
        }
        let alone = around.iter().map(std::slice::from_ref);
        let groups = alone.chain(self.groups.iter().map(Vec::as_slice));
        let hurdles = groups.filter_map(|group| Some((self.hurdle(group, scene.before)?, group)));
        let (hurdle, group) = hurdles.min_by_key(|&(hurdle, _)| beyond(hurdle, is_maximum).len())?;
        let (cells, token) = (scene.listed(group), Scene::token(Some(hurdle)));
        let text = match group {
            &[cell] => Text::sentences([rule, scene.bound(cell, is_maximum)]),
            _ if is_maximum => Text::sentences([rule, msg!("maximum-neighbours", cells, token)]),
            _ => Text::sentences([rule, msg!("minimum-neighbours", cells, token)]),
        };
        Some(scene.only(&[marked], beyond(hurdle, is_maximum))?.because(text, scene.whole(group)))
    }
}
