//! Makes drafts until one is a puzzle of the level.

use super::draft::{Draft, SMALL_GRID};
use super::{Drawn, Plan};
use crate::engine::error::{Error, Result};
use crate::engine::grid::techniques::Toolkit;
use crate::engine::recipe::Level;
use crate::engine::variant::aim::Aim;
use crate::engine::variant::carve::{Puzzle, count};
use crate::engine::variant::clued::CluedSolution;
use crate::engine::variant::effort::{Effort, FIRST_ATTEMPT, LATER_ATTEMPTS};

const ATTEMPTS: usize = 40;
/// After this many steps a puzzle that is too easy, or that opens with a plain single, will do.
const PATIENCE: u64 = 180_000;
/// The steps for each cell after which clues are no longer redrawn, once there is a puzzle to fall back on.
const REFINING_STEPS: u64 = 2800;

impl Aim<'_> {
    /// If every puzzle is too easy, this is the hardest of them.
    pub fn compose(&self, plan: &Plan, start: &CluedSolution, effort: &mut Effort) -> Result<Puzzle> {
        let refining = plan.givens.map_or(0, |_| REFINING_STEPS * self.canvas.cells.len().min(SMALL_GRID) as u64);
        let [patient_until, refining_until] =
            [PATIENCE + refining / 2, refining].map(|steps| effort.budget.left().saturating_sub(steps));
        // Refining may use up the patience in one attempt, and a true level matters more than few givens.
        let level_until = patient_until.saturating_sub(2 * refining);
        let (mut fallback, mut fewest_seen, mut missing) = (None::<((bool, bool, _), Puzzle)>, None, None);
        let mut cover = plan.cover;
        for attempt in 0..ATTEMPTS {
            let until = fallback.as_ref().map(|&((is_hard, ..), _)| if is_hard { patient_until } else { level_until });
            if effort.budget.is_spent() || until.is_some_and(|until| effort.budget.left() <= until) {
                break;
            }
            effort.stage = if attempt == 0 { FIRST_ATTEMPT } else { LATER_ATTEMPTS };
            effort.report(attempt, ATTEMPTS);
            let attempted = Plan { cover, ..*plan };
            let mut draft = Draft::new(self, &attempted, start, effort)?;
            let has = |kind: &&Drawn| draft.rules().any(|rule| kind.includes(rule));
            missing = plan.kinds.iter().find(|kind| !has(kind));
            if missing.is_some() {
                continue;
            }
            let grid = draft.finish(&attempted, if fallback.is_some() { refining_until } else { 0 }, effort)?;
            let Some((too_easy, hardest)) = self.judge(&grid, &draft.solution, effort) else { continue };
            let givens = count(&draft.clues);
            fewest_seen = Some(givens.min(fewest_seen.unwrap_or(givens)));
            // A large grid, or a range that was asked for, may have too many givens to hide every single.
            let opens_plainly = self.givens.is_none()
                && grid.cells().len() <= SMALL_GRID
                && draft.shows_a_single(&grid, &draft.clues, effort);
            let merit = (!too_easy, !opens_plainly, hardest);
            let puzzle = Puzzle { grid, solution: draft.solution };
            let in_range = self.givens.is_none_or(|(fewest, most)| (fewest..=most).contains(&givens));
            // Clues that say very much leave nothing hard to find, so the next attempt has fewer.
            cover = if in_range && too_easy { (cover * 5 / 6).max(plan.cover / 2) } else { plan.cover };
            if in_range && !too_easy && !opens_plainly {
                return Ok(puzzle);
            } else if in_range && fallback.as_ref().is_none_or(|&(so_far, _)| merit > so_far) {
                fallback = Some((merit, puzzle));
            }
        }
        fallback.map(|(_, puzzle)| puzzle).ok_or_else(|| match missing {
            Some(kind) if fewest_seen.is_none() && !effort.budget.is_spent() => {
                Error::new(msg!("variant-no-place", clues = kind.many()))
            }
            _ => self.failure(fewest_seen),
        })
    }

    /// The techniques that are cheap enough to try every choice with.
    pub(super) fn quick_toolkit(&self) -> Toolkit {
        self.toolkit.without(self.toolkit.without(Toolkit::variant(Level::Medium)))
    }
}
