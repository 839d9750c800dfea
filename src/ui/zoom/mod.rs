//! Zooming and panning a large board by pinch, drag, wheel, keys and buttons.

mod lens;

use yew::prelude::*;

use self::lens::{Lens, State, is_large};
use super::keys;
use super::widgets::{button, group, text};
use crate::engine::grid::{Cell, Grid};
use crate::engine::step::Mark;
use crate::play::drawing::grid_art::{Drawing, Margin};
use crate::play::input::camera::{self, Area, Camera};
use crate::play::input::dial::Point;
use crate::play::input::grid_input::Window;
use crate::play::input::keymap::ZoomKey;

const STEP: f32 = 1.5;

/// The zoom of one board. Its owner makes it before listening to keys, so that the zoom hears a key first.
pub struct Zoom {
    lens: Lens,
    _keys: keys::KeyListener,
}

/// The columns and rows in view at once: one universe of the multiverse, and else the whole canvas.
fn extent(grid: &Grid) -> Point {
    let Window { rows, columns, .. } = Window::around(grid, 0);
    (columns as f32, rows as f32)
}

/// Whether [`Zoom::wrap`] will put the grid in a window, and so number its rows and columns itself.
pub fn suits(grid: &Grid) -> bool {
    is_large(extent(grid))
}

impl Zoom {
    pub fn new() -> Self {
        let lens = Lens::default();
        let keyed = lens.clone();
        let _keys = keys::listen(move |press| {
            let key = press.zoom_key(keyed.0.borrow().zero_is_a_value);
            let factor = match key.filter(|_| keyed.0.borrow().is_needed()) {
                Some(ZoomKey::In) => STEP,
                Some(ZoomKey::Out) => 1.0 / STEP,
                Some(ZoomKey::Fit) => 0.0,
                None => return false,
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
        let board = extent(grid);
        let mut margin = if is_large(board) { state.camera.margin } else { Default::default() };
        if is_large(board) && (state.camera.board != board || state.measured.as_ref() != Some(grid.spec())) {
            let Margin { before, after } = Drawing::of(grid, Window::around(grid, 0)).margin(grid);
            let point = |[across, down]: [i32; 2]| (across as f32, down as f32);
            (margin, state.measured) = ((point(before), point(after)), Some(grid.spec().clone()));
        }
        if (state.camera.board, state.camera.margin) != (board, margin) {
            state.camera = Camera::whole(board).with_margin(margin);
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
                    <div class="zoom-plane" ref={&state.plane} style={state.plane_style()}>{ content }</div>
                    <div class="rulers" ref={&state.rulers} style={state.rulers_style()} aria-hidden="true">
                        if labelled { <Numbers rows={grid.height()} columns={grid.width()} /> }
                    </div>
                </div>
            </div>
        }
    }

    /// Nothing, unless the board last wrapped is a large one.
    pub fn buttons(&self) -> Html {
        html! { if self.is_needed() { <Buttons lens={self.lens.clone()} /> } }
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

    /// False only for a cell that is panned wholly out of view.
    pub fn sees(&self, cell: Cell) -> bool {
        let state = self.lens.0.borrow();
        !state.is_needed()
            || Area::around([cell], state.camera.board.0 as usize).is_some_and(|area| state.camera.sees(area))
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

#[derive(PartialEq, Properties)]
struct NumbersProps {
    rows: usize,
    columns: usize,
}

#[function_component]
fn Numbers(&NumbersProps { rows, columns }: &NumbersProps) -> Html {
    let line =
        |class, count| group("div", class, (1..=count).map(|number: usize| text("span", "", number.to_string())));
    html! { <>{ line("column-labels", columns) }{ line("row-labels", rows) }</> }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    lens: Lens,
}

#[function_component]
fn Buttons(ButtonsProps { lens }: &ButtonsProps) -> Html {
    let control = |(icon, label, factor): (&str, &str, f32)| {
        let lens = lens.clone();
        button("round", icon, label, Callback::from(move |_| lens.magnify(factor)))
    };
    let controls =
        [("zoom-out", t!("zoom-out"), 1.0 / STEP), ("zoom-in", t!("zoom-in"), STEP), ("fit", t!("zoom-fit"), 0.0)];
    group("div", "zoom-buttons", controls.map(control))
}
