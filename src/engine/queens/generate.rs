//! Makes boards with one solution. Random regions almost never have just one, so they are repaired until they do.

use super::board::{Board, Kind, Unit, beside};
use super::cells::Cells;
use super::search;
use crate::engine::budget::Budget;
use crate::engine::rng::Rng;

/// The other solutions that are looked at to choose a repair.
const RIVALS: usize = 6;
/// The most repairs to one board before a fresh one is taken.
const REPAIRS: usize = 30;
/// The most neighbours of a region. It leaves room to give every region its own colour, with neighbours' hues apart.
const MOST_BORDERS: u32 = 7;

/// One attempt at a board and its queens. No region has fewer than `smallest` cells.
pub fn unique_board(size: usize, smallest: usize, rng: &mut Rng, budget: &mut Budget) -> Option<(Board, Cells)> {
    let queens = place_queens(size, rng);
    let mut board = grow_regions(size, smallest, queens, rng)?;
    // A cell moves only once, or two regions would hand it back and forth.
    let mut fixed = queens;
    for _ in 0..REPAIRS {
        let solutions = search::list(&board, RIVALS + 1, budget)?;
        if solutions.len() == 1 {
            let colourable = board.borders().iter().all(|others| others.count_ones() <= MOST_BORDERS);
            return colourable.then_some((board, queens));
        }
        let (cell, region) = repair(&board, smallest, fixed, &solutions, rng)?;
        board.reassign(cell, region);
        fixed.insert(cell);
    }
    None
}

fn largest_region(size: usize) -> usize {
    size * size * 2 / 5
}

fn place_queens(size: usize, rng: &mut Rng) -> Cells {
    loop {
        let columns = rng.permutation(size);
        if columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1) {
            return columns.iter().enumerate().map(|(row, column)| row * size + column).collect();
        }
    }
}

/// Regions grow at uneven rates, as a few small ones give the solver somewhere to start.
fn grow_regions(size: usize, smallest: usize, queens: Cells, rng: &mut Rng) -> Option<Board> {
    let mut owners = vec![None; size * size];
    let mut fringes: Vec<Vec<usize>> = queens.iter().map(|queen| beside(size, queen).collect()).collect();
    queens.iter().enumerate().for_each(|(region, queen)| owners[queen] = Some(region as u8));
    let mut areas = vec![1; size];
    let mut tickets: Vec<usize> = (0..size).flat_map(|region| vec![region; [1, 2, 4, 8][rng.below(4)]]).collect();
    while let Some(region) = areas.iter().position(|&area| area < smallest).or_else(|| rng.pick(&tickets).copied()) {
        let fringe = &mut fringes[region];
        fringe.retain(|&cell| owners[cell].is_none());
        match rng.pick(fringe).copied().filter(|_| areas[region] < largest_region(size)) {
            Some(cell) => {
                owners[cell] = Some(region as u8);
                areas[region] += 1;
                fringe.extend(beside(size, cell));
            }
            None if areas[region] < smallest => return None,
            None => tickets.retain(|&ticket| ticket != region),
        }
    }
    Some(Board::new(size, owners.into_iter().collect::<Option<_>>()?))
}

/// A cell that many rival solutions use, and a neighbouring region to hand it to.
/// Each of those rivals then has two queens in one region, while the intended queens, being `fixed`, are untouched.
fn repair(board: &Board, smallest: usize, fixed: Cells, solutions: &[Cells], rng: &mut Rng) -> Option<(usize, usize)> {
    let size = board.size();
    let region_cells = |region| board.cells(Unit(Kind::Region, region));
    let mut cells: Vec<usize> = (solutions.iter().fold(fixed, |all, &rival| all | rival) - fixed).iter().collect();
    rng.shuffle(&mut cells);
    let uses = |cell| solutions.iter().filter(|rival| rival.contains(cell)).count();
    let by_use = (1..=solutions.len()).rev().flat_map(|count| cells.iter().filter(move |&&cell| uses(cell) == count));
    by_use.copied().find_map(|cell| {
        let own = board.region(cell);
        let has_room = |&region: &usize| region != own && region_cells(region).len() < largest_region(size);
        let takers: Vec<usize> = beside(size, cell).map(|other| board.region(other)).filter(has_room).collect();
        let (taker, rest) = (*rng.pick(&takers)?, region_cells(own) - Cells::one(cell));
        (rest.len() >= smallest && is_connected(size, rest)).then_some((cell, taker))
    })
}

fn is_connected(size: usize, mut cells: Cells) -> bool {
    let mut pending: Vec<usize> = cells.first().into_iter().collect();
    while let Some(cell) = pending.pop() {
        cells = cells - Cells::one(cell);
        pending.extend(beside(size, cell).filter(|&other| cells.contains(other)));
    }
    cells.is_empty()
}
