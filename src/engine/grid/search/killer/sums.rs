//! A grid as nothing but sums: its cages, its full houses, and their innies and outies.

use super::{ALL, CELLS};
use crate::engine::bits::bits;
use crate::engine::grid::spec::{CageClue, Repeats};
use crate::engine::grid::totals::{Limits, Tiling};
use crate::engine::grid::{Cell, Grid, SymbolSet};

/// Each has a bit in a `u128`. Cages come first, and the rest only speed the search, so any may be left out.
pub const MOST: usize = 128;
const TOTALS: Limits = Limits { innies: 8, outies: 6, both: 6 };
const BEYOND_ANY_SUM: i64 = 1000;

pub struct Sum {
    pub cells: Vec<Cell>,
    pub mask: u128,
    /// The cells after this many are taken away.
    pub added: usize,
    /// What the symbols, 0 to 8, add up to. One that is taken away counts down from 8.
    pub total: i32,
    /// Empty unless the cells all differ and are all added. There are at most twelve.
    pub combinations: Vec<u16>,
    /// For each set of symbols, a bit for each combination that has any of them.
    pub meeting: Vec<u16>,
    /// The other cells of each full house that has two or more of these.
    pub rests: Vec<Vec<Cell>>,
}

pub struct Sums {
    pub list: Vec<Sum>,
    pub of_cell: [u128; CELLS],
    pub peers: [u128; CELLS],
}

/// The cages that ask only for a sum.
pub fn cages(grid: &Grid) -> impl Iterator<Item = (&[Cell], i64)> {
    grid.cages().filter_map(|cage| match cage.clue {
        CageClue::Sum(total) | CageClue::Given(total) if cage.repeats != Repeats::Must => {
            Some((&cage.cells[..], total))
        }
        _ => None,
    })
}

fn mask_of(cells: &[Cell]) -> u128 {
    cells.iter().fold(0, |mask, cell| mask | 1 << cell)
}

impl Sums {
    pub fn new(grid: &Grid, sets: &[SymbolSet]) -> Self {
        let mut sums = Self { list: Vec::new(), of_cell: [0; CELLS], peers: [0; CELLS] };
        (0..CELLS).for_each(|cell| sums.peers[cell] = mask_of(grid.peers(cell)));
        cages(grid).for_each(|(cells, total)| sums.add(grid, cells, &[], total));
        for house in grid.houses().iter().filter(|house| house.full) {
            sums.add(grid, &house.cells, &[], grid.house_sum());
        }
        for tiling in Tiling::all(grid) {
            for total in tiling.totals(grid, &grid.summed_regions(), sets, TOTALS) {
                let (innies, outies) = (&total.innies.open, &total.outies.open);
                let (added, taken) = if innies.is_empty() { (outies, innies) } else { (innies, outies) };
                sums.add(grid, added, taken, total.equation(grid).1);
            }
        }
        sums
    }

    fn add(&mut self, grid: &Grid, added: &[Cell], taken: &[Cell], total: i64) {
        let cells = [added, taken].concat();
        let mask = mask_of(&cells);
        let total = total.clamp(-BEYOND_ANY_SUM, BEYOND_ANY_SUM) as i32 + 9 * taken.len() as i32 - added.len() as i32;
        if self.list.len() == MOST || self.list.iter().any(|sum| sum.mask == mask && sum.total == total) {
            return;
        }
        let (mut combinations, mut meeting, mut rests) = (Vec::new(), vec![0; usize::from(ALL) + 1], Vec::new());
        if taken.is_empty() && cells.iter().all(|&cell| mask & !self.peers[cell] == 1 << cell) {
            for set in 0..=ALL {
                if set.count_ones() as usize == cells.len() && bits(set).sum::<usize>() as i32 == total {
                    for (other, met) in (0..).zip(&mut meeting) {
                        *met |= u16::from(set & other != 0) << combinations.len();
                    }
                    combinations.push(set);
                }
            }
        }
        for house in grid.houses().iter().filter(|house| house.full && cells.len() < 9) {
            let rest: Vec<Cell> = bits(mask_of(&house.cells) & !mask).collect();
            if rest.len() + 2 <= house.cells.len() {
                rests.push(rest);
            }
        }
        cells.iter().for_each(|&cell| self.of_cell[cell] |= 1 << self.list.len());
        self.list.push(Sum { cells, mask, added: added.len(), total, combinations, meeting, rests });
    }
}
