//! What each gesture and key does to the selection and the board.

use super::GridView;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::{Cell, Symbol};
use crate::platform::page;
use crate::play::drawing::grid_look::{self, Attention};
use crate::play::input::dial::{Dial, Pick, Point};
use crate::play::input::grid_input::{self, Intent, Window};
use crate::play::input::keymap::GridKey;
use crate::play::storage::settings::Input;
use crate::ui::board::{Gesture, describe};
use crate::ui::command::Command;
use crate::ui::games::grid::props::{grid_of, input, skin, typed};
use crate::ui::games::grid::{multiverse, popup};
use crate::ui::games::view::ViewProps;
use crate::ui::pointing;

/// A pointer that is down on a cell.
pub struct Press {
    pub cell: Cell,
    /// It tells a tap from a drag even where it is not shown.
    pub dial: Dial,
    pub shows_dial: bool,
    editable: bool,
    /// It may turn out to be a pan, so it selects nothing until it ends.
    waits: bool,
}

impl GridView {
    pub(super) fn select(&mut self, props: &ViewProps, cell: Cell) {
        let value = typed(&*props.position).state.entries()[cell];
        self.attention = Attention::on(cell, value);
        (self.focus, self.armed, self.popup) = (cell, false, None);
        self.reveal = true;
        props.near.set(Some(cell));
    }

    /// Whether the player can see the cell. A hint may be showing another universe, or a large board be panned away.
    fn is_in_view(&self, props: &ViewProps, cell: Cell) -> bool {
        let is_drawn = self.room_for_nine || Window::around(grid_of(props), self.focus).cells().contains(&cell);
        is_drawn && self.zoom.sees(cell)
    }

    fn edit(&mut self, props: &ViewProps, cell: Cell, intent: Intent) {
        if props.takes_input && !self.is_in_view(props, cell) {
            self.reveal = true;
            return props.shell.toast("The selected cell was out of view, so nothing has changed.");
        }
        let (board, shell) = (typed(&*props.position), &props.shell);
        let action = grid_input::to_move(&board.puzzle, &board.state, &shell.settings, cell, intent);
        if let Some(action) = action.filter(|_| props.takes_input) {
            if matches!(intent, Intent::ToggleNote(_)) && shell.settings.hide_notes {
                shell.change(|settings| settings.hide_notes = false);
            }
            self.own_moves.play(props, &action.to_string());
        }
    }

    fn enter(&mut self, props: &ViewProps, symbol: Symbol, note: bool) {
        let intent = if note || self.noting { Intent::ToggleNote(symbol) } else { Intent::Value(symbol) };
        self.attention.cursor.into_iter().for_each(|cell| self.edit(props, cell, intent));
    }

