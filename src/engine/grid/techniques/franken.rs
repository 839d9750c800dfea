//! Franken Swordfish: a Swordfish, with or without fins, in which boxes stand in for some of the lines.

use super::deduction::in_each;
use super::finder::can_go_on;
use super::fish::Fish;
use super::{Deduction, Scan, Technique};
use crate::engine::bits::bits;
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol};

const SIZE: usize = 3;
const OPERATIONS_A_TARGET: usize = 8;

/// Some of a [`FishFinder`]'s places, a bit for each.
type Places = u128;
/// A house, and its places.
type Sector = (usize, Places);

/// One symbol's places in one sub-grid, with the houses that may be a fish's bases and covers.
struct FishFinder {
    symbol: Symbol,
    cells: Vec<Cell>,
    /// For each place, the places that it sees.
    seen: Vec<Places>,
    bases: Vec<Sector>,
    /// For each place, the covers that hold it.
    covers: Vec<Vec<Sector>>,
}

impl FishFinder {
    fn new(scan: &Scan, subgrid: usize, symbol: Symbol, [base, cover]: [HouseKind; 2]) -> Option<Self> {
        let mut cells = scan.grid.subgrids()[subgrid].clone();
        cells.retain(|&cell| scan.open(cell).contains(symbol));
        if cells.len() > Places::BITS as usize {
            return None;
        }
        let places = |set: &CellSet| -> Places {
            cells
                .iter()
                .enumerate()
                .fold(0, |places, (index, &cell)| places | Places::from(set.contains(cell)) << index)
        };
        let sectors = |kind: HouseKind| -> Vec<Sector> {
            let houses = scan.full_houses().map(|index| (index, &scan.grid.houses()[index]));
            let fitting = houses.filter(|(_, house)| house.kind == kind || house.kind == HouseKind::Block);
            let sectors = fitting.map(|(index, house)| (index, places(&house.set)));
            // All of the house's places must lie in this sub-grid.
            sectors
                .filter(|&(house, sector)| sector != 0 && sector.count_ones() == scan.spots(house, symbol).count_ones())
                .collect()
        };
        let covers = sectors(cover);
        let holding = |index: usize| covers.iter().copied().filter(|sector| sector.1 >> index & 1 == 1).collect();
        let (bases, covers) = (sectors(base), (0..cells.len()).map(holding).collect());
        let seen = cells.iter().map(|&cell| places(scan.grid.peer_set(cell))).collect();
        Some(Self { symbol, cells, seen, bases, covers })
    }

    fn cells(&self, places: Places) -> Vec<Cell> {
        bits(places).map(|index| self.cells[index]).collect()
    }

    /// Adds covers that are not bases until they hold all of `left`. False if that takes too many.
    fn cover(&self, left: Places, bases: &[Sector], covers: &mut Vec<Sector>) -> bool {
        if left == 0 || covers.len() == SIZE {
            return left == 0 && covers.len() == SIZE;
        }
        self.covers[left.trailing_zeros() as usize].iter().filter(|sector| !bases.contains(sector)).any(|&sector| {
            covers.push(sector);
            let fits = self.cover(left & !sector.1, bases, covers);
            covers.truncate(covers.len() - usize::from(!fits));
            fits
        })
    }

    /// The fish on those bases. Each target's own cover comes first, and the rest must hold what it does not see.
    fn fish(&self, scan: &Scan, technique: Technique, bases: [Sector; SIZE], found: &mut Vec<Deduction>) {
        let held = bases.iter().fold(0, |held, sector| held | sector.1);
        let (mut covers, mut settled) = (Vec::new(), held);
        for target in 0..self.cells.len() {
            for &own in self.covers[target].iter().filter(|own| own.1 & held != 0) {
                covers.clear();
                covers.push(own);
                if settled >> target & 1 == 1 || !self.cover(held & !self.seen[target], &bases, &mut covers) {
                    continue;
                }
                let is_box = |sector: &Sector| scan.grid.houses()[sector.0].kind == HouseKind::Block;
                if !bases.iter().chain(&covers).any(is_box) {
                    continue;
                }
                let covered = covers.iter().fold(0, |covered, sector| covered | sector.1);
                let targets = bits(held & !covered).fold(covered & !held, |targets, fin| targets & self.seen[fin]);
                settled |= targets;
                covers.sort_unstable();
                let fish = Fish {
                    symbol: self.symbol,
                    bases: bases.map(|sector| sector.0).to_vec(),
                    covers: covers.iter().map(|sector| sector.0).collect(),
                    body: self.cells(held & covered),
                    fins: self.cells(held & !covered),
                };
                // One with no fin is the easiest to see.
                let length = fish.body.len() + fish.fins.len() * self.cells.len();
                let eliminate = in_each(&self.cells(targets).into_iter().collect(), self.symbol);
                found.push(Deduction::removing(technique, eliminate, Box::new(fish)).rated(technique.rating(), length));
            }
        }
    }
}

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    use HouseKind::{Column, Row};
    for (subgrid, symbol) in (0..scan.grid.subgrids().len()).flat_map(|at| scan.singular().iter().map(move |s| (at, s)))
    {
        for finder in
            [[Row, Column], [Column, Row]].into_iter().filter_map(|kinds| FishFinder::new(scan, subgrid, symbol, kinds))
        {
            for (index, &first) in finder.bases.iter().enumerate() {
                let apart =
                    Vec::from_iter(finder.bases[index + 1..].iter().copied().filter(|sector| sector.1 & first.1 == 0));
                for (index, &second) in apart.iter().enumerate() {
                    for &third in apart[index + 1..].iter().filter(|sector| sector.1 & second.1 == 0) {
                        if !can_go_on(budget, finder.cells.len() * OPERATIONS_A_TARGET, found) {
                            return;
                        }
                        finder.fish(scan, technique, [first, second, third], found);
                    }
                }
            }
        }
    }
}
