//! Small pieces of markup that every screen shares. As plain functions they add little to the page's download.

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::engine::error::Result;
use crate::platform::files;

pub type Click = Callback<MouseEvent>;

/// A symbol from the sprite sheet.
pub fn sprite(class: &'static str, id: String) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

pub fn icon(name: &str) -> Html {
    sprite("icon", format!("icon-{name}"))
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: impl ToString) -> Html {
    group(tag, class, [text.to_string().into()])
}

/// An element that holds others.
pub fn group(tag: &'static str, class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    element(tag, class, children.into_iter().collect())
}

/// The arguments that keep places in a message for [`weave`].
pub const PLACES: [char; 2] = ['\u{e000}', '\u{e001}'];

/// A message with markup in it: each of [`PLACES`] gives way to its part, and `plain` draws the words between.
pub fn weave(words: &str, parts: &[Html], plain: fn(&str) -> Html) -> Html {
    let piece = |piece: &str| {
        let part = PLACES.iter().zip(parts).find(|(place, _)| piece.ends_with(**place)).map(|(_, part)| part.clone());
        let words = Some(piece.trim_end_matches(PLACES)).filter(|words| !words.is_empty());
        words.map(plain).into_iter().chain(part)
    };
    words.split_inclusive(PLACES).flat_map(piece).collect()
}

pub fn section(title: &str, content: impl IntoIterator<Item = Html>) -> Html {
    group("section", "section", std::iter::once(text("h3", "", title)).chain(content))
}

/// Not generic, so that the page holds one copy of it however many kinds of iterator [`group`] is given.
fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{ for children }</@> }
}

fn face(icon_name: &str, label: &str) -> Html {
    html! { <>if !icon_name.is_empty() { { icon(icon_name) } }{ text("span", "label", label) }</> }
}

/// A button with an optional icon. Without a handler it is disabled, but can still hold the focus.
/// With the class `round` only the icon is visible, and the label is its tooltip.
pub fn button(class: &'static str, icon_name: &str, label: &str, onclick: impl Into<Option<Click>>) -> Html {
    stateful_button(class, icon_name, label, None, onclick.into())
}

pub fn toggle(class: &'static str, icon_name: &str, label: &str, on: bool, onclick: impl Into<Option<Click>>) -> Html {
    stateful_button(class, icon_name, label, Some(on), onclick.into())
}

fn stateful_button(
    class: &'static str,
    icon_name: &str,
    label: &str,
    on: Option<bool>,
    onclick: Option<Click>,
) -> Html {
    let title = class.contains("round").then(|| label.to_string());
    html! {
        <button type="button" {class} {title} aria-pressed={on.map(truth)} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { face(icon_name, label) }
        </button>
    }
}

pub fn link(class: &'static str, icon_name: &str, label: &str, href: String, current: bool) -> Html {
    let title = class.contains("round").then(|| label.to_string());
    html! { <a {class} {href} {title} aria-current={current.then_some("true")}>{ face(icon_name, label) }</a> }
}

pub fn switch(label: &str, help: &str, on: bool, onclick: Option<Click>) -> Html {
    html! {
        <button type="button" class="switch" role="switch" aria-checked={truth(on)} disabled={onclick.is_none()} {onclick}>
            { group("span", "", [text("span", "label", label), text("small", "", help)]) }
        </button>
    }
}

/// A drop-down list. Each of `options` is a value and its label.
pub fn select(label: &str, options: &[(String, String)], chosen: &str, picked: Callback<String>) -> Html {
    let onchange = picked.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    // Keyed by state, as a browser ignores `selected` on an option that the player has touched.
    let option = |(value, label): &(String, String)| {
        let selected = value == chosen;
        html! { <option key={format!("{value}{selected}")} value={value.clone()} {selected}>{ label.clone() }</option> }
    };
    html! { <select aria-label={label.to_string()} {onchange}>{ for options.iter().map(option) }</select> }
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// Nothing unless `condition` holds.
pub fn when(condition: bool, content: Html) -> Html {
    if condition { content } else { Html::default() }
}

/// A click handler that sends one fixed message.
pub fn sends<M: Clone + 'static>(send: &Callback<M>, message: M) -> Click {
    send.reform(move |_| message.clone())
}

/// A button that asks for a file and hands over its bytes.
pub fn file_button(label: &str, read: Callback<Result<Vec<u8>>>) -> Html {
    let chosen = Callback::from(move |file| {
        let read = read.clone();
        files::read(&file, Box::new(move |bytes| read.emit(bytes)));
    });
    html! { <label class="button file">{ face("upload", label) }{ file_input(None, chosen) }</label> }
}

/// An unseen file chooser, for the inside of a label. It offers the types in `accept`, or else any file.
pub fn file_input(accept: Option<&'static str>, chosen: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen.emit(file);
        }
        // Otherwise the same file could not be chosen twice running.
        input.set_value("");
    };
    html! { <input type="file" class="unseen" {accept} {onchange} /> }
}
