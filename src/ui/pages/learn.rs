//! The Learn page: every technique's lesson, and how far the player has come with each.

use yew::prelude::*;

use super::drill::DrillPage;
use super::intro::intro;
use super::progress_dots::dots;
use crate::engine::sudoku::drills::{LESSONS, Lesson};
use crate::platform::storage::store;
use crate::play::storage::drills::{Progress, TO_LEARN};
use crate::ui::creatures::{creature, hue};
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, link, text};

pub fn page(shell: &Shell, technique: &str) -> Html {
    match Lesson::find(technique) {
        Ok(lesson) => html! { <DrillPage key={lesson.id()} shell={shell.clone()} {lesson} /> },
        Err(_) if technique.is_empty() => index(),
        Err(_) => super::lost("There is no lesson of that name."),
    }
}

fn index() -> Html {
    let progress = Progress::load(&store());
    let entry = |lesson: &Lesson| {
        html! { <a class="lesson" href={format!("#/learn/{}", lesson.id())}>{ text("span", "", lesson.name()) }{ dots(progress.found(lesson.id())) }</a> }
    };
    let card = |(index, lessons): (u8, &[Lesson])| {
        let head = group("h2", hue(index), [creature(index), lessons[0].group.into()]);
        group("section", "card", std::iter::once(head).chain(lessons.iter().map(entry)))
    };
    let is_learnt = |lesson: &&Lesson| progress.found(lesson.id()) >= TO_LEARN;
    let learnt = LESSONS.iter().filter(is_learnt).count();
    let next = LESSONS.iter().find(|lesson| !is_learnt(lesson)).map(|lesson| {
        link("button primary", "play", &format!("Next: {}", lesson.name()), format!("#/learn/{}", lesson.id()), false)
    });
    let standing = html! {
        <div class="learn-standing">
            <p><b>{ format!("{learnt} of {} learnt", LESSONS.len()) }</b><i style={format!("background-size:{}%", learnt * 100 / LESSONS.len())} /></p>
            { next }
        </div>
    };
    let about = format!("A short lesson for each technique. Find it {TO_LEARN} times unaided, and it is yours.");
    let groups = (0..).zip(LESSONS.chunk_by(|one, other| one.group == other.group)).map(card);
    html! {
        <div class="page">
            { intro(1, "Learn Sudoku", &about, standing) }
            <div class="lessons">{ for groups }</div>
        </div>
    }
}
