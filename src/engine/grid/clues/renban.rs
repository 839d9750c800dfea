//! A renban: different values that form one run, in any order.

use super::kit::{self, Idea, Logic, OneOf, Scene, either, number};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType, Order, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Combinations;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static RENBAN: ClueType = ClueType {
    id: "renban",
    title: Key("clue-renban-title"),
    one: Key("clue-renban-one"),
    many: Key("clue-renban-many"),
    technique: ("renban", Key("clue-technique-renban")),
    sentence: |_, _| msg!("clue-renban-rule"),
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

/// The most runs that a step lists.
const MOST_RUNS: usize = 6;

struct Renban(OneOf);

impl Logic for Renban {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.0.prune(cells, sets, work)
    }

    fn combinations(&self) -> Option<Combinations> {
        Some(self.0.combinations())
    }

    fn choices(&self, scene: &Scene) -> Option<Text> {
        let runs = self.0.viable(scene);
        let written = runs
            .iter()
            .map(|run| msg!("renban-run", first = Scene::token(run.first()), last = Scene::token(run.last())));
        let written = Text::either(written);
        Some(match runs.len() {
            count if count > MOST_RUNS => return None,
            count if count == self.0.0.len() => {
                msg!("renban-runs", count = number(scene.cells.len()), written)
            }
            _ => msg!("renban-runs-left", written),
        })
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let count = scene.cells.len();
        let within_reach = |cell: Cell| {
            let runs = self.0.0.iter().filter(|&&run| !(run & scene.before[cell]).is_empty());
            let idea = scene.only(scene.cells, runs.fold(SymbolSet::EMPTY, |all, &run| all | run))?;
            let (length, reach) = (number(count), number(count - 1));
            let text = msg!("renban-reach", cell = scene.cell(cell), held = scene.held(cell), length, reach);
            Some(idea.because(text, scene.whole(&[cell])))
        };
        let listed = self.choices(scene).and_then(|choices| self.0.idea(scene, &choices));
        // One cell is the plainer reason, where it says as much as the list does.
        let is_enough = |idea: &Idea| listed.as_ref().is_none_or(|listed| listed.eliminate == idea.eliminate);
        let plain = scene.narrowest(scene.cells).into_iter().filter_map(within_reach).find(is_enough);
        plain.or(listed).or_else(|| {
            scene.one_cell(|cell, lost| {
                let (lost, cell, count) = (either(lost), scene.cell(cell), number(count));
                msg!("renban-no-way", lost, cell, count)
            })
        })
    }
}
