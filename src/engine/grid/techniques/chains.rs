//! Chains of alternating strong and weak links. If the first candidate is false, the last is true.

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::links::{Claim, Links, Reach, draw_strong, is_true, length_rating, narrate_path};
use super::walkthrough::{Walkthrough, value};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::step::Role;
use crate::engine::text::Text;

const SHORTEST: usize = 4;
const LINKS_A_PAGE: usize = 4;

/// Finds the easiest chain against each candidate.
pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let reach = match technique {
        Technique::XChain => Reach::OneValue,
        Technique::XyChain => Reach::Pairs,
        _ => Reach::Any,
    };
    let links = Links::new(scan, reach);
    let (mut seen, mut reached) = (vec![false; links.claims()], Vec::new());
    let mut denied_by_start = vec![false; links.claims()];
    // For each candidate, the rating and length of the best chain against it, and its index in `chains`.
    let mut best = vec![(u8::MAX, 0, usize::MAX); links.claims()];
    let mut chains = Vec::new();
    for start in (0..links.claims()).step_by(2).filter(|&start| !links.implied(start).is_empty()) {
        if !can_go_on(budget, links.follow(start, &mut seen, &mut reached), found) {
            return;
        }
        links.implied(start + 1).iter().for_each(|&claim| denied_by_start[claim] = true);
        for (index, end) in reached.iter().enumerate().filter(|(_, end)| is_true(end.claim) && end.length >= SHORTEST) {
            let targets = links.implied(end.claim).iter().copied().filter(|&claim| denied_by_start[claim]);
            let rank = (rating(reach, end.length, denied_by_start[end.claim - 1]), end.length, chains.len());
            if targets.clone().any(|target| rank < best[target]) {
                targets.clone().for_each(|target| best[target] = best[target].min(rank));
                chains.push((rank, links.path(&reached, index), targets.collect::<Vec<Claim>>()));
            }
        }
        links.implied(start + 1).iter().for_each(|&claim| denied_by_start[claim] = false);
    }
    for (rank, path, targets) in chains {
        if targets.iter().any(|&target| best[target] == rank) && (reach != Reach::Any || is_mixed(&path)) {
            let eliminate = targets.iter().map(|&target| links.candidate(target)).collect();
            found.push(Deduction::removing(technique, eliminate, Box::new(Chain(path))).rated(rank.0, rank.1));
        }
    }
}

/// A chain's rating, in tenths. One whose ends are linked is a loop, which Sukaku Explainer rates lower.
fn rating(reach: Reach, length: usize, is_loop: bool) -> u8 {
    let base = match (reach, is_loop) {
        (Reach::OneValue | Reach::Pairs, true) => 65,
        (Reach::OneValue, false) => 66,
        _ => 70,
    };
    base + length_rating(if is_loop { length - 2 } else { length })
}

/// Neither an X-chain nor an XY-chain.
fn is_mixed(path: &[Candidate]) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    let is_xy = first.1 == last.1 && path.chunks(2).all(|link| link[0].0 == link[1].0);
    !is_xy && path.iter().any(|candidate| candidate.1 != first.1)
}

struct Chain(Vec<Candidate>);

impl Pattern for Chain {
    fn explain(&self, walk: &mut Walkthrough) {
        let (first, last) = (self.0[0], self.0[self.0.len() - 1]);
        let (start, end) = (walk.cell(first.0), walk.cell(last.0));
        walk.look_around(first.0);
        walk.outline(&[first.0], Role::Pattern);
        walk.pick_out(first, Role::Contrast);
        let (next, next_value) = (walk.cell(self.0[1].0), value(self.0[1].1));
        let opening = msg!("chain-opening", start, value = value(first.1));
        let link = match draw_strong(walk, first, self.0[1]) {
            Some(house) => msg!("chain-first-in-house", next, next_value, house),
            None => msg!("chain-first-in-cell", next_value),
        };
        walk.say(Text::sentences([opening, link]));
        for from in (1..self.0.len() - 1).step_by(LINKS_A_PAGE) {
            let text = narrate_path(walk, &self.0[from..self.0.len().min(from + LINKS_A_PAGE + 1)]);
            walk.say(text);
        }
        walk.outline(&[last.0], Role::Pattern);
        walk.pick_out(first, Role::Pattern);
        walk.conclude(msg!("chain-either-end", start, value = value(first.1), end, end_value = value(last.1)));
    }
}
