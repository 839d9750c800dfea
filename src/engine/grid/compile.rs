//! The one place where an unchecked [`GridSpec`] becomes a valid [`Grid`].

use std::rc::Rc;

use super::constraints::{self, Constraint};
use super::extras::check_canvas;
use super::layouts::{Layout, OVERLAPPING_SIZE};
use super::spec::{Blocks, GridSpec, Rule, check_size};
use super::{Cell, CellSet, Grid, House, HouseKind, SymbolSet, Symbols, in_reading_order};
use crate::engine::error::{Result, refuse};
use crate::engine::text::Key;

/// The limit on a value's magnitude, which keeps sums small and labels narrow.
const LARGEST_VALUE: u32 = 999;

impl Grid {
    /// Givens that clash are let through, so that the designer can show them; see [`Grid::conflicts`].
    pub fn new(spec: GridSpec) -> Result<Self> {
        Self::compile(&spec, &spec.rules)
    }

    /// This grid with only the rules and givens of `spec`. An edge that loses its dot does not come under a negative
    /// rule, so no solution is lost.
    pub(super) fn relaxed_to(&self, spec: &GridSpec) -> Result<Self> {
        Self::compile(spec, &self.spec.rules)
    }

    fn compile(spec: &GridSpec, exempting: &[Rule]) -> Result<Self> {
        check_shape(spec)?;
        let mut grid = Self::bare(spec.clone());
        if let Some(canvas) = &spec.extras.canvas {
            grid.add_listed_houses(&canvas.houses)?;
        } else {
            grid.add_blocks(&spec.blocks)?;
            grid.add_lines();
        }
        for &cell in &grid.cells {
            grid.domains[cell] = grid.symbols.all();
        }
        constraints::add_rules(&mut grid, &spec.rules, exempting)?;
        grid.link_peers();
        grid.read_givens()?;
        Ok(grid)
    }

    fn bare(spec: GridSpec) -> Self {
        let area = spec.givens.len();
        let subgrids =
            if spec.extras.canvas.is_some() { vec![(0..area).collect()] } else { spec.layout.subgrids(spec.size) };
        Self {
            symbols: Symbols::new(&spec.values, spec.numerals),
            width: spec.shape().1,
            cells: in_reading_order(&subgrids.concat()),
            cell_set: subgrids.iter().flatten().copied().collect(),
            subgrids,
            houses: Vec::new(),
            houses_of: vec![Vec::new(); area].into(),
            peers: Rc::default(),
            peer_sets: vec![CellSet::EMPTY; area],
            rivals: vec![Vec::new(); area],
            rival_sets: vec![CellSet::EMPTY; area],
            has_rivals: false,
            domains: vec![SymbolSet::EMPTY; area],
            constraints: Vec::new(),
            constraints_of: vec![Vec::new(); area],
            givens: vec![None; area],
            spec,
        }
    }

    /// A house that sub-grids share is kept once.
    pub(super) fn add_house(&mut self, kind: HouseKind, subgrid: usize, number: usize, cells: Vec<Cell>) {
        let set: CellSet = cells.iter().copied().collect();
        if cells.first().is_none_or(|&cell| self.houses_of[cell].iter().any(|&house| self.houses[house].set == set)) {
            return;
        }
        for &cell in &cells {
            Rc::make_mut(&mut self.houses_of)[cell].push(self.houses.len());
            self.peer_sets[cell] |= set;
        }
        self.houses.push(House { kind, number, subgrid, full: cells.len() == self.size(), cells, set });
    }

    pub(super) fn add_rivals(&mut self, first: Cell, second: Cell) {
        self.has_rivals = true;
        for (cell, other) in [(first, second), (second, first)] {
            if !self.rival_sets[cell].contains(other) {
                self.rival_sets[cell].insert(other);
                self.rivals[cell].push(other);
                self.peer_sets[cell].insert(other);
            }
        }
    }

    pub(super) fn add_constraint(&mut self, constraint: Rc<dyn Constraint>) {
        for &cell in constraint.cells() {
            self.constraints_of[cell].push(self.constraints.len());
        }
        self.constraints.push(constraint);
    }

    /// Refuses cells that are not in the grid, or are too many to differ. `what` starts the message.
    pub(super) fn check_room(&self, what: Key, cells: &[Cell]) -> Result<()> {
        self.check_cells(what, cells)?;
        let (count, values) = (cells.len(), self.symbols().len());
        if count > values {
            refuse!("grid-part-too-large", what, cell = self.cell_name(cells[0]), count, values);
        }
        Ok(())
    }

    /// Refuses a list that is empty, leaves the grid or names a cell twice. `what` starts the message.
    pub(super) fn check_cells(&self, what: Key, cells: &[Cell]) -> Result<()> {
        if cells.is_empty() {
            refuse!("grid-part-empty", what);
        } else if !cells.iter().all(|&cell| self.cell_set.contains(cell)) {
            refuse!("grid-part-outside", what);
        } else if cells.iter().copied().collect::<CellSet>().len() < cells.len() {
            refuse!("grid-part-cell-twice", what);
        }
        Ok(())
    }

