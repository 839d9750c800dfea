//! The run of jobs that makes a worksheet's puzzles, one at a time.

use std::rc::Rc;

use super::plan::{Kind, Plan};
use crate::engine::error::{Result, refuse};
use crate::engine::game::Deal;
use crate::engine::jobs::worksheet::Code;
use crate::engine::jobs::{Request, Response};
use crate::engine::recipe::Level;

/// Seeds that may fail in a row, or give a puzzle that the sheet already has.
const MOST_MISSES: u32 = 5;

pub struct Puzzle {
    pub kind: Kind,
    pub deal: Deal,
    pub code: Code,
}

impl Puzzle {
    /// The level that it was graded at, in a game that has levels.
    pub fn level(&self) -> Option<Level> {
        (self.kind.levels().len() > 1).then_some(self.deal.grade.level)
    }
}

pub struct Batch {
    orders: Vec<(Kind, Level)>,
    pub made: Vec<Rc<Puzzle>>,
    seed: u64,
    misses: u32,
    /// The app's address, where the codes lead.
    home: String,
}

impl Batch {
    pub fn new(plan: &Plan, seed: u64, home: String) -> Result<Self> {
        Ok(Self { orders: plan.orders()?, made: Vec::new(), seed, misses: 0, home })
    }

    pub fn wanted(&self) -> usize {
        self.orders.len()
    }

    /// `None` once all are made.
    pub fn request(&self) -> Option<Request> {
        let &(kind, level) = self.orders.get(self.made.len())?;
        Some(Request::Worksheet { game: kind.game, recipe: kind.recipe(level, self.seed), home: self.home.clone() })
    }

    /// Takes the answer to [`Self::request`]. It fails only when other seeds have not helped.
    pub fn accept(&mut self, outcome: Result<Response>) -> Result<()> {
        let Some(&(kind, _)) = self.orders.get(self.made.len()) else { return Ok(()) };
        self.seed = self.seed.wrapping_add(1);
        self.misses += 1;
        match outcome {
            Ok(Response::Worksheet(deal, code)) if self.made.iter().all(|made| made.deal.puzzle != deal.puzzle) => {
                self.made.push(Rc::new(Puzzle { kind, deal, code }));
                self.misses = 0;
            }
            _ if self.misses < MOST_MISSES => {}
            Ok(Response::Worksheet(..)) => refuse!("No more different puzzles of {} were found.", kind.name()),
            outcome => refuse!("{} could not be made. {}", kind.name(), Response::refusal(outcome).to_string()),
        }
        Ok(())
    }
}
