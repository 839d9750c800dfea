//! Indexers: a marked cell's value is a place in its house, and that place holds the marked cell's own place.

use super::kit::{self, Logic, Patterns, Scene, either};
use super::look::{Hue, Look, Twin};
use super::{Clue, ClueType, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::{Cell, Grid, HouseKind, SymbolSet, Symbols, in_reading_order};
use crate::engine::step::capitalise;

pub static COLUMN_INDEXER: ClueType = ClueType {
    id: "column-indexer",
    title: "Column indexer",
    one: "a column indexer",
    many: "column indexers",
    technique: ("column-indexer", "Column indexer"),
    sentence: |_, _| {
        "A column indexer gives the column in which its row holds the number of the indexer's own column.".into()
    },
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
    title: "Row indexer",
    one: "a row indexer",
    many: "row indexers",
    technique: ("row-indexer", "Row indexer"),
    sentence: |_, _| {
        "A row indexer gives the row in which its column holds the number of the indexer's own row.".into()
    },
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
    title: "Box indexer",
    one: "a box indexer",
    many: "box indexers",
    technique: ("box-indexer", "Box indexer"),
    sentence: |_, _| {
        "A box indexer gives the place, in reading order, at which its box holds the number of the indexer's own place."
            .into()
    },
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
    let what = capitalise(clue.kind.one);
    if grid.spec().layout != Layout::Single {
        refuse!("{what} counts places from the frame, so it needs a single grid.");
    }
    let numbered = |place: usize| grid.symbols().symbol(place as i32 + 1).into_iter().collect::<SymbolSet>();
    let numbers: Vec<SymbolSet> = (0..grid.size()).map(numbered).collect();
    for &cell in &clue.cells {
        let (size, block) = (grid.size(), kit::block_of(grid, cell));
        let house: Vec<Cell> = match (kind, block) {
            (HouseKind::Row, _) => (0..size).map(|column| cell / size * size + column).collect(),
            (HouseKind::Column, _) => (0..size).map(|row| row * size + cell % size).collect(),
            (_, Some(block)) => in_reading_order(&grid.houses()[block].cells),
            (_, None) => refuse!("{what} at {} lies in no box.", grid.cell_name(cell)),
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

    fn reason(&self, scene: &Scene) -> String {
        let (place, house) = match self.kind {
            HouseKind::Row => ("column", "row"),
            HouseKind::Column => ("row", "column"),
            _ => ("place", "box"),
        };
        let (number, marked) = (either(self.number), scene.cells[0]);
        format!(
            "{} names the {place} in which its {house} holds {number}. Each of its candidates needs {number} to fit in \
             that {place}, and {number} fits only where a candidate points. That leaves {place} {}.",
            scene.subject(),
            Scene::some_of(
                scene.after[marked].iter().map(|symbol| scene.grid.symbols().value(symbol).to_string()).collect(),
                "or"
            )
        )
    }
}
