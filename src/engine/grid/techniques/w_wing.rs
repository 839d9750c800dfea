//! W-Wing: two cells with the same two candidates, which a strong link keeps from both taking one of them.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let pairs: Vec<Cell> =
        scan.grid.cells().iter().copied().filter(|&cell| scan.open_singular(cell).len() == 2).collect();
    for (index, &first) in pairs.iter().enumerate() {
        let both = scan.open(first);
        for &second in pairs[index + 1..].iter().filter(|&&cell| scan.open(cell) == both && !scan.sees(first, cell)) {
            for (linked, symbol) in both.iter().filter_map(|one| Some((one, (both - SymbolSet::of(one)).only()?))) {
                let targets = scan.seeing(symbol, [first, second]);
                if targets.is_empty() {
                    continue;
                } else if !can_go_on(budget, scan.grid.houses().len(), found) {
                    return;
                }
                for house in scan.full_houses() {
                    let Some([one, other]) = scan.strong_link(house, linked) else { continue };
                    let joins = |link: &[Cell; 2]| scan.sees(first, link[0]) && scan.sees(second, link[1]);
                    if let Some(link) = [[one, other], [other, one]].into_iter().find(joins) {
                        let wing = WWing { wings: [first, second], house, link, linked, symbol };
                        found.push(Deduction::removing(technique, in_each(&targets, symbol), Box::new(wing)));
                    }
                }
            }
        }
    }
}

struct WWing {
    wings: [Cell; 2],
    house: usize,
    link: [Cell; 2],
    linked: Symbol,
    symbol: Symbol,
}

impl Pattern for WWing {
    fn explain(&self, walk: &mut Walkthrough) {
        let (linked, name, house) = (value(self.linked), value(self.symbol), walk.house(self.house));
        let [first, second] = self.wings.map(|cell| walk.cell(cell));
        let [one, other] = self.link.map(|cell| walk.cell(cell));
        walk.look_around(self.wings[0]);
        walk.show(&self.wings, walk.scan.open(self.wings[0]), Role::Pattern);
        walk.say(msg!("w-wing-pair", first, second, linked, value = name));
        walk.tint(&[self.house]);
        walk.show(&self.link, SymbolSet::of(self.linked), Role::Contrast);
        walk.line((self.link[0], self.linked), (self.link[1], self.linked));
        for (wing, end) in self.wings.into_iter().zip(self.link) {
            walk.mark(Mark::Arrow { from: (wing, self.linked), to: (end, self.linked), strong: false });
        }
        walk.say(msg!("w-wing-link", linked, house, first, one, second, other));
        walk.conclude(msg!("w-wing-one-of-pair", value = name));
    }
}
