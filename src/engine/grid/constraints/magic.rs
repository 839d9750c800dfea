//! A magic square: its rows, its columns and, unless it is semi-magic, its two diagonals have one sum.

use std::rc::Rc;

use super::arrangements::Arrangements;
use super::equation::Equation;
use super::ideas::{EXPLAINS, Idea, Scene};
use super::{Constraint, keep, words};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::{Cell, CellSet, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

const SIDES: std::ops::RangeInclusive<usize> = 3..=5;
/// While the sum could be more things than this, nothing is pruned.
const MOST_TOTALS: i64 = 64;

pub fn add(grid: &mut Grid, cells: &[Cell], semi: bool) -> Result<()> {
    grid.check_cells(Key("clue-magic-one"), cells)?;
    let (side, corner) = (cells.len().isqrt(), cells[0]);
    let square = (0..side * side).map(|at| corner + at / side * grid.width() + at % side);
    if !SIDES.contains(&side) || corner % grid.width() + side > grid.width() || !square.eq(cells.iter().copied()) {
        refuse!("magic-not-square", cell = grid.cell_name(corner));
    }
    let mut lines: Vec<(usize, usize)> = (0..side).flat_map(|at| [(at * side, 1), (at, side)]).collect();
    if !semi {
        lines.extend([(0, side + 1), (side - 1, side - 1)]);
    }
    let line = |&(start, stride): &(usize, usize)| {
        Equation::sum(grid, &(0..side).map(|step| cells[start + step * stride]).collect::<Vec<_>>(), false)
    };
    let mut lines: Vec<Equation> = lines.iter().map(line).collect();
    let (set, name) = (cells.iter().copied().collect::<CellSet>(), Name { corner, semi });
    let is_house = grid.houses().iter().any(|house| house.set == set);
    if cells.len() != grid.size() || !(is_house || Arrangements::new(grid, cells.to_vec(), false).all_differ()) {
        grid.add_constraint(Rc::new(OpenSquare { name, cells: cells.to_vec(), lines }));
        return Ok(());
    }
    let whole = grid.house_sum();
    if whole % side as i64 != 0 {
        refuse!("magic-cannot-share", whole, side, square = name.text(grid));
    }
    if side == 3 && !semi {
        // Three times the centre is the sum of a line.
        lines.insert(0, Equation::new(grid, &[(cells[4], 3)]));
    }
    lines.into_iter().for_each(|sum| grid.add_constraint(Rc::new(Line { name, sum, total: whole / side as i64 })));
    Ok(())
}

#[derive(Clone, Copy)]
struct Name {
    corner: Cell,
    semi: bool,
}

impl Name {
    const TECHNIQUE: (&str, Key) = ("magic-square", Key("clue-technique-magic-square"));

    fn text(self, grid: &Grid) -> Text {
        let clue = if self.semi { Key("clue-semimagic-the") } else { Key("clue-magic-the") };
        msg!("clue-name-at", clue, cell = grid.cell_name(self.corner))
    }
}

/// One line of a square that holds every value, whose sum is therefore known.
struct Line {
    name: Name,
    sum: Equation,
    total: i64,
}

impl Constraint for Line {
    fn cells(&self) -> &[Cell] {
        self.sum.cells()
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        self.sum.prune(symbols, sets, self.total, work)
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        self.sum.is_broken(symbols, entries, self.total)
    }

    fn technique(&self) -> (&'static str, Key) {
        Name::TECHNIQUE
    }

    fn name(&self, grid: &Grid) -> Text {
        self.name.text(grid)
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        EXPLAINS.then_some(())?;
        let (semi, total) = (self.name.semi, self.total);
        let rule = msg!("magic-total", clue = scene.name, semi, total);
        if scene.cells.len() > 1 {
            return Some(scene.sum(scene.cells, total)?.given(rule, Vec::new()));
        }
        let (four, square) = (4 * total, 3 * total);
        scene.one_cell(|_, _| Text::sentences([rule.clone(), msg!("magic-centre", four, square)]))
    }
}

/// A square whose sum is not known beforehand.
struct OpenSquare {
    name: Name,
    cells: Vec<Cell>,
    lines: Vec<Equation>,
}

impl OpenSquare {
    /// The least and the most that every line could make.
    fn range(&self, range_of: &dyn Fn(&Equation) -> (i64, i64)) -> (i64, i64) {
        let ranges = self.lines.iter().map(range_of);
        ranges.fold((i64::MIN, i64::MAX), |(least, most), (low, high)| (least.max(low), most.min(high)))
    }
}

impl Constraint for OpenSquare {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let (least, most) = self.range(&|line| line.range(symbols, &|cell| sets[cell]));
        if most - least >= MOST_TOTALS {
            return true;
        }
        let before: Vec<SymbolSet> = self.cells.iter().map(|&cell| sets[cell]).collect();
        let mut used = vec![SymbolSet::EMPTY; before.len()];
        for total in least..=most {
            if keep(&self.cells, &before, sets) && self.lines.iter().all(|line| line.prune(symbols, sets, total, work))
            {
                used.iter_mut().zip(&self.cells).for_each(|(used, &cell)| *used |= sets[cell]);
            }
        }
        keep(&self.cells, &used, sets)
    }

    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool {
        let (least, most) = self.range(&|line| line.range_of_entries(symbols, entries));
        least > most
    }

    fn technique(&self) -> (&'static str, Key) {
        Name::TECHNIQUE
    }

    fn name(&self, grid: &Grid) -> Text {
        self.name.text(grid)
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        EXPLAINS.then_some(())?;
        let (least, most) = self.range(&|line| line.range(scene.grid.symbols(), &|cell| scene.before[cell]));
        let (semi, sums) = (self.name.semi, Scene::totals(&Vec::from_iter(least..=most)));
        scene.one_cell(|cell, lost| {
            msg!("magic-no-way", semi, clue = scene.name, sums, lost = words::either(lost), cell = scene.cell(cell))
        })
    }
}
