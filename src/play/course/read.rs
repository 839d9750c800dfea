//! Reads the outline of the courses. A line is `# course`, `## chapter`, or a lesson, whose fields are parted by ` | `:
//!
//! 1. Its id.
//! 2. The [`Figure`] beside each of its pages.
//! 3. Where its positions come from: game, technique, level, and perhaps a size or variant settings. Without these, its
//!    id is a technique of 9x9 Sudoku.

use super::{Chapter, Course, Figure, Lesson};
use crate::engine::catalogue::GameId;
use crate::engine::recipe::{Recipe, Seed};

pub(super) fn courses(text: &'static str) -> Vec<Course> {
    let mut courses = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        add(&mut courses, line).expect("the courses are built in, and a test reads them");
    }
    courses
}

fn add(courses: &mut Vec<Course>, line: &'static str) -> Option<()> {
    match line.split_once(' ')? {
        ("#", id) => courses.push(Course { id, chapters: Vec::new() }),
        ("##", id) => courses.last_mut()?.chapters.push(Chapter { id, lessons: Vec::new() }),
        _ => courses.last_mut()?.chapters.last_mut()?.lessons.push(lesson(line)?),
    }
    Some(())
}

fn lesson(line: &'static str) -> Option<Lesson> {
    let mut fields = line.split(" | ");
    let [id, figures, game, technique, level, more] = [(); 6].map(|()| fields.next().unwrap_or_default());
    let figures = figures.split(' ').map(figure).collect::<Option<_>>()?;
    if game.is_empty() {
        return Some(Lesson { id, game: GameId::Sudoku, technique: id, recipe: None, figures });
    }
    let (size, variant) = (more.parse().ok(), more.contains('=').then(|| more.to_string()));
    let recipe = Recipe { size, variant, ..Recipe::new(Seed::Number(0), level.parse().ok()?) };
    Some(Lesson { id, game: game.parse().ok()?, technique, recipe: Some(recipe), figures })
}

fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "nothing" => Figure::Nothing,
        "pattern" => Figure::Pattern,
        "row" => Figure::Row,
        "column" => Figure::Column,
        "box" => Figure::Box,
        "cell" => Figure::Cell,
        "sees" => Figure::Sees,
        _ => return None,
    })
}
