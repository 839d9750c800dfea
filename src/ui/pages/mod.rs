//! The screens that are not games.

mod design;
mod help;
mod import;
pub mod intro;
pub mod learn;
mod make;
pub mod today;
pub mod variant;
mod worksheet;

use yew::prelude::*;

use super::header::Destination;
use super::shell::Shell;
use super::widgets::{group, link, text};
use crate::engine::text::Key;
use crate::play::route::TODAY;

pub struct Page {
    /// The first part of its address.
    pub name: &'static str,
    pub title: Key,
    /// The destination that is marked while it shows.
    pub under: Option<Destination>,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub shell: Shell,
}

pub static PAGES: &[Page] = &[
    Page { name: "learn", title: Key("nav-learn"), under: Some(Destination::Learn) },
    Page { name: "variant", title: Key("nav-variants"), under: Some(Destination::Variants) },
    Page { name: "make", title: Key("nav-make"), under: Some(Destination::Make) },
    Page { name: "design", title: Key("nav-design"), under: Some(Destination::Make) },
    Page { name: "import", title: Key("nav-import"), under: Some(Destination::Make) },
    Page { name: "worksheets", title: Key("nav-worksheets"), under: Some(Destination::Make) },
    Page { name: "today", title: Key("nav-today"), under: Some(Destination::Today) },
    Page { name: "review", title: Key("nav-review"), under: Some(Destination::You) },
    Page { name: "help", title: Key("nav-help"), under: None },
];

pub fn find(name: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.name == name)
}

pub fn render(shell: &Shell, name: &str, rest: &str) -> Html {
    match name {
        "today" => today::render(shell, rest),
        _ => shell.deferred(|deferred| (deferred.page)(shell, name, rest)),
    }
}

/// The pages that are in the second module.
pub fn render_deferred(shell: &Shell, name: &str, rest: &str) -> Html {
    match name {
        "learn" => learn::page(shell, rest),
        "variant" => variant::page(shell, rest),
        "make" => make::page(shell, rest),
        "design" => design::page(shell, rest),
        "import" => import::page(shell, rest),
        "worksheets" => worksheet::page(shell, rest),
        "review" => super::review::page(shell, rest),
        "help" => help::page(shell, rest),
        _ => lost(t!("lost-nothing-here")),
    }
}

/// The page for an address that cannot be opened.
pub fn lost(why: &str) -> Html {
    refusal(why, t!("lost-way-out"), TODAY)
}

pub fn refusal(why: &str, way_out: &str, href: &str) -> Html {
    let back = link("button primary", "", way_out, href.into(), false);
    group("div", "page centred", [text("h1", "", t!("lost-title")), text("p", "", why), back])
}
