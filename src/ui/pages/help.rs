//! Help: a page for each game, with a small board to try it on, and one for what they share.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::recipe::Level;
use crate::engine::series::Series;
use crate::play::game::slot::Slot;
use crate::ui::sandbox::Sandbox;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, link, text};

/// Each topic is `# id`, then `## headings`, paragraphs, and `keys | meaning` rows, a line each.
const MANUAL: &str = include_str!("help.txt");
const GENERAL: &str = "general";
const SMALLEST_SUDOKU: u8 = 4;
const SMALL_VARIANT: &str = "size=4,clues=killer";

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

fn sandbox(shell: &Shell, game: &str) -> Option<Html> {
    let series = Series::new(game.parse::<GameId>().ok()?, Some(SMALLEST_SUDOKU), Level::Easy);
    let slot = Slot::Practice(series, (game == "variant").then(|| SMALL_VARIANT.to_string()));
    Some(html! {
        <div key={game} class="sandbox help-board">
            { text("p", "aside", "Try it here. Nothing on this board is kept.") }
            <Sandbox shell={shell.clone()} {slot} />
            { link("button primary", "play", &format!("Play {}", series.game.name()), format!("#/{game}"), false) }
        </div>
    })
}

pub fn page(shell: &Shell, topic: &str) -> Html {
    let topic = if topic.is_empty() { GENERAL } else { topic };
    let body = MANUAL.split("\n# ").find_map(|part| part.strip_prefix(topic)?.strip_prefix('\n'));
    let Some(body) = body else { return super::lost("There is no help on that.") };
    let topics = std::iter::once((GENERAL, "Every game"))
        .chain(GameId::ALL.iter().copied().map(|game| (game.id(), game.name())));
    let tabs = topics.map(|(id, name)| link("pill", "", name, format!("#/help/{id}"), id == topic));
    let mut cards = body.split("## ").skip(1).map(card);
    let parts = [cards.next(), sandbox(shell, topic), Some(group("div", "stack", cards))];
    group(
        "div",
        "page",
        [
            text("h1", "", "How to play"),
            group("div", "pills help-topics", tabs),
            group("div", "help", parts.into_iter().flatten()),
        ],
    )
}
