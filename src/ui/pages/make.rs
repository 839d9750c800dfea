//! The ways to get a puzzle of one's own.

use yew::prelude::*;

use super::intro::intro;
use crate::engine::text::Key;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, icon, text};

/// Each way's address, icon, colour, name and description.
const WAYS: &[(&str, &str, &str, Key, Key)] = &[
    ("#/design", "design", "hue-6", Key("make-design"), Key("make-design-about")),
    ("#/import", "upload", "hue-5", Key("make-import"), Key("make-import-about")),
    ("#/worksheets", "print", "hue-3", Key("make-worksheets"), Key("make-worksheets-about")),
];

pub fn page(_: &Shell, rest: &str) -> Html {
    if !rest.is_empty() {
        return super::lost(t!("make-lost"));
    }
    let way = |&(href, icon_name, hue, name, about): &(&'static str, &str, &'static str, Key, Key)| {
        html! {
            <a class={classes!("card", "way", hue)} {href}>
                { icon(icon_name) }
                <div>{ text("h2", "", name.get()) }{ text("p", "aside", about.get()) }</div>
                { icon("right") }
            </a>
        }
    };
    let head = intro(0, t!("make-title"), t!("make-about"), Html::default());
    group("div", "page", [head, group("div", "ways", WAYS.iter().map(way))])
}
