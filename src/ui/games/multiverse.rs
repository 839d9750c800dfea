//! The multiverse, on the shared grid view.

use super::grid;
use super::view::{Emblem, HelpBoard, HelpSection, View};
use crate::engine::text::Key;
use crate::play::storage::settings::Input;

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-multiverse-rule-1")]),
    HelpSection::prose(
        Key("help-multiverse-getting-about"),
        &[Key("help-multiverse-getting-about-1"), Key("help-multiverse-getting-about-2")],
    ),
    HelpSection::prose(Key("help-multiverse-entering-values"), &[Key("help-multiverse-entering-values-1")]),
    HelpSection::keys(&[
        (Key("help-multiverse-keys-1"), Key("help-multiverse-keys-1-does")),
        (Key("help-multiverse-keys-2"), Key("help-multiverse-keys-2-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("multiverse-tagline"),
    emblem: Emblem { hues: "012345678", faces: "ABCDEFGHI" },
    help: HELP,
    help_board: HelpBoard::DEFAULT,
    render: grid::render,
    printout: grid::printout,
    menu: grid::menu,
    tip: |settings| match settings.input {
        Input::Dial => t!("multiverse-tip-dial"),
        _ => t!("multiverse-tip"),
    },
    naming: grid::naming,
    learn: Some(grid::LEARN_MOVES),
    screen_classes: grid::screen_classes,
    fixed_skin: None,
    has_rules_bar: false,
};
