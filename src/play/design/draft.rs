//! A draft: a design with its undo history, and how it is stored.

use serde::{Deserialize, Serialize};

use crate::engine::error::{Result, refuse};
use crate::engine::formats::own;
use crate::engine::grid::moves::{read_entries, write_entries};
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Entries, Grid};
use crate::play::storage::store::{FORMAT_VERSION, Store, Unreadable, parse_json};

pub const DRAFT_PREFIX: &str = "draft:";
pub(super) const MOST_STEPS: usize = 100;
/// The limit on a draft's undo history, as drafts share a few megabytes with every saved game.
pub(super) const MOST_BYTES: usize = 100_000;
/// This many steps are kept, however large they are.
const FEWEST_STEPS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    version: u32,
    /// Milliseconds since 1970, which order the list.
    changed: u64,
    /// Oldest first. Each is a grid in the project's own form, then a space and its solved grid if it has one.
    steps: Vec<String>,
    at: usize,
    #[serde(skip)]
    pub id: String,
    /// The draft's text as this tab last read or wrote it.
    #[serde(skip)]
    seen: Option<String>,
}

/// The name that a design is listed and printed under.
pub fn title(spec: &GridSpec) -> &str {
    if spec.title.trim().is_empty() { t!("design-untitled") } else { &spec.title }
}

pub fn check_draft(text: &str) -> std::result::Result<(), Unreadable> {
    Draft::parse(text).map(drop)
}

impl Draft {
    pub(super) fn new(id: String, grid: &Grid) -> Self {
        Self { version: FORMAT_VERSION, changed: 0, steps: vec![step(grid, None)], at: 0, id, seen: None }
    }

    fn parse(text: &str) -> std::result::Result<Self, Unreadable> {
        let draft: Self = parse_json(text)?;
        draft.design().map_err(|_| Unreadable::Damaged)?;
        Ok(Self { seen: Some(text.into()), ..draft })
    }

    pub(super) fn load(store: &Store, id: &str) -> Option<Self> {
        store.read(&key(id), Self::parse).map(|draft| Self { id: id.into(), ..draft })
    }

    /// Every stored draft, the most recently changed first.
    pub fn all(store: &Store) -> Vec<Self> {
        let mut drafts: Vec<Self> = Vec::new();
        for draft in store.keys(DRAFT_PREFIX).iter().filter_map(|key| Self::load(store, &key[DRAFT_PREFIX.len()..])) {
            drafts.insert(drafts.partition_point(|other| other.changed > draft.changed), draft);
        }
        drafts
    }

    pub fn delete(store: &Store, id: &str) {
        store.remove(&key(id));
    }

    /// Stores the draft. If another tab has changed it meanwhile, this one takes a new id, so that both are kept.
    pub fn save(&mut self, store: &Store, now: u64) {
        if self.is_stale(store) {
            self.id = free_id(store, now);
        }
        self.changed = now;
        let text = serde_json::to_string(self).unwrap_or_default();
        store.set(&key(&self.id), text.clone());
        self.seen = Some(text);
    }

    pub(super) fn is_stale(&self, store: &Store) -> bool {
        store.get(&key(&self.id)).is_some_and(|stored| Some(stored) != self.seen)
    }

    pub(super) fn is_untouched_copy_of(&self, other: &Self) -> bool {
        self.steps == other.steps
    }

    /// The present step's grid, and its solved grid.
    pub fn design(&self) -> Result<(Grid, Option<Entries>)> {
        let Some(step) = self.steps.get(self.at) else { refuse!("design-no-such-step") };
        let (puzzle, letters) = step.split_once(' ').unwrap_or((step, ""));
        let grid = Grid::new(own::read(puzzle)?)?;
        let solution = read_entries(letters).filter(|solution| grid.is_filled_by(solution));
        Ok((grid, solution))
    }

    /// Adds a step after the present one, unless it changes nothing.
    pub(super) fn push(&mut self, grid: &Grid, solution: Option<&Entries>) {
        let step = step(grid, solution);
        if self.steps[self.at] != step {
            self.steps.truncate(self.at + 1);
            self.steps.push(step);
            let is_heavy = |steps: &[String]| steps.iter().map(String::len).sum::<usize>() > MOST_BYTES;
            while self.steps.len() > MOST_STEPS || (self.steps.len() > FEWEST_STEPS && is_heavy(&self.steps)) {
                self.steps.remove(0);
            }
            self.at = self.steps.len() - 1;
        }
    }

    /// Rewrites the present step.
    pub(super) fn amend(&mut self, grid: &Grid, solution: Option<&Entries>) {
        self.steps[self.at] = step(grid, solution);
    }

    pub fn can_undo_or_redo(&self, forward: bool) -> bool {
        if forward { self.at + 1 < self.steps.len() } else { self.at > 0 }
    }

    /// The draft after one redo, or one undo.
    pub(super) fn travelled(&self, forward: bool) -> Option<Self> {
        self.can_undo_or_redo(forward)
            .then(|| Self { at: if forward { self.at + 1 } else { self.at - 1 }, ..self.clone() })
    }
}

fn key(id: &str) -> String {
    format!("{DRAFT_PREFIX}{id}")
}

pub(super) fn free_id(store: &Store, now: u64) -> String {
    let taken = store.keys(DRAFT_PREFIX);
    (now..).map(|number| format!("{number:x}")).find(|id| !taken.contains(&key(id))).unwrap_or_default()
}

fn step(grid: &Grid, solution: Option<&Entries>) -> String {
    let mut text = own::write(grid.spec());
    if let Some(solution) = solution {
        text.push(' ');
        text += &write_entries(solution);
    }
    text
}
