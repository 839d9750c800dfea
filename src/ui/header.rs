//! The bar at the top of every screen.

use yew::prelude::*;

use super::shell::{Overlay, Shell, ShellMessage};
use super::widgets::{button, link, sprite, text};
use crate::platform::page;
use crate::play::route::Route;
use crate::play::storage::settings::Theme;

pub fn header(shell: &Shell, route: &Route) -> Html {
    let (icon, label, other) = match page::theme_in_force(shell.settings.theme) {
        Theme::Light => ("moon", "Dark theme", Theme::Dark),
        Theme::Dark => ("sun", "Light theme", Theme::Light),
    };
    let on_page = |name: &str| matches!(route, Route::Page(page, _) if page == name);
    let help = if let Route::Game(slot) = route { format!("#/help/{}", slot.game().id()) } else { "#/help".into() };
    html! {
        <header class="top">
            <a class="brand" href="#/">{ sprite("logo", "logo".into()) }{ text("span", "", "Gridlings") }</a>
            { link("round spare", "calendar", "Today", "#/today".into(), on_page("today")) }
            { button("round spare", icon, label, shell.changer(move |settings| settings.theme = Some(other))) }
            { link("round", "help", "Help", help, on_page("help")) }
            { button("round", "settings", "Settings", shell.send.reform(|_| ShellMessage::Open(Overlay::Settings))) }
        </header>
    }
}
