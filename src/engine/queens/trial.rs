//! What-ifs: a queen is ruled out because it would leave some unit without room. Only imported boards need them.

use std::collections::VecDeque;

use super::board::Unit;
use super::cells::Cells;
use super::deduce::{Deduction, Options, Technique};
use crate::engine::budget::Budget;

pub const ID: &str = "trial";
const STEPS_A_LINK: u64 = 50;
/// How many positions are looked at in search of a shortest chain.
const MOST_POSITIONS: usize = 200;

pub struct Trial {
    pub cell: usize,
    /// Only the consequences that the contradiction rests on.
    pub chain: Vec<Deduction>,
    pub starved: Unit,
}

/// The shortest what-if that is short enough to tell, following forced queens alone if that is enough.
pub fn shortest(options: Options, is_brief: &dyn Fn(&Trial) -> bool, budget: &mut Budget) -> Option<Trial> {
    [&Technique::ALL[..1], &Technique::ALL].into_iter().find_map(|techniques| {
        let trials = options.open.iter().filter_map(|cell| refute(options, cell, techniques, budget));
        trials.filter(is_brief).min_by_key(|trial| trial.chain.len())
    })
}

fn refute(before: Options, cell: usize, techniques: &[Technique], budget: &mut Budget) -> Option<Trial> {
    let (chain, starved) = follow(before, before.with_queen(cell), techniques, budget)?;
    Some(Trial { cell, chain, starved })
}

/// Goes on from a supposition until a unit has no room. Gives the steps that matter, and that unit.
pub fn follow(
    before: Options,
    mut options: Options,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Option<(Vec<Deduction>, Unit)> {
    let mut chain = Vec::new();
    let starved = loop {
        if let Some(unit) = options.starved() {
            break unit;
        }
        if !budget.spend(STEPS_A_LINK) {
            return None;
        }
        let next = options.easiest(techniques).into_iter().next()?;
        options.apply(&next);
        chain.push(next);
    };
    // Walk back from the contradiction, keeping each step that closed a cell which a kept step needs closed.
    let mut needed = before.open_in(starved);
    chain.reverse();
    chain.retain(|step| {
        let matters = step.removed.meets(needed);
        if matters {
            let base = step.base.iter().fold(Cells::default(), |cells, &unit| cells | before.open_in(unit));
            needed = needed | (base - step.pattern);
        }
        matters
    });
    chain.reverse();
    Some((chain, starved))
}

/// As [`follow`], but tries every order of the easy techniques, so the chain is a shortest one of them.
pub fn fewest(supposed: Options, budget: &mut Budget) -> Option<(Vec<Deduction>, Unit)> {
    let (mut waiting, mut seen) = (VecDeque::from([(supposed, Vec::new())]), Vec::new());
    while let Some((options, chain)) = waiting.pop_front().filter(|_| budget.spend(STEPS_A_LINK)) {
        for next in Technique::ALL[..3].iter().flat_map(|&technique| options.find(technique)) {
            let mut after = options;
            after.apply(&next);
            let longer = || chain.iter().cloned().chain([next.clone()]).collect();
            if let Some(unit) = after.starved() {
                return Some((longer(), unit));
            } else if seen.len() < MOST_POSITIONS && !seen.contains(&after.open) {
                seen.push(after.open);
                waiting.push_back((after, longer()));
            }
        }
    }
    None
}
