//! The board, and all that is drawn around it.

use yew::prelude::*;

use super::GridView;
use crate::engine::grid::state::Notes;
use crate::engine::grid::state::selection::Layer;
use crate::engine::grid::{Symbol, SymbolSet};
use crate::play::drawing::grid_look::{self, Attention, CellLook};
use crate::play::input::grid_input::Window;
use crate::play::storage::settings::Input;
use crate::ui::board::{Board, BoardState};
use crate::ui::games::grid::checkpoints::{checkpoint_sheet, trial_row};
use crate::ui::games::grid::combinations::combinations;
use crate::ui::games::grid::dial::{DialCase, WheelProps};
use crate::ui::games::grid::multiverse::{Multiverse, singles_out_a_position};
use crate::ui::games::grid::popup::popup;
use crate::ui::games::grid::props::{grid_of, input, skin, typed};
use crate::ui::games::grid::setter::SetterRules;
use crate::ui::games::grid::tool_row::{EntryTools, Palette, ToolRow};
use crate::ui::games::grid::tray::Tray;
use crate::ui::games::grid::variant_bar::{VariantBar, rules_sheet};
use crate::ui::games::view::ViewProps;
use crate::ui::shared::Shared;
use crate::ui::zoom;

impl GridView {
    pub(super) fn looks(&self, props: &ViewProps) -> Vec<CellLook> {
        let (grid, state, answer) = (grid_of(props), &typed(&*props.position).state, &typed(&*props.solved).state);
        let attention = Attention { highlight: self.highlight(), ..self.attention };
        let mut looks = grid_look::in_play(grid, state, answer, &props.shell.settings, attention, &props.marks);
        if let Some(filter) = self.tools.filter.filter(|_| props.marks.is_empty()) {
            grid_look::light_up(&mut looks, grid, state, filter);
        }
        looks
    }

    fn highlight(&self) -> Option<Symbol> {
        self.tools.highlight().or(self.attention.highlight)
    }

    /// A cell's look for the tray and the dial, whose notes are those that they would toggle.
    fn look_in_layer(&self, look: CellLook) -> CellLook {
        let corners = Notes { own: look.corners, filled: SymbolSet::EMPTY };
        if self.tools.layer == Layer::Corner { CellLook { notes: corners, ..look } } else { look }
    }

    fn board_state(&self, props: &ViewProps) -> BoardState {
        let (grid, settings) = (grid_of(props), &props.shell.settings);
        BoardState {
            window: Window::around(grid, self.focus),
            lines: grid_look::lines(&props.marks),
            named: grid_look::named(grid, &props.words),
            skin: skin(props),
            coordinates: settings.coordinates && !zoom::suits(grid),
            ..BoardState::new(grid, self.looks(props))
        }
    }

    pub(super) fn draw(&self, props: &ViewProps) -> Html {
        let (grid, board, callbacks) = (grid_of(props), &self.board_state(props), &self.callbacks);
        let naming = &board.skin.naming(grid);
        let tray = Tray {
            naming,
            remaining: &grid_look::remaining(grid, typed(&*props.position).state.entries(), board.window.cells()),
            selected: self.attention.cursor.map(|cell| self.look_in_layer(board.looks[cell])).unwrap_or_default(),
            highlight: self.highlight(),
            on_tap: &callbacks.tray_tap,
        };
        let multiverse = grid.spec().layout.shows_one_board_at_a_time().then(|| Multiverse {
            board,
            focus: self.focus,
            chosen: if props.marks.is_empty() {
                self.attention.cursor.is_some()
            } else {
                singles_out_a_position(grid, &props.marks)
            },
            go_to: &callbacks.go_to_universe,
        });
        let boards = match &multiverse {
            Some(multiverse) if self.shows_every_universe() => multiverse.nine_boards(&callbacks.gesture),
            _ => html! { <Board state={board.clone()} on_gesture={&callbacks.gesture} takes_drags=true /> },
        };
        let stage = html! { <div class="touch" ref={&self.stage}>{ boards }</div> };
        let stage = self.zoom.wrap(grid, props.shell.settings.coordinates, stage);
        let dial = self.press.as_ref().filter(|press| press.shows_dial()).map(|press| WheelProps {
            dial: press.dial,
            look: self.look_in_layer(board.looks[press.cell]),
            naming: naming.clone(),
        });
        let palette = self.tools.shows_palette().then(|| {
            html! { <Palette painted={tray.selected.colours} held={self.tools.held} on_tap={&callbacks.tray_tap} /> }
        });
        let class = classes!(
            "contents",
            board.skin.class(),
            (input(props) == Input::PadAbove).then_some("pad-above"),
            (self.tools.layer == Layer::Centre).then_some("noting"),
            (self.tools.layer == Layer::Corner).then_some("cornering"),
        );
        html! {
            <div {class}>
                { props.frame(stage, self.entry_tools(props, false), self.tray_area(props, &tray, palette.clone())) }
                if let Some(multiverse) = multiverse {
                    <div class="extras">
                        if self.room_for_nine { { multiverse.scale(self.enlarged, &callbacks.enlarge) } }
                        { multiverse.overview() }{ multiverse.strip() }
                    </div>
                }
                if props.view.has_rules_bar { { self.variant_extras(props) } }
                <DialCase open={dial} />
                if let Some(place) = &self.popup {
                    { popup(place, palette.unwrap_or_else(|| tray.keys()), self.entry_tools(props, true)) }
                }
                if self.checkpoints_open { { checkpoint_sheet(props, callbacks.close_checkpoints.clone()) } }
            </div>
        }
    }

    fn variant_extras(&self, props: &ViewProps) -> Html {
        let (grid, show_rules) = (grid_of(props), &self.callbacks.show_rules);
        html! {
            <>
                <div class="extras">
                    if grid.enforces_cages() {
                        { combinations(props, self.attention.selected) }
                    }
                    <VariantBar grid={Shared(grid.clone())} {show_rules} zoom_buttons={self.zoom.buttons()} />
                </div>
                <SetterRules grid={Shared(grid.clone())} />
                if self.rules_open { { rules_sheet(grid, self.zoom.is_needed(), show_rules.reform(|()| false)) } }
            </>
        }
    }

    fn tray_area(&self, props: &ViewProps, tray: &Tray, palette: Option<Html>) -> Html {
        let (settings, checkpoints) = (&props.shell.settings, typed(&*props.position).state.checkpoints());
        html! {
            <>
                if settings.solver_tools {
                    <ToolRow tools={self.tools} digit_first={settings.digit_first} {checkpoints} on_tool={&self.callbacks.tool} />
                } else if checkpoints > 0 {
                    { trial_row(props) }
                }
                if let Some(palette) = palette {
                    <div class="tray" role="group" aria-label={t!("tray-colours")} style="--across:9;--square:3">{ palette }</div>
                } else {
                    { tray.row() }
                }
            </>
        }
    }

    fn entry_tools(&self, props: &ViewProps, in_popup: bool) -> Vec<Html> {
        let (settings, on_tool) = (&props.shell.settings, props.takes_input.then(|| self.callbacks.tool.clone()));
        vec![html! {
            <EntryTools {in_popup} row_shown={settings.solver_tools} noting={self.tools.layer == Layer::Centre}
                selecting={self.tools.selecting} finish={settings.offer_finish.then_some(self.finish.is_some())} {on_tool} />
        }]
    }
}
