//! A technique's lesson, and how one is looked up.

use super::{LESSONS, Technique};
use crate::engine::error::{Error, Result};
use crate::engine::step::list;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub technique: Technique,
    /// The heading that it comes under. A group's lessons are next to each other.
    pub group: &'static str,
    pub text: &'static str,
    /// What to do in a drill.
    pub task: &'static str,
}

impl Lesson {
    pub fn find(id: &str) -> Result<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id() == id).ok_or_else(|| {
            let ids = list(LESSONS.iter().map(|lesson| lesson.id().to_string()), "or");
            Error::new(format!("\"{id}\" is not a Sudoku technique: use {ids}."))
        })
    }

    pub fn id(&self) -> &'static str {
        self.technique.id()
    }

    pub fn name(&self) -> &'static str {
        self.technique.name()
    }
}
