//! The Yew components.

mod app;
mod as_daily;
mod board;
mod command;
mod creatures;
mod deferred;
mod double_press;
mod emblem;
mod exercise;
mod explained;
mod export;
mod export_drawn;
mod games;
mod header;
mod keys;
mod moving;
mod notices;
mod pages;
mod pickers;
mod pieces;
mod pointing;
mod printout;
mod race;
mod restore;
mod review;
mod sandbox;
mod screen;
mod settings_sheet;
mod shared;
mod sheet;
mod shell;
mod toast;
mod tutor;
mod widgets;
mod zoom;

use crate::platform;
use crate::play::storage::settings::Settings;

/// Starts the app in the page.
pub fn run_page() {
    platform::panic::show_recovery_on_panic();
    yew::set_custom_panic_hook(std::panic::take_hook());
    crate::engine::date::write_with(platform::intl::date);
    platform::language::load_first(Settings::load(&platform::storage::store()).language.as_deref(), || {
        if let Some(root) = platform::document().get_element_by_id("app") {
            yew::Renderer::<app::App>::with_root(root).render();
        }
    });
}
