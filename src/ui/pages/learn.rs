//! The Learn page: every technique's lesson, and how far the player has come with each.

use yew::prelude::*;

use super::drill::DrillPage;
use super::progress_dots::dots;
use crate::engine::sudoku::drills::{LESSONS, Lesson};
use crate::platform::storage::store;
use crate::play::storage::drills::{Progress, TO_LEARN};
use crate::ui::creatures::{creature, hue};
use crate::ui::shell::Shell;
use crate::ui::widgets::{group, text};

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
    let learnt = LESSONS.iter().filter(|lesson| progress.found(lesson.id()) >= TO_LEARN).count();
    let about = format!(
        "A short lesson for each technique, then positions in which it is the easiest move. Find it {TO_LEARN} times \
         unaided and it is yours. You have learnt {learnt} of {}.",
        LESSONS.len()
    );
    let groups = (0..).zip(LESSONS.chunk_by(|one, other| one.group == other.group)).map(card);
    html! {
        <div class="page">
            <div class="section"><h1>{ "Learn Sudoku" }</h1><p class="aside">{ about }</p></div>
            <div class="lessons">{ for groups }</div>
        </div>
    }
}
