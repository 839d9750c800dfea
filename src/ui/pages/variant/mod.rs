//! The gallery of variants, with the variant of the day and the games left unfinished.

pub mod form;
mod picture;

use yew::prelude::*;

use self::picture::picture;
use super::intro::intro;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::series::Series;
use crate::engine::text::Key;
use crate::engine::variant::{Entry, GALLERY_GROUPS, of_the_day};
use crate::platform::page;
use crate::platform::storage::store;
use crate::play::game::clock::duration_text;
use crate::play::game::slot::Slot;
use crate::play::history::results;
use crate::play::route::CUSTOM_VARIANT;
use crate::play::storage::save::{self, Save};
use crate::ui::games::grid::variant_bar::name;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::{Click, button, group, icon, sends, text, toggle};

pub fn page(shell: &Shell, rest: &str) -> Html {
    html! { <Gallery shell={shell.clone()} rest={rest.to_string()} /> }
}

/// A link to the form, filled in with `spec`.
pub fn form_link(shell: &Shell, series: Series, spec: &str) -> Html {
    let spec = spec.to_string();
    let onclick = shell.changer(move |settings| settings.custom_variant.clone_from(&spec));
    html! { <a class="button" href={format!("#/{CUSTOM_VARIANT}/{}", series.level.id())} {onclick}>{ t!("variants-change-rules") }</a> }
}

#[derive(PartialEq, Properties)]
struct Props {
    shell: Shell,
    /// Empty, or `custom` and perhaps a level.
    rest: String,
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
    let words = group("div", "", [text("h3", "", entry.name().to_string()), text("p", "", entry.rule().to_string())]);
    practice_link("variant-card", series, entry.spec, [picture(entry), words].into_iter().collect())
}

fn daily(shell: &Shell, series: Series) -> Html {
    let (entry, slot) = (of_the_day(shell.today), Slot::Daily(series, shell.today));
    let (mark, state): (_, String) = match results::daily(&store(), series, shell.today) {
        Some(record) if record.gave_up => ("flag", t!("variants-solution-shown").into()),
        Some(record) => ("check", t!("variants-solved-in", time = duration_text(record.seconds))),
        None if Save::peek(&store(), &slot.key()).is_some_and(|save| save.is_in_progress()) => {
            ("play", t!("variants-continue").into())
        }
        None => ("play", t!("play").into()),
    };
    html! {
        <a class="variant-card of-the-day" href={slot.href()}>
            { picture(entry) }
            <div>
                <small>{ t!("variants-daily", date = shell.today.short()) }</small>
                <h2>{ entry.name().to_string() }</h2>
                <p>{ entry.rule().to_string() }</p>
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
            save.daily(&slot).and_then(|daily| daily.date()).map(|date| t!("variants-daily-of", date = date.short())),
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
                <h2>{ t!("variants-continue") }</h2>
                <div class="variant-cards">{ for saves.into_iter().map(line) }</div>
            </section>
        }
    }
}

impl Component for Gallery {
    type Message = Message;
    type Properties = Props;

    /// The gallery opens at the level that the address names, or else the one last played.
    fn create(ctx: &Context<Self>) -> Self {
        let first = Series::first(GameId::Variant);
        let mut played = ctx.props().shell.settings.recent.iter().filter_map(|key| Slot::from_key(key, "")?.series());
        let rest = &ctx.props().rest;
        let named = Series::all(first.game).find(|series| rest.ends_with(series.level.id()));
        let series = named.or_else(|| played.find(|series| series.game == first.game)).unwrap_or(first);
        Self { series, customising: !rest.is_empty() }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().rest != old.rest && !ctx.props().rest.is_empty() {
            *self = <Self as Component>::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Level(series) => self.series = series,
            Message::Custom(open) => {
                self.customising = open;
                if !open && !ctx.props().rest.is_empty() {
                    page::redirect("#/variant");
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, series, send) = (&ctx.props().shell, self.series, ctx.link().callback(|message| message));
        let level = |other: Series| {
            toggle("segment", "", other.level.name().get(), other == series, sends(&send, Message::Level(other)))
        };
        let form = self.customising.then(|| {
            let title = t!("variants-custom-title", level = series.level.name().get());
            sheet(&title, send.reform(|()| Message::Custom(false)), form::form(shell, Some(series)))
        });
        let section = |(at, &(heading, entries)): (usize, &(Key, &'static [Entry]))| {
            html! {
                <section class="section">
                    <div class="row spread">
                        <h2>{ heading.get() }</h2>
                        if at == 0 {
                            { button("button", "settings", t!("variants-custom"), sends(&send, Message::Custom(true))) }
                        }
                    </div>
                    <div class="variant-cards">{ for entries.iter().map(|entry| card(entry, series)) }</div>
                </section>
            }
        };
        let levels = html! { <div class="segments" role="group" aria-label={t!("variants-level")}>{ for Series::all(series.game).map(level) }</div> };
        html! {
            <div class="page variant-page">
                <div class="variant-top">
                    { intro(7, GameId::Variant.name().get(), t!("variants-about"), levels) }
                    { daily(shell, series) }
                </div>
                { unfinished(series, shell) }
                { for GALLERY_GROUPS.iter().enumerate().map(section) }
                <div class="contents">{ form }</div>
            </div>
        }
    }
}
