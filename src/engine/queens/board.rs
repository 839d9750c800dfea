//! The regions of a puzzle, and its one-line text.

use std::fmt;
use std::str::FromStr;

use super::cells::Cells;
use crate::engine::error::{Error, Result, refuse};

pub const MAX_SIZE: usize = 18;
const MIN_SIZE: usize = 4;

/// What must hold exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Region,
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(pub Kind, pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    regions: Vec<u8>,
    /// The cells of each unit, by kind.
    units: [Vec<Cells>; 3],
    /// For each cell, its row, its column and the cells that touch it.
    reach: Vec<Cells>,
}

impl Board {
    pub(super) fn new(size: usize, regions: Vec<u8>) -> Self {
        let mut units = [(); 3].map(|()| vec![Cells::default(); size]);
        for (cell, &region) in regions.iter().enumerate() {
            for (units, index) in units.iter_mut().zip([region.into(), cell / size, cell % size]) {
                units[index].insert(cell);
            }
        }
        let [_, rows, columns] = &units;
        let band = |lines: &[Cells], at: usize| lines[at.saturating_sub(1)] | lines[(at + 1).min(size - 1)];
        let reach =
            |(row, column): (usize, usize)| rows[row] | columns[column] | band(rows, row) & band(columns, column);
        let reach = (0..size * size).map(|cell| reach((cell / size, cell % size))).collect();
        Self { size, regions, units, reach }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Regions count from 0 in the order of their letters.
    pub fn region(&self, cell: usize) -> usize {
        self.regions[cell].into()
    }

    pub fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    pub(super) fn cells(&self, Unit(kind, index): Unit) -> Cells {
        self.units[kind as usize][index]
    }

    pub(super) fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let size = self.size;
        [Kind::Region, Kind::Row, Kind::Column].into_iter().flat_map(move |kind| (0..size).map(move |i| Unit(kind, i)))
    }

    pub(super) fn index_of(&self, kind: Kind, cell: usize) -> usize {
        match kind {
            Kind::Region => self.region(cell),
            Kind::Row => cell / self.size,
            Kind::Column => cell % self.size,
        }
    }

    /// The other cells that a queen in `cell` rules out.
    pub(super) fn attacked_by(&self, cell: usize) -> Cells {
        (self.reach[cell] | self.cells(Unit(Kind::Region, self.region(cell)))) - Cells::one(cell)
    }

    /// For each region, a bit for each other region that shares a side with it.
    pub(super) fn borders(&self) -> Vec<u32> {
        let mut borders = vec![0; self.size];
        for cell in 0..self.regions.len() {
            let own = self.region(cell);
            beside(self.size, cell).for_each(|other| borders[own] |= (1 << self.region(other)) & !(1 << own));
        }
        borders
    }

    pub(super) fn reassign(&mut self, cell: usize, region: usize) {
        let (old, regions) = (self.region(cell), &mut self.units[Kind::Region as usize]);
        regions[old] = regions[old] - Cells::one(cell);
        regions[region].insert(cell);
        self.regions[cell] = region as u8;
    }
}

/// The cells that share a side with `cell`.
pub fn beside(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let (up, left) = ((row > 0).then(|| cell - size), (column > 0).then(|| cell - 1));
    [up, left, (column + 1 < size).then_some(cell + 1), (row + 1 < size).then_some(cell + size)].into_iter().flatten()
}

/// Regions are lettered in reading order, which tells nothing about the solution.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut seen = Vec::new();
        for (cell, region) in self.regions.iter().enumerate() {
            let index = seen.iter().position(|other| other == region).unwrap_or_else(|| {
                seen.push(*region);
                seen.len() - 1
            });
            let slash = if cell > 0 && cell % self.size == 0 { "/" } else { "" };
            write!(f, "{slash}{}", char::from(b'A' + index as u8))?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(stray) = text.chars().find(|&letter| !letter.is_ascii_alphabetic() && letter != '/') {
            refuse!("queens-bad-region", stray);
        }
        let size = text.split('/').count();
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            refuse!("queens-bad-size", least = MIN_SIZE, most = MAX_SIZE, size);
        }
        if let Some((index, row)) = text.split('/').enumerate().find(|(_, row)| row.len() != size) {
            refuse!("queens-uneven-row", size, row = index + 1, count = row.len());
        }
        let letters: Vec<u8> = (b'A'..=b'z').filter(|letter| text.as_bytes().contains(letter)).collect();
        if letters.len() != size {
            refuse!("queens-region-count", size, count = letters.len());
        }
        let regions = text.bytes().filter_map(|letter| letters.iter().position(|&known| known == letter));
        Ok(Self::new(size, regions.map(|region| region as u8).collect()))
    }
}
