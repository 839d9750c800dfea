//! Classic Sudoku, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, HelpSection, View};
use crate::engine::text::Key;
use crate::play::storage::settings::Input;

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-sudoku-rule-1")]),
    HelpSection::prose(Key("help-sudoku-dial"), &[Key("help-sudoku-dial-1"), Key("help-sudoku-dial-2")]),
    HelpSection::prose(Key("help-sudoku-notes"), &[Key("help-sudoku-notes-1"), Key("help-sudoku-notes-2")]),
    HelpSection::prose(
        Key("help-sudoku-solvers-tools"),
        &[
            Key("help-sudoku-solvers-tools-1"),
            Key("help-sudoku-solvers-tools-2"),
            Key("help-sudoku-solvers-tools-3"),
            Key("help-sudoku-solvers-tools-4"),
        ],
    ),
    HelpSection::prose(Key("help-sudoku-learn"), &[Key("help-sudoku-learn-1")]),
    HelpSection::prose(Key("help-sudoku-display"), &[Key("help-sudoku-display-1")]),
    HelpSection::keys(&[
        (Key("help-sudoku-keys-1"), Key("help-sudoku-keys-1-does")),
        (Key("help-sudoku-keys-2"), Key("help-sudoku-keys-2-does")),
        (Key("help-sudoku-keys-3"), Key("help-sudoku-keys-3-does")),
        (Key("help-sudoku-keys-4"), Key("help-sudoku-keys-4-does")),
        (Key("help-sudoku-keys-5"), Key("help-sudoku-keys-5-does")),
        (Key("help-sudoku-keys-6"), Key("help-sudoku-keys-6-does")),
        (Key("help-sudoku-keys-7"), Key("help-sudoku-keys-7-does")),
        (Key("help-sudoku-keys-8"), Key("help-sudoku-keys-8-does")),
        (Key("help-sudoku-keys-9"), Key("help-sudoku-keys-9-does")),
        (Key("help-sudoku-keys-10"), Key("help-sudoku-keys-10-does")),
        (Key("help-sudoku-keys-11"), Key("help-sudoku-keys-11-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("sudoku-tagline"),
    emblem: Emblem { hues: "0.2.1.4.3", faces: "a c b e d" },
    help: HELP,
    help_board: HelpBoard { size: Some(4), variant: None },
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    tip: |settings| match settings.input {
        Input::Dial => t!("sudoku-tip-dial"),
        _ => t!("sudoku-tip"),
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: None,
    has_rules_bar: false,
};
