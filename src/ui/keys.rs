//! Key presses meant for the game rather than for a field, a button or a dialog.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::platform::{page, window};
use crate::play::keymap::KeyPress;

type Handler = dyn Fn(&KeyPress) -> bool;

/// Listens until it is dropped.
pub struct KeyListener {
    _handler: Rc<Handler>,
}

thread_local! {
    // They share one listener, so that a key is read from the browser once.
    static HANDLERS: RefCell<Vec<Weak<Handler>>> = {
        EventListener::new_with_options(&window(), "keydown", EventListenerOptions::enable_prevent_default(), dispatch).forget();
        RefCell::default()
    };
    static BARS: RefCell<Vec<Weak<str>>> = const { RefCell::new(Vec::new()) };
}

/// `handle` says whether it used the key. If not, the key goes to whoever began listening next.
pub fn listen(handle: impl Fn(&KeyPress) -> bool + 'static) -> KeyListener {
    enrol(Rc::new(handle))
}

fn enrol(handler: Rc<Handler>) -> KeyListener {
    HANDLERS.with_borrow_mut(|handlers| {
        handlers.retain(|handler| handler.strong_count() > 0);
        handlers.push(Rc::downgrade(&handler));
    });
    KeyListener { _handler: handler }
}

fn dispatch(event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let press = KeyPress {
        code: event.code(),
        key: event.key(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    // A copy, as handling a key may add or drop listeners.
    let handlers = HANDLERS.with_borrow(Vec::clone);
    if is_for_the_game(event, &press) && handlers.iter().filter_map(Weak::upgrade).any(|handle| handle(&press)) {
        event.prevent_default();
    }
}

fn is_for_the_game(event: &Event, press: &KeyPress) -> bool {
    let owners = match press.key.as_str() {
        " " | "Enter" => "input,textarea,select,button,a,summary",
        _ => "input,textarea,select",
    };
    let owned = event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(owners).ok()?).is_some();
    !owned && !event.default_prevented() && !is_barred()
}

/// Keeps keys from the game until it is dropped.
pub struct Bar {
    _selector: Rc<str>,
}

/// Bars keys whenever some element matches `selector`. The page is searched only for as long as a bar is kept.
pub fn bar_while(selector: &str) -> Bar {
    let selector: Rc<str> = selector.into();
    BARS.with_borrow_mut(|bars| {
        bars.retain(|bar| bar.strong_count() > 0);
        bars.push(Rc::downgrade(&selector));
    });
    Bar { _selector: selector }
}

/// On a page that only embeds a board, the keys go on scrolling until the board has the focus.
pub fn bar_outside_sandbox() -> Bar {
    bar_while(".sandbox:not(:focus-within)")
}

fn is_barred() -> bool {
    let is_present = |selector: Rc<str>| page::find(&selector).is_some();
    BARS.with_borrow(|bars| bars.iter().filter_map(Weak::upgrade).any(is_present))
}
