//! A constraint's plain effect: the candidates that no way of meeting it uses.

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::propagate::OPERATIONS_A_TRY;
use super::walkthrough::Walkthrough;
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::step::{LONGEST_STEP, Role};

/// A longer reason would leave the step too little room for its conclusion.
const LONGEST_REASON: usize = LONGEST_STEP * 2 / 3;
const FULL_PAGE: usize = 200;

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let before = scan.candidates.sets();
    let mut sets = before.to_vec();
    for (index, constraint) in scan.grid.constraints().iter().enumerate() {
        let mut tries = 0;
        let can_be_met = constraint.prune_counting(scan.grid.symbols(), &mut sets, &mut tries);
        if !can_go_on(budget, (tries * OPERATIONS_A_TRY) as usize, found) {
            return;
        }
        let (mut eliminate, mut left) = (Vec::new(), 0);
        for &cell in constraint.cells() {
            eliminate.extend((scan.open(cell) - sets[cell]).iter().map(|symbol| (cell, symbol)));
            left += sets[cell].len() - usize::from(!sets[cell].is_empty());
        }
        constraint.cells().iter().for_each(|&cell| sets[cell] = before[cell]);
        if can_be_met && !eliminate.is_empty() {
            // The clue that leaves the fewest choices is the easiest to follow, and does the most good.
            let effect = Deduction::removing(technique, eliminate, Box::new(Effect { index }));
            found.push(effect.rated(technique.rating(), left));
        }
    }
}

/// Cuts a reason between its sentences, so that a page has about one idea.
fn pages_of(reason: &str) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for sentence in reason.split_inclusive(". ").map(str::trim_end) {
        match pages.last_mut() {
            Some(page) if page.chars().count() + sentence.chars().count() < FULL_PAGE => {
                *page += &format!(" {sentence}")
            }
            _ => pages.push(sentence.into()),
        }
    }
    pages
}

struct Effect {
    index: usize,
}

impl Pattern for Effect {
    fn explain(&self, walk: &mut Walkthrough) {
        let scan = walk.scan;
        let constraint = &scan.grid.constraints()[self.index];
        walk.technique = constraint.technique();
        walk.look_at(&constraint.name(scan.grid), constraint.cells());
        walk.outline(constraint.cells(), Role::Pattern);
        let reason = constraint.reason(scan.grid, scan.candidates.sets());
        if reason.chars().count() <= LONGEST_REASON {
            pages_of(&reason).iter().for_each(|page| walk.say(page));
        } else {
            walk.say(&format!(
                "Try each candidate of {} against those of its other cells.",
                constraint.name(scan.grid)
            ));
        }
        walk.conclude(&format!("Only candidates that fit {} can stay.", constraint.name(scan.grid)));
    }
}
