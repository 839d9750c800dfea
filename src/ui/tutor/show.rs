//! Show me: the tutor solves a copy of the board, so the player's own is neither lost nor won.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::content::Content;
use crate::engine::game::Status;
use crate::engine::position::Position;
use crate::engine::step::{Advice, Page, Step};
use crate::platform::page;
use crate::play::game::session::Action;
use crate::ui::command::Command;
use crate::ui::creatures::Naming;
use crate::ui::explained::explained;
use crate::ui::games::ViewProps;
use crate::ui::shared::Shared;
use crate::ui::widgets::{button, group, select, sends, text, toggle};

const SPEEDS: [u32; 3] = [1, 3, 6];

#[derive(Clone, Copy)]
pub enum Control {
    /// Goes to a step by hand, which pauses.
    GoTo(usize),
    /// Turns one page on or back by hand, which pauses.
    Next,
    Back,
    Tick,
    Play(bool),
    Speed(u32),
    ShowLog(bool),
}

pub struct Show {
    /// The board before each step, and after the last.
    positions: Vec<Shared<dyn Position>>,
    log: Vec<Step>,
    /// The move that made each step of the log.
    moves: Vec<String>,
    at: usize,
    /// The page of the step on show.
    page: usize,
    seconds: u32,
    playing: bool,
    log_open: bool,
    /// The log has been scrolled to the present step since it was opened.
    log_placed: bool,
    /// One brings the end of long words into view, half way through the page, and the other turns it.
    timers: Option<[Timeout; 2]>,
    send: Callback<Control>,
}

impl Show {
    pub fn new(board: &ViewProps, first: Advice, send: Callback<Control>) -> Self {
        let mut show = Self {
            positions: vec![board.position.clone()],
            log: Vec::new(),
            moves: Vec::new(),
            at: 0,
            page: 0,
            seconds: board.shell.settings.show_me_seconds.filter(|kept| SPEEDS.contains(kept)).unwrap_or(SPEEDS[1]),
            playing: true,
            log_open: false,
            log_placed: false,
            timers: None,
            send,
        };
        show.add(first);
        show
    }

    pub fn add(&mut self, Advice { step, apply, .. }: Advice) {
        let mut next = self.positions[self.log.len()].duplicate();
        self.playing &= next.play(&apply).is_ok();
        self.positions.push(Shared(next.into()));
        (self.at, self.page) = (self.log.len(), 0);
        self.log.push(step);
        self.moves.push(apply);
        self.restart_timers();
    }

    /// True if the next step has to be fetched.
    pub fn control(&mut self, control: Control) -> bool {
        if matches!(control, Control::GoTo(_) | Control::Next | Control::Back) {
            (self.playing, self.log_open) = (false, false);
        }
        let (mut wanted, mut page) = (self.at, self.page);
        match control {
            Control::GoTo(step) => (wanted, page) = (step, 0),
            Control::Tick if self.is_unwatched() => {}
            Control::Tick | Control::Next if page + 1 < self.pages(wanted).len() => page += 1,
            Control::Tick | Control::Next => (wanted, page) = (wanted + 1, 0),
            Control::Back if page > 0 => page -= 1,
            Control::Back => {
                wanted = wanted.saturating_sub(1);
                page = self.pages(wanted).len().saturating_sub(1);
            }
            Control::Play(playing) => (self.playing, self.log_open) = (playing, false),
            Control::Speed(seconds) => self.seconds = seconds,
            Control::ShowLog(open) => (self.log_open, self.playing) = (open, false),
        }
        if wanted >= self.log.len() && self.positions[self.log.len()].status() == Status::Playing {
            self.timers = None;
            return true;
        }
        (self.at, self.page) = (wanted.min(self.log.len()), page);
        self.restart_timers();
        false
    }

    /// Each step counts as a hint, so none is played while the tab is hidden or a sheet covers the board.
    pub fn is_unwatched(&self) -> bool {
        self.playing && (!page::is_visible() || page::find("dialog[open]").is_some())
    }

    pub fn restart_timers(&mut self) {
        let send = self.send.clone();
        self.playing &= self.at < self.log.len();
        let show_the_end =
            || page::find(".tutor-body").iter().for_each(|words| words.set_scroll_top(words.scroll_height()));
        let tick = move || send.emit(Control::Tick);
        self.timers = self
            .playing
            .then(|| [Timeout::new(self.seconds * 500, show_the_end), Timeout::new(self.seconds * 1000, tick)]);
    }

