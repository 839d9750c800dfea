//! Entropic and modular lines: any three cells in a row hold one value from each of three bands.

use super::kit::{self, Idea, Logic, Patterns, Scene, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::{Join, Key, Text};

pub static ENTROPIC: ClueType = ClueType {
    id: "entropic",
    title: Key("clue-entropic-title"),
    one: Key("clue-entropic-one"),
    many: Key("clue-entropic-many"),
    technique: ("entropic", Key("clue-technique-entropic")),
    sentence: |grid, _| {
        let [low, middle, high] = labels(grid, by_size(grid));
        msg!("clue-entropic-rule", low, middle, high)
    },
    fpuzzles: &["entropicline"],
    twin: Some(Twin { of: "Entropic Line", colour: "#FFCCAA", called: "peach" }),
    look: Look::Line(Hue::Orange, Stroke::Banded, Ends::Bare),
    build: |grid, clue| build(grid, clue, by_size(grid), Key("bands-entropic")),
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
    title: Key("clue-modular-title"),
    one: Key("clue-modular-one"),
    many: Key("clue-modular-many"),
    technique: ("modular", Key("clue-technique-modular")),
    sentence: |grid, _| {
        let [one, two, none] = labels(grid, by_remainder(grid));
        msg!("clue-modular-rule", one, two, none)
    },
    fpuzzles: &["modularline"],
    twin: Some(Twin { of: "Modular Line", colour: "#33BBAA", called: "teal" }),
    look: Look::Line(Hue::Teal, Stroke::Dotted, Ends::Bare),
    build: |grid, clue| build(grid, clue, by_remainder(grid), Key("bands-modular")),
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

fn labels(grid: &Grid, bands: [SymbolSet; 3]) -> [Text; 3] {
    bands.map(|band| Text::list(Join::Commas, band.iter().map(|symbol| grid.symbols().label(symbol))))
}

fn build(grid: &mut Grid, clue: &Clue, bands: [SymbolSet; 3], rule: Key) -> Result<()> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let patterns = orders.map(|order| (0..clue.cells.len()).map(|at| bands[order[at % 3]]).collect());
    kit::add(grid, clue, Bands { patterns: Patterns(patterns.into()), bands, rule });
    Ok(())
}

struct Bands {
    patterns: Patterns,
    bands: [SymbolSet; 3],
    rule: Key,
}

impl Logic for Bands {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.patterns.prune(cells, sets, work)
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let cells = scene.cells;
        let in_step = |at: usize, is_so: bool| {
            Vec::from_iter((0..cells.len()).filter(|other| (other % 3 == at % 3) == is_so).map(|other| cells[other]))
        };
        let rule = Text::from(self.rule);
        let each = || (0..cells.len()).flat_map(|at| self.bands.map(|band| (at, band)));
        let lacks = |at: usize, band: SymbolSet| (scene.before[cells[at]] & band).is_empty();
        let known = each().filter(|&(at, band)| lacks(at, scene.all() - band)).find_map(|(at, band)| {
            let (cell, group) = (scene.cell(cells[at]), Scene::each(band));
            let (idea, text) = match scene.only(&in_step(at, true), band) {
                Some(idea) => (idea, Text::sentences([rule.clone(), msg!("bands-same", cell, group)])),
                None => {
                    let text = Text::sentences([rule.clone(), msg!("bands-others", cell, group)]);
                    (scene.without(&in_step(at, false), band)?, text)
                }
            };
            Some(idea.because(text, scene.whole(&[cells[at]])))
        });
        let lacking = |(at, band): (usize, SymbolSet)| {
            let idea = scene.without(&in_step(at, true), band)?;
            let (cell, band) = (scene.cell(cells[at]), either(band));
            let text = Text::sentences([rule.clone(), msg!("bands-lacking", cell, band)]);
            Some(idea.because(text, scene.whole(&[cells[at]])))
        };
        let last_place = |(at, band): (usize, SymbolSet)| {
            let others = Vec::from_iter((0..3).filter(|&other| other != at));
            (at < 3 && cells.len() > 2 && others.iter().all(|&other| lacks(other, band))).then_some(())?;
            let (idea, others) = (scene.only(&in_step(at, true), band)?, [cells[others[0]], cells[others[1]]]);
            let text = Text::sentences([
                rule.clone(),
                msg!("bands-third", cells = scene.listed(&others), band = either(band)),
            ]);
            Some(idea.because(text, scene.whole(&others)))
        };
        known
            .or_else(|| each().filter(|&(at, band)| lacks(at, band)).find_map(lacking))
            .or_else(|| each().find_map(last_place))
    }
}
