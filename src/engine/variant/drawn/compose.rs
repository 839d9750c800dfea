//! From laid clues to a puzzle of the level, in which every clue is needed.

use std::rc::Rc;
use std::slice::from_ref;

use super::propose::doubt;
use super::{Drawn, Plan};
use crate::engine::error::{Error, Result};
use crate::engine::grid::spec::{PairKind, Rule};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::grid::{Entries, Grid};
use crate::engine::recipe::Level;
use crate::engine::variant::aim::Aim;
use crate::engine::variant::carve::{Puzzle, count, entries};
use crate::engine::variant::clued::CluedSolution;
use crate::engine::variant::dig::dig;
use crate::engine::variant::effort::{Effort, FIRST_ATTEMPT, LATER_ATTEMPTS, UNREPORTED};
use crate::engine::variant::knowledge::{Clue, Knowledge};

const ATTEMPTS: usize = 40;
/// After this many steps a puzzle that is too easy will do.
const PATIENCE: u64 = 180_000;
/// The steps that one round of trades may spend on making a puzzle harder.
const HARDENING_STEPS: u64 = 14_000;
const TRADES: usize = 12;
/// How many givens are tried in one trade, and for each that a sparing plan adds.
const TRIED_GIVENS: usize = 8;
/// A clue is traded for a given only in a puzzle with fewer givens than this.
const FEW_GIVENS: usize = 3;
/// On a larger grid, choosing givens one by one is too slow.
const SMALL_GRID: usize = 81;

/// A puzzle in the making.
struct Draft<'a> {
    aim: &'a Aim<'a>,
    /// The rules that stay whatever happens.
    base: Rc<Grid>,
    solution: Entries,
    /// Every given that it could have, in random order.
    offers: Vec<Clue>,
    /// Its givens and the rules that could go.
    clues: Vec<Clue>,
}

impl Aim<'_> {
    /// If every puzzle is too easy, this is the hardest of them.
    pub fn compose(&self, plan: &Plan, start: &CluedSolution, effort: &mut Effort) -> Result<Puzzle> {
        let patient_until = effort.budget.left().saturating_sub(PATIENCE);
        let (mut fallback, mut fewest_seen, mut missing) = (None, None, None);
        let mut cover = plan.cover;
        for attempt in 0..ATTEMPTS {
            if effort.budget.is_spent() || fallback.is_some() && effort.budget.left() <= patient_until {
                break;
            }
            effort.stage = if attempt == 0 { FIRST_ATTEMPT } else { LATER_ATTEMPTS };
            effort.report(attempt, ATTEMPTS);
            let mut draft = Draft::new(self, &Plan { cover, ..*plan }, start, effort)?;
            let has = |kind: &&Drawn| draft.rules().any(|rule| kind.includes(rule));
            missing = plan.kinds.iter().find(|kind| !has(kind));
            if missing.is_some() {
                continue;
            }
            let grid = draft.finish(plan.sparing, effort)?;
            let Some((too_easy, hardest)) = self.judge(&grid, &draft.solution, effort) else { continue };
            let givens = count(&draft.clues);
            fewest_seen = Some(givens.min(fewest_seen.unwrap_or(givens)));
            let puzzle = Puzzle { grid, solution: draft.solution };
            let in_range = self.givens.is_none_or(|(fewest, most)| (fewest..=most).contains(&givens));
            // Clues that say very much leave nothing hard to find, so the next attempt has fewer.
            cover = if in_range { (cover * 5 / 6).max(plan.cover / 2) } else { plan.cover };
            if in_range && !too_easy {
                return Ok(puzzle);
            } else if in_range && fallback.as_ref().is_none_or(|&(so_far, _)| hardest > so_far) {
                fallback = Some((hardest, puzzle));
            }
        }
        fallback.map(|(_, puzzle)| puzzle).ok_or_else(|| match missing {
            Some(kind) if fewest_seen.is_none() && !effort.budget.is_spent() => Error::new(format!(
                "No place was found for {} on this grid. Try other values, or a larger size.",
                kind.many()
            )),
            _ => self.failure(fewest_seen),
        })
    }

    /// The techniques that are cheap enough to try every choice with.
    fn quick_toolkit(&self) -> Toolkit {
        self.toolkit.without(self.toolkit.without(Toolkit::variant(Level::Medium)))
    }
}

