//! Redraws a puzzle's clues one at a time, as a setter does, until it needs fewer givens or a harder idea.

use std::slice::from_ref;

use super::draft::Draft;
use super::lay::{solution_for, weight};
use super::propose::{Proposer, doubt, singletons};
use super::room::Room;
use super::{Drawn, Plan};
use crate::engine::error::Result;
use crate::engine::grid::constraints::RuleTester;
use crate::engine::grid::spec::Rule;
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::grid::{Entries, Symbol};
use crate::engine::recipe::Level;
use crate::engine::variant::carve::count;
use crate::engine::variant::effort::Effort;
use crate::engine::variant::knowledge::{Clue, Knowledge};
use crate::engine::variant::symmetry::Symmetry;

/// The steps for each cell that sparing givens may take, the part of them in which a symmetry is kept, and the steps
/// for each cell that hardening may take.
const SPARING_STEPS: u64 = 2200;
const SYMMETRIC_STEPS: u64 = 500;
const HARDENING_STEPS: u64 = 600;
/// The steps for each row in which one gap's proposals are found, and how many of them logic is tried on.
const PROPOSING_STEPS: u64 = 15;
const TRIED: usize = 4;
/// The percentage of gaps whose new clue may call for a new solution, and of lines that grow from the old one.
const FREE_SHARE: usize = 25;
const REGROWN_SHARE: usize = 80;
/// The rounds of proposals that show which values a rule tells apart.
const SAMPLES: usize = 6;
/// A symmetry is worth up to so many givens, unless the puzzle could have few without it.
const SYMMETRY_WORTH: usize = 2;
const FEW_GIVENS: usize = 6;

pub struct Refiner<'a, 'b> {
    draft: &'b mut Draft<'a>,
    plan: &'b Plan<'b>,
    tester: RuleTester,
    toolkit: Toolkit,
    /// The steps of the budget that it leaves alone.
    reserve: u64,
    /// The last draft on the way down that had few givens and was hard enough.
    hard: Option<(Vec<Clue>, Entries)>,
}

/// A puzzle with one clue taken out, or none, and what might go in.
struct Gap {
    rest: Vec<Clue>,
    known: Knowledge,
    options: Vec<Clue>,
}

impl<'a, 'b> Refiner<'a, 'b> {
    /// Logic must solve the draft already. It still does after each change.
    pub fn new(draft: &'b mut Draft<'a>, plan: &'b Plan<'b>, reserve: u64) -> Self {
        // Combining sums takes longer than all the other techniques together. Thinning still counts on it.
        let quick = Toolkit::variant(Level::Hard).without(Toolkit::of(&[Technique::ClueSum]));
        let toolkit = draft.aim.toolkit.without(draft.aim.toolkit.without(quick));
        Self { tester: RuleTester::new(&draft.base), draft, plan, toolkit, reserve, hard: None }
    }

    /// Works towards `wanted` givens. A symmetry that was not asked for goes if only that gets there, or near.
    pub fn spare_givens(&mut self, wanted: usize, effort: &mut Effort) -> Result<()> {
        let (wanted, cells) = (wanted.max(self.fewest_givens(effort)?), self.draft.base.cells().len() as u64);
        let may_break = self.plan.symmetry == Symmetry::None;
        let [early, late] = [SYMMETRIC_STEPS, SPARING_STEPS].map(|steps| self.floor(steps * cells, effort));
        self.lower(wanted, if may_break { early } else { late }, effort)?;
        effort.report(1, 2);
        let (symmetric, givens) = (self.saved(), count(&self.draft.clues));
        // A rule that needs many givens in any case gains little by losing the symmetry.
        if !may_break || givens <= wanted || wanted > FEW_GIVENS {
            return self.lower(wanted, late, effort);
        }
        let mirrors = std::mem::replace(&mut self.draft.mirrors, Symmetry::None.on(self.draft.base.spec())?);
        self.draft.clues = symmetric.0.iter().flat_map(Clue::parts).collect();
        self.lower(wanted, late, effort)?;
        let fewer = count(&self.draft.clues);
        let is_worth_it =
            fewer <= wanted || fewer + SYMMETRY_WORTH < givens || fewer <= FEW_GIVENS && givens > FEW_GIVENS;
        if !is_worth_it {
            (self.draft.clues, self.draft.solution) = symmetric;
            self.draft.mirrors = mirrors;
        }
        Ok(())
    }

