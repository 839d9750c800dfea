//! What a press, a drag and a release on the board do.

use gloo_timers::callback::Timeout;

use super::GridView;
use crate::engine::grid::Cell;
use crate::engine::grid::state::selection::Layer;
use crate::platform::page;
use crate::play::drawing::grid_look::Attention;
use crate::play::input::dial::{Dial, Pick, Point};
use crate::play::input::grid_input::Intent;
use crate::play::input::selecting::{self, LONG_PRESS_MILLIS, Sweep};
use crate::play::storage::settings::Input;
use crate::ui::board::{Gesture, Pointer, cell_entered};
use crate::ui::command::Command;
use crate::ui::games::grid::popup;
use crate::ui::games::grid::props::{grid_of, input, typed};
use crate::ui::games::view::ViewProps;
use crate::ui::pointing;

/// What a drag would do.
enum Drag {
    Dial,
    Select(Sweep),
    /// So the press selects nothing until it ends.
    Pan,
}

/// A pointer that is down on a cell.
pub struct Press {
    pub cell: Cell,
    /// It tells a tap from a drag even where it is not shown.
    pub dial: Dial,
    drag: Drag,
    millis: f64,
    /// It adds to the selection, and so writes nothing.
    adds: bool,
    editable: bool,
    /// The selection as the press found it.
    before: Attention,
    _long_press: Option<Timeout>,
}

impl Press {
    pub fn shows_dial(&self) -> bool {
        matches!(self.drag, Drag::Dial)
    }
}

