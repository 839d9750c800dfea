//! Sums of cells that all differ. Each combination is a set of symbols, which is far quicker than trying every order.

use super::value;
use crate::engine::grid::{Cell, SymbolSet, Symbols};

/// The length of the arrays here, which is more than any grid has symbols.
const WIDTH: usize = 32;
/// Past this many tries the list of combinations is given up.
const MOST_TRIES: u64 = 10_000;

pub type Sets = [SymbolSet; WIDTH];

/// The sets of at most [`WIDTH`] cells, side by side.
pub fn gather(cells: &[Cell], sets: &[SymbolSet]) -> Sets {
    let mut gathered = Sets::default();
    gathered.iter_mut().zip(cells).for_each(|(set, &cell)| *set = sets[cell]);
    gathered
}

/// Adds to `used` what each cell can hold when the cells share out `combination`, a symbol each. False if they cannot.
pub fn share_out(sets: &[SymbolSet], combination: SymbolSet, used: &mut [SymbolSet]) -> bool {
    const NOBODY: u8 = u8::MAX;
    /// Finds the cell a symbol, moving the cells before it to others if need be: a step of bipartite matching.
    fn seat(at: u8, sets: &[SymbolSet], untried: &mut SymbolSet, owners: &mut [u8; WIDTH]) -> bool {
        let choices = sets[usize::from(at)] & *untried;
        *untried -= choices;
        let free = choices.iter().find(|&symbol| owners[usize::from(symbol)] == NOBODY);
        let freed = || choices.iter().find(|&symbol| seat(owners[usize::from(symbol)], sets, untried, owners));
        free.or_else(freed).map(|symbol| owners[usize::from(symbol)] = at).is_some()
    }
    let mut owners = [NOBODY; WIDTH];
    if !(0..sets.len() as u8).all(|at| seat(at, sets, &mut { combination }, &mut owners)) {
        return false;
    }
    // A cell can take another's symbol just when each reaches the other by a chain of such swaps.
    let mut reach = Sets::default();
    let reach = &mut reach[..sets.len()];
    reach.iter_mut().zip(sets).for_each(|(reach, &set)| *reach = set & combination);
    for symbol in combination.iter() {
        let onward = reach[usize::from(owners[usize::from(symbol)])];
        reach.iter_mut().for_each(|reach| reach.0 |= onward.0 * (reach.0 >> symbol & 1));
    }
    for symbol in combination.iter() {
        let circle = reach[usize::from(owners[usize::from(symbol)])];
        for ((used, set), reach) in used.iter_mut().zip(sets).zip(&*reach) {
            used.0 |= set.0 & u32::from(*reach == circle) << symbol;
        }
    }
    true
}

/// What the combinations that fit come to.
pub struct Tally {
    /// The candidates of each cell that some combination uses.
    pub used: Sets,
    /// The symbols that every combination has.
    pub required: SymbolSet,
}

/// `None` if there are too many combinations to try. With `list`, adds to it each one that fits.
pub fn tally(
    symbols: &Symbols,
    sets: &[SymbolSet],
    mut total: i64,
    mut list: Option<&mut Vec<SymbolSet>>,
    work: &mut u64,
) -> Option<Tally> {
    let mut tally = Tally { used: Sets::default(), required: symbols.all() };
    let (mut open, mut count) = (Sets::default(), 0);
    let (mut settled, mut pool) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
    for &set in sets {
        if let Some(symbol) = (set - settled).only().filter(|_| set.only().is_some()) {
            settled |= set;
            total -= value(symbols, symbol);
        } else {
            (open[count], count) = (set, count + 1);
            pool |= set;
        }
    }
    let (open, mut used, mut fits) = (&open[..count], Sets::default(), false);
    let (mut shared, mut pool) = (0, Pool::new(symbols, pool - settled));
    let finished = pool.choose(pool.len, count, total, SymbolSet::EMPTY, &mut |combination| {
        let (mut starved, mut news) = (false, tally.required - settled - combination);
        for (&set, &used) in open.iter().zip(&used) {
            starved |= (set & combination).is_empty();
            news |= (set & combination) - used;
        }
        // Sharing out is the slow part, so it is skipped where it could tell nothing new.
        if starved || fits && news.is_empty() && list.is_none() {
            return;
        }
        shared += 1;
        if share_out(open, combination, &mut used) {
            fits = true;
            tally.required &= combination | settled;
            list.iter_mut().for_each(|list| list.push(combination | settled));
        }
    });
    *work += 4 + pool.tries / 2 + shared * count as u64;
    // `used` is by open cell, so the settled cells are now put back among them.
    let (mut opened, mut unclaimed) = (used.iter(), settled);
    for (kept, &set) in tally.used.iter_mut().zip(sets).filter(|_| fits) {
        if set.only().is_some() && !(set & unclaimed).is_empty() {
            (*kept, unclaimed) = (set, unclaimed - set);
        } else {
            *kept = *opened.next()?;
        }
    }
    finished.then_some(tally)
}

/// The symbols to choose from, ascending.
struct Pool {
    members: Sets,
    /// The sum of the first so many values.
    sums: [i32; WIDTH],
    len: usize,
    tries: u64,
}

impl Pool {
    fn new(symbols: &Symbols, set: SymbolSet) -> Self {
        let mut pool = Self { members: Sets::default(), sums: [0; WIDTH], len: set.len(), tries: 0 };
        for (at, symbol) in set.iter().enumerate() {
            pool.members[at] = SymbolSet::of(symbol);
            pool.sums[at + 1] = pool.sums[at] + symbols.value(symbol);
        }
        pool
    }

    /// Visits each way to add to `chosen` `count` of the first `end` members that make `total`. False if it gave up.
    fn choose(
        &mut self,
        end: usize,
        count: usize,
        total: i64,
        chosen: SymbolSet,
        visit: &mut impl FnMut(SymbolSet),
    ) -> bool {
        if count == 0 {
            if total == 0 {
                visit(chosen);
            }
            return true;
        }
        for top in (count - 1..end).rev() {
            self.tries += 1;
            if i64::from(self.sums[top + 1] - self.sums[top + 1 - count]) < total {
                break;
            }
            let rest = total - i64::from(self.sums[top + 1] - self.sums[top]);
            if rest >= self.sums[count - 1].into()
                && (self.tries > MOST_TRIES || !self.choose(top, count - 1, rest, chosen | self.members[top], visit))
            {
                return false;
            }
        }
        true
    }
}
