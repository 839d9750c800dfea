//! Checks the draft after each change: waits for a pause, counts the solutions, then grades the puzzle.

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::message::Message;
use crate::engine::error::Result;
use crate::engine::grid::Cell;
use crate::engine::jobs::design::{Task, Verdict};
use crate::engine::jobs::{Request, Response};
use crate::engine::text::Text;
use crate::platform::intl;
use crate::platform::worker::{self, Job};
use crate::platform::{page, random_seed};
use crate::play::design::{CheckStatus, Editor, as_game};

const PAUSE_MILLIS: u32 = 150;

pub struct Checker {
    pub status: CheckStatus,
    /// The cells in which solutions last differed. They stay marked during a check, so that they do not flicker.
    pub open: Vec<Cell>,
    rules: String,
    pause: Option<Timeout>,
    job: Option<Job>,
    send: Callback<Message>,
}

impl Checker {
    pub fn new(send: Callback<Message>) -> Self {
        Self { status: CheckStatus::Checking, open: Vec::new(), rules: String::new(), pause: None, job: None, send }
    }

    /// Checks again if the rules have changed.
    pub fn follow(&mut self, editor: &mut Editor) {
        let rules = editor.rules_text();
        if rules != self.rules {
            let send = self.send.clone();
            self.pause = Some(Timeout::new(PAUSE_MILLIS, move || send.emit(Message::Paused)));
            (self.rules, self.job, self.status) = (rules, None, CheckStatus::Checking);
        } else if let CheckStatus::Known(verdict, _) = &self.status {
            editor.adopt_solution(verdict);
        }
    }

    pub fn check(&mut self) {
        self.status = CheckStatus::Checking;
        self.ask(&Request::Design { puzzle: self.rules.clone(), task: Task::Verdict, seed: random_seed() });
    }

    pub fn stop(&mut self, why: Text) {
        (self.pause, self.job, self.open, self.status) = (None, None, Vec::new(), CheckStatus::Stopped(why));
    }

    fn ask(&mut self, request: &Request) {
        let send = self.send.clone();
        self.job = Some(worker::ask(request, move |outcome| send.emit(Message::Checked(outcome))));
    }

    pub fn receive(&mut self, outcome: Result<Response>, editor: &mut Editor) {
        match (outcome, &mut self.status) {
            (Ok(Response::Verdict(verdict)), _) => {
                editor.adopt_solution(&verdict);
                self.open = if let Verdict::Several(_, open) = &verdict { open.clone() } else { Vec::new() };
                self.status = CheckStatus::Known(verdict, None);
                if self.status.is_playable(&editor.grid) {
                    let (game, puzzle) = as_game(&editor.grid);
                    self.ask(&Request::Judge { game, puzzle });
                }
            }
            (Ok(Response::Deal(deal)), CheckStatus::Known(_, grade)) => *grade = Some(deal.grade),
            // The verdict stands without its grade.
            (_, CheckStatus::Known(..)) => {}
            (outcome, _) => self.stop(Response::refusal(outcome)),
        }
        let (headline, detail) = self.status.words(&editor.grid, intl::tenths);
        page::announce(&t!("design-verdict-spoken", headline, detail));
    }
}
