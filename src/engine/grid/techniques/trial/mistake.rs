//! Chains from a player's wrong entry to a broken rule.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::proof::Proof;
use super::supposition::{Cause, Supposition};
use super::words::LinkByLink;
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::clues::sums::shortcuts;
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::step::Page;

/// The most steps that one way of looking may take.
const STEPS_A_SEARCH: u64 = 100_000;
/// How many sets of forced values are tried in search of a shorter chain.
const MOST_SETS: usize = 1500;

/// The pages of each chain that is found from taking the candidate to be `holds`. It must still be a candidate.
pub fn chains(scan: &Scan, candidate: Candidate, holds: bool, budget: &mut Budget) -> Vec<Vec<Page>> {
    let (mut board, mut proofs) = (Supposition::new(scan, false), Vec::new());
    board.is_lean = true;
    for sees_patterns in [false, true] {
        board.sees_patterns = sees_patterns;
        board.sums.extend(sees_patterns.then(|| shortcuts(scan)).into_iter().flatten().map(Rc::new));
        proofs.extend(budget.within(STEPS_A_SEARCH, |budget| follow(&mut board, candidate, holds, budget)));
        if !sees_patterns && let Some(first) = proofs.first() {
            let forced = first.lines[1..].iter().filter(|line| line.fact.holds).count();
            proofs.extend(budget.within(STEPS_A_SEARCH, |budget| fewest(&mut board, candidate, holds, forced, budget)));
            board.only_follows = None;
        }
    }
    let tell = |proof| Deduction::removing(Technique::Trial, Vec::new(), Box::new(LinkByLink(proof))).step(scan).pages;
    proofs.into_iter().map(tell).collect()
}

/// Follows everything, nearest first.
fn follow(board: &mut Supposition, candidate: Candidate, holds: bool, budget: &mut Budget) -> Option<Proof> {
    board.pay(budget).then_some(())?;
    let outcome = board.suppose(candidate, holds, Cause::Assumed).and_then(|()| board.catch_up());
    let proof = outcome.err().map(|dead_end| board.prove(0, dead_end));
    board.cut_back(0);
    proof
}

/// Tries ever larger sets of forced values, so the first that breaks a rule is a smallest. It has fewer than `most`.
fn fewest(
    board: &mut Supposition,
    candidate: Candidate,
    holds: bool,
    most: usize,
    budget: &mut Budget,
) -> Option<Proof> {
    let (mut waiting, mut seen) = (VecDeque::from([BTreeSet::new()]), BTreeSet::new());
    while let Some(followed) = waiting.pop_front().filter(|followed| followed.len() < most && board.pay(budget)) {
        board.only_follows = Some(followed.clone());
        let proof = board.suppose(candidate, holds, Cause::Assumed).err().map(|dead_end| board.prove(0, dead_end));
        for fact in board.trail[1..].iter().filter(|fact| fact.holds && !followed.contains(&fact.candidate)) {
            let more = BTreeSet::from_iter(followed.iter().copied().chain([fact.candidate]));
            if seen.len() < MOST_SETS && seen.insert(more.clone()) {
                waiting.push_back(more);
            }
        }
        board.cut_back(0);
        if proof.is_some() {
            return proof;
        }
    }
    None
}
