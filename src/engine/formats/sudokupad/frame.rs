//! Fits a board to a grid: the usual square where it surely is one, and else a canvas with the houses that surely hold.

use std::collections::BTreeSet;

use super::board::{Answer, Board};
use super::prose::Prose;
use crate::engine::formats::fpuzzles;
use crate::engine::grid::cosmetics::{CELL, Cosmetic, Depth, Figure, Pen, Rgba};
use crate::engine::grid::extras::Canvas;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, GridSpec, LARGEST_SIZE, SMALLEST_SIZE};
use crate::engine::grid::{Cell, CellSet};

/// Where the Sudoku lies on a board, which may have a margin of cells round it.
pub(super) struct Square {
    top: usize,
    left: usize,
    size: usize,
    /// The board's cells, in reading order.
    cells: Vec<Cell>,
}

impl Square {
    fn new(board: &Board, top: usize, left: usize, size: usize) -> Self {
        let cells = (0..size * size).map(|at| (top + at / size) * board.columns + left + at % size).collect();
        Self { top, left, size, cells }
    }

    /// The one that regions of its own size tile, or else the whole of a square board.
    pub fn of(board: &Board) -> Option<Self> {
        let tiled = |size: usize| {
            let cells: CellSet =
                board.regions.iter().filter(|region| region.len() == size).flatten().copied().collect();
            let first = cells.iter().next().filter(|_| cells.len() == size * size)?;
            let square = Self::new(board, first / board.columns, first % board.columns, size);
            (square.left + size <= board.columns && cells.iter().eq(square.cells.iter().copied())).then_some(square)
        };
        let whole = || (board.rows == board.columns).then(|| Self::new(board, 0, 0, board.rows));
        (SMALLEST_SIZE..=LARGEST_SIZE).find_map(tiled).or_else(whole)
    }

    pub fn fills(&self, board: &Board) -> bool {
        self.cells.len() == board.givens.len()
    }

    fn lines(&self) -> Vec<Vec<Cell>> {
        lines_of(&self.cells, self.size)
    }
}

fn lines_of(cells: &[Cell], width: usize) -> Vec<Vec<Cell>> {
    let columns = (0..width).map(|column| cells[column..].iter().step_by(width).copied().collect());
    cells.chunks(width).map(<[Cell]>::to_vec).chain(columns).collect()
}

impl Board {
    /// The setter's answer, or else the given.
    fn known(&self, cell: Cell) -> Option<i32> {
        self.solution.get(cell).and_then(|answer| answer.value()).or(self.givens[cell])
    }

    /// Whether values surely do not repeat in any of the groups. Without a solution, the prose must say so.
    fn keeps(&self, groups: &[Vec<Cell>], prose: &Prose) -> bool {
        let is_distinct = |group: &Vec<Cell>| {
            let mut seen = BTreeSet::new();
            group.iter().filter_map(|&cell| self.known(cell)).all(|value| seen.insert(value))
        };
        groups.iter().all(is_distinct) && (!self.solution.is_empty() || prose.is_empty() || prose.keeps_sudoku())
    }

    /// The values to offer in the cells. They never tell which of 1 to 9 the solution leaves out.
    fn values(&self, cells: &[Cell], size: usize, prose: &Prose) -> Vec<i32> {
        let mut values: Vec<i32> = cells.iter().filter_map(|&cell| self.known(cell)).collect();
        if self.solution.is_empty() {
            values.extend(prose.digit_range().into_iter().flatten());
        }
        values.sort_unstable();
        values.dedup();
        let (size, lowest) = (size as i32, i32::from(values.first() != Some(&0)));
        let is_within = values.last().is_none_or(|&highest| highest < lowest + size);
        let is_latin = is_within && (lowest == 1 || values.len() == size as usize);
        values.extend(if is_latin { lowest..lowest + size } else { 1..10 });
        values.sort_unstable();
        values.dedup();
        values.truncate(LARGEST_SIZE);
        values
    }

    /// Its words, drawings and fog, with the givens and solution of `cells`.
    fn spec(&self, cells: &[Cell], values: Vec<i32>) -> GridSpec {
        let symbol = |value: i32| values.iter().position(|&known| known == value).map(|index| index as u8);
        let mut extras = self.extras.clone();
        if !self.solution.is_empty() {
            extras.solution = cells.iter().map(|&cell| self.known(cell).and_then(symbol)).collect();
        }
        GridSpec {
            givens: cells.iter().map(|&cell| self.givens[cell].filter(|given| values.contains(given))).collect(),
            title: self.title.clone(),
            author: self.author.clone(),
            note: self.rules.clone(),
            extras,
            values: values.clone(),
            ..GridSpec::blank(values.len(), Layout::Single)
        }
    }

