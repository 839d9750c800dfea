//! The row above the board, the sheet that its title opens, and the puzzle's details.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::clock::ClockFace;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::game::Grade;
use crate::engine::series::Series;
use crate::platform::intl;
use crate::platform::storage::store;
use crate::play::game::clock::Clock;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::history::results;
use crate::play::route::TODAY;
use crate::ui::command::Command;
use crate::ui::header::help_and_settings;
use crate::ui::pickers::{daily_label, pickers};
use crate::ui::pointing::target_within;
use crate::ui::sheet::sheet;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, icon, link, sends, text, when};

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
    facts: Html,
    send: Callback<Command>,
}

impl StatusProps {
    /// The game at the level that its result counts in, and what kind of puzzle it is.
    fn title(&self) -> (String, String) {
        let name = self.slot.series().map(|asked| self.counted.unwrap_or(asked).title().to_string());
        let kind = match (&self.slot, self.daily.map(|date| daily_label(date, self.shell.today))) {
            (Slot::Own(..), Some(daily)) => t!("screen-daily-copy", daily),
            (Slot::Own(..), None) => t!("screen-own-puzzle").into(),
            (_, daily) => daily.unwrap_or_else(|| t!("screen-practice").into()),
        };
        (name.unwrap_or_else(|| self.slot.game().name().to_string()), kind)
    }

    fn back(&self) -> Html {
        let (label, href) = match self.slot {
            Slot::Practice(series, _) if series.game == GameId::Variant => (t!("screen-back-to-variants"), "#/variant"),
            _ => (t!("screen-back-to-today"), TODAY),
        };
        link("round", "left", label, href.into(), false)
    }

    /// The button lies over the time, so a tap on the time hides it.
    fn clock(&self) -> Html {
        let hidden = self.shell.settings.hide_clock;
        let flip = self.shell.changer(move |settings| settings.hide_clock = !hidden);
        let (icon, label) = if hidden { ("clock", t!("screen-show-clock")) } else { ("", t!("screen-hide-clock")) };
        let face = when(!hidden, html! { <ClockFace clock={self.clock} /> });
        group("div", "timepiece", [face, button("round", icon, label, flip)])
    }

    fn picker(&self, close: Callback<()>) -> Html {
        // A link to the game on show goes nowhere, so it has to close the sheet itself.
        let closing = close.clone();
        let onclick = move |event: MouseEvent| target_within(&event, "a").into_iter().for_each(|_| closing.emit(()));
        let content = html! {
            <div class="stack picker" {onclick}>
                { pickers(&self.slot, self.shell.today) }
                { help_and_settings(&self.shell, self.slot.game(), close.clone()) }
                { self.facts.clone() }
            </div>
        };
        sheet(t!("screen-choose"), close, content)
    }
}

#[function_component]
fn Status(props: &StatusProps) -> Html {
    let picking = use_state(|| false);
    let set_picking = {
        let picking = picking.setter();
        Callback::from(move |open| picking.set(open))
    };
    let (pause_icon, pause_label) =
        if props.paused { ("play", t!("screen-resume")) } else { ("pause", t!("screen-pause")) };
    let pause = props.open.then(|| sends(&props.send, Command::Act(Action::Pause(!props.paused))));
    let (name, kind) = props.title();
    html! {
        <>
            <div class="status">
                { props.back() }
                <button type="button" class="game-title" aria-haspopup="dialog" onclick={sends(&set_picking, true)}>
                    <b>{ name }</b>{ " " }{ icon("down") }<small>{ kind }</small>
                </button>
                { props.clock() }
                { button("round", pause_icon, pause_label, pause) }
            </div>
            if *picking { { props.picker(set_picking.reform(|()| false)) } }
        </>
    }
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
        facts: session.map(facts).unwrap_or_default(),
        send: send.clone(),
    };
    html! { <Status ..props /> }
}

/// As in "Medium · rating 2.6 · score 356", or the level alone for a puzzle that has no rating.
pub fn grade_text(grade: &Grade) -> Option<String> {
    let level = grade.level.name();
    match (grade.rating.map(intl::tenths), grade.score) {
        _ if grade.hardest.is_empty() => None,
        (Some(rating), Some(score)) => Some(t!("screen-grade", level, rating, score)),
        // A game without levels is graded by a score alone, which would give away the length of its answer.
        (None, Some(_)) => None,
        (_, None) => Some(level.to_string()),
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

#[derive(PartialEq, Properties)]
struct TallyProps {
    series: Series,
    /// Finishing is what changes the count.
    finished: bool,
}

/// The number of puzzles solved. It waits until its sheet has been drawn, as counting reads every month of results.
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
        self.solved.iter().map(|&solved| text("span", "tally", t!("screen-tally", count = solved))).collect()
    }
}
