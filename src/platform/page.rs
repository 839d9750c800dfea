//! The address, the title, the theme and whether the page can be seen.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use web_sys::Element;

use super::{call, document, object, window};
use crate::play::storage::settings::Theme;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(hash: &str) {
    window().location().set_hash(hash).ok();
}

/// Changes the address without navigating, and without a step for Back to undo.
pub fn replace_hash(hash: &str) {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(hash)))
        .ok();
}

/// Navigates, in place of the present address, so that Back will not return to it.
pub fn redirect(hash: &str) {
    window().location().replace(hash).ok();
}

pub fn reload() {
    window().location().reload().ok();
}

/// The app's own address, without a query or a hash.
pub fn home() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().to_string()
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn size() -> (f32, f32) {
    let root = document().document_element();
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    (root.map_or(0, |root| root.client_width()) as f32, height as f32)
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Whether the element with the focus matches `selector`. With none, that is the body.
pub fn is_focused(selector: &str) -> bool {
    document().active_element().is_some_and(|active| active.matches(selector).unwrap_or(false))
}

/// Moves the focus without scrolling.
pub fn focus_in_place(element: &Element) {
    call(element, "focus", &[&object(&[("preventScroll", &true.into())])]);
}

/// Scrolls no further than it takes to show the element.
pub fn scroll_into_view(element: &Element) {
    call(element, "scrollIntoView", &[&object(&[("block", &"nearest".into())])]);
}

pub fn media(query: &str) -> Option<web_sys::MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub const DARK_SYSTEM: &str = "(prefers-color-scheme: dark)";

pub fn theme_in_force(chosen: Option<Theme>) -> Theme {
    chosen.unwrap_or_else(|| if matches(DARK_SYSTEM) { Theme::Dark } else { Theme::Light })
}

pub fn apply_theme(theme: Theme) -> Option<()> {
    let root = document().document_element()?;
    root.set_attribute("data-theme", if theme == Theme::Dark { "dark" } else { "light" }).ok()?;
    let paper = window().get_computed_style(&root).ok()??.get_property_value("--paper").ok()?;
    let bars = document().query_selector_all("meta[name=theme-color]").ok()?;
    for bar in (0..bars.length()).filter_map(|index| bars.item(index)) {
        wasm_bindgen::JsCast::unchecked_ref::<Element>(&bar).set_attribute("content", paper.trim()).ok();
    }
    Some(())
}

/// Long enough for the frame that shows a move to be drawn first.
const ANNOUNCE_MILLIS: u32 = 50;

thread_local! {
    static ANNOUNCING: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Has a screen reader say something, in place of anything still unsaid. Nothing is redrawn.
pub fn announce(text: &str) {
    let text = text.to_string();
    announce_later(Box::new(move || text));
}

/// Like [`announce`], but the text is worked out only when it is due, which keeps that work out of the move.
pub fn announce_later(words: Box<dyn FnOnce() -> String>) {
    ANNOUNCING.set(Some(Timeout::new(ANNOUNCE_MILLIS, move || {
        if let Some(region) = document().get_element_by_id("announcer") {
            let text = words();
            // A screen reader ignores unchanged text, so a repeat gets a trailing space.
            let repeat = region.text_content().is_some_and(|said| said == text);
            region.set_text_content(Some(&format!("{text}{}", if repeat { "\u{a0}" } else { "" })));
        }
    })));
}
