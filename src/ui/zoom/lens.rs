//! The camera on a large board: following fingers and the wheel, and moving the view.
//!
//! The view is moved by writing one style, so no cell is redrawn. It is a transform while it moves, and becomes a
//! real width once it rests, which keeps text and lines crisp.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use crate::engine::grid::spec::GridSpec;
use crate::platform::page;
use crate::play::input::camera::{Area, Camera};
use crate::play::input::dial::Point;
use crate::ui::pointing;

/// In pixels: a cell too small to tap, and how far a tap may wander.
const TINY_CELL: f32 = 22.0;
const SLOP: f32 = 8.0;
/// A board with no more cells across than this is left as it is.
const SMALL_BOARD: f32 = 9.0;
const GLIDE_MS: u32 = 180;
const MIDDLE: Point = (0.5, 0.5);

pub fn is_large((columns, rows): Point) -> bool {
    columns.max(rows) > SMALL_BOARD
}

#[derive(Clone, Default)]
pub struct Lens(pub Rc<RefCell<State>>);

impl PartialEq for Lens {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Default)]
pub struct State {
    pub camera: Camera,
    /// The span at which the board was last laid out.
    pub laid_out: f32,
    /// The grid whose margin the camera has. Finding a margin takes a whole drawing, which a move must not wait for.
    pub measured: Option<GridSpec>,
    pub regions: Vec<Area>,
    /// What zooming by key or button keeps in view.
    pub subject: Option<Area>,
    pub zero_is_a_value: bool,
    /// Each pointer that is down, and where the view last followed it to.
    fingers: Vec<(i32, Point)>,
    /// The board wants this press for itself, so one finger does not pan.
    pub held: bool,
    /// This press, or the last, became a pan or a pinch.
    pub moved: bool,
    /// The view is easing to its place. It is part of the styles, so that a redraw does not cut the glide short.
    gliding: bool,
    pub window: NodeRef,
    pub plane: NodeRef,
    pub rulers: NodeRef,
    resting: Option<Timeout>,
}

impl State {
    pub fn is_needed(&self) -> bool {
        is_large(self.camera.board)
    }

    pub fn plane_style(&self) -> String {
        let Camera { board, corner, span, margin: (before, after) } = self.camera;
        let (width, scale) = (share(before.0 + board.0 + after.0, self.laid_out), share(self.laid_out, span));
        let (x, y) = (share(-corner.0 - before.0, span), share(-corner.1 - before.1, span));
        let glide = if self.gliding { format!(";transition:transform {GLIDE_MS}ms") } else { String::new() };
        format!("width:{width}e-3cqw;transform:translate({x}e-3cqw,{y}e-3cqw) scale({scale}e-5){glide}")
    }

    /// Where the whole board lies, for the row and column numbers, which stay at the window's edge.
    pub fn rulers_style(&self) -> String {
        let Camera { board, corner, span, .. } = self.camera;
        let [left, top, width, height] = [-corner.0, -corner.1, board.0, board.1].map(|length| share(length, span));
        let columns = board.0 as usize;
        let glide = if self.gliding { GLIDE_MS } else { 0 };
        format!(
            "--left:{left}e-3%;--top:{top}e-3%;--width:{width}e-3%;--height:{height}e-3%;--columns:{columns};--glide:{glide}ms"
        )
    }

    fn paint(&mut self, glide: bool) {
        self.gliding = glide;
        for (part, style) in [(&self.plane, self.plane_style()), (&self.rulers, self.rulers_style())] {
            part.cast::<Element>().and_then(|part| part.set_attribute("style", &style).ok());
        }
    }

    /// The window's left, top and side, in pixels.
    fn bounds(&self) -> (f32, f32, f32) {
        let bounds = self.window.cast::<Element>().map(|window| window.get_bounding_client_rect());
        bounds.map_or((0.0, 0.0, 1.0), |at| (at.left() as f32, at.top() as f32, (at.width() as f32).max(1.0)))
    }

    fn in_view(&self, (x, y): Point) -> Point {
        let (left, top, side) = self.bounds();
        ((x - left) / side, (y - top) / side)
    }

