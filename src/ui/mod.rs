//! The Yew components.

mod app;
mod board;
mod creatures;
mod double_press;
mod export;
mod games;
mod header;
mod kept;
mod keys;
mod memo;
mod notices;
mod pages;
mod pickers;
mod printout;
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

/// Starts the page, or the worker when there is no page.
pub fn run_app() {
    if web_sys::window().is_none() {
        return platform::worker_side::serve();
    }
    platform::panic::show_recovery_on_panic();
    yew::set_custom_panic_hook(std::panic::take_hook());
    platform::worker::adopt_spare();
    if let Some(root) = platform::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
