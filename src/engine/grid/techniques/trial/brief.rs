//! Trials for the tutor, which must be short enough to tell. A candidate whose proof is too long waits until the
//! shorter ones have cleared its way.

use std::rc::Rc;

use super::supposition::{Cause, Supposition};
use super::{NESTED_BASE, TRIAL_BASE, deduction};
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::clues::sums::shortcuts;
use crate::engine::grid::techniques::finder::easiest_first;
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};

/// The most steps that one way of looking may take, so that the tutor soon says if it has nothing.
const STEPS_A_SEARCH: u64 = 400_000;
/// How many proofs are made lean at a time, shortest first, and how many in all.
const BATCH: usize = 8;
const MOST_TRIMMED: usize = 48;
/// How many candidates are tried with suppositions inside their own, and how many of those each may have.
const MOST_NESTED: usize = 40;
const INNER_SUPPOSITIONS: usize = 4;

pub fn find_brief(scan: &Scan, budget: &mut Budget) -> Vec<Deduction> {
    let (mut board, mut found, mut survivors) = (Supposition::new(scan, false), Vec::new(), Vec::new());
    for sees_patterns in [false, true] {
        board.sees_patterns = sees_patterns;
        board.sums.extend(sees_patterns.then(|| shortcuts(scan)).into_iter().flatten().map(Rc::new));
        (found, survivors) = budget.within(STEPS_A_SEARCH, |budget| direct(&mut board, budget));
        if !found.is_empty() {
            break;
        }
    }
    if found.is_empty() {
        found = budget.within(STEPS_A_SEARCH, |budget| nested(&mut board, &survivors, budget));
    }
    easiest_first(&mut found);
    found
}

/// The short proofs that need one supposition, and the candidates that have none, the most promising first.
fn direct(board: &mut Supposition, budget: &mut Budget) -> (Vec<Deduction>, Vec<Candidate>) {
    let (scan, mut refuted, mut survivors, mut found) = (board.scan, Vec::new(), Vec::new(), Vec::new());
    let mut candidates = scan.among(scan.grid.cells(), scan.grid.symbols().all());
    candidates.sort_by_key(|candidate| scan.open(candidate.0).len());
    board.is_lean = false;
    for candidate in candidates {
        if !board.pay(budget) {
            break;
        }
        match board.suppose(candidate, true, Cause::Assumed) {
            Ok(()) => survivors.push((usize::MAX - board.trail.len(), candidate)),
            Err(dead_end) => refuted.push((board.prove(0, dead_end).length, candidate)),
        }
        board.cut_back(0);
    }
    refuted.sort_unstable();
    survivors.sort_unstable();
    // These were paid for as they were found.
    (board.is_lean, board.too_much_effort) = (true, u64::MAX);
    for batch in refuted[..refuted.len().min(MOST_TRIMMED)].chunks(BATCH) {
        for &(_, candidate) in batch {
            if let Err(dead_end) = board.suppose(candidate, true, Cause::Assumed) {
                found.push(deduction(Technique::Trial, TRIAL_BASE, board.prove(0, dead_end)));
            }
            board.cut_back(0);
        }
        found.retain(|deduction| deduction.is_brief(scan));
        if !found.is_empty() {
            break;
        }
    }
    (found, survivors.into_iter().map(|survivor| survivor.1).collect())
}

fn nested(board: &mut Supposition, survivors: &[Candidate], budget: &mut Budget) -> Vec<Deduction> {
    let scan = board.scan;
    board.sees_patterns = false;
    let mut refute = |&candidate: &Candidate| {
        board.pay(budget).then_some(())?;
        board.refute(candidate, &mut { INNER_SUPPOSITIONS }, budget).ok()
    };
    let proofs = survivors.iter().take(MOST_NESTED).filter_map(&mut refute);
    let mut found = proofs.map(|proof| deduction(Technique::Trial, NESTED_BASE, proof));
    Vec::from_iter(found.find(|deduction| deduction.is_brief(scan)))
}
