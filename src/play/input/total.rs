//! The total of a selection, as far as its cages, whole houses and values tell.

use crate::engine::grid::spec::{CageClue, CageLayer};
use crate::engine::grid::{Cell, CellSet, Grid, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub known: i64,
    /// The empty cells that `known` leaves out.
    pub open_cells: usize,
}

impl Total {
    pub fn of(grid: &Grid, entries: &[Option<Symbol>], selected: CellSet) -> Self {
        let symbols = grid.symbols();
        let value = |symbol| i64::from(symbols.value(symbol));
        let house_sum: i64 = symbols.all().iter().map(|symbol| value(symbol) * symbols.count(symbol) as i64).sum();
        let cages = Vec::from_iter(grid.cages().filter_map(|cage| match (cage.layer, cage.clue) {
            (CageLayer::Killer | CageLayer::SquareWisdom, CageClue::Sum(sum) | CageClue::Given(sum)) => {
                Some((&cage.cells[..], sum))
            }
            _ => None,
        }));
        let full = grid.houses().iter().filter(|house| house.full);
        let houses = Vec::from_iter(full.map(|house| (&house.cells[..], house_sum)));
        let counting = |first: &[(&[Cell], i64)], then: &[(&[Cell], i64)]| {
            let (mut rest, mut known) = (selected, 0_i64);
            for &(cells, sum) in first.iter().chain(then) {
                if cells.iter().all(|&cell| rest.contains(cell)) {
                    cells.iter().for_each(|&cell| rest.remove(cell));
                    known = known.saturating_add(sum);
                }
            }
            let values = rest.iter().filter_map(|cell| entries[cell]).map(value);
            Self { open_cells: rest.len() - values.clone().count(), known: known.saturating_add(values.sum()) }
        };
        std::cmp::min_by_key(counting(&cages, &houses), counting(&houses, &cages), |total| total.open_cells)
    }

    /// There are none until some of it is known.
    pub fn words(self) -> Option<String> {
        match self.open_cells {
            0 => Some(t!("total-whole", total = self.known)),
            _ if self.known == 0 => None,
            count => Some(t!("total-partial", count, total = self.known)),
        }
    }
}
