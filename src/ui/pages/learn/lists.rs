//! A course's chapters and lessons, the reference, and the glossary.

use yew::prelude::*;

use super::place::List;
use crate::engine::catalogue::GameId;
use crate::engine::glossary::{TERMS, Term};
use crate::engine::text::Text;
use crate::platform::storage::store;
use crate::play::coach::skills::{Skills, Standing};
use crate::play::course::{COURSES, Chapter, Course, Lesson, lesson_in};
use crate::play::storage::drills::Progress;
use crate::ui::creatures::{creature, hue};
use crate::ui::pages::intro::intro;
use crate::ui::pieces;
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, icon, link, text, when};

const GLOSSARY: &str = "#/learn/glossary";

fn tabs(here: &str) -> Html {
    let tabs =
        COURSES.iter().map(|course| (course.name(), course.href())).chain([(msg!("learn-glossary"), GLOSSARY.into())]);
    let tab = |(name, href): (Text, String)| link("button", "", &name.to_string(), href.clone(), href == here);
    html! { <nav class="courses" aria-label={t!("learn-courses")}>{ for tabs.map(tab) }</nav> }
}

/// How much of the course is done, and the one button that goes on with it.
fn standing(course: &'static Course, progress: &Progress) -> Html {
    let (done, all) = (course.lessons().filter(|lesson| progress.is_done(lesson.id)).count(), course.lessons().count());
    let onward = match course.next(progress) {
        Some(next) if done == 0 => {
            link("button primary", "play", &t!("learn-start", lesson = next.name()), next.href(), false)
        }
        Some(next) => {
            link("button primary", "play", &t!("learn-next-lesson", lesson = next.name()), next.href(), false)
        }
        None => text("b", "", t!("learn-course-finished")),
    };
    html! {
        <div class="learn-standing">
            <p><b>{ t!("learn-lessons-done", done, all) }</b><i style={format!("background-size:{}%", done * 100 / all)} /></p>
            { onward }
        </div>
    }
}

pub fn course(shell: &Shell, course: &'static Course) -> Html {
    let (progress, skills) = (Progress::load(&store()), Skills::load(&store()));
    let next = course.next(&progress).filter(|_| !course.is_reference());
    let entry = |lesson: &'static Lesson| {
        let done = progress.is_done(lesson.id);
        // The lesson on the rules borrows its drills from another, which wears the badge.
        let is_own = lesson_in(lesson.game, lesson.technique).is_some_and(|own| own.id == lesson.id);
        let badge = match lesson.skill().filter(|_| is_own).map(|skill| skills.standing(lesson.game, skill)) {
            Some(Standing::Shaky) => text("span", "skill shaky", t!("learn-shaky")),
            Some(Standing::Solid) => text("span", "skill solid", t!("learn-solid")),
            Some(Standing::NotMet) | None => Html::default(),
        };
        let is_next = next.is_some_and(|next| next.id == lesson.id);
        html! {
            <a class={classes!("lesson", done.then_some("done"))} href={lesson.href()} aria-current={is_next.then_some("step")}>
                <span class="stone">if done { { icon("check") } } else if is_next { { icon("play") } }</span>
                <span class="lesson-name"><b>{ lesson.name().to_string() }</b>{ " " }<small>{ lesson.gist().to_string() }</small></span>
                { when(done, text("span", "unseen", t!("learn-lesson-is-done"))) }{ badge }
            </a>
        }
    };
    let card = |(index, chapter): (u8, &'static Chapter)| {
        let name = chapter.name();
        let title = if course.is_reference() { name } else { msg!("learn-chapter", number = index + 1, name) };
        let words = group("div", "", [text("h2", "", title), text("p", "", chapter.about())]);
        let can_test = !course.is_reference() && chapter.lessons.iter().any(|lesson| !progress.is_done(lesson.id));
        html! {
            <section class="card chapter" aria-label={chapter.name().to_string()}>
                <div class={classes!("chapter-head", hue(index))}>{ creature(index) }{ words }</div>
                { for chapter.lessons.iter().map(entry) }
                if can_test { <a class="test-out" href={chapter.test_href()}>{ t!("learn-test-out") }</a> }
            </section>
        }
    };
    let symbol = (1..).zip(COURSES.iter()).find_map(|(index, other)| (other.id == course.id).then_some(index));
    let (title, more) = match course.is_reference() {
        true => (course.name().to_string(), Html::default()),
        false => (t!("learn-course-title", course = course.name()), standing(course, &progress)),
    };
    html! {
        <div class="page learn">
            { intro(symbol.unwrap_or(1), &title, &course.about().to_string(), more) }
            // Only Sudoku's lessons can be shown in either pieces.
            if course.lessons().any(|lesson| lesson.game == GameId::Sudoku) { { pieces::offer(shell) } }
            { tabs(&course.href()) }
            <List id={course.id}>{ for (0..).zip(&course.chapters).map(card) }</List>
        </div>
    }
}

pub fn glossary() -> Html {
    let entry = |term: &Term| group("div", "", [text("dt", "", term.name()), text("dd", "", term.meaning())]);
    let about = t!("learn-glossary-about");
    group(
        "div",
        "page learn",
        [
            intro(8, t!("learn-glossary"), about, Html::default()),
            tabs(GLOSSARY),
            group("dl", "card glossary", TERMS.iter().map(entry)),
        ],
    )
}
