//! Fish: a value's places in so many rows lie in just as many columns, or the other way round.
//!
//! A finned fish has a few places more, its fins. Either a fin holds the value or the fish does.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::scan::{choices, indices};
use super::walkthrough::{Walkthrough, number, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};
use crate::engine::text::Join;

/// The most crossing lines that fins may lie in.
const FIN_WIDTH: usize = 2;

/// One symbol in one sub-grid, read by rows or by columns.
struct Sheet<'a> {
    scan: &'a Scan<'a>,
    cells: &'a [Cell],
    by_rows: bool,
    symbol: Symbol,
    /// For each line, a bit for each crossing line at which the symbol is a candidate.
    lines: &'a [u32],
}

/// Stops once `visit` returns false.
fn each_sheet(scan: &Scan, visit: &mut dyn FnMut(&Sheet) -> bool) {
    let size = scan.grid.size();
    let mut lines = vec![0; 2 * size * scan.grid.symbols().len()];
    for cells in scan.grid.subgrids() {
        lines.fill(0);
        for (row, line) in cells.chunks(size).enumerate() {
            for (column, &cell) in line.iter().enumerate() {
                for start in scan.open(cell).iter().map(|symbol| 2 * size * usize::from(symbol)) {
                    lines[start + row] |= 1 << column;
                    lines[start + size + column] |= 1 << row;
                }
            }
        }
        for symbol in scan.singular().iter() {
            let (rows, columns) = lines[2 * size * usize::from(symbol)..][..2 * size].split_at(size);
            for (by_rows, lines) in [(true, rows), (false, columns)] {
                if !visit(&Sheet { scan, cells, by_rows, symbol, lines }) {
                    return;
                }
            }
        }
    }
}

impl Sheet<'_> {
    fn cell(&self, line: usize, crossing: usize) -> Cell {
        let size = self.lines.len();
        self.cells[if self.by_rows { line * size + crossing } else { crossing * size + line }]
    }

    /// The symbol's places where those lines meet those crossing lines.
    fn places(&self, lines: u32, crossings: u32) -> Vec<Cell> {
        let mut places = Vec::new();
        for line in indices(lines & SymbolSet::below(self.lines.len()).0) {
            places.extend(indices(self.lines[line] & crossings).map(|crossing| self.cell(line, crossing)));
        }
        places
    }

    /// Whether the places at those crossings lie in one box, which is each cell's first house.
    fn share_a_box(&self, lines: u32, crossings: u32) -> bool {
        let mut shared = None;
        indices(lines).all(|line| {
            indices(self.lines[line] & crossings).all(|crossing| {
                let house = self.scan.grid.houses_of(self.cell(line, crossing))[0];
                *shared.get_or_insert(house) == house
            })
        })
    }

    /// A quick test that spares most of the work of [`Self::fish`].
    fn fins_see_a_target(&self, bases: u32, covers: u32) -> bool {
        let cells = |line: usize, spots: u32| indices(self.lines[line] & spots).map(move |at| self.cell(line, at));
        let seers = self.scan.seeing(self.symbol, indices(bases).flat_map(|line| cells(line, !covers)));
        let mut others = indices(SymbolSet::below(self.lines.len()).0 ^ bases);
        others.any(|line| cells(line, covers).any(|cell| seers.contains(cell)))
    }

    fn fish(&self, technique: Technique, bases: u32, covers: u32) -> Option<Deduction> {
        let fins = self.places(bases, !covers);
        let covered: CellSet = self.places(!bases, covers).into_iter().collect();
        let targets = covered & self.scan.seeing(self.symbol, fins.iter().copied());
        if targets.is_empty() {
            return None;
        }
        let house =
            |cell: &dyn Fn(usize) -> Cell| self.scan.house_with(&(0..self.lines.len()).map(cell).collect::<Vec<_>>());
        let fish = Fish {
            symbol: self.symbol,
            bases: indices(bases).filter_map(|line| house(&|crossing| self.cell(line, crossing))).collect(),
            covers: indices(covers).filter_map(|crossing| house(&|line| self.cell(line, crossing))).collect(),
            body: self.places(bases, covers),
            fins,
        };
        Some(Deduction::removing(technique, in_each(&targets, self.symbol), Box::new(fish)))
    }
}