    /// The square alone, if the usual rules surely hold in it. What is drawn round it stays, as a margin.
    pub fn as_square(&self, square: &Square, prose: &Prose) -> Option<GridSpec> {
        let Square { top, left, size, ref cells } = *square;
        let place = |cell: Cell| cells.binary_search(&cell).ok();
        let regions: Vec<_> =
            self.regions.iter().filter(|region| region.iter().any(|&cell| place(cell).is_some())).cloned().collect();
        let values = self.values(cells, size, prose);
        let mut labels = vec![fpuzzles::NO_REGION; cells.len()];
        for (number, region) in regions.iter().enumerate() {
            for &cell in Some(region).filter(|region| region.len() == size)? {
                (std::mem::replace(&mut labels[place(cell)?], number) == fpuzzles::NO_REGION).then_some(())?;
            }
        }
        let is_usual = values.len() == size
            && size >= SMALLEST_SIZE
            && self.keeps(&[square.lines(), regions].concat(), prose)
            && !(self.lets_rows_repeat && self.solution.is_empty())
            && cells.iter().all(|&cell| self.solution.get(cell) != Some(&Answer::Blank))
            && (square.fills(self) || self.extras.fog.is_none());
        let mut spec = is_usual.then(|| self.spec(cells, values))?;
        spec.blocks = fpuzzles::blocks(size, &labels);
        for (cell, given) in self.givens.iter().enumerate().filter(|&(cell, _)| place(cell).is_none()) {
            let pen = Pen::filling(Depth::Over, Rgba::BLACK);
            spec.extras
                .cosmetics
                .extend(given.map(|given| Cosmetic::text(pen, self.centre(cell), 66, given.to_string())));
        }
        for cosmetic in &mut spec.extras.cosmetics {
            cosmetic.figure.move_points(&|(x, y)| (x - left as i32 * CELL, y - top as i32 * CELL));
        }
        Some(spec)
    }

    /// The whole board, every cell of which can be written in.
    pub fn as_canvas(&self, square: Option<&Square>, prose: &Prose) -> GridSpec {
        let all: Vec<Cell> = (0..self.givens.len()).collect();
        let size =
            square.filter(|square| !square.fills(self)).map_or(self.rows.max(self.columns), |square| square.size);
        let mut spec =
            self.spec(&all, self.values(&all, size.clamp(SMALLEST_SIZE, 9).max(self.largest_region()), prose));
        let lines = match square {
            Some(square) => square.lines(),
            None if self.solution.is_empty() && self.rows.max(self.columns) > spec.size => Vec::new(),
            None => lines_of(&all, self.columns),
        };
        let regions: Vec<_> = self.regions.iter().filter(|region| region.len() <= spec.size).cloned().collect();
        let (rows, columns): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| line.len() > 1 && line[1] == line[0] + 1);
        let sure = [rows, columns].into_iter().filter(|_| !self.lets_rows_repeat || !self.solution.is_empty());
        let mut houses: Vec<_> = sure.chain([regions]).filter(|groups| self.keeps(groups, prose)).flatten().collect();
        houses.retain(|house| house.len() > 1);
        houses.truncate(all.len());
        let pen = Pen { sharp: true, ..Pen::stroking(Depth::Frame, Rgba::BLACK, 47) };
        let outline = |region: &Vec<Cell>| {
            let cells = region.iter().map(|&cell| self.centre(cell)).collect();
            Cosmetic::new(pen, Figure::Cage { cells, inset: 0, label: String::new() })
        };
        let first_over = spec.extras.cosmetics.partition_point(|cosmetic| cosmetic.pen.depth == Depth::Under);
        spec.extras.cosmetics.splice(first_over..first_over, self.regions.iter().map(outline));
        spec.extras.canvas = Some(Canvas { rows: self.rows, columns: self.columns, houses });
        (spec.blocks, spec.extras.unread_rules) = (Blocks::None, true);
        spec
    }

    /// The size of the regions, if they all have the same and it could be the number of values.
    fn largest_region(&self) -> usize {
        let size = self.regions.first().map_or(0, Vec::len);
        let is_even = self.regions.len() > 2 && self.regions.iter().all(|region| region.len() == size);
        if is_even && size <= self.rows.max(self.columns).min(LARGEST_SIZE) { size } else { 0 }
    }
}
