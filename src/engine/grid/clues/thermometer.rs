//! Thermometers: values rise from the bulb. On a slow one they may also stay level.

use super::kit::{self, Idea, Logic, Scene, number};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::Key;

pub static THERMOMETER: ClueType = ClueType {
    id: "thermo",
    title: Key("clue-thermo-title"),
    one: Key("clue-thermo-one"),
    many: Key("clue-thermo-many"),
    technique: ("thermometer", Key("clue-technique-thermometer")),
    sentence: |_, _| msg!("clue-thermo-rule"),
    shape: Shape::Line(Order::FromTheFirst),
    lengths: [&[3, 4, 4, 5], &[4, 5, 5, 6, 6, 7]],
    fpuzzles: &["thermometer"],
    look: Look::Line(Hue::Grey, Stroke::Wide, Ends::Bulb),
    joint: " < ",
    build: |grid, clue| grid.check_room(clue.kind.one, &clue.cells).and_then(|()| build(grid, clue, false)),
    #[cfg(test)]
    meaning: |line| line.every_two(|_, [early, late]| early < late),
    ..ClueType::LINE
};

pub static SLOW_THERMOMETER: ClueType = ClueType {
    id: "slow-thermo",
    title: Key("clue-slow-thermo-title"),
    one: Key("clue-slow-thermo-one"),
    many: Key("clue-slow-thermo-many"),
    technique: ("slow-thermometer", Key("clue-technique-slow-thermometer")),
    sentence: |_, _| msg!("clue-slow-thermo-rule"),
    shape: Shape::Line(Order::FromTheFirst),
    fpuzzles: &["slowthermometer"],
    twin: Some(Twin { of: "Slow Thermometer", colour: "#F5C98F", called: "beige" }),
    look: Look::Line(Hue::Grey, Stroke::Hollow, Ends::Bulb),
    joint: " <= ",
    build: |grid, clue| build(grid, clue, true),
    #[cfg(test)]
    meaning: |line| line.every_two(|_, [early, late]| early <= late),
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue, is_slow: bool) -> Result<()> {
    let (cells, mut steps) = (&clue.cells, Vec::new());
    for (at, &cell) in cells.iter().enumerate().skip(1) {
        let below = cells[..at].iter().rfind(|&&other| !is_slow || kit::differ(grid, cell, other));
        steps.extend(below.map(|&below| (below, cell, 1)));
        steps.extend((below != Some(&cells[at - 1])).then_some((cells[at - 1], cell, 0)));
    }
    kit::add(grid, clue, Thermometer { steps, is_slow });
    Ok(())
}

struct Thermometer {
    /// A cell, a later one, and by how many symbols it must rise. They are in the order of the later cells.
    steps: Vec<(Cell, Cell, usize)>,
    is_slow: bool,
}

impl Logic for Thermometer {
    fn prune(&self, _: &[Cell], _: &Symbols, sets: &mut [SymbolSet], _: &mut u64) -> bool {
        for &(low, high, rise) in &self.steps {
            let Some(least) = sets[low].first() else { return false };
            sets[high] -= SymbolSet::below(usize::from(least) + rise);
        }
        for &(low, high, rise) in self.steps.iter().rev() {
            let Some(most) = sets[high].last() else { return false };
            sets[low] &= SymbolSet::below(usize::from(most) + 1 - rise);
        }
        true
    }

    fn is_chain(&self) -> bool {
        !self.is_slow
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        self.range(scene).or_else(|| {
            let counts = scene.cells.iter().flat_map(|&cell| [true, false].map(|up| self.count(scene, cell, up)));
            counts.flatten().min_by_key(|idea| std::cmp::Reverse(idea.eliminate.len()))
        })
    }
}

impl Thermometer {
    /// What its length alone leaves each cell.
    fn range(&self, scene: &Scene) -> Option<Idea> {
        let (cells, count) = (scene.cells, scene.all().len());
        if self.is_slow || cells.iter().any(|&cell| scene.is_settled(cell)) {
            return None;
        }
        let (spare, last) = (count.checked_sub(cells.len())?, cells.len() - 1);
        let window = |at: usize| SymbolSet::below(at + spare + 1) - SymbolSet::below(at);
        let idea = scene.keeping(cells, |cell| window(cells.iter().position(|&other| other == cell).unwrap_or(0)))?;
        let text = msg!("thermometer-range", cells = number(cells.len()));
        let [(bulb, bulb_held), (tip, tip_held)] = [0, last].map(|at| (scene.cell(cells[at]), Scene::span(window(at))));
        let conclusion = match last {
            1 => msg!("thermometer-so-two", bulb, bulb_held, tip, tip_held),
            _ => msg!("thermometer-so-range", bulb, bulb_held, tip, tip_held),
        };
        Some(
            idea.because(text, cells.iter().enumerate().map(|(at, &cell)| (cell, window(at))).collect()).so(conclusion),
        )
    }

    /// Counts up to the tip from the least that a cell can be, or down to the bulb from the most.
    fn count(&self, scene: &Scene, from: Cell, is_up: bool) -> Option<Idea> {
        let (all, own) = (scene.all(), scene.before[from]);
        let mut sets = vec![all; scene.before.len()];
        let mut reached = vec![from];
        sets[from] = own;
        let mut steps = self.steps.clone();
        if !is_up {
            steps.reverse();
        }
        for (low, high, rise) in steps {
            if is_up && reached.contains(&low) {
                let least = usize::from(sets[low].first()?) + rise;
                sets[high] -= SymbolSet::below(least);
                reached.push(high);
            } else if !is_up && reached.contains(&high) {
                let count = usize::from(sets[high].last()?) + 1 - rise;
                sets[low] &= SymbolSet::below(count);
                reached.push(low);
            }
        }
        let idea = scene.keeping(scene.cells, |cell| sets[cell])?;
        let (cell, held) = (scene.cell(from), scene.limit(from, is_up));
        let text = match (is_up, self.is_slow) {
            (true, false) => msg!("thermometer-up", cell, held),
            (false, false) => msg!("thermometer-down", cell, held),
            (true, true) => {
                msg!("thermometer-slow-up", cell, held)
            }
            (false, true) => {
                msg!("thermometer-slow-down", cell, held)
            }
        };
        let (cells, end) = (idea.cells(), if is_up { own.first() } else { own.last() });
        let idea = idea.because(text, scene.showing(&[from], end.into_iter().collect()));
        let [first, _, .., last] = cells[..] else { return Some(idea) };
        let ends = if is_up { [first, last] } else { [last, first] };
        Some(idea.so(scene.so_on(ends.map(|cell| (cell, sets[cell])), is_up)))
    }
}
