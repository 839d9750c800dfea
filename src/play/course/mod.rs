//! The courses of the Learn page. Their words are in `courses.txt` and `reference.txt`, which [`read`] describes.

mod read;

use std::sync::LazyLock;

use crate::engine::catalogue::GameId;
use crate::engine::recipe::Recipe;

#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub id: &'static str,
    pub name: &'static str,
    pub about: &'static str,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in addresses and in stored progress.
    pub id: &'static str,
    pub name: &'static str,
    /// The idea in a line.
    pub gist: &'static str,
    pub game: GameId,
    /// The id of the technique that its drills ask for.
    pub technique: &'static str,
    /// The puzzles that its positions come from. With `None`, a 9x9 Sudoku is made for the technique.
    recipe: Option<Recipe>,
    /// What is said before the worked example, a page at a time.
    pub pages: Vec<(Figure, String)>,
    /// What to do in a drill.
    pub task: &'static str,
}

/// What is drawn on the example's board beside a page of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Nothing,
    Pattern,
    Row,
    Column,
    Box,
    /// The cell r2c3.
    Cell,
    /// A filled cell, and those that it sees.
    Sees,
}

pub const REFERENCE: &str = "reference";

/// Sudoku comes first, and the reference last.
pub static COURSES: LazyLock<Vec<Course>> =
    LazyLock::new(|| read::courses(concat!(include_str!("courses.txt"), include_str!("reference.txt"))));

pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    COURSES.iter().flat_map(Course::lessons)
}

/// The lesson on a technique. "trial" is Sudoku's: [`lesson_in`] tells the games apart.
pub fn lesson_of(technique: &str) -> Option<&'static Lesson> {
    Lesson::find(technique).or_else(|| lessons().find(|lesson| lesson.technique == technique))
}

/// The lesson on a technique as it is used in that game.
pub fn lesson_in(game: GameId, technique: &str) -> Option<&'static Lesson> {
    match game {
        GameId::Sudoku | GameId::Multiverse | GameId::Variant => lesson_of(technique),
        _ => lessons().find(|lesson| lesson.game == game && lesson.technique == technique),
    }
}

impl Course {
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn href(&self) -> String {
        if self.id == COURSES[0].id { "#/learn".into() } else { format!("#/learn/course/{}", self.id) }
    }
}

impl Lesson {
    pub fn find(id: &str) -> Option<&'static Self> {
        lessons().find(|lesson| lesson.id == id)
    }

    pub fn href(&self) -> String {
        format!("#/learn/{}", self.id)
    }
}
