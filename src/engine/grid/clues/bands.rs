//! Entropic and modular lines: any three cells in a row hold one value from each of three bands.

use super::kit::{self, Logic, Patterns, Scene, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::step::list;

pub static ENTROPIC: ClueType = ClueType {
    id: "entropic",
    title: "Entropic line",
    one: "an entropic line",
    many: "entropic lines",
    technique: ("entropic", "Entropic line"),
    sentence: |grid, _| {
        let [low, middle, high] = labels(grid, by_size(grid));
        format!(
            "Any three cells in a row on an entropic line hold a low value ({low}), a middle one ({middle}) and a high \
             one ({high})."
        )
    },
    fpuzzles: &["entropicline"],
    twin: Some(Twin { of: "Entropic Line", colour: "#FFCCAA", called: "peach" }),
    look: Look::Line(Hue::Orange, Stroke::Banded, Ends::Bare),
    build: |grid, clue| build(grid, clue, by_size(grid), "a low, a middle and a high value"),
    #[cfg(test)]
    meaning: |line| {
        let count = line.grid.symbols().len();
        let outer = if count % 3 == 1 { count / 3 } else { count.div_ceil(3) };
        let rank = |value: i64| usize::from(line.grid.symbols().symbol(value as i32).unwrap());
        let band = |value| (rank(value) < outer, rank(value) >= count - outer);
        line.every_two(|[early, late], [one, other]| late - early > 2 || band(one) != band(other))
    },
    ..ClueType::LINE
};

pub static MODULAR: ClueType = ClueType {
    id: "modular",
    title: "Modular line",
    one: "a modular line",
    many: "modular lines",
    technique: ("modular", "Modular line"),
    sentence: |grid, _| {
        let [one, two, none] = labels(grid, by_remainder(grid));
        format!("Any three cells in a row on a modular line hold one value from each of ({one}), ({two}) and ({none}).")
    },
    fpuzzles: &["modularline"],
    twin: Some(Twin { of: "Modular Line", colour: "#33BBAA", called: "teal" }),
    look: Look::Line(Hue::Teal, Stroke::Dotted, Ends::Bare),
    build: |grid, clue| build(grid, clue, by_remainder(grid), "three different remainders when divided by three"),
    #[cfg(test)]
    meaning: |line| line.every_two(|[early, late], [one, other]| late - early > 2 || (one - other) % 3 != 0),
    ..ClueType::LINE
};

fn by_size(grid: &Grid) -> [SymbolSet; 3] {
    let count = grid.symbols().len();
    let outer = (count + 1) / 3;
    let (low, not_high) = (SymbolSet::below(outer), SymbolSet::below(count - outer));
    [low, not_high - low, grid.symbols().all() - not_high]
}

fn by_remainder(grid: &Grid) -> [SymbolSet; 3] {
    [1, 2, 0].map(|remainder| kit::symbols_where(grid, |value| value.rem_euclid(3) == remainder))
}

fn labels(grid: &Grid, bands: [SymbolSet; 3]) -> [String; 3] {
    bands.map(|band| Vec::from_iter(band.iter().map(|symbol| grid.symbols().label(symbol))).join(", "))
}

fn build(grid: &mut Grid, clue: &Clue, bands: [SymbolSet; 3], holds: &'static str) -> Result<()> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let patterns = orders.map(|order| (0..clue.cells.len()).map(|at| bands[order[at % 3]]).collect());
    kit::add(grid, clue, Bands { patterns: Patterns(patterns.into()), bands, holds });
    Ok(())
}

struct Bands {
    patterns: Patterns,
    bands: [SymbolSet; 3],
    holds: &'static str,
}

impl Logic for Bands {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.patterns.prune(cells, sets, work)
    }

    fn reason(&self, scene: &Scene) -> String {
        let facts = (0..3).filter_map(|start| {
            let class = || scene.cells.iter().copied().skip(start).step_by(3);
            let lacking = |band: SymbolSet| class().find(|&cell| (scene.before[cell] & band).is_empty());
            let within = |band: SymbolSet| class().find(|&cell| (scene.before[cell] - band).is_empty());
            let settled = self.bands.iter().find_map(|&band| Some((within(band)?, band)));
            if let Some((cell, band)) = settled {
                return Some(format!("{} takes the group of {}", scene.cell(cell), Scene::each(band)));
            }
            let bands = self.bands.iter().filter(|band| !band.is_empty());
            let lacks =
                bands.filter_map(|&band| Some(format!("{} has no {}", scene.cell(lacking(band)?), either(band))));
            Some(lacks.collect::<Vec<_>>().join(", ")).filter(|lacks| !lacks.is_empty())
        });
        let facts = list(facts, "and");
        let facts = if facts.is_empty() { facts } else { format!(" Here {facts}.") };
        format!(
            "Any three cells in a row on {} have {}. So cells three apart are of one group, and nearer ones are not.{facts}",
            scene.name, self.holds
        )
    }
}
