//! The path through a Queens board.

use super::board::{Board, Kind, Unit};
use super::cells::Cells;
use super::deduce::{Options, Technique};
use crate::engine::path::{Path, ninth};

/// The weight of a look for each technique.
const WEIGHTS: [usize; Technique::ALL.len()] = [10, 20, 35, 60, 100];

pub fn measure(board: &Board) -> Path {
    let (mut path, mut options, size) = (Path::default(), Options::new(board), board.size());
    let regions = || (0..size).map(|region| board.cells(Unit(Kind::Region, region)));
    if let Some(smallest) = regions().min_by_key(|cells| cells.len()) {
        path.note("smallest region", outline(smallest, size));
    }
    if let Some(largest) = regions().max_by_key(|cells| cells.len()) {
        path.note("largest region", largest.len());
    }
    while options.starved().is_none() {
        let found = options.easiest(&Technique::ALL);
        let Some(first) = found.first() else { break };
        path.note("opening place", ninth(first.pattern.first().unwrap_or_default(), size));
        path.note("opening shape", outline(first.pattern, size));
        // A last cell may show in its row, its column and its region.
        let queens: Cells = found.iter().filter_map(|deduction| deduction.queen()).collect();
        let count = if queens.is_empty() { found.len() } else { queens.len() };
        path.search(WEIGHTS[first.technique as usize], options.waiting().count(), count);
        found.iter().for_each(|deduction| options.apply(deduction));
    }
    path
}

/// The same text for the same shape, wherever it lies.
fn outline(cells: Cells, size: usize) -> String {
    let top = cells.iter().map(|cell| cell / size).min().unwrap_or_default();
    let left = cells.iter().map(|cell| cell % size).min().unwrap_or_default();
    format!("{:?}", cells.iter().map(|cell| (cell / size - top, cell % size - left)).collect::<Vec<_>>())
}
