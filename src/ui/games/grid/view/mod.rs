//! Playing on a grid: the selection, and what else a view keeps between moves.

mod draw;
mod input;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::input::Gesture;
use super::board::Surface;
use super::combinations::Combinations;
use super::dial::DialView;
use super::tray::Keys;
use super::{multiverse, popup, typed};
use crate::engine::grid::{Cell, Grid, Symbol, UNIVERSES};
use crate::engine::step::{Mark, Role};
use crate::platform::page;
use crate::play::drawing::grid_look::Attention;
use crate::play::input::grid_input::Window;
use crate::play::input::keymap::GridKey;
use crate::play::storage::settings::Input;
use crate::ui::games::ViewProps;
use crate::ui::games::own_moves::OwnMoves;
use crate::ui::zoom::Zoom;
use crate::ui::{board, keys};

/// The dial and the box jumps are made for up to this many values.
const DIAL_VALUES: usize = 9;

#[derive(Clone)]
pub enum Message {
    Press(PointerEvent),
    Drag(PointerEvent),
    Release(PointerEvent),
    Abort,
    ClosePopup,
    Focused(Option<Cell>),
    GoToUniverse(usize),
    Key(GridKey),
    TrayTap(Symbol),
    Rules(bool),
    MediaChanged,
    /// It comes by the screen's shortcut.
    Moved(Rc<ViewProps>),
}

pub struct GridView {
    /// Newer than Yew's own, which the shortcut passes by.
    props: Rc<ViewProps>,
    own_moves: OwnMoves,
    attention: Attention,
    /// The cell whose board is in view: the selection, or where the tutor is working.
    focus: Cell,
    /// The universe that the game would next open on.
    kept_universe: usize,
    /// The selected cell was just tapped, so the tray fills it even in Dial mode.
    armed: bool,
    noting: bool,
    gesture: Option<Gesture>,
    popup: Option<String>,
    refocus: bool,
    /// The selection is to be brought into view, once no finger is on the board.
    reveal: bool,
    rules_open: bool,
    room_for_nine: bool,
    zoom: Zoom,
    stage: NodeRef,
    surface: Surface,
    nine_surfaces: [Surface; UNIVERSES.len()],
    tray: Keys,
    popup_keys: Keys,
    dial: RefCell<DialView>,
    /// Only where there are cages.
    combinations: Option<RefCell<Combinations>>,
    send: Callback<Message>,
    /// Made once, so that a redraw can tell that they are the same.
    go_to: Callback<usize>,
    focused: Callback<FocusEvent>,
    listeners: Vec<EventListener>,
    _keys: keys::KeyListener,
}

fn grid_of(props: &ViewProps) -> &Rc<Grid> {
    &typed(&*props.position).puzzle
}

fn input(props: &ViewProps) -> Input {
    match props.shell.settings.input {
        Input::Dial if grid_of(props).symbols().len() > DIAL_VALUES => Input::PadBelow,
        chosen => chosen,
    }
}

/// The cell that a page of the tutor's is about.
fn subject(marks: &[Mark], window: Window) -> Option<Cell> {
    let rank = |mark: &&Mark| match **mark {
        Mark::Cell(cell, role) | Mark::Candidate(cell, _, role) => {
            (matches!(role, Role::Placed | Role::Removed), window.cells().contains(&cell))
        }
        _ => (false, false),
    };
    marks.iter().rev().max_by_key(rank).map(|mark| mark.cells()[0])
}

impl GridView {
    fn dialling(&self) -> Option<&Gesture> {
        self.gesture.as_ref().filter(|gesture| gesture.shown)
    }

    fn adopt(&mut self, props: &Rc<ViewProps>) {
        let old = &std::mem::replace(&mut self.props, props.clone());
        let from_outside = self.own_moves.hear(props, old);
        // The screen announces the end of a game, and the last move must not talk over it.
        if props.position != old.position && props.record.is_none() {
            self.follow(props, from_outside);
        }
        if props.marks != old.marks {
            self.focus = subject(&props.marks, Window::around(grid_of(props), self.focus)).unwrap_or(self.focus);
            self.zoom.reveal_marks(&props.marks);
            self.popup.take_if(|_| !props.marks.is_empty());
        }
        // Keys must never write on a board that is out of view.
        if let Some(selected) = self.attention.selected.filter(|_| props.marks.is_empty() && !old.marks.is_empty()) {
            self.focus = selected;
        }
        // The keypad was placed for the page as it was laid out then.
        let layout = |props: &ViewProps| (input(props), props.shell.settings.coordinates);
        self.popup.take_if(|_| layout(props) != layout(old));
        if !props.takes_input {
            (self.gesture, self.popup) = (None, None);
        }
        if props.record.is_some() && old.record.is_none() {
            self.attention = Attention::default();
            self.zoom.reveal(grid_of(props).cells());
        }
    }

