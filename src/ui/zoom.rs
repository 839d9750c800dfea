//! Zooming and panning a large board by pinch, drag, wheel, keys and buttons.
//!
//! The view is moved by writing one style, so no cell is redrawn. It is a transform while it moves, and becomes a
//! real width once it rests, which keeps text and lines crisp.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::memo::memo;
use super::widgets::{button, group};
use super::{board, keys};
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::Mark;
use crate::platform::page;
use crate::play::camera::{self, Area, Camera};
use crate::play::dial::Point;

/// A board with no more cells across than this is left as it is.
const SMALL_BOARD: f32 = 9.0;
/// In pixels: a cell too small to tap, and how far a tap may wander.
const TINY_CELL: f32 = 22.0;
const SLOP: f32 = 8.0;
const STEP: f32 = 1.5;
const GLIDE_MS: u32 = 180;
const MIDDLE: Point = (0.5, 0.5);

/// Keep one in the component that owns the board. Make it before listening to keys there, so that it is asked first.
pub struct Zoom {
    lens: Lens,
    _keys: keys::KeyListener,
}

#[derive(Clone, Default)]
struct Lens(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    camera: Camera,
    /// The span at which the board was last laid out.
    laid_out: f32,
    regions: Vec<Area>,
    /// What zooming by key or button keeps in view.
    subject: Option<Area>,
    zero_is_a_value: bool,
    /// Each pointer that is down, and where the view last followed it to.
    fingers: Vec<(i32, Point)>,
    held: bool,
    moved: bool,
    window: NodeRef,
    plane: NodeRef,
    resting: Option<Timeout>,
}

impl State {
    fn is_needed(&self) -> bool {
        self.camera.board.0.max(self.camera.board.1) > SMALL_BOARD
    }

    fn style(&self) -> String {
        let Camera { board, corner, span } = self.camera;
        let share = |length: f32, of: f32| (length / of * 100_000.0) as i32;
        let (width, scale) = (share(board.0, self.laid_out), share(self.laid_out, span));
        let (x, y) = (share(-corner.0, span), share(-corner.1, span));
        format!("width:{width}e-3cqw;transform:translate({x}e-3cqw,{y}e-3cqw) scale({scale}e-5)")
    }

    fn paint(&self, extra: &str) {
        self.plane.cast::<Element>().and_then(|plane| plane.set_attribute("style", &(self.style() + extra)).ok());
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

    fn is_tiny(&self) -> bool {
        self.is_needed() && self.bounds().2 / self.camera.span < TINY_CELL
    }

    /// The point between the first two fingers, and their distance apart.
    fn grip(&self) -> (Point, f32) {
        let (one, other) = (self.fingers[0].1, self.fingers[self.fingers.len().min(2) - 1].1);
        (self.in_view(((one.0 + other.0) / 2.0, (one.1 + other.1) / 2.0)), distance(one, other).max(1.0))
    }

    fn press(&mut self, event: &PointerEvent) {
        if event.is_primary() {
            self.fingers.clear();
        }
        self.moved = !self.fingers.is_empty();
        if event.button() == 0 {
            self.fingers.push((event.pointer_id(), board::point(event)));
        }
    }

    fn drag(&mut self, event: &PointerEvent) -> Option<Camera> {
        // A mouse may have been let go elsewhere.
        if event.buttons() == 0 {
            self.release(event);
        }
        let (finger, point) = (self.fingers.iter().position(|at| at.0 == event.pointer_id())?, board::point(event));
        if !self.moved && (self.held || distance(self.fingers[finger].1, point) < SLOP) {
            return None;
        }
        let (from, apart) = self.grip();
        (self.fingers[finger].1, self.moved) = (point, true);
        let (to, now_apart) = self.grip();
        Some(self.camera.moved(from, to, now_apart / apart))
    }

    fn release(&mut self, event: &PointerEvent) -> Option<Camera> {
        self.fingers.remove(self.fingers.iter().position(|finger| finger.0 == event.pointer_id())?);
        self.held = false;
        let tapped = !self.moved && event.type_() == "pointerup" && self.is_tiny();
        tapped.then(|| self.camera.entering(&self.regions, self.camera.place(self.in_view(board::point(event)))))
    }
}

fn distance(one: Point, other: Point) -> f32 {
    let (x, y) = (one.0 - other.0, one.1 - other.1);
    (x * x + y * y).sqrt()
}

impl Lens {
    fn go(&self, glide: bool, change: &dyn Fn(&mut State) -> Option<Camera>) {
        let state = &mut *self.0.borrow_mut();
        let Some(camera) = change(state).filter(|&camera| camera != state.camera) else { return };
        state.camera = camera;
        state.paint(&if glide { format!(";transition:transform {GLIDE_MS}ms") } else { String::new() });
        let lens = Rc::downgrade(&self.0);
        state.resting = Some(Timeout::new(GLIDE_MS + 40, move || {
            if let Some(lens) = lens.upgrade() {
                let state = &mut *lens.borrow_mut();
                state.laid_out = state.camera.span;
                state.paint("");
            }
        }));
    }

