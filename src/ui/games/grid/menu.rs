//! A grid's part of the More sheet: notes, display and the position.

use yew::prelude::*;

use super::position_export::position_section;
use super::props::{skin, typed};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::ui::board::Skin;
use crate::ui::games::view::ViewProps;
use crate::ui::widgets::{button, group, section, switch, when};

pub fn menu(props: &ViewProps) -> Html {
    let (shell, board) = (&props.shell, typed(&*props.position));
    let settings = &shell.settings;
    let fill = props.plays(&GridMove(vec![Edit::FillByClues])).map(|play| {
        let unhide = shell.changer(|settings| settings.hide_notes = false);
        Callback::from(move |event: MouseEvent| [&unhide, &play].iter().for_each(|handler| handler.emit(event.clone())))
    });
    let clear = if board.state.has_filled_notes() { "Clear filled notes" } else { "Clear my notes" };
    let tiles = [
        button("tile", "pencil", "Fill notes", fill),
        button("tile", "trash", clear, props.plays(&GridMove(vec![Edit::ClearNotes]))),
    ];
    let notes = [
        group("div", "tiles", tiles),
        shell.switch("Hide notes", "They are kept, out of sight", |settings| &mut settings.hide_notes, false),
        shell.switch(
            "Auto-prune notes",
            "Hide the notes that an entry rules out",
            |settings| &mut settings.keep_ruled_out_notes,
            true,
        ),
    ];
    let preset = !settings.sudokupad_keys;
    let solving = [
        switch(
            "SudokuPad preset",
            "Its keys, drag to select, and packed marks",
            settings.sudokupad_keys,
            Some(shell.changer(move |settings| settings.set_sudokupad_preset(preset))),
        ),
        shell.switch(
            "Packed marks",
            "Centre marks stand side by side in the middle",
            |settings| &mut settings.packed_marks,
            false,
        ),
        shell.switch(
            "Offer to finish",
            "A button fills in the rest once only singles remain",
            |settings| &mut settings.offer_finish,
            false,
        ),
    ];
    let has_skins = skin(props) != Skin::Print;
    let black_and_white = settings.numbers_only.then(|| shell.changer(|settings| settings.black_and_white ^= true));
    let has_position_houses = board.puzzle.spec().layout.has_position_houses();
    let display = [
        when(
            has_skins,
            shell.switch("Numbers Only", "Digits in place of creatures", |settings| &mut settings.numbers_only, false),
        ),
        when(
            has_skins,
            switch("Black & White", "No pastels. It needs Numbers Only", settings.black_and_white, black_and_white),
        ),
        shell.switch(
            "Toddler Mode",
            "Tint every cell that the chosen value is ruled out of",
            |settings| &mut settings.toddler,
            false,
        ),
        shell.switch("Coordinates", "Number the rows and columns", |settings| &mut settings.coordinates, false),
        when(
            has_position_houses,
            shell.switch(
                "Fill last cells",
                "Complete a row, column, box or position that lacks one value",
                |settings| &mut settings.fill_last_cells,
                false,
            ),
        ),
    ];
    [section("Display", display), section("Notes", notes), section("Solving", solving), position_section(props)]
        .into_iter()
        .collect()
}
