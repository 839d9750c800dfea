//! The one row in which Today offers a refresher.

use yew::prelude::*;

use crate::platform::storage::store;
use crate::play::coach::refresher::{self, ADDRESS};
use crate::play::coach::skills::Skills;
use crate::ui::creatures::creature;
use crate::ui::shell::Shell;
use crate::ui::widgets::icon;

/// Nothing unless a technique is due.
pub fn offer(shell: &Shell) -> Option<Html> {
    let skills = (!shell.settings.no_coach).then(|| Skills::load(&store()))?;
    let names =
        Vec::from_iter(refresher::due(&skills, shell.today).iter().map(|(_, lesson)| lesson.name().to_string()));
    (!names.is_empty()).then(|| {
        html! {
            <a class="refresher-offer hue-1" href={ADDRESS}>
                { creature(1) }
                <span><b>{ t!("refresher-offer") }</b>{ " " }<small>{ names.join(" · ") }</small></span>
                { icon("right") }
            </a>
        }
    })
}
