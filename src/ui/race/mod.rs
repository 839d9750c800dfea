//! Racing a friend: taking in their link, their pace during a game, and the table of results.

mod pace;
mod table;

use web_sys::HtmlInputElement;
use yew::prelude::*;

pub use self::pace::Pace;
pub use self::table::{day_table, places};
use super::shell::Shell;
use super::widgets::{section, text};
use crate::engine::date::Date;
use crate::platform::page;
use crate::platform::storage::store;
use crate::play::race::friends::Friends;
use crate::play::race::link::{self, NAME_LETTERS};

/// If the address is a race link, keeps its results and says whether they were whole. The address becomes the plain
/// one, so that a reload cannot bring back a result that the player has removed.
pub fn take_link(today: Date) -> Option<bool> {
    let hash = page::hash();
    let (address, challenge) = link::read(&hash)?;
    let finished = challenge.as_ref().and_then(|challenge| challenge.finished_practice(&store()));
    page::replace_hash(&finished.map_or_else(|| address.to_string(), |slot| slot.href()));
    Some(challenge.map(|challenge| Friends::receive(&store(), challenge, today)).is_some())
}

pub fn name_field(shell: &Shell) -> Html {
    let naming = shell.clone();
    let oninput = move |event: InputEvent| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value();
        naming.change(move |settings| settings.name.clone_from(&name));
    };
    html! {
        <label class="name-field">
            { text("span", "", t!("race-name")) }
            <input type="text" maxlength={NAME_LETTERS.to_string()} autocomplete="nickname" placeholder={t!("race-name-optional")}
                value={shell.settings.name.clone()} {oninput} />
        </label>
    }
}

pub fn settings(shell: &Shell) -> Html {
    let help = t!("race-pace-help");
    let pace = shell.switch(t!("race-pace"), help, |settings| &mut settings.hide_pace, true);
    section(t!("race-settings"), [name_field(shell), text("p", "aside", t!("race-name-help")), pace])
}
