//! Sharing a day's results, as text and as a picture.

use yew::prelude::*;

use crate::engine::date::Date;
use crate::platform::picture::Picture;
use crate::platform::storage::store;
use crate::platform::{page, share};
use crate::play::history::day::Day;
use crate::play::history::day_card::{Card, WIDTH};
use crate::play::race::link::day_link;
use crate::ui::race::name_field;
use crate::ui::shell::Shell;
use crate::ui::widgets::button;

/// The address that opens the day, with the player's results as the times to beat.
fn address(shell: &Shell, day: &Day) -> String {
    page::home() + &day_link(&store(), day.date, &day.results, &shell.settings.name)
}

/// A button that shares the day's results as text.
pub fn share_button(shell: &Shell, day: &Day, streak: usize, class: &'static str, label: &str) -> Html {
    let (shell, words) = (shell.clone(), day.share_text(streak, &address(shell, day)));
    button(class, "share", label, Callback::from(move |_| shell.share(words.clone())))
}

/// A preview of the day's picture, with buttons to share it. Nothing is shown until the day has a result.
pub fn share_card(shell: &Shell, day: &Day, streak: usize) -> Html {
    html! {
        if !day.results.is_empty() {
            <ShareCard shell={shell.clone()} date={day.date} address={address(shell, day)} card={Card::new(day, streak)}
                text_button={share_button(shell, day, streak, "button", t!("day-share-text"))} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    shell: Shell,
    date: Date,
    address: String,
    card: Card,
    text_button: Html,
}

struct ShareCard {
    /// `None` until the browser has drawn the card.
    picture: Option<Picture>,
}

impl Component for ShareCard {
    /// A finished picture, with the card that it shows.
    type Message = (Card, Picture);
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { date, card, .. } = ctx.props();
        let (link, drawn) = (ctx.link().clone(), card.clone());
        let done = move |picture| link.send_message((drawn, picture));
        Picture::draw(card, format!("gridlings-{date}.png"), Box::new(done));
        Self { picture: None }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().card != old.card {
            *self = <Self as Component>::create(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, (card, picture): Self::Message) -> bool {
        // The results may have changed while it was being drawn.
        let is_current = card == ctx.props().card;
        if is_current {
            self.picture = Some(picture);
        }
        is_current
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { shell, date, address, card, text_button } = ctx.props();
        let share_picture = self.picture.as_ref().map(|picture| {
            let (shell, file, address) = (shell.clone(), picture.file.clone(), address.clone());
            Callback::from(move |_| share::share_file(file.clone(), Some(&address), shell.when_file_sent(file.name())))
        });
        html! {
            <section class="card day-share">
                <div class="day-picture" style={format!("aspect-ratio:{WIDTH}/{}", card.height)}>
                    if let Some(picture) = &self.picture {
                        <img src={picture.address.clone()} alt={t!("day-card-alt", date = date.long())} />
                    }
                </div>
                <div class="stack">
                    <h2>{ t!("day-share-title") }</h2>
                    <p class="aside">{ t!("day-share-about") }</p>
                    { name_field(shell) }
                    <div class="row fill">
                        { button("button primary", "download", t!("day-share-picture"), share_picture) }
                        { text_button.clone() }
                    </div>
                </div>
            </section>
        }
    }
}
