//! What stands in for the board while a puzzle is on its way, or when none came.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::jobs::Response;
use crate::engine::variant::Settings;
use crate::platform::deals::Pending;
use crate::play::game::slot::Slot;
use crate::play::route::TODAY;
use crate::ui::command::Command;
use crate::ui::creatures::creature;
use crate::ui::pages::variant::form_link;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, sends, text};

pub enum Dealing {
    Working {
        percent: u8,
        _pending: Pending,
    },
    /// The network or the worker failed, so asking again may work.
    Interrupted(String),
    /// Asking again would get the same answer.
    Failed(String),
    Cancelled,
}

impl Dealing {
    /// The end of a job that brought no puzzle.
    pub fn without_puzzle(outcome: Result<Response>) -> Self {
        match outcome {
            Err(error) if error.is_transient() => Self::Interrupted(error.to_string()),
            outcome => Self::Failed(Response::refusal(outcome).to_string()),
        }
    }

    pub fn show(&self, shell: &Shell, slot: &Slot, can_go_back: bool, send: &Callback<Command>) -> Html {
        let stopped = |words: &str, can_retry: bool| {
            let ways = [
                can_retry.then(|| button("button", "restart", t!("try-again"), sends(send, Command::Deal))),
                shell.loading.done().and_then(|deferred| (deferred.change_rules)(shell, slot)),
                can_go_back.then(|| button("button", "", t!("dealing-back"), sends(send, Command::CancelDeal))),
                Some(way_out(slot)),
            ];
            let words = html! { <p role="alert">{ words.to_string() }</p> };
            group("div", "waiting stopped", [creature(8), words, group("div", "row", ways.into_iter().flatten())])
        };
        let content = match self {
            Self::Working { percent, .. } => {
                let progress =
                    html! { <progress max="100" value={percent.to_string()} aria-label={t!("dealing-progress")} /> };
                let cancel = button("button", "", t!("cancel"), sends(send, Command::CancelDeal));
                group("div", "waiting working", [creature(5), text("p", "", t!("dealing-working")), progress, cancel])
            }
            Self::Interrupted(why) => stopped(why, true),
            Self::Failed(why) => stopped(why, false),
            Self::Cancelled => stopped(t!("dealing-cancelled"), true),
        };
        group("div", if matches!(self, Self::Working { .. }) { "stage" } else { "stage stopped-stage" }, [content])
    }
}

pub fn change_rules(shell: &Shell, slot: &Slot) -> Option<Html> {
    let Slot::Practice(series, Some(spec)) = slot else { return None };
    // Text that is not settings must not replace what the form remembers.
    spec.parse::<Settings>().is_ok().then(|| form_link(shell, *series, spec))
}

fn way_out(slot: &Slot) -> Html {
    let (label, href) = if slot.game() == GameId::Variant {
        (t!("dealing-all-variants"), "#/variant")
    } else {
        (t!("dealing-all-puzzles"), TODAY)
    };
    link("button", "", label, href.into(), false)
}
