//! The Sudoku variants, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, HelpSection, View};
use crate::engine::text::Key;
use crate::play::storage::settings::Input;
use crate::ui::board::Skin;

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-variant-rule-1")]),
    HelpSection::prose(Key("help-variant-choosing-one"), &[Key("help-variant-choosing-one-1")]),
    HelpSection::prose(Key("help-variant-playing"), &[Key("help-variant-playing-1")]),
    HelpSection::keys(&[
        (Key("help-variant-keys-1"), Key("help-variant-keys-1-does")),
        (Key("help-variant-keys-2"), Key("help-variant-keys-2-does")),
        (Key("help-variant-keys-3"), Key("help-variant-keys-3-does")),
        (Key("help-variant-keys-4"), Key("help-variant-keys-4-does")),
        (Key("help-variant-keys-5"), Key("help-variant-keys-5-does")),
        (Key("help-variant-keys-6"), Key("help-variant-keys-6-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("variant-tagline"),
    emblem: Emblem { hues: "55.65.66.", faces: "3 8 5 1 9" },
    help: HELP,
    help_board: HelpBoard { size: None, variant: Some("size=4,clues=killer") },
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    // A tap and then a value is the one gesture that works in every mode and at every size.
    tip: |settings| match settings.input {
        Input::Dial => t!("variant-tip-dial"),
        Input::Popup => t!("variant-tip-popup"),
        Input::PadAbove | Input::PadBelow => t!("variant-tip-pad"),
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: Some(Skin::Print),
    has_rules_bar: true,
};
