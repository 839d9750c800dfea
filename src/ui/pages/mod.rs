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
use crate::play::route::TODAY;

pub struct Page {
    /// The first part of its address.
    pub name: &'static str,
    pub title: &'static str,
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
    Page { name: "learn", title: "Learn", under: Some(Destination::Learn), render: learn::page },
    Page { name: "variant", title: "Variants", under: Some(Destination::Variants), render: variant::page },
    Page { name: "make", title: "Make", under: Some(Destination::Make), render: make::page },
    Page { name: "design", title: "Design", under: Some(Destination::Make), render: design::page },
    Page { name: "import", title: "Import", under: Some(Destination::Make), render: import::page },
    Page { name: "worksheets", title: "Worksheets", under: Some(Destination::Make), render: worksheet::page },
    Page { name: "today", title: "Today", under: Some(Destination::Today), render: today::render },
    Page { name: "review", title: "Review", under: Some(Destination::You), render: super::review::page },
    Page { name: "help", title: "Help", under: None, render: help::page },
];

pub fn find(name: &str) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.name == name)
}

pub fn render(shell: &Shell, name: &str, rest: &str) -> Html {
    find(name).map_or_else(|| lost("There is nothing at this address."), |page| (page.render)(shell, rest))
}

/// The page for an address that cannot be opened.
pub fn lost(why: &str) -> Html {
    refusal(why, "Back to the puzzles", TODAY)
}

pub fn refusal(why: &str, way_out: &str, href: &str) -> Html {
    let back = link("button primary", "", way_out, href.into(), false);
    group("div", "page centred", [text("h1", "", "That did not open"), text("p", "", why), back])
}
