//! A first solution for a grid. Where search is slow to find one, a formula often gives one at once.

use super::effort::Effort;
use super::patchwork;
use super::variety::{is_varied, roped};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::grid::search::{self, Fill};
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::{Cell, Entries, Grid, Symbol};

/// Steps for the first search, whose solutions are more varied than a formula's. Each further one has twice as many.
const FIRST_SEARCH: u64 = 120_000;
/// The further searches for a varied solution, and how many may fail before a formula's has to do.
const VARIETY_SEARCHES: usize = 12;
const VARIETY_FAILURES: usize = 3;
const SMALL_GRID: usize = 81;
const FORMULAS: usize = 100_000;
/// The most patterns that suit the houses to try against the other rules.
const NAMINGS: usize = 4000;
const STIRS: usize = 40;
/// The steps for each cell that one stir may take. A stir empties a part of a solution and fills it afresh.
const STIR: u64 = 16;
/// How much of the grid a stir frees is counted in these parts.
const PARTS: usize = 16;

/// A random solution, as varied as a few tries can make it.
pub(super) fn fill(grid: &Grid, effort: &mut Effort) -> Result<Entries> {
    let (mut best, by_formula) = first_solution(grid, effort)?;
    if grid.subgrids().len() > 1 {
        let is_regular = by_formula || !is_varied(grid, &best);
        let fresh = is_regular.then(|| patchwork::from_the_middle(grid, effort)).flatten();
        return Ok(patchwork::varied(grid, fresh.unwrap_or(best), effort));
    }
    // Where a small grid has defeated one search the next may well succeed, but not on a large one.
    if by_formula && grid.cells().len() > SMALL_GRID {
        return Ok(best);
    }
    let (empty, mut is_formula, mut failures) = (vec![None; grid.area()], by_formula, 0);
    for _ in 0..VARIETY_SEARCHES {
        if (!is_formula && is_varied(grid, &best)) || (is_formula && failures == VARIETY_FAILURES) {
            break;
        }
        match effort.refill_within(2 * FIRST_SEARCH, grid, &empty) {
            Some(found) if is_formula || roped(grid, &found) < roped(grid, &best) => {
                (best, is_formula) = (found, false);
            }
            Some(_) => {}
            None => failures += 1,
        }
    }
    Ok(best)
}

/// Goes on for as long as the budget lasts. Also says whether the solution came from a formula.
fn first_solution(grid: &Grid, effort: &mut Effort) -> Result<(Entries, bool)> {
    let empty = vec![None; grid.area()];
    for round in 0..32 {
        match effort.budget.within(FIRST_SEARCH << round, |budget| search::fill(grid, &empty, effort.rng, budget)) {
            Fill::Found(solution) => return Ok((solution, false)),
            Fill::Impossible => refuse!("variant-impossible"),
            Fill::Unknown if effort.budget.is_spent() => break,
            Fill::Unknown => effort.report(round + 1, 6),
        }
        if let Some(solution) = (round == 0).then(|| by_formula(grid, effort)).flatten() {
            return Ok((stirred(grid, solution, effort), true));
        }
    }
    Err(Error::new(msg!("variant-not-filled")))
}

/// Tries patterns that give each cell a number of two digits, to each of which a step across, down or into the next
/// block always adds the same. Cells with one number get one value.
fn by_formula(grid: &Grid, effort: &mut Effort) -> Option<Entries> {
    let size = grid.size();
    let (tall, wide) = match (&grid.spec().blocks, Blocks::usual(size)) {
        (&Blocks::Rectangles { rows, columns }, _) | (_, Blocks::Rectangles { rows, columns }) => (rows, columns),
        _ => (size, size),
    };
    let mut namings = 0;
    for bases in [(size, 1), (tall, size / tall)].into_iter().cycle().take(FORMULAS) {
        let [high, low] = [bases.0, bases.1].map(|base| [(); 4].map(|()| effort.rng.below(base)));
        let number = |cell: Cell| {
            let (row, column) = (cell / grid.width(), cell % grid.width());
            let digit = |[down, across, band, stack]: [usize; 4]| {
                down * row + across * column + band * (row / tall) + stack * (column / wide)
            };
            digit(high) % bases.0 * bases.1 + digit(low) % bases.1
        };
        if grid.cells().iter().all(|&cell| grid.peers(cell).iter().all(|&peer| number(peer) != number(cell))) {
            let mut classes = vec![Vec::new(); size];
            grid.cells().iter().for_each(|&cell| classes[number(cell)].push(cell));
            namings += 1;
            if let Some(solution) = named(grid, classes, effort) {
                return Some(solution);
            } else if namings == NAMINGS {
                break;
            }
        }
    }
    None
}

/// Gives each value in turn to some class of cells that can take it.
fn named(grid: &Grid, mut classes: Vec<Vec<Cell>>, effort: &mut Effort) -> Option<Entries> {
    effort.rng.shuffle(&mut classes);
    let (symbols, mut entries) = (grid.symbols(), vec![None; grid.area()]);
    for symbol in symbols.all().iter().flat_map(|symbol| std::iter::repeat_n(symbol, symbols.count(symbol))) {
        let taker = classes.iter().position(|class| {
            class.iter().for_each(|&cell| entries[cell] = Some(symbol));
            let fits = effort.budget.spend(class.len() as u64 / 4)
                && class.iter().all(|&cell| {
                    let holds = |&index: &usize| !grid.constraints()[index].is_broken(symbols, &entries);
                    grid.domain(cell).contains(symbol) && grid.constraints_of(cell).iter().all(holds)
                });
            class.iter().filter(|_| !fits).for_each(|&cell| entries[cell] = None);
            fits
        })?;
        classes.swap_remove(taker);
    }
    grid.is_solved_by(&entries).then_some(entries)
}

/// Breaks up the formula's pattern by filling parts of the grid afresh: a window, or all the cells of a few values.
fn stirred(grid: &Grid, mut solution: Entries, effort: &mut Effort) -> Entries {
    let count = grid.symbols().len();
    let mut shares = [PARTS / 3, PARTS / 2];
    for stir in 0..STIRS {
        let share = &mut shares[stir % 2];
        let [first, top, left] = [count, grid.height(), grid.width()].map(|length| effort.rng.below(length));
        let within = |at: usize, from: usize, length: usize| (at + length - from) % length * PARTS < *share * length;
        let is_freed = |cell: Cell, symbol: Symbol| match stir % 2 {
            0 => within(symbol.into(), first, count),
            _ => within(cell / grid.width(), top, grid.height()) && within(cell % grid.width(), left, grid.width()),
        };
        let rest: Entries =
            (0..grid.area()).map(|cell| solution[cell].filter(|&symbol| !is_freed(cell, symbol))).collect();
        let steps = STIR * grid.cells().len() as u64;
        match effort.budget.within(steps, |budget| search::fill(grid, &rest, effort.rng, budget)).found() {
            None => *share = share.saturating_sub(1),
            Some(found) if found == solution => *share += 1,
            Some(found) => solution = found,
        }
    }
    solution
}
