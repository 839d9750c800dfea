//! The gallery of variants, with the variant of the day and the games left unfinished.

pub mod form;
mod picture;

use yew::prelude::*;

use self::picture::picture;
use super::PageProps;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::series::Series;
use crate::engine::variant::{Entry, GALLERY, of_the_day};
use crate::platform::storage::store;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::results;
use crate::play::storage::save::{self, Save};
use crate::ui::games::grid::variant_bar::name;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::{Click, button, group, icon, sends, text, toggle};

pub fn page(shell: &Shell, _: &str) -> Html {
    html! { <Gallery shell={shell.clone()} /> }
}

#[derive(Clone)]
enum Message {
    Level(Series),
    Custom(bool),
}

struct Gallery {
    series: Series,
    customising: bool,
}

fn anchor(class: &'static str, slot: &Slot, onclick: Option<Click>, content: Html) -> Html {
    html! { <a {class} href={slot.href()} {onclick}>{ content }</a> }
}

/// A link that resumes the game in progress with these settings, or else starts a new one.
fn practice_link(class: &'static str, series: Series, spec: &str, content: Html) -> Html {
    let slot = Slot::Practice(series, Some(spec.to_string()));
    let vacated = slot.clone();
    anchor(class, &slot, Some(Callback::from(move |_| save::drop_if_finished(&store(), &vacated))), content)
}

fn card(entry: &'static Entry, series: Series) -> Html {
    let words = group("div", "", [text("h3", "", entry.name), text("p", "", entry.rule)]);
    practice_link("variant-card", series, entry.spec, [picture(entry), words].into_iter().collect())
}

fn daily(shell: &Shell, series: Series) -> Html {
    let (entry, slot) = (of_the_day(shell.today), Slot::Daily(series, shell.today));
    let (mark, state): (_, String) = match results::daily(&store(), series, shell.today) {
        Some(record) if record.gave_up => ("flag", "Solution shown".into()),
        Some(record) => ("check", format!("Solved in {}", duration_text(record.seconds))),
        None if Save::peek(&store(), &slot.key()).is_some_and(|save| save.is_in_progress()) => {
            ("play", "Continue".into())
        }
        None => ("play", "Play".into()),
    };
    html! {
        <a class="variant-card of-the-day" href={slot.href()}>
            { picture(entry) }
            <div>
                <small>{ format!("Variant of the day · {}", shell.today.short()) }</small>
                <h2>{ entry.name }</h2>
                <p>{ entry.rule }</p>
                <b>{ icon(mark) }{ state }</b>
            </div>
        </a>
    }
}

fn unfinished(series: Series, shell: &Shell) -> Html {
    let line = |(slot, save): (Slot, Save)| {
        let title = own::read(&save.deal.puzzle).map(|spec| spec.title).unwrap_or_default();
        let facts = [
            Some(slot.date().map_or(save.deal.grade.level, |_| save.series(&slot).level).name().to_string()),
            save.daily(&slot).and_then(|daily| daily.date()).map(|date| format!("Daily, {}", date.short())),
            Some(duration_text((save.millis / 1000) as u32)),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let content = [text("b", "", name(&title)), text("span", "aside", facts), icon("right")];
        anchor("variant-resume", &slot, None, content.into_iter().collect())
    };
    let mut saves = Save::all(&store());
    saves.retain(|(slot, save)| {
        slot.game() == series.game && save.is_in_progress() && *slot != Slot::Daily(series, shell.today)
    });
    html! {
        if !saves.is_empty() {
            <section class="section">
                <h2>{ "Continue" }</h2>
                <div class="variant-cards">{ for saves.into_iter().map(line) }</div>
            </section>
        }
    }
}

impl Component for Gallery {
    type Message = Message;
    type Properties = PageProps;

    /// The gallery opens at the level last played.
    fn create(ctx: &Context<Self>) -> Self {
        let first = Series::first(GameId::Variant);
        let mut played = ctx.props().shell.settings.recent.iter().filter_map(|key| Slot::from_key(key, "")?.series());
        Self { series: played.find(|series| series.game == first.game).unwrap_or(first), customising: false }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Level(series) => self.series = series,
            Message::Custom(open) => self.customising = open,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, series, send) = (&ctx.props().shell, self.series, ctx.link().callback(|message| message));
        let level = |other: Series| {
            toggle("segment", "", other.level.name(), other == series, sends(&send, Message::Level(other)))
        };
        let form = self.customising.then(|| {
            let title = format!("Custom variant · {}", series.level.name());
            sheet(&title, send.reform(|()| Message::Custom(false)), form::form(shell, Some(series)))
        });
        html! {
            <div class="page variant-page">
                <div class="row spread">
                    <h1>{ "Variants" }</h1>
                    <div class="segments" role="group" aria-label="Level">{ for Series::all(series.game).map(level) }</div>
                </div>
                { daily(shell, series) }
                { unfinished(series, shell) }
                <section class="section">
                    <div class="row spread">
                        <h2>{ "Gallery" }</h2>
                        { button("button", "settings", "Custom", sends(&send, Message::Custom(true))) }
                    </div>
                    <div class="variant-cards">{ for GALLERY.iter().map(|entry| card(entry, series)) }</div>
                </section>
                <div class="contents">{ form }</div>
            </div>
        }
    }
}
