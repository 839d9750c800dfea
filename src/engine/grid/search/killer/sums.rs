//! A grid as nothing but sums: its cages, its full houses, and their innies and outies.

use std::rc::Rc;

use super::CELLS;
use super::combinations::Combinations;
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
    /// Only if the cells all differ and are all added. Like sums share them, to spare the processor's cache.
    pub combinations: Option<Rc<Combinations>>,
    /// The other cells of each full house that has two or more of these, repeated to fill the array.
    pub rests: Vec<[u8; 7]>,
}

pub struct Sums {
    pub list: Vec<Sum>,
    /// How many of the list are cages.
    pub cages: usize,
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
        let mut sums = Self { list: Vec::new(), cages: 0, of_cell: [0; CELLS], peers: [0; CELLS] };
        (0..CELLS).for_each(|cell| sums.peers[cell] = mask_of(grid.peers(cell)));
        cages(grid).for_each(|(cells, total)| sums.add(grid, cells, &[], total));
        sums.cages = sums.list.len();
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
        let (mut combinations, mut rests) = (None, Vec::new());
        if taken.is_empty() && cells.iter().all(|&cell| mask & !self.peers[cell] == 1 << cell) {
            let mut alike = self.list.iter().filter(|sum| (sum.cells.len(), sum.total) == (cells.len(), total));
            let shared = alike.find_map(|sum| sum.combinations.clone());
            combinations = shared.or_else(|| Combinations::new(cells.len(), total).map(Rc::new));
        }
        for house in grid.houses().iter().filter(|house| house.full && cells.len() < 9) {
            let rest: Vec<Cell> = bits(mask_of(&house.cells) & !mask).collect();
            if rest.len() + 2 <= house.cells.len() {
                rests.push(std::array::from_fn(|at| rest[at % rest.len()] as u8));
            }
        }
        cells.iter().for_each(|&cell| self.of_cell[cell] |= 1 << self.list.len());
        self.list.push(Sum { cells, mask, added: added.len(), total, combinations, rests });
    }
}
