//! The multiverse, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, View};
use crate::play::storage::settings::Input;

pub const VIEW: View = View {
    tagline: "Nine Sudokus that share one secret",
    emblem: Emblem { hues: "012345678", faces: "ABCDEFGHI" },
    help: include_str!("multiverse.help.txt"),
    help_board: HelpBoard::DEFAULT,
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    tip: |settings| match settings.input {
        Input::Dial => "Nine Sudokus, and each position differs in all nine. Press a cell and drag.",
        _ => "Nine Sudokus, and each position differs in all nine. Tap a cell, then a value.",
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: None,
    has_rules_bar: false,
};
