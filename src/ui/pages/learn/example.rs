//! The start of a lesson: its idea, and then a worked example, a page at a time.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::drills::Drill;
use crate::platform::page;
use crate::play::course::Lesson;
use crate::play::exercise::Question;
use crate::ui::exercise::diagram::Diagram;
use crate::ui::exercise::frame;
use crate::ui::explained::explained;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, text};

#[derive(PartialEq, Properties)]
pub struct ExampleProps {
    pub shell: Shell,
    pub lesson: &'static Lesson,
    pub drill: Rc<Drill>,
    pub on_done: Callback<()>,
}

#[function_component]
pub fn Example(ExampleProps { shell, lesson, drill, on_done }: &ExampleProps) -> Html {
    let (at, node) = (use_state(|| 0), use_node_ref());
    let question = use_memo(drill.clone(), |drill| Question::new(lesson.game, drill));
    use_effect(frame::keep_focus);
    let question = match &*question {
        Ok(question) => question,
        Err(why) => return frame::failed(why, t!("learn-continue"), on_done.reform(drop)),
    };
    let (position, pages) = (&*question.position, lesson.walkthrough(question));
    let (step, settings) = (&question.answers[0], &*shell.settings);
    let diagram = Diagram { game: lesson.game, position, settings, step, page: &pages[*at], choosing: None };
    let naming = diagram.naming();
    let turn_to = {
        let (at, spoken) = (at.clone(), Vec::from_iter(pages.iter().map(|page| naming.spell(&page.text))));
        Callback::from(move |to: usize| {
            page::announce(&spoken[to]);
            at.set(to);
        })
    };
    let heading = text("h2", "", if *at < lesson.figures.len() { t!("learn-idea") } else { t!("learn-example") });
    let mut actions = frame::pager(*at, pages.len(), &turn_to, (t!("learn-your-turn"), on_done.reform(drop)));
    if *at == 0 {
        actions[0] = button("button", "", t!("learn-skip-to-drills"), on_done.reform(drop));
    }
    let words = group("div", "", [heading, explained(&naming, &pages[*at].text)]);
    frame::frame(diagram.draw(&node), words, Html::default(), actions)
}
