//! The board, and all that is drawn around it.

use yew::prelude::*;

use super::GridView;
use crate::play::drawing::grid_look;
use crate::play::input::grid_input::Window;
use crate::play::input::keymap::GridKey;
use crate::play::storage::settings::Input;
use crate::ui::board::{Board, BoardState};
use crate::ui::games::grid::combinations::combinations;
use crate::ui::games::grid::dial::{DialCase, WheelProps};
use crate::ui::games::grid::multiverse::Multiverse;
use crate::ui::games::grid::popup::popup;
use crate::ui::games::grid::props::{grid_of, input, skin, typed};
use crate::ui::games::grid::tray::Tray;
use crate::ui::games::grid::variant_bar::{VariantBar, rules_sheet};
use crate::ui::games::view::ViewProps;
use crate::ui::shared::Shared;
use crate::ui::widgets::{button, sends, toggle};
use crate::ui::zoom;

impl GridView {
    fn board_state(&self, props: &ViewProps) -> BoardState {
        let (grid, settings) = (grid_of(props), &props.shell.settings);
        let (state, answer) = (&typed(&*props.position).state, &typed(&*props.solved).state);
        BoardState {
            window: Window::around(grid, self.focus),
            lines: grid_look::lines(&props.marks),
            skin: skin(props),
            coordinates: settings.coordinates && !zoom::suits(grid),
            ..BoardState::new(grid, grid_look::in_play(grid, state, answer, settings, self.attention, &props.marks))
        }
    }

    pub(super) fn draw(&self, props: &ViewProps) -> Html {
        let (grid, board, callbacks) = (grid_of(props), &self.board_state(props), &self.callbacks);
        let naming = &board.skin.naming(grid);
        let tray = Tray {
            naming,
            remaining: &grid_look::remaining(grid, typed(&*props.position).state.entries(), board.window.cells()),
            selected: self.attention.cursor.map(|cell| board.looks[cell]).unwrap_or_default(),
            highlight: self.attention.highlight,
            on_tap: &callbacks.tray_tap,
        };
        let multiverse = grid.spec().layout.shows_one_board_at_a_time().then(|| Multiverse {
            board,
            focus: self.focus,
            chosen: self.attention.cursor.is_some() || !props.marks.is_empty(),
            go_to: &callbacks.go_to_universe,
        });
        let boards = match &multiverse {
            Some(multiverse) if self.room_for_nine && !self.enlarged => multiverse.nine_boards(&callbacks.gesture),
            _ => html! { <Board state={board.clone()} on_gesture={&callbacks.gesture} takes_drags=true /> },
        };
        let stage = html! { <div class="touch" ref={&self.stage}>{ boards }</div> };
        let stage = self.zoom.wrap(grid, props.shell.settings.coordinates, stage);
        let dial = self.press.as_ref().filter(|press| press.shows_dial).map(|press| WheelProps {
            dial: press.dial,
            look: board.looks[press.cell],
            naming: naming.clone(),
        });
        let class = classes!(
            "contents",
            board.skin.class(),
            (input(props) == Input::PadAbove).then_some("pad-above"),
            self.noting.then_some("noting"),
        );
        html! {
            <div {class}>
                { props.frame(stage, self.tools(props, "tool"), tray.row()) }
                if let Some(multiverse) = multiverse {
                    <div class="extras">
                        if self.room_for_nine { { multiverse.scale(self.enlarged, &callbacks.enlarge) } }
                        { multiverse.overview() }{ multiverse.strip() }
                    </div>
                }
                if props.view.has_rules_bar { { self.variant_extras(props) } }
                <DialCase open={dial} />
                if let Some(place) = &self.popup { { popup(place, tray.keys(), self.tools(props, "round")) } }
            </div>
        }
    }

    fn variant_extras(&self, props: &ViewProps) -> Html {
        let (grid, show_rules) = (grid_of(props), &self.callbacks.show_rules);
        html! {
            <>
                <div class="extras">
                    if grid.has_cages() {
                        { combinations(grid, typed(&*props.position).state.entries(), self.attention.cursor) }
                    }
                    <VariantBar grid={Shared(grid.clone())} {show_rules} zoom_buttons={self.zoom.buttons()} />
                </div>
                if self.rules_open { { rules_sheet(grid, self.zoom.is_needed(), show_rules.reform(|()| false)) } }
            </>
        }
    }

    fn tools(&self, props: &ViewProps, class: &'static str) -> Vec<Html> {
        let on_key = props.takes_input.then(|| self.callbacks.key.clone());
        vec![html! { <EntryTools {class} noting={self.noting} {on_key} /> }]
    }
}

#[derive(PartialEq, Properties)]
struct EntryToolsProps {
    class: &'static str,
    noting: bool,
    /// Without it the buttons are disabled.
    on_key: Option<Callback<GridKey>>,
}

/// Erase and Notes, which do what their keys do.
#[function_component]
fn EntryTools(&EntryToolsProps { class, noting, ref on_key }: &EntryToolsProps) -> Html {
    let presses = |key| on_key.as_ref().map(|on_key| sends(on_key, key));
    html! {
        <>
            { button(class, "erase", "Erase", presses(GridKey::Erase)) }
            { toggle(class, "pencil", "Notes", noting, presses(GridKey::ToggleNotes)) }
        </>
    }
}
