//! Playing on a grid: the selection, and what else a view keeps between moves.

mod draw;
mod input;

use gloo_events::EventListener;
use yew::prelude::*;

use self::input::Press;
use super::props::{DIAL_VALUES, grid_of, input};
use super::{multiverse, popup};
use crate::engine::grid::{Cell, Symbol};
use crate::engine::step::{Mark, Role};
use crate::platform::page;
use crate::play::drawing::grid_look::Attention;
use crate::play::input::grid_input::Window;
use crate::play::input::keymap::GridKey;
use crate::ui::board::Gesture;
use crate::ui::games::own_moves::OwnMoves;
use crate::ui::games::view::ViewProps;
use crate::ui::zoom::Zoom;
use crate::ui::{keys, pointing};

pub enum Message {
    Gesture(Gesture),
    Key(GridKey),
    TrayTap(Symbol),
    GoToUniverse(usize),
    Enlarge(bool),
    ShowRules(bool),
    ClosePopup,
    MediaChanged,
}

/// Made once. A new callback would count as a changed prop, and redraw the component that takes it.
struct Callbacks {
    gesture: Callback<Gesture>,
    key: Callback<GridKey>,
    tray_tap: Callback<Symbol>,
    go_to_universe: Callback<usize>,
    enlarge: Callback<bool>,
    show_rules: Callback<bool>,
}

pub struct GridView {
    own_moves: OwnMoves,
    attention: Attention,
    /// The cell whose board is in view: the cursor, or where the tutor is working.
    focus: Cell,
    /// The universe that the game would next open on.
    kept_universe: usize,
    /// The selected cell was just tapped, so the tray fills it even in Dial mode.
    armed: bool,
    noting: bool,
    press: Option<Press>,
    /// The style that places the keypad, while it is open.
    popup: Option<String>,
    /// The cursor's cell is to get the keyboard's focus, once it has been drawn.
    refocus: bool,
    /// The selection is to be brought into view, once no finger is on the board.
    reveal: bool,
    rules_open: bool,
    /// The screen is large enough to show every universe at once.
    room_for_nine: bool,
    /// One universe fills the stage even so.
    enlarged: bool,
    zoom: Zoom,
    stage: NodeRef,
    callbacks: Callbacks,
    _listeners: Vec<EventListener>,
    _keys: keys::KeyListener,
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
    /// Remembers the universe in view for the next visit, unless it is only the tutor that is showing it.
    fn keep_universe(&mut self, props: &ViewProps) {
        let (grid, shell) = (grid_of(props), &props.shell);
        let universe = Window::around(grid, self.focus).top / grid.size();
        if props.marks.is_empty() && std::mem::replace(&mut self.kept_universe, universe) != universe {
            let puzzle = multiverse::name_of(grid);
            shell.change(move |settings| settings.keep_universe(&puzzle, universe));
        }
    }

    fn go_to_universe(&mut self, props: &ViewProps, universe: usize) {
        let cell = multiverse::counterpart(grid_of(props), self.focus, universe);
        if self.attention.cursor.is_some() {
            self.select(props, cell);
        } else {
            self.focus = cell;
            props.near.set(Some(cell));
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
        let callbacks = Callbacks {
            gesture: send.reform(Message::Gesture),
            key: send.reform(Message::Key),
            tray_tap: send.reform(Message::TrayTap),
            go_to_universe: send.reform(Message::GoToUniverse),
            enlarge: send.reform(Message::Enlarge),
            show_rules: send.reform(Message::ShowRules),
        };
        let (zoom, on_key) = (Zoom::new(), callbacks.key.clone());
        let _keys = keys::listen(move |press| {
            let key = press.grid_key(&|value| grid.symbols().symbol(value).is_some(), grid.size() == DIAL_VALUES);
            key.map(|key| on_key.emit(key)).is_some()
        });
        let mut _listeners = popup::on_dismissal(&send.reform(|()| Message::ClosePopup));
        if let Some(query) = page::media(multiverse::ROOM_FOR_NINE) {
            _listeners.push(EventListener::new(&query, "change", move |_| send.emit(Message::MediaChanged)));
        }
        ctx.props().near.set(Some(focus));
        Self {
            own_moves: OwnMoves::default(),
            attention: Attention::default(),
            focus,
            kept_universe: kept_universe.unwrap_or_default(),
            armed: false,
            noting: false,
            press: None,
            popup: None,
            refocus: false,
            reveal: false,
            rules_open: false,
            room_for_nine: page::matches(multiverse::ROOM_FOR_NINE),
            enlarged: false,
            zoom,
            stage: NodeRef::default(),
            callbacks,
            _listeners,
            _keys,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &ViewProps) -> bool {
        let props = ctx.props();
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
        if let Some(selected) = self.attention.cursor.filter(|_| props.marks.is_empty() && !old.marks.is_empty()) {
            self.focus = selected;
        }
        // These settings move the board, which would leave the keypad in the wrong place.
        let layout = |props: &ViewProps| (input(props), props.shell.settings.coordinates);
        self.popup.take_if(|_| layout(props) != layout(old));
        if !props.takes_input {
            (self.press, self.popup) = (None, None);
        }
        if props.record.is_some() && old.record.is_none() {
            self.attention = Attention::default();
            self.zoom.reveal(grid_of(props).cells());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            Message::Gesture(gesture) => return self.gesture(props, gesture),
            Message::Key(key) => self.key(props, key),
            Message::TrayTap(symbol) => self.tray_tap(props, symbol),
            Message::GoToUniverse(universe) => self.go_to_universe(props, universe),
            Message::Enlarge(enlarged) => (self.enlarged, self.popup) = (enlarged, None),
            Message::ShowRules(open) => self.rules_open = open,
            Message::ClosePopup => return self.popup.take().is_some(),
            Message::MediaChanged => self.room_for_nine = page::matches(multiverse::ROOM_FOR_NINE),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx.props())
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (props, cursor) = (ctx.props(), self.attention.cursor);
        self.keep_universe(props);
        if self.press.is_none() && std::mem::take(&mut self.reveal) && props.marks.is_empty() {
            self.zoom.reveal(cursor.as_slice());
        }
        if let Some(cell) = cursor.filter(|_| std::mem::take(&mut self.refocus)) {
            pointing::focus_cell(&self.stage, cell);
        }
    }
}
