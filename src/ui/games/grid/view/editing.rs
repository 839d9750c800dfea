//! Selecting a cell, writing in the selection, and following the moves that come back.

use super::GridView;
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::{Cell, CellSet};
use crate::engine::text::Text;
use crate::platform::page;
use crate::play::drawing::grid_look::{self, Attention, Filter};
use crate::play::input::grid_input::{self, Intent, Window};
use crate::play::input::selecting::Taps;
use crate::play::input::total::Total;
use crate::play::storage::settings::{Input, Settings};
use crate::ui::board::describe;
use crate::ui::games::grid::multiverse;
use crate::ui::games::grid::props::{grid_of, input, skin, typed};
use crate::ui::games::view::ViewProps;

impl GridView {
    pub(super) fn select(&mut self, props: &ViewProps, cell: Cell) {
        self.attention = Attention::on(cell, None);
        self.selection_changed(props);
    }

    /// Brings the rest of the view into line with a new selection.
    pub(super) fn selection_changed(&mut self, props: &ViewProps) {
        (self.armed, self.popup, self.selection_used, self.reveal) = (false, None, false, true);
        let Some(cursor) = self.attention.cursor else { return };
        let entries = typed(&*props.position).state.entries();
        let is_shared = |symbol: &_| self.attention.selected.iter().all(|cell| entries[cell] == Some(*symbol));
        (self.attention.highlight, self.focus) = (entries[cursor].filter(is_shared), cursor);
        props.near.set(Some(cursor));
        if self.attention.is_several() {
            let (props, selected) = (props.clone(), self.attention.selected);
            page::announce_later(Box::new(move || report_selection(&props, selected)));
        }
    }

    /// The cells of the board that has the cursor: one universe of the multiverse, and else the whole grid.
    pub(super) fn board_cells(&self, props: &ViewProps) -> CellSet {
        let grid = grid_of(props);
        Window::around(grid, self.focus).cells().filter(|&cell| grid.has_cell(cell)).collect()
    }

    fn is_drawn(&self, props: &ViewProps, cell: Cell) -> bool {
        self.shows_every_universe() || Window::around(grid_of(props), self.focus).cells().contains(&cell)
    }

    /// A hint may be showing another universe, or a large board be panned away, and then nothing is written.
    pub(super) fn edit(&mut self, props: &ViewProps, intent: Intent) {
        let Some(cursor) = self.attention.cursor.filter(|_| props.takes_input) else { return };
        if !self.is_drawn(props, cursor) || !self.zoom.sees(cursor) {
            self.reveal = true;
            return props.shell.toast(t!("grid-out-of-view"));
        }
        (self.taps, self.selection_used) = (Taps::default(), true);
        let (board, shell) = (typed(&*props.position), &props.shell);
        let cells = Vec::from_iter(self.attention.selected.iter().filter(|&cell| self.is_drawn(props, cell)));
        if let Some(action) = grid_input::to_move(&board.puzzle, &board.state, &shell.settings, &cells, intent) {
            if matches!(intent, Intent::Write(Layer::Centre | Layer::Corner, _)) && shell.settings.hide_notes {
                shell.change(|settings| settings.hide_notes = false);
            }
            self.own_moves.play(props, &action.to_string());
        }
    }

    /// `what` is a symbol, or a colour while the tray is the palette.
    pub(super) fn tray_tap(&mut self, props: &ViewProps, what: u8) {
        let (board, settings, layer) = (typed(&*props.position), &props.shell.settings, self.tools.layer);
        if self.tools.choosing_filter {
            return self.toggle_filter(props, Filter::Candidate(what));
        } else if settings.solver_tools && settings.digit_first && self.popup.is_none() {
            self.attention = Attention::default();
            return self.tools.toggle_held(what);
        }
        let is_lone = !self.attention.is_several();
        let writes = |cell: Cell| match input(props) {
            _ if layer == Layer::Colour => true,
            Input::Dial if is_lone && self.tools.dials(&board.puzzle, settings) => {
                self.armed && board.state.entries()[cell].is_none()
            }
            Input::Popup if is_lone && !self.tools.selecting => self.popup.is_some(),
            _ => board.puzzle.givens()[cell].is_none(),
        };
        if props.takes_input && self.attention.selected.iter().any(writes) {
            self.edit(props, Intent::Write(layer, what));
            if layer == Layer::Value {
                (self.armed, self.popup) = (false, None);
            }
        } else if layer != Layer::Colour {
            self.attention.highlight = Some(what).filter(|_| self.attention.highlight != Some(what));
        }
    }

    pub(super) fn toggle_filter(&mut self, props: &ViewProps, filter: Filter) {
        self.tools.toggle_filter(filter);
        let lit = self.looks(props).iter().filter(|look| look.lit).count();
        page::announce(&if self.tools.filter.is_some() {
            t!("grid-cells-lit", count = lit)
        } else {
            t!("grid-filter-off").into()
        });
    }

    /// Says what the cell last changed now holds. After an undo, a redo or a hint, the selection `jumps` to it.
    pub(super) fn follow(&mut self, props: &ViewProps, jumps: bool) -> Option<()> {
        let action: GridMove = props.last_move.as_ref()?.parse().ok()?;
        let entry = action.0.iter().find(|edit| matches!(edit, Edit::Enter(..)));
        let cell = entry.or(action.0.first())?.cell()?;
        let value = typed(&*props.position).state.entries()[cell];
        if jumps && !self.attention.selected.contains(cell) {
            self.select(props, cell);
            self.refocus = page::is_focused(".stage *");
        }
        if self.attention.selected.contains(cell) {
            (self.attention.highlight, self.attention.entered) = (value, entry.and(value).and(Some(cell)));
            self.reveal = true;
        }
        let (props, changed) = (props.clone(), action.0.iter().filter_map(Edit::cell).collect::<CellSet>().len());
        page::announce_later(Box::new(move || report_move(&props, cell, changed)));
        Some(())
    }
}

fn report_selection(props: &ViewProps, selected: CellSet) -> String {
    let board = typed(&*props.position);
    let total =
        board.puzzle.has_cages().then(|| Total::of(&board.puzzle, board.state.entries(), selected).words()).flatten();
    t!("grid-cells-selected", count = selected.len(), total = total.unwrap_or_default())
}

fn report_move(props: &ViewProps, cell: Cell, changed: usize) -> String {
    let (grid, state) = (grid_of(props), &typed(&*props.position).state);
    let mut settings = Settings::default();
    settings.keep_ruled_out_notes = props.shell.settings.keep_ruled_out_notes;
    let looks = grid_look::in_play(grid, state, state, &settings, Attention::default(), &[]);
    let clash = grid.spec().layout.has_position_houses().then(|| multiverse::clash(grid, &looks, cell)).flatten();
    let words = describe(grid, cell, &looks[cell], &skin(props).naming(grid));
    let count = (changed > 1).then(|| msg!("grid-cells-changed", count = changed));
    t!("grid-moved", cell = words, more = Text::sentences(clash.into_iter().chain(count)))
}
