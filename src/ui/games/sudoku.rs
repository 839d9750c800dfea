//! Classic Sudoku, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, View};
use crate::play::storage::settings::Input;

pub const VIEW: View = View {
    tagline: "Everyone once in each row, column and box",
    emblem: Emblem { hues: "0.2.1.4.3", faces: "a c b e d" },
    help: include_str!("sudoku.help.txt"),
    help_board: HelpBoard { size: Some(4), variant: None },
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    tip: |settings| match settings.input {
        Input::Dial => "One of each in every row, column and box. Press a cell and drag to choose.",
        _ => "One of each in every row, column and box. Tap a cell, then a value.",
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: None,
    has_rules_bar: false,
};
