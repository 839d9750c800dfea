//! Proofs by contradiction: assume a candidate, follow what it forces, and remove it if that breaks a rule.
//!
//! Nishio follows one value. Trial follows everything, and makes further suppositions inside the first if it must.

mod brief;
mod mistake;
mod patterns;
mod proof;
mod supposition;
mod words;

use std::rc::Rc;

pub(super) use self::brief::find_brief;
pub(super) use self::mistake::chains;
use self::proof::Proof;
use self::supposition::{Cause, Supposition};
use super::links::length_rating;
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, SymbolSet};

const TRIAL_BASE: u8 = 85;
const NESTED_BASE: u8 = 90;
/// How many facts make one step of the budget.
const FACTS_A_STEP: u64 = 4;
/// How many two-way choices are probed before one is picked.
const CHOICES_PROBED: usize = 24;
/// How many candidates compete to give the shortest nested proof.
const RIVALS: usize = 4;
/// The inner suppositions that each is allowed at first.
const FIRST_ALLOWANCE: usize = 16;

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let is_nishio = technique == Technique::Nishio;
    let mut board = Supposition::new(scan, is_nishio);
    if !board.pay(budget) {
        return;
    }
    let mut survivors = Vec::new();
    for candidate in scan.among(scan.grid.cells(), if is_nishio { scan.singular() } else { scan.grid.symbols().all() })
    {
        match board.suppose(candidate, true, Cause::Assumed) {
            Ok(()) => survivors.push((scan.open(candidate.0).len(), usize::MAX - board.trail.len(), candidate)),
            Err(dead_end) => {
                let base = if is_nishio { technique.rating() } else { TRIAL_BASE };
                found.push(deduction(technique, base, board.prove(0, dead_end)));
            }
        }
        board.cut_back(0);
        if !board.pay(budget) {
            return;
        }
    }
    if found.is_empty() && !is_nishio {
        // Cells with few candidates gain most from losing one, and a candidate that forces much fails soonest.
        survivors.sort_unstable();
        let candidates = survivors.into_iter().rev().map(|survivor| survivor.2).collect();
        found.extend(nested(&mut board, candidates, budget).map(|proof| deduction(technique, NESTED_BASE, proof)));
    }
}

fn deduction(technique: Technique, base: u8, proof: Proof) -> Deduction {
    let (candidate, length) = (proof.lines[0].fact.candidate, proof.length);
    let rating = technique.rating().max(base + length_rating(length));
    Deduction::removing(technique, vec![candidate], Box::new(proof)).rated(rating, length)
}

/// Why a candidate was not refuted.
enum Survival {
    /// The allowance or the budget ran out.
    Undecided,
    /// It leads to a full grid, so there is nothing to prove.
    Possible,
}

/// Takes candidates from the end of the list, and gives them more and more room until one is refuted.
fn nested(board: &mut Supposition, mut waiting: Vec<Candidate>, budget: &mut Budget) -> Option<Proof> {
    let (mut rivals, mut allowance) = (Vec::new(), FIRST_ALLOWANCE);
    while !budget.is_spent() && rivals.len() + waiting.len() > 0 {
        rivals.extend(waiting.drain(waiting.len().saturating_sub(RIVALS - rivals.len())..));
        let mut proofs = Vec::new();
        rivals.retain(|&candidate| match board.refute(candidate, &mut { allowance }, budget) {
            Ok(proof) => {
                proofs.push(proof);
                true
            }
            Err(survival) => matches!(survival, Survival::Undecided),
        });
        if !proofs.is_empty() {
            return proofs.into_iter().min_by_key(|proof| proof.length);
        }
        allowance = allowance.saturating_mul(if rivals.is_empty() { 1 } else { 4 }).min(u32::MAX as usize);
    }
    None
}

impl Supposition<'_> {
    fn pay(&mut self, budget: &mut Budget) -> bool {
        let is_paid = budget.spend(1 + std::mem::take(&mut self.effort) / FACTS_A_STEP);
        self.too_much_effort = budget.left().saturating_mul(FACTS_A_STEP);
        is_paid
    }

    fn refute(&mut self, candidate: Candidate, allowance: &mut usize, budget: &mut Budget) -> Result<Proof, Survival> {
        let start = self.trail.len();
        let mut outcome = self.suppose(candidate, true, Cause::Assumed);
        let verdict = loop {
            if let Err(dead_end) = outcome {
                break Ok(self.prove(start, dead_end));
            } else if *allowance == 0 || !self.pay(budget) {
                break Err(Survival::Undecided);
            }
            *allowance -= 1;
            let Some(next) = self.most_telling() else { break Err(Survival::Possible) };
            match self.refute(next, allowance, budget) {
                Ok(inner) => outcome = self.suppose(next, false, Cause::Refuted(Rc::new(inner))),
                Err(survival) => break Err(survival),
            }
        };
        self.cut_back(start);
        verdict
    }

    /// A candidate that fails at once, or else one side of the choice whose two sides force the most.
    fn most_telling(&mut self) -> Option<Candidate> {
        let (start, mut best) = (self.trail.len(), None);
        for choice in self.choices() {
            let mut forced = [0; 2];
            for (candidate, forced) in choice.into_iter().zip(&mut forced) {
                let outcome = self.suppose(candidate, true, Cause::Assumed);
                *forced = self.trail.len() - start;
                self.cut_back(start);
                if outcome.is_err() {
                    return Some(candidate);
                }
            }
            best = best.max(Some((forced[0] * forced[1], choice[usize::from(forced[1] > forced[0])])));
        }
        best.map(|best| best.1)
    }

    /// The ends of the cells with fewest candidates, and then the values with two places in a house.
    fn choices(&self) -> Vec<[Candidate; 2]> {
        let scan = self.scan;
        let undecided = scan.grid.cells().iter().copied().filter(|&cell| self.sets[cell].len() > 1);
        let fewest = undecided.clone().map(|cell| self.sets[cell].len()).min().unwrap_or(0);
        let ends = |cell: Cell, set: SymbolSet| Some([(cell, set.first()?), (cell, set.last()?)]);
        let smallest = undecided.filter(|&cell| self.sets[cell].len() == fewest);
        let mut choices: Vec<[Candidate; 2]> = smallest.filter_map(|cell| ends(cell, self.sets[cell])).collect();
        let in_cells = choices.len();
        for house in scan.full_houses() {
            for symbol in scan.singular().iter().filter(|&symbol| self.places(house, symbol) == 2) {
                let mut places = scan.places(house, symbol).filter(|&cell| self.sets[cell].contains(symbol));
                choices.extend(places.next().zip(places.next()).map(|(one, other)| [(one, symbol), (other, symbol)]));
            }
        }
        if fewest > 2 && choices.len() > in_cells {
            choices.drain(..in_cells);
        }
        choices.truncate(CHOICES_PROBED);
        choices
    }
}
