//! 3D Medusa: colouring that crosses from one value to another in cells with two candidates.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Text;

/// The fewest candidates in a web. Anything smaller is a pair or a wing.
const FEWEST: usize = 6;
const OPERATIONS_A_CANDIDATE: usize = 40;
const ROLES: [Role; 2] = [Role::Pattern, Role::Contrast];

#[derive(Clone, Copy)]
enum Verdict {
    /// Two candidates of that colour cannot both be true.
    Clash(usize, [Candidate; 2]),
    /// That colour would leave the cell with no candidate.
    Empties(usize, Cell),
    /// Other candidates clash with both colours.
    Trap,
}

struct Web {
    /// One is all true, and the other all false.
    colours: [Vec<Candidate>; 2],
    links: Vec<[Candidate; 2]>,
    verdict: Verdict,
}

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let mut coloured = vec![SymbolSet::EMPTY; scan.grid.area()];
    for &cell in scan.grid.cells().iter().filter(|&&cell| scan.open_singular(cell).len() == 2) {
        let Some(symbol) = (scan.open(cell) - coloured[cell]).first() else { continue };
        let mut web = Web::from(scan, (cell, symbol), &mut coloured);
        let size = web.links.len() + 1;
        if !can_go_on(budget, size * OPERATIONS_A_CANDIDATE, found) {
            return;
        } else if size < FEWEST {
            continue;
        }
        let denied = web.colours.each_ref().map(|colour| denied_by(scan, colour));
        web.verdict = (0..2).find_map(|colour| web.fault(scan, colour, &denied[colour])).unwrap_or(Verdict::Trap);
        let mut eliminate = match web.verdict {
            Verdict::Clash(colour, _) | Verdict::Empties(colour, _) => web.colours[colour].clone(),
            Verdict::Trap => {
                let by_both = denied[0].iter().zip(&denied[1]).map(|(one, other)| *one & *other);
                by_both.zip(0..).flat_map(|(cells, symbol)| in_each(&cells, symbol)).collect()
            }
        };
        eliminate.sort_unstable();
        if !eliminate.is_empty() {
            found.push(Deduction::removing(technique, eliminate, Box::new(web)).rated(technique.rating(), size));
        }
    }
}

/// For each symbol, the cells that lose it if all the candidates are true.
fn denied_by(scan: &Scan, candidates: &[Candidate]) -> Vec<CellSet> {
    let mut denied = vec![CellSet::EMPTY; scan.grid.symbols().len()];
    for &(cell, symbol) in candidates {
        denied[usize::from(symbol)] |= scan.seeing(symbol, [cell]);
        (scan.open(cell) - SymbolSet::of(symbol)).iter().for_each(|other| denied[usize::from(other)].insert(cell));
    }
    denied
}

fn clash(scan: &Scan, one: Candidate, other: Candidate) -> bool {
    if one.1 == other.1 { scan.sees(one.0, other.0) } else { one.0 == other.0 }
}

impl Web {
    fn from(scan: &Scan, start: Candidate, coloured: &mut [SymbolSet]) -> Self {
        let mut web = Self { colours: [vec![start], Vec::new()], links: Vec::new(), verdict: Verdict::Trap };
        coloured[start.0] |= SymbolSet::of(start.1);
        let mut waiting = std::collections::VecDeque::from([(start, 0)]);
        while let Some(((cell, symbol), colour)) = waiting.pop_front() {
            let in_cell = (scan.open_singular(cell) - SymbolSet::of(symbol)).only().map(|other| (cell, other));
            for next in scan.partners((cell, symbol)).map(|partner| (partner, symbol)).chain(in_cell) {
                if !coloured[next.0].contains(next.1) {
                    coloured[next.0] |= SymbolSet::of(next.1);
                    web.colours[1 - colour].push(next);
                    web.links.push([(cell, symbol), next]);
                    waiting.push_back((next, 1 - colour));
                }
            }
        }
        web
    }

    /// The rule that the colour would break, if any.
    fn fault(&self, scan: &Scan, colour: usize, denied: &[CellSet]) -> Option<Verdict> {
        let is_denied = |&(cell, symbol): &Candidate| denied[usize::from(symbol)].contains(cell);
        let own = &self.colours[colour];
        if let Some(one) = own.iter().copied().find(is_denied) {
            let other = own.iter().copied().find(|&other| clash(scan, one, other))?;
            return Some(Verdict::Clash(colour, [one, other]));
        }
        let is_emptied = |&cell: &Cell| {
            !scan.open(cell).is_empty() && scan.open(cell).iter().all(|symbol| is_denied(&(cell, symbol)))
        };
        scan.grid.cells().iter().copied().find(is_emptied).map(|cell| Verdict::Empties(colour, cell))
    }

    /// Draws how a colour rules out the candidate, and names the coloured candidate that does it.
    fn deny(&self, walk: &mut Walkthrough, colour: usize, target: Candidate) -> Text {
        let by = self.colours[colour].iter().copied().find(|&by| clash(walk.scan, by, target)).unwrap_or(target);
        walk.arrow(by, target, false);
        named(walk, by)
    }
}

fn named(walk: &Walkthrough, (cell, symbol): Candidate) -> Text {
    msg!("step-values-at", values = value(symbol), cells = walk.cell(cell))
}

impl Pattern for Web {
    fn explain(&self, walk: &mut Walkthrough) {
        let start = self.colours[0][0];
        walk.look_around(start.0);
        walk.outline(&[start.0], Role::Pattern);
        walk.pick_out(start, Role::Pattern);
        walk.scan.among(&[start.0], walk.scan.open(start.0) - SymbolSet::of(start.1)).iter().for_each(|&other| {
            walk.pick_out(other, Role::Contrast);
        });
        walk.say(msg!("medusa-start", cell = walk.cell(start.0)));
        walk.marks.clear();
        for (colour, role) in self.colours.iter().zip(ROLES) {
            colour.iter().for_each(|&candidate| walk.pick_out(candidate, role));
        }
        let colours = walk.marks.clone();
        self.links.iter().filter(|[from, to]| from.0 != to.0).for_each(|&[from, to]| walk.line(from, to));
        walk.say(msg!("medusa-carry"));
        walk.marks = colours;
        let [first, second] = self.colours.each_ref().map(|colour| walk.placings(colour));
        walk.say(msg!("medusa-colours", first, second));
        let reason = match self.verdict {
            Verdict::Clash(_, [one, other]) => {
                walk.arrow(one, other, false);
                let (one, other) = (named(walk, one), named(walk, other));
                msg!("medusa-clash", one, other)
            }
            Verdict::Empties(colour, cell) => {
                walk.outline(&[cell], Role::Removed);
                walk.scan.open(cell).iter().for_each(|symbol| drop(self.deny(walk, colour, (cell, symbol))));
                msg!("medusa-empties", cell = walk.cell(cell))
            }
            Verdict::Trap => {
                let target = walk.deduction.eliminate[0];
                let [one, other] = [0, 1].map(|colour| self.deny(walk, colour, target));
                msg!("medusa-trap", target = named(walk, target), one, other)
            }
        };
        walk.conclude(reason);
    }
}
