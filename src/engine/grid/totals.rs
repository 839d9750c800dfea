//! The rule of 45: full houses have a known sum, so the cages in them fix the sum of the cells that are left over.

use super::constraints::equation::Equation;
use super::spec::{Cage, CageClue, CageLayer};
use super::{Cell, CellSet, Grid, HouseKind, SymbolSet};

/// The most unsettled cells that are worth adding up.
#[derive(Clone, Copy)]
pub struct Limits {
    pub innies: usize,
    pub outies: usize,
    /// The limit when innies and outies are taken together, as a difference.
    pub both: usize,
}

/// Innies are the cells of a region that some cages leave out, and outies the cells of those cages beyond it.
pub struct Total {
    pub houses: Vec<usize>,
    pub caged: CellSet,
    pub cage_count: usize,
    pub cage_sum: i64,
    pub innies: Leftover,
    pub outies: Leftover,
}

#[derive(Default)]
pub struct Leftover {
    pub open: Vec<Cell>,
    pub settled: Vec<Cell>,
    pub settled_sum: i64,
}

impl Leftover {
    fn new(grid: &Grid, cells: CellSet, sets: &[SymbolSet]) -> Self {
        let mut leftover = Self::default();
        for cell in cells.iter() {
            if let Some(symbol) = sets[cell].only() {
                leftover.settled.push(cell);
                leftover.settled_sum += i64::from(grid.symbols().value(symbol));
            } else {
                leftover.open.push(cell);
            }
        }
        leftover
    }
}

impl Total {
    /// An equation on the open cells, and its total: the innies less the outies, or the outies if there are only those.
    pub fn equation(&self, grid: &Grid) -> (Equation, i64) {
        let whole = grid.house_sum() * self.houses.len() as i64;
        let difference = whole - self.cage_sum - self.innies.settled_sum + self.outies.settled_sum;
        let sign = if self.innies.open.is_empty() { -1 } else { 1 };
        let innies = self.innies.open.iter().map(|&cell| (cell, sign));
        let terms: Vec<_> = innies.chain(self.outies.open.iter().map(|&cell| (cell, -sign))).collect();
        (Equation::new(grid, &terms), sign * difference)
    }
}

impl Grid {
    /// What a full house adds up to.
    pub fn house_sum(&self) -> i64 {
        self.spec.values.iter().sum::<i32>().into()
    }

    /// Every region whose innies and outies a search uses.
    pub(super) fn summed_regions(&self) -> Vec<Vec<usize>> {
        [self.lone_regions(), self.line_regions(2, self.size() - 1), self.block_pairs()].concat()
    }

    /// Each full house alone.
    pub(super) fn lone_regions(&self) -> Vec<Vec<usize>> {
        (0..self.houses.len()).filter(|&house| self.houses[house].full).map(|house| vec![house]).collect()
    }

    /// Runs of neighbouring rows or columns, from `shortest` lines up to `longest`.
    pub(super) fn line_regions(&self, shortest: usize, longest: usize) -> Vec<Vec<usize>> {
        let (size, mut regions) = (self.size(), Vec::new());
        for cells in &self.subgrids {
            for (kind, across, along) in [(HouseKind::Row, size, 1), (HouseKind::Column, 1, size)] {
                // Sub-grids may share a line, so it is found by its two ends.
                let line = |number: usize| {
                    let (first, last) = (cells[number * across], cells[number * across + (size - 1) * along]);
                    let is_it =
                        |house: &usize| self.houses[*house].kind == kind && self.houses[*house].set.contains(last);
                    self.houses_of[first].iter().copied().find(is_it)
                };
                let lines: Vec<usize> = (0..size).filter_map(line).collect();
                for run in (shortest..=longest).flat_map(|length| lines.windows(length)) {
                    regions.push(run.to_vec());
                }
            }
        }
        regions
    }

    /// Each two blocks that touch.
    pub(super) fn block_pairs(&self) -> Vec<Vec<usize>> {
        let block_of = |cell: Cell| {
            self.houses_of.get(cell)?.first().copied().filter(|&house| self.houses[house].kind == HouseKind::Block)
        };
        let mut pairs = Vec::new();
        for &cell in &self.cells {
            let right = (cell % self.width + 1 < self.width).then_some(cell + 1);
            for other in right.into_iter().chain([cell + self.width]) {
                if let (Some(one), Some(two)) = (block_of(cell), block_of(other))
                    && one != two
                    && (self.houses[one].set & self.houses[two].set).is_empty()
                    && !pairs.contains(&[one.min(two), one.max(two)])
                {
                    pairs.push([one.min(two), one.max(two)]);
                }
            }
        }
        pairs.into_iter().map(Vec::from).collect()
    }
}

