//! The ways to get a puzzle of one's own.

use yew::prelude::*;

use super::intro::intro;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, icon, text};

/// Each way's address, icon, colour, name and description.
const WAYS: &[(&str, &str, &str, &str, &str)] = &[
    (
        "#/design",
        "design",
        "hue-6",
        "Design",
        "Draw a grid and its rules. It is checked as you go, and shared as a link.",
    ),
    ("#/import", "upload", "hue-5", "Import", "Play a puzzle from a photo, a file or a link, with hints that explain."),
    (
        "#/worksheets",
        "print",
        "hue-3",
        "Worksheets",
        "Print up to 100 puzzles with their answers, for a class or a journey.",
    ),
];

pub fn page(_: &Shell, rest: &str) -> Html {
    if !rest.is_empty() {
        return super::lost("There is nothing at this address.");
    }
    let way = |&(href, icon_name, hue, name, about): &(&'static str, &str, &'static str, &str, &str)| {
        html! {
            <a class={classes!("card", "way", hue)} {href}>
                { icon(icon_name) }
                <div>{ text("h2", "", name) }{ text("p", "aside", about) }</div>
                { icon("right") }
            </a>
        }
    };
    let head = intro(0, "Make", "Set a puzzle of your own, bring one in, or print some.", Html::default());
    group("div", "page", [head, group("div", "ways", WAYS.iter().map(way))])
}
