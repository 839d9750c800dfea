//! The lines above and below the board: daily or practice, the clock, the grade and the tally.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::Command;
use super::clock::ClockFace;
use crate::engine::game::Grade;
use crate::engine::step::counted;
use crate::platform::storage::store;
use crate::play::clock::Clock;
use crate::play::results;
use crate::play::session::{Action, Session};
use crate::play::slot::{Choice, Slot};
use crate::ui::memo::memo;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, sends, text, when};

fn badge(shell: &Shell, slot: &Slot) -> Html {
    let Some(choice) = slot.choice() else { return text("span", "badge", "Your own puzzle") };
    let date = slot.date().unwrap_or(shell.today);
    let day = if date.year() == shell.today.year() { date.short() } else { date.long() };
    let daily = link("segment", "", &format!("Daily · {day}"), Slot::Daily(choice, date).href(), slot.date().is_some());
    group("div", "segments", [daily, link("segment", "", "Practice", slot.practice().href(), slot.date().is_none())])
}

#[derive(PartialEq)]
struct Status {
    shell: Shell,
    slot: Slot,
    clock: Clock,
    paused: bool,
    /// There is a game, and it is not over.
    open: bool,
    send: Callback<Command>,
}

impl Status {
    fn draw(&self) -> Html {
        let (hidden, paused) = (self.shell.settings.hide_clock, self.paused);
        let (eye, eye_label) = if hidden { ("eye-off", "Show the clock") } else { ("eye", "Hide the clock") };
        let (pause_icon, pause_label) = if paused { ("play", "Resume") } else { ("pause", "Pause") };
        let pause = self.open.then(|| sends(&self.send, Command::Act(Action::Pause(!paused))));
        let parts = [
            badge(&self.shell, &self.slot),
            when(!hidden, html! { <ClockFace clock={self.clock} /> }),
            button("round", eye, eye_label, self.shell.changer(move |settings| settings.hide_clock = !hidden)),
            button("round", pause_icon, pause_label, pause),
        ];
        group("div", "status", parts)
    }
}

pub fn status(shell: &Shell, slot: &Slot, session: Option<&Session>, send: &Callback<Command>) -> Html {
    let status = Status {
        shell: shell.clone(),
        slot: slot.clone(),
        clock: session.map_or(Clock::default(), Session::clock),
        paused: session.is_some_and(|session| session.save().paused),
        open: session.is_some_and(|session| session.record().is_none()),
        send: send.clone(),
    };
    memo(status, Status::draw)
}

/// As in "Medium · rating 2.6 · score 356".
pub fn grade_text(grade: &Grade) -> Option<String> {
    let (rating, score) = (grade.rating_text()?, grade.score?);
    Some(format!("{} · rating {rating} · score {score}", grade.level.name()))
}

pub fn facts(session: &Session) -> Html {
    let inputs = (session.save().deal.grade.clone(), session.slot().choice(), session.record().is_some());
    memo(inputs, |&(ref grade, choice, finished)| {
        let grade = grade_text(grade).map(|grade| text("span", "", grade));
        let tally = choice.map(|choice| html! { <Tally {choice} {finished} /> });
        group("p", "facts", grade.into_iter().chain(tally))
    })
}

pub fn footer(session: Option<&Session>) -> Html {
    group("div", "footer", session.map(facts))
}

#[derive(PartialEq, Properties)]
struct TallyProps {
    choice: Choice,
    /// Finishing is what changes the count.
    finished: bool,
}

/// Counts after the board has been drawn, as it reads every month of results.
struct Tally {
    solved: Option<usize>,
    _wait: Timeout,
}

impl Component for Tally {
    type Message = ();
    type Properties = TallyProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self { solved: None, _wait: Timeout::new(150, move || link.send_message(())) }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &TallyProps) -> bool {
        *self = Self { solved: self.solved, ..<Self as Component>::create(ctx) };
        false
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        self.solved = Some(results::tally(&store(), ctx.props().choice));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.solved
            .iter()
            .map(|&solved| text("span", "tally", format!("{} solved", counted(solved, "puzzle"))))
            .collect()
    }
}
