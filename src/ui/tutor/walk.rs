//! Walks through one step, a page at a time.

use yew::prelude::*;

use super::content::Content;
use crate::engine::catalogue::GameId;
use crate::engine::step::{Page, Step};
use crate::play::history::idea::Idea;
use crate::ui::creatures::Naming;
use crate::ui::explained::explained;
use crate::ui::widgets::{Click, button, sends, text};

#[derive(Clone)]
pub struct Walk {
    pub step: Step,
    pages: Vec<Page>,
    at: usize,
    /// How many of the pages come before the explanation.
    nudges: usize,
}

impl Walk {
    /// Gives away as little at a time as it can: where to look, then which technique, then why.
    pub fn staged(game: GameId, step: Step) -> Self {
        let words = match Idea::of(game, &step.technique) {
            Some(idea) => msg!("tutor-technique-is", technique = step.title, gist = idea.gist),
            None => step.title.clone(),
        };
        let technique = Page::new(words, step.look.marks.clone());
        let pages = [step.look.clone(), technique].into_iter().chain(step.pages.clone()).collect();
        Self { step, pages, at: 0, nudges: 2 }
    }

    pub fn direct(step: Step) -> Self {
        let pages = if step.pages.is_empty() { vec![step.look.clone()] } else { step.pages.clone() };
        Self { step, pages, at: 0, nudges: 0 }
    }

    pub fn page_number(&self) -> usize {
        self.at
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.at]
    }

    /// The step, once the player has been told its technique.
    pub fn named_step(&self) -> Option<&Step> {
        (self.at + 1 >= self.nudges).then_some(&self.step)
    }

    pub fn is_on_last_page(&self) -> bool {
        self.at + 1 == self.pages.len()
    }

    pub fn turn_to(&mut self, page: usize) {
        self.at = page.min(self.pages.len() - 1);
    }

    /// `leave` is what Back does on the first page; `last` is the button that takes Next's place on the last.
    pub fn content(
        &self,
        naming: &Naming,
        turn_to: &Callback<usize>,
        leave: Option<Click>,
        last: (&str, Option<Click>),
    ) -> Content {
        let title = self.step.title.to_string();
        let (heading, onward) = match self.at {
            0 if self.nudges > 0 => (t!("tutor-where-to-look"), t!("tutor-which-technique")),
            at if at < self.nudges => (t!("tutor-what-to-look-for"), t!("tutor-show-why")),
            _ => (title.as_str(), t!("next")),
        };
        let back = self.at.checked_sub(1).map(|before| sends(turn_to, before)).or(leave);
        let forward = match self.at + 1 < self.pages.len() {
            true => button("button primary turns-page", "", onward, sends(turn_to, self.at + 1)),
            false => button("button primary", "", last.0, last.1),
        };
        let count = text("span", "count", t!("tutor-page-count", page = self.at + 1, pages = self.pages.len()));
        Content {
            body: [text("h2", "", heading), explained(naming, &self.page().text)].into_iter().collect(),
            actions: vec![button("button", "left", t!("back"), back), count, forward],
        }
    }
}
