//! Candidates and the links between them, which chains follow.
//!
//! Two candidates are weakly linked if they cannot both be true, and strongly linked if they cannot both be false.

use super::walkthrough::{Walkthrough, value};
use super::{Candidate, Scan};
use crate::engine::grid::SymbolSet;
use crate::engine::step::{Mark, Role};
use crate::engine::text::Text;

/// That a candidate is true or false: twice its index, plus one for true.
pub(super) type Claim = usize;

pub(super) fn is_true(claim: Claim) -> bool {
    claim & 1 == 1
}

/// Which links a chain may use, besides the weak ones between cells that see each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Strong links within houses.
    OneValue,
    /// Strong links within cells.
    Pairs,
    Any,
}

pub(super) struct Links {
    pub candidates: Vec<Candidate>,
    /// For each cell, the index of its first candidate.
    firsts: Vec<usize>,
    /// What each claim implies is `implied[starts[claim]..starts[claim + 1]]`.
    starts: Vec<usize>,
    implied: Vec<Claim>,
}

/// A claim that a search has come to.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub claim: Claim,
    /// The index of the one that implies it.
    pub from: usize,
    /// The claims on the way, both ends included.
    pub length: usize,
}

impl Links {
    pub fn new(scan: &Scan, reach: Reach) -> Self {
        let mut links = Self { candidates: Vec::new(), firsts: Vec::new(), starts: vec![0], implied: Vec::new() };
        for cell in 0..scan.grid.area() {
            links.firsts.push(links.candidates.len());
            links.candidates.extend(scan.open(cell).iter().map(|symbol| (cell, symbol)));
        }
        let (mut implied, mut starts) = (Vec::new(), vec![0]);
        for &(cell, symbol) in &links.candidates {
            let (others, singular) = (scan.open(cell) - SymbolSet::of(symbol), scan.singular().contains(symbol));
            if let Some(other) = others.only().filter(|_| reach != Reach::OneValue) {
                implied.push(links.claim(scan, (cell, other), true));
            }
            if singular && reach != Reach::Pairs {
                implied.extend(scan.partners((cell, symbol)).map(|partner| links.claim(scan, (partner, symbol), true)));
            }
            starts.push(implied.len());
            if reach == Reach::Any {
                implied.extend(others.iter().map(|other| links.claim(scan, (cell, other), false)));
            }
            for &peer in if singular { scan.grid.peers(cell) } else { scan.grid.rivals(cell) } {
                if scan.open(peer).contains(symbol) {
                    implied.push(links.claim(scan, (peer, symbol), false));
                }
            }
            starts.push(implied.len());
        }
        Self { starts, implied, ..links }
    }

    pub fn claim(&self, scan: &Scan, (cell, symbol): Candidate, holds: bool) -> Claim {
        2 * (self.firsts[cell] + (scan.open(cell) & SymbolSet::below(symbol.into())).len()) + usize::from(holds)
    }

    pub fn claims(&self) -> usize {
        2 * self.candidates.len()
    }

    pub fn candidate(&self, claim: Claim) -> Candidate {
        self.candidates[claim / 2]
    }

    pub fn implied(&self, claim: Claim) -> &[Claim] {
        &self.implied[self.starts[claim]..self.starts[claim + 1]]
    }

    /// Everything that follows from `start`, nearest first. `seen` has a place for each claim, and is left all false.
    ///
    /// Returns how many links it looked at.
    pub fn follow(&self, start: Claim, seen: &mut [bool], reached: &mut Vec<Reached>) -> usize {
        reached.clear();
        reached.push(Reached { claim: start, from: 0, length: 1 });
        (seen[start], seen[start ^ 1]) = (true, true);
        let (mut next, mut looked_at) = (0, 0);
        while let Some(&Reached { claim, length, .. }) = reached.get(next) {
            for &claim in self.implied(claim) {
                if !std::mem::replace(&mut seen[claim], true) {
                    reached.push(Reached { claim, from: next, length: length + 1 });
                }
            }
            looked_at += self.implied(claim).len();
            next += 1;
        }
        reached.iter().for_each(|step| seen[step.claim] = false);
        seen[start ^ 1] = false;
        looked_at
    }

    /// The candidates on the way to `reached[end]`.
    pub fn path(&self, reached: &[Reached], end: usize) -> Vec<Candidate> {
        let back = std::iter::successors(Some(end), |&index| Some(reached[index].from)).take(reached[end].length);
        let mut path: Vec<Candidate> = back.map(|index| self.candidate(reached[index].claim)).collect();
        path.reverse();
        path
    }
}

/// What Sukaku Explainer adds, in tenths, for a chain of that length.
pub(super) fn length_rating(length: usize) -> u8 {
    let ceilings = (1..12).flat_map(|doubling| [2 << doubling, 3 << doubling]);
    ceilings.take_while(|&ceiling: &usize| length > ceiling).count() as u8
}

/// Draws the link from one candidate to the next. `holds` is whether it makes `to` true.
fn draw(walk: &mut Walkthrough, from: Candidate, to: Candidate, holds: bool) {
    walk.mark(Mark::Arrow { from, to, strong: holds });
    walk.pick_out(to, if holds { Role::Pattern } else { Role::Contrast });
}

/// Draws a strong link, and names its house, unless it lies within one cell.
pub(super) fn draw_strong(walk: &mut Walkthrough, from: Candidate, to: Candidate) -> Option<Text> {
    draw(walk, from, to, true);
    let is_link = |house: &&usize| walk.scan.strong_link(**house, to.1).is_some_and(|link| link.contains(&from.0));
    walk.scan.grid.houses_of(to.0).iter().find(is_link).filter(|_| from.0 != to.0).map(|&house| walk.house(house))
}

/// Draws and tells what follows from a path's first candidate being true. Its claims alternate.
pub(super) fn narrate_path(walk: &mut Walkthrough, path: &[Candidate]) -> Text {
    Text::sentences((1..path.len()).step_by(2).map(|at| {
        draw(walk, path[at - 1], path[at], false);
        let (cell, name) = (walk.cell(path[at].0), value(path[at].1));
        let Some(&to) = path.get(at + 1) else { return msg!("chain-weak", cell, value = name) };
        let (next, next_value) = (walk.cell(to.0), value(to.1));
        match draw_strong(walk, path[at], to) {
            Some(house) => msg!("chain-link-in-house", cell, value = name, next, next_value, house),
            None => msg!("chain-link-in-cell", cell, value = name, next_value),
        }
    }))
}
