//! Naked and hidden singles, played in waves: every single on show at once, then those that this uncovers.
//!
//! Levels are defined by the counts made here, so this is apart from the tutor, whose order of steps may change.

use super::{CELLS, POSITIONS};
use crate::engine::grid::{Cell, Entries, Grid, HouseKind, Symbol, SymbolSet};
use crate::engine::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    /// Each board as a Sudoku of its own.
    OneBoard,
    AllUniverses,
}

/// Every single on show, in the order of the cells.
fn wave(grid: &Grid, entries: &[Option<Symbol>], sight: Sight) -> Vec<(Cell, Symbol)> {
    let houses = grid.houses().iter().filter(|house| sight == Sight::AllUniverses || house.kind != HouseKind::Position);
    let (mut held, mut open) = ([SymbolSet::EMPTY; CELLS], [SymbolSet::EMPTY; CELLS]);
    for (cell, entry) in entries.iter().enumerate() {
        match *entry {
            Some(symbol) => held[cell] = SymbolSet::of(symbol),
            None => open[cell] = grid.domain(cell),
        }
    }
    for house in houses.clone() {
        let taken = house.cells.iter().fold(SymbolSet::EMPTY, |taken, &cell| taken | held[cell]);
        house.cells.iter().for_each(|&cell| open[cell] -= taken);
    }
    let mut hidden = [SymbolSet::EMPTY; CELLS];
    for house in houses {
        let (mut once, mut twice) = (SymbolSet::EMPTY, SymbolSet::EMPTY);
        for &cell in &house.cells {
            twice |= once & open[cell];
            once |= open[cell];
        }
        if once != twice {
            house.cells.iter().for_each(|&cell| hidden[cell] |= open[cell] - twice);
        }
    }
    (0..CELLS).filter_map(|cell| Some((cell, hidden[cell].first().or(open[cell].only())?))).collect()
}

/// Plays waves until none is left.
fn play(grid: &Grid, entries: &mut [Option<Symbol>], sight: Sight) {
    loop {
        let singles = wave(grid, entries, sight);
        if singles.is_empty() {
            return;
        }
        singles.into_iter().for_each(|(cell, symbol)| entries[cell] = Some(symbol));
    }
}

/// Whether singles alone fill every cell.
pub fn finish(grid: &Grid, givens: &[Option<Symbol>]) -> bool {
    fill(grid, givens).is_some()
}

/// The solution, if singles alone find it.
pub fn fill(grid: &Grid, givens: &[Option<Symbol>]) -> Option<Entries> {
    let mut entries = givens.to_vec();
    play(grid, &mut entries, Sight::AllUniverses);
    (!entries.contains(&None)).then_some(entries)
}

/// How often all nine boards run out of singles of their own, so that the next must come through another universe.
/// `None` if singles do not finish the puzzle.
pub fn crossings(grid: &Grid, givens: &[Option<Symbol>]) -> Option<usize> {
    let mut entries = givens.to_vec();
    let mut count = 0;
    loop {
        play(grid, &mut entries, Sight::OneBoard);
        let Some(&(cell, symbol)) = wave(grid, &entries, Sight::AllUniverses).first() else {
            return grid.is_solved_by(&entries).then_some(count);
        };
        entries[cell] = Some(symbol);
        count += 1;
    }
}

/// The path of a player who looks through another universe only when no board has a single of its own.
pub fn path(grid: &Grid) -> Path {
    const WEIGHTS: [(Sight, usize); 2] = [(Sight::OneBoard, 10), (Sight::AllUniverses, 40)];
    let (mut path, mut entries) = (Path::default(), grid.givens().to_vec());
    loop {
        let mut waves = WEIGHTS.iter().map(|&(sight, weight)| (weight, wave(grid, &entries, sight)));
        let Some((weight, singles)) = waves.find(|(_, singles)| !singles.is_empty()) else { return path };
        let by_universe = singles.chunk_by(|one, other| one.0 / POSITIONS == other.0 / POSITIONS);
        if let Some(richest) = by_universe.max_by_key(|singles| singles.len()) {
            path.note("opening universe", richest[0].0 / POSITIONS);
        }
        path.search(weight, entries.iter().filter(|entry| entry.is_none()).count(), singles.len());
        singles.into_iter().for_each(|(cell, symbol)| entries[cell] = Some(symbol));
    }
}

/// How many visits a player makes who goes round the universes and leaves each only when it has no single left.
pub fn visits(grid: &Grid, givens: &[Option<Symbol>]) -> usize {
    let mut entries = givens.to_vec();
    let (mut universe, mut count) = (None, 0);
    loop {
        let singles = wave(grid, &entries, Sight::AllUniverses);
        let mut offered = singles.iter().map(|(cell, _)| cell / POSITIONS);
        let Some(next) = offered.clone().find(|&offer| Some(offer) >= universe).or(offered.next()) else {
            return count;
        };
        count += usize::from(universe.replace(next) != Some(next));
        let here = singles.into_iter().filter(|(cell, _)| cell / POSITIONS == next);
        here.for_each(|(cell, symbol)| entries[cell] = Some(symbol));
    }
}
