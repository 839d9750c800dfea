//! Key presses meant for the game rather than for a field, a button or a dialog.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::pointing::target_within;
use crate::platform::{page, window};
use crate::play::input::keymap::KeyPress;

/// Buttons that are clicked in the midst of typing.
const TOOLS: &str = ":is(.toolbar, .tray-area, .extras, .popup, .design-tools, .design-stage, .givens) button";

type Handler = dyn Fn(&KeyPress) -> bool;

/// Listens until it is dropped.
pub struct KeyListener {
    _handler: Rc<Handler>,
}

/// A list of weak references: a member stays for as long as its owner keeps it.
struct Registry<T: ?Sized>(RefCell<Vec<Weak<T>>>);

impl<T: ?Sized> Registry<T> {
    fn register(&self, member: Rc<T>) -> Rc<T> {
        let members = &mut *self.0.borrow_mut();
        members.retain(|member| member.strong_count() > 0);
        members.push(Rc::downgrade(&member));
        member
    }

    /// Whether `ask` holds for any member. It loops over a copy, as handling a key may add or drop members.
    fn any(&self, ask: impl Fn(&T) -> bool) -> bool {
        let members = self.0.borrow().clone();
        members.iter().filter_map(Weak::upgrade).any(|member| ask(&member))
    }
}

thread_local! {
    // All handlers share one DOM listener, so that a key is read from the browser once.
    static HANDLERS: Registry<Handler> = {
        EventListener::new_with_options(&window(), "keydown", EventListenerOptions::enable_prevent_default(), dispatch).forget();
        EventListener::new_with_options(&window(), "click", EventListenerOptions::run_in_capture_phase(), note_click).forget();
        Registry(RefCell::default())
    };
    /// The tool that has the focus only because a pointer pressed it.
    static CLICKED: RefCell<Option<Element>> = const { RefCell::new(None) };
    static BARS: Registry<str> = const { Registry(RefCell::new(Vec::new())) };
}

/// Calls `handle` for each key press. It returns whether it used the key. If not, the next listener is tried.
pub fn listen(handle: impl Fn(&KeyPress) -> bool + 'static) -> KeyListener {
    register(Rc::new(handle))
}

fn register(handler: Rc<Handler>) -> KeyListener {
    KeyListener { _handler: HANDLERS.with(|handlers| handlers.register(handler)) }
}

pub fn read(event: &KeyboardEvent) -> KeyPress {
    KeyPress {
        code: event.code(),
        key: event.key(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        alt_graph: event.get_modifier_state("AltGraph"),
        num_lock: event.get_modifier_state("NumLock"),
    }
}

fn note_click(event: &Event) {
    let by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|event| event.detail() > 0);
    if let Some(tool) = target_within(event, TOOLS).filter(|_| by_pointer) {
        CLICKED.set(Some(tool));
    }
}

fn dispatch(event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let press = read(event);
    if press.key == "Tab" {
        CLICKED.set(None);
    }
    if is_for_the_game(event, &press) && HANDLERS.with(|handlers| handlers.any(|handle| handle(&press))) {
        event.prevent_default();
    }
}

fn is_for_the_game(event: &Event, press: &KeyPress) -> bool {
    let owners = match press.key.as_str() {
        " " | "Enter" => "input,textarea,select,button,a,summary",
        _ => "input,textarea,select",
    };
    let is_clicked = |owner: &Element| CLICKED.with_borrow(|clicked| clicked.as_ref() == Some(owner));
    let owned = target_within(event, owners).is_some_and(|owner| press.key != " " || !is_clicked(&owner));
    !owned && !event.default_prevented() && !is_barred()
}

/// Keeps keys from the game until it is dropped.
pub struct Bar {
    _selector: Rc<str>,
}

/// Bars keys whenever some element matches `selector`. The page is searched only for as long as a bar is kept.
pub fn bar_while(selector: &str) -> Bar {
    Bar { _selector: BARS.with(|bars| bars.register(selector.into())) }
}

/// On a page that only embeds a board, the keys go on scrolling until the board has the focus.
pub fn bar_outside_sandbox() -> Bar {
    bar_while(".sandbox:not(:focus-within)")
}

fn is_barred() -> bool {
    BARS.with(|bars| bars.any(|selector| page::find(selector).is_some()))
}
