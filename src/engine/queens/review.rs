//! What a review needs to know of Queens.

use super::deduce::{Deduction, Options, Technique};
use super::state::{Marking, QueensMove};
use super::{Queens, explain};
use crate::engine::budget::Budget;
use crate::engine::position::{Position, Typed};
use crate::engine::review::Shown;
use crate::engine::review::judge::{Fact, Judge, Reasoner, following};
use crate::engine::step::{Mark, Role};

/// How many rounds of steps of any kind a player may make without an X.
const UNMARKED_ROUNDS: usize = 2;

pub fn facts(board: &Typed<Queens>) -> Vec<Fact> {
    board.state.queens().into_iter().map(|cell| (cell, 0)).collect()
}

pub fn judge(start: &Typed<Queens>) -> Box<dyn Judge + '_> {
    following(Known(Options::new(&start.puzzle)))
}

#[derive(Clone)]
struct Known<'a>(Options<'a>);

impl Known<'_> {
    fn round(&mut self, techniques: &[Technique]) -> bool {
        let found: Vec<Deduction> = techniques.iter().flat_map(|&technique| self.0.find(technique)).collect();
        found.iter().for_each(|deduction| self.0.apply(deduction));
        !found.is_empty()
    }
}

impl Reasoner for Known<'_> {
    type Deduction = Deduction;
    const MOST_AT_ONCE: usize = 1;

    fn learn(&mut self, (cell, _): Fact) {
        self.0 = self.0.with_queen(cell);
    }

    fn holds(&self, (cell, _): Fact) -> bool {
        self.0.queens.contains(cell)
    }

    fn mark(&self, (cell, _): Fact) -> Mark {
        Mark::Cell(cell, Role::Pattern)
    }

    fn plain_round(&mut self, _: &mut Budget) -> bool {
        self.round(&[Technique::LastCell])
    }

    fn hard_steps(&self, _: &mut Budget) -> Vec<Deduction> {
        self.0.easiest(&Technique::ALL)
    }

    fn apply(&mut self, deduction: &Deduction) {
        self.0.apply(deduction);
    }

    fn weight(deduction: &Deduction) -> usize {
        (deduction.technique as usize).clamp(1, 3)
    }

    fn show(&self, deduction: &Deduction, _: &mut Budget) -> Option<Shown> {
        let Options { board, queens, open } = self.0;
        let crossed = queens.iter().fold(Options::new(board), Options::with_queen).open - open;
        let marked = queens.iter().map(|cell| (cell, Marking::Queen));
        let action = QueensMove(marked.chain(crossed.iter().map(|cell| (cell, Marking::Cross))).collect());
        Some(Shown { moves: action.to_string(), step: explain::step(board, deduction) })
    }

    fn stretch(&mut self, board: &dyn Position, _: bool, _: &mut Budget) {
        if let Some(Typed { state, .. }) = board.typed::<Queens>() {
            self.0.open = self.0.open - state.marked(Marking::Cross);
        }
        for _ in 0..UNMARKED_ROUNDS {
            self.round(&Technique::ALL);
        }
    }
}
