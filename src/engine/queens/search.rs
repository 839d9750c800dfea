//! Finds solutions by backtracking.

use super::board::{Board, Kind, MAX_SIZE, Unit};
use super::cells::Cells;
use super::deduce::Options;
use crate::engine::bits::bits;
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;

/// What a node of [`solve`] costs, as it runs every technique.
const DEDUCTION_STEPS: u64 = 200;

/// Deduces at every node, which large boards need: plain backtracking cannot see that five regions lie in four rows.
pub fn solve(board: &Board, budget: &mut Budget) -> Solutions<Cells> {
    let mut found = Vec::new();
    let mut pending = vec![Options::new(board)];
    while let Some(mut options) = pending.pop() {
        if !budget.spend(DEDUCTION_STEPS) {
            return Solutions::Unknown;
        }
        options.exhaust();
        match options.waiting().map(|unit| options.open_in(unit)).min_by_key(|cells| cells.len()) {
            Some(cells) => pending.extend(cells.iter().map(|cell| options.with_queen(cell))),
            None => found.push(options.queens),
        }
        if let [first, second] = found[..] {
            return Solutions::Many(first, second);
        }
    }
    found.pop().map_or(Solutions::None, Solutions::Unique)
}

/// Up to `limit` solutions, by a plain search that is faster on the small boards that the generator tries.
pub fn list(board: &Board, limit: usize, budget: &mut Budget) -> Option<Vec<Cells>> {
    let size = board.size();
    let mut regions = vec![[0; MAX_SIZE]; size];
    for (region, rows) in regions.iter_mut().enumerate() {
        board.cells(Unit(Kind::Region, region)).iter().for_each(|cell| rows[cell / size] |= 1 << (cell % size));
    }
    let all = (1 << size) - 1;
    let mut lister = Lister { board, regions, limit, found: Vec::new(), nodes: 0 };
    lister.descend(&std::array::from_fn(|row| if row < size { all } else { 0 }), [all; 3], Cells::default());
    budget.spend(lister.nodes).then_some(lister.found)
}

/// A bit for each column of each row.
type Rows = [u32; MAX_SIZE];

struct Lister<'a> {
    board: &'a Board,
    regions: Vec<Rows>,
    limit: usize,
    found: Vec<Cells>,
    nodes: u64,
}

impl Lister<'_> {
    /// `waiting` has a bit for each region, row and column that lacks a queen.
    fn descend(&mut self, open: &Rows, waiting: [u32; 3], queens: Cells) {
        let ([regions, rows, columns], size) = (waiting, self.board.size());
        self.nodes += 1;
        if regions == 0 {
            return self.found.push(queens);
        }
        if open.iter().fold(0, |any, row| any | row) != columns || bits(rows).any(|row| open[row] == 0) {
            return;
        }
        let (mut fewest, mut choices) = (u32::MAX, [0; MAX_SIZE]);
        for region in bits(regions) {
            let cells: Rows = std::array::from_fn(|row| open[row] & self.regions[region][row]);
            let count = cells.iter().map(|row| row.count_ones()).sum();
            if count < fewest {
                (fewest, choices) = (count, cells);
            }
        }
        if let Some(row) = bits(rows).find(|&row| open[row].is_power_of_two()).filter(|_| fewest > 1) {
            choices = [0; MAX_SIZE];
            choices[row] = open[row];
        }
        for row in bits(rows) {
            for column in bits(choices[row]) {
                if self.found.len() == self.limit {
                    return;
                }
                let (cell, bit) = (row * size + column, 1 << column);
                let region = self.board.region(cell);
                let mut next: Rows = std::array::from_fn(|row| open[row] & !self.regions[region][row] & !bit);
                next[row] = 0;
                for touching in [row.saturating_sub(1), (row + 1).min(size - 1)] {
                    next[touching] &= !(bit << 1 | bit >> 1);
                }
                let waiting = [regions & !(1 << region), rows & !(1 << row), columns & !bit];
                self.descend(&next, waiting, queens | Cells::one(cell));
            }
        }
    }
}