impl GridView {
    /// Whether there is anything new to draw.
    pub(super) fn gesture(&mut self, props: &ViewProps, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Press(cell, pointer) => self.start_press(props, cell, pointer),
            Gesture::Drag(to) => return self.drag(props, to),
            Gesture::Release(at) => {
                self.drag(props, at);
                let Some(press) = self.press.take() else { return false };
                self.end_press(props, press);
            }
            Gesture::Cancel => return self.press.take().is_some(),
            Gesture::Focus(cell) if self.attention.selected.contains(cell) || self.press.is_some() => return false,
            Gesture::Focus(cell) => self.select(props, cell),
        }
        true
    }

    /// Whether a large board has parts out of view, or cells too small to play.
    fn can_pan(&self, props: &ViewProps) -> bool {
        self.zoom.is_tiny() || !(self.zoom.sees(0) && self.zoom.sees(grid_of(props).area() - 1))
    }

    fn start_press(&mut self, props: &ViewProps, cell: Cell, pointer: Pointer) {
        let (grid, before) = (grid_of(props), self.attention);
        self.tools.choosing_filter = false;
        let closes_popup = self.popup.take().is_some() && before.cursor == Some(cell);
        let takes_tool = grid.givens()[cell].is_none() || self.tools.layer == Layer::Colour;
        let editable = props.takes_input && takes_tool && !closes_popup && !self.zoom.is_tiny();
        let adds = pointer.is_modified || self.tools.selecting;
        let drag = if editable && !adds && self.tools.dials(grid, &props.shell.settings) {
            // The dial writes in the whole selection, if it is opened within it.
            if before.selected.contains(cell) {
                self.attention.add(cell);
            } else {
                self.attention = Attention::on(cell, None);
            }
            Drag::Dial
        } else if self.zoom.is_tiny() || (self.can_pan(props) && !adds) {
            Drag::Pan
        } else {
            // With the Select tool, a selection that has been written in is done with.
            let keeps = pointer.is_modified || (adds && !self.selection_used);
            Drag::Select(Sweep::start(&mut self.attention, cell, pointer.at, keeps))
        };
        if !matches!(drag, Drag::Pan) {
            self.zoom.hold();
            self.selection_changed(props);
            self.refocus = true;
        }
        let mut dial = Dial::open(pointer.at, page::size(), grid.symbols().len());
        dial.noting = self.tools.layer != Layer::Value;
        // A finger that rests on the dial is only choosing.
        let long_press = self.callbacks.long_press.clone();
        let _long_press = (!matches!(drag, Drag::Dial) && self.tools.held.is_none())
            .then(|| Timeout::new(LONG_PRESS_MILLIS, move || long_press.emit(())));
        self.press = Some(Press { cell, dial, drag, millis: pointer.millis, adds, editable, before, _long_press });
    }

    fn drag(&mut self, props: &ViewProps, to: Point) -> bool {
        let Some(press) = &mut self.press else { return false };
        let (pick, attention) = (press.dial.pick, self.attention);
        press.dial.drag(to);
        match &mut press.drag {
            Drag::Dial => return press.dial.pick != pick,
            Drag::Select(sweep) if !press.dial.is_tap() => sweep.drag(&mut self.attention, to, cell_entered),
            Drag::Select(_) | Drag::Pan => {}
        }
        let changed = self.attention != attention;
        if changed {
            self.selection_changed(props);
        }
        changed
    }

    /// Whether the press has selected the cells that match its own, and so is over.
    pub(super) fn long_press(&mut self, props: &ViewProps) -> bool {
        let Some(press) = self.press.take() else { return false };
        let matched = press.dial.is_tap() && !self.zoom.has_moved() && self.match_pressed(props, &press);
        self.press = Some(press).filter(|_| !matched);
        matched
    }

    fn match_pressed(&mut self, props: &ViewProps, press: &Press) -> bool {
        let kept = if press.adds { press.before } else { Attention::default() };
        self.select_matching(props, press.cell, kept)
    }

    /// False, with nothing changed, if the cell holds nothing to match.
    pub(super) fn select_matching(&mut self, props: &ViewProps, cell: Cell, kept: Attention) -> bool {
        let Some(matching) = selecting::matching(&self.looks(props), cell, self.tools.layer) else { return false };
        self.focus = cell;
        self.attention.selected = kept.selected | (matching & self.board_cells(props));
        self.attention.add(cell);
        self.selection_changed(props);
        self.refocus = true;
        true
    }

    fn end_press(&mut self, props: &ViewProps, press: Press) {
        let Press { cell, dial, editable, adds, .. } = press;
        match (&press.drag, dial.pick) {
            (Drag::Dial, Some(pick)) => return self.edit(props, self.dialled(pick)),
            (Drag::Dial, None) if !dial.is_tap() => return,
            (Drag::Pan, _) if self.zoom.has_moved() => return,
            (Drag::Dial | Drag::Pan, _) => self.select(props, cell),
            (Drag::Select(_), _) => {}
        }
        self.refocus = true;
        if self.tools.held.is_some() && !adds {
            return self.stamp(props, cell, editable);
        } else if dial.is_tap() && self.taps.is_second(cell, press.millis) && self.match_pressed(props, &press) {
            return;
        }
        // A tap that only zoomed in has still chosen its cell for the tray.
        self.armed = dial.is_tap() && grid_of(props).givens()[cell].is_none();
        match input(props) {
            _ if adds || !(editable || self.attention.is_several()) => {}
            Input::Popup if props.takes_input => {
                let keys = if self.tools.shows_palette() { 9 } else { dial.segments };
                let element = self.attention.cursor.and_then(|cursor| pointing::cell_element(&self.stage, cursor));
                self.popup = element.map(|element| popup::place(&element, keys));
            }
            // The tutor's panel covers the pad, so a tap closes it.
            Input::PadBelow if dial.is_tap() && !props.marks.is_empty() => props.send.emit(Command::Tutor(None)),
            _ => {}
        }
    }

    fn dialled(&self, pick: Pick) -> Intent {
        match pick {
            Pick::Value(symbol) => Intent::Write(Layer::Value, symbol),
            Pick::Note(symbol) if self.tools.layer == Layer::Corner => Intent::Write(Layer::Corner, symbol),
            Pick::Note(symbol) => Intent::Write(Layer::Centre, symbol),
            Pick::Clear => Intent::Clear,
        }
    }

    /// Digit first: writes what is held in the cells just tapped or dragged over. A tap on a given picks its value up.
    fn stamp(&mut self, props: &ViewProps, cell: Cell, editable: bool) {
        let several = self.attention.is_several();
        if editable || several {
            let value = typed(&*props.position).state.entries()[cell];
            self.tools.stamp(value, several).into_iter().for_each(|intent| self.edit(props, intent));
        } else if self.tools.layer != Layer::Colour {
            self.tools.held = grid_of(props).givens()[cell].or(self.tools.held);
        }
    }
}
