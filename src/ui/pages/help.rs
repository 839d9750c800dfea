//! Help: a page for each game, with a small board to try it on, and one for what they share.
//!
//! A topic is plain text. Each line is a `## heading` that starts a card, a `keys | meaning` row, or a paragraph.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::recipe::Level;
use crate::engine::series::Series;
use crate::play::game::slot::Slot;
use crate::ui::games::{HelpBoard, view_of};
use crate::ui::sandbox::Sandbox;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, link, text};

const GENERAL_ID: &str = "general";
const GENERAL_HELP: &str = include_str!("help.txt");

fn line(line: &str) -> Html {
    match line.split_once(" | ") {
        Some((keys, meaning)) => group("p", "help-key", [text("kbd", "", keys), text("span", "", meaning)]),
        None => text("p", "", line),
    }
}

fn card(section: &str) -> Html {
    let mut lines = section.lines().filter(|line| !line.is_empty());
    let heading = text("h2", "", lines.next().unwrap_or_default());
    group("section", "card section", std::iter::once(heading).chain(lines.map(line)))
}

fn sandbox(shell: &Shell, game: GameId) -> Html {
    let HelpBoard { size, variant } = view_of(game).help_board;
    let slot = Slot::Practice(Series::new(game, size, Level::Easy), variant.map(String::from));
    html! {
        <div key={game.id()} class="sandbox help-board">
            <p class="aside">{ "Try it here. Nothing on this board is kept." }</p>
            <Sandbox shell={shell.clone()} {slot} />
            { link("button primary", "play", &format!("Play {}", game.name()), format!("#/{}", game.id()), false) }
        </div>
    }
}

pub fn page(shell: &Shell, topic: &str) -> Html {
    let topic = if topic.is_empty() { GENERAL_ID } else { topic };
    let game = topic.parse::<GameId>().ok();
    let body = match game {
        Some(game) => view_of(game).help,
        None if topic == GENERAL_ID => GENERAL_HELP,
        None => return super::lost("There is no help on that."),
    };
    let games = GameId::ALL.iter().map(|game| (game.id(), game.name()));
    let topics = std::iter::once((GENERAL_ID, "Every game")).chain(games);
    let tabs = topics.map(|(id, name)| link("pill", "", name, format!("#/help/{id}"), id == topic));
    let mut cards = body.split("## ").skip(1).map(card);
    let first_card = cards.next();
    html! {
        <div class="page">
            <h1>{ "How to play" }</h1>
            <div class="pills help-topics">{ for tabs }</div>
            <div class="help">
                { first_card }
                { game.map(|game| sandbox(shell, game)) }
                <div class="stack">{ for cards }</div>
            </div>
        </div>
    }
}
