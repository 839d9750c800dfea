//! The lines above and below the board: daily or practice, the clock, the grade and the tally.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::clock::ClockFace;
use crate::engine::date::Date;
use crate::engine::game::Grade;
use crate::engine::series::Series;
use crate::engine::step::counted;
use crate::platform::storage::store;
use crate::play::game::clock::Clock;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::history::results;
use crate::ui::command::Command;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, sends, text, when};

/// Says whether the game is a daily or practice, and links to the other. `counted` is the series that its result joins.
fn badge(shell: &Shell, slot: &Slot, daily: Option<Date>, counted: Option<Series>) -> Html {
    let date = daily.unwrap_or(shell.today);
    let day = if date.year() == shell.today.year() { date.short() } else { date.long() };
    let Some(series) = slot.series() else {
        return text("span", "badge", daily.map_or("Your own puzzle".into(), |_| format!("Daily · {day} · copy")));
    };
    // The date gives way to a true grade that differs from the level asked for, so that the row still fits a phone.
    let (daily_label, practice) = match counted.filter(|counted| *counted != series) {
        Some(counted) => ("Daily".into(), format!("Practice · {}", counted.level.name())),
        None => (format!("Daily · {day}"), "Practice".into()),
    };
    let segments = [
        link("segment", "", &daily_label, Slot::Daily(series, date).href(), daily.is_some()),
        link("segment", "", &practice, slot.practice().href(), daily.is_none()),
    ];
    group("div", "segments", segments)
}

#[derive(PartialEq, Properties)]
struct StatusProps {
    shell: Shell,
    slot: Slot,
    daily: Option<Date>,
    counted: Option<Series>,
    clock: Clock,
    paused: bool,
    /// There is a game, and it is not over.
    open: bool,
    send: Callback<Command>,
}

#[function_component]
fn Status(props: &StatusProps) -> Html {
    let (hidden, paused) = (props.shell.settings.hide_clock, props.paused);
    let (eye, eye_label) = if hidden { ("eye-off", "Show the clock") } else { ("eye", "Hide the clock") };
    let (pause_icon, pause_label) = if paused { ("play", "Resume") } else { ("pause", "Pause") };
    let pause = props.open.then(|| sends(&props.send, Command::Act(Action::Pause(!paused))));
    let parts = [
        badge(&props.shell, &props.slot, props.daily, props.counted),
        when(!hidden, html! { <ClockFace clock={props.clock} /> }),
        button("round", eye, eye_label, props.shell.changer(move |settings| settings.hide_clock = !hidden)),
        button("round", pause_icon, pause_label, pause),
    ];
    group("div", "status", parts)
}

pub fn status(shell: &Shell, slot: &Slot, session: Option<&Session>, send: &Callback<Command>) -> Html {
    let props = StatusProps {
        shell: shell.clone(),
        slot: slot.clone(),
        daily: slot.date().or_else(|| session?.save().daily(slot)?.date()),
        counted: session.map(|session| session.save().series(slot)),
        clock: session.map_or(Clock::default(), Session::clock),
        paused: session.is_some_and(|session| session.save().paused),
        open: session.is_some_and(|session| session.record().is_none()),
        send: send.clone(),
    };
    html! { <Status ..props /> }
}

/// As in "Medium · rating 2.6 · score 356", or the level alone for a puzzle that has no rating.
pub fn grade_text(grade: &Grade) -> Option<String> {
    let level = grade.level.name();
    match (grade.rating_text(), grade.score) {
        (Some(rating), Some(score)) => Some(format!("{level} · rating {rating} · score {score}")),
        // A game without levels is graded by a score alone, which would give away the length of its answer.
        (None, Some(_)) => None,
        (_, None) => Some(level.into()),
    }
}

pub fn facts(session: &Session) -> Html {
    let (save, slot) = (session.save(), session.slot());
    let series = slot.series().map(|_| save.series(slot));
    html! { <Facts grade={save.deal.grade.clone()} {series} finished={session.record().is_some()} /> }
}

#[derive(PartialEq, Properties)]
struct FactsProps {
    grade: Grade,
    series: Option<Series>,
    finished: bool,
}

#[function_component]
fn Facts(&FactsProps { ref grade, series, finished }: &FactsProps) -> Html {
    html! {
        <p class="facts">
            if let Some(grade) = grade_text(grade) { <span>{ grade }</span> }
            if let Some(series) = series { <Tally {series} {finished} /> }
        </p>
    }
}

pub fn footer(session: Option<&Session>) -> Html {
    group("div", "footer", session.map(facts))
}

#[derive(PartialEq, Properties)]
struct TallyProps {
    series: Series,
    /// Finishing is what changes the count.
    finished: bool,
}

/// The number of puzzles solved. It waits until the board has been drawn, as counting reads every month of results.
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
        self.solved = Some(results::tally(&store(), ctx.props().series));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.solved
            .iter()
            .map(|&solved| text("span", "tally", format!("{} solved", counted(solved, "puzzle"))))
            .collect()
    }
}
