//! The card that ends a lesson or a test, and the whole puzzle that it offers.

use yew::prelude::*;

use crate::engine::jobs::Response;
use crate::platform::storage::store;
use crate::platform::worker::{self, Job};
use crate::platform::{page, random_seed};
use crate::play::course::Lesson;
use crate::play::game::slot::Slot;
use crate::play::storage::drills::Progress;
use crate::ui::creatures::creature;
use crate::ui::shell::Shell;
use crate::ui::widgets::{button, group, link, text};

pub fn ending(title: &str, words: &str, actions: Vec<Html>) -> Html {
    let content = [creature(1), text("h2", "", title), text("p", "", words), group("div", "stack", actions)];
    group("div", "exercise ending", content)
}

/// The link to the next lesson of the course, or back to its list.
pub fn onward(lesson: &Lesson, class: &'static str) -> Html {
    let course = lesson.course();
    match course.next_after(lesson, &Progress::load(&store())).filter(|_| !course.is_reference()) {
        Some(next) => link(class, "", &t!("learn-next-lesson", lesson = next.name()), next.href(), false),
        None => link(class, "", t!("learn-back-to-lessons"), course.href(), false),
    }
}

#[derive(PartialEq, Properties)]
pub struct WholePuzzleProps {
    pub shell: Shell,
    pub lesson: &'static Lesson,
}

/// A button that makes a puzzle which needs the lesson's technique, and opens it as a game like any other.
#[function_component]
pub fn WholePuzzle(WholePuzzleProps { shell, lesson }: &WholePuzzleProps) -> Html {
    let (job, is_busy) = (use_mut_ref(|| None::<Job>), use_state(|| false));
    let (shell, lesson, busy) = (shell.clone(), *lesson, is_busy.setter());
    let make = Callback::from(move |_| {
        let (shell, idle) = (shell.clone(), busy.clone());
        busy.set(true);
        let asked = worker::ask(&lesson.whole_puzzle(random_seed()), move |outcome| {
            let puzzle = match outcome {
                Ok(Response::Deal(deal)) => deal.puzzle,
                Ok(Response::Drill(drill)) => drill.puzzle,
                outcome => {
                    idle.set(false);
                    return shell.toast(Response::refusal(outcome).to_string());
                }
            };
            // Back from the game leads on with the course, and not to the start of this lesson.
            page::replace_hash(&lesson.course().href());
            page::go_to(&Slot::Own(lesson.game, puzzle).href());
        });
        job.replace(Some(asked));
    });
    let label = if *is_busy { t!("learn-making-puzzle") } else { t!("learn-play-whole-puzzle") };
    button("button primary", "play", label, (!*is_busy).then_some(make))
}
