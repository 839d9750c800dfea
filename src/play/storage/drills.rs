//! The player's progress through the lessons and their drills.

use serde::{Deserialize, Serialize};

use super::store::{FORMAT_VERSION, Store, Unreadable, parse_json};

pub const DRILLS_KEY: &str = "drills";
/// This many drills found make a lesson done.
pub const TO_LEARN: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Lesson ids, each with how many of its drills were found unaided.
    found: Vec<(String, u32)>,
    /// The lessons that were finished, even with help, or tested out of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    done: Vec<String>,
}

impl Progress {
    pub fn load(store: &Store) -> Self {
        store.read(DRILLS_KEY, parse_json).unwrap_or_default()
    }

    pub fn found(&self, technique: &str) -> u32 {
        self.found.iter().find(|(id, _)| id == technique).map_or(0, |(_, count)| *count)
    }

    pub fn count_one(store: &Store, technique: &str) {
        let mut progress = Self::load(store);
        progress.raise(technique, progress.found(technique).saturating_add(1));
        store.set(DRILLS_KEY, progress.text());
    }

    pub fn is_done(&self, lesson: &str) -> bool {
        self.found(lesson) >= TO_LEARN || self.done.iter().any(|id| id == lesson)
    }

    pub fn finish(store: &Store, lesson: &str) {
        let mut progress = Self::load(store);
        progress.tick(lesson);
        store.set(DRILLS_KEY, progress.text());
    }

    fn tick(&mut self, lesson: &str) {
        if !self.done.iter().any(|id| id == lesson) {
            self.done.push(lesson.to_string());
        }
    }

    fn raise(&mut self, technique: &str, count: u32) {
        match self.found.iter_mut().find(|(id, _)| id == technique) {
            Some((_, kept)) => *kept = count.max(*kept),
            None => self.found.push((technique.to_string(), count)),
        }
    }

    fn text(self) -> String {
        serde_json::to_string(&Self { version: FORMAT_VERSION, ..self }).unwrap_or_default()
    }
}

/// Merges two stored texts by keeping each higher count and every lesson done, so that a second restore adds nothing.
pub fn merge(ours: Option<&str>, theirs: &str) -> Result<String, Unreadable> {
    let mut progress: Progress = ours.map_or(Ok(Progress::default()), parse_json)?;
    let theirs: Progress = parse_json(theirs)?;
    theirs.done.iter().for_each(|lesson| progress.tick(lesson));
    theirs.found.iter().for_each(|(technique, count)| progress.raise(technique, *count));
    Ok(progress.text())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::storage::store::testing::MemoryBackend;

    #[test]
    fn merging_keeps_the_higher_count() {
        let store = Store::new(MemoryBackend::default());
        (0..2).for_each(|_| Progress::count_one(&store, "x-wing"));
        let theirs = r#"{"version":1,"found":[["x-wing",1],["pointing",4]]}"#;
        let merged: Progress = parse_json(&merge(store.get(DRILLS_KEY).as_deref(), theirs).unwrap()).unwrap();
        assert_eq!((merged.found("x-wing"), merged.found("pointing")), (2, 4));
        assert!(merged.is_done("pointing") && !merged.is_done("x-wing"));
    }

    #[test]
    fn merging_keeps_the_lessons_done_on_either_side_and_only_once() {
        let store = Store::new(MemoryBackend::default());
        Progress::finish(&store, "rules");
        let theirs = r#"{"version":2,"found":[],"done":["scanning","rules"]}"#;
        let merged = merge(store.get(DRILLS_KEY).as_deref(), theirs).unwrap();
        assert_eq!(parse_json::<Progress>(&merged).unwrap().done, ["rules", "scanning"]);
        assert_eq!(merge(Some(&merged), theirs).unwrap(), merged);
    }
}
