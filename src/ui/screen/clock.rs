//! The running time. It is a component of its own so that a tick redraws nothing else.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::platform::time;
use crate::play::game::clock::{Clock, duration_text};

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub clock: Clock,
}

pub struct ClockFace {
    _tick: Option<Timeout>,
}

impl Component for ClockFace {
    type Message = ();
    type Properties = ClockProps;

    fn create(_: &Context<Self>) -> Self {
        Self { _tick: None }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let seconds = ctx.props().clock.elapsed(time::millis()) / 1000;
        html! { <span class="clock" role="timer" aria-label={t!("screen-time")}>{ duration_text(seconds as u32) }</span> }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let (clock, link) = (ctx.props().clock, ctx.link().clone());
        let until_next_second = 1000 - clock.elapsed(time::millis()) % 1000;
        self._tick = clock.is_running().then(|| Timeout::new(until_next_second as u32, move || link.send_message(())));
    }
}
