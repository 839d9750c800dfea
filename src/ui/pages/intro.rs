//! The banner that opens a page.

use yew::prelude::*;

use crate::ui::creatures::{creature, hue};

/// A title and a sentence on one creature's pastel, with anything `more` under them.
pub fn intro(symbol: u8, title: &str, about: &str, more: Html) -> Html {
    html! {
        <div class={classes!("intro", hue(symbol))}>
            <div class="intro-head">
                <div><h1>{ title }</h1><p>{ about }</p></div>
                { creature(symbol) }
            </div>
            { more }
        </div>
    }
}
