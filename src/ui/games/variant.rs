//! The Sudoku variants, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, View};
use crate::play::storage::settings::Input;
use crate::ui::board::Skin;

pub const VIEW: View = View {
    tagline: "Sudoku with a twist in the rules",
    emblem: Emblem { hues: "55.65.66.", faces: "3 8 5 1 9" },
    help: include_str!("variant.help.txt"),
    help_board: HelpBoard { size: None, variant: Some("size=4,clues=killer") },
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    // A tap and then a value is the one gesture that works in every mode and at every size.
    tip: |settings| match settings.input {
        Input::Dial => "Rules says what is special here. Tap an empty cell, then a value below.",
        Input::Popup => "Rules says what is special here. Tap a cell to open its keypad.",
        Input::PadAbove | Input::PadBelow => "Rules says what is special here. Tap a cell, then a value on the pad.",
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: Some(Skin::Print),
    has_rules_bar: true,
};
