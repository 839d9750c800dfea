//! Keeps the second half of a double tap, or one Enter too many, from acting on whatever has just appeared.
//!
//! It watches the whole page, ahead of every other listener, so no button needs a guard of its own. Pressing the same
//! control again is never held up.

mod enter;
mod tap;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::{Element, Event};

use crate::platform::window;

/// Presses that come closer together than this are one gesture.
const DOUBLE_MILLIS: u32 = 400;

/// Guards for as long as the listeners are kept.
pub fn guard() -> impl Iterator<Item = EventListener> {
    tap::guard().into_iter().chain(enter::guard())
}

fn listen_first(name: &'static str, hear: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, hear)
}

/// Compares the events' own time stamps, so a slow page does not make two quick presses look far apart.
fn is_soon_after(time_stamp: f64, event: &Event) -> bool {
    event.time_stamp() - time_stamp < f64::from(DOUBLE_MILLIS)
}

/// What a press acts on. Yew reuses elements, so a button that has a new label is a new control.
#[derive(PartialEq)]
struct Control {
    element: Element,
    label: Option<String>,
}

impl Control {
    /// A board is one control, and so is a button that turns pages, whatever it calls the next one.
    fn of(element: Element) -> Self {
        if let Ok(Some(board)) = element.closest(".touch") {
            return Self { element: board, label: None };
        }
        let label = element.query_selector(":scope:not(.turns-page) .label").ok().flatten();
        Self { label: label.and_then(|label| label.text_content()), element }
    }
}
