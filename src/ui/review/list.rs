//! The reviews that are kept, as links.

use yew::prelude::*;

use super::{LIST, look};
use crate::engine::catalogue::GameId;
use crate::engine::review::Moment;
use crate::platform::storage::store;
use crate::play::game::clock::duration_text;
use crate::play::review::{self, Review, words};
use crate::ui::emblem::emblem;
use crate::ui::pages::intro::intro;
use crate::ui::widgets::{group, icon, link, text};

/// How many stand among a game's statistics.
const LATEST: usize = 3;

fn entry((id, review): &(String, Review)) -> Html {
    let played = &review.played;
    let badge = |moment: &Moment| {
        let (class, picture) = look(moment.kind);
        group("span", class, [icon(picture), words::name(played.game, moment.kind).into()])
    };
    let badges = review.findings.iter().flat_map(|findings| &findings.moments).map(badge);
    let time = played.timed.then(|| format!(" · {}", duration_text(played.log.seconds_at(played.log.0.len()))));
    let facts = [
        text("b", "", review.series().title()),
        text("small", "", format!("{}{}", review.date.short(), time.unwrap_or_default())),
        group("p", "moment-tags", badges),
    ];
    html! { <a class="review-entry" href={review::href(id)}>{ emblem(played.game) }{ group("div", "", facts) }{ icon("right") }</a> }
}

pub fn page() -> Html {
    let entries: Vec<Html> = Review::all(&store()).iter().map(entry).collect();
    let none = entries.is_empty().then(|| text("p", "", t!("review-list-empty")));
    let intro = intro(8, t!("review-list-title"), t!("review-list-about"), Html::default());
    group("div", "page", [intro, group("div", "card reviews", entries.into_iter().chain(none))])
}

#[derive(PartialEq, Properties)]
pub struct LatestProps {
    pub game: GameId,
    /// It changes when the store does.
    pub revision: u32,
}

#[function_component]
pub fn Latest(props: &LatestProps) -> Html {
    let all = Review::all(&store());
    if all.is_empty() {
        return Html::default();
    }
    let head = group(
        "div",
        "row spread",
        [text("h2", "", t!("review-list-title")), link("button", "", t!("review-list-all"), LIST.into(), false)],
    );
    let own = all.iter().filter(|(_, review)| review.played.game == props.game).take(LATEST);
    group("section", "card reviews", std::iter::once(head).chain(own.map(entry)))
}
