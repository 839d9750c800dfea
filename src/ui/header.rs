//! The bar around every page: the name, the five destinations, Help and Settings. A game has its own row instead.

use yew::prelude::*;

use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::{button, group, link, sprite, text};
use crate::engine::catalogue::GameId;
use crate::engine::text::Key;
use crate::platform::page;
use crate::play::route::{Route, TODAY};
use crate::play::storage::settings::Theme;

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Today,
    Variants,
    Learn,
    Make,
    You,
}

/// Each destination's icon, label and address.
const DESTINATIONS: [(Destination, &str, Key, &str); 5] = [
    (Destination::Today, "calendar", Key("nav-today"), TODAY),
    (Destination::Variants, "grid", Key("nav-variants"), "#/variant"),
    (Destination::Learn, "learn", Key("nav-learn"), "#/learn"),
    (Destination::Make, "design", Key("nav-make"), "#/make"),
    (Destination::You, "person", Key("nav-you"), "#/today/statistics"),
];

fn destination(route: &Route) -> Option<Destination> {
    let Route::Page(name, rest) = route else { return None };
    match super::pages::find(name)?.under? {
        Destination::Today if !rest.is_empty() => Some(Destination::You),
        destination => Some(destination),
    }
}

pub fn header(shell: &Shell, route: &Route) -> Html {
    let (icon, label, other) = match page::theme_in_force(shell.settings.theme) {
        Theme::Light => ("moon", t!("nav-dark-theme"), Theme::Dark),
        Theme::Dark => ("sun", t!("nav-light-theme"), Theme::Light),
    };
    let here = destination(route);
    let places =
        DESTINATIONS.map(|(to, icon, label, href)| link("place", icon, label.get(), href.into(), here == Some(to)));
    let on_help = matches!(route, Route::Page(name, _) if name == "help");
    html! {
        <header class="top">
            { link("round leave", "left", t!("nav-back-to-make"), "#/make".into(), false) }
            <a class="brand" href={TODAY}>{ sprite("logo", "logo".into()) }{ text("span", "", "Gridlings") }</a>
            <nav class="places" aria-label={t!("nav-main")}>{ for places }</nav>
            { button("round", icon, label, shell.changer(move |settings| settings.theme = Some(other))) }
            { link("round", "help", t!("nav-help"), "#/help".into(), on_help) }
            { button("round", "settings", t!("nav-settings"), shell.send.reform(|_| ShellMessage::Open(Overlay::Settings))) }
        </header>
    }
}

/// Help and Settings, for a game's sheets. The sheet closes first, so that Settings can give the focus back.
pub fn help_and_settings(shell: &Shell, game: GameId, close: Callback<()>) -> Html {
    let settings = shell.send.reform(move |_| {
        close.emit(());
        ShellMessage::Open(Overlay::Settings)
    });
    let both = [
        link("button", "help", t!("nav-how-to-play"), format!("#/help/{}", game.id()), false),
        button("button", "settings", t!("nav-settings"), settings),
    ];
    group("div", "row fill", both)
}
