//! Forcing chains: every candidate of a cell, or every place for a value in a house, leads to one conclusion.

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::links::{Claim, Links, Reach, Reached, is_true, length_rating, narrate_path};
use super::walkthrough::{Walkthrough, value, values};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::Cell;
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// How many cases a forcing chain may have. Two would make an ordinary chain.
const CASES: std::ops::RangeInclusive<usize> = 3..=6;
const BASE_RATING: u8 = 80;
/// The consequences that are kept in memory. Past this many, the cases so far have to do.
const MOST_KEPT: usize = 4_000_000;

/// Candidates of which one must be true, and the house that says so if it is not a cell.
type Cases = (Vec<Candidate>, Option<usize>);

fn all_cases(scan: &Scan, technique: Technique) -> Vec<Cases> {
    let mut all = Vec::new();
    if technique == Technique::CellForcingChain {
        for &cell in scan.grid.cells().iter().filter(|&&cell| CASES.contains(&scan.open(cell).len())) {
            all.push((scan.among(&[cell], scan.open(cell)), None));
        }
        return all;
    }
    for house in scan.full_houses() {
        for symbol in scan.singular().iter() {
            if CASES.contains(&(scan.spots(house, symbol).count_ones() as usize)) {
                all.push((scan.places(house, symbol).map(|cell| (cell, symbol)).collect(), Some(house)));
            }
        }
    }
    all
}

/// Finds the shortest way to each conclusion.
pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (links, all_cases) = (Links::new(scan, Reach::Any), all_cases(scan, technique));
    let mut seen = vec![false; links.claims()];
    let mut follows: Vec<Vec<Reached>> = vec![Vec::new(); links.candidates.len()];
    // For each claim: how many of the cases reach it and in how many steps, and the best cases so far.
    let mut tally = vec![(0, 0); links.claims()];
    let mut best = vec![(usize::MAX, 0); links.claims()];
    let mut kept = 0;
    for (index, (cases, _)) in all_cases.iter().enumerate() {
        let mut operations = tally.len();
        tally.fill((0, 0));
        for &case in cases {
            let start = links.claim(scan, case, true);
            if follows[start / 2].is_empty() {
                operations += links.follow(start, &mut seen, &mut follows[start / 2]);
                kept += follows[start / 2].len();
            }
            operations += follows[start / 2].len();
            for &Reached { claim, length, .. } in &follows[start / 2][1..] {
                tally[claim] = (tally[claim].0 + 1, tally[claim].1 + length);
                if tally[claim].0 == cases.len() {
                    best[claim] = best[claim].min((tally[claim].1, index));
                }
            }
        }
        if !can_go_on(budget, operations, found) {
            return;
        } else if kept > MOST_KEPT {
            break;
        }
    }
    for (claim, &(length, index)) in best.iter().enumerate().filter(|(_, best)| best.0 != usize::MAX) {
        let (cases, house) = &all_cases[index];
        let paths =
            cases.iter().filter_map(|&case| path_to(&links, &follows[links.claim(scan, case, true) / 2], claim));
        let (pattern, candidate) =
            (Box::new(Forcing { house: *house, paths: paths.collect() }), links.candidate(claim));
        let deduction = if is_true(claim) {
            Deduction::placing(technique, candidate, pattern)
        } else {
            Deduction::removing(technique, vec![candidate], pattern)
        };
        found.push(deduction.rated(BASE_RATING + length_rating(length - 2), length));
    }
}

fn path_to(links: &Links, reached: &[Reached], claim: Claim) -> Option<Vec<Candidate>> {
    Some(links.path(reached, reached.iter().position(|step| step.claim == claim)?))
}

struct Forcing {
    house: Option<usize>,
    paths: Vec<Vec<Candidate>>,
}

impl Pattern for Forcing {
    fn explain(&self, walk: &mut Walkthrough) {
        let (cell, symbol) = self.paths[0][0];
        let starts: Vec<Cell> = self.paths.iter().map(|path| path[0].0).collect();
        walk.tint(self.house.as_slice());
        walk.outline(&starts, Role::Pattern);
        self.paths.iter().for_each(|path| walk.pick_out(path[0], Role::Pattern));
        let opening = if let Some(house) = self.house {
            walk.look_in(&[house]);
            msg!(
                "forcing-house",
                house = walk.house(house),
                value = value(symbol),
                cells = walk.cells(&starts, Join::Or)
            )
        } else {
            walk.look_around(cell);
            msg!("forcing-cell", cell = walk.cell(cell), values = values(walk.scan.open(cell), Join::Or))
        };
        walk.say(opening);
        let backdrop = walk.marks.clone();
        for path in &self.paths {
            let text = narrate_path(walk, path);
            walk.say(Text::sentences([
                msg!("forcing-suppose", cell = walk.cell(path[0].0), value = value(path[0].1)),
                text,
            ]));
            walk.marks.clone_from(&backdrop);
        }
        self.paths.iter().for_each(|path| drop(narrate_path(walk, path)));
        walk.conclude(msg!("forcing-all-cases"));
    }
}
