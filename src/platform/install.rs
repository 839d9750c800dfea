//! Installing the app on a home screen.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Event;

use super::{call, optional, page, window};

thread_local! {
    static OFFER: RefCell<Option<Event>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Install {
    Done,
    Offered,
    /// iOS installs only through its Share menu.
    ByShareMenu,
    NotOffered,
}

pub fn watch(offered: impl Fn() + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeinstallprompt", options, move |event| {
        event.prevent_default();
        OFFER.set(Some(event.clone()));
        offered();
    })
}

pub fn state() -> Install {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Mac.
    let ios = agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1);
    // An app on an iOS Home Screen may not match the media query, but always has this flag.
    let on_home_screen = optional(&navigator, "standalone").is_some_and(|flag| flag.is_truthy());
    if on_home_screen || page::matches("(display-mode: standalone)") {
        Install::Done
    } else if OFFER.with_borrow(Option::is_some) {
        Install::Offered
    } else if ios {
        Install::ByShareMenu
    } else {
        Install::NotOffered
    }
}

pub fn prompt() {
    OFFER.take().and_then(|offer| call(&offer, "prompt", &[]));
}
