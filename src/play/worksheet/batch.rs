//! The run of jobs that makes a worksheet's puzzles, one at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::plan::{Kind, MOST_PUZZLES, Plan};
use crate::engine::error::{Result, refuse};
use crate::engine::game::Deal;
use crate::engine::jobs::worksheet::Code;
use crate::engine::jobs::{Request, Response};
use crate::engine::recipe::Level;
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, parse_json};

pub const WORKSHEET_KEY: &str = "worksheet";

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

/// The last worksheet's puzzles, each with its kind's id. Their codes are large, so they are drawn again.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    puzzles: Vec<(String, Deal)>,
}

pub struct Batch {
    /// The puzzles of a stored worksheet. A new one has none.
    kept: Vec<Deal>,
    orders: Vec<(Kind, Level)>,
    pub made: Vec<Rc<Puzzle>>,
    seed: u64,
    misses: u32,
    /// The app's address, where the codes lead.
    home: String,
}

impl Batch {
    pub fn new(plan: &Plan, seed: u64, home: String) -> Result<Self> {
        Ok(Self { kept: Vec::new(), orders: plan.orders()?, made: Vec::new(), seed, misses: 0, home })
    }

    /// The run that brings back the last worksheet.
    pub fn load(store: &Store, home: String) -> Option<Self> {
        store.read(WORKSHEET_KEY, Self::parse).map(|batch| Self { home, ..batch })
    }

    pub fn parse(text: &str) -> std::result::Result<Self, Unreadable> {
        let Stored { puzzles, .. } = parse_json(text)?;
        let order = |(id, deal): (String, Deal)| Some(((Kind::from_id(&id)?, deal.grade.level), deal));
        let both: Option<(Vec<_>, Vec<_>)> = puzzles.into_iter().map(order).collect();
        let (orders, kept) =
            both.filter(|(orders, _)| (1..=MOST_PUZZLES).contains(&orders.len())).ok_or(Unreadable::Damaged)?;
        Ok(Self { kept, orders, made: Vec::new(), seed: 0, misses: 0, home: String::new() })
    }

    /// Stores the puzzles and not their seed, so that a change to a generator cannot alter the answers.
    pub fn save(&self, store: &Store) {
        let puzzles = self.made.iter().map(|made| (made.kind.id(), made.deal.clone())).collect();
        store.set(
            WORKSHEET_KEY,
            serde_json::to_string(&Stored { version: FORMAT_VERSION, puzzles }).unwrap_or_default(),
        );
    }

    pub fn is_new(&self) -> bool {
        self.kept.is_empty()
    }

    pub fn wanted(&self) -> usize {
        self.orders.len()
    }

    /// `None` once all are made.
    pub fn request(&self) -> Option<Request> {
        let &(kind, level) = self.orders.get(self.made.len())?;
        let kept = self.kept.get(self.made.len()).cloned().map(Box::new);
        Some(Request::Worksheet {
            game: kind.game,
            kept,
            recipe: kind.recipe(level, self.seed),
            home: self.home.clone(),
        })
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
            Ok(Response::Worksheet(..)) => refuse!("worksheet-no-more", kind = kind.name()),
            outcome => refuse!("worksheet-failed", kind = kind.name(), why = Response::refusal(outcome)),
        }
        Ok(())
    }
}
