//! Indexers: a marked cell's value is a place in its house, and that place holds the marked cell's own place.

use super::kit::{self, Idea, Logic, Patterns, Scene, either};
use super::look::{Hue, Look, Twin};
use super::{Clue, ClueType, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::{Cell, Grid, HouseKind, SymbolSet, Symbols, in_reading_order};
use crate::engine::text::{Key, Text};

pub static COLUMN_INDEXER: ClueType = ClueType {
    id: "column-indexer",
    title: Key("clue-column-indexer-title"),
    one: Key("clue-column-indexer-one"),
    many: Key("clue-column-indexer-many"),
    technique: ("column-indexer", Key("clue-technique-column-indexer")),
    sentence: |_, _| msg!("clue-column-indexer-rule"),
    shape: Shape::Marked,
    fewest: 1,
    fpuzzles: &["columnindexer"],
    twin: Some(Twin { of: "Column Indexer", colour: "#C77C7C", called: "red" }),
    look: Look::Signed(Hue::Pink, "↔"),
    build: |grid, clue| build(grid, clue, HouseKind::Row),
    #[cfg(test)]
    meaning: |marks| points_back(marks, |cell, other| cell / marks.grid.size() == other / marks.grid.size()),
    ..ClueType::LINE
};

pub static ROW_INDEXER: ClueType = ClueType {
    id: "row-indexer",
    title: Key("clue-row-indexer-title"),
    one: Key("clue-row-indexer-one"),
    many: Key("clue-row-indexer-many"),
    technique: ("row-indexer", Key("clue-technique-row-indexer")),
    sentence: |_, _| msg!("clue-row-indexer-rule"),
    shape: Shape::Marked,
    fewest: 1,
    fpuzzles: &["rowindexer"],
    twin: Some(Twin { of: "Row Indexer", colour: "#7CC7C7", called: "blue" }),
    look: Look::Signed(Hue::Blue, "↕"),
    build: |grid, clue| build(grid, clue, HouseKind::Column),
    #[cfg(test)]
    meaning: |marks| points_back(marks, |cell, other| cell % marks.grid.size() == other % marks.grid.size()),
    ..ClueType::LINE
};

pub static BOX_INDEXER: ClueType = ClueType {
    id: "box-indexer",
    title: Key("clue-box-indexer-title"),
    one: Key("clue-box-indexer-one"),
    many: Key("clue-box-indexer-many"),
    technique: ("box-indexer", Key("clue-technique-box-indexer")),
    sentence: |_, _| msg!("clue-box-indexer-rule"),
    shape: Shape::Marked,
    fewest: 1,
    fpuzzles: &["boxindexer"],
    twin: Some(Twin { of: "Box Indexer", colour: "#7CC77C", called: "green" }),
    look: Look::Signed(Hue::Green, "□"),
    build: |grid, clue| build(grid, clue, HouseKind::Block),
    #[cfg(test)]
    meaning: |marks| {
        points_back(marks, |cell, other| kit::block_of(marks.grid, cell) == kit::block_of(marks.grid, other))
    },
    ..ClueType::LINE
};

#[cfg(test)]
fn points_back(marks: &super::Filled, together: impl Fn(Cell, Cell) -> bool) -> bool {
    marks.clue.cells.iter().all(|&cell| {
        let house = || (1..).zip((0..marks.values.len()).filter(|&other| together(cell, other)));
        let (own, _) = house().find(|place| place.1 == cell).unwrap();
        house().any(|(place, other)| marks.values[cell] == place && marks.values[other] == own)
    })
}

fn build(grid: &mut Grid, clue: &Clue, kind: HouseKind) -> Result<()> {
    let what = clue.kind.one;
    if grid.spec().layout != Layout::Single {
        refuse!("indexer-needs-single", what);
    }
    let numbered = |place: usize| grid.symbols().symbol(place as i32 + 1).into_iter().collect::<SymbolSet>();
    let numbers: Vec<SymbolSet> = (0..grid.size()).map(numbered).collect();
    for &cell in &clue.cells {
        let (size, block) = (grid.size(), kit::block_of(grid, cell));
        let house: Vec<Cell> = match (kind, block) {
            (HouseKind::Row, _) => (0..size).map(|column| cell / size * size + column).collect(),
            (HouseKind::Column, _) => (0..size).map(|row| row * size + cell % size).collect(),
            (_, Some(block)) => in_reading_order(&grid.houses()[block].cells),
            (_, None) => refuse!("indexer-in-no-box", what, cell = grid.cell_name(cell)),
        };
        let own = house.partition_point(|&other| other < cell);
        let (number, elsewhere) = (numbers[own], grid.symbols().all() - (numbers[own] & grid.symbols().singular()));
        let places = || [own].into_iter().chain((0..size).filter(move |&place| place != own));
        let pattern = |target: usize| {
            let allowed = |place| {
                if place == own {
                    numbers[target]
                } else if place == target {
                    number
                } else {
                    elsewhere
                }
            };
            places().map(allowed).collect()
        };
        let patterns = Patterns((0..size).map(pattern).collect());
        kit::add_at(grid, clue, places().map(|place| house[place]).collect(), Indexer { patterns, number, kind });
    }
    Ok(())
}

/// Its first cell is the marked one, and the rest of its house follows.
struct Indexer {
    patterns: Patterns,
    /// The value that is the marked cell's own place, if the grid has it.
    number: SymbolSet,
    kind: HouseKind,
}

impl Logic for Indexer {
    fn prune(&self, cells: &[Cell], _: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.patterns.prune(cells, sets, work)
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (number, marked, rest) = (either(self.number), scene.cells[0], &scene.cells[1..]);
        let (name, places) = (scene.cell(marked), scene.places(scene.cells, self.number));
        let rule = match self.kind {
            HouseKind::Row => msg!("indexer-column", name, number),
            HouseKind::Column => msg!("indexer-row", name, number),
            _ => msg!("indexer-box", name, number),
        };
        if let Some(idea) = scene.only(&[marked], scene.after[marked]) {
            let text = match places.iter().find(|&&cell| scene.is_settled(cell)) {
                Some(&cell) => Text::sentences([rule, msg!("indexer-at", cell = scene.cell(cell))]),
                None if places.is_empty() => return None,
                None => Text::sentences([
                    rule,
                    msg!("indexer-places", cells = Text::either(places.iter().map(|&cell| scene.cell(cell)))),
                ]),
            };
            return Some(idea.because(text, scene.showing(&places, self.number)));
        }
        let target = rest.iter().find(|&&cell| scene.after[cell] == self.number && scene.is_settled(marked));
        let placed = target.and_then(|&cell| scene.only(&[cell], self.number));
        let idea = placed.or_else(|| scene.keeping(rest, |cell| scene.after[cell]))?;
        Some(idea.because(Text::sentences([rule, scene.state(marked)]), scene.whole(&[marked])))
    }
}