    /// Opens the log at the present step.
    pub fn rendered(&mut self) {
        if !std::mem::replace(&mut self.log_placed, self.log_open) && self.log_open {
            let entry = page::find(".log [aria-pressed='true']").or_else(|| page::find(".log > :last-child"));
            if let Some((body, entry)) = page::find(".tutor-body").zip(entry) {
                let (outer, inner) = (body.get_bounding_client_rect(), entry.get_bounding_client_rect());
                let offset = inner.top() - outer.top() - (outer.height() - inner.height()) / 2.0;
                body.set_scroll_top(body.scroll_top() + offset as i32);
            }
        }
    }

    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// Where the tutor was last working, so that it does not dart about.
    pub fn last_cell(&self) -> Option<usize> {
        Some(self.log.last()?.pages.last()?.marks.iter().rfind(|mark| mark.is_drawn())?.cells()[0])
    }

    pub fn position(&self) -> Shared<dyn Position> {
        self.positions[self.at].clone()
    }

    /// The board after the last step so far.
    pub fn end(&self) -> Shared<dyn Position> {
        self.positions[self.log.len()].clone()
    }

    fn pages(&self, step: usize) -> &[Page] {
        self.log.get(step).map_or(&[], |step| &step.pages)
    }

    pub fn page(&self) -> Page {
        self.pages(self.at).get(self.page).cloned().unwrap_or_else(|| Page::new(msg!("tutor-show-finished"), []))
    }

    fn log(&self, send: &Callback<Control>, command: &Callback<Command>) -> Html {
        let entry = |(index, step): (usize, &Step)| {
            toggle(
                "entry",
                "",
                &t!("tutor-show-step", number = index + 1, technique = step.title),
                index == self.at,
                sends(send, Control::GoTo(index)),
            )
        };
        // The step that would win is never handed over.
        let kept = self.moves()[..self.at.min(self.log.len() - 1)].to_vec();
        let can_keep = !kept.is_empty() && self.at < self.log.len();
        let keep = button(
            "button",
            "check",
            t!("tutor-show-play-on"),
            can_keep.then(|| sends(command, Command::Act(Action::Moves(kept)))),
        );
        group("div", "log", self.log.iter().enumerate().map(entry).chain([keep]))
    }

    pub fn content(&self, naming: &Naming, command: &Callback<Command>) -> Content {
        let (step, send) = (self.log.get(self.at), &self.send);
        let heading = step.map_or(t!("tutor-show-solved").to_string(), |step| {
            t!("tutor-show-step", number = self.at + 1, technique = step.title)
        });
        let body = if self.log_open {
            self.log(send, command)
        } else {
            let count = step.map(|step| t!("tutor-page-count", page = self.page + 1, pages = step.pages.len()));
            let count = text("span", "beside-heading count", count.unwrap_or_default());
            [count, text("h2", "", heading), explained(naming, &self.page().text)].into_iter().collect()
        };
        let speeds = SPEEDS.map(|seconds| (seconds.to_string(), t!("tutor-show-seconds", seconds)));
        let speed = send.reform(|seconds: String| Control::Speed(seconds.parse().unwrap_or(SPEEDS[1])));
        let (icon, label) =
            if self.playing { ("pause", t!("tutor-show-pause")) } else { ("play", t!("tutor-show-play")) };
        let onward = match step {
            Some(_) => button("button primary", "", t!("next"), sends(send, Control::Next)),
            None => button("button primary", "", t!("done"), sends(command, Command::Tutor(None))),
        };
        let actions = vec![
            button("round", "left", t!("back"), (self.at + self.page > 0).then(|| sends(send, Control::Back))),
            button("round", icon, label, step.map(|_| sends(send, Control::Play(!self.playing)))),
            select(t!("tutor-show-speed"), &speeds, &self.seconds.to_string(), speed),
            toggle("button", "", t!("tutor-show-log"), self.log_open, sends(send, Control::ShowLog(!self.log_open))),
            onward,
        ];
        Content { body, actions }
    }
}
