//! The courses of the Learn page. Their outline is `courses.txt`, which [`read`] describes.

mod figures;
mod read;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::engine::catalogue::GameId;
use crate::engine::drills::{PENCIL_MARKS, SCANNING};
use crate::engine::jobs::Request;
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::step::symbol_token;
use crate::engine::text::Text;
use crate::play::storage::drills::Progress;

#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub id: &'static str,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub id: &'static str,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in addresses and in stored progress.
    pub id: &'static str,
    pub game: GameId,
    /// The id of the technique that its drills ask for.
    pub technique: &'static str,
    /// The puzzles that its positions come from. With `None`, a 9x9 Sudoku is made for the technique.
    recipe: Option<Recipe>,
    /// One for each page that comes before the worked example.
    pub figures: Vec<Figure>,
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

/// Sudoku comes first, and the reference last.
pub static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| read::courses(include_str!("courses.txt")));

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
    pub fn name(&self) -> Text {
        msg!(format!("course-{}-name", self.id))
    }

    pub fn about(&self) -> Text {
        msg!(format!("course-{}-about", self.id))
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn is_reference(&self) -> bool {
        self.id == "reference"
    }

    /// The first lesson that is not done.
    pub fn next(&self, progress: &Progress) -> Option<&Lesson> {
        self.lessons().find(|lesson| !progress.is_done(lesson.id))
    }

    /// Someone who started in the middle goes on from there, and comes round to the start at the end.
    pub fn next_after(&self, done: &Lesson, progress: &Progress) -> Option<&Lesson> {
        let mut later = self.lessons().skip_while(|lesson| lesson.id != done.id);
        later.find(|lesson| !progress.is_done(lesson.id)).or_else(|| self.next(progress))
    }

    pub fn href(&self) -> String {
        if self.id == COURSES[0].id { "#/learn".into() } else { format!("#/learn/course/{}", self.id) }
    }
}

impl Chapter {
    pub fn name(&self) -> Text {
        msg!(format!("chapter-{}-name", self.id))
    }

    pub fn about(&self) -> Text {
        msg!(format!("chapter-{}-about", self.id))
    }

    pub fn test_href(&self) -> String {
        format!("#/learn/test/{}", self.id)
    }
}

impl Lesson {
    pub fn find(id: &str) -> Option<&'static Self> {
        lessons().find(|lesson| lesson.id == id)
    }

    pub fn href(&self) -> String {
        format!("#/learn/{}", self.id)
    }

    pub fn name(&self) -> Text {
        msg!(format!("lesson-{}-name", self.id))
    }

    /// The idea in a line.
    pub fn gist(&self) -> Text {
        msg!(format!("lesson-{}-gist", self.id))
    }

    /// What to do in a drill.
    pub fn task(&self) -> Text {
        msg!(format!("lesson-{}-task", self.id))
    }

    /// What is said before the worked example, a page at a time.
    pub fn pages(&self) -> impl Iterator<Item = Text> {
        let [one, two, three, four] = [0, 1, 2, 3].map(symbol_token);
        (1..=self.figures.len()).map(move |page| msg!(format!("lesson-{}-page-{page}", self.id), one, two, three, four))
    }

    pub fn course(&self) -> &'static Course {
        COURSES.iter().find(|course| course.lessons().any(|lesson| lesson.id == self.id)).unwrap_or(&COURSES[0])
    }

    /// The technique that the coach knows it by, if it teaches one.
    pub fn skill(&self) -> Option<&'static str> {
        match self.technique {
            PENCIL_MARKS => None,
            SCANNING => Some("hidden-single"),
            technique => Some(technique),
        }
    }

    /// The job that finds a position for its example or a drill.
    pub fn drill(&self, seed: u64) -> Request {
        let technique = self.technique.to_string();
        match self.recipe.clone() {
            Some(recipe) => {
                Request::DrillFrom { game: self.game, recipe: Recipe { seed: Seed::Number(seed), ..recipe }, technique }
            }
            None => Request::Drill { technique, seed },
        }
    }

    /// The job that makes a puzzle which needs it. The answer is a deal, or a drill whose puzzle is the one.
    pub fn whole_puzzle(&self, seed: u64) -> Request {
        let hardest = |technique: &str| {
            let recipe = Recipe { technique: Some(technique.into()), ..Recipe::new(Seed::Number(seed), Level::Easy) };
            Request::Deal { game: self.game, recipe }
        };
        match (&self.recipe, self.technique) {
            (None, technique) | (_, technique @ "hidden-single") => hardest(technique),
            _ => self.drill(seed),
        }
    }
}
