//! Moving from Safari to the Home Screen. Safari erases a site that is left for a week, and the installed app starts
//! empty, so the player's record must be carried across.

mod arrival;
mod guide;

use yew::prelude::*;

pub use self::arrival::Arrival;
pub use self::guide::Guide;
use super::creatures::creature;
use super::shell::{Shell, ShellMessage};
use super::widgets::{button, link};
use crate::platform::install::{self, Install};
use crate::play::history::at_stake;
use crate::play::history::record::Record;

/// The page that holds the [`Guide`].
pub const GUIDE_HREF: &str = "#/today/backup";

fn is_in_safari() -> bool {
    install::state() == Install::ByShareMenu
}

/// The milestone at which installing is to be suggested now, if it is.
pub fn due(records: &[Record]) -> Option<usize> {
    is_in_safari().then(|| at_stake::due(records, install::answered()))?
}

/// A card that suggests installing, when that is due.
pub fn suggestion(shell: &Shell, records: &[Record], streak: usize) -> Html {
    let Some(milestone) = due(records) else { return Html::default() };
    let put_off = shell.send.reform(move |_| {
        install::set_answered(milestone);
        ShellMessage::StoreChanged
    });
    let title = if streak > 1 { t!("moving-keep-streak") } else { t!("moving-keep-record") };
    html! {
        <section class="card keep-safe">
            <div class="moving-head">
                { creature(5) }
                <div>
                    <h2>{ title }</h2>
                    <p>{ t!("moving-keep-about") }</p>
                </div>
            </div>
            <div class="row fill">
                { button("button", "", t!("moving-not-now"), put_off) }
                { link("button primary", "install", t!("moving-show-how"), GUIDE_HREF.into(), false) }
            </div>
        </section>
    }
}
