//! Reads the courses' text. Fields are parted by ` | `.
//!
//! | A line that starts with | Is |
//! |---|---|
//! | `#`, `##`, `###` | A course, a chapter or a lesson: its id, its name, and a line about it |
//! | `=` | Where the lesson's positions come from: game, technique, level, and perhaps a size or variant settings. Without it, the lesson's id is a technique of 9x9 Sudoku |
//! | `?` | The task of its drills |
//! | anything else | A page. It may start with a [`Figure`], as in `[row]`, and `{1}` stands for the first value |

use super::{Chapter, Course, Figure, Lesson};
use crate::engine::catalogue::GameId;
use crate::engine::recipe::{Recipe, Seed};
use crate::engine::step::symbol_token;

const FIGURES: [(&str, Figure); 6] = [
    ("[] ", Figure::Nothing),
    ("[row] ", Figure::Row),
    ("[column] ", Figure::Column),
    ("[box] ", Figure::Box),
    ("[cell] ", Figure::Cell),
    ("[sees] ", Figure::Sees),
];

pub(super) fn courses(text: &'static str) -> Vec<Course> {
    let mut courses = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        add(&mut courses, line).expect("the courses are built in, and a test reads them");
    }
    courses
}

fn add(courses: &mut Vec<Course>, line: &'static str) -> Option<()> {
    let (sign, rest) = line.split_once(' ')?;
    let mut fields = rest.split(" | ");
    let [id, name, about, more] = [(); 4].map(|()| fields.next().unwrap_or_default());
    if sign == "#" {
        courses.push(Course { id, name, about, chapters: Vec::new() });
        return Some(());
    }
    let chapters = &mut courses.last_mut()?.chapters;
    if sign == "##" {
        chapters.push(Chapter { id, name, about, lessons: Vec::new() });
        return Some(());
    }
    let lessons = &mut chapters.last_mut()?.lessons;
    match sign {
        "###" => {
            let (game, pages) = (GameId::Sudoku, Vec::new());
            lessons.push(Lesson { id, name, gist: about, game, technique: id, recipe: None, pages, task: "" });
        }
        "=" => {
            let (lesson, size) = (lessons.last_mut()?, more.parse().ok());
            let variant = more.contains('=').then(|| more.to_string());
            let recipe = Recipe { size, variant, ..Recipe::new(Seed::Number(0), about.parse().ok()?) };
            (lesson.game, lesson.technique, lesson.recipe) = (id.parse().ok()?, name, Some(recipe));
        }
        "?" => lessons.last_mut()?.task = rest,
        _ => lessons.last_mut()?.pages.push(page(line)),
    }
    Some(())
}

fn page(line: &str) -> (Figure, String) {
    let drawn = FIGURES.iter().find_map(|&(sign, figure)| Some((figure, line.strip_prefix(sign)?)));
    let (figure, words) = drawn.unwrap_or((Figure::Pattern, line));
    let with_token =
        |words: String, symbol: u8| words.replace(&format!("{{{}}}", symbol + 1), &symbol_token(symbol).to_string());
    (figure, (0..4).fold(words.to_string(), with_token))
}