    pub fn is_tiny(&self) -> bool {
        self.is_needed() && self.bounds().2 / self.camera.span < TINY_CELL
    }

    /// The point between the first two fingers, and their distance apart.
    fn grip(&self) -> (Point, f32) {
        let (one, other) = (self.fingers[0].1, self.fingers[self.fingers.len().min(2) - 1].1);
        (self.in_view(((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0)), distance(one, other).max(1.0))
    }

    pub fn press(&mut self, event: &PointerEvent) {
        if event.is_primary() {
            self.fingers.clear();
        }
        self.moved = !self.fingers.is_empty();
        if event.button() == 0 {
            self.fingers.push((event.pointer_id(), pointing::point(event)));
        }
    }

    pub fn drag(&mut self, event: &PointerEvent) -> Option<Camera> {
        // A mouse may have been let go elsewhere.
        if event.buttons() == 0 {
            self.release(event);
        }
        let (finger, point) = (self.fingers.iter().position(|at| at.0 == event.pointer_id())?, pointing::point(event));
        if !self.moved && (self.held || distance(self.fingers[finger].1, point) < SLOP) {
            return None;
        }
        let (from, apart) = self.grip();
        (self.fingers[finger].1, self.moved) = (point, true);
        let (to, now_apart) = self.grip();
        Some(self.camera.moved(from, to, now_apart / apart))
    }

    pub fn release(&mut self, event: &PointerEvent) -> Option<Camera> {
        self.fingers.remove(self.fingers.iter().position(|finger| finger.0 == event.pointer_id())?);
        self.held = false;
        let tapped = !self.moved && event.type_() == "pointerup" && self.is_tiny();
        tapped.then(|| self.camera.entering(&self.regions, self.camera.place(self.in_view(pointing::point(event)))))
    }
}

/// In thousandths of a percent, which keeps float formatting out of the bundle.
fn share(length: f32, of: f32) -> i32 {
    (length / of * 100_000.0) as i32
}

fn distance(one: Point, other: Point) -> f32 {
    let (x, y) = (one.0 - other.0, one.1 - other.1);
    (x * x + y * y).sqrt()
}

impl Lens {
    pub fn go(&self, glide: bool, change: &dyn Fn(&mut State) -> Option<Camera>) {
        let state = &mut *self.0.borrow_mut();
        let Some(camera) = change(state).filter(|&camera| camera != state.camera) else { return };
        state.camera = camera;
        state.paint(glide);
        let lens = Rc::downgrade(&self.0);
        state.resting = Some(Timeout::new(GLIDE_MS + 40, move || {
            if let Some(lens) = lens.upgrade() {
                let state = &mut *lens.borrow_mut();
                state.laid_out = state.camera.span;
                state.paint(false);
            }
        }));
    }

    /// A factor of zero shows the whole board.
    pub fn magnify(&self, factor: f32) {
        self.go(true, &|state| {
            let camera = state.camera.moved(MIDDLE, MIDDLE, factor);
            Some(state.subject.map_or(camera, |area| camera.showing(area)))
        });
        let camera = self.0.borrow().camera;
        page::announce(&t!("zoom-level", percent = (camera.widest() / camera.span * 100.0 + 0.5) as u32));
    }

    pub fn on_pointer(
        &self,
        glide: bool,
        handle: fn(&mut State, &PointerEvent) -> Option<Camera>,
    ) -> Callback<PointerEvent> {
        let lens = self.clone();
        Callback::from(move |event| lens.go(glide, &|state| handle(state, &event)))
    }

    pub fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        // A wheel may count in lines, and a pinch on a trackpad comes as small steps with Ctrl.
        let pixels = event.delta_y() as f32 * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let push = 1.0 + (pixels.abs() / if event.ctrl_key() { 100.0 } else { 400.0 }).min(0.5);
        self.go(false, &|state| {
            let (at, to) = (pointing::point(event), state.in_view(pointing::point(event)));
            let from = state.in_view((at.0 + event.delta_x() as f32, at.1));
            Some(state.camera.moved(from, to, if pixels < 0.0 { push } else { 1.0 / push }))
        });
    }
}
