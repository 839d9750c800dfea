//! The steps to take in Safari.

use yew::prelude::*;

use super::{due, is_in_safari};
use crate::platform::install;
use crate::platform::share::{self, Sent};
use crate::platform::storage::store;
use crate::play::history::results;
use crate::play::storage::backup::export;
use crate::ui::creatures::creature;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, icon};

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub shell: Shell,
}

/// It shows nothing outside an iOS browser's tab.
#[function_component]
pub fn Guide(GuideProps { shell }: &GuideProps) -> Html {
    let sent = use_state(|| None);
    if !is_in_safari() {
        return Html::default();
    }
    let (today, set_sent) = (shell.today, sent.setter());
    let copy = Callback::from(move |_| {
        let set_sent = set_sent.clone();
        share::copy(&export(&store(), today), Box::new(move |sent| set_sent.set(Some(sent))));
        if let Some(milestone) = due(&results::all(&store())) {
            install::set_answered(milestone);
        }
    });
    let (class, mark, outcome) = match *sent {
        None => ("button primary", "copy", ""),
        Some(Sent::Copied) => ("button", "check", "Copied. Copy nothing else until step 3."),
        Some(_) => ("button", "copy", "It could not be copied. Save a backup below, and restore it in step 3."),
    };
    html! {
        <section class="card moving">
            <div class="moving-head">
                { creature(5) }
                <div>
                    <h2>{ "Move to your Home Screen" }</h2>
                    <p>{ "Safari may erase your record after a week away. The installed app keeps it." }</p>
                </div>
            </div>
            <ol class="moving-steps">
                <li>
                    <div>
                        { button(class, mark, "Copy my record", copy) }
                        <p class="aside" role="status">{ outcome }</p>
                    </div>
                </li>
                <li>
                    <p>
                        { "In Safari's toolbar or its menu, tap " }<b>{ icon("share") }{ "Share" }</b>
                        { ", then " }<b>{ "Add to Home Screen" }</b>{ "." }
                    </p>
                </li>
                <li><p>{ "Open Gridlings from your Home Screen, and tap " }<b>{ "Paste my record" }</b>{ "." }</p></li>
            </ol>
            <p class="aside">
                { "Links from friends still open in Safari. To bring over what you play here, do steps 1 and 3 again, \
                   from the app's Backup page. Nothing counts twice." }
            </p>
        </section>
    }
}
