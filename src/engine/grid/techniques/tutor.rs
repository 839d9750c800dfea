//! Chooses the steps to teach.

use super::{Deduction, Scan, Technique, Toolkit};
use crate::engine::budget::Budget;
use crate::engine::game::Ask;
use crate::engine::grid::{Candidates, CellSet, Grid};
use crate::engine::step::Step;

/// The most instances of one technique that are listed, and of the chains and beyond, which are legion.
const LISTED: usize = 60;
const CHAINS_LISTED: usize = 12;
/// With more candidates than a blank 9x9 has, techniques past this one are listed only when they are needed.
const ALWAYS_LISTED: Technique = Technique::HiddenQuad;
const FEW_CANDIDATES: usize = 729;

/// The next step, or all that apply, easiest first. Trial comes only when nothing else does.
pub fn steps(grid: &Grid, candidates: &Candidates, ask: Ask, budget: &mut Budget) -> Vec<Step> {
    let scan = Scan::new(grid, candidates);
    let (toolkit, home) = (toolkit_for(ask), home_of(grid, ask));
    let chosen = if ask.all {
        all(&scan, toolkit, &home, budget)
    } else {
        Vec::from_iter(next(&scan, scan.easiest_brief(toolkit, budget), &home, budget))
    };
    chosen.iter().map(|deduction| deduction.step(&scan)).collect()
}

/// Every different conclusion that the technique gives, easiest first.
pub fn instances(scan: &Scan, technique: Technique, budget: &mut Budget) -> Vec<Step> {
    let found = distinct(scan, technique.find_brief(scan, budget), &CellSet::EMPTY, usize::MAX);
    found.iter().map(|deduction| deduction.step(scan)).collect()
}

pub(super) fn all(scan: &Scan, toolkit: Toolkit, home: &CellSet, budget: &mut Budget) -> Vec<Deduction> {
    let is_large = scan.grid.cells().iter().map(|&cell| scan.open(cell).len()).sum::<usize>() > FEW_CANDIDATES;
    let mut listed = Vec::new();
    for technique in toolkit.iter() {
        if !listed.is_empty() && (technique == Technique::Trial || (is_large && technique > ALWAYS_LISTED)) {
            break;
        }
        let most = if technique < Technique::XChain { LISTED } else { CHAINS_LISTED };
        listed.append(&mut distinct(scan, technique.find_brief(scan, budget), home, most));
    }
    listed
}

pub(super) fn toolkit_for(ask: Ask) -> Toolkit {
    Toolkit::named(ask.unique).with(&[Technique::Trial])
}

/// The sub-grid that the player is looking at.
pub(super) fn home_of(grid: &Grid, ask: Ask) -> CellSet {
    let subgrid = ask.near.and_then(|cell| grid.subgrids().iter().find(|cells| cells.contains(&cell)));
    subgrid.into_iter().flatten().copied().collect()
}

fn touches(deduction: &Deduction, home: &CellSet) -> bool {
    deduction.place.iter().chain(&deduction.eliminate).any(|candidate| home.contains(candidate.0))
}

/// Picks the step to teach, given the easiest that were `found`.
pub(super) fn next(scan: &Scan, found: Vec<Deduction>, home: &CellSet, budget: &mut Budget) -> Option<Deduction> {
    // Only one universe is on show, so leaving it costs the player more than a harder single does.
    if scan.grid.spec().layout.shows_one_board_at_a_time() && !home.is_empty() {
        let mut singles = Toolkit::SINGLES.iter().flat_map(|technique| technique.find(scan, budget));
        if let Some(single) = singles.find(|single| touches(single, home)) {
            return Some(single);
        }
    }
    let rating = found.first()?.rating;
    let (nearby, others): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|deduction| deduction.rating == rating && touches(deduction, home));
    nearby.into_iter().chain(others).find_map(|mut deduction| deduction.cut_to_fit(scan).then_some(deduction))
}

/// Keeps the easiest way to each conclusion, with those near home first.
fn distinct(scan: &Scan, found: Vec<Deduction>, home: &CellSet, most: usize) -> Vec<Deduction> {
    let (near, far): (Vec<_>, Vec<_>) = found.into_iter().partition(|deduction| touches(deduction, home));
    let mut kept: Vec<Deduction> = Vec::new();
    for mut deduction in near.into_iter().chain(far) {
        let repeats = |other: &Deduction| other.place == deduction.place && other.eliminate == deduction.eliminate;
        if kept.len() < most && !kept.iter().any(repeats) && deduction.cut_to_fit(scan) {
            kept.push(deduction);
        }
    }
    kept
}
