//! What-ifs: a queen is ruled out because it would leave some unit without room. Only imported boards need them.

use super::board::Unit;
use super::cells::Cells;
use super::deduce::{Deduction, Options, Technique};
use crate::engine::budget::Budget;

pub const ID: &str = "trial";
const STEPS_A_LINK: u64 = 50;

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
    let mut options = before.with_queen(cell);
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
    Some(Trial { cell, chain, starved })
}
