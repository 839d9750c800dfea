//! XY-Wing and XYZ-Wing: whatever a pivot holds, it or one of its two pincers takes a certain value.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value, values};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};
use crate::engine::text::{Join, Text};

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let pivot_size = if technique == Technique::XyWing { 2 } else { 3 };
    let mut pincers = Vec::new();
    for &pivot in scan.grid.cells().iter().filter(|&&cell| scan.open_singular(cell).len() == pivot_size) {
        let held = scan.open(pivot);
        let fits = |set: SymbolSet| set.len() == 2 && (set & held).len() == pivot_size - 1;
        pincers.clear();
        pincers.extend(scan.grid.peers(pivot).iter().copied().filter(|&peer| fits(scan.open_singular(peer))));
        for (index, &first) in pincers.iter().enumerate() {
            if !can_go_on(budget, pincers.len() - index, found) {
                return;
            }
            for &second in &pincers[index + 1..] {
                let (one, other) = (scan.open(first), scan.open(second));
                let Some(symbol) = (one & other).only() else { continue };
                if (one | other) != (held | SymbolSet::of(symbol)) {
                    continue;
                }
                let holders = [first, second, pivot].into_iter().take(pivot_size);
                let targets = scan.seeing(symbol, holders);
                if !targets.is_empty() {
                    let wing = Wing { pivot, pincers: [first, second], symbol };
                    found.push(Deduction::removing(technique, in_each(&targets, symbol), Box::new(wing)));
                }
            }
        }
    }
}

struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    symbol: Symbol,
}

impl Pattern for Wing {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, name, pivot) = (walk.scan, value(self.symbol), walk.cell(self.pivot));
        let held = scan.open(self.pivot);
        walk.look_around(self.pivot);
        walk.show(&[self.pivot], held, Role::Pattern);
        walk.show(&self.pincers, scan.grid.symbols().all(), Role::Contrast);
        let backdrop = walk.marks.clone();
        for pincer in self.pincers {
            let shared = scan.open(pincer) - SymbolSet::of(self.symbol);
            shared.iter().for_each(|shared| walk.line((self.pivot, shared), (pincer, shared)));
        }
        let [first, second] = self
            .pincers
            .map(|cell| msg!("wing-pincer", cell = walk.cell(cell), values = values(scan.open(cell), Join::Or)));
        walk.say(msg!("wing-pivot", pivot, values = values(held, Join::Or), first, second));

        walk.marks = backdrop;
        let mut cases = Vec::new();
        for pincer in self.pincers {
            for shared in (scan.open(pincer) - SymbolSet::of(self.symbol)).iter() {
                walk.mark(Mark::Arrow { from: (self.pivot, shared), to: (pincer, shared), strong: false });
                walk.mark(Mark::Arrow { from: (pincer, shared), to: (pincer, self.symbol), strong: true });
                cases.push(msg!("wing-case", pivot, shared = value(shared), cell = walk.cell(pincer), value = name));
            }
        }
        let reason = if held.contains(self.symbol) {
            cases.push(msg!("wing-pivot-itself", pivot, value = name));
            msg!("wing-one-of-three", value = name)
        } else {
            msg!("wing-one-of-two", value = name)
        };
        walk.say(Text::sentences(cases));
        walk.conclude(reason);
    }
}
