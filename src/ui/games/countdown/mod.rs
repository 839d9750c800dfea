//! The view of Countdown.

mod desk;
mod view;

use yew::prelude::*;

use self::view::CountdownView;
use super::{Emblem, HelpBoard, View, ViewProps};
use crate::engine::countdown::{Countdown, CountdownMove};
use crate::engine::position::{Position, Typed};
use crate::play::game::session::Action;
use crate::ui::creatures::Naming;
use crate::ui::screen::Command;
use crate::ui::widgets::{button, section, toggle};

pub const VIEW: View = View {
    tagline: "Reach the target with six numbers",
    emblem: Emblem { hues: "222.3.3.3", faces: "952 × 7+4" },
    help: include_str!("help.txt"),
    help_board: HelpBoard::DEFAULT,
    render: |props| html! { <CountdownView ..props /> },
    printout: |position| super::printouts::countdown(&typed(position).puzzle),
    menu,
    tip: |_| "Make the target from some of the tiles. Tap a number, an operator, a number…",
    naming: |_| Naming::Creatures,
    learn: None,
    screen_classes: |_| String::new(),
    fixed_skin: None,
    has_rules_bar: false,
};

fn typed(position: &dyn Position) -> &Typed<Countdown> {
    position.typed().expect("the Countdown view is only given Countdown")
}

fn tools(props: &ViewProps) -> Vec<Html> {
    let (shell, send) = (props.shell.clone(), props.send.clone());
    let hide = shell.changer(|settings| settings.countdown_hide_total ^= true);
    let give_up = move |_| {
        let then = send.reform(|()| Command::Act(Action::Move(CountdownMove::GiveUp.to_string())));
        let question = "You will see a shortest solution, and the round is recorded as given up.";
        shell.confirm("Give up?", question, "Show the solution", then);
    };
    vec![
        toggle("tool", "eye-off", "Hide total", props.shell.settings.countdown_hide_total, hide),
        button("tool", "flag", "Give up", props.takes_input.then(|| give_up.into())),
    ]
}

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
