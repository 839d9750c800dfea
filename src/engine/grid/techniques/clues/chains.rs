//! Chains that pass through clues: one of a few cases is true, and each leads link by link to the same conclusion.

use std::collections::BTreeMap;

use super::colours::Shading;
use super::links::{Link, Via, Web, draw, narrate};
use super::probe::Narrowed;
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::links::length_rating;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, value, values};
use crate::engine::grid::techniques::{Deduction, Scan, Technique};
use crate::engine::grid::{Cell, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

const MOST_CASES: usize = 9;
/// The most links in all the cases together, which is about as many as a hint has room for.
const MOST_LINKS: usize = 16;
/// The most conclusions whose chains are traced.
const MOST_TRACED: usize = 60;
/// With more candidates than this, the links would take too much memory.
const MOST_CANDIDATES: usize = 2500;
const LINKS_A_PAGE: usize = 3;

/// Cases of which one must be true, and the house that says so if it is not a cell.
#[derive(Clone)]
struct Split {
    cases: Vec<Narrowed>,
    house: Option<usize>,
}

/// Wherever a house puts a value, a clue there rules the same thing out.
pub fn claiming(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    find(scan, technique, |scan| places(scan, 2), &[1], budget, found);
}

pub fn either_way(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    find(scan, technique, halves, &[1, 2, 3, 5, 8], budget, found);
}

pub fn forcing(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    find(scan, technique, |scan| [candidates(scan), places(scan, 3)].concat(), &[1, 2, 3, 4, 6], budget, found);
}

/// A cell is one value or is not; and in a clue it is odd or even, and low or not.
fn halves(scan: &Scan) -> Vec<Split> {
    let (mut splits, shadings) = (Vec::new(), Shading::all(scan.grid.symbols()));
    for &cell in scan.grid.cells() {
        let open = scan.open(cell);
        let mut parts: Vec<SymbolSet> = open.iter().map(SymbolSet::of).collect();
        if !scan.grid.constraints_of(cell).is_empty() {
            parts.extend(shadings.iter().map(|shading| shading.sides[0] & open));
        }
        for (at, &part) in parts.iter().enumerate().filter(|(_, part)| !part.is_empty() && **part != open) {
            if !parts[..at].contains(&part) && !parts[..at].contains(&(open - part)) {
                splits.push(Split { cases: vec![(cell, part), (cell, open - part)], house: None });
            }
        }
    }
    splits
}

fn candidates(scan: &Scan) -> Vec<Split> {
    let cases = |&cell: &Cell| scan.open(cell).iter().map(|symbol| (cell, SymbolSet::of(symbol))).collect();
    let cells = scan.grid.cells().iter().filter(|&&cell| (3..=MOST_CASES).contains(&scan.open(cell).len()));
    cells.map(|cell| Split { cases: cases(cell), house: None }).collect()
}

fn places(scan: &Scan, fewest: usize) -> Vec<Split> {
    let mut splits = Vec::new();
    for house in scan.full_houses() {
        for symbol in scan.singular().iter() {
            if (fewest..=MOST_CASES).contains(&(scan.spots(house, symbol).count_ones() as usize)) {
                let cases = scan.places(house, symbol).map(|cell| (cell, SymbolSet::of(symbol))).collect();
                splits.push(Split { cases, house: Some(house) });
            }
        }
    }
    splits
}

/// Follows the cases ever further, and stops at the first of `depths` that proves something.
fn find(
    scan: &Scan,
    technique: Technique,
    splits: fn(&Scan) -> Vec<Split>,
    depths: &[usize],
    budget: &mut Budget,
    found: &mut Vec<Deduction>,
) {
    let grid = scan.grid;
    if grid.constraints().is_empty() || scan.among(grid.cells(), grid.symbols().all()).len() > MOST_CANDIDATES {
        return;
    }
    let (mut web, splits) = (Web::new(scan), splits(scan));
    for &depth in depths {
        let (mut ruled_out, mut traced) = (BTreeMap::<Narrowed, Vec<SymbolSet>>::new(), 0);
        for split in &splits {
            let mut common = scan.candidates.sets().to_vec();
            for &case in &split.cases {
                let gone = ruled_out.entry(case).or_insert_with(|| web.ruled_out(case, depth));
                common.iter_mut().zip(gone).for_each(|(common, gone)| *common &= *gone);
                if common.iter().all(|common| common.is_empty()) {
                    break;
                }
            }
            for (cell, symbol) in (0..).zip(common).filter_map(|(cell, common)| Some((cell, common.first()?))) {
                if traced < MOST_TRACED {
                    traced += 1;
                    found.extend(trace(&mut web, technique, split, (cell, SymbolSet::of(symbol)), depth));
                }
            }
            web.probe.tries += grid.area() as u64 / 4;
            if !web.probe.pay(budget, found) {
                return;
            }
        }
        if !found.is_empty() {
            return;
        }
    }
}

fn trace(web: &mut Web, technique: Technique, split: &Split, target: Narrowed, depth: usize) -> Option<Deduction> {
    let (cell, mut lost, mut chains) = (target.0, web.probe.scan.open(target.0), Vec::new());
    for &case in &split.cases {
        web.ruled_out(case, depth);
        let chain = web.chain_to(cell, target.1)?;
        lost -= chain.last().map_or(case, |link| link.to).1;
        chains.push(chain);
    }
    let length = (0..chains.len()).filter(|&at| !chains[..at].contains(&chains[at])).map(|at| chains[at].len()).sum();
    let meets_a_clue = chains.iter().flatten().any(|link| matches!(link.via, Via::Clue(_)));
    let rating = technique.rating() + length_rating(length);
    let pattern = Box::new(Cases { split: split.clone(), chains });
    let deduction = Deduction::removing(technique, lost.iter().map(|symbol| (cell, symbol)).collect(), pattern);
    (meets_a_clue && length <= MOST_LINKS).then(|| deduction.rated(rating, length))
}

struct Cases {
    split: Split,
    chains: Vec<Vec<Link>>,
}

impl Pattern for Cases {
    fn explain(&self, walk: &mut Walkthrough) {
        let (cases, (cell, first)) = (&self.split.cases, self.split.cases[0]);
        let starts: Vec<Cell> = cases.iter().map(|case| case.0).collect();
        walk.tint(self.split.house.as_slice());
        walk.outline(&starts, Role::Pattern);
        if let (Technique::ClueClaiming, Some(house)) = (walk.deduction.technique, self.split.house) {
            return self.claim(walk, house);
        }
        let backdrop = walk.marks.clone();
        cases.iter().for_each(|&(cell, left)| walk.show(&[cell], left, Role::Pattern));
        if let (Some(house), Some(symbol)) = (self.split.house, first.first()) {
            walk.look_in(&[house]);
            walk.say(msg!(
                "cases-places",
                house = walk.house(house),
                value = value(symbol),
                cells = walk.cells(&starts, Join::Or)
            ));
        } else {
            walk.look_around(cell);
            walk.say(match cases.len() {
                2 => msg!("cases-either", cell = walk.cell(cell), values = values(first, Join::Or)),
                _ => msg!("cases-candidates", cell = walk.cell(cell), values = values(walk.scan.open(cell), Join::Or)),
            });
        }
        for (at, chain) in self.chains.iter().enumerate() {
            if chain.is_empty() || self.chains[..at].contains(chain) {
                continue;
            }
            walk.marks.clone_from(&backdrop);
            let alike = self.cases_with(chain);
            alike.iter().for_each(|&case| _ = draw(walk, case));
            let (mut from, mut sentences) = (alike[0], vec![msg!("cases-say", case = any_of(walk, &alike))]);
            for links in chain.chunks(LINKS_A_PAGE) {
                sentences.extend(links.iter().map(|&link| narrate(walk, std::mem::replace(&mut from, link.to), link)));
                walk.say(Text::sentences(std::mem::take(&mut sentences)));
            }
        }
        let (target, lost) = (walk.deduction.eliminate[0].0, walk.deduction.eliminate.iter().map(|lost| lost.1));
        let (target, lost) = (walk.cell(target), values(lost.collect(), Join::Or));
        let plain = self.cases_with(&[]);
        let otherwise = (!plain.is_empty()).then(|| msg!("cases-or-else", case = any_of(walk, &plain)));
        let result = msg!("cases-result", count = cases.len(), cell = target, values = lost);
        walk.conclude(Text::sentences(otherwise.into_iter().chain([result])));
    }
}

impl Cases {
    /// Tells cases of one link each: first what they all come to, then a page for each way in which they do.
    fn claim(&self, walk: &mut Walkthrough, house: usize) {
        let (grid, eliminate, backdrop) = (walk.scan.grid, &walk.deduction.eliminate, walk.marks.clone());
        let (target, lost): (_, SymbolSet) = (eliminate[0].0, eliminate.iter().map(|lost| lost.1).collect());
        let (starts, placed) = (Vec::from_iter(self.split.cases.iter().map(|case| case.0)), self.split.cases[0].1);
        let (cell, gone, value) = (walk.cell(target), values(lost, Join::Or), values(placed, Join::Or));
        walk.look_in(&[house]);
        walk.show(&starts, placed, Role::Pattern);
        walk.show(&[target], lost, Role::Contrast);
        let (house, places) = (walk.house(house), walk.cells(&starts, Join::Or));
        let mut text = msg!("wherever-claim", value, house, lost = gone, cell, places);
        let vias = Vec::from_iter(self.chains.iter().map(|chain| chain.first().map(|link| link.via)));
        for (_, &via) in vias.iter().enumerate().filter(|&(at, via)| !vias[..at].contains(via)) {
            walk.say(&text);
            walk.marks.clone_from(&backdrop);
            let alike = Vec::from_iter(starts.iter().zip(&vias).filter(|case| *case.1 == via).map(|case| *case.0));
            walk.show(&alike, placed, Role::Pattern);
            walk.show(&[target], lost, Role::Contrast);
            for from in walk.scan.among(&alike, placed).into_iter().filter(|from| from.0 != target) {
                walk.arrow(from, eliminate[0], false);
            }
            let places = walk.cells(&alike, Join::Or);
            text = match via {
                None => msg!("wherever-itself", cell, value),
                Some(Via::Sight) => msg!("wherever-sees", places, value, cell),
                Some(Via::House(other)) => {
                    msg!("wherever-house", value, places, house = walk.house(other), cell)
                }
                Some(Via::Clue(clue)) => {
                    let clue = &grid.constraints()[clue];
                    walk.outline(clue.cells(), Role::Area);
                    match (clue.cells().contains(&target), clue.name(grid)) {
                        (true, clue) => msg!("wherever-forbids", value, places, clue, lost = gone, cell),
                        (false, clue) => {
                            msg!("wherever-needs", value, places, clue, lost = gone, cell)
                        }
                    }
                }
            };
        }
        walk.conclude_with(&text, msg!("wherever-so", cell, lost = gone));
    }

    /// The cases that share a chain, which are told together.
    fn cases_with(&self, chain: &[Link]) -> Vec<Narrowed> {
        self.split.cases.iter().zip(&self.chains).filter(|case| case.1 == chain).map(|case| *case.0).collect()
    }
}

/// As in "r1c1 is 1 or 2", or "3 is in r1c1 or r1c2".
fn any_of(walk: &Walkthrough, cases: &[Narrowed]) -> Text {
    let symbols = cases.iter().fold(SymbolSet::EMPTY, |symbols, case| symbols | case.1);
    let cells: Vec<Cell> = cases.iter().map(|case| case.0).collect();
    if cells.iter().all(|&cell| cell == cells[0]) {
        walk.state((cells[0], symbols))
    } else {
        msg!("cases-is-in", value = values(symbols, Join::Or), cells = walk.cells(&cells, Join::Or))
    }
}
