//! One lesson: a worked example, drills, and then a whole puzzle.

use yew::prelude::*;

use super::classroom;
use super::ending::{WholePuzzle, ending, onward};
use super::example::Example;
use super::supply::{Fetched, Supply};
use crate::platform::storage::store;
use crate::play::course::Lesson;
use crate::play::exercise::Outcome;
use crate::play::storage::drills::{Progress, TO_LEARN};
use crate::ui::exercise::frame;
use crate::ui::shell::Shell;
use crate::ui::widgets::button;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub shell: Shell,
    pub lesson: &'static Lesson,
}

pub enum Message {
    Came(Fetched),
    Answered(Outcome),
    Next,
    Retry,
    MoreDrills,
}

pub struct LessonPage {
    /// The first turn is the example.
    supply: Supply,
    /// The drills found in this round, with help or without.
    found: u32,
    is_over: bool,
}

impl LessonPage {
    fn top_up(&mut self, ctx: &Context<Self>) {
        self.supply.top_up(&|_| Some(ctx.props().lesson), ctx.link().callback(Message::Came));
    }
}

impl Component for LessonPage {
    type Message = Message;
    type Properties = LessonProps;

    fn create(ctx: &Context<Self>) -> Self {
        // A lesson that was left half done goes on from there.
        let (progress, id) = (Progress::load(&store()), ctx.props().lesson.id);
        let found = if progress.is_done(id) { 0 } else { progress.found(id) };
        let mut page = Self { supply: Supply::default(), found, is_over: false };
        page.top_up(ctx);
        page
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Came(fetched) => self.supply.receive(fetched),
            Message::Answered(outcome) => {
                self.found += u32::from(outcome != Outcome::Shown);
                if self.found >= TO_LEARN {
                    Progress::finish(&store(), ctx.props().lesson.id);
                }
            }
            Message::Next => {
                self.supply.advance();
                self.is_over = self.found >= TO_LEARN;
            }
            Message::Retry => self.supply.retry(),
            Message::MoreDrills => (self.found, self.is_over) = (0, false),
        }
        self.top_up(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (&LessonProps { ref shell, lesson }, link) = (ctx.props(), ctx.link());
        let on_done = link.callback(|()| Message::Next);
        let content = if self.is_over {
            let actions = vec![
                html! { <WholePuzzle shell={shell.clone()} {lesson} /> },
                onward(lesson, "button"),
                button("button", "", t!("learn-more-drills"), link.callback(|_| Message::MoreDrills)),
            ];
            Some(ending(t!("learn-lesson-done"), t!("learn-try-whole-puzzle"), actions))
        } else if self.supply.turn() == 0 {
            self.supply
                .drill()
                .cloned()
                .map(|drill| html! { <Example shell={shell.clone()} {lesson} {drill} {on_done} /> })
        } else {
            let label = if self.found >= TO_LEARN { t!("learn-finish") } else { t!("learn-next-drill") };
            self.supply.exercise(shell, lesson, link.callback(Message::Answered), (label, on_done))
        };
        let content = content.unwrap_or_else(|| self.supply.stand_in(link.callback(|_| Message::Retry)));
        classroom(shell, lesson, lesson.name(), &Vec::from_iter((0..TO_LEARN).map(|dot| dot < self.found)), content)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        frame::keep_focus();
    }
}
