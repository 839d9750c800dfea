//! Learn: the courses, the reference, and their lessons.

mod ending;
mod example;
mod lesson;
mod lists;
mod place;
mod refresher;
mod supply;
mod test_out;

use yew::prelude::*;

use self::lesson::LessonPage;
use self::refresher::Refresher;
use self::test_out::TestOut;
use crate::engine::text::Text;
use crate::play::course::{COURSES, Lesson};
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, link, text};

const REFRESHER: &str = "refresher";

pub fn page(shell: &Shell, rest: &str) -> Html {
    let found = match rest.split_once('/') {
        None if rest.is_empty() => Some(lists::course(shell, &COURSES[0])),
        None if rest == REFRESHER => Some(html! { <Refresher shell={shell.clone()} /> }),
        None if rest == "glossary" => Some(lists::glossary()),
        None => {
            Lesson::find(rest).map(|lesson| html! { <LessonPage key={lesson.id} shell={shell.clone()} {lesson} /> })
        }
        Some(("course", id)) => {
            COURSES.iter().find(|course| course.id == id).map(|course| lists::course(shell, course))
        }
        Some(("test", id)) => {
            let chapter = COURSES.iter().flat_map(|course| &course.chapters).find(|chapter| chapter.id == id);
            chapter.map(|chapter| html! { <TestOut key={chapter.id} shell={shell.clone()} {chapter} /> })
        }
        Some(_) => None,
    };
    found.unwrap_or_else(|| super::refusal(t!("learn-no-such-lesson"), t!("learn-all-lessons"), "#/learn"))
}

/// A lesson or a test, under a row with the way back, the title, and a dot for each drill, filled or not.
fn classroom(shell: &Shell, lesson: &Lesson, title: Text, dots: &[bool], content: Html) -> Html {
    let back = match &shell.game_left {
        Some(game) => link("button back-to-game", "left", t!("learn-back-to-game"), game.clone(), false),
        None => link("round", "left", t!("learn-all-lessons"), lesson.course().href(), false),
    };
    room(back, text("h1", "", title), dots, content)
}

fn room(back: Html, title: Html, dots: &[bool], content: Html) -> Html {
    let label = t!("learn-drills-found", found = dots.iter().filter(|&&full| full).count(), all = dots.len());
    let dots = dots.iter().map(|&full| text("i", if full { "dot full" } else { "dot" }, ""));
    let dots = html! { <span class="dots" role="img" aria-label={label}>{ for dots }</span> };
    group("div", "classroom", [group("div", "classroom-head", [back, title, dots]), content])
}

/// Whether the address is that of a lesson, a test or a refresher, which has the whole screen.
pub fn is_classroom(rest: &str) -> bool {
    !rest.is_empty() && (rest == REFRESHER || rest.starts_with("test/") || Lesson::find(rest).is_some())
}
