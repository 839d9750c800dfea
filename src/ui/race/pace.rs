//! The player's progress beside a friend's at the same time on the clock. A tick redraws nothing else.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::platform::{intl, time};
use crate::play::game::clock::{Clock, duration_text};
use crate::play::race::friends::FriendResult;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, text};

const TICK_MILLIS: u32 = 1_000;

#[derive(PartialEq, Properties)]
pub struct PaceProps {
    pub shell: Shell,
    pub friend: FriendResult,
    pub clock: Clock,
    pub percent_done: u8,
}

pub struct Pace {
    _tick: Option<Timeout>,
}

fn lane(class: &'static str, name: &str, percent: u8, end: String) -> Html {
    html! {
        <div class={classes!("lane", class)}>
            <bdi>{ name.to_string() }</bdi>
            <div role="progressbar" aria-label={name.to_string()} aria-valuenow={percent.to_string()}>
                <i style={format!("translate:{}%", i32::from(percent) - 100)} />
            </div>
            { text("span", "", end) }
        </div>
    }
}

impl Component for Pace {
    type Message = ();
    type Properties = PaceProps;

    fn create(_: &Context<Self>) -> Self {
        Self { _tick: None }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let PaceProps { shell, friend, clock, percent_done } = ctx.props();
        let (hidden, millis, run) = (shell.settings.hide_pace, clock.elapsed(time::millis()), friend.run);
        let flip = shell.changer(move |settings| settings.hide_pace = !hidden);
        let (icon, label) = if hidden { ("eye", t!("race-show")) } else { ("eye-off", t!("race-hide")) };
        let end = if run.gave_up && run.is_over_at(millis) {
            t!("race-friend-gave-up").into()
        } else {
            duration_text(run.seconds)
        };
        html! {
            <section class="pace" aria-label={t!("race-label")}>
                <div class="lanes">
                    if !hidden {
                        { lane("own", t!("race-you"), *percent_done, intl::percent(*percent_done)) }
                        { lane("", friend.shown_name(), run.percent_at(millis), end) }
                    }
                </div>
                { button("round", icon, label, flip) }
            </section>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (PaceProps { shell, friend, clock, .. }, link) = (ctx.props(), ctx.link().clone());
        let is_moving =
            clock.is_running() && !shell.settings.hide_pace && !friend.run.is_over_at(clock.elapsed(time::millis()));
        self._tick = is_moving.then(|| Timeout::new(TICK_MILLIS, move || link.send_message(())));
    }
}
