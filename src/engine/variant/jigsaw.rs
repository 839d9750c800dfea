//! Cuts jigsaw pieces by trading cells between plain ones. A solution is known at every step, so they can be filled.

use super::canvas::Canvas;
use super::effort::Effort;
use super::fill::fill;
use super::symmetry::{CellSymmetry, keeps};
use super::variety::is_varied;
use crate::engine::error::{Result, refuse};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, GridSpec, GroupPattern, Rule};
use crate::engine::grid::{Cell, Entries, Grid};
use crate::engine::rng::Rng;

/// What the pieces are to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    Blocks,
    ExtraGroups,
}

/// The most pieces that one trade passes through.
const LONGEST_TRADE: usize = 4;
/// Trades tried for each cell while one solution is kept.
const TRIES_PER_CELL: usize = 12;
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 24;

impl Pieces {
    pub(super) fn added_to(self, spec: &GridSpec, pieces: &[Vec<Cell>]) -> GridSpec {
        let mut spec = spec.clone();
        if self == Self::ExtraGroups {
            spec.rules.extend(pieces.iter().cloned().map(Rule::ExtraGroup));
            return spec;
        }
        spec.blocks = Blocks::Jigsaw(pieces.to_vec());
        if spec.layout == Layout::CluelessExplosion {
            // The tenth grid's boxes are scattered over the pieces, so they become groups.
            let mut subgrids = spec.layout.subgrids(spec.size);
            let tenth = subgrids.pop().unwrap_or_default();
            for mut cells in subgrids {
                cells.retain(|cell| tenth.contains(cell));
                let group = Rule::ExtraGroup(cells);
                spec.rules.retain(|rule| *rule != group);
                spec.rules.push(group);
            }
        }
        spec
    }
}

/// Pieces for `frame`, and a solution that keeps both them and its rules.
///
/// `known` is a solution of `frame`, for groups that start from its blocks.
pub(super) fn cut(
    frame: &GridSpec,
    kind: Pieces,
    mirrors: &CellSymmetry,
    known: Option<Entries>,
    effort: &mut Effort,
) -> Result<(Vec<Vec<Cell>>, Entries)> {
    let mut canvas = Canvas::of(frame);
    if frame.layout == Layout::CluelessExplosion {
        canvas.homes.iter_mut().for_each(|homes| *homes &= (1 << frame.size) - 1);
    }
    let is_symmetric = |pieces: &Vec<Vec<Cell>>| mirrors.maps.iter().all(|map| keeps(map, pieces));
    let Some(plain) = plain_cuts(frame, kind, &canvas).into_iter().find(is_symmetric) else {
        refuse!("variant-jigsaw-symmetry");
    };
    let grid_of = |pieces: &[Vec<Cell>]| Grid::new(kind.added_to(frame, pieces));
    let mut solution = known.map_or_else(|| fill(&grid_of(&plain)?, effort), Ok)?;
    let mut cutter = Cutter::new(&canvas, mirrors, plain.clone());
    let empty = vec![None; solution.len()];
    let disjoint = kind == Pieces::Blocks && frame.rules.contains(&Rule::Groups(GroupPattern::Disjoint));
    let reshaped = |cutter: &Cutter| cutter.pieces.iter().filter(|piece| !plain.contains(piece)).count();
    // A trade of equal values keeps the solution, unless it is mirrored or moves the disjoint groups with it.
    let keeps_solution = mirrors.maps.len() == 1 && !disjoint;
    let rounds = if keeps_solution { MOST_ROUNDS } else { 8 * plain.len() };
    for round in 1..=rounds {
        let mut tries = 0..TRIES_PER_CELL * canvas.cells.len();
        if keeps_solution {
            tries.for_each(|_| _ = cutter.trade(&|cell, other| solution[cell] == solution[other], effort.rng));
            if round >= FEWEST_ROUNDS && (reshaped(&cutter) == plain.len() || plain.len() > 10 && reshaped(&cutter) > 0)
            {
                break;
            }
            // Another solution allows other trades.
            let grid = grid_of(&cutter.pieces)?;
            solution = effort.refill(&grid, &empty).filter(|fresh| is_varied(&grid, fresh)).unwrap_or(solution);
        } else {
            let before = cutter.pieces.clone();
            // One trade a round, which is taken back unless the grid can still be filled.
            _ = tries.any(|_| cutter.trade(&|_, _| true, effort.rng));
            match effort.refill(&grid_of(&cutter.pieces)?, &empty) {
                Some(found) => solution = found,
                None => cutter = Cutter::new(&canvas, mirrors, before),
            }
        }
        effort.report(round, rounds);
    }
    if reshaped(&cutter) == 0 {
        refuse!("variant-jigsaw-not-found");
    }
    Ok((cutter.pieces, solution))
}

