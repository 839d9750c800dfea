//! Sums whose total is not fixed, or whose cells are too many to try in every order.

use super::{Scene, differing_groups, union, value};
use crate::engine::grid::constraints::distinct;
use crate::engine::grid::constraints::equation::Equation;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

/// With more values than this to choose from, only a few cells have their combinations listed.
const WIDEST_POOL: usize = 9;
/// With more open cells than this, a sum across several houses is pruned by its bounds alone.
const MOST_OPEN: usize = 4;

/// The lowest values that cells which all differ could hold between them. `None` if they are too many for their values.
pub fn lowest(cells: &[Cell], sets: &[SymbolSet]) -> Option<SymbolSet> {
    let pool = union(cells, sets);
    cells.iter().try_fold(SymbolSet::EMPTY, |taken, &cell| {
        let free = pool - taken - SymbolSet::below(sets[cell].first()?.into());
        Some(taken | SymbolSet::of(free.first()?))
    })
}

pub fn highest(cells: &[Cell], sets: &[SymbolSet]) -> Option<SymbolSet> {
    let pool = union(cells, sets);
    cells.iter().try_fold(SymbolSet::EMPTY, |taken, &cell| {
        let free = (pool - taken) & SymbolSet::below(usize::from(sets[cell].last()?) + 1);
        Some(taken | SymbolSet::of(free.last()?))
    })
}

/// The least and the most that cells which all differ could add up to.
fn distinct_range(cells: &[Cell], symbols: &Symbols, sets: &[SymbolSet]) -> Option<(i64, i64)> {
    let total = |set: SymbolSet| set.iter().map(|symbol| value(symbols, symbol)).sum();
    Some((total(lowest(cells, sets)?), total(highest(cells, sets)?)))
}

/// Prunes cells that all differ, and add up to something from `least` to `most`.
pub fn prune_distinct(
    cells: &[Cell],
    symbols: &Symbols,
    sets: &mut [SymbolSet],
    (least, most): (i64, i64),
    work: &mut u64,
) -> bool {
    *work += 1 + cells.len() as u64;
    let overlaps = |&(low, high): &(i64, i64)| low <= most && least <= high;
    let Some((low, high)) = distinct_range(cells, symbols, sets).filter(overlaps) else { return false };
    if least <= low && high <= most {
        return true;
    }
    let own = distinct::gather(cells, sets);
    if least == most
        && (cells.len() <= 3 || union(cells, sets).len() <= WIDEST_POOL)
        && let Some(tally) = distinct::tally(symbols, &own[..cells.len()], least, None, work)
    {
        cells.iter().zip(tally.used).for_each(|(&cell, used)| sets[cell] = used);
        return cells.iter().all(|&cell| !sets[cell].is_empty());
    }
    // No one value moves a total by more than the values span, so with that much slack every candidate fits.
    let span = value(symbols, symbols.len() as Symbol - 1) - value(symbols, 0);
    if low + span <= most && least <= high - span {
        return true;
    }
    let mut kept = distinct::Sets::default();
    for (at, &cell) in cells.iter().enumerate() {
        *work += (own[at].len() * cells.len() / 2) as u64;
        for chosen in own[at].iter().map(SymbolSet::of) {
            cells.iter().zip(own).for_each(|(&other, set)| sets[other] = set - chosen);
            sets[cell] = chosen;
            if distinct_range(cells, symbols, sets).as_ref().is_some_and(overlaps) {
                kept[at] |= chosen;
            }
        }
    }
    cells.iter().zip(kept).for_each(|(&cell, kept)| sets[cell] = kept);
    cells.iter().all(|&cell| !sets[cell].is_empty())
}

/// The sum of any cells.
pub struct CellSum {
    whole: Equation,
    /// The cells, in groups whose members all differ.
    groups: Vec<Vec<Cell>>,
}

impl CellSum {
    pub fn new(grid: &Grid, cells: &[Cell]) -> Self {
        Self { whole: Equation::sum(grid, cells, false), groups: differing_groups(grid, cells) }
    }

    pub fn cells(&self) -> &[Cell] {
        self.whole.cells()
    }

    /// Whether some of its cells see each other, which narrows its range.
    pub fn has_peers(&self) -> bool {
        self.groups.len() < self.cells().len()
    }

    pub fn range(&self, symbols: &Symbols, sets: &[SymbolSet]) -> Option<(i64, i64)> {
        self.groups.iter().try_fold((0, 0), |(least, most), group| {
            distinct_range(group, symbols, sets).map(|(low, high)| (least + low, most + high))
        })
    }

    /// Each group of cells that all differ, with the values that make its least sum, or its greatest.
    pub fn extremes(&self, sets: &[SymbolSet], is_least: bool) -> Option<Vec<(&[Cell], SymbolSet)>> {
        let pick = if is_least { lowest } else { highest };
        self.groups.iter().map(|group| Some((&group[..], pick(group, sets)?))).collect()
    }

    /// Its range before the clue prunes.
    pub fn range_in(&self, scene: &Scene) -> (i64, i64) {
        self.range(scene.grid.symbols(), scene.before).unwrap_or_default()
    }

    /// Prunes it to make something from `least` to `most`.
    pub fn prune(&self, symbols: &Symbols, sets: &mut [SymbolSet], (least, most): (i64, i64), work: &mut u64) -> bool {
        if let (&[first, second], true) = (self.cells(), least == most) {
            return self.prune_pair([first, second], symbols, sets, least, work);
        }
        let Some((low, high)) = self.range(symbols, sets) else { return false };
        let fits = self.groups.iter().all(|group| {
            let Some((own_low, own_high)) = distinct_range(group, symbols, sets) else { return false };
            prune_distinct(group, symbols, sets, (least - (high - own_high), most - (low - own_low)), work)
        });
        let open = self.cells().iter().filter(|&&cell| sets[cell].len() > 1).count();
        let is_small = least == most && self.groups.len() > 1 && open <= MOST_OPEN;
        fits && (!is_small || self.whole.prune(symbols, sets, least, work))
    }

    fn prune_pair(
        &self,
        pair: [Cell; 2],
        symbols: &Symbols,
        sets: &mut [SymbolSet],
        total: i64,
        work: &mut u64,
    ) -> bool {
        *work += 3;
        let mut kept = [SymbolSet::EMPTY; 2];
        for symbol in sets[pair[0]].iter() {
            let partner = i32::try_from(total - value(symbols, symbol)).ok().and_then(|rest| symbols.symbol(rest));
            let fits = |&partner: &Symbol| sets[pair[1]].contains(partner) && (partner != symbol || !self.has_peers());
            if let Some(partner) = partner.filter(fits) {
                kept = [kept[0] | SymbolSet::of(symbol), kept[1] | SymbolSet::of(partner)];
            }
        }
        [sets[pair[0]], sets[pair[1]]] = kept;
        !kept[0].is_empty()
    }
}
