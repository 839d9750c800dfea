//! Help: a page for each game, with a small board to try it on, and one for what they share.
//!
//! A topic is plain text. Each line is a `## heading` that starts a section, a `keys | meaning` row, or a paragraph.

use yew::prelude::*;

use super::intro::intro;
use crate::engine::catalogue::GameId;
use crate::engine::recipe::Level;
use crate::engine::series::Series;
use crate::platform::page;
use crate::play::game::slot::Slot;
use crate::ui::emblem::emblem;
use crate::ui::games::{HelpBoard, view_of};
use crate::ui::sandbox::Sandbox;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, icon, link, text};

const GENERAL_ID: &str = "general";
const GENERAL_HELP: &str = include_str!("help.txt");
/// From this size up there is room to show every section unfolded.
const ROOM_TO_READ: &str = "(min-width: 760px) and (min-height: 600px)";

fn line(line: &str) -> Html {
    match line.split_once(" | ") {
        Some((keys, meaning)) => group("p", "help-key", [text("kbd", "", keys), text("span", "", meaning)]),
        None => text("p", "", line),
    }
}

/// A topic's sections, each as its heading and its paragraphs.
fn sections(topic: &'static str) -> impl Iterator<Item = (Html, Html)> {
    topic.split("## ").skip(1).map(|section| {
        let mut lines = section.lines().filter(|line| !line.is_empty());
        (text("h2", "", lines.next().unwrap_or_default()), group("div", "section", lines.map(line)))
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
            <p class="aside">{ "Try it here. Nothing on this board is kept." }</p>
            <Sandbox shell={shell.clone()} {slot} />
            { link("button primary", "play", &format!("Play {}", game.name().get()), format!("#/{}", game.id()), false) }
        </div>
    }
}

pub fn page(shell: &Shell, topic: &str) -> Html {
    match topic.parse::<GameId>() {
        Ok(game) => game_page(shell, game),
        Err(_) if topic.is_empty() || topic == GENERAL_ID => index(),
        Err(_) => super::lost("There is no help on that."),
    }
}

fn index() -> Html {
    let game = |&game: &GameId| {
        html! { <a class="game-choice" href={format!("#/help/{}", game.id())}>{ emblem(game) }{ text("b", "", game.name().get()) }</a> }
    };
    html! {
        <div class="page help-index">
            { intro(8, "How to play", "Choose a game for its rules, and a board to try them on.", Html::default()) }
            <nav class="game-choices" aria-label="Games">{ for GameId::ALL.iter().map(game) }</nav>
            { folds(sections(GENERAL_HELP), page::matches(ROOM_TO_READ)) }
        </div>
    }
}

fn game_page(shell: &Shell, game: GameId) -> Html {
    let mut sections = sections(view_of(game).help);
    let rule = sections.next().map(|(heading, body)| group("section", "card section", [heading, body]));
    html! {
        <div key={game.id()} class="page">
            <div class="help-head">
                { link("round", "left", "All help", "#/help".into(), false) }
                <h1><small>{ "How to play " }</small>{ game.name().get() }</h1>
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
