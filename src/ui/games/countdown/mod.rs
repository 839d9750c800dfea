//! The view of Countdown.

mod desk;
mod view;

use yew::prelude::*;

use self::desk::typed;
use self::view::CountdownView;
use super::view::{Emblem, HelpBoard, HelpSection, View, ViewProps};
use crate::engine::text::Key;
use crate::ui::creatures::Naming;
use crate::ui::widgets::section;

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-rule"), &[Key("help-countdown-rule-1")]),
    HelpSection::prose(Key("help-countdown-building"), &[Key("help-countdown-building-1")]),
    HelpSection::prose(Key("help-countdown-stuck"), &[Key("help-countdown-stuck-1")]),
    HelpSection::keys(&[
        (Key("help-countdown-keys-1"), Key("help-countdown-keys-1-does")),
        (Key("help-countdown-keys-2"), Key("help-countdown-keys-2-does")),
        (Key("help-countdown-keys-3"), Key("help-countdown-keys-3-does")),
        (Key("help-countdown-keys-4"), Key("help-countdown-keys-4-does")),
    ]),
];

pub const VIEW: View = View {
    tagline: Key("countdown-tagline"),
    emblem: Emblem { hues: "222.3.3.3", faces: "952 × 7+4" },
    help: HELP,
    help_board: HelpBoard::DEFAULT,
    render: |props| html! { <CountdownView ..props /> },
    printout: |position| super::printouts::countdown(typed(position)),
    menu,
    tip: |_| t!("countdown-tip"),
    naming: |_| Naming::Creatures,
    learn: None,
    screen_classes: |_| String::new(),
    fixed_skin: None,
    has_rules_bar: false,
};

fn menu(ViewProps { shell, .. }: &ViewProps) -> Html {
    let switches = [
        shell.switch(
            t!("countdown-hide-total"),
            t!("countdown-hide-total-help"),
            |settings| &mut settings.countdown_hide_total,
            false,
        ),
        shell.switch(
            t!("board-black-and-white"),
            t!("countdown-plain-help"),
            |settings| &mut settings.countdown_black_and_white,
            false,
        ),
    ];
    section(t!("board-display"), switches)
}
