//! Takes clues from one clued solution after another, until a puzzle is as hard as was asked and has fitting givens.

use std::rc::Rc;

use super::aim::{Aim, Spare, Tuning};
use super::clued::CluedSolution;
use super::dig::dig;
use super::effort::{Effort, FIRST_ATTEMPT, LATER_ATTEMPTS, UNREPORTED};
use super::knowledge::Clue;
use super::variety::is_varied;
use crate::engine::error::{Error, Result};
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{GridSpec, PairKind, Rule};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::grid::{Candidates, Cell, CellSet, Entries, Grid};

/// The number of attempts is this divided by the cells. Small grids seldom need much, but are quick to try again.
const ATTEMPTS_BY_CELLS: usize = 24_000;
/// An attempt that includes tuning counts as this many plain ones.
const TUNED_ATTEMPT_COST: usize = 10;
/// How many times to try trading givens for fewer, before an attempt is given up.
const TRADES: usize = 40;

pub(super) struct Puzzle {
    pub grid: Grid,
    pub solution: Entries,
}

impl Aim<'_> {
    /// If every puzzle is too easy, this is the hardest of them.
    pub fn carve(&self, mut clued: CluedSolution, effort: &mut Effort) -> Result<Puzzle> {
        let cost = if self.tuning == Tuning::None { 1 } else { TUNED_ATTEMPT_COST };
        let attempts = ATTEMPTS_BY_CELLS / self.canvas.cells.len() / cost;
        let (mut fallback, mut fewest_seen, mut refills) = (None, None, true);
        for attempt in 0..attempts {
            effort.stage = if attempt == 0 { FIRST_ATTEMPT } else { UNREPORTED };
            (self.add_clues)(&mut clued, effort.rng);
            self.tune(&mut clued, effort)?;
            let grid = self.puzzle_from(&clued, effort)?;
            let givens = grid.givens().iter().flatten().count();
            if let Some((too_easy, hardest)) = self.judge(&grid, &clued.solution, effort) {
                fewest_seen = Some(givens.min(fewest_seen.unwrap_or(givens)));
                let puzzle = Puzzle { grid, solution: clued.solution.clone() };
                let in_range = self.givens.is_none_or(|(fewest, most)| (fewest..=most).contains(&givens));
                if in_range && !too_easy {
                    return Ok(puzzle);
                } else if in_range && fallback.as_ref().is_none_or(|&(so_far, _)| hardest > so_far) {
                    fallback = Some((hardest, puzzle));
                }
            }
            if effort.budget.is_spent() {
                break;
            }
            effort.stage = LATER_ATTEMPTS;
            effort.report(attempt, attempts);
            // Where solutions are slow to come by, one has to serve for every attempt.
            let fresh = refills.then(|| effort.refill(&clued.frame, &vec![None; clued.solution.len()])).flatten();
            refills = fresh.is_some();
            clued.solution = fresh.filter(|fresh| is_varied(&clued.frame, fresh)).unwrap_or(clued.solution);
        }
        fallback.map(|(_, puzzle)| puzzle).ok_or_else(|| self.failure(fewest_seen))
    }

    /// Solves the puzzle from the start. If that works, whether it is too easy, and the hardest technique used.
    pub fn judge(&self, grid: &Grid, solution: &Entries, effort: &mut Effort) -> Option<(bool, Option<Technique>)> {
        let mut candidates = Candidates::new(grid, grid.givens());
        let first = self.easier.map(|easier| effort.reason(grid, &mut candidates, easier)).filter(|run| run.solved);
        let run = first.unwrap_or_else(|| effort.reason(grid, &mut candidates, self.toolkit));
        (run.solved && candidates.entries() == solution).then_some((first.is_some(), run.hardest))
    }

    pub fn failure(&self, fewest_seen: Option<usize>) -> Error {
        Error::new(match (self.givens, fewest_seen) {
            (Some((_, 0)), Some(_)) => msg!("variant-needs-givens"),
            (Some((_, most)), Some(seen)) if seen > most => {
                msg!("variant-needs-more-givens", most, seen)
            }
            (Some((fewest, most)), Some(_)) => {
                msg!("variant-needs-wider-range", fewest, most)
            }
            _ => {
                msg!("variant-over-budget")
            }
        })
    }

    fn puzzle_from(&self, clued: &CluedSolution, effort: &mut Effort) -> Result<Grid> {
        let mut grid = Rc::new(Grid::new(clued.spec.clone())?);
        let solution = &clued.solution;
        let all = self.possible_givens(&grid, effort);
        let mut givens = dig(&grid, solution, &[], &all, self.toolkit, effort)?;
        let (fewest, most) = self.givens.unwrap_or((0, usize::MAX));
        for _ in 0..TRADES {
            if count(&givens) <= most || most == 0 {
                break;
            }
            // A few new givens may stand in for more old ones.
            let mut offer = givens.clone();
            effort.rng.shuffle(&mut offer);
            offer.extend((0..3).filter_map(|_| effort.rng.pick(&all)).cloned());
            let traded = dig(&grid, solution, &[], &offer, self.toolkit, effort)?;
            if count(&traded) <= count(&givens) {
                givens = traded;
            }
        }
        if self.spare != Spare::Nothing && count(&givens) <= most {
            let mut spec = clued.spec.clone();
            let spare = self.take_spare(&mut spec, effort);
            let kept = dig(&Rc::new(Grid::new(spec.clone())?), solution, &givens, &spare, self.toolkit, effort)?;
            spec.rules.extend(kept.into_iter().flat_map(|clue| clue.rules));
            grid = Rc::new(Grid::new(spec)?);
        }
        let mut solves = |easier: Option<Toolkit>, givens: &[Clue]| {
            easier.is_some_and(|easier| {
                effort.reason(&grid, &mut Candidates::new(&grid, &entries(givens, solution)), easier).solved
            })
        };
        let bonus = (count(&all) - count(&givens)) * self.extra_givens / 100;
        let bonus = if bonus == 0 || most == 0 || solves(self.easier, &givens) { 0 } else { bonus };
        // Givens that would make the puzzle too easy are passed over, unless its range cannot be met without them.
        for (easier, wanted) in [(self.easier, (count(&givens) + bonus).max(fewest)), (None, fewest)] {
            for clue in &all {
                if count(&givens) < wanted && count(&givens) + clue.givens.len() <= most && !givens.contains(clue) {
                    givens.push(clue.clone());
                    if solves(easier, &givens) {
                        givens.pop();
                    }
                }
            }
        }
        Ok(Rc::unwrap_or_clone(grid).with_givens(entries(&givens, solution)))
    }

    /// The cells that may be given, in random order. The tenth grid of a Clueless layout has none.
    pub fn possible_givens(&self, grid: &Grid, effort: &mut Effort) -> Vec<Clue> {
        let clueless = matches!(grid.spec().layout, Layout::CluelessSpecial | Layout::CluelessExplosion);
        let mut taken: CellSet = grid.subgrids().last().into_iter().flatten().copied().filter(|_| clueless).collect();
        let mut clues = Vec::new();
        for &cell in grid.cells() {
            if !taken.contains(cell) {
                let orbit = self.mirrors.orbit(cell);
                taken |= orbit;
                clues.push(Clue { givens: orbit.iter().collect(), rules: Vec::new() });
            }
        }
        effort.rng.shuffle(&mut clues);
        clues
    }

    /// Takes out of `spec`, in random order, the rules that the puzzle may do without.
    pub fn take_spare(&self, spec: &mut GridSpec, effort: &mut Effort) -> Vec<Clue> {
        let mut spare: Vec<(CellSet, Clue)> = Vec::new();
        for rule in std::mem::take(&mut spec.rules) {
            let place: CellSet = match (&rule, self.spare) {
                (&Rule::Pair(PairKind::Greater, first, second), Spare::Signs | Spare::All) => {
                    [first, second].into_iter().collect()
                }
                (Rule::Cage(cage), Spare::Cages | Spare::All) => self.mirrors.spread(&cage.cells),
                _ => {
                    spec.rules.push(rule);
                    continue;
                }
            };
            match spare.iter_mut().find(|(other, _)| *other == place) {
                Some((_, clue)) => clue.rules.push(rule),
                None => spare.push((place, Clue { givens: Vec::new(), rules: vec![rule] })),
            }
        }
        let mut clues: Vec<Clue> = spare.into_iter().map(|(_, clue)| clue).collect();
        effort.rng.shuffle(&mut clues);
        let offered = match self.spare {
            Spare::Cages => clues.len().div_ceil(2),
            Spare::Signs if self.generous => clues.len() * 3 / 4,
            _ => clues.len(),
        };
        spec.rules.extend(clues.drain(offered..).flat_map(|clue| clue.rules));
        clues
    }
}

pub(super) fn count(clues: &[Clue]) -> usize {
    clues.iter().map(|clue| clue.givens.len()).sum()
}

pub(super) fn entries(clues: &[Clue], solution: &Entries) -> Entries {
    let mut entries = vec![None; solution.len()];
    clues.iter().flat_map(|clue| &clue.givens).for_each(|&cell: &Cell| entries[cell] = solution[cell]);
    entries
}
