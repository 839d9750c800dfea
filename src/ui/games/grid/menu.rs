//! A grid's part of the More sheet: notes, display and the position.

use yew::prelude::*;

use super::position_export::position_section;
use super::props::{skin, typed};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::ui::board::Skin;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{button, group, section, switch, when};

pub fn menu(props: &ViewProps) -> Html {
    props.shell.deferred(|deferred| (deferred.grid_menu)(props))
}

pub fn menu_sections(props: &ViewProps) -> Html {
    let (shell, board) = (&props.shell, typed(&*props.position));
    let settings = &shell.settings;
    let fill = props.plays(&GridMove(vec![Edit::FillByClues])).map(|play| {
        let unhide = shell.changer(|settings| settings.hide_notes = false);
        Callback::from(move |event: MouseEvent| [&unhide, &play].iter().for_each(|handler| handler.emit(event.clone())))
    });
    let clear = if board.state.has_filled_notes() { t!("grid-menu-clear-filled") } else { t!("grid-menu-clear-mine") };
    let tiles = [
        button("tile", "pencil", t!("grid-menu-fill-notes"), fill),
        button("tile", "trash", clear, props.plays(&GridMove(vec![Edit::ClearNotes]))),
    ];
    let notes = [
        group("div", "tiles", tiles),
        shell.switch(
            t!("grid-menu-hide-notes"),
            t!("grid-menu-hide-notes-help"),
            |settings| &mut settings.hide_notes,
            false,
        ),
        shell.switch(
            t!("grid-menu-prune"),
            t!("grid-menu-prune-help"),
            |settings| &mut settings.keep_ruled_out_notes,
            true,
        ),
    ];
    let preset = !settings.sudokupad_keys;
    let solving = [
        switch(
            t!("grid-menu-sudokupad"),
            t!("grid-menu-sudokupad-help"),
            settings.sudokupad_keys,
            Some(shell.changer(move |settings| settings.set_sudokupad_preset(preset))),
        ),
        shell.switch(t!("grid-menu-packed"), t!("grid-menu-packed-help"), |settings| &mut settings.packed_marks, false),
        shell.switch(t!("grid-menu-finish"), t!("grid-menu-finish-help"), |settings| &mut settings.offer_finish, false),
    ];
    let has_skins = skin(props) != Skin::Print;
    let black_and_white = settings.numbers_only.then(|| shell.changer(|settings| settings.black_and_white ^= true));
    let has_position_houses = board.puzzle.spec().layout.has_position_houses();
    let display = [
        when(
            has_skins,
            shell.switch(
                t!("grid-menu-numbers"),
                t!("grid-menu-numbers-help"),
                |settings| &mut settings.numbers_only,
                false,
            ),
        ),
        when(
            has_skins,
            switch(
                t!("board-black-and-white"),
                t!("grid-menu-black-and-white-help"),
                settings.black_and_white,
                black_and_white,
            ),
        ),
        shell.switch(t!("grid-menu-toddler"), t!("grid-menu-toddler-help"), |settings| &mut settings.toddler, false),
        shell.switch(
            t!("grid-menu-coordinates"),
            t!("grid-menu-coordinates-help"),
            |settings| &mut settings.coordinates,
            false,
        ),
        when(
            has_position_houses,
            shell.switch(
                t!("grid-menu-last-cells"),
                t!("grid-menu-last-cells-help"),
                |settings| &mut settings.fill_last_cells,
                false,
            ),
        ),
    ];
    [
        section(t!("board-display"), display),
        section(t!("grid-menu-notes"), notes),
        section(t!("grid-menu-solving"), solving),
        position_section(props),
    ]
    .into_iter()
    .collect()
}