    /// A factor of nothing shows the whole board.
    fn magnify(&self, factor: f32) {
        self.go(true, &|state| {
            let camera = state.camera.moved(MIDDLE, MIDDLE, factor);
            Some(state.subject.map_or(camera, |area| camera.showing(area)))
        });
        let camera = self.0.borrow().camera;
        page::announce(&format!("Zoom {}%", (camera.board.0.max(camera.board.1) / camera.span * 100.0 + 0.5) as u32));
    }

    fn on_pointer(
        &self,
        glide: bool,
        handle: fn(&mut State, &PointerEvent) -> Option<Camera>,
    ) -> Callback<PointerEvent> {
        let lens = self.clone();
        Callback::from(move |event| lens.go(glide, &|state| handle(state, &event)))
    }

    fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        // A wheel may count in lines, and a pinch on a trackpad comes as small steps with Ctrl.
        let pixels = event.delta_y() as f32 * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let push = 1.0 + (pixels.abs() / if event.ctrl_key() { 100.0 } else { 400.0 }).min(0.5);
        self.go(false, &|state| {
            let (at, to) = (board::point(event), state.in_view(board::point(event)));
            let from = state.in_view((at.0 + event.delta_x() as f32, at.1));
            Some(state.camera.moved(from, to, if pixels < 0.0 { push } else { 1.0 / push }))
        });
    }
}

impl Zoom {
    pub fn new() -> Self {
        let lens = Lens::default();
        let keyed = lens.clone();
        let _keys = keys::listen(move |press| {
            let factor = match (press.key.as_str(), &*keyed.0.borrow()) {
                (_, state) if !press.is_plain() || !state.is_needed() => return false,
                ("+" | "=", _) => STEP,
                ("-", _) => 1.0 / STEP,
                ("0", state) if !state.zero_is_a_value => 0.0,
                _ => return false,
            };
            keyed.magnify(factor);
            true
        });
        Self { lens, _keys }
    }

    /// Puts a board, with the element that takes its pointer events, in a square window as wide as its parent.
    /// A board of up to nine cells across, and the multiverse, come back as they are.
    pub fn wrap(&self, grid: &Grid, labelled: bool, content: Html) -> Html {
        let (lens, state) = (self.lens.clone(), &mut *self.lens.0.borrow_mut());
        let rows = if grid.universe_name(0).is_some() { grid.size() } else { grid.height() };
        let board = (grid.width() as f32, rows as f32);
        if state.camera.board != board {
            state.camera = Camera::whole(board);
            (state.laid_out, state.subject) = (state.camera.span, None);
        }
        if !state.is_needed() {
            return content;
        }
        (state.regions, state.zero_is_a_value) = (camera::regions(grid), grid.symbols().symbol(0).is_some());
        let press = lens.on_pointer(false, |state, event| {
            state.press(event);
            None
        });
        let (drag, release) = (lens.on_pointer(false, State::drag), lens.on_pointer(true, State::release));
        html! {
            <div class={if labelled { "zoom with-labels" } else { "zoom" }} onpointerdown={press} onpointermove={drag} onpointerup={&release} onpointercancel={release}
                onwheel={move |event| lens.wheel(&event)}>
                <div class="zoom-window" ref={&state.window}>
                    <div class="zoom-plane" ref={&state.plane} style={state.style()}>{ content }</div>
                </div>
            </div>
        }
    }

    /// Nothing, unless the board last wrapped is a large one.
    pub fn buttons(&self) -> Html {
        let lens = self.lens.clone();
        memo(self.is_needed(), move |&needed| {
            let control = |(icon, label, factor): (&str, &str, f32)| {
                let lens = lens.clone();
                button("round", icon, label, Callback::from(move |_| lens.magnify(factor)))
            };
            let controls =
                [("zoom-out", "Zoom out", 1.0 / STEP), ("zoom-in", "Zoom in", STEP), ("fit", "Whole board", 0.0)];
            if needed { group("div", "zoom-buttons", controls.map(control)) } else { Html::default() }
        })
    }

    /// Brings cells into view, and keeps them there when a key or a button zooms.
    pub fn reveal(&self, cells: &[Cell]) {
        self.lens.go(true, &|state| {
            let columns = Some(state.camera.board.0 as usize).filter(|_| state.is_needed())?;
            state.subject = Area::around(cells.iter().copied(), columns);
            state.subject.map(|area| state.camera.showing(area))
        });
    }

    /// Brings the tutor's marks into view, closer if they are too small to read.
    pub fn reveal_marks(&self, marks: &[Mark]) {
        self.lens.go(true, &|state| {
            let area = camera::heart(marks, Some(state.camera.board.0 as usize).filter(|_| state.is_needed())?)?;
            state.subject = Some(area);
            let camera =
                if state.is_tiny() { state.camera.entering(&state.regions, area.centre()) } else { state.camera };
            Some(camera.showing(area))
        });
    }

    pub fn is_needed(&self) -> bool {
        self.lens.0.borrow().is_needed()
    }

    /// The cells are too small to play, so a tap will zoom in and should do no more than select.
    pub fn is_tiny(&self) -> bool {
        self.lens.0.borrow().is_tiny()
    }

    /// Call it on a press whose drag the board wants for itself. One finger then does not pan, though two still do.
    pub fn hold(&self) {
        self.lens.0.borrow_mut().held = true;
    }

    /// The current press, or the last, became a pan or a pinch.
    pub fn has_moved(&self) -> bool {
        self.lens.0.borrow().moved
    }
}