/// The cages with sums on one layer, none overlapping.
pub struct Tiling {
    cages: Vec<(CellSet, i64)>,
}

impl Tiling {
    /// One for each layer that has sums.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let tiling = |layer: CageLayer| {
            let (mut cages, mut covered) = (Vec::new(), CellSet::EMPTY);
            for Cage { cells, clue, .. } in grid.cages().filter(|cage| cage.layer == layer) {
                let set: CellSet = cells.iter().copied().collect();
                // No cage can reach a larger sum, and leaving those out keeps the arithmetic from overflowing.
                if let CageClue::Sum(sum) | CageClue::Given(sum) = *clue
                    && i32::try_from(sum).is_ok()
                    && (set & covered).is_empty()
                {
                    covered |= set;
                    cages.push((set, sum));
                }
            }
            (!cages.is_empty()).then_some(Self { cages })
        };
        CageLayer::ALL.into_iter().filter_map(tiling).collect()
    }

    /// The short totals of each region, whose houses must be full and must not overlap.
    pub fn totals(&self, grid: &Grid, regions: &[Vec<usize>], sets: &[SymbolSet], limits: Limits) -> Vec<Total> {
        let is_open = |cell: &Cell| sets[*cell].only().is_none();
        let open: CellSet = grid.cells().iter().copied().filter(is_open).collect();
        let open_counts: Vec<usize> = self.cages.iter().map(|cage| (cage.0 & open).len()).collect();
        let mut cage_of = vec![self.cages.len(); grid.area()];
        for (index, cage) in self.cages.iter().enumerate() {
            cage.0.iter().for_each(|cell| cage_of[cell] = index);
        }
        // For each cage, and lastly for no cage, whether the region meets it and in how many open cells.
        let (mut shares, mut totals) = (vec![(false, 0); self.cages.len() + 1], Vec::new());
        for houses in regions {
            shares.fill((false, 0));
            for cell in houses.iter().flat_map(|&house| &grid.houses()[house].cells) {
                let share = &mut shares[cage_of[*cell]];
                *share = (true, share.1 + usize::from(is_open(cell)));
            }
            let mut tried = Vec::new();
            // Cages are counted when they stick out nowhere, always, or when they stick out by their lesser part.
            let policies: [fn(usize, usize) -> bool; 3] =
                [|_, out| out == 0, |inside, out| inside > 0 || out == 0, |inside, out| out < inside.max(1)];
            for counts in policies {
                let met = (0..self.cages.len()).filter(|&cage| shares[cage].0);
                let parts = met.map(|cage| (cage, shares[cage].1, open_counts[cage] - shares[cage].1));
                let (mut innies, mut outies) = (shares[self.cages.len()].1, 0);
                for (_, inside, out) in parts.clone() {
                    if counts(inside, out) { outies += out } else { innies += inside }
                }
                let limit = if outies == 0 {
                    limits.innies
                } else if innies == 0 {
                    limits.outies
                } else {
                    limits.both
                };
                if (1..=limit).contains(&(innies + outies)) && !tried.contains(&(innies, outies)) {
                    tried.push((innies, outies));
                    let counted: Vec<usize> = parts.filter(|part| counts(part.1, part.2)).map(|part| part.0).collect();
                    totals.extend((!counted.is_empty()).then(|| self.total(grid, houses, &counted, sets)));
                }
            }
        }
        totals
    }

    fn total(&self, grid: &Grid, houses: &[usize], counted: &[usize], sets: &[SymbolSet]) -> Total {
        let region = houses.iter().fold(CellSet::EMPTY, |region, &house| region | grid.houses()[house].set);
        let caged = counted.iter().fold(CellSet::EMPTY, |caged, &cage| caged | self.cages[cage].0);
        Total {
            houses: houses.to_vec(),
            caged,
            cage_count: counted.len(),
            cage_sum: counted.iter().map(|&cage| self.cages[cage].1).sum(),
            innies: Leftover::new(grid, region - caged, sets),
            outies: Leftover::new(grid, caged - region, sets),
        }
    }
}