/// Ways to start, best first.
fn plain_cuts(frame: &GridSpec, kind: Pieces, canvas: &Canvas) -> Vec<Vec<Vec<Cell>>> {
    let size = frame.size;
    let rectangles = |rows: usize, columns: usize| -> Vec<Vec<Cell>> {
        let is_corner = |cell: &&Cell| {
            (*cell / canvas.width).is_multiple_of(rows) && (*cell % canvas.width).is_multiple_of(columns)
        };
        let piece = |corner: &Cell| (0..size).map(|at| corner + at / columns * canvas.width + at % columns).collect();
        canvas.cells.iter().filter(is_corner).map(piece).collect()
    };
    let mut cuts = Vec::new();
    match (&frame.blocks, kind) {
        (Blocks::Jigsaw(pieces), Pieces::ExtraGroups) if pieces.len() * size == canvas.cells.len() => {
            cuts.push(pieces.clone())
        }
        (&Blocks::Rectangles { rows, columns }, Pieces::ExtraGroups) => cuts.push(rectangles(rows, columns)),
        _ => {}
    }
    match Blocks::usual(size) {
        Blocks::Rectangles { rows, columns } => cuts.push(rectangles(rows, columns)),
        _ => cuts.extend([bands(size), rectangles(1, size)]),
    }
    cuts
}

/// Near-rectangles for a prime size: bands of nearly equal height, each dealt out column by column.
fn bands(size: usize) -> Vec<Vec<Cell>> {
    let count = size.isqrt();
    let mut pieces = Vec::new();
    for band in 0..count {
        let edge = |band: usize| (band * size + count / 2) / count;
        let (top, height) = (edge(band), edge(band + 1) - edge(band));
        let cells: Vec<Cell> = (0..height * size).map(|at| (top + at % height) * size + at / height).collect();
        pieces.extend(cells.chunks(size).map(<[Cell]>::to_vec));
    }
    pieces.iter_mut().for_each(|piece| piece.sort_unstable());
    pieces
}

struct Cutter<'a> {
    canvas: &'a Canvas,
    mirrors: &'a CellSymmetry,
    /// Each in reading order.
    pieces: Vec<Vec<Cell>>,
    owner: Vec<usize>,
}

impl<'a> Cutter<'a> {
    fn new(canvas: &'a Canvas, mirrors: &'a CellSymmetry, pieces: Vec<Vec<Cell>>) -> Self {
        let mut owner = vec![0; canvas.homes.len()];
        for (index, piece) in pieces.iter().enumerate() {
            piece.iter().for_each(|&cell| owner[cell] = index);
        }
        Self { canvas, mirrors, pieces, owner }
    }

    /// Tries one trade at random. Whether it was made.
    fn trade(&mut self, alike: &dyn Fn(Cell, Cell) -> bool, rng: &mut Rng) -> bool {
        let Some(ring) = self.ring(alike, rng) else { return false };
        let (mut owner, mut touched) = (self.owner.clone(), Vec::new());
        for map in &self.mirrors.maps {
            for &(cell, next) in &ring {
                owner[map[cell]] = self.owner[map[next]];
                touched.push(owner[map[cell]]);
            }
        }
        let piece = |index: usize| self.canvas.cells.iter().copied().filter(|&cell| owner[cell] == index).collect();
        let mut reshaped: Vec<Vec<Cell>> = Vec::new();
        for &index in &touched {
            let new: Vec<Cell> = piece(index);
            if !self.is_pleasant(&new, &self.pieces[index]) {
                return false;
            }
            reshaped.push(new);
        }
        let made = self.mirrors.maps.iter().all(|map| keeps(map, &reshaped));
        if made {
            touched.into_iter().zip(reshaped).for_each(|(index, piece)| self.pieces[index] = piece);
            self.owner = owner;
        }
        made
    }

    /// Cells with the neighbour whose piece each is to join, such that every piece gains a cell like the one it loses.
    fn ring(&self, alike: &dyn Fn(Cell, Cell) -> bool, rng: &mut Rng) -> Option<Vec<(Cell, Cell)>> {
        let first = *rng.pick(&self.canvas.cells)?;
        let (mut ring, mut cell) = (Vec::new(), first);
        while ring.len() < LONGEST_TRADE {
            let open = |next: Cell| {
                self.canvas.homes[next] == self.canvas.homes[cell]
                    && self.owner[next] != self.owner[cell]
                    && ring.iter().all(|&(_, joined)| self.owner[joined] != self.owner[next])
            };
            let next = pick_where(&self.canvas.neighbours[cell], &open, rng)?;
            ring.push((cell, next));
            if self.owner[next] == self.owner[first] {
                return Some(ring);
            }
            cell = pick_where(&self.pieces[self.owner[next]], &|other| alike(cell, other), rng)?;
        }
        None
    }

    /// Connected, and neither stringy nor sprawling, or at least no more so than it was.
    fn is_pleasant(&self, piece: &[Cell], old: &[Cell]) -> bool {
        let size = old.len();
        let joins = |cells: &[Cell]| {
            cells.iter().flat_map(|&cell| &self.canvas.neighbours[cell]).filter(|next| cells.contains(next)).count() / 2
        };
        let length = |cells: &[Cell]| {
            let (rows, columns) = self.canvas.extent(cells);
            rows.max(columns)
        };
        piece.len() == size
            && self.canvas.is_connected(piece)
            && joins(piece) >= joins(old).min(size - 1 + (size - 4) / 3)
            && length(piece) <= length(old).max(size.isqrt() * 3 / 2 + 1)
    }
}

fn pick_where(cells: &[Cell], wanted: &dyn Fn(Cell) -> bool, rng: &mut Rng) -> Option<Cell> {
    let mut found = cells.iter().copied().filter(|&cell| wanted(cell));
    let count = found.clone().count();
    found.nth(rng.below(count))
}
