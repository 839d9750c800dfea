//! Counts solutions cell by cell in reading order. All that the cells to come need to know is which paths cross the
//! frontier, so a frontier that led nowhere is remembered and never explored again.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::board::Board;
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;

/// The most failed frontiers that are remembered, which bounds memory to some tens of megabytes.
const MOST_DEAD_ENDS: usize = 1_500_000;

/// A path for each pair, from its first creature to its second.
type Paths = Vec<Vec<usize>>;

/// The ways to join every pair that cover the board.
pub fn coverings(board: &Board, budget: &mut Budget) -> Solutions<Paths> {
    search(board, true, budget)
}

/// Whether there is one way to join the pairs even when cells may stay empty, and it covers the board.
/// Then no path runs beside itself, as the short cut would be a second way.
pub fn has_one_joining(board: &Board, budget: &mut Budget) -> bool {
    matches!(search(board, false, budget), Solutions::Unique(paths) if paths.concat().len() == board.area())
}

fn search(board: &Board, cover: bool, budget: &mut Budget) -> Solutions<Paths> {
    let (on, dead) = (vec![false; board.area() * 2], vec![HashSet::default(); board.area()]);
    let mut search = Search { board, cover, budget, on, dead, dead_ends: 0, found: Vec::new() };
    let finished = search.visit(0, Frontier(0)).is_some();
    match (search.found.pop(), search.found.pop()) {
        (Some(second), Some(first)) => Solutions::Many(first, second),
        _ if !finished => Solutions::Unknown,
        (Some(only), _) => Solutions::Unique(only),
        (None, _) => Solutions::None,
    }
}

/// What crosses the frontier at one place: nothing, one end of a piece that has met no creature, or a pair's path.
type Plug = u8;
const EMPTY: Plug = 0;
const OPEN: Plug = 1;
const CLOSE: Plug = 2;
const FIRST_PAIR: Plug = 3;

/// Six bits a plug. At column `c`, slot `c` enters the cell from the left and slot `c + 1` from above.
#[derive(Clone, Copy)]
struct Frontier(u128);

impl Frontier {
    fn get(self, slot: usize) -> Plug {
        (self.0 >> (slot * 6)) as u8 & 63
    }

    fn with(self, slot: usize, plug: Plug) -> Self {
        Self(self.0 & !(63 << (slot * 6)) | u128::from(plug) << (slot * 6))
    }

    /// The slot of the other end of the piece in `slot`. Pieces cannot cross, so they nest like brackets.
    fn partner(self, mut slot: usize) -> usize {
        let (own, mut depth) = (self.get(slot), 1);
        while depth > 0 {
            slot = if own == OPEN { slot + 1 } else { slot - 1 };
            match self.get(slot) {
                plug if plug == own => depth += 1,
                OPEN | CLOSE => depth -= 1,
                _ => {}
            }
        }
        slot
    }

    /// Ends the piece in `slot` at `plug`, which its other end then becomes. `None` if they are of different pairs.
    fn attach(self, slot: usize, plug: Plug) -> Option<Self> {
        match self.get(slot) {
            OPEN | CLOSE => Some(self.with(self.partner(slot), plug)),
            own => (own == plug).then_some(self),
        }
    }
}

struct Search<'a> {
    board: &'a Board,
    cover: bool,
    budget: &'a mut Budget,
    on: Vec<bool>,
    /// For each cell, the frontiers that fail from there. They are only looked up, so their order does not matter.
    dead: Vec<HashSet<u128, BuildHasherDefault<Mixer>>>,
    dead_ends: usize,
    found: Vec<Paths>,
}

