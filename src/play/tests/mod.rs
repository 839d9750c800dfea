//! Tests of whole games, through the same calls that the screen makes.

mod accounts;
mod fixtures;
mod following;
mod mending;
mod notes;
mod races;
mod random_player;
mod random_results;
mod reviews;
mod routes;
mod sessions;
mod share_texts;
mod storage_faults;
mod traces;
mod true_results;

use crate::engine::almanac::embedded;
use crate::engine::budget::Budget;
use crate::engine::game::Deal;
use crate::engine::jobs::{self, Response};
use crate::engine::recipe::Seed;
use crate::play::game::clock::Now;
use crate::play::game::hint::Hint;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::storage::store::Store;
use crate::play::storage::store::testing::MemoryBackend;

const DAY: &str = "2026-03-01";

fn at(date: &str, seconds: u64) -> Now {
    Now { millis: seconds * 1000, today: date.parse().unwrap() }
}

fn slot(path: &str) -> Slot {
    Slot::parse(path).unwrap()
}

fn deal(slot: &Slot, seed: u64) -> Deal {
    if let Slot::Daily(series, date) = *slot
        && let Some(daily) = embedded::find(series.game, &series.recipe(Seed::Daily(date)))
    {
        return daily.unwrap();
    }
    match jobs::run(&slot.request(seed), &mut Budget::default()) {
        Ok(Response::Deal(deal)) => deal,
        other => panic!("{}: {other:?}", slot.path()),
    }
}

/// Opens a slot as a new tab would.
fn open(backend: &MemoryBackend, slot: &Slot, now: Now) -> Session {
    let store = Store::new(backend.clone());
    let start = || Session::start(&store, slot, deal(slot, 1), now).unwrap();
    let mut session = Session::resume(&store, slot).unwrap_or_else(start);
    session.set_visible(true, now);
    session
}

fn win(session: &mut Session, now: Now) {
    let moves = session.save().deal.solution.split(' ').map(String::from).collect();
    session.act(Action::Moves(moves), now).unwrap();
}
