//! A renban: different values that form one run, in any order.

use super::kit::{self, Logic, OneOf, Scene};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

pub static RENBAN: ClueType = ClueType {
    id: "renban",
    title: "Renban",
    one: "a renban group",
    many: "renban groups",
    technique: ("renban", "Renban run"),
    sentence: |_, _| "A renban group holds a run of consecutive values, in any order and with no repeats.".into(),
    shape: Shape::Line(Order::Any),
    fewest: 1,
    distinct: true,
    lengths: [&[3, 4, 4], &[3, 4, 4, 5, 5, 6]],
    fpuzzles: &["renban"],
    twin: Some(Twin { of: "Renban", colour: "#F067F0", called: "pink" }),
    look: Look::Line(Hue::Purple, Stroke::Wide, Ends::Bare),
    build,
    #[cfg(test)]
    meaning: |line| line.every_two(|_, [one, other]| (1..line.held.len() as u64).contains(&one.abs_diff(other))),
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (symbols, span) = (grid.symbols(), clue.cells.len() as Symbol - 1);
    let unbroken = |top: &Symbol| symbols.value(*top) - symbols.value(top - span) == i32::from(span);
    let tops = (span..symbols.len() as Symbol).filter(unbroken);
    let runs = tops.map(|top| (top - span..=top).collect()).collect();
    kit::add(grid, clue, Renban(OneOf(runs)));
    Ok(())
}

struct Renban(OneOf);

impl Logic for Renban {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.0.prune(cells, sets, work)
    }

    fn combinations(&self) -> Option<Combinations> {
        Some(self.0.combinations())
    }

    fn reason(&self, scene: &Scene) -> String {
        let runs = self.0.viable(scene);
        let written = runs.iter().map(|run| format!("{} to {}", Scene::token(run.first()), Scene::token(run.last())));
        format!(
            "{} holds a run of {} values in any order. By the candidates, it can only be {}.{} Each value of the run \
             needs a cell of its own.",
            scene.subject(),
            scene.cells.len(),
            Scene::some_of(written.collect(), "or"),
            OneOf::must_hold(&runs)
        )
    }
}
