//! Pointers and the focus, for anything made of `data-cell` elements: finding a cell, holding a drag, and focusing one.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::play::input::dial::Point;

pub fn point(event: &MouseEvent) -> Point {
    (event.client_x() as f32, event.client_y() as f32)
}

/// The element that an event began on, or the nearest around it, that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The `data-cell` of the element that an event began on.
pub fn target_cell(event: &Event) -> Option<usize> {
    target_within(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()
}

/// The cell under the pointer on an even grid, or the nearest one. A drag must use this: its events keep their first target.
pub fn cell_at(board: &NodeRef, rows: usize, columns: usize, event: &MouseEvent) -> Option<usize> {
    let bounds = board.cast::<Element>()?.get_bounding_client_rect();
    let along = |offset: f64, length: f64, count: usize| ((offset / length * count as f64) as usize).min(count - 1);
    let row = along(f64::from(event.client_y()) - bounds.top(), bounds.height(), rows);
    Some(row * columns + along(f64::from(event.client_x()) - bounds.left(), bounds.width(), columns))
}

/// Whether a press may start a gesture: the first finger, or the main button.
pub fn is_main_press(event: &PointerEvent) -> bool {
    event.is_primary() && event.button() == 0
}

pub fn capture(board: &NodeRef, event: &PointerEvent) {
    // It fails if the pointer is already up, and the gesture then simply ends.
    board.cast::<Element>().and_then(|board| board.set_pointer_capture(event.pointer_id()).ok());
}

pub fn cell_element(board: &NodeRef, cell: usize) -> Option<HtmlElement> {
    let selector = format!("[role=gridcell][data-cell='{cell}']");
    board.cast::<Element>()?.query_selector(&selector).ok()??.dyn_into().ok()
}

pub fn focus_cell(board: &NodeRef, cell: usize) {
    cell_element(board, cell).and_then(|element| element.focus().ok());
}

/// Stops a long press from opening a menu and a double tap from magnifying, both of which CSS cannot stop on iOS.
pub fn guard_gestures(board: &Element) -> Vec<EventListener> {
    let guard = |name: &'static str| {
        EventListener::new_with_options(board, name, EventListenerOptions::enable_prevent_default(), |event| {
            if event.cancelable() && target_cell(event).is_some() {
                event.prevent_default();
            }
        })
    };
    vec![guard("contextmenu"), guard("touchstart")]
}
