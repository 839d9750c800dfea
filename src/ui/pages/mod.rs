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
    /// Takes the rest of the address.
    pub render: fn(&Shell, &str) -> Html,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub shell: Shell,
}

pub static PAGES: &[Page] = &[
    Page { name: "learn", title: Key("nav-learn"), under: Some(Destination::Learn), render: learn::page },
    Page { name: "variant", title: Key("nav-variants"), under: Some(Destination::Variants), render: variant::page },
    Page { name: "make", title: Key("nav-make"), under: Some(Destination::Make), render: make::page },
    Page { name: "design", title: Key("nav-design"), under: Some(Destination::Make), render: design::page },
    Page { name: "import", title: Key("nav-import"), under: Some(Destination::Make), render: import::page },
    Page { name: "worksheets", title: Key("nav-worksheets"), under: Some(Destination::Make), render: worksheet::page },
    Page { name: "today", title: Key("nav-today"), under: Some(Destination::Today), render: today::render },
    Page { name: "review", title: Key("nav-review"), under: Some(Destination::You), render: super::review::page },
    Page { name: "help", title: Key("nav-help"), under: None, render: help::page },
];

pub fn find(name: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.name == name)
}

pub fn render(shell: &Shell, name: &str, rest: &str) -> Html {
    find(name).map_or_else(|| lost(t!("lost-nothing-here")), |page| (page.render)(shell, rest))
}

/// The page for an address that cannot be opened.
pub fn lost(why: &str) -> Html {
    refusal(why, t!("lost-way-out"), TODAY)
}

pub fn refusal(why: &str, way_out: &str, href: &str) -> Html {
    let back = link("button primary", "", way_out, href.into(), false);
    group("div", "page centred", [text("h1", "", t!("lost-title")), text("p", "", why), back])
}
