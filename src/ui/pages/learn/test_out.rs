//! Testing out of a chapter: one drill for each lesson. Each that is found unaided counts as done.

use yew::prelude::*;

use super::classroom;
use super::ending::{ending, onward};
use super::supply::{Fetched, Supply};
use crate::platform::storage::store;
use crate::play::course::Chapter;
use crate::play::exercise::Outcome;
use crate::play::storage::drills::Progress;
use crate::ui::exercise::frame;
use crate::ui::shell::Shell;
use crate::ui::widgets::link;

#[derive(PartialEq, Properties)]
pub struct TestProps {
    pub shell: Shell,
    pub chapter: &'static Chapter,
}

pub enum Message {
    Came(Fetched),
    Answered(Outcome),
    Next,
    Retry,
}

pub struct TestOut {
    supply: Supply,
    /// By lesson.
    passed: Vec<bool>,
}

impl TestOut {
    fn top_up(&mut self, ctx: &Context<Self>) {
        self.supply.top_up(&|turn| ctx.props().chapter.lessons.get(turn), ctx.link().callback(Message::Came));
    }

    fn verdict(&self, chapter: &'static Chapter) -> Html {
        let mut lessons = chapter.lessons.iter().zip(&self.passed);
        match lessons.find_map(|(lesson, passed)| (!passed).then_some(lesson)) {
            None => {
                let actions = vec![onward(&chapter.lessons[0], "button primary")];
                ending(t!("learn-test-passed"), t!("learn-test-passed-about"), actions)
            }
            Some(missed) => {
                let actions = vec![
                    link(
                        "button primary",
                        "play",
                        &t!("learn-take-lesson", lesson = missed.name()),
                        missed.href(),
                        false,
                    ),
                    link("button", "", t!("learn-back-to-lessons"), missed.course().href(), false),
                ];
                ending(t!("learn-test-missed"), t!("learn-test-missed-about"), actions)
            }
        }
    }
}

impl Component for TestOut {
    type Message = Message;
    type Properties = TestProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut page = Self { supply: Supply::default(), passed: vec![false; ctx.props().chapter.lessons.len()] };
        page.top_up(ctx);
        page
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Came(fetched) => self.supply.receive(fetched),
            Message::Answered(Outcome::Unaided) => {
                self.passed[self.supply.turn()] = true;
                Progress::finish(&store(), ctx.props().chapter.lessons[self.supply.turn()].id);
            }
            Message::Answered(_) => {}
            Message::Next => self.supply.advance(),
            Message::Retry => self.supply.retry(),
        }
        self.top_up(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (&TestProps { ref shell, chapter }, link) = (ctx.props(), ctx.link());
        let content = match chapter.lessons.get(self.supply.turn()) {
            Some(lesson) => {
                let onward = (t!("learn-continue"), link.callback(|()| Message::Next));
                let exercise = self.supply.exercise(shell, lesson, link.callback(Message::Answered), onward);
                exercise.unwrap_or_else(|| self.supply.stand_in(link.callback(|_| Message::Retry)))
            }
            None => self.verdict(chapter),
        };
        classroom(shell, &chapter.lessons[0], msg!("learn-test-title", chapter = chapter.name()), &self.passed, content)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        frame::keep_focus();
    }
}
