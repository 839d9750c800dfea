//! A card for each game, with a link to each of its dailies.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::game::Format;
use crate::engine::series::Series;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, Progress};
use crate::ui::creatures::{creature, hue, mini};
use crate::ui::games::{Emblem, view_of};
use crate::ui::widgets::{group, icon, sprite, text, when};

pub fn emblem(game: GameId) -> Html {
    let cell = |(shade, face): (u8, char)| {
        let face = match face {
            'a'..='i' => creature(face as u8 - b'a'),
            'A'..='I' => mini(face as u8 - b'A'),
            '*' => sprite("", "crown".into()),
            _ => face.to_string().into(),
        };
        group("i", if shade == b'.' { "" } else { hue(shade - b'0') }, [face])
    };
    let Emblem { hues, faces } = view_of(game).emblem;
    html! { <span class="emblem" aria-hidden="true">{ for hues.bytes().zip(faces.chars()).map(cell) }</span> }
}

pub fn level_name(series: Series) -> &'static str {
    if series.has_levels() { series.level.name() } else { "Daily" }
}

/// A row for each size of a game, with an item for each level.
pub fn by_size(game: GameId, item: &dyn Fn(Series) -> Html) -> Html {
    let row = |format: &Format| {
        let items = format.levels.iter().map(|&level| item(Series { game, size: format.size, level }));
        let size = format
            .size
            .filter(|_| game.formats().len() > 1)
            .map(|size| text("p", "daily-size", format!("{size}×{size}")));
        [size.unwrap_or_default(), group("div", "dailies", items)]
    };
    game.formats().iter().flat_map(row).collect()
}

/// How a daily's link shows its progress: the class, the icon, the visible text and the screen reader's text.
/// The two texts begin alike, so that voice control finds the link.
pub fn state(progress: Progress) -> (&'static str, &'static str, String, String) {
    let plain = |class, icon, words: &str| (class, icon, words.to_string(), words.to_ascii_lowercase());
    match progress {
        Progress::NotStarted => ("", "play", "Play".into(), "Play, not started".into()),
        Progress::Begun => plain("begun", "pencil", "In progress"),
        Progress::Finished(record) if record.gave_up => plain("given-up", "flag", "Gave up"),
        Progress::Finished(record) => {
            let (time, late) = (duration_text(record.seconds), if record.late { " late" } else { "" });
            let (class, icon) = if record.late { ("won-late", "clock") } else { ("won", "check") };
            (class, icon, format!("{time}{late}"), format!("{time}{late}, solved"))
        }
    }
}

/// Every game's card for one date. `mine` are the dailies of My day, which are marked with a blossom.
pub fn game_cards(day: &Day, mine: &[Series]) -> Html {
    let daily = |series: Series| {
        let (class, icon_name, shown, spoken) = state(day.progress(series));
        let is_mine = mine.contains(&series);
        let name =
            if series.has_levels() { series.title() } else { format!("{} {}", series.title(), level_name(series)) };
        let label = format!("{name}: {spoken}{}", if is_mine { ", in my day" } else { "" });
        let face = [
            text("b", "", level_name(series)),
            " ".into(),
            group("span", "", [icon(icon_name), shown.into()]),
            when(is_mine, sprite("daily-mine", "blossom".into())),
        ];
        html! { <a class={classes!("daily", class)} href={Slot::Daily(series, day.date).href()} aria-label={label}>{ for face }</a> }
    };
    let card = |game: GameId| {
        html! {
            <section class="card game-card">
                <div class="game-card-head">
                    { emblem(game) }
                    <div><h2>{ game.name() }</h2><p class="aside">{ view_of(game).tagline }</p></div>
                </div>
                { by_size(game, &daily) }
            </section>
        }
    };
    group("div", "game-cards", GameId::ALL.iter().copied().map(card))
}