    /// Wanders among puzzles with as many givens, until the level below does not solve one. Failing that, it goes
    /// back to a hard one with more givens.
    pub fn harden(&mut self, effort: &mut Effort) -> Result<()> {
        let Some(easier) = self.draft.aim.easier else { return Ok(()) };
        self.draft.thin(self.toolkit, effort)?;
        if !self.draft.known(&self.draft.clues, easier, effort)?.solved {
            return Ok(());
        }
        let floor = self.floor(HARDENING_STEPS * self.draft.base.cells().len() as u64, effort);
        while effort.budget.left() > floor {
            let Gap { rest, known, mut options } = self.gap(false, easier, effort)?;
            effort.rng.shuffle(&mut options);
            for clue in options.iter().take(TRIED) {
                let Some(mut after) = self.tried(&known, clue, easier, effort)? else { continue };
                let is_harder = !after.solved;
                if is_harder && !after.think(self.toolkit, effort) {
                    continue;
                }
                if after.solved && self.adopt(&rest, clue, &after, effort) && is_harder {
                    return Ok(());
                }
            }
        }
        if let Some(hard) = self.hard.take() {
            (self.draft.clues, self.draft.solution) = hard;
        }
        Ok(())
    }

    /// Takes a given away, changes clues until logic gets through again, and so on down to `floor`.
    fn lower(&mut self, wanted: usize, floor: u64, effort: &mut Effort) -> Result<()> {
        let (mut solved, mut left, mut idle) = (self.saved(), 0, 0);
        loop {
            if left == 0 {
                solved = self.saved();
                let most = self.draft.aim.givens.map_or(FEW_GIVENS, |range| range.1.min(FEW_GIVENS));
                if let Some(easier) = self.draft.aim.easier.filter(|_| count(&solved.0) <= most)
                    && !self.draft.known(&solved.0, easier, effort)?.solved
                {
                    self.hard = Some(solved.clone());
                }
            }
            if count(&solved.0) <= wanted || effort.budget.left() <= floor {
                (self.draft.clues, self.draft.solution) = solved;
                return Ok(());
            } else if left == 0 {
                left = self.drop_given(effort)?;
                continue;
            }
            let (Gap { rest, known, options }, mut tried) = (self.gap(true, self.toolkit, effort)?, Vec::new());
            for clue in options.iter().take(TRIED) {
                if let Some(after) = self.tried(&known, clue, self.toolkit, effort)? {
                    tried.push((doubt(after.candidates.sets()), clue, after));
                }
            }
            // The longer nothing changes, the worse a change may be. That leads out of dead ends.
            tried.retain(|tried| tried.0 <= left + idle);
            tried.sort_by_key(|tried| tried.0);
            idle += 1;
            if let Some(taken) = tried.iter().find(|(_, clue, after)| self.adopt(&rest, clue, after, effort)) {
                idle = if taken.0 == left { idle } else { 0 };
                left = taken.0;
            }
        }
    }

    /// Takes away the given that is missed least. Gives the doubt that this leaves.
    fn drop_given(&mut self, effort: &mut Effort) -> Result<usize> {
        let (draft, mut least) = (&mut *self.draft, (usize::MAX, 0));
        let (givens, rules): (Vec<Clue>, Vec<Clue>) =
            draft.clues.iter().cloned().partition(|clue| clue.rules.is_empty());
        let ruled = draft.known(&rules, self.toolkit, effort)?;
        for at in 0..givens.len() {
            let others = [&givens[..at], &givens[at + 1..]].concat();
            least =
                least.min((doubt(ruled.with(&others, &draft.solution, self.toolkit, effort)?.candidates.sets()), at));
            if least.0 == 0 {
                break;
            }
        }
        draft.clues.retain(|clue| *clue != givens[least.1]);
        Ok(least.0)
    }