    fn add_lines(&mut self) {
        let size = self.size();
        for (subgrid, cells) in self.subgrids.clone().iter().enumerate() {
            for (row, line) in cells.chunks(size).enumerate() {
                self.add_house(HouseKind::Row, subgrid, row, line.to_vec());
            }
            for column in 0..size {
                let line = cells[column..].iter().step_by(size).copied().collect();
                self.add_house(HouseKind::Column, subgrid, column, line);
            }
        }
        if self.spec.layout.has_position_houses() {
            for position in 0..size * size {
                let cells = self.subgrids.iter().map(|universe| universe[position]).collect();
                self.add_house(HouseKind::Position, 0, position, cells);
            }
        }
    }

    fn add_listed_houses(&mut self, houses: &[Vec<Cell>]) -> Result<()> {
        for cells in houses {
            self.check_cells(Key("grid-part-house"), cells)?;
            let shares = |line: fn(Cell, usize) -> usize| {
                cells.iter().all(|&cell| line(cell, self.width) == line(cells[0], self.width))
            };
            let kind = match (shares(|cell, width| cell / width), shares(|cell, width| cell % width)) {
                (true, _) => HouseKind::Row,
                (_, true) => HouseKind::Column,
                _ => HouseKind::Block,
            };
            self.add_house(kind, 0, self.houses.iter().filter(|house| house.kind == kind).count(), cells.clone());
        }
        Ok(())
    }

    fn add_blocks(&mut self, blocks: &Blocks) -> Result<()> {
        let size = self.size();
        match *blocks {
            Blocks::None => {}
            Blocks::Rectangles { rows, columns } => {
                if rows < 2 || columns < 2 || rows.checked_mul(columns) != Some(size) {
                    refuse!("grid-blocks-misfit", rows, columns, size);
                }
                for (subgrid, cells) in self.subgrids.clone().iter().enumerate() {
                    for block in 0..size {
                        let corner = block / rows * rows * size + block % rows * columns;
                        let piece = (0..size).map(|at| cells[corner + at / columns * size + at % columns]).collect();
                        self.add_house(HouseKind::Block, subgrid, block, piece);
                    }
                }
            }
            Blocks::Jigsaw(ref pieces) => {
                for (number, piece) in pieces.iter().enumerate() {
                    self.check_cells(Key("grid-part-jigsaw-block"), piece)?;
                    if piece.len() != size {
                        refuse!("grid-jigsaw-size", number = number + 1, count = piece.len(), size);
                    } else if let Some(&cell) = piece.iter().find(|&&cell| !self.houses_of[cell].is_empty()) {
                        refuse!("grid-jigsaw-overlap", cell = self.cell_name(cell));
                    }
                    let subgrid = self.subgrids.iter().position(|cells| cells.contains(&piece[0])).unwrap_or(0);
                    self.add_house(HouseKind::Block, subgrid, number, piece.clone());
                }
            }
        }
        Ok(())
    }

    fn link_peers(&mut self) {
        self.peer_sets.iter_mut().enumerate().for_each(|(cell, peers)| peers.remove(cell));
        let list = |peers: &CellSet| {
            let mut list = Vec::with_capacity(peers.len());
            peers.iter().for_each(|peer| list.push(peer));
            list
        };
        self.peers = self.peer_sets.iter().map(list).collect();
    }

    fn read_givens(&mut self) -> Result<()> {
        for (cell, given) in self.spec.givens.iter().enumerate() {
            let Some(value) = *given else { continue };
            self.givens[cell] = self.symbols.symbol(value);
            if !self.has_cell(cell) {
                refuse!("grid-given-outside", cell = self.cell_name(cell));
            } else if self.givens[cell].is_none() {
                refuse!("grid-given-unknown", value, cell = self.cell_name(cell));
            }
        }
        Ok(())
    }
}

fn check_shape(spec: &GridSpec) -> Result<()> {
    let size = spec.size;
    check_size(size)?;
    let (rows, columns) = spec.shape();
    if spec.extras.canvas.is_some() {
        check_canvas(rows, columns)?;
        if spec.layout != Layout::Single || !spec.rules.is_empty() {
            refuse!("grid-free-shape-rules");
        }
    }
    spec.extras.check(rows * columns)?;
    if spec.layout != Layout::Single && size != OVERLAPPING_SIZE {
        refuse!("grid-layout-size", layout = spec.layout.name(), size);
    } else if spec.values.len() != size {
        refuse!("grid-value-count", size, count = spec.values.len());
    } else if let Some(value) = spec.values.iter().find(|value| value.unsigned_abs() > LARGEST_VALUE) {
        refuse!("grid-value-too-large", value, largest_value = LARGEST_VALUE);
    } else if spec.givens.len() != rows * columns {
        refuse!("grid-cell-count", wanted = rows * columns, count = spec.givens.len());
    }
    Ok(())
}
