//! A tap is dropped if it comes straight after another in the same place, and what was there has changed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::{Control, DOUBLE_MILLIS, is_soon_after, listen_first};
use crate::platform::document;
use crate::play::input::dial::Point;
use crate::ui::pointing::point;

const CONTROLS: &str = "button, a, summary, label, input, select, textarea, [role=gridcell]";
/// The two halves of a double tap land within this many pixels of each other, across and down.
const DRIFT: f32 = 20.0;
/// What is under the tap can change late, as a sheet slides in or a hint arrives, so it is checked every frame.
const FRAME_MILLIS: u32 = 16;
/// The stylesheet turns off pointer events on elements with this attribute, so that they do not look pressed either.
const FRESH: &str = "data-fresh";

fn element_at((x, y): Point) -> Option<Element> {
    document().element_from_point(x, y)?.closest(CONTROLS).ok()?
}

/// How far the row that holds a control has been scrolled sideways.
fn row_scroll(control: Option<&Control>) -> Option<i32> {
    Some(control?.element.parent_element().filter(|row| row.is_connected())?.scroll_left())
}

struct Tap {
    at: Point,
    time_stamp: f64,
    control: Option<Control>,
    row_scroll: Option<i32>,
    replaced: bool,
}

impl Tap {
    fn is_replaced(&mut self) -> bool {
        // A row of tabs that has only scrolled holds nothing new.
        let slid = row_scroll(self.control.as_ref()).is_some_and(|now| Some(now) != self.row_scroll);
        self.replaced = self.replaced || (!slid && element_at(self.at).map(Control::of) != self.control);
        self.replaced
    }

    fn is_doubled_by(&mut self, press: &MouseEvent) -> bool {
        let (x, y) = point(press);
        let is_near = (x - self.at.0).abs().max((y - self.at.1).abs()) < DRIFT;
        is_near && is_soon_after(self.time_stamp, press) && self.is_replaced()
    }
}

#[derive(Default)]
struct Watch {
    last: Option<Tap>,
    /// The current press is the second half of a double tap, and is being ignored.
    dropping: bool,
    fresh: Vec<Element>,
    timers: Option<(Interval, Timeout)>,
}

impl Watch {
    fn mark_fresh(&mut self) {
        let Some((x, y)) = self.last.as_mut().and_then(|tap| tap.is_replaced().then_some(tap.at)) else { return };
        let steps = [-DRIFT, 0.0, DRIFT];
        let around = steps.into_iter().flat_map(|across| steps.map(|down| (x + across, y + down)));
        for element in around.filter_map(element_at).collect::<Vec<_>>() {
            element.set_attribute(FRESH, "").ok();
            self.fresh.push(element);
        }
    }

    fn forget(&mut self) {
        self.last = None;
        self.rest();
    }

    fn rest(&mut self) {
        self.timers = None;
        for element in self.fresh.drain(..) {
            element.remove_attribute(FRESH).ok();
        }
    }
}

fn timers(watch: &Rc<RefCell<Watch>>) -> (Interval, Timeout) {
    let (looking, resting) = (watch.clone(), watch.clone());
    (
        Interval::new(FRAME_MILLIS, move || looking.borrow_mut().mark_fresh()),
        Timeout::new(DOUBLE_MILLIS, move || resting.borrow_mut().rest()),
    )
}

fn hear(shared: &Rc<RefCell<Watch>>, name: &str, event: &MouseEvent) {
    let watch = &mut *shared.borrow_mut();
    let stray = match name {
        "pointerdown" => {
            watch.dropping = watch.last.as_mut().is_some_and(|tap| tap.is_doubled_by(event));
            if !watch.dropping {
                watch.forget();
            }
            watch.dropping
        }
        "pointerup" if watch.dropping => true,
        "pointerup" => {
            watch.rest();
            let (at, time_stamp) = (point(event), event.time_stamp());
            let control = element_at(at).map(Control::of);
            watch.last =
                Some(Tap { at, time_stamp, row_scroll: row_scroll(control.as_ref()), control, replaced: false });
            watch.timers = Some(timers(shared));
            false
        }
        // A key or a script made this click.
        _ if event.detail() == 0 => false,
        // A board acts as the finger lifts, so even the first tap's own click may meet something new.
        _ => watch.dropping || watch.last.as_mut().is_some_and(|tap| tap.is_doubled_by(event)),
    };
    if stray {
        event.stop_propagation();
        // Cancelling a pointer event would hide the mouse event that moves the focus.
        if !name.starts_with("pointer") {
            event.prevent_default();
        }
    }
}

pub fn guard() -> Vec<EventListener> {
    let watch = Rc::<RefCell<Watch>>::default();
    let presses = ["pointerdown", "pointerup", "mousedown", "click"].map(|name| {
        let watch = Rc::clone(&watch);
        listen_first(name, move |event: &Event| hear(&watch, name, event.unchecked_ref()))
    });
    // Once the phone has turned, the place of the last tap means nothing.
    let turns = listen_first("resize", move |_| watch.borrow_mut().forget());
    presses.into_iter().chain([turns]).collect()
}
