//! Ignores a repeated Enter or Space when the first press moved the focus to something else.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, NodeList};

use super::{Control, is_soon_after, listen_first};
use crate::platform::document;
use crate::ui::pointing::target_within;

const BUTTONS: &str = "button, a, summary";

struct Press {
    key: String,
    time_stamp: f64,
    control: Control,
    /// The buttons that were on the page at the time of the press.
    buttons: Option<NodeList>,
    /// How often the focus has moved since. The page moves it once, so any further move is the player's.
    focus_moves: usize,
}

impl Press {
    fn new(key: &str, button: Element, event: &Event) -> Self {
        let (control, buttons) = (Control::of(button), document().query_selector_all(BUTTONS).ok());
        Self { key: key.into(), time_stamp: event.time_stamp(), control, buttons, focus_moves: 0 }
    }

    fn knew(&self, button: &Element) -> bool {
        self.buttons.as_ref().is_some_and(|all| (0..all.length()).any(|at| button.is_same_node(all.item(at).as_ref())))
    }

    fn is_repeated_by(&self, event: &KeyboardEvent) -> bool {
        let is_gone = !self.control.element.is_connected();
        let is_soon = event.repeat() || is_soon_after(self.time_stamp, event);
        match target_within(event, BUTTONS).map(Control::of) {
            _ if event.key() != self.key || self.focus_moves > 1 => false,
            // Separate presses may take a hint's button all the way to Apply. A key that is held down stops before
            // that.
            Some(control) if control.element == self.control.element => event.repeat() && control != self.control,
            Some(control) => is_soon && (is_gone || !self.knew(&control.element)),
            // The key would go to the board. A hint is read at any pace, so after Apply there is no time limit.
            None => (is_gone || is_soon) && target_within(event, "input, textarea, select").is_none(),
        }
    }
}

fn key_down(last: &mut Option<Press>, event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if last.as_ref().is_some_and(|press| press.is_repeated_by(event)) {
        event.stop_propagation();
        return event.prevent_default();
    }
    let key = event.key();
    let button = matches!(key.as_str(), "Enter" | " ").then(|| target_within(event, BUTTONS)).flatten();
    *last = button.map(|button| Press::new(&key, button, event));
}

/// Enter goes on with a hint, so it may well follow a click on one of the tutor's buttons.
fn click(last: &mut Option<Press>, event: &Event) {
    let by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|event| event.detail() > 0);
    if let Some(button) = target_within(event, ".tutor button").filter(|_| by_pointer) {
        *last = Some(Press::new("Enter", button, event));
    }
}

pub fn guard() -> [EventListener; 4] {
    let last = Rc::new(RefCell::new(None));
    let on = |name, hear: fn(&mut Option<Press>, &Event)| {
        let last = last.clone();
        listen_first(name, move |event| hear(&mut last.borrow_mut(), event))
    };
    [
        on("keydown", key_down),
        on("click", click),
        on("pointerdown", |last, _| *last = None),
        on("focusin", |last, _| last.iter_mut().for_each(|press| press.focus_moves += 1)),
    ]
}
