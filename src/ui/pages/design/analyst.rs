//! Analyses the draft once its verdict is in, and shows what was found.

use yew::prelude::*;

use super::message::Message;
use crate::engine::grid::Grid;
use crate::engine::grid::analysis::Analysis;
use crate::engine::jobs::design::{Task, Verdict};
use crate::engine::jobs::{Request, Response};
use crate::engine::text::Text;
use crate::platform::page;
use crate::platform::worker::{self, Job, Update};
use crate::play::design::findings::{self, Finding, Topic};
use crate::play::design::{CheckStatus, Editor};
use crate::play::drawing::grid_look::CellLook;
use crate::ui::widgets::{Click, button, group, text, toggle, when};

/// A longer list of clues starts folded.
const MOST_IN_VIEW: usize = 6;

pub enum Event {
    Job(Update),
    Stop,
    Retry,
    Toggle(Topic),
}

enum State {
    /// For a verdict that can be analysed.
    Waiting,
    Working {
        _job: Job,
        percent: u8,
    },
    Stopped(Text),
    Done(Analysis),
}

pub struct Analyst {
    state: State,
    /// The text of the grid that the state is about.
    rules: String,
    /// The last true candidates. They stay, faded, while the next are sought, so that the board does not flicker.
    outdated: Option<Analysis>,
    shown: Vec<Topic>,
    send: Callback<Event>,
}

impl Analyst {
    pub fn new(send: &Callback<Message>) -> Self {
        Self {
            state: State::Waiting,
            rules: String::new(),
            outdated: None,
            shown: vec![Topic::Candidates, Topic::Clash, Topic::BreakIn],
            send: send.reform(Message::Analysis),
        }
    }

    /// Drops what a change has outdated, and starts again when the new verdict comes.
    pub fn follow(&mut self, editor: &Editor, status: &CheckStatus) {
        let (rules, grid) = (editor.rules_text(), &editor.grid);
        // The engine can say nothing true of rules in the setter's own words.
        let is_unread = grid.extras().unread_rules;
        if rules != self.rules || is_unread {
            self.rules = rules;
            if let State::Done(analysis @ Analysis::Several(_)) = std::mem::replace(&mut self.state, State::Waiting) {
                self.outdated = Some(analysis);
            }
        }
        let (is_wanted, may_be_several) = match status {
            _ if is_unread => (false, false),
            CheckStatus::Checking => (false, true),
            CheckStatus::Known(Verdict::Several(..), _) => (true, true),
            CheckStatus::Known(Verdict::NoSolution, _) => (true, false),
            _ => (status.is_playable(grid), false),
        };
        self.outdated.take_if(|_| !may_be_several);
        if is_wanted && matches!(self.state, State::Waiting) {
            let (request, send) =
                (Request::Design { puzzle: self.rules.clone(), task: Task::Analysis, seed: 0 }, self.send.clone());
            self.state =
                State::Working { _job: worker::run(&request, move |update| send.emit(Event::Job(update))), percent: 0 };
        }
    }

    pub fn update(&mut self, event: Event, grid: &Grid) {
        self.state = match event {
            Event::Job(Update::Progress(done)) => {
                if let State::Working { percent, .. } = &mut self.state {
                    *percent = done;
                }
                return;
            }
            Event::Toggle(topic) if self.shown.contains(&topic) => return self.shown.retain(|&other| other != topic),
            Event::Toggle(topic) => return self.shown.push(topic),
            Event::Job(Update::Done(Ok(Response::Analysed(Analysis::Undecided)))) => {
                State::Stopped(msg!("analysis-ran-out"))
            }
            Event::Job(Update::Done(Ok(Response::Analysed(analysis)))) => {
                if let Some(summary) = findings::summary(&analysis, grid) {
                    page::announce(&summary.to_string());
                }
                State::Done(analysis)
            }
            Event::Job(Update::Done(outcome)) => State::Stopped(Response::refusal(outcome)),
            Event::Stop => State::Stopped(msg!("analysis-stopped")),
            Event::Retry => State::Waiting,
        };
        self.outdated = None;
    }

    fn analysis(&self) -> Option<&Analysis> {
        if let State::Done(analysis) = &self.state { Some(analysis) } else { None }
    }

    pub fn summary(&self, grid: &Grid) -> Option<Text> {
        findings::summary(self.analysis()?, grid)
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated.is_some()
    }

    pub fn mark(&self, grid: &Grid, looks: &mut [CellLook]) {
        let Some(analysis) = self.analysis().or(self.outdated.as_ref()) else { return };
        self.shown.iter().for_each(|&topic| findings::mark(analysis, topic, grid, looks));
    }

    fn on(&self, event: impl Fn() -> Event + 'static) -> Click {
        self.send.reform(move |_| event())
    }

    pub fn view(&self, grid: &Grid) -> Html {
        let row = |words: Html, action: Html| {
            group("div", "finding", [group("div", "", [text("h2", "", t!("analysis-title")), words]), action])
        };
        let rows = match &self.state {
            State::Waiting => return Html::default(),
            State::Working { percent, .. } => {
                let value = (*percent > 0).then(|| percent.to_string());
                let progress = html! { <progress max="100" {value} aria-label={t!("analysis-working")} /> };
                vec![row(progress, button("round", "close", t!("analysis-stop"), self.on(|| Event::Stop)))]
            }
            State::Stopped(why) => {
                vec![row(
                    text("p", "", why),
                    button("round", "restart", t!("analysis-again"), self.on(|| Event::Retry)),
                )]
            }
            State::Done(analysis) => {
                findings::findings(analysis, grid).into_iter().map(|one| self.finding(one)).collect()
            }
        };
        html! { <section class="card design-findings" aria-label={t!("analysis-title")}>{ for rows }</section> }
    }

    fn finding(&self, Finding { topic, words, clues, has_marks }: Finding) -> Html {
        let list = group("ul", "", clues.iter().map(|clue| text("li", "", &clue.name)));
        let list = match clues.len() {
            ..=MOST_IN_VIEW => when(!clues.is_empty(), list),
            _ => group("details", "", [text("summary", "", t!("analysis-list-clues")), list]),
        };
        let (label, is_shown) = (t!("analysis-mark", topic = topic.title()), self.shown.contains(&topic));
        let eye = toggle(
            "round",
            if is_shown { "eye" } else { "eye-off" },
            &label,
            is_shown,
            self.on(move || Event::Toggle(topic)),
        );
        group(
            "div",
            "finding",
            [group("div", "", [text("h2", "", topic.title()), text("p", "", words), list]), when(has_marks, eye)],
        )
    }
}
