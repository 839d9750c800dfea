//! A constraint's plain effect: the candidates that no way of meeting it uses.
//!
//! A grader takes all of that at once. The tutor tells it one idea at a time, and so comes to the same place.

use std::collections::BTreeMap;

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::propagate::OPERATIONS_A_TRY;
use super::walkthrough::Walkthrough;
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::constraints::ideas::{self, Idea, Scene, outcome};
use crate::engine::grid::{Cell, SymbolSet, in_reading_order};
use crate::engine::step::Role;

/// Finding an idea costs about this, times the square of the clue's cells.
const OPERATIONS_AN_IDEA: usize = 200;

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

/// The next idea of each clue that has one.
pub(super) fn find_ideas(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (grid, before) = (scan.grid, scan.candidates.sets());
    let (mut sets, mut told, mut shared) = (before.to_vec(), Vec::<(Told, usize)>::new(), BTreeMap::new());
    for (index, constraint) in grid.constraints().iter().enumerate() {
        let (cells, mut tries) = (constraint.cells(), 0);
        let has_news = constraint.prune_counting(grid.symbols(), &mut sets, &mut tries)
            && cells.iter().any(|&cell| sets[cell] != before[cell]);
        let words = if has_news { OPERATIONS_AN_IDEA * cells.len().pow(2) } else { 0 };
        if !can_go_on(budget, (tries * OPERATIONS_A_TRY) as usize + words, found) {
            break;
        }
        if has_news && let Some(idea) = ideas::next(&**constraint, &Scene::new(grid, &**constraint, before, &sets)) {
            let left: usize = cells.iter().map(|&cell| sets[cell].len() - 1).sum();
            let key = idea.shared.as_ref().map(|_| (constraint.technique().0, idea.reasons[0].text.clone()));
            match key.map(|key| *shared.entry(key).or_insert(told.len())).and_then(|at| told.get_mut(at)) {
                Some((same, fewest)) => {
                    same.join(index, idea);
                    *fewest = left.min(*fewest);
                }
                None => told.push((Told { clues: vec![index], idea }, left)),
            }
        }
        cells.iter().for_each(|&cell| sets[cell] = before[cell]);
    }
    // A solver starts where a clue removes most. Of two that remove as much, the one that leaves less is easier.
    told.sort_by_key(|told| told.1);
    for (mut told, _) in told {
        let mut eliminate = std::mem::take(&mut told.idea.eliminate);
        eliminate.sort_unstable();
        eliminate.dedup();
        let kept = grid.area() * grid.symbols().len() - eliminate.len();
        found.push(Deduction::removing(technique, eliminate, Box::new(told)).rated(technique.rating(), kept));
    }
}

/// One idea, and the clues that have it.
struct Told {
    clues: Vec<usize>,
    idea: Idea,
}

impl Told {
    fn join(&mut self, clue: usize, mut idea: Idea) {
        self.clues.push(clue);
        self.idea.eliminate.append(&mut idea.eliminate);
        self.idea.reasons[0].shown.append(&mut idea.reasons[0].shown);
        // A conclusion that one of them may not draw is not drawn for all.
        self.idea.conclusion.take_if(|own| idea.conclusion.as_ref() != Some(own));
    }
}

impl Pattern for Told {
    fn explain(&self, walk: &mut Walkthrough) {
        let (grid, before) = (walk.scan.grid, walk.scan.candidates.sets());
        let (first, is_alone) = (&grid.constraints()[self.clues[0]], self.clues.len() == 1);
        let cells = Vec::from_iter(self.clues.iter().flat_map(|&clue| grid.constraints()[clue].cells()).copied());
        let cells = in_reading_order(&cells);
        walk.go_by(first.technique());
        walk.look_at(self.idea.shared.clone().filter(|_| !is_alone).unwrap_or_else(|| first.name(grid)), &cells);
        let Some((last, earlier)) = self.idea.reasons.split_last() else { return };
        for reason in earlier {
            draw(walk, &cells, &reason.shown);
            walk.say(&reason.text);
        }
        draw(walk, &cells, &last.shown);
        let noun = if is_alone {
            Some(first.noun())
        } else {
            (first.noun() == msg!("idea-the-line")).then(|| msg!("idea-the-marked-lines"))
        };
        let whole = noun.map(|noun| (&cells[..], noun));
        let plain = || outcome(grid, before, &walk.deduction.eliminate, whole);
        let conclusion = self.idea.conclusion.clone().unwrap_or_else(plain);
        walk.conclude_with(&last.text, conclusion);
    }
}

/// Starts a page afresh, with the clue tinted and what one reason rests on picked out.
fn draw(walk: &mut Walkthrough, clue: &[Cell], shown: &[(Cell, SymbolSet)]) {
    walk.marks.clear();
    walk.outline(clue, Role::Area);
    shown.iter().for_each(|&(cell, symbols)| walk.show(&[cell], symbols, Role::Pattern));
}

/// All that a clue prunes. Where it is put into words, its ideas follow one another.
struct Effect {
    index: usize,
}

impl Pattern for Effect {
    fn explain(&self, walk: &mut Walkthrough) {
        let (grid, mut before) = (walk.scan.grid, walk.scan.candidates.sets().to_vec());
        let (clue, mut after) = (&*grid.constraints()[self.index], before.clone());
        clue.prune(grid.symbols(), &mut after);
        walk.go_by(clue.technique());
        walk.look_at(clue.name(grid), clue.cells());
        while let Some(idea) = ideas::next(clue, &Scene::new(grid, clue, &before, &after)) {
            for reason in &idea.reasons {
                draw(walk, clue.cells(), &reason.shown);
                walk.say(&reason.text);
            }
            let plain = || outcome(grid, &before, &idea.eliminate, Some((clue.cells(), clue.noun())));
            let conclusion = idea.conclusion.clone().unwrap_or_else(plain);
            idea.eliminate.iter().for_each(|&(cell, symbol)| before[cell] -= SymbolSet::of(symbol));
            let struck = if before == after { &walk.deduction.eliminate } else { &idea.eliminate };
            struck.iter().for_each(|&candidate| walk.pick_out(candidate, Role::Removed));
            walk.say(conclusion);
        }
    }
}
