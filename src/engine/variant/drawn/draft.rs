//! A puzzle in the making: its laid clues get the givens that they need, and lose all that they do not.

use std::rc::Rc;
use std::slice::from_ref;

use super::propose::doubt;
use super::refine::Refiner;
use super::{Drawn, Plan};
use crate::engine::error::Result;
use crate::engine::grid::spec::{PairKind, Rule};
use crate::engine::grid::techniques::{Technique, Toolkit};
use crate::engine::grid::{Candidates, Entries, Grid};
use crate::engine::recipe::Level;
use crate::engine::variant::aim::Aim;
use crate::engine::variant::carve::{count, entries};
use crate::engine::variant::clued::CluedSolution;
use crate::engine::variant::dig::dig;
use crate::engine::variant::effort::{Effort, UNREPORTED};
use crate::engine::variant::knowledge::{Clue, Knowledge};
use crate::engine::variant::symmetry::CellSymmetry;

/// The steps that one round of trades may spend on making a puzzle harder.
const HARDENING_STEPS: u64 = 14_000;
const TRADES: usize = 12;
/// How many givens are tried for each that is added, and in one trade.
const CHOSEN_FROM: usize = 3;
const TRIED_GIVENS: usize = 8;
/// A clue is traded for a given only in a puzzle with fewer givens than this.
const FEW_GIVENS: usize = 3;
/// On a larger grid, choosing givens one by one is too slow.
pub const SMALL_GRID: usize = 81;

pub struct Draft<'a> {
    pub aim: &'a Aim<'a>,
    /// The rules that stay whatever happens.
    pub base: Rc<Grid>,
    pub solution: Entries,
    /// Every given that it could have, in random order.
    pub offers: Vec<Clue>,
    /// Its givens and the rules that could go.
    pub clues: Vec<Clue>,
    /// The symmetry of the drawn clues.
    pub mirrors: CellSymmetry,
}

impl<'a> Draft<'a> {
    pub fn new(aim: &'a Aim<'a>, plan: &Plan, start: &CluedSolution, effort: &mut Effort) -> Result<Self> {
        let laid = plan.lay(&start.frame, &start.solution, aim.canvas, aim.quick_toolkit(), effort)?;
        let mut clued = CluedSolution { solution: laid.solution, ..start.clone() };
        (aim.add_clues)(&mut clued, effort.rng);
        let mut clues = aim.take_spare(&mut clued.spec, effort);
        clues.retain(|clue| laid.room.fits(&clue.rules));
        // The first to be laid are the longest and make the opening, so they are the last to go.
        clues.extend(laid.clues.into_iter().rev());
        let base = Rc::new(Grid::new(clued.spec)?);
        Ok(Self {
            aim,
            offers: aim.possible_givens(&base, effort),
            base,
            solution: clued.solution,
            clues,
            mirrors: laid.mirrors,
        })
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.clues.iter().flat_map(|clue| &clue.rules)
    }

    pub fn known(&self, clues: &[Clue], toolkit: Toolkit, effort: &mut Effort) -> Result<Knowledge> {
        Knowledge::new(&self.base).with(clues, &self.solution, toolkit, effort)
    }

    pub fn without(&self, at: usize) -> Vec<Clue> {
        [&self.clues[..at], &self.clues[at + 1..]].concat()
    }

    /// Its rules, with no givens.
    pub fn grid(&self) -> Result<Rc<Grid>> {
        let mut known = Knowledge::new(&self.base);
        known.tell(&self.clues, &self.solution)?;
        Ok(known.grid)
    }

    /// Whether the givens among `clues` fill a cell by themselves, so that the solve need not open with the rule.
    pub fn shows_a_single(&self, grid: &Grid, clues: &[Clue], effort: &mut Effort) -> bool {
        let mut candidates = Candidates::new(grid, &entries(clues, &self.solution));
        effort.reason(grid, &mut candidates, Toolkit::SINGLES).applications > 0
    }

    /// Clues are redrawn only while the budget has more than `reserve` left.
    pub fn finish(&mut self, plan: &Plan, reserve: u64, effort: &mut Effort) -> Result<Grid> {
        let (toolkit, quick) = (self.aim.toolkit, self.aim.quick_toolkit());
        self.add_needed_givens(effort)?;
        match plan.givens.filter(|_| self.base.cells().len() <= SMALL_GRID) {
            Some(wanted) => {
                let (fewest, most) = self.aim.givens.unwrap_or((0, usize::MAX));
                let mut refiner = Refiner::new(self, plan, reserve);
                refiner.spare_givens(wanted.max(fewest).min(most), effort)?;
                refiner.harden(effort)?;
            }
            None => self.thin(quick, effort)?,
        }
        effort.stage = UNREPORTED;
        if self.harden(false, effort)? || toolkit != quick || plan.givens.is_some() {
            self.thin(toolkit, effort)?;
        }
        // Trading one clue for many givens is likelier to work, but leaves more of them.
        if self.harden(true, effort)? {
            self.thin(toolkit, effort)?;
        }
        self.add_extra_givens(effort)?;
        Ok(Rc::unwrap_or_clone(self.grid()?).with_givens(entries(&self.clues, &self.solution)))
    }

    /// Each is the one of a few that takes logic furthest, and leaves the opening to the rule.
    fn add_needed_givens(&mut self, effort: &mut Effort) -> Result<()> {
        if self.base.cells().len() > SMALL_GRID {
            self.clues.extend_from_slice(&self.offers);
            return Ok(());
        }
        let (quick, easy) = (self.aim.quick_toolkit(), Toolkit::variant(Level::Easy));
        let mut known = self.known(&self.clues, quick, effort)?;
        while !known.solved && !effort.budget.is_spent() {
            effort.rng.shuffle(&mut self.offers);
            let mut choices = Vec::new();
            for given in self.offers.iter().filter(|given| known.lacks(given)).take(CHOSEN_FROM) {
                let after = known.with(from_ref(given), &self.solution, easy, effort)?;
                let spoils = self.shows_a_single(&known.grid, &[&self.clues, from_ref(given)].concat(), effort);
                choices.push(((spoils, doubt(after.candidates.sets())), given));
            }
            let Some((_, given)) = choices.into_iter().min_by_key(|choice| choice.0) else { break };
            known = known.with(from_ref(given), &self.solution, quick, effort)?;
            self.clues.push(given.clone());
        }
        Ok(())
    }

    /// Takes away what the toolkit can do without, givens first. One clue of each family stays in any case.
    pub fn thin(&mut self, toolkit: Toolkit, effort: &mut Effort) -> Result<()> {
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

    /// Adds givens that leave every clue needed and the level and opening as they are, and then any that the range calls for.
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
        let (tries, grid) = (3 * (wanted - needed), self.grid()?);
        let has_opening = self.aim.givens.is_none() && !self.shows_a_single(&grid, &self.clues, effort);
        for (guarded, tries, wanted) in
            [(guards.len(), tries, wanted), (1, usize::MAX, fewest), (0, usize::MAX, fewest)]
        {
            guards.truncate(guarded);
            for given in self.offers.iter().take(tries) {
                let givens = count(&self.clues);
                if givens >= wanted || givens + given.givens.len() > most || self.clues.contains(given) {
                    continue;
                }
                if has_opening && self.shows_a_single(&grid, &[&self.clues, from_ref(given)].concat(), effort) {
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
