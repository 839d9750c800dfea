//! Thermometers: values rise from the bulb. On a slow one they may also stay level.

use super::kit::{self, Logic, Scene};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};

pub static THERMOMETER: ClueType = ClueType {
    id: "thermo",
    title: "Thermometer",
    one: "a thermometer",
    many: "thermometers",
    technique: ("thermometer", "Thermometer"),
    sentence: |_, _| "Values rise along a thermometer, from its bulb to its tip.".into(),
    shape: Shape::Line(Order::FromTheFirst),
    lengths: [&[3, 4, 4, 5], &[4, 5, 5, 6, 6, 7]],
    fpuzzles: &["thermometer"],
    look: Look::Line(Hue::Grey, Stroke::Wide, Ends::Bulb),
    joint: " < ",
    build: |grid, clue| grid.check_room("A thermometer", &clue.cells).and_then(|()| build(grid, clue, false)),
    #[cfg(test)]
    meaning: |line| line.every_two(|_, [early, late]| early < late),
    ..ClueType::LINE
};

pub static SLOW_THERMOMETER: ClueType = ClueType {
    id: "slow-thermo",
    title: "Slow thermometer",
    one: "a slow thermometer",
    many: "slow thermometers",
    technique: ("slow-thermometer", "Slow thermometer"),
    sentence: |_, _| "Values rise or stay the same along a slow thermometer, from its bulb to its tip.".into(),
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

    fn reason(&self, scene: &Scene) -> String {
        let Scene { cells, before, after, name, .. } = scene;
        let mut text = match self.is_slow {
            true => format!("Values never fall along {name}, and must rise between cells that see each other."),
            false => format!("Values rise along {name}, so each cell must leave room for those before and after it."),
        };
        // The cell to count from is the nearest whose own bound stands.
        if let Some(at) =
            cells.iter().position(|&cell| after[cell].first() != before[cell].first()).filter(|&at| at > 0)
        {
            let (cell, least) = (scene.cell(cells[at - 1]), Scene::token(after[cells[at - 1]].first()));
            text += &format!(" Count up from {cell}, which is at least {least}.");
        }
        let lowered = cells.iter().rposition(|&cell| after[cell].last() != before[cell].last());
        if let Some(&cell) = lowered.and_then(|at| cells.get(at + 1)) {
            let (cell, most) = (scene.cell(cell), Scene::token(after[cell].last()));
            text += &format!(" Count down from {cell}, which is at most {most}.");
        }
        text
    }
}
