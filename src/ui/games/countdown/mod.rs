//! The view of Countdown.

mod desk;
mod view;

use yew::prelude::*;

use self::desk::typed;
use self::view::CountdownView;
use super::view::{Emblem, HelpBoard, View, ViewProps};
use crate::ui::creatures::Naming;
use crate::ui::widgets::section;

pub const VIEW: View = View {
    tagline: "Reach the target with six numbers",
    emblem: Emblem { hues: "222.3.3.3", faces: "952 × 7+4" },
    help: include_str!("help.txt"),
    help_board: HelpBoard::DEFAULT,
    render: |props| html! { <CountdownView ..props /> },
    printout: |position| super::printouts::countdown(typed(position)),
    menu,
    tip: |_| "Make the target from some of the tiles. Tap a number, an operator, a number…",
    naming: |_| Naming::Creatures,
    learn: None,
    screen_classes: |_| String::new(),
    fixed_skin: None,
    has_rules_bar: false,
};

fn menu(ViewProps { shell, .. }: &ViewProps) -> Html {
    let switches = [
        shell.switch("Hide total", "Do the sums in your head", |settings| &mut settings.countdown_hide_total, false),
        shell.switch(
            "Black & White",
            "Plain grey operators",
            |settings| &mut settings.countdown_black_and_white,
            false,
        ),
    ];
    section("Display", switches)
}
