//! The gallery of variants, with the variant of the day and the games left unfinished.

pub mod form;
mod picture;

use yew::prelude::*;

use self::picture::picture;
use super::PageProps;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::variant::{Entry, GALLERY, of_the_day};
use crate::platform::storage::store;
use crate::play::clock::duration_text;
use crate::play::results;
use crate::play::save::{self, Save};
use crate::play::slot::{Choice, Slot};
use crate::ui::games::grid::variant_bar::name;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::{Click, button, group, icon, sends, text, toggle};

pub fn page(shell: &Shell, _: &str) -> Html {
    html! { <Gallery shell={shell.clone()} /> }
}

#[derive(Clone)]
enum Message {
    Level(Choice),
    Custom(bool),
}

struct Gallery {
    choice: Choice,
    customising: bool,
}

fn anchor(class: &'static str, slot: &Slot, onclick: Option<Click>, content: Html) -> Html {
    html! { <a {class} href={slot.href()} {onclick}>{ content }</a> }
}

/// It resumes the game in progress with these settings, or else makes a new one.
fn practice_link(class: &'static str, choice: Choice, spec: &str, content: Html) -> Html {
    let slot = Slot::Practice(choice, Some(spec.to_string()));
    let vacated = slot.clone();
    anchor(class, &slot, Some(Callback::from(move |_| save::drop_if_finished(&store(), &vacated))), content)
}

fn card(entry: &'static Entry, choice: Choice) -> Html {
    let words = group("div", "", [text("h3", "", entry.name), text("p", "", entry.rule)]);
    practice_link("variant-card", choice, entry.spec, [picture(entry), words].into_iter().collect())
}

fn daily(shell: &Shell, choice: Choice) -> Html {
    let (entry, slot) = (of_the_day(shell.today), Slot::Daily(choice, shell.today));
    let (mark, state) = match results::daily(&store(), choice, shell.today) {
        Some(record) if record.gave_up => ("flag", "Solution shown".into()),
        Some(record) => ("check", format!("Solved in {}", duration_text(record.seconds))),
        None if Save::peek(&store(), &slot.key()).is_some_and(|save| save.is_in_progress()) => {
            ("play", "Continue".into())
        }
        None => ("play", "Play".into()),
    };
    let words = [
        text("small", "", format!("Variant of the day · {}", shell.today.short())),
        text("h2", "", entry.name),
        text("p", "", entry.rule),
        group("b", "", [icon(mark), state.into()]),
    ];
    anchor("variant-card of-the-day", &slot, None, [picture(entry), group("div", "", words)].into_iter().collect())
}

fn unfinished(choice: Choice, shell: &Shell) -> Html {
    let line = |(slot, save): (Slot, Save)| {
        let title = own::read(&save.deal.puzzle).map(|spec| spec.title).unwrap_or_default();
        let facts = [
            Some(slot.date().map_or(save.deal.grade.level, |_| save.choice(&slot).level).name().to_string()),
            save.daily(&slot).and_then(|daily| daily.date()).map(|date| format!("Daily, {}", date.short())),
            Some(duration_text((save.millis / 1000) as u32)),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let content = [text("b", "", name(&title)), text("span", "aside", facts), icon("right")];
        anchor("variant-resume", &slot, None, content.into_iter().collect())
    };
    let mut saves = Save::all(&store());
    saves.retain(|(slot, save)| {
        slot.game() == choice.game && save.is_in_progress() && *slot != Slot::Daily(choice, shell.today)
    });
    if saves.is_empty() {
        return Html::default();
    }
    group(
        "section",
        "section",
        [text("h2", "", "Continue"), group("div", "variant-cards", saves.into_iter().map(line))],
    )
}

impl Component for Gallery {
    type Message = Message;
    type Properties = PageProps;

    /// It opens at the level last played.
    fn create(ctx: &Context<Self>) -> Self {
        let first = Choice::first(GameId::Variant);
        let mut played = ctx.props().shell.settings.recent.iter().filter_map(|key| Slot::from_key(key, "")?.choice());
        Self { choice: played.find(|choice| choice.game == first.game).unwrap_or(first), customising: false }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Level(choice) => self.choice = choice,
            Message::Custom(open) => self.customising = open,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (shell, choice, send) = (&ctx.props().shell, self.choice, ctx.link().callback(|message| message));
        let level = |other: Choice| {
            toggle("segment", "", other.level.name(), other == choice, sends(&send, Message::Level(other)))
        };
        let levels = html! { <div class="segments" role="group" aria-label="Level">{ for Choice::all(choice.game).map(level) }</div> };
        let custom = button("button", "settings", "Custom", sends(&send, Message::Custom(true)));
        let gallery = [
            group("div", "row spread", [text("h2", "", "Gallery"), custom]),
            group("div", "variant-cards", GALLERY.iter().map(|entry| card(entry, choice))),
        ];
        let form = self.customising.then(|| {
            let title = format!("Custom variant · {}", choice.level.name());
            sheet(&title, send.reform(|()| Message::Custom(false)), form::form(shell, Some(choice)))
        });
        let parts = [
            group("div", "row spread", [text("h1", "", "Variants"), levels]),
            daily(shell, choice),
            unfinished(choice, shell),
            group("section", "section", gallery),
            group("div", "contents", form),
        ];
        group("div", "page variant-page", parts)
    }
}
