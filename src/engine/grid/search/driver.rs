//! Decides what to guess, when to start again and when to give up.

use super::Fill;
use super::board::Board;
use super::branching::Brancher;
use super::facts::{Fact, Outcome};
use super::implied;
use super::learning::ConflictAnalyser;
use crate::engine::budget::Budget;
use crate::engine::grid::{Grid, Symbol};
use crate::engine::rng::Rng;

/// Units of [`Board::work`] in one step of the budget.
const WORK_PER_STEP: u64 = 50;
/// Dead ends in the shortest run between restarts.
const SHORTEST_RUN: u64 = 256;
/// Most searches end within this many dead ends, before spelling out what the rules imply could pay.
const FIRST_RUN: u64 = 64;
const MOST_NOGOODS_AT_FIRST: usize = 4000;
/// The room that is added each time half of them are forgotten.
const MORE_NOGOODS: usize = 100;

pub struct Search<'a> {
    /// `None` once no solution is left.
    board: Option<Board<'a>>,
    brancher: Brancher<'a>,
    tracer: ConflictAnalyser,
    /// Whether the board shows a solution that has been handed out.
    solved: bool,
    runs: u64,
    pub dead_ends_left: u64,
    most_nogoods: usize,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Grid, entries: &[Option<Symbol>], rng: Option<&'a mut Rng>) -> Self {
        Self {
            board: Board::new(grid, entries),
            brancher: Brancher::new(grid, rng),
            tracer: ConflictAnalyser::default(),
            solved: false,
            runs: 1,
            dead_ends_left: FIRST_RUN,
            most_nogoods: MOST_NOGOODS_AT_FIRST,
        }
    }

    pub fn next_solution(&mut self, budget: &mut Budget) -> Fill {
        let Some(mut board) = self.board.take() else { return Fill::Impossible };
        let mut outcome = Ok(());
        if self.solved {
            let guesses: Vec<Fact> = board.guesses.iter().rev().map(|&time| board.trail[time]).collect();
            if guesses.is_empty() {
                return Fill::Impossible;
            }
            self.brancher.undo_to(&mut board, guesses.len() - 1);
            outcome = board.learn(&guesses, 0);
        }
        let fill = self.run(&mut board, outcome, budget);
        self.solved = matches!(fill, Fill::Found(_));
        self.board = self.solved.then_some(board);
        fill
    }

    fn run(&mut self, board: &mut Board, mut outcome: Outcome, budget: &mut Budget) -> Fill {
        loop {
            board.too_much_work = budget.left().saturating_add(1).saturating_mul(WORK_PER_STEP);
            outcome = outcome.and_then(|()| board.propagate());
            if !budget.spend(board.work / WORK_PER_STEP) || board.is_overworked() {
                return Fill::Unknown;
            }
            board.work %= WORK_PER_STEP;
            if let Err(dead_end) = &outcome {
                let Some(spread) = self.tracer.trace(board, dead_end) else { return Fill::Impossible };
                self.brancher.bump_activity(board, &self.tracer.involved);
                let level = self.tracer.nogood.get(1).map_or(0, |&fact| board.record(fact).level);
                self.brancher.undo_to(board, level.into());
                self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
                outcome = board.learn(&self.tracer.nogood, spread);
            } else if self.dead_ends_left == 0 || board.nogoods.passing() > self.most_nogoods {
                outcome = self.restart(board);
            } else if let Some(fact) = self.brancher.choose(board) {
                outcome = board.guess(fact);
            } else {
                return Fill::Found(board.entries());
            }
        }
    }

    fn restart(&mut self, board: &mut Board) -> Outcome {
        self.brancher.undo_to(board, 0);
        self.runs += 1;
        self.dead_ends_left = SHORTEST_RUN * luby(self.runs);
        if self.runs == 2 {
            implied::add(board)?;
            self.brancher.rank_candidates(board);
        }
        self.brancher.by_cell = self.runs % 2 == 1;
        if board.nogoods.passing() > self.most_nogoods {
            board.nogoods.forget_half();
            self.most_nogoods += MORE_NOGOODS;
        }
        Ok(())
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1 and so on, from `index` 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
