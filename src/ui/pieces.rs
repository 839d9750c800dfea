//! Creatures and digits side by side, to pick from.

use yew::prelude::*;

use super::emblem;
use super::games::Emblem;
use super::shell::Shell;
use super::widgets::{group, sends, text, truth};
use crate::platform::storage::store;
use crate::play::coach::skills::SKILLS_KEY;
use crate::play::race::friends::FRIENDS_KEY;
use crate::play::storage::drills::DRILLS_KEY;
use crate::play::storage::settings::{SETTINGS_KEY, Settings};

const HUES: &str = "0.2345.78";

/// `digits` is the choice so far, and `pick` hears whether digits were picked.
pub fn pieces(digits: Option<bool>, pick: &Callback<bool>) -> Html {
    let option = |(label, faces, is_digits): (&str, &'static str, bool)| {
        html! {
            <button type="button" class="piece" aria-pressed={digits.map(|digits| truth(digits == is_digits))} onclick={sends(pick, is_digits)}>
                { emblem::draw(&Emblem { hues: HUES, faces }) }{ text("span", "label", label) }
            </button>
        }
    };
    html! { <div class="pieces">{ for [(t!("pieces-creatures"), "a cdef hi", false), (t!("pieces-digits"), "1 3456 89", true)].map(option) }</div> }
}

/// No game has been opened. Lessons and friends' results are not games.
pub fn is_newcomer(settings: &Settings) -> bool {
    let is_no_play = |key: &String| [SETTINGS_KEY, FRIENDS_KEY, DRILLS_KEY, SKILLS_KEY].contains(&key.as_str());
    settings.recent.is_empty() && store().keys("").iter().all(is_no_play)
}

/// The choice in a small card, for a newcomer who has yet to make it.
pub fn offer(shell: &Shell) -> Html {
    if shell.settings.pieces_chosen || !is_newcomer(&shell.settings) {
        return Html::default();
    }
    let shell = shell.clone();
    let pick = Callback::from(move |digits| shell.change(move |settings| settings.choose_pieces(digits)));
    group("div", "card pieces-offer", [text("h2", "", t!("welcome-title")), pieces(None, &pick)])
}
