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
    let themes = [
        (t!("settings-theme-system"), None),
        (t!("settings-theme-light"), Some(Theme::Light)),
        (t!("settings-theme-dark"), Some(Theme::Dark)),
    ];
    let inputs = [
        (t!("settings-input-dial"), Input::Dial),
        (t!("settings-input-pad-below"), Input::PadBelow),
        (t!("settings-input-pad-above"), Input::PadAbove),
        (t!("settings-input-popup"), Input::Popup),
    ];
    let input_help = match shell.settings.input {
        Input::Dial => t!("settings-input-dial-help"),
        Input::PadBelow | Input::PadAbove => t!("settings-input-pad-help"),
        Input::Popup => t!("settings-input-popup-help"),
    };
    let check =
        shell.switch(t!("settings-check"), t!("settings-check-help"), |settings| &mut settings.check_as_you_go, false);
    let coach = shell.switch(
        t!("settings-refreshers"),
        t!("settings-refreshers-help"),
        |settings| &mut settings.no_coach,
        true,
    );
    // The link alone would leave the sheet open over a Backup page that is already showing.
    let close = shell.send.reform(|_| super::shell::ShellMessage::Close);
    let backup = html! { <div class="row fill" onclick={close}>{ link("button", "download", t!("backup-title"), "#/today/backup".into(), false) }</div> };
    let picking = shell.clone();
    let pick = Callback::from(move |digits| picking.change(move |settings| settings.choose_pieces(digits)));
    let sections = [
        section(t!("settings-pieces"), [pieces(Some(shell.settings.numbers_only), &pick)]),
        section(t!("settings-theme"), [group("div", "segments", themes.map(theme))]),
        languages(shell),
        section(t!("settings-input"), [group("div", "segments", inputs.map(input)), text("p", "aside", input_help)]),
        section(t!("settings-mistakes"), [check]),
        section(t!("settings-coach"), [coach]),
        super::race::settings(shell),
        section(t!("settings-record"), [backup]),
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
        Install::Offered => button("button primary", "install", t!("settings-install-button"), prompt),
        Install::ByShareMenu => text("p", "aside", t!("settings-install-safari")),
        Install::NotOffered => text("p", "aside", t!("settings-install-menu")),
    };
    section(t!("settings-install"), [how])
}

fn kept_aside(shell: &Shell) -> Html {
    let row = |key: &String| {
        let (shell, stored) = (shell.clone(), key.clone());
        let copy = Callback::from(move |_| shell.copy(store().get(&stored).unwrap_or_default()));
        let name = key[ASIDE_PREFIX.len()..].rsplit_once(':').map_or("", |(name, _)| name);
        group("div", "row spread", [text("code", "", name), button("button", "copy", t!("copy"), copy)])
    };
    let keys = store().keys(ASIDE_PREFIX);
    let about = text("p", "aside", t!("settings-kept-aside-help"));
    if keys.is_empty() {
        Html::default()
    } else {
        section(t!("settings-kept-aside"), std::iter::once(about).chain(keys.iter().map(row)))
    }
}
