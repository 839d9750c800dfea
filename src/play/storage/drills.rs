//! The player's progress through the drills, and the marking of an answer.

use serde::{Deserialize, Serialize};

use super::store::{FORMAT_VERSION, Store, Unreadable, parse_json};
use crate::engine::grid::moves::{Edit, GridMove};
use crate::engine::grid::{Cell, Symbol};
use crate::engine::step::Step;

pub const DRILLS_KEY: &str = "drills";
/// This many drills found unaided make a technique learnt.
pub const TO_LEARN: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Technique ids, each with how many of its drills were found unaided.
    found: Vec<(String, u32)>,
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

/// Merges two stored texts by keeping each technique's higher count, so that restoring a backup twice adds nothing.
pub fn merge(ours: Option<&str>, theirs: &str) -> Result<String, Unreadable> {
    let mut progress: Progress = ours.map_or(Ok(Progress::default()), parse_json)?;
    parse_json::<Progress>(theirs)?.found.iter().for_each(|(technique, count)| progress.raise(technique, *count));
    Ok(progress.text())
}

fn edits(step: &Step) -> Vec<Edit> {
    step.action.parse::<GridMove>().unwrap_or_default().0
}

/// Whether the step ends in a value placed, rather than only in candidates removed.
pub fn places(step: &Step) -> bool {
    edits(step).iter().any(|edit| matches!(edit, Edit::Enter(..)))
}

/// The step whose conclusion the player has picked out.
pub fn matching(answers: &[Step], cell: Cell, symbol: Symbol) -> Option<&Step> {
    let claim = |step: &Step| if places(step) { Edit::Enter(cell, symbol) } else { Edit::Strike(cell, symbol) };
    answers.iter().find(|step| edits(step).contains(&claim(step)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::step::Page;
    use crate::play::storage::store::testing::MemoryBackend;

    #[test]
    fn only_a_conclusion_of_the_technique_is_right() {
        let step = |action: &str| Step {
            technique: String::new(),
            title: String::new(),
            look: Page::default(),
            pages: Vec::new(),
            action: action.into(),
        };
        let answers = [step("X3a,X4a"), step("X7b,V8c")];
        assert_eq!(matching(&answers, 4, 0), Some(&answers[0]));
        assert_eq!(matching(&answers, 8, 2), Some(&answers[1]));
        assert_eq!(matching(&answers, 4, 1), None);
        assert_eq!(matching(&answers, 7, 1), None, "a step that places is answered with its value");
    }

    #[test]
    fn merging_keeps_the_higher_count() {
        let store = Store::new(MemoryBackend::default());
        (0..2).for_each(|_| Progress::count_one(&store, "x-wing"));
        let theirs = r#"{"version":1,"found":[["x-wing",1],["pointing",4]]}"#;
        let merged: Progress = parse_json(&merge(store.get(DRILLS_KEY).as_deref(), theirs).unwrap()).unwrap();
        assert_eq!((merged.found("x-wing"), merged.found("pointing")), (2, 4));
    }
}
