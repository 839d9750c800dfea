//! Takes clues away for as long as logic still solves the grid, which also proves its solution the only one.
//!
//! Trying each clue in turn would solve the grid from the start every time. Here the clues are halved: all that
//! follows from one half is worked out once, and shared by every trial in the other.

use std::rc::Rc;

use super::effort::Effort;
use super::knowledge::{Clue, Knowledge};
use crate::engine::error::Result;
use crate::engine::grid::techniques::Toolkit;
use crate::engine::grid::{Grid, Symbol};

struct Digger<'a, 'b> {
    solution: &'a [Option<Symbol>],
    toolkit: Toolkit,
    effort: &'a mut Effort<'b>,
    kept: Vec<Clue>,
    decided: usize,
    total: usize,
}

/// The `optional` clues that the toolkit cannot do without, given the grid's rules and the `fixed` clues. Earlier
/// ones are given up first. If not even all of them are enough, the answer is not either: the caller checks.
pub(super) fn dig(
    grid: &Rc<Grid>,
    solution: &[Option<Symbol>],
    fixed: &[Clue],
    optional: &[Clue],
    toolkit: Toolkit,
    effort: &mut Effort,
) -> Result<Vec<Clue>> {
    let known = Knowledge::new(grid).with(fixed, solution, toolkit, effort)?;
    let mut digger = Digger { solution, toolkit, effort, kept: Vec::new(), decided: 0, total: optional.len() };
    digger.decide(known, optional)?;
    Ok(digger.kept)
}

impl Digger<'_, '_> {
    /// `known` rests on the clues kept so far and all those that come after `clues`.
    fn decide(&mut self, known: Knowledge, clues: &[Clue]) -> Result<()> {
        let is_news = |clue: &Clue| !clue.rules.is_empty() || known.lacks(clue);
        let needless = known.solved || !clues.iter().any(is_news);
        if needless || clues.len() == 1 || self.effort.budget.is_spent() {
            self.kept.extend_from_slice(if needless { &[] } else { clues });
            self.decided += clues.len();
            self.effort.report(self.decided, self.total);
            return Ok(());
        }
        let (earlier, later) = clues.split_at(clues.len() / 2);
        let already_kept = self.kept.len();
        let with_later = self.extended(known.clone(), later)?;
        self.decide(with_later, earlier)?;
        let newly_kept = self.kept[already_kept..].to_vec();
        let with_kept = self.extended(known, &newly_kept)?;
        self.decide(with_kept, later)
    }

    fn extended(&mut self, mut known: Knowledge, clues: &[Clue]) -> Result<Knowledge> {
        if known.tell(clues, self.solution)? {
            known.think(self.toolkit, self.effort);
        }
        Ok(known)
    }
}
