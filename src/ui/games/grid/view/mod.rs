//! Playing on a grid: the selection, and what else a view keeps between moves.

mod draw;
mod editing;
mod keys;
mod pointer;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::pointer::Press;
use super::props::{grid_of, input, typed};
use super::tool_row::Tool;
use super::{multiverse, popup, setter};
use crate::engine::grid::Cell;
use crate::engine::grid::moves::GridMove;
use crate::engine::step::{Mark, Role};
use crate::platform::{page, window};
use crate::play::drawing::grid_look::Attention;
use crate::play::input::grid_input::{self, Window};
use crate::play::input::notation_keys::{self, NotationKey};
use crate::play::input::selecting::Taps;
use crate::play::input::tools::Tools;
use crate::ui::board::Gesture;
use crate::ui::games::own_moves::OwnMoves;
use crate::ui::games::view::ViewProps;
use crate::ui::keys::{KeyListener, listen};
use crate::ui::pointing;
use crate::ui::zoom::Zoom;

pub enum Message {
    Gesture(Gesture),
    LongPress,
    Key(NotationKey),
    Escape,
    Tool(Tool),
    /// A symbol or a colour.
    TrayTap(u8),
    GoToUniverse(usize),
    Enlarge(bool),
    ShowRules(bool),
    CloseCheckpoints,
    ClosePopup,
    MediaChanged,
}

/// Made once. A new callback would count as a changed prop, and redraw the component that takes it.
struct Callbacks {
    gesture: Callback<Gesture>,
    long_press: Callback<()>,
    key: Callback<NotationKey>,
    tool: Callback<Tool>,
    tray_tap: Callback<u8>,
    go_to_universe: Callback<usize>,
    enlarge: Callback<bool>,
    show_rules: Callback<bool>,
    close_checkpoints: Callback<()>,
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
    /// Something has been written in the selection since it was made.
    selection_used: bool,
    tools: Tools,
    taps: Taps,
    /// The move that fills in the singles, if it is on offer.
    finish: Option<GridMove>,
    press: Option<Press>,
    /// The style that places the keypad, while it is open.
    popup: Option<String>,
    /// The cursor's cell is to get the keyboard's focus, once it has been drawn.
    refocus: bool,
    /// The selection is to be brought into view, once no finger is on the board.
    reveal: bool,
    rules_open: bool,
    checkpoints_open: bool,
    /// The screen is large enough to show every universe at once.
    room_for_nine: bool,
    /// One universe fills the stage even so.
    enlarged: bool,
    zoom: Zoom,
    stage: NodeRef,
    callbacks: Callbacks,
    _listeners: Vec<EventListener>,
    _keys: KeyListener,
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

fn listen_for_keys(props: &ViewProps, on_key: Callback<NotationKey>) -> KeyListener {
    let (grid, sudokupad) = (grid_of(props).clone(), props.shell.settings.sudokupad_keys);
    listen(move |press| notation_keys::read(press, &grid, sudokupad).map(|key| on_key.emit(key)).is_some())
}

/// The screen takes Esc to close the tutor, so the view hears it apart from the other keys, and before them.
fn listen_for_escape(escape: Callback<()>) -> EventListener {
    EventListener::new_with_options(&window(), "keydown", EventListenerOptions::run_in_capture_phase(), move |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
            escape.emit(());
        }
    })
}

fn finish_on_offer(props: &ViewProps) -> Option<GridMove> {
    let (board, is_wanted) = (typed(&*props.position), props.shell.settings.offer_finish && props.takes_input);
    is_wanted.then(|| grid_input::finish(&board.puzzle, &board.state)).flatten()
}

impl GridView {
    fn shows_every_universe(&self) -> bool {
        self.room_for_nine && !self.enlarged
    }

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
            long_press: send.reform(|()| Message::LongPress),
            key: send.reform(Message::Key),
            tool: send.reform(Message::Tool),
            tray_tap: send.reform(Message::TrayTap),
            go_to_universe: send.reform(Message::GoToUniverse),
            enlarge: send.reform(Message::Enlarge),
            show_rules: send.reform(Message::ShowRules),
            close_checkpoints: send.reform(|()| Message::CloseCheckpoints),
        };
        let zoom = Zoom::new();
        let _keys = listen_for_keys(ctx.props(), callbacks.key.clone());
        let mut _listeners = popup::on_dismissal(&send.reform(|()| Message::ClosePopup));
        _listeners.push(listen_for_escape(send.reform(|()| Message::Escape)));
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
            selection_used: false,
            tools: Tools::default(),
            taps: Taps::default(),
            finish: finish_on_offer(ctx.props()),
            press: None,
            popup: None,
            refocus: false,
            reveal: false,
            rules_open: false,
            checkpoints_open: false,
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
            setter::notice_full_board(props, old);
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
        let (settings, old_settings) = (&props.shell.settings, &old.shell.settings);
        if settings.sudokupad_keys != old_settings.sudokupad_keys {
            self._keys = listen_for_keys(props, self.callbacks.key.clone());
        }
        // No tool may stay in hand once its button is gone.
        if old_settings.solver_tools && !settings.solver_tools {
            self.tools = Tools::default();
        }
        self.finish = finish_on_offer(props);
        if !props.takes_input {
            (self.press, self.popup) = (None, None);
        }
        if props.record.is_some() && old.record.is_none() {
            (self.attention, self.tools) = (Attention::default(), Tools::default());
            self.zoom.reveal(grid_of(props).cells());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match message {
            Message::Gesture(gesture) => return self.gesture(props, gesture),
            Message::LongPress => return self.long_press(props),
            Message::Key(key) => self.key(props, key),
            Message::Escape => self.escape(props),
            Message::Tool(tool) => self.use_tool(props, tool),
            Message::TrayTap(what) => self.tray_tap(props, what),
            Message::GoToUniverse(universe) => self.go_to_universe(props, universe),
            Message::Enlarge(enlarged) => (self.enlarged, self.popup) = (enlarged, None),
            Message::ShowRules(open) => self.rules_open = open,
            Message::CloseCheckpoints => self.checkpoints_open = false,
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
