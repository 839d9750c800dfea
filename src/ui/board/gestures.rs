//! Turns the browser's events on a board into gestures. What a gesture means is up to the board's owner.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};
use yew::Callback;

use crate::engine::grid::Cell;
use crate::platform::document;
use crate::play::input::dial::Point;
use crate::ui::pointing;

/// How far from a cell's middle a drag enters it, in cells across plus down. The corners are left out, so that a
/// diagonal drag does not catch the cells beside it.
const REACH: f64 = 0.55;

/// What is known of a press as it begins.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub at: Point,
    /// Shift, Ctrl or Cmd is held.
    pub is_modified: bool,
    pub millis: f64,
}

impl Pointer {
    fn of(event: &PointerEvent) -> Self {
        Self {
            at: pointing::point(event),
            is_modified: event.shift_key() || event.ctrl_key() || event.meta_key(),
            millis: event.time_stamp(),
        }
    }
}

/// Points are in the pixels of the browser's window.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// The first finger, or the main button, went down on a cell. Drags and the release are of that pointer alone.
    Press(Cell, Pointer),
    Drag(Point),
    Release(Point),
    /// Any press under way is off: a second finger has made it a pinch, or the browser has taken it.
    Cancel,
    Focus(Cell),
}

pub fn watch_focus(board: &Element, send: &Callback<Gesture>) -> EventListener {
    let send = send.clone();
    EventListener::new(board, "focusin", move |event| {
        if let Some(cell) = pointing::target_cell(event) {
            send.emit(Gesture::Focus(cell));
        }
    })
}

/// Yew's handlers run before these, so a zoom around the board has already seen each event.
pub fn watch_pointers(board: &Element, send: &Callback<Gesture>) -> Vec<EventListener> {
    let pressed = Rc::new(std::cell::Cell::new(None));
    let listen = |name: &'static str| {
        let (element, pressed, send) = (board.clone(), pressed.clone(), send.clone());
        EventListener::new(board, name, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let (pointer, at) = (event.pointer_id(), pointing::point(event));
            let is_pressed = pressed.get() == Some(pointer);
            let (gesture, still_pressed) = match name {
                "pointerdown" => match pointing::target_cell(event).filter(|_| pointing::is_main_press(event)) {
                    Some(cell) => {
                        // It fails if the pointer is already up, and the gesture then simply ends.
                        element.set_pointer_capture(pointer).ok();
                        (Gesture::Press(cell, Pointer::of(event)), Some(pointer))
                    }
                    None => (Gesture::Cancel, None),
                },
                _ if !is_pressed => return,
                "pointermove" => (Gesture::Drag(at), Some(pointer)),
                "pointerup" => (Gesture::Release(at), None),
                _ => (Gesture::Cancel, None),
            };
            pressed.set(still_pressed);
            send.emit(gesture);
        })
    };
    let mut listeners = pointing::guard_gestures(board);
    listeners.extend(["pointerdown", "pointermove", "pointerup", "pointercancel"].map(listen));
    listeners
}

/// The cell that a drag has entered, once it is near enough to that cell's middle.
pub fn cell_entered((x, y): Point) -> Option<Cell> {
    let element = document().element_from_point(x, y)?.closest("[data-cell]").ok()??;
    let bounds = element.get_bounding_client_rect();
    let off_centre = |at: f32, start: f64, length: f64| ((f64::from(at) - start) / length - 0.5).abs();
    let distance = off_centre(x, bounds.left(), bounds.width()) + off_centre(y, bounds.top(), bounds.height());
    element.get_attribute("data-cell").filter(|_| distance < REACH)?.parse().ok()
}
