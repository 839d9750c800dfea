//! The settings that hold in every game.

use yew::prelude::*;

use super::pieces::pieces;
use super::shell::Shell;
use super::widgets::{button, group, link, section, select, text, toggle};
use crate::engine::text::LANGUAGES;
use crate::platform::install::{self, Install};
use crate::platform::storage::store;
use crate::play::storage::settings::{Input, Theme};
use crate::play::storage::store::ASIDE_PREFIX;

pub fn settings_sheet(shell: &Shell) -> Html {
    let theme = |(label, theme): (&str, Option<Theme>)| {
        toggle(
            "segment",
            "",
            label,
            shell.settings.theme == theme,
            shell.changer(move |settings| settings.theme = theme),
        )
    };
    let input = |(label, input): (&str, Input)| {
        toggle(
            "segment",
            "",
            label,
            shell.settings.input == input,
            shell.changer(move |settings| settings.choose_input(input)),
        )
    };
    let themes = [("System", None), ("Light", Some(Theme::Light)), ("Dark", Some(Theme::Dark))];
    let inputs = [
        ("Dial", Input::Dial),
        ("Pad below", Input::PadBelow),
        ("Pad above", Input::PadAbove),
        ("Popup", Input::Popup),
    ];
    let input_help = match shell.settings.input {
        Input::Dial => "Press a cell and drag: the inner ring sets a value, the outer ring makes a note.",
        Input::PadBelow | Input::PadAbove => "Tap a cell, then a value on the pad. A drag selects several cells.",
        Input::Popup => "Tap a cell, and a keypad opens beside it.",
    };
    let check = shell.switch(
        "Check as I go",
        "Mark values that differ from the solution",
        |settings| &mut settings.check_as_you_go,
        false,
    );
    let coach = shell.switch(
        "Refreshers",
        "Remember what I miss, and offer it again on Today",
        |settings| &mut settings.no_coach,
        true,
    );
    // The link alone would leave the sheet open over a Backup page that is already showing.
    let close = shell.send.reform(|_| super::shell::ShellMessage::Close);
    let backup = html! { <div class="row fill" onclick={close}>{ link("button", "download", "Backup", "#/today/backup".into(), false) }</div> };
    let picking = shell.clone();
    let pick = Callback::from(move |digits| picking.change(move |settings| settings.numbers_only = digits));
    let sections = [
        section("Sudoku pieces", [pieces(Some(shell.settings.numbers_only), &pick)]),
        section("Theme", [group("div", "segments", themes.map(theme))]),
        languages(shell),
        section("Entering values", [group("div", "segments", inputs.map(input)), text("p", "aside", input_help)]),
        section("Mistakes", [check]),
        section("Coach", [coach]),
        super::race::settings(shell),
        section("Your record", [backup]),
        installing(shell),
        kept_aside(shell),
    ];
    group("div", "stack", sections)
}

fn languages(shell: &Shell) -> Html {
    let named = LANGUAGES.iter().map(|language| (language.code.to_string(), language.name.to_string()));
    let options = Vec::from_iter(std::iter::once((String::new(), t!("language-of-browser").into())).chain(named));
    let choosing = shell.clone();
    let choose = Callback::from(move |code: String| {
        choosing.change(move |settings| settings.language = Some(code.clone()).filter(|code| !code.is_empty()));
    });
    let chosen = shell.settings.language.as_deref().unwrap_or_default();
    section(t!("language-title"), [select(t!("language-title"), &options, chosen, choose)])
}

fn installing(shell: &Shell) -> Html {
    let shell = shell.clone();
    let prompt = Callback::from(move |_| {
        install::prompt();
        shell.ask(super::shell::ShellMessage::Close);
    });
    let how = match install::state() {
        Install::Done => return Html::default(),
        Install::Offered => button("button primary", "install", "Install Gridlings", prompt),
        Install::ByShareMenu => text(
            "p",
            "aside",
            "Tap Share in Safari, then Add to Home Screen. The installed app starts empty: Backup shows how to take your record across.",
        ),
        Install::NotOffered => text(
            "p",
            "aside",
            "Gridlings works offline after one visit. To put it on your home screen, look for Install in the browser's menu.",
        ),
    };
    section("Install", [how])
}

fn kept_aside(shell: &Shell) -> Html {
    let row = |key: &String| {
        let (shell, stored) = (shell.clone(), key.clone());
        let copy = Callback::from(move |_| shell.copy(store().get(&stored).unwrap_or_default()));
        let name = key[ASIDE_PREFIX.len()..].rsplit_once(':').map_or("", |(name, _)| name);
        group("div", "row spread", [text("code", "", name), button("button", "copy", "Copy", copy)])
    };
    let keys = store().keys(ASIDE_PREFIX);
    let about =
        text("p", "aside", "These saves could not be read or merged. They are kept exactly as they were found.");
    if keys.is_empty() {
        Html::default()
    } else {
        section("Kept aside", std::iter::once(about).chain(keys.iter().map(row)))
    }
}
