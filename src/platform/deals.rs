//! Gets a slot's puzzle from the almanac or the worker, and keeps the next practice puzzle ready.

use std::cell::RefCell;

use super::network::{self, Download};
use super::random_seed;
use super::worker::{self, Job, Update};
use crate::engine::almanac::{self, Month};
use crate::engine::date::Style;
use crate::engine::error::Error;
use crate::engine::game::Deal;
use crate::engine::jobs::Response;
use crate::play::game::slot::Slot;

thread_local! {
    static READY: RefCell<Vec<(Slot, Deal)>> = const { RefCell::new(Vec::new()) };
}

/// A puzzle on its way. Dropping this cancels it.
pub enum Pending {
    Almanac { _download: Download },
    Worker { _job: Job },
}

/// Fetches a month of the almanac.
pub fn month(month: Month, done: impl Fn(Option<String>) + 'static) -> Download {
    network::get_text(&format!("almanac/{}", month.file_name()), done)
}

pub fn deal(slot: &Slot, listener: impl Fn(Update) + 'static) -> Pending {
    match *slot {
        // If the day cannot be fetched, that is an error. A generated puzzle would differ from everyone else's.
        Slot::Daily(series, date) if almanac::covers(date) => {
            let _download = network::get_text(&format!("days/{date}.txt"), move |text| {
                let deal = text.and_then(|text| almanac::find(&text, series, date).ok()).ok_or_else(|| {
                    Error::transient(msg!("app-dailies-not-fetched", month = date.written(Style::Month)))
                });
                listener(Update::Done(deal.map(Response::Deal)));
            });
            Pending::Almanac { _download }
        }
        _ => Pending::Worker { _job: worker::run(&slot.request(random_seed()), listener) },
    }
}

pub fn take_ready(slot: &Slot) -> Option<Deal> {
    READY.with_borrow_mut(|ready| Some(ready.remove(ready.iter().position(|(kept, _)| kept == slot)?).1))
}

/// Generates the slot's next puzzle in the background. A failure is ignored, as it will recur when the player asks for
/// the puzzle.
pub fn prefetch(slot: Slot) -> Option<Job> {
    if READY.with_borrow(|ready| ready.iter().any(|(kept, _)| *kept == slot)) {
        return None;
    }
    Some(worker::ask(&slot.request(random_seed()), move |outcome| {
        if let Ok(Response::Deal(deal)) = outcome {
            READY.with_borrow_mut(|ready| ready.push((slot.clone(), deal)));
        }
    }))
}
