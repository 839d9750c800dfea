//! Each game's figures, level by level.

use yew::prelude::*;

use super::Today;
use crate::engine::catalogue::GameId;
use crate::engine::series::Series;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::record::Record;
use crate::play::history::statistics::Statistics;
use crate::ui::emblem::emblem;
use crate::ui::pages::intro::intro;
use crate::ui::review::Latest;
use crate::ui::widgets::{group, link, text};

fn figures(class: &'static str, figures: &[(&str, String)]) -> Html {
    let figure = |(name, value): &(&str, String)| group("div", "", [text("dt", "", *name), text("dd", "", value)]);
    group("dl", class, figures.iter().map(figure))
}

/// A bar chart of recent times. The bars are list items, so a screen reader can read each time.
fn chart(&Statistics { ref recent, best, median, .. }: &Statistics) -> Html {
    let slowest = recent.iter().map(|record| record.seconds).max().unwrap_or(0);
    let percent = |seconds: u32| u64::from(seconds) * 100 / u64::from(slowest.max(median).max(1));
    let bar = |record: &&Record| {
        let is_best = record.is_unaided() && Some(record.seconds) == best;
        let (date, time) = (record.date.short(), duration_text(record.seconds));
        let words = match record.is_daily() {
            true => t!("statistics-bar-daily", date, time, is_best),
            false => t!("statistics-bar-practice", date, time, is_best),
        };
        let height = percent(record.seconds);
        html! { <li class={is_best.then_some("fastest")} style={format!("height:{height}%")} title={words.clone()}>{ text("span", "unseen", words) }</li> }
    };
    let latest = recent.last().map_or(0, |record| record.seconds);
    html! {
        <figure class="times">
            <ol style={format!("--median:{}%", percent(median))}>{ for recent.iter().map(bar) }</ol>
            <figcaption class="row spread aside">
                <span class="times-median">{ t!("statistics-median") }</span>
                <span>{ t!("statistics-range", latest = duration_text(latest), slowest = duration_text(slowest)) }</span>
            </figcaption>
        </figure>
    }
}

impl Today {
    pub(super) fn statistics(&self, path: &str) -> Html {
        let today = self.shell.today;
        let all: Vec<_> =
            Series::every().into_iter().map(|series| (series, Statistics::of(&self.records, series, today))).collect();
        let latest = self.records.last().map_or(GameId::default(), |record| record.series.game);
        let game = path.parse::<GameId>().unwrap_or(latest);
        let overall = [
            (
                t!("statistics-solved"),
                all.iter().map(|(_, level)| level.dailies + level.practice).sum::<usize>().to_string(),
            ),
            (t!("statistics-streak"), self.streak.current.to_string()),
            (t!("statistics-best-streak"), self.streak.best.to_string()),
        ];
        let choice = |&other: &GameId| {
            let (href, current) = (format!("#/today/statistics/{}", other.id()), (other == game).then_some("true"));
            html! { <a class="game-choice" {href} aria-current={current}>{ emblem(other) }{ text("b", "", other.name().get()) }</a> }
        };
        let (played, unplayed): (Vec<_>, Vec<_>) =
            all.iter().filter(|(series, _)| series.game == game).partition(|(_, level)| !level.recent.is_empty());
        let invite = |(series, _): &&(Series, Statistics)| {
            link("button", "play", &series.title().to_string(), Slot::Daily(*series, today).href(), false)
        };
        html! {
            <>
                { intro(3, t!("statistics-title"), t!("statistics-about"), figures("figures grand", &overall)) }
                <nav class="game-choices compact" aria-label={t!("statistics-game")}>{ for GameId::ALL.iter().map(choice) }</nav>
                if !played.is_empty() {
                    <div class="level-figures">{ for played.iter().map(|(series, level)| level_card(*series, level)) }</div>
                }
                <Latest {game} revision={self.shell.revision} />
                if !unplayed.is_empty() {
                    <section class="card stack">
                        <h2>{ t!("statistics-unsolved") }</h2>
                        <div class="row figures-unplayed">{ for unplayed.iter().map(invite) }</div>
                    </section>
                }
            </>
        }
    }
}

fn level_card(series: Series, level: &Statistics) -> Html {
    let times = [
        (t!("statistics-best-time"), level.best.map_or(t!("statistics-no-best").into(), duration_text)),
        (t!("statistics-median-time"), duration_text(level.median)),
    ];
    let counts = [
        (t!("statistics-dailies"), level.dailies.to_string()),
        (t!("statistics-streak"), level.streak.current.to_string()),
        (t!("statistics-practice"), level.practice.to_string()),
        (t!("statistics-best-streak"), level.streak.best.to_string()),
    ];
    html! {
        <section class="card">
            { text("h2", "", series.title()) }
            { figures("figures lead", &times) }
            if level.best.is_none() {
                <p class="aside">{ t!("statistics-best-help") }</p>
            }
            if level.recent.len() > 1 { { chart(level) } }
            { figures("figures counts", &counts) }
        </section>
    }
}