pub(super) fn basic<const SIZE: usize>(
    scan: &Scan,
    technique: Technique,
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    find_basic(scan, technique, SIZE, budget, found);
}

fn find_basic(scan: &Scan, technique: Technique, size: usize, budget: &mut Budget, found: &mut Vec<Deduction>) {
    each_sheet(scan, &mut |sheet| {
        let operations = choices(sheet.lines, size, size, &mut |bases, covers| {
            if sheet.lines.iter().enumerate().any(|(line, spots)| bases >> line & 1 == 0 && spots & covers != 0) {
                found.extend(sheet.fish(technique, bases, covers));
            }
        });
        can_go_on(budget, operations, found)
    });
}

pub(super) fn finned<const SIZE: usize, const SASHIMI: bool>(
    scan: &Scan,
    technique: Technique,
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    find_finned(scan, technique, SIZE, SASHIMI, budget, found);
}

/// A sashimi fish has a line that would be left with one place if it lost its fins.
fn find_finned(
    scan: &Scan,
    technique: Technique,
    size: usize,
    sashimi: bool,
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    each_sheet(scan, &mut |sheet| {
        let operations = choices(sheet.lines, size, size + FIN_WIDTH, &mut |bases, spread| {
            let mut consider = |fins: u32| {
                if !sheet.share_a_box(bases, fins) {
                    return;
                }
                let covers = spread ^ fins;
                let thinnest = indices(bases).map(|line| (sheet.lines[line] & covers).count_ones()).min().unwrap_or(0);
                if thinnest > 0 && (thinnest == 1) == sashimi && sheet.fins_see_a_target(bases, covers) {
                    found.extend(sheet.fish(technique, bases, covers));
                }
            };
            for first in indices(spread) {
                match (spread.count_ones() as usize).saturating_sub(size) {
                    0 => break,
                    1 => consider(1 << first),
                    _ => indices(spread & (!1 << first)).for_each(|second| consider(1 << first | 1 << second)),
                }
            }
        });
        can_go_on(budget, operations, found)
    });
}

pub(super) struct Fish {
    pub symbol: Symbol,
    pub bases: Vec<usize>,
    pub covers: Vec<usize>,
    pub body: Vec<Cell>,
    pub fins: Vec<Cell>,
}

/// What each of the houses is, for a message to select on.
fn noun(scan: &Scan, houses: &[usize]) -> &'static str {
    let all_are = |kind| houses.iter().all(|&house| scan.grid.houses()[house].kind == kind);
    match (all_are(HouseKind::Row), all_are(HouseKind::Column)) {
        (true, _) => "row",
        (_, true) => "column",
        _ => "house",
    }
}

impl Pattern for Fish {
    fn explain(&self, walk: &mut Walkthrough) {
        let (name, count) = (value(self.symbol), number(self.bases.len()));
        let (bases, covers) = (walk.houses(&self.bases), walk.houses(&self.covers));
        let (line, crossing) = (noun(walk.scan, &self.bases), noun(walk.scan, &self.covers));
        walk.look_in(&self.bases);
        walk.tint(&self.bases);
        walk.show(&self.body, SymbolSet::of(self.symbol), Role::Pattern);
        walk.show(&self.fins, SymbolSet::of(self.symbol), Role::Contrast);
        walk.join(&self.body, self.symbol, &[&self.bases[..], &self.covers].concat());
        let fins = walk.cells(&self.fins, Join::And);
        walk.say(match self.fins[..] {
            [] => msg!("fish-lies-in", crossing, bases, value = name, count, covers),
            _ => msg!("fish-lies-in-with-fin", bases, value = name, covers, fins),
        });
        walk.marks.retain(|mark| !matches!(mark, Mark::Cell(_, Role::Area)));
        walk.tint(&self.covers);
        if self.fins.is_empty() {
            walk.say(msg!("fish-supply", line, crossing, count, value = name));
            return walk.conclude(msg!("fish-no-other", crossing, value = name));
        }
        walk.say(msg!("fish-supply-without-fin", line, crossing, count, value = name));
        walk.conclude(msg!("fish-sees-fin", crossing, value = name));
    }
}