    /// False where there can be nothing new to draw.
    fn handle(&mut self, props: &ViewProps, message: Message) -> bool {
        match message {
            Message::Press(event) => return self.press(props, &event).is_some(),
            Message::Drag(event) => {
                let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.pointer == event.pointer_id())
                else {
                    return false;
                };
                let before = gesture.dial.pick;
                gesture.dial.drag(board::point(&event));
                return gesture.shown && gesture.dial.pick != before;
            }
            Message::Release(event) => {
                let Some(mut gesture) = self.gesture.take_if(|gesture| gesture.pointer == event.pointer_id()) else {
                    return false;
                };
                gesture.dial.drag(board::point(&event));
                self.release(props, gesture);
            }
            Message::Abort => self.gesture = None,
            Message::ClosePopup => return self.popup.take().is_some(),
            Message::Focused(Some(cell)) if self.attention.selected != Some(cell) && self.gesture.is_none() => {
                self.select(props, cell)
            }
            Message::Focused(_) => return false,
            Message::GoToUniverse(universe) => {
                let cell = multiverse::counterpart(grid_of(props), self.focus, universe);
                if self.attention.selected.is_some() {
                    self.select(props, cell);
                } else {
                    self.focus = cell;
                    props.near.set(Some(cell));
                }
            }
            Message::Key(key) => self.key(props, key),
            Message::TrayTap(symbol) => self.tray_tap(props, symbol),
            Message::Rules(open) => self.rules_open = open,
            Message::Moved(props) => self.adopt(&props),
            Message::MediaChanged => self.room_for_nine = page::matches(multiverse::ROOM_FOR_NINE),
        }
        true
    }

    /// These listen on the board itself. So they spare a move Yew's search for a handler, and hear a tap after the zoom has.
    fn follow_pointers(&mut self) {
        let Some(stage) = self.stage.get() else { return };
        let mut listen = |name: &'static str, message: fn(PointerEvent) -> Message| {
            let send = self.send.clone();
            let pass_on = move |event: &Event| send.emit(message(event.clone().unchecked_into()));
            self.listeners.push(EventListener::new(&stage, name, pass_on));
        };
        listen("pointerdown", Message::Press);
        listen("pointermove", Message::Drag);
        listen("pointerup", Message::Release);
        listen("pointercancel", |_| Message::Abort);
    }

    /// A universe that only the tutor is showing is not where the player left off.
    fn keep_universe(&mut self) {
        let (grid, shell) = (grid_of(&self.props), &self.props.shell);
        let universe = Window::around(grid, self.focus).top / grid.size();
        if self.props.marks.is_empty() && std::mem::replace(&mut self.kept_universe, universe) != universe {
            let puzzle = multiverse::name_of(grid);
            shell.change(move |settings| settings.keep_universe(&puzzle, universe));
        }
    }

    /// Brings the selection into view and gives it the focus, once it has been drawn.
    fn settle(&mut self) {
        if self.gesture.is_none() && std::mem::take(&mut self.reveal) && self.props.marks.is_empty() {
            self.zoom.reveal(self.attention.selected.as_slice());
        }
        if let Some(cell) = self.attention.selected.filter(|_| std::mem::take(&mut self.refocus)) {
            board::focus_cell(&self.stage, cell);
        }
    }
}

impl Component for GridView {
    type Message = Message;
    type Properties = ViewProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (send, grid) = (ctx.link().callback(|message| message), grid_of(ctx.props()).clone());
        let kept_universe = multiverse::last_visited(&grid, &ctx.props().shell.settings);
        let focus = kept_universe.map_or(grid.cells()[0], |universe| multiverse::counterpart(&grid, 0, universe));
        let keyed = send.clone();
        let (zoom, combinations) = (Zoom::new(), grid.has_cages().then(|| RefCell::new(Combinations::new())));
        let _keys = keys::listen(move |press| {
            let key = press.grid_key(&|value| grid.symbols().symbol(value).is_some(), grid.size() == DIAL_VALUES);
            key.map(|key| keyed.emit(Message::Key(key))).is_some()
        });
        let mut listeners = popup::on_dismissal(&send.reform(|()| Message::ClosePopup));
        if let Some(query) = page::media(multiverse::ROOM_FOR_NINE) {
            let changed = send.clone();
            listeners.push(EventListener::new(&query, "change", move |_| changed.emit(Message::MediaChanged)));
        }
        ctx.props().near.set(Some(focus));
        ctx.props().shortcut.replace(Some(send.reform(Message::Moved)));
        Self {
            props: Rc::new(ctx.props().clone()),
            own_moves: OwnMoves::default(),
            attention: Attention::default(),
            focus,
            kept_universe: kept_universe.unwrap_or_default(),
            armed: false,
            noting: false,
            gesture: None,
            popup: None,
            refocus: false,
            reveal: false,
            rules_open: false,
            room_for_nine: page::matches(multiverse::ROOM_FOR_NINE),
            zoom,
            stage: NodeRef::default(),
            surface: Surface::default(),
            nine_surfaces: Default::default(),
            tray: Keys::new(send.reform(Message::TrayTap)),
            popup_keys: Keys::new(send.reform(Message::TrayTap)),
            dial: RefCell::new(DialView::new()),
            combinations,
            go_to: send.reform(Message::GoToUniverse),
            focused: send.reform(|event: FocusEvent| Message::Focused(board::target_cell(&event))),
            send,
            listeners,
            _keys,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &ViewProps) -> bool {
        self.adopt(&Rc::new(ctx.props().clone()));
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let (outline, attention, moved) = (self.outline(), self.attention, matches!(message, Message::Moved(_)));
        if !self.handle(&self.props.clone(), message) {
            return false;
        } else if outline.is_none() || outline != self.outline() {
            return true;
        } else if moved || attention != self.attention || self.dialling().is_some() {
            self.show();
        } else {
            self.dial.get_mut().close();
        }
        self.settle();
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw()
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if first {
            self.listeners.extend(board::guard_gestures(&self.stage));
            self.follow_pointers();
        }
        self.keep_universe();
        self.settle();
    }
}
