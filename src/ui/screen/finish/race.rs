//! A result among friends: how the race ended, and the sheet with everyone's times and the player's name.

use yew::prelude::*;

use crate::play::game::clock::duration_text;
use crate::play::history::record::Record;
use crate::play::race::friends::FriendResult;
use crate::play::race::run::Run;
use crate::play::race::standings::{standings, verdict};
use crate::ui::race::{name_field, places};
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::{Click, button, icon, text};

/// Both results, as a button that opens the [`table`].
pub fn outcome(record: &Record, friend: &FriendResult, onclick: Click) -> Html {
    let side = |name: &str, run: Run| {
        let caveats = Some(run.caveats()).filter(|caveats| !caveats.is_empty());
        html! {
            <span>
                <bdi>{ name.to_string() }</bdi>{ " " }<b>{ duration_text(run.seconds) }</b>
                { caveats.map(|caveats| format!(" · {caveats}")) }
            </span>
        }
    };
    html! {
        <button type="button" class="race-outcome" aria-haspopup="dialog" {onclick}>
            { icon("flag") }
            <span>
                { text("b", "", verdict(record, friend)) }{ " " }
                <span class="figure-note">
                    { side(t!("race-you"), Run::of(record, None)) }{ " " }{ side(friend.shown_name(), friend.run) }
                </span>
            </span>
            { icon("right") }
        </button>
    }
}

pub fn table(shell: &Shell, record: &Record, friends: &[FriendResult], share: Click, close: Callback<()>) -> Html {
    let content = html! {
        <div class="stack">
            if !friends.is_empty() { { places(shell, &standings(Some(record), friends)) } }
            <p>{ t!("race-about") }</p>
            { name_field(shell) }
            { button("button primary", "share", t!("race-send"), share) }
        </div>
    };
    sheet(t!("race-start"), close, content)
}