    fn gap(&mut self, may_add: bool, toolkit: Toolkit, effort: &mut Effort) -> Result<Gap> {
        let (draft, kinds) = (&*self.draft, self.plan.kinds);
        let kind_of = |rule: &Rule| kinds.iter().copied().find(|kind| kind.includes(rule));
        let movable = |&at: &usize| draft.clues[at].rules.first().is_none_or(|rule| kind_of(rule).is_some());
        let taken: usize = draft.rules().filter(|rule| kind_of(rule).is_some()).map(weight).sum();
        let adds = may_add && 50 * taken < self.plan.cover * draft.base.cells().len() && effort.rng.below(3) == 0;
        let out = effort.rng.pick(&Vec::from_iter((0..draft.clues.len()).filter(movable))).copied().filter(|_| !adds);
        let rest = out.map_or_else(|| draft.clues.clone(), |at| draft.without(at));
        let known = draft.known(&rest, toolkit, effort)?;
        let old = out.map(|at| &draft.clues[at]);
        let kind: Option<Drawn> = match old {
            Some(old) => old.rules.first().and_then(kind_of),
            None => effort.rng.pick(kinds).copied(),
        };
        let mut options: Vec<Clue> = if let Some(kind) = kind {
            let mut room = Room::new(draft.aim.canvas, &draft.base.spec().rules);
            rest.iter().for_each(|clue| room.take(&clue.rules));
            let stem = match old.and_then(|old| old.rules.first()) {
                Some(Rule::Clue(line)) if effort.rng.below(100) < REGROWN_SHARE => line.all_cells(),
                _ => Vec::new(),
            };
            let (sets, solved) = (known.candidates.sets(), singletons(&draft.solution));
            let is_free = effort.rng.below(100) < FREE_SHARE;
            let proposals = Proposer {
                grid: &draft.base,
                tester: &mut self.tester,
                room: &room,
                mirrors: &draft.mirrors,
                known: sets,
                allowed: if is_free { sets } else { &solved },
                stem: &stem,
            }
            .propose(kind, PROPOSING_STEPS * draft.base.size() as u64, effort);
            proposals.into_iter().map(|proposal| Clue { givens: Vec::new(), rules: proposal.rules }).collect()
        } else {
            let mut givens = draft.offers.clone();
            effort.rng.shuffle(&mut givens);
            let fits = |given: &Clue| {
                known.lacks(given)
                    && old.is_some_and(|old| given.givens.len() <= old.givens.len())
                    && !draft.shows_a_single(&known.grid, &[&rest, from_ref(given)].concat(), effort)
            };
            givens.into_iter().filter(fits).take(TRIED + 1).collect()
        };
        options.retain(|option| Some(option) != old);
        Ok(Gap { rest, known, options })
    }

    /// What logic knows with one more clue. `None` if it finds that no solution is left.
    fn tried(
        &self,
        known: &Knowledge,
        clue: &Clue,
        toolkit: Toolkit,
        effort: &mut Effort,
    ) -> Result<Option<Knowledge>> {
        let mut known = known.clone();
        known.tell(from_ref(clue), &self.draft.solution)?;
        Ok(known.think(toolkit, effort).then_some(known))
    }

    /// Makes these the draft's clues, if they have a solution.
    fn adopt(&mut self, rest: &[Clue], clue: &Clue, known: &Knowledge, effort: &mut Effort) -> bool {
        let Some(solution) = solution_for(known, &self.draft.solution, effort) else { return false };
        (self.draft.clues, self.draft.solution) = ([rest, from_ref(clue)].concat(), solution);
        true
    }

    /// What is left of the budget after so many more steps.
    fn floor(&self, steps: u64, effort: &Effort) -> u64 {
        effort.budget.left().saturating_sub(steps).max(self.reserve)
    }

    fn saved(&self) -> (Vec<Clue>, Entries) {
        (self.draft.clues.clone(), self.draft.solution.clone())
    }

    /// Only a given can tell apart two values that the rules treat alike, or the values from their reverse order.
    fn fewest_givens(&mut self, effort: &mut Effort) -> Result<usize> {
        // The draft's own clues may treat values alike by chance, so others that it could have are asked too.
        let (base, mut others) = (&*self.draft.base, Vec::new());
        let mut proposer = Proposer {
            grid: base,
            tester: &mut self.tester,
            room: &Room::new(self.draft.aim.canvas, &[]),
            mirrors: &Symmetry::None.on(base.spec())?,
            known: &vec![base.symbols().all(); base.area()],
            allowed: &singletons(&self.draft.solution),
            stem: &[],
        };
        for &kind in self.plan.kinds.iter().cycle().take(SAMPLES) {
            let proposals = proposer.propose(kind, 4 * PROPOSING_STEPS * base.size() as u64, effort);
            others.extend(proposals.into_iter().flat_map(|proposal| proposal.rules));
        }
        let (grid, solution) = (self.draft.grid()?, &self.draft.solution);
        let mut holds = |rename: &dyn Fn(Symbol) -> Symbol| {
            let renamed: Entries = solution.iter().map(|entry| entry.map(rename)).collect();
            grid.is_solved_by(&renamed)
                && others.iter().all(|rule| self.tester.prune(rule, &mut singletons(&renamed), &mut 0))
        };
        let last = grid.symbols().len() as Symbol - 1;
        let mut swaps = |one, other| {
            holds(&|symbol| {
                if symbol == one {
                    other
                } else if symbol == other {
                    one
                } else {
                    symbol
                }
            })
        };
        let alike = (1..=last).filter(|&one| (0..one).any(|other| swaps(one, other))).count();
        Ok(alike.max(holds(&|symbol| last - symbol).into()))
    }
}
