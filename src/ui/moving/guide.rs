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
use crate::ui::widgets::{PLACES, button, icon, text, weave};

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
        Some(Sent::Copied) => ("button", "check", t!("moving-copied")),
        Some(_) => ("button", "copy", t!("moving-not-copied")),
    };
    let install_step = t!("moving-step-install", share = PLACES[0], add = PLACES[1]);
    let taps =
        [html! { <b>{ icon("share") }{ t!("moving-safari-share") }</b> }, text("b", "", t!("moving-safari-add"))];
    let paste_step = t!("moving-step-paste", paste = PLACES[0]);
    html! {
        <section class="card moving">
            <div class="moving-head">
                { creature(5) }
                <div>
                    <h2>{ t!("moving-title") }</h2>
                    <p>{ t!("moving-about") }</p>
                </div>
            </div>
            <ol class="moving-steps">
                <li>
                    <div>
                        { button(class, mark, t!("moving-copy"), copy) }
                        <p class="aside" role="status">{ outcome }</p>
                    </div>
                </li>
                <li><p>{ weave(&install_step, &taps, |words| words.into()) }</p></li>
                <li><p>{ weave(&paste_step, &[text("b", "", t!("restore-paste"))], |words| words.into()) }</p></li>
            </ol>
            <p class="aside">
                { t!("moving-links") }
            </p>
        </section>
    }
}
