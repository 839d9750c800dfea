//! Colouring: strong links on one value split its places into two colours, one all true and one all false.
//!
//! Simple colouring argues from one such web, and multi-colouring from two.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// The fewest links in a simple colouring. Anything smaller is a case of locked candidates.
const FEWEST_LINKS: usize = 3;
const OPERATIONS_A_PAIR: usize = 32;

fn webs(scan: &Scan, symbol: Symbol) -> Vec<Web> {
    let (mut coloured, mut webs) = (CellSet::EMPTY, Vec::new());
    for start in scan.holders(symbol).iter() {
        if !coloured.contains(start) && scan.partners((start, symbol)).next().is_some() {
            let web = Web::from(scan, symbol, start);
            coloured |= web.colours[0] | web.colours[1];
            webs.push(web);
        }
    }
    webs
}

pub(super) fn find(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for symbol in scan.singular().iter() {
        for mut web in webs(scan, symbol).into_iter().filter(|web| web.links.len() >= FEWEST_LINKS) {
            let seen = web.seen;
            web.clash = (0..2).find(|&colour| !(seen[colour] & web.colours[colour]).is_empty());
            let targets = web.clash.map_or(seen[0] & seen[1], |colour| web.colours[colour]);
            if !targets.is_empty() {
                let length = web.links.len();
                let deduction = Deduction::removing(technique, in_each(&targets, symbol), Box::new(web));
                found.push(deduction.rated(technique.rating(), length));
            }
        }
    }
}

pub(super) fn multi(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    for symbol in scan.singular().iter() {
        let webs = webs(scan, symbol);
        for (one, other) in (0..webs.len()).flat_map(|one| (0..webs.len()).map(move |other| (one, other))) {
            let (first, second) = (&webs[one], &webs[other]);
            let length = first.links.len() + second.links.len();
            if !can_go_on(budget, OPERATIONS_A_PAIR, found) {
                return;
            } else if one == other {
                continue;
            }
            for (own, theirs) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let meets = |colour: usize| !(first.seen[own] & second.colours[colour]).is_empty();
                let arguments = [
                    (theirs == 0 && meets(1), first.colours[own], true),
                    (one < other, first.seen[1 - own] & second.seen[1 - theirs], false),
                ];
                for (applies, targets, sees_both) in arguments {
                    if applies && meets(theirs) && !targets.is_empty() {
                        let pattern = TwoWebs { webs: [first.ending_on(own), second.ending_on(theirs)], sees_both };
                        let deduction = Deduction::removing(technique, in_each(&targets, symbol), Box::new(pattern));
                        found.push(deduction.rated(technique.rating(), length));
                    }
                }
            }
        }
    }
}

#[derive(Clone)]
struct Web {
    symbol: Symbol,
    colours: [CellSet; 2],
    /// For each colour, the places that see some cell of it.
    seen: [CellSet; 2],
    links: Vec<[Cell; 2]>,
    /// The colour that sees itself.
    clash: Option<usize>,
}

impl Web {
    fn from(scan: &Scan, symbol: Symbol, start: Cell) -> Self {
        let mut web =
            Self { symbol, colours: [CellSet::EMPTY; 2], seen: [CellSet::EMPTY; 2], links: Vec::new(), clash: None };
        web.colours[0].insert(start);
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
            web.seen[colour] |= scan.seeing(symbol, [cell]);
            for other in scan.partners((cell, symbol)) {
                if !web.colours.iter().any(|cells| cells.contains(other)) {
                    web.colours[1 - colour].insert(other);
                    web.links.push([cell, other]);
                    waiting.push((other, 1 - colour));
                }
            }
        }
        web
    }

    /// The same web, with that colour as its second.
    fn ending_on(&self, colour: usize) -> Self {
        let [colours, seen] = [self.colours, self.seen].map(|sets| [sets[1 - colour], sets[colour]]);
        Self { colours, seen, ..self.clone() }
    }

    /// Draws it, and names the cells of each colour.
    fn draw(&self, walk: &mut Walkthrough) -> [Text; 2] {
        let colours = self.colours.map(|colour| colour.iter().collect::<Vec<_>>());
        walk.show(&colours[0], SymbolSet::of(self.symbol), Role::Pattern);
        walk.show(&colours[1], SymbolSet::of(self.symbol), Role::Contrast);
        self.links.iter().for_each(|&[from, to]| walk.line((from, self.symbol), (to, self.symbol)));
        colours.map(|cells| walk.cells(&cells, Join::And))
    }
}

/// Draws how a cell of one set sees a cell of the other, and names the two.
fn sighting(walk: &mut Walkthrough, symbol: Symbol, one: CellSet, other: CellSet) -> [Text; 2] {
    let mut pairs = one.iter().flat_map(|cell| other.iter().map(move |seen| [cell, seen]));
    let [cell, seen] = pairs.find(|&[cell, seen]| walk.scan.sees(cell, seen)).unwrap_or_default();
    walk.arrow((cell, symbol), (seen, symbol), false);
    [walk.cell(cell), walk.cell(seen)]
}

impl Pattern for Web {
    fn explain(&self, walk: &mut Walkthrough) {
        let name = value(self.symbol);
        walk.look_around(self.links[0][0]);
        let [first, second] = self.draw(walk);
        walk.say(msg!("colouring-links", value = name));
        walk.say(msg!("colouring-colours", first, second, value = name));
        let Some(cells) = self.clash.map(|colour| self.colours[colour]) else {
            return walk.conclude(msg!("colouring-sees-both", value = name));
        };
        let [cell, seen] = sighting(walk, self.symbol, cells, cells);
        walk.conclude(msg!("colouring-clash", cell, seen));
    }
}

/// The first web's second colour sees the second web's second colour.
struct TwoWebs {
    webs: [Web; 2],
    /// It sees the second web's first colour too.
    sees_both: bool,
}

impl Pattern for TwoWebs {
    fn explain(&self, walk: &mut Walkthrough) {
        let [first, second] = &self.webs;
        let (symbol, name) = (first.symbol, value(first.symbol));
        walk.look_around(first.links[0][0]);
        let [one, other] = first.draw(walk);
        walk.say(msg!("colouring-first-web", value = name, one, other));
        walk.marks.clear();
        let [one, other] = second.draw(walk);
        walk.say(msg!("colouring-second-web", value = name, one, other));
        let [kept, _] = first.draw(walk);
        let [cell, seen] = sighting(walk, symbol, first.colours[1], second.colours[1]);
        if self.sees_both {
            let [also, also_seen] = sighting(walk, symbol, first.colours[1], second.colours[0]);
            walk.say(msg!("colouring-web-sees-both", cell, seen, also, also_seen));
            return walk.conclude(msg!("colouring-web-false"));
        }
        walk.say(msg!("colouring-webs-clash", cell, seen));
        walk.conclude(msg!("colouring-one-of-each", value = name, kept, one));
    }
}
