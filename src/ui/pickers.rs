//! Choosing a game, a level and a size: rows of pills, which fold into one row of menus on a short screen.

use yew::prelude::*;

use super::pages::PAGES;
use super::widgets::{group, link, select};
use crate::engine::catalogue::GameId;
use crate::engine::series::Series;
use crate::platform::page;
use crate::play::game::slot::Slot;
use crate::play::route::Route;

/// One set of choices: each option's address and label, and the address that is chosen.
struct Picker {
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: String,
}

impl Picker {
    fn pills(&self, class: &'static str) -> Html {
        let pill = |(href, name): &(String, String)| link("pill", "", name, href.clone(), *href == self.chosen);
        group("div", class, self.options.iter().map(pill))
    }

    fn menu(&self) -> Html {
        let mut options = self.options.clone();
        if !options.iter().any(|(href, _)| *href == self.chosen) {
            options.insert(0, (self.chosen.clone(), format!("{}…", self.label)));
        }
        select(self.label, &options, &self.chosen, Callback::from(|href: String| page::go_to(&href)))
    }
}

fn places(route: &Route) -> Picker {
    let games = GameId::ALL.iter().copied().map(|game| (game.id(), game.name()));
    let pages = PAGES.iter().filter(|page| page.listed).map(|page| (page.name, page.title));
    let here = match route {
        Route::Game(slot) => slot.game().id(),
        Route::Page(name, _) => name,
        Route::Lost(_) => "",
    };
    let options = games.chain(pages).map(|(id, name)| (format!("#/{id}"), name.to_string())).collect();
    Picker { label: "Game", options, chosen: format!("#/{here}") }
}

/// Variant settings are kept from level to level.
fn href(slot: &Slot, series: Series) -> String {
    match slot {
        Slot::Practice(_, variant @ Some(_)) => Slot::Practice(series, variant.clone()).href(),
        _ => format!("#/{}", series.path()),
    }
}

fn levels(slot: &Slot, series: Series) -> Option<Picker> {
    let levels = series.game.format(series.size).levels.iter();
    let options = levels.map(|&level| (href(slot, Series { level, ..series }), level.name().to_string())).collect();
    let chosen = slot.series().map(|series| href(slot, series)).unwrap_or_default();
    series.has_levels().then_some(Picker { label: "Level", options, chosen })
}

fn sizes(slot: &Slot, series: Series) -> Option<Picker> {
    let option = |size: u8| (href(slot, Series::new(series.game, Some(size), series.level)), format!("{size}×{size}"));
    let options: Vec<_> = series.game.formats().iter().filter_map(|format| format.size).map(option).collect();
    let chosen = slot.series().map(|series| href(slot, series)).unwrap_or_default();
    (options.len() > 1).then_some(Picker { label: "Size", options, chosen })
}

pub fn pickers(route: &Route) -> Html {
    let places = places(route);
    let (levels, sizes) = match route {
        Route::Game(slot) => {
            let series = slot.series().unwrap_or(Series::first(slot.game()));
            (levels(slot, series), sizes(slot, series))
        }
        _ => (None, None),
    };
    let folded = [Some(&places), levels.as_ref()].into_iter().flatten().map(Picker::menu);
    let second_row = [
        group("div", "folded", folded),
        levels.iter().map(|levels| levels.pills("pills levels")).collect(),
        sizes.iter().map(Picker::menu).collect(),
    ];
    let class = if places.chosen == "#/design" { "pickers optional" } else { "pickers" };
    html! {
        <nav {class} aria-label="Games and levels">
            { places.pills("pills places") }
            { group("div", "choices", second_row) }
        </nav>
    }
}
