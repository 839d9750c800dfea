//! What each key does, and each tool's button.

use super::GridView;
use crate::engine::grid::CellSet;
use crate::engine::grid::state::selection::Layer;
use crate::platform::page;
use crate::play::drawing::grid_look::{Attention, Filter};
use crate::play::input::grid_input::{self, Intent};
use crate::play::input::keymap::GridKey;
use crate::play::input::notation_keys::NotationKey;
use crate::play::input::tools;
use crate::ui::games::grid::checkpoints::start_trial;
use crate::ui::games::grid::props::{grid_of, typed};
use crate::ui::games::grid::tool_row::{Tool, layer_name};
use crate::ui::games::view::ViewProps;

impl GridView {
    pub(super) fn key(&mut self, props: &ViewProps, key: NotationKey) {
        let (grid, cursor) = (grid_of(props), self.attention.cursor);
        match key {
            NotationKey::Write(value, _) if self.tools.choosing_filter => {
                if let Some(symbol) = grid.symbols().symbol(value) {
                    self.toggle_filter(props, Filter::Candidate(symbol));
                    self.tools.choosing_filter = false;
                }
            }
            NotationKey::Write(value, layer) => self.write(props, value, layer.unwrap_or(self.tools.layer)),
            NotationKey::Erase(layer) => {
                self.popup = None;
                self.edit(props, Intent::Erase(layer.unwrap_or(self.tools.layer)));
            }
            NotationKey::Extend(down, right) => {
                self.attention.add(cursor.map_or(self.focus, |cell| grid_input::neighbour(grid, cell, (down, right))));
                self.select_cells(props, self.attention.selected);
            }
            NotationKey::SelectAll => self.select_cells(props, self.board_cells(props)),
            NotationKey::SelectNone => self.select_cells(props, CellSet::EMPTY),
            NotationKey::SelectOthers => self.select_cells(props, self.board_cells(props) - self.attention.selected),
            NotationKey::SelectMatching => {
                if let Some(cell) = cursor {
                    self.select_matching(props, cell, Attention::default());
                }
            }
            NotationKey::Use(layer) => self.key_tool(props, Tool::Layer(layer)),
            NotationKey::NextLayer => self.key_tool(props, Tool::Layer(self.tools.next_layer())),
            NotationKey::Filter => self.key_tool(props, Tool::Filter),
            NotationKey::Pairs => self.key_tool(props, Tool::Pairs),
            NotationKey::Other(key) => self.grid_key(props, key),
        }
    }

    fn write(&mut self, props: &ViewProps, value: i32, layer: Layer) {
        let (board, settings) = (typed(&*props.position), &props.shell.settings);
        let Some(what) = tools::keyed(&board.puzzle, layer, value) else { return };
        if self.attention.cursor.is_none() && layer == self.tools.layer && settings.solver_tools && settings.digit_first
        {
            return self.tools.toggle_held(what);
        }
        self.popup = None;
        // SudokuPad takes a value out when it is typed again.
        let mut open = self.attention.selected.iter().filter(|&cell| board.puzzle.givens()[cell].is_none()).peekable();
        let repeats = open.peek().is_some() && open.all(|cell| board.state.entries()[cell] == Some(what));
        let erases = settings.sudokupad_keys && layer == Layer::Value && repeats;
        self.edit(props, if erases { Intent::Erase(layer) } else { Intent::Write(layer, what) });
    }

    fn select_cells(&mut self, props: &ViewProps, cells: CellSet) {
        self.attention.select_only(cells);
        self.selection_changed(props);
        self.refocus = true;
    }

    fn grid_key(&mut self, props: &ViewProps, key: GridKey) {
        let (grid, cursor) = (grid_of(props), self.attention.cursor);
        let target = match key {
            GridKey::Arrow(down, right) => {
                cursor.map_or(self.focus, |cell| grid_input::neighbour(grid, cell, (down, right)))
            }
            GridKey::Jump(index) => grid_input::box_centre(grid, self.focus, index),
            GridKey::Subgrid { forward } => grid_input::in_next_subgrid(grid, self.focus, forward),
            GridKey::ToggleNotes => return self.use_tool(props, Tool::Notes),
            GridKey::NextValue { forward } => {
                let Some(cell) = cursor.filter(|_| self.tools.layer == Layer::Value) else { return };
                let next = grid_input::next_symbol(grid, typed(&*props.position).state.entries()[cell], forward);
                return self.edit(props, Intent::Write(Layer::Value, next));
            }
            // These have notation keys of their own.
            GridKey::Erase | GridKey::Value { .. } => return,
        };
        self.select(props, target);
        self.refocus = true;
    }

    /// A tool's key brings out the row of tools, so that the player can see which is in hand.
    fn key_tool(&mut self, props: &ViewProps, tool: Tool) {
        self.use_tool(props, tool);
        if !props.shell.settings.solver_tools {
            props.shell.change(|settings| settings.solver_tools = true);
        }
    }

    pub(super) fn use_tool(&mut self, props: &ViewProps, tool: Tool) {
        match tool {
            Tool::Erase => self.key(props, NotationKey::Erase(None)),
            Tool::Notes => {
                let noting = self.tools.layer != Layer::Centre;
                self.tools.use_layer(if noting { Layer::Centre } else { Layer::Value });
                page::announce(if noting { t!("grid-notes-on") } else { t!("grid-notes-off") });
            }
            Tool::Layer(layer) => {
                self.tools.use_layer(layer);
                page::announce(layer_name(layer));
            }
            Tool::ShowRow => props.shell.change(|settings| settings.solver_tools ^= true),
            Tool::Select => {
                (self.tools.selecting, self.tools.held) = (!self.tools.selecting, None);
                // A lone cell is only where the player last was, so the new selection starts without it.
                self.selection_used |= !self.attention.is_several();
            }
            Tool::DigitFirst => {
                (self.tools.selecting, self.tools.held) = (false, None);
                props.shell.change(|settings| settings.digit_first ^= true);
            }
            Tool::Filter => self.tools.press_filter(),
            Tool::Pairs => self.toggle_filter(props, Filter::Pairs),
            Tool::Checkpoint if typed(&*props.position).state.checkpoints() == 0 => start_trial(props),
            Tool::Checkpoint => self.checkpoints_open = true,
            Tool::Finish => self.finish.iter().for_each(|action| props.play(action)),
        }
    }

    /// Esc closes the keypad, or else leaves one cell selected and puts down what the tools hold.
    pub(super) fn escape(&mut self, props: &ViewProps) {
        if self.popup.take().is_none() && props.marks.is_empty() && page::find("dialog[open]").is_none() {
            (self.tools.held, self.tools.filter, self.tools.choosing_filter) = (None, None, false);
            if let Some(cell) = self.attention.cursor.filter(|_| self.attention.is_several()) {
                self.select(props, cell);
            }
        }
    }
}