impl<'a> Draft<'a> {
    fn new(aim: &'a Aim<'a>, plan: &Plan, start: &CluedSolution, effort: &mut Effort) -> Result<Self> {
        let laid = plan.lay(&start.frame, &start.solution, aim.canvas, aim.quick_toolkit(), effort)?;
        let mut clued = CluedSolution { solution: laid.solution, ..start.clone() };
        (aim.add_clues)(&mut clued, effort.rng);
        let mut clues = aim.take_spare(&mut clued.spec, effort);
        clues.retain(|clue| laid.room.fits(&clue.rules));
        // The first to be laid are the longest and make the opening, so they are the last to go.
        clues.extend(laid.clues.into_iter().rev());
        let base = Rc::new(Grid::new(clued.spec)?);
        Ok(Self { aim, offers: aim.possible_givens(&base, effort), base, solution: clued.solution, clues })
    }

    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.clues.iter().flat_map(|clue| &clue.rules)
    }

    fn known(&self, clues: &[Clue], toolkit: Toolkit, effort: &mut Effort) -> Result<Knowledge> {
        Knowledge::new(&self.base).with(clues, &self.solution, toolkit, effort)
    }

    fn without(&self, at: usize) -> Vec<Clue> {
        [&self.clues[..at], &self.clues[at + 1..]].concat()
    }

    fn finish(&mut self, sparing: bool, effort: &mut Effort) -> Result<Grid> {
        let (toolkit, quick) = (self.aim.toolkit, self.aim.quick_toolkit());
        self.add_needed_givens(if sparing { TRIED_GIVENS } else { 2 }, effort)?;
        self.thin(quick, effort)?;
        effort.stage = UNREPORTED;
        if self.harden(false, effort)? || toolkit != quick {
            self.thin(toolkit, effort)?;
        }
        // Trading one clue for many givens is likelier to work, but leaves more of them.
        if self.harden(true, effort)? {
            self.thin(toolkit, effort)?;
        }
        self.add_extra_givens(effort)?;
        let mut known = Knowledge::new(&self.base);
        known.tell(&self.clues, &self.solution)?;
        Ok(Rc::unwrap_or_clone(known.grid).with_givens(entries(&self.clues, &self.solution)))
    }

    /// Each is the one of `tried` that takes logic furthest.
    fn add_needed_givens(&mut self, tried: usize, effort: &mut Effort) -> Result<()> {
        if self.base.cells().len() > SMALL_GRID {
            self.clues.extend_from_slice(&self.offers);
            return Ok(());
        }
        let (quick, easy) = (self.aim.quick_toolkit(), Toolkit::variant(Level::Easy));
        let mut known = self.known(&self.clues, quick, effort)?;
        while !known.solved && !effort.budget.is_spent() {
            effort.rng.shuffle(&mut self.offers);
            let mut choices = Vec::new();
            for given in self.offers.iter().filter(|given| known.lacks(given)).take(tried) {
                let after = known.with(from_ref(given), &self.solution, easy, effort)?;
                choices.push((doubt(after.candidates.sets()), given));
            }
            let Some((_, given)) = choices.into_iter().min_by_key(|choice| choice.0) else { break };
            known = known.with(from_ref(given), &self.solution, quick, effort)?;
            self.clues.push(given.clone());
        }
        Ok(())
    }

    /// Takes away what the toolkit can do without, givens first. One clue of each family stays in any case.
    fn thin(&mut self, toolkit: Toolkit, effort: &mut Effort) -> Result<()> {
        self.clues.sort_by_key(|clue| clue.givens.is_empty());
        let mut fixed: Vec<Clue> = Vec::new();
        loop {
            let mut kept = dig(&self.base, &self.solution, &fixed, &self.clues, toolkit, effort)?;
            kept.extend_from_slice(&fixed);
            let is_lost =
                |clue: &Clue| !clue.rules.is_empty() && kept.iter().all(|other| family(other) != family(clue));
            let Some(lost) = self.clues.iter().rposition(is_lost) else {
                self.clues = kept;
                return Ok(());
            };
            fixed.push(self.clues.remove(lost));
        }
    }

    /// Trades clues for givens until the level below no longer solves the puzzle. Whether that worked.
    fn harden(&mut self, for_many: bool, effort: &mut Effort) -> Result<bool> {
        let Some(easier) = self.aim.easier else { return Ok(false) };
        if !self.known(&self.clues, easier, effort)?.solved {
            return Ok(false);
        }
        let (floor, before) = (effort.budget.left().saturating_sub(HARDENING_STEPS), self.clues.clone());
        for _ in 0..TRADES {
            let Some(&at) = effort.rng.pick(&self.spare()).filter(|_| effort.budget.left() > floor) else { break };
            if self.trade(at, for_many, easier, effort)? {
                return Ok(true);
            }
        }
        self.clues = before;
        Ok(false)
    }

    /// The clues that may be traded.
    fn spare(&self) -> Vec<usize> {
        let has_few_givens = count(&self.clues) < self.aim.givens.map_or(FEW_GIVENS, |range| range.1.min(FEW_GIVENS));
        let has_kin = |clue: &Clue| self.clues.iter().filter(|other| family(other) == family(clue)).count() > 1;
        let may_go = |clue: &Clue| clue.rules.is_empty() || has_few_givens && has_kin(clue);
        (0..self.clues.len()).filter(|&at| may_go(&self.clues[at])).collect()
    }

    /// Tries other givens in place of one clue. Whether that made the puzzle too hard for the `easier` toolkit.
    fn trade(&mut self, at: usize, for_many: bool, easier: Toolkit, effort: &mut Effort) -> Result<bool> {
        // Combining sums takes longer than all the other techniques together. Thinning still counts on it.
        let toolkit = self.aim.toolkit.without(Toolkit::of(&[Technique::ClueSum]));
        let (mut rest, givens) = (self.without(at), count(&self.clues));
        let mut known = self.known(&rest, easier, effort)?;
        effort.rng.shuffle(&mut self.offers);
        let mut tries = if for_many { 3 * TRIED_GIVENS } else { TRIED_GIVENS };
        for given in &self.offers {
            if tries == 0 || !known.lacks(given) {
                continue;
            }
            tries -= 1;
            let after = known.with(from_ref(given), &self.solution, easier, effort)?;
            let is_harder = !after.solved && after.with(&[], &self.solution, toolkit, effort)?.solved;
            // One given for another changes nothing yet, but opens other trades.
            if is_harder || after.solved && count(&rest) + given.givens.len() <= givens {
                self.clues = [&rest, from_ref(given)].concat();
            }
            if is_harder {
                return Ok(true);
            } else if for_many && !after.solved {
                rest.push(given.clone());
                known = after;
            }
        }
        Ok(false)
    }

    /// Adds givens that leave every clue needed and the level as it is, and then any that the range calls for.
    fn add_extra_givens(&mut self, effort: &mut Effort) -> Result<()> {
        let (fewest, most) = self.aim.givens.unwrap_or((0, usize::MAX));
        let needed = count(&self.clues);
        let wanted = (needed + (count(&self.offers) - needed) * self.aim.extra_givens / 100).max(fewest).min(most);
        if wanted <= needed {
            return Ok(());
        }
        // Each of these must stay unsolved.
        let mut guards = Vec::new();
        if let Some(easier) = self.aim.easier {
            guards.push((self.known(&self.clues, easier, effort)?, easier));
        }
        for at in (0..self.clues.len()).filter(|&at| self.clues[at].givens.is_empty()) {
            guards.push((self.known(&self.without(at), self.aim.toolkit, effort)?, self.aim.toolkit));
        }
        guards.retain(|guard| !guard.0.solved);
        let tries = 3 * (wanted - needed);
        for (guarded, tries, wanted) in
            [(guards.len(), tries, wanted), (1, usize::MAX, fewest), (0, usize::MAX, fewest)]
        {
            guards.truncate(guarded);
            for given in self.offers.iter().take(tries) {
                let givens = count(&self.clues);
                if givens >= wanted || givens + given.givens.len() > most || self.clues.contains(given) {
                    continue;
                }
                let mut after = Vec::new();
                for (known, toolkit) in &guards {
                    let mut known = known.clone();
                    if known.tell(from_ref(given), &self.solution)? && known.think(*toolkit, effort) && known.solved {
                        break;
                    }
                    after.push((known, *toolkit));
                }
                if after.len() == guards.len() {
                    guards = after;
                    self.clues.push(given.clone());
                }
            }
        }
        Ok(())
    }
}

/// What the settings would call the clue. Givens have no family.
fn family(clue: &Clue) -> Option<&'static str> {
    Some(match clue.rules.first()? {
        Rule::Cage(cage) => ["killer", "twin", "kenken", "split"][cage.layer as usize],
        Rule::Pair(PairKind::Greater, ..) => "greater",
        rule @ Rule::Clue(clue) if !Drawn::MinMax.includes(rule) => clue.kind.id,
        rule => [Drawn::Kropki, Drawn::Xv, Drawn::MinMax].into_iter().find(|kind| kind.includes(rule))?.id(),
    })
}
