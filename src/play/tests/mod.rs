//! Tests of whole games, through the same calls that the screen makes.

mod fixtures;
mod notes;
mod random_player;
mod random_results;
mod routes;
mod sessions;
mod storage_faults;
mod true_results;

use super::clock::Now;
use super::hint::Hint;
use super::session::{Action, Session};
use super::slot::Slot;
use super::store::Store;
use super::store::testing::MemoryShelf;
use crate::engine::almanac::embedded;
use crate::engine::budget::Budget;
use crate::engine::game::Deal;
use crate::engine::jobs::{self, Response};
use crate::engine::recipe::Seed;

const DAY: &str = "2026-03-01";

fn at(date: &str, seconds: u64) -> Now {
    Now { millis: seconds * 1000, today: date.parse().unwrap() }
}

fn slot(path: &str) -> Slot {
    Slot::parse(path).unwrap()
}

fn deal(slot: &Slot, seed: u64) -> Deal {
    if let Slot::Daily(choice, date) = *slot
        && let Some(daily) = embedded::find(choice.game, &choice.recipe(Seed::Daily(date)))
    {
        return daily.unwrap();
    }
    match jobs::run(&slot.request(seed), &mut Budget::default()) {
        Ok(Response::Deal(deal)) => deal,
        other => panic!("{}: {other:?}", slot.path()),
    }
}

/// Opens a slot as a new tab would.
fn open(shelf: &MemoryShelf, slot: &Slot, now: Now) -> Session {
    let store = Store::new(shelf.clone());
    let start = || Session::start(&store, slot, deal(slot, 1), now).unwrap();
    let mut session = Session::resume(&store, slot).unwrap_or_else(start);
    session.set_visible(true, now);
    session
}

fn win(session: &mut Session, now: Now) {
    let moves = session.save().deal.solution.split(' ').map(String::from).collect();
    session.act(Action::Moves(moves), now).unwrap();
}
