//! Decides how a right entry could have been reached from what the player already knew.

use super::Shown;
use crate::engine::budget::Budget;
use crate::engine::position::Position;
use crate::engine::step::Mark;

/// Something placed on a board: a cell and its symbol, a queen's cell, or a path's edge.
pub type Fact = (usize, u8);

/// How many rounds of plain steps a player may make in their head, and how many after a hard step.
const PLAIN_ROUNDS: usize = 3;
const ROUNDS_AFTER: usize = 2;
/// The most that the hard steps before one entry may [weigh](Reasoner::weight).
const MOST_WEIGHT: usize = 6;
/// How many instances of a hard technique are tried one by one.
const MOST_TRIED: usize = 12;

/// What is known of a puzzle's answer, and the steps that lead on from it.
pub trait Reasoner: Clone {
    type Deduction;
    /// A move that places more at once is not judged.
    const MOST_AT_ONCE: usize;

    fn learn(&mut self, fact: Fact);
    fn holds(&self, fact: Fact) -> bool;
    fn mark(&self, fact: Fact) -> Mark;
    /// Makes every plain step that is on show. False if there was none.
    fn plain_round(&mut self, budget: &mut Budget) -> bool;
    /// The instances of the easiest technique that applies, once no plain step does.
    fn hard_steps(&self, budget: &mut Budget) -> Vec<Self::Deduction>;
    fn apply(&mut self, deduction: &Self::Deduction);
    /// From 1, for a step that is made in passing.
    fn weight(deduction: &Self::Deduction) -> usize;
    fn show(&self, deduction: &Self::Deduction, budget: &mut Budget) -> Option<Shown>;
    /// Takes in the marks on the player's `board`, and makes all that a few steps of any kind could, in any order.
    /// `is_stuck` says that plain steps alone do not reach the entry.
    fn stretch(&mut self, board: &dyn Position, is_stuck: bool, budget: &mut Budget);
}

pub enum Verdict {
    /// A few plain steps lead to it.
    Plain,
    /// It needs a hard step, and follows from this one. The number ranks such finds.
    Hard(Box<Shown>, usize),
    /// Some steps lead to it, but the moves do not show which.
    Possible,
    Guess,
    /// The budget ran out.
    Unknown,
}

/// A [`Reasoner`] with its types erased.
pub trait Judge {
    fn learn(&mut self, fact: Fact);
    fn marks(&self, facts: &[Fact]) -> Vec<Mark>;
    /// Judges what one move added to `board`.
    fn judge(&mut self, board: &dyn Position, facts: &[Fact], budget: &mut Budget) -> Verdict;
}

/// Knowledge only grows, since a player remembers what they undo.
struct Following<R> {
    known: R,
    /// The last look ahead. The next entry is often in it already.
    ahead: R,
}

pub fn following<'a, R: Reasoner + 'a>(known: R) -> Box<dyn Judge + 'a> {
    Box::new(Following { ahead: known.clone(), known })
}

/// Makes up to `rounds` of plain steps, and says whether they reached all of `facts`.
fn reaches<R: Reasoner>(reasoner: &mut R, facts: &[Fact], rounds: usize, budget: &mut Budget) -> bool {
    let holds = |reasoner: &R| facts.iter().all(|&fact| reasoner.holds(fact));
    for _ in 0..rounds {
        if holds(reasoner) || !reasoner.plain_round(budget) {
            break;
        }
    }
    holds(reasoner)
}

impl<R: Reasoner> Following<R> {
    /// Takes the tutor's way on from `stuck`. The steps on it count as known from then on, so that each is found once.
    fn by_hard_steps(&mut self, mut stuck: R, facts: &[Fact], budget: &mut Budget) -> Option<Verdict> {
        let mut weight = 0;
        loop {
            let steps = stuck.hard_steps(budget);
            let own_weight = R::weight(steps.first()?);
            weight += own_weight;
            if weight > MOST_WEIGHT {
                return None;
            }
            let mut delivers = |step: &&R::Deduction| {
                let mut after = stuck.clone();
                after.apply(step);
                reaches(&mut after, facts, ROUNDS_AFTER, budget)
            };
            let step = steps.iter().take(MOST_TRIED).find(&mut delivers);
            let shown = step.and_then(|step| stuck.show(step, budget));
            steps.iter().for_each(|step| stuck.apply(step));
            let after_steps = stuck.clone();
            if reaches(&mut stuck, facts, PLAIN_ROUNDS, budget) {
                self.known = after_steps;
                return Some(shown.map_or(Verdict::Possible, |shown| Verdict::Hard(shown.into(), own_weight)));
            } else if stuck.plain_round(budget) {
                return None;
            }
        }
    }
}

impl<R: Reasoner> Judge for Following<R> {
    fn learn(&mut self, fact: Fact) {
        self.known.learn(fact);
    }

    fn marks(&self, facts: &[Fact]) -> Vec<Mark> {
        facts.iter().map(|&fact| self.known.mark(fact)).collect()
    }

    fn judge(&mut self, board: &dyn Position, facts: &[Fact], budget: &mut Budget) -> Verdict {
        if facts.len() > R::MOST_AT_ONCE {
            return Verdict::Possible;
        } else if reaches(&mut self.ahead, facts, 0, budget) {
            return Verdict::Plain;
        }
        self.ahead = self.known.clone();
        if reaches(&mut self.ahead, facts, PLAIN_ROUNDS, budget) {
            return Verdict::Plain;
        }
        let is_stuck = !self.ahead.clone().plain_round(budget);
        if is_stuck && let Some(verdict) = self.by_hard_steps(self.ahead.clone(), facts, budget) {
            return if budget.is_spent() { Verdict::Unknown } else { verdict };
        }
        let mut widest = self.known.clone();
        widest.stretch(board, is_stuck, budget);
        match reaches(&mut widest, facts, 1, budget) {
            true => Verdict::Possible,
            false if budget.is_spent() => Verdict::Unknown,
            false => Verdict::Guess,
        }
    }
}