impl Search<'_> {
    /// `None` stops the search: two solutions are found, or it has run out of room or budget.
    fn visit(&mut self, cell: usize, frontier: Frontier) -> Option<()> {
        if cell == self.board.area() {
            self.found.push(self.paths());
            return (self.found.len() < 2).then_some(());
        }
        if self.dead[cell].contains(&frontier.0) {
            return Some(());
        }
        if self.dead_ends == MOST_DEAD_ENDS || !self.budget.spend(1) {
            return None;
        }
        let (column, known) = (cell % self.board.width(), self.found.len());
        let (left, up) = (frontier.get(column), frontier.get(column + 1));
        let creature = self.board.creature(cell).map(|pair| FIRST_PAIR + pair as u8);
        let mut leave = |frontier: Option<Frontier>, down, right| match frontier {
            Some(frontier) => self.leave(cell, frontier, down, right),
            None => Some(()),
        };
        match (creature, left, up) {
            (Some(plug), EMPTY, EMPTY) | (None, plug @ 1.., EMPTY) | (None, EMPTY, plug @ 1..) => {
                leave(Some(frontier), plug, EMPTY)?;
                leave(Some(frontier), EMPTY, plug)?;
            }
            (None, EMPTY, EMPTY) => {
                leave(Some(frontier), EMPTY, EMPTY)?;
                leave(Some(frontier), OPEN, CLOSE)?;
            }
            // The left plug's partner takes the place of the upper one, or the other way about.
            (Some(plug), _, EMPTY) | (None, OPEN | CLOSE, plug @ FIRST_PAIR..) | (None, CLOSE, plug @ CLOSE) => {
                leave(frontier.attach(column, plug), EMPTY, EMPTY)?;
            }
            (Some(plug), EMPTY, _) | (None, plug @ FIRST_PAIR.., _) | (None, plug @ OPEN, OPEN) => {
                leave(frontier.attach(column + 1, plug), EMPTY, EMPTY)?;
            }
            (None, CLOSE, OPEN) => leave(Some(frontier), EMPTY, EMPTY)?,
            // Two paths into a creature, or a closed loop.
            _ => {}
        }
        if self.found.len() == known {
            self.dead[cell].insert(frontier.0);
            self.dead_ends += 1;
        }
        Some(())
    }

    fn leave(&mut self, cell: usize, frontier: Frontier, down: Plug, right: Plug) -> Option<()> {
        let (board, width) = (self.board, self.board.width());
        let column = cell % width;
        let last_column = column + 1 == width;
        let suits = |plug, next: usize| {
            plug < FIRST_PAIR || board.creature(next).is_none_or(|pair| FIRST_PAIR + pair as u8 == plug)
        };
        let leaves_board = down != EMPTY && cell + width >= board.area() || right != EMPTY && last_column;
        let next = frontier.with(column, down).with(column + 1, right);
        let wasteful = if self.cover {
            [frontier.get(column), frontier.get(column + 1), down, right] == [EMPTY; 4]
        } else {
            // A path that runs beside itself has a short cut, which is found as a joining in its own right.
            let beside = if column > 0 { next.get(column - 1) } else { EMPTY };
            (beside, down) == (OPEN, CLOSE) || beside == down && down >= FIRST_PAIR
        };
        if leaves_board || wasteful || !suits(down, cell + width) || !suits(right, cell + 1) {
            return Some(());
        }
        (self.on[cell * 2], self.on[cell * 2 + 1]) = (right != EMPTY, down != EMPTY);
        self.visit(cell + 1, if last_column { Frontier(next.0 << 6) } else { next })
    }

    fn paths(&self) -> Paths {
        let path = |pair| {
            let mut cells = vec![self.board.ends(pair)[0]];
            while let Some(&(next, _)) = self
                .board
                .exits(cells[cells.len() - 1])
                .iter()
                .find(|(next, edge)| self.on[*edge] && !cells.contains(next))
            {
                cells.push(next);
            }
            cells
        };
        (0..self.board.pairs()).map(path).collect()
    }
}

/// The standard hasher would take most of the search's time.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 32;
    }

    fn write_u128(&mut self, word: u128) {
        self.write_u64(word as u64);
        self.write_u64((word >> 64) as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
