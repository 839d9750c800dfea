//! Keeps the next practice puzzle ready.

use std::cell::RefCell;

use super::random_seed;
use super::worker::{self, Job};
use crate::engine::game::Deal;
use crate::engine::jobs::Response;
use crate::play::slot::Slot;

thread_local! {
    static READY: RefCell<Vec<(Slot, Deal)>> = const { RefCell::new(Vec::new()) };
}

pub fn take_ready(slot: &Slot) -> Option<Deal> {
    READY.with_borrow_mut(|ready| Some(ready.remove(ready.iter().position(|(kept, _)| kept == slot)?).1))
}

/// A failure is not reported here: asking for the puzzle in earnest will meet it again.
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
