//! The least that a sum can make, where cells that see each other have to differ.

use crate::engine::grid::techniques::clues::seated;
use crate::engine::grid::techniques::{Candidate, Scan};
use crate::engine::grid::{Cell, CellSet, SymbolSet};

/// Cells that all differ, each counted `weight` times.
pub struct Group {
    pub cells: Vec<Cell>,
    pub weight: i64,
    /// What they hold at their least, or at their most if the weight is negative.
    pub extreme: SymbolSet,
}

impl Group {
    fn extreme_with(&self, scan: &Scan, set_of: impl Fn(Cell) -> SymbolSet) -> Option<SymbolSet> {
        let mut sets = [SymbolSet::EMPTY; u32::BITS as usize];
        sets.iter_mut().zip(&self.cells).for_each(|(set, &cell)| *set = set_of(cell));
        let (sets, symbols) = (&sets[..self.cells.len()], 0..scan.grid.symbols().len() as u8);
        let extreme = if self.weight > 0 { seated(sets, symbols) } else { seated(sets, symbols.rev()) };
        (extreme.len() == sets.len()).then_some(extreme)
    }

    /// How much more the group must make if the candidate is true. `None` if it cannot be filled at all.
    fn rise(&self, scan: &Scan, (cell, symbol): Candidate) -> Option<i64> {
        let (only, clashing) = (SymbolSet::of(symbol), scan.clashing((cell, symbol)));
        if !self.cells.contains(&cell) && !self.extreme.contains(symbol) {
            return Some(0);
        }
        let extreme = self.extreme_with(scan, |other| match other == cell {
            true => only,
            false if clashing.contains(other) => scan.open(other) - only,
            false => scan.open(other),
        })?;
        Some(self.weight * (worth(scan, extreme) - worth(scan, self.extreme)))
    }
}

pub fn worth(scan: &Scan, symbols: SymbolSet) -> i64 {
    symbols.iter().map(|symbol| i64::from(scan.grid.symbols().value(symbol))).sum()
}

pub struct Bound {
    pub groups: Vec<Group>,
    /// How far the least falls short of the total.
    pub spare: i64,
}

impl Bound {
    /// `None` if the sum cannot be made.
    pub fn new(scan: &Scan, mut terms: Vec<(Cell, i64)>, total: i64) -> Option<Self> {
        let mut bound = Self { groups: Vec::new(), spare: total };
        let mut counts = vec![[0_u8; 2]; scan.grid.houses().len()];
        while let Some(&first) = terms.first() {
            // The house with most cells of one sign starts the group.
            counts.fill([0; 2]);
            let mut best = (0, 0, first.1 > 0);
            for &(cell, weight) in &terms {
                for &house in scan.grid.houses_of(cell) {
                    let count = &mut counts[house][usize::from(weight > 0)];
                    *count += 1;
                    best = if *count > best.0 { (*count, house, weight > 0) } else { best };
                }
            }
            let (house, mut cells) = (&scan.grid.houses()[best.1].set, Vec::<Cell>::new());
            for is_inside in [true, false] {
                for &(cell, _) in
                    terms.iter().filter(|term| (term.1 > 0) == best.2 && house.contains(term.0) == is_inside)
                {
                    let differs = |&other: &Cell| !scan.grid.symbols().has_repeats() && scan.sees(cell, other);
                    cells.extend(cells.iter().all(differs).then_some(cell));
                }
            }
            let weights = terms.iter().filter(|term| cells.contains(&term.0)).map(|term| term.1);
            let weight = weights.min_by_key(|weight| weight.abs())?;
            terms.iter_mut().filter(|term| cells.contains(&term.0)).for_each(|term| term.1 -= weight);
            terms.retain(|term| term.1 != 0);
            let mut group = Group { cells, weight, extreme: SymbolSet::EMPTY };
            group.extreme = group.extreme_with(scan, |cell| scan.open(cell))?;
            bound.spare -= weight * worth(scan, group.extreme);
            bound.groups.push(group);
        }
        (bound.spare >= 0).then_some(bound)
    }

    /// The candidates that would take the sum past its total: its own if it has any, and else those that see it.
    pub fn excess(&self, scan: &Scan, work: &mut usize) -> Option<Vec<Candidate>> {
        let (grid, all) = (scan.grid, scan.grid.symbols().all());
        if self.spare >= grid.size() as i64 {
            return None;
        }
        let own: CellSet = self.groups.iter().flat_map(|group| group.cells.iter().copied()).collect();
        let mut seeing = Vec::new();
        for group in &self.groups {
            for symbol in (group.extreme & scan.singular()).iter() {
                let places = group.cells.iter().copied().filter(|&cell| scan.open(cell).contains(symbol));
                seeing.extend((scan.seeing(symbol, places) - own).iter().map(|cell| (cell, symbol)));
            }
        }
        seeing.sort_unstable();
        seeing.dedup();
        [scan.among(&Vec::from_iter(own.iter()), all), seeing].into_iter().find_map(|mut candidates| {
            *work += candidates.len() * own.len() * grid.size();
            candidates.retain(|&candidate| {
                let rise: Option<i64> = self.groups.iter().map(|group| group.rise(scan, candidate)).sum();
                rise.is_some_and(|rise| rise > self.spare)
            });
            (!candidates.is_empty()).then_some(candidates)
        })
    }
}
