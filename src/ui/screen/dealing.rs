//! What stands in for the board while a puzzle is on its way, or when none came.

use yew::prelude::*;

use crate::platform::deals::Pending;
use crate::ui::command::Command;
use crate::ui::creatures::creature;
use crate::ui::widgets::{button, group, sends, text, when};

pub enum Dealing {
    Working { percent: u8, _pending: Pending },
    Failed(String),
    Cancelled,
}

impl Dealing {
    pub fn show(&self, can_go_back: bool, send: &Callback<Command>) -> Html {
        let stopped = |words: &str| {
            let back = when(can_go_back, button("button", "", "Back to my game", sends(send, Command::CancelDeal)));
            let again = button("button primary", "restart", "Try again", sends(send, Command::Deal));
            group(
                "div",
                "waiting",
                [html! { <p role="alert">{ words.to_string() }</p> }, group("div", "row", [back, again])],
            )
        };
        let content = match self {
            Self::Working { percent, .. } => {
                let progress = html! { <progress max="100" value={percent.to_string()} aria-label="Progress" /> };
                let cancel = button("button", "", "Cancel", sends(send, Command::CancelDeal));
                group(
                    "div",
                    "waiting working",
                    [creature(5), text("p", "", "Preparing your puzzle…"), progress, cancel],
                )
            }
            Self::Failed(why) => stopped(why),
            Self::Cancelled => stopped("Cancelled. No puzzle was made."),
        };
        group("div", "stage", [content])
    }
}
