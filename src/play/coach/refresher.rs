//! A refresher: a short run of exercises on the techniques that are due, from the player's own positions first.

#[cfg(test)]
mod tests;

use super::skills::{Kept, Skill, Skills};
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::grid::rules::GridRules;
use crate::engine::jobs::Request;
use crate::engine::text::Text;
use crate::play::course::{self, Lesson};
use crate::play::storage::drills::Progress;

pub const ADDRESS: &str = "#/learn/refresher";
const MOST_TECHNIQUES: usize = 3;
/// A larger grid needs a zoom, which an exercise lacks.
const MOST_CELLS: usize = 81;

/// One exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The lesson that names its technique.
    pub lesson: &'static Lesson,
    /// The lesson whose drill it is, unless it is the player's own position.
    pub drills: &'static Lesson,
    pub own: Option<Kept>,
}

/// What a refresher did to a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Solid,
    /// It was found unaided, and returns on that day.
    Firmer(Date),
    /// It was missed, and returns tomorrow.
    Missed,
    /// Its exercises were passed over.
    StillDue,
}

/// The shaky techniques that have a lesson, and so a name and drills, the first due first.
pub fn shaky(skills: &Skills) -> Vec<(&Skill, &'static Lesson)> {
    let with_lesson = |skill| Some((skill, lesson_of(skill)?));
    let mut shaky: Vec<_> = skills.all().iter().filter(|skill| skill.due().is_some()).filter_map(with_lesson).collect();
    shaky.sort_by_key(|(skill, _)| skill.due());
    shaky
}

fn lesson_of(skill: &Skill) -> Option<&'static Lesson> {
    course::lesson_in(skill.game, &skill.technique)
}

/// The techniques that today's refresher goes over. Any more wait for the next.
pub fn due(skills: &Skills, today: Date) -> Vec<(&Skill, &'static Lesson)> {
    shaky(skills).into_iter().filter(|(skill, _)| skill.is_due(today)).take(MOST_TECHNIQUES).collect()
}

/// Each technique in turn, and round again: three exercises for one technique, and four for more.
pub fn plan(skills: &Skills, progress: &Progress, today: Date) -> Vec<Turn> {
    let due = due(skills, today);
    let turn = |index: usize| {
        let (skill, lesson) = due[index % due.len()];
        // Each box takes the next position, so that none is passed again by remembering its answer.
        let own = skill.missed.iter().filter(|kept| fits(kept)).nth(skill.passes).filter(|_| index < due.len());
        Turn { lesson, drills: drills_of(lesson, progress), own: own.cloned() }
    };
    let length = match due.len() {
        0 => 0,
        1 => 3,
        _ => 4,
    };
    (0..length).map(turn).collect()
}

fn fits(kept: &Kept) -> bool {
    let position = kept.position.game.open(&kept.position.puzzle);
    position.is_ok_and(|position| position.typed::<GridRules>().is_none_or(|board| board.puzzle.area() <= MOST_CELLS))
}

/// Two lessons may teach one technique. The drills are those of the last that the player has done.
fn drills_of(lesson: &'static Lesson, progress: &Progress) -> &'static Lesson {
    let same = course::lessons().filter(|other| other.game == lesson.game && other.skill() == lesson.skill());
    let is_done = |other: &&Lesson| progress.is_done(other.id);
    Some(lesson).filter(is_done).or_else(|| same.filter(is_done).last()).unwrap_or(lesson)
}

impl Turn {
    pub fn game(&self) -> GameId {
        self.own.as_ref().map_or(self.drills.game, |kept| kept.position.game)
    }

    /// The job that sets it up.
    pub fn request(&self, seed: u64) -> Request {
        match self.own.clone() {
            Some(Kept { position, .. }) => Request::DrillAt {
                game: position.game,
                puzzle: position.puzzle,
                moves: position.moves,
                technique: self.lesson.technique.into(),
            },
            None => self.drills.drill(seed),
        }
    }

    pub fn task(&self) -> Text {
        match (&self.own, self.lesson.technique) {
            // The lessons ask for one kind of house each, but a game's may be in any.
            (Some(_), "hidden-single") => msg!("refresher-hidden-single-task"),
            (Some(_), _) => self.lesson.task(),
            (None, _) => self.drills.task(),
        }
    }

    /// Where its position comes from.
    pub fn origin(&self, today: Date) -> String {
        let Some(kept) = &self.own else { return t!("refresher-new-position").into() };
        let game = match kept.position.game {
            GameId::Variant => msg!("refresher-variant"),
            game => game.name().into(),
        };
        let puzzle = match kept.series() {
            Some(series) => msg!("refresher-puzzle", level = series.level.name(), game),
            None => game,
        };
        match kept.day > today.add_days(-7) {
            true => t!("refresher-from-weekday", puzzle, weekday = kept.day.weekday_name()),
            false => t!("refresher-from-date", puzzle, date = kept.day.short()),
        }
    }
}

/// What became of each technique of a refresher, given the picture as it is now.
pub fn changes(turns: &[Turn], skills: &Skills, today: Date) -> Vec<(&'static Lesson, Change)> {
    let mut changes: Vec<(&Lesson, Change)> = Vec::new();
    for &Turn { lesson, .. } in turns {
        let change = match skills.get(lesson.game, lesson.technique).map(|skill| (skill.due(), skill.passes)) {
            Some((None, _)) => Change::Solid,
            Some((Some(due), 0)) if due > today => Change::Missed,
            Some((Some(due), _)) if due > today => Change::Firmer(due),
            _ => Change::StillDue,
        };
        if changes.iter().all(|(other, _)| other.id != lesson.id) {
            changes.push((lesson, change));
        }
    }
    changes
}

impl Change {
    pub fn words(self, today: Date) -> String {
        match self {
            Self::Solid => t!("refresher-solid").into(),
            Self::Firmer(due) => {
                t!("refresher-firmer", days = due.ordinal() - today.ordinal(), date = due.short())
            }
            Self::Missed => t!("refresher-missed").into(),
            Self::StillDue => t!("refresher-still-due").into(),
        }
    }
}
