//! Simple colouring: strong links on one value split its places into two colours, one all true and one all false.

use super::deduction::{Pattern, in_each};
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};

/// The fewest links in a colouring. Anything smaller is a case of locked candidates.
const FEWEST_LINKS: usize = 3;

pub(super) fn find(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for symbol in scan.singular().iter() {
        let mut coloured = CellSet::EMPTY;
        for start in scan.holders(symbol).iter() {
            if coloured.contains(start) {
                continue;
            }
            let mut web = Web::from(scan, symbol, start);
            coloured |= web.colours[0] | web.colours[1];
            if web.links.len() < FEWEST_LINKS {
                continue;
            }
            let seen = web
                .colours
                .map(|colour| colour.iter().fold(CellSet::EMPTY, |seen, cell| seen | *scan.grid.peer_set(cell)));
            web.clash = (0..2).find(|&colour| !(seen[colour] & web.colours[colour]).is_empty());
            let targets = web.clash.map_or(seen[0] & seen[1] & *scan.holders(symbol), |colour| web.colours[colour]);
            if !targets.is_empty() {
                let length = web.links.len();
                let deduction = Deduction::removing(technique, in_each(&targets, symbol), Box::new(web));
                found.push(deduction.rated(technique.rating(), length));
            }
        }
    }
}

struct Web {
    symbol: Symbol,
    colours: [CellSet; 2],
    links: Vec<[Cell; 2]>,
    /// The colour that sees itself.
    clash: Option<usize>,
}

impl Web {
    fn from(scan: &Scan, symbol: Symbol, start: Cell) -> Self {
        let mut web = Self { symbol, colours: [CellSet::EMPTY; 2], links: Vec::new(), clash: None };
        web.colours[0].insert(start);
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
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
}

impl Pattern for Web {
    fn explain(&self, walk: &mut Walkthrough) {
        let name = value(self.symbol);
        let colours = self.colours.map(|colour| colour.iter().collect::<Vec<_>>());
        walk.look_around(self.links[0][0]);
        walk.show(&colours[0], SymbolSet::of(self.symbol), Role::Pattern);
        walk.show(&colours[1], SymbolSet::of(self.symbol), Role::Contrast);
        for &[from, to] in &self.links {
            walk.mark(Mark::Arrow { from: (from, self.symbol), to: (to, self.symbol), strong: true });
        }
        walk.say(&format!(
            "Each arrow joins the only two places for {name} in a house, so exactly one of its ends is {name}. \
             Give the two ends different colours."
        ));
        walk.say(&format!(
            "One colour is {}; the other is {}. All of one colour are {name}, and none of the other.",
            walk.cells(&colours[0], "and"),
            walk.cells(&colours[1], "and"),
        ));
        let Some(cells) = self.clash.map(|colour| &colours[colour]) else {
            return walk.conclude(&format!("A cell that sees both colours sees {name}, whichever colour wins."));
        };
        let mut pairs = cells.iter().flat_map(|&cell| cells.iter().map(move |&other| [cell, other]));
        let clash = pairs.find(|&[cell, other]| walk.scan.sees(cell, other)).unwrap_or_default();
        walk.conclude(&format!(
            "{} share a colour but see each other, so that colour loses.",
            walk.cells(&clash, "and")
        ));
    }
}
