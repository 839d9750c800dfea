//! A card for each game, with one daily on Today and all of them in the archive.

use yew::prelude::*;

use crate::engine::catalogue::GameId;
use crate::engine::game::Format;
use crate::engine::series::Series;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, Progress};
use crate::ui::creatures::hue;
use crate::ui::emblem::emblem;
use crate::ui::games::view_of;
use crate::ui::widgets::{Click, group, icon, sprite, text, when};

pub fn level_name(series: Series) -> String {
    if series.has_levels() { series.level.name().to_string() } else { t!("daily-only-level").into() }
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
    match progress {
        Progress::NotStarted => ("", "play", t!("play").into(), t!("daily-not-started-spoken").into()),
        Progress::Begun => ("begun", "pencil", t!("daily-begun").into(), t!("daily-begun-spoken").into()),
        Progress::Finished(record) if record.gave_up => {
            ("given-up", "flag", t!("daily-gave-up").into(), t!("daily-gave-up-spoken").into())
        }
        Progress::Finished(record) => {
            let time = duration_text(record.seconds);
            match record.late {
                true => ("won-late", "clock", t!("daily-late", time), t!("daily-late-spoken", time)),
                false => ("won", "check", time.clone(), t!("daily-won-spoken", time)),
            }
        }
    }
}

fn spoken_link(day: &Day, series: Series) -> String {
    let state = state(day.progress(series)).3;
    match series.has_levels() {
        true => t!("daily-link", series = series.title(), state),
        false => t!("daily-link-no-level", game = series.title(), state),
    }
}

/// A link to each of a game's dailies. `mine` are those of My day, which are marked with a blossom.
pub fn dailies(day: &Day, game: GameId, mine: &[Series]) -> Html {
    let daily = |series: Series| {
        let (class, icon_name, shown, _) = state(day.progress(series));
        let is_mine = mine.contains(&series);
        let link = spoken_link(day, series);
        let label = if is_mine { t!("daily-link-mine", link) } else { link };
        let face = [
            text("b", "", level_name(series)),
            " ".into(),
            group("span", "", [icon(icon_name), shown.into()]),
            when(is_mine, sprite("daily-mine", "blossom".into())),
        ];
        html! { <a class={classes!("daily", class)} href={Slot::Daily(series, day.date).href()} aria-label={label}>{ for face }</a> }
    };
    by_size(game, &daily)
}

/// Every game's card for one date, with all of its dailies.
pub fn game_cards(day: &Day, mine: &[Series]) -> Html {
    let card = |game: GameId| {
        html! {
            <section class="card game-card">
                <div class="game-card-head">
                    { emblem(game) }
                    <div><h2>{ game.name().to_string() }</h2>{ text("p", "aside", view_of(game).tagline) }</div>
                </div>
                { dailies(day, game, mine) }
            </section>
        }
    };
    group("div", "game-cards", GameId::ALL.iter().copied().map(card))
}

/// A game's card on Today. All of it is a link to one daily, but for the button that shows the others.
pub fn play_card(day: &Day, series: Series, show_levels: Click) -> Html {
    const HUES: [u8; 6] = [0, 4, 1, 2, 6, 5];
    let (game, (class, icon_name, shown, _)) = (series.game, state(day.progress(series)));
    let size = series.size.filter(|_| series.size != Series::first(game).size);
    let level = size.map_or(level_name(series), |size| format!("{size}×{size} {}", level_name(series)));
    html! {
        <section class={classes!("play-card", hue(HUES[game as usize % HUES.len()]), class)}>
            <div class="play-card-picture">{ emblem(game) }</div>
            <h2><a href={Slot::Daily(series, day.date).href()} aria-label={spoken_link(day, series)}>{ game.name().to_string() }</a></h2>
            { text("p", "aside", view_of(game).tagline) }
            <span class="play-card-state" aria-hidden="true">{ icon(icon_name) }{ shown }</span>
            <button type="button" aria-haspopup="dialog" aria-label={t!("daily-more-levels", level, game = game.name())} onclick={show_levels}>
                { level }{ icon("down") }
            </button>
        </section>
    }
}
