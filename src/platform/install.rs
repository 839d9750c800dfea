//! Installing the app on a home screen.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Event;

use super::{call, optional, page, window};

/// These answers are about one browser, so they lie outside the store and no backup carries them.
const ANSWERED_KEY: &str = "gridlings-install-answered";
const ARRIVED_KEY: &str = "gridlings-install-arrived";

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

/// On iOS, Safari erases a site that is left for a week, and an installed app has storage of its own.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Mac.
    agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1)
}

pub fn state() -> Install {
    // An app on an iOS Home Screen may not match the media query, but always has this flag.
    let on_home_screen = optional(&window().navigator(), "standalone").is_some_and(|flag| flag.is_truthy());
    if on_home_screen || page::matches("(display-mode: standalone)") {
        Install::Done
    } else if OFFER.with_borrow(Option::is_some) {
        Install::Offered
    } else if is_ios() {
        Install::ByShareMenu
    } else {
        Install::NotOffered
    }
}

pub fn prompt() {
    OFFER.take().and_then(|offer| call(&offer, "prompt", &[]));
}

fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

fn remember(key: &str, value: &str) -> Option<()> {
    window().local_storage().ok()??.set_item(key, value).ok()
}

/// The milestone at which the player last answered the suggestion to install, or zero.
pub fn answered() -> usize {
    recall(ANSWERED_KEY).and_then(|milestone| milestone.parse().ok()).unwrap_or(0)
}

pub fn set_answered(milestone: usize) {
    remember(ANSWERED_KEY, &milestone.to_string());
}

/// Whether the installed app's offer to take in a record has been taken up or declined.
pub fn has_arrived() -> bool {
    recall(ARRIVED_KEY).is_some()
}

pub fn set_arrived() {
    remember(ARRIVED_KEY, "yes");
}
