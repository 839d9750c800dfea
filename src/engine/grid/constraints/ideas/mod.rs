//! How a clue's pruning is told: one idea a step, each with its own removals, words and drawing.

mod outcome;
mod scene;
mod sums;

pub use outcome::outcome;
pub use scene::Scene;

use super::Constraint;
use super::words::either;
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::text::Text;

/// The page never explains. Knowing that lets the linker leave every idea out of its download.
pub const EXPLAINS: bool = cfg!(any(feature = "worker", not(feature = "page")));

pub struct Idea {
    pub eliminate: Vec<(Cell, Symbol)>,
    /// A page each.
    pub reasons: Vec<Reason>,
    /// A sentence in the rule's own words, in place of [`outcome`].
    pub conclusion: Option<Text>,
    /// Where to look, if other clues may have the same idea. Those whose words are the same make one step.
    pub shared: Option<Text>,
}

/// The cells that a reason rests on, and the candidates to pick out in each.
pub type Evidence = Vec<(Cell, SymbolSet)>;

pub struct Reason {
    /// A sentence or two.
    pub text: Text,
    pub shown: Evidence,
}

impl Idea {
    /// Adds a page.
    pub fn because(mut self, text: Text, shown: Evidence) -> Self {
        self.reasons.push(Reason { text, shown });
        self
    }

    /// Adds a page before the others.
    pub fn given(mut self, text: Text, shown: Evidence) -> Self {
        self.reasons.insert(0, Reason { text, shown });
        self
    }

    pub fn so(self, conclusion: Text) -> Self {
        Self { conclusion: Some(conclusion), ..self }
    }

    pub fn shared_by(self, place: Text) -> Self {
        Self { shared: Some(place), ..self }
    }

    /// The cells that lose something.
    pub fn cells(&self) -> Vec<Cell> {
        self.eliminate.chunk_by(|one, other| one.0 == other.0).map(|run| run[0].0).collect()
    }

    /// The symbols that some cell loses.
    pub fn lost(&self) -> SymbolSet {
        self.eliminate.iter().map(|candidate| candidate.1).collect()
    }
}

/// The constraint's next idea, if it prunes anything.
///
/// It never removes more than the pruning does, so a hint is as sound as the search, and no stronger than the grader.
pub fn next(constraint: &dyn Constraint, scene: &Scene) -> Option<Idea> {
    let proved = constraint.idea(scene).and_then(|mut idea| {
        let count = idea.eliminate.len();
        idea.eliminate.retain(|&(cell, symbol)| !scene.after[cell].contains(symbol));
        idea.conclusion.take_if(|_| idea.eliminate.len() < count);
        (!idea.eliminate.is_empty()).then_some(idea)
    });
    proved.or_else(|| {
        scene.one_cell(|cell, lost| {
            let (lost, cell, name) = (either(lost), scene.cell(cell), &scene.name);
            msg!("idea-no-way", lost, cell, name)
        })
    })
}
