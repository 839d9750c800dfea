//! Choosing what to play from within a game: daily or practice, the level and size, or another game.

use yew::prelude::*;

use super::emblem::emblem;
use super::widgets::{group, link, section, text};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::game::Format;
use crate::engine::series::Series;
use crate::play::game::slot::Slot;

/// As in "Daily · 3 Feb", with the year unless it is this one.
pub fn daily_label(date: Date, today: Date) -> String {
    t!("picker-daily", date = if date.year() == today.year() { date.short() } else { date.long() })
}

fn modes(slot: &Slot, series: Series, today: Date) -> Html {
    let date = slot.date().unwrap_or(today);
    let segments = [
        link("segment", "", &daily_label(date, today), Slot::Daily(series, date).href(), slot.date().is_some()),
        link("segment", "", t!("picker-practice"), slot.practice().href(), matches!(slot, Slot::Practice(..))),
    ];
    group("div", "segments", segments)
}

/// A row of levels for each size. Practice stays practice, with its variant settings.
fn levels(slot: &Slot, today: Date) -> Html {
    let game = slot.game();
    let level = |series: Series| {
        let to = match slot {
            Slot::Practice(_, variant) => Slot::Practice(series, variant.clone()),
            _ => Slot::Daily(series, today),
        };
        link("choice", "", series.level.name().get(), to.href(), slot.series() == Some(series))
    };
    let row = |format: &Format| {
        let size = format.size.filter(|_| game.formats().len() > 1);
        let name = size.map_or(t!("picker-level").into(), |size| format!("{size}×{size}"));
        let links = format.levels.iter().map(|&at| level(Series { game, size: format.size, level: at }));
        section(&name, [html! { <div class="choices" role="group" aria-label={name.clone()}>{ for links }</div> }])
    };
    game.formats().iter().filter(|format| format.has_levels()).map(row).collect()
}

fn games(here: GameId) -> Html {
    let game = |&game: &GameId| {
        html! {
            <a class="tile" href={format!("#/{}", game.id())} aria-current={(game == here).then_some("true")}>
                { emblem(game) }{ text("span", "label", game.name().get()) }
            </a>
        }
    };
    section(t!("picker-game"), [group("div", "game-tiles", GameId::ALL.iter().map(game))])
}

pub fn pickers(slot: &Slot, today: Date) -> Html {
    let series = slot.series().unwrap_or(Series::first(slot.game()));
    [modes(slot, series, today), levels(slot, today), games(slot.game())].into_iter().collect()
}
