//! Chooses the next guess.

use super::board::Board;
use super::facts::Fact;
use crate::engine::grid::Grid;
use crate::engine::rng::Rng;

const FIRST_BUMP: u64 = 1 << 16;
/// A dead end adds to the activity (VSIDS) of the facts behind it. Activity fades over about this many dead ends.
const MEMORY: u64 = 100;
const ABSENT: u16 = u16::MAX;

/// Guesses where there have lately been many dead ends: in a cell with few candidates, or on a single candidate.
pub struct Brancher<'a> {
    rng: Option<&'a mut Rng>,
    pub by_cell: bool,
    /// Later dead ends count for more, since this grows.
    bump: u64,
    cell_activity: Vec<u64>,
    ranking: Ranking,
    /// Whether each candidate last held (phase saving). Guessing the same again rebuilds the parts that were not at
    /// fault.
    last_held: Vec<bool>,
}

impl<'a> Brancher<'a> {
    pub fn new(grid: &Grid, rng: Option<&'a mut Rng>) -> Self {
        let last_held = vec![false; grid.area() * grid.symbols().len()];
        let cell_activity = vec![1; grid.area()];
        Self { rng, by_cell: true, bump: FIRST_BUMP, cell_activity, ranking: Ranking::default(), last_held }
    }

    /// Starts to rank the candidates of the board's cells and flags. A hole in the canvas has none to guess at.
    pub fn rank_candidates(&mut self, board: &Board) {
        let count = board.candidate_count();
        self.last_held.resize(count, false);
        self.ranking = Ranking { activity: vec![0; count], heap: Vec::new(), places: vec![ABSENT; count] };
        let mut candidates: Vec<usize> =
            (0..count).filter(|&candidate| !board.is_hole(board.fact(candidate))).collect();
        // None has any activity yet, so in a fixed order many seeds would make the same guesses from here on.
        if let Some(rng) = &mut self.rng {
            rng.shuffle(&mut candidates);
        }
        candidates.into_iter().for_each(|candidate| self.ranking.insert(candidate));
    }

    pub fn bump_activity(&mut self, board: &Board, involved: &[Fact]) {
        for &fact in involved {
            if let Some(activity) = self.cell_activity.get_mut(fact.cell()) {
                *activity += self.bump;
            }
            self.ranking.raise(board.candidate(fact), self.bump);
        }
        self.bump += self.bump / MEMORY;
        // Everything is scaled down together, well before a product in `choose` could overflow.
        if self.bump >> 40 > 0 {
            self.cell_activity
                .iter_mut()
                .chain(&mut self.ranking.activity)
                .for_each(|activity| *activity = (*activity >> 24) + 1);
            self.bump >>= 24;
        }
    }

    /// Keeps the first `level` guesses, and remembers the rest.
    pub fn undo_to(&mut self, board: &mut Board, level: usize) {
        let Some(&time) = board.guesses.get(level) else { return };
        for &fact in &board.trail[time..] {
            self.last_held[board.candidate(fact)] = !fact.is_lack();
            self.ranking.insert(board.candidate(fact));
        }
        board.undo_to(level);
    }

    /// `None` when the grid is full.
    pub fn choose(&mut self, board: &mut Board) -> Option<Fact> {
        while !self.by_cell
            && let Some(candidate) = self.ranking.pop()
        {
            board.work += 2;
            let fact = board.fact(candidate);
            if !board.knows(fact) && !board.knows(fact.opposite()) {
                return Some(fact);
            }
        }
        board.work += board.grid.cells().len() as u64 / 8;
        let (mut best, mut best_activity, mut best_count) = (None, 0, 1);
        for &cell in board.grid.cells().iter().filter(|&&cell| board.held[cell].is_empty()) {
            let count = board.sets[cell].len() as u64;
            if self.cell_activity[cell] * best_count > best_activity * count {
                (best, best_activity, best_count) = (Some(cell), self.cell_activity[cell], count);
            }
        }
        let cell = best?;
        let mut choices = board.sets[cell].iter().map(|symbol| Fact::holds(cell, symbol));
        let again = choices.clone().find(|&fact| self.last_held[board.candidate(fact)]);
        again.or_else(|| choices.nth(self.rng.as_mut().map_or(0, |rng| rng.below(best_count as usize))))
    }
}

/// A heap of candidates, the most active on top, in which one can be found and raised.
#[derive(Default)]
struct Ranking {
    activity: Vec<u64>,
    heap: Vec<u16>,
    places: Vec<u16>,
}

impl Ranking {
    fn insert(&mut self, candidate: usize) {
        if self.places.get(candidate) == Some(&ABSENT) {
            self.heap.push(0);
            self.lift(candidate as u16, self.heap.len() - 1);
        }
    }

    fn raise(&mut self, candidate: usize, bump: u64) {
        let Some(&place) = self.places.get(candidate) else { return };
        self.activity[candidate] += bump;
        if place != ABSENT {
            self.lift(candidate as u16, place.into());
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let top = usize::from(*self.heap.first()?);
        let last = self.heap.pop()?;
        if !self.heap.is_empty() {
            // The gap sinks to the bottom, where the last one fills it and rises to its place.
            let mut gap = 0;
            while let Some(&left) = self.heap.get(2 * gap + 1) {
                let right_wins = self.heap.get(2 * gap + 2).is_some_and(|&right| self.outranks(right, left));
                let child = 2 * gap + 1 + usize::from(right_wins);
                self.put(self.heap[child], gap);
                gap = child;
            }
            self.lift(last, gap);
        }
        self.places[top] = ABSENT;
        Some(top)
    }

    fn outranks(&self, candidate: u16, other: u16) -> bool {
        self.activity[usize::from(candidate)] > self.activity[usize::from(other)]
    }

    fn lift(&mut self, candidate: u16, mut place: usize) {
        while place > 0 && self.outranks(candidate, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(candidate, place);
    }

    fn put(&mut self, candidate: u16, place: usize) {
        self.heap[place] = candidate;
        self.places[usize::from(candidate)] = place as u16;
    }
}