    /// Whether there is anything new to draw.
    pub(super) fn gesture(&mut self, props: &ViewProps, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Press(cell, at) => self.start_press(props, cell, at),
            Gesture::Drag(to) => {
                let Some(press) = &mut self.press else { return false };
                let before = press.dial.pick;
                press.dial.drag(to);
                return press.shows_dial && press.dial.pick != before;
            }
            Gesture::Release(at) => {
                let Some(mut press) = self.press.take() else { return false };
                press.dial.drag(at);
                self.end_press(props, press);
            }
            Gesture::Cancel => return self.press.take().is_some(),
            Gesture::Focus(cell) if self.attention.cursor == Some(cell) || self.press.is_some() => return false,
            Gesture::Focus(cell) => self.select(props, cell),
        }
        true
    }

    fn start_press(&mut self, props: &ViewProps, cell: Cell, at: Point) {
        let grid = grid_of(props);
        let closes_popup = self.popup.take().is_some() && self.attention.cursor == Some(cell);
        let editable = props.takes_input && grid.givens()[cell].is_none() && !closes_popup && !self.zoom.is_tiny();
        let shows_dial = editable && input(props) == Input::Dial;
        let waits = self.zoom.is_needed() && !shows_dial;
        let mut dial = Dial::open(at, page::size(), grid.symbols().len());
        dial.noting = self.noting;
        self.press = Some(Press { cell, dial, shows_dial, editable, waits });
        if !waits {
            self.zoom.hold();
            self.select(props, cell);
            self.refocus = true;
        }
    }

    fn end_press(&mut self, props: &ViewProps, Press { cell, dial, shows_dial, editable, waits }: Press) {
        if waits && self.zoom.has_moved() {
            return;
        } else if waits {
            self.select(props, cell);
            self.refocus = true;
        }
        if !editable {
            // A tap that only zoomed in has still chosen its cell for the tray.
            self.armed = waits && grid_of(props).givens()[cell].is_none();
            return;
        }
        match dial.pick.filter(|_| shows_dial) {
            Some(Pick::Value(symbol)) => self.edit(props, cell, Intent::Value(symbol)),
            Some(Pick::Note(symbol)) => self.edit(props, cell, Intent::ToggleNote(symbol)),
            Some(Pick::Clear) => self.edit(props, cell, Intent::Clear),
            None if dial.is_tap() && input(props) == Input::Popup => {
                self.popup =
                    pointing::cell_element(&self.stage, cell).map(|element| popup::place(&element, dial.segments));
            }
            // The tutor's panel covers the pad, so a tap closes it.
            None if dial.is_tap() && input(props) == Input::PadBelow && !props.marks.is_empty() => {
                props.send.emit(Command::Tutor(None));
            }
            None => self.armed = dial.is_tap(),
        }
    }

    pub(super) fn tray_tap(&mut self, props: &ViewProps, symbol: Symbol) {
        let board = typed(&*props.position);
        let writes = |cell: Cell| match input(props) {
            Input::Dial => self.armed && board.state.entries()[cell].is_none(),
            Input::Popup => self.popup.is_some(),
            Input::PadAbove | Input::PadBelow => board.puzzle.givens()[cell].is_none(),
        };
        if props.takes_input && self.attention.cursor.is_some_and(writes) {
            self.enter(props, symbol, false);
            if !self.noting {
                (self.armed, self.popup) = (false, None);
            }
        } else {
            self.attention.highlight = Some(symbol).filter(|_| self.attention.highlight != Some(symbol));
        }
    }

    pub(super) fn key(&mut self, props: &ViewProps, key: GridKey) {
        let (grid, selected) = (grid_of(props), self.attention.cursor);
        let target = match key {
            GridKey::Arrow(down, right) => {
                selected.map_or(self.focus, |cell| grid_input::neighbour(grid, cell, (down, right)))
            }
            GridKey::Jump(index) => grid_input::box_centre(grid, self.focus, index),
            GridKey::Subgrid { forward } => grid_input::in_next_subgrid(grid, self.focus, forward),
            GridKey::ToggleNotes => {
                self.noting ^= true;
                return page::announce(if self.noting { "Notes on" } else { "Notes off" });
            }
            GridKey::Erase => {
                self.popup = None;
                return selected.into_iter().for_each(|cell| self.edit(props, cell, Intent::Erase));
            }
            GridKey::Value { value, note } => {
                self.popup = None;
                return grid.symbols().symbol(value).into_iter().for_each(|symbol| self.enter(props, symbol, note));
            }
            GridKey::NextValue { forward } => {
                let Some(cell) = selected.filter(|_| !self.noting) else { return };
                let held = typed(&*props.position).state.entries()[cell];
                return self.edit(props, cell, Intent::Value(grid_input::next_symbol(grid, held, forward)));
            }
        };
        self.select(props, target);
        self.refocus = true;
    }

    /// Says what the cell last changed now holds. After an undo, a redo or a hint, the selection `jumps` to it.
    pub(super) fn follow(&mut self, props: &ViewProps, jumps: bool) -> Option<()> {
        let board = typed(&*props.position);
        let action: GridMove = props.last_move.as_ref()?.parse().ok()?;
        let entry = action.0.iter().find(|edit| matches!(edit, Edit::Enter(..)));
        let cell = entry.or(action.0.first())?.cell()?;
        let value = board.state.entries()[cell];
        if jumps && self.attention.cursor != Some(cell) {
            self.select(props, cell);
            self.refocus = page::is_focused(".stage *");
        }
        if self.attention.cursor == Some(cell) {
            self.attention = Attention { entered: value.and(Some(cell)), ..Attention::on(cell, value) };
            self.reveal = true;
        }
        let props = props.clone();
        page::announce_later(Box::new(move || report(&props, cell)));
        Some(())
    }
}

fn report(props: &ViewProps, cell: Cell) -> String {
    let board = typed(&*props.position);
    let mut looks = grid_look::plain(&board.puzzle, board.state.entries());
    looks[cell].notes = board.state.notes(&board.puzzle, !props.shell.settings.keep_ruled_out_notes)(cell);
    let clash = board
        .puzzle
        .spec()
        .layout
        .has_position_houses()
        .then(|| multiverse::clash(&board.puzzle, &looks, cell))
        .flatten();
    let words = describe(&board.puzzle, cell, &looks[cell], &skin(props).naming(&board.puzzle));
    format!("{words}. {}", clash.unwrap_or_default())
}
