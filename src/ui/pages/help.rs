//! Help: a page for each game, with a small board to try it on, and one for what they share.

use yew::prelude::*;

use super::intro::intro;
use crate::engine::catalogue::GameId;
use crate::engine::recipe::Level;
use crate::engine::series::Series;
use crate::engine::text::Key;
use crate::platform::page;
use crate::play::game::slot::Slot;
use crate::ui::emblem::emblem;
use crate::ui::games::{HelpBoard, HelpSection, view_of};
use crate::ui::sandbox::Sandbox;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, icon, link, text};

const GENERAL_ID: &str = "general";

/// From this size up there is room to show every section unfolded.
const ROOM_TO_READ: &str = "(min-width: 760px) and (min-height: 600px)";

const HELP: &[HelpSection] = &[
    HelpSection::prose(Key("help-general-fair-puzzles"), &[Key("help-general-fair-puzzles-1")]),
    HelpSection::prose(
        Key("help-general-daily-and-practice"),
        &[Key("help-general-daily-and-practice-1"), Key("help-general-daily-and-practice-2")],
    ),
    HelpSection::prose(Key("help-general-hints"), &[Key("help-general-hints-1"), Key("help-general-hints-2")]),
    HelpSection::prose(Key("help-general-refreshers"), &[Key("help-general-refreshers-1")]),
    HelpSection::prose(Key("help-general-clock"), &[Key("help-general-clock-1")]),
    HelpSection::prose(Key("help-general-saving"), &[Key("help-general-saving-1")]),
    HelpSection::keys(&[
        (Key("help-general-keys-1"), Key("help-general-keys-1-does")),
        (Key("help-general-keys-2"), Key("help-general-keys-2-does")),
        (Key("help-general-keys-3"), Key("help-general-keys-3-does")),
        (Key("help-general-keys-4"), Key("help-general-keys-4-does")),
        (Key("help-general-keys-5"), Key("help-general-keys-5-does")),
    ]),
];

/// A topic's sections, each as its heading and its body.
fn sections(topic: &'static [HelpSection]) -> impl Iterator<Item = (Html, Html)> {
    topic.iter().map(|section| {
        let paragraphs = section.paragraphs.iter().map(|paragraph| text("p", "", paragraph));
        let row =
            |(keys, meaning): &(Key, Key)| group("p", "help-key", [text("kbd", "", keys), text("span", "", meaning)]);
        (text("h2", "", section.heading), group("div", "section", paragraphs.chain(section.keys.iter().map(row))))
    })
}

/// Sections that a tap on the heading unfolds.
fn folds(sections: impl Iterator<Item = (Html, Html)>, open: bool) -> Html {
    let fold =
        |(heading, body)| html! { <details {open}>{ group("summary", "", [heading, icon("down")]) }{ body }</details> };
    group("div", "card help-folds", sections.map(fold))
}

fn sandbox(shell: &Shell, game: GameId) -> Html {
    let HelpBoard { size, variant } = view_of(game).help_board;
    let slot = Slot::Practice(Series::new(game, size, Level::Easy), variant.map(String::from));
    html! {
        <div class="sandbox help-board">
            <p class="aside">{ t!("help-try-it") }</p>
            <Sandbox shell={shell.clone()} {slot} />
            { link("button primary", "play", &t!("help-play", game = game.name()), format!("#/{}", game.id()), false) }
        </div>
    }
}

pub fn page(shell: &Shell, topic: &str) -> Html {
    match topic.parse::<GameId>() {
        Ok(game) => game_page(shell, game),
        Err(_) if topic.is_empty() || topic == GENERAL_ID => index(),
        Err(_) => super::lost(t!("help-unknown")),
    }
}

fn index() -> Html {
    let game = |&game: &GameId| {
        html! { <a class="game-choice" href={format!("#/help/{}", game.id())}>{ emblem(game) }{ text("b", "", game.name().get()) }</a> }
    };
    html! {
        <div class="page help-index">
            { intro(8, t!("help-page-title"), t!("help-intro"), Html::default()) }
            <nav class="game-choices" aria-label={t!("help-games")}>{ for GameId::ALL.iter().map(game) }</nav>
            { folds(sections(HELP), page::matches(ROOM_TO_READ)) }
        </div>
    }
}

fn game_page(shell: &Shell, game: GameId) -> Html {
    let mut sections = sections(view_of(game).help);
    let rule = sections.next().map(|(heading, body)| group("section", "card section", [heading, body]));
    html! {
        <div key={game.id()} class="page">
            <div class="help-head">
                { link("round", "left", t!("help-all"), "#/help".into(), false) }
                <h1><small>{ t!("help-before-name") }{ " " }</small>{ game.name().get() }</h1>
                { emblem(game) }
            </div>
            <div class="help">
                { rule }
                { sandbox(shell, game) }
                { folds(sections, page::matches(ROOM_TO_READ)) }
            </div>
        </div>
    }
}
