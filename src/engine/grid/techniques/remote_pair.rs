//! Remote pairs: cells with the same two candidates, each seeing the next, take those values by turns.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value, values};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

/// Two cells are a naked pair.
const FEWEST_CELLS: usize = 4;

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let pairs: CellSet =
        scan.grid.cells().iter().copied().filter(|&cell| scan.open_singular(cell).len() == 2).collect();
    for start in pairs.iter() {
        let pair = scan.open(start);
        let mut alike = pair.iter().fold(pairs, |alike, symbol| alike & *scan.holders(symbol));
        if alike.len() < FEWEST_CELLS {
            continue;
        } else if !can_go_on(budget, alike.len().pow(2), found) {
            return;
        }
        alike.remove(start);
        let (mut runs, mut next) = (vec![vec![start]], 0);
        while let Some(run) = runs.get(next).cloned() {
            let end = run[run.len() - 1];
            let onward = alike & *scan.grid.peer_set(end);
            runs.extend(onward.iter().map(|cell| [&run[..], &[cell]].concat()));
            (alike, next) = (alike - onward, next + 1);
            if run.len() >= FEWEST_CELLS && run.len().is_multiple_of(2) && start < end {
                let targets = pair.iter().flat_map(|symbol| in_each(&scan.seeing(symbol, [start, end]), symbol));
                let (eliminate, length) = (Vec::from_iter(targets), run.len());
                if !eliminate.is_empty() {
                    let deduction = Deduction::removing(technique, eliminate, Box::new(Run(run)));
                    found.push(deduction.rated(technique.rating(), length));
                }
            }
        }
    }
}

struct Run(Vec<Cell>);

impl Pattern for Run {
    fn explain(&self, walk: &mut Walkthrough) {
        let (cells, pair) = (&self.0, walk.scan.open(self.0[0]));
        let (one, other) = (pair.first().unwrap_or_default(), pair.last().unwrap_or_default());
        walk.look_around(cells[0]);
        walk.show(cells, pair, Role::Pattern);
        cells.windows(2).for_each(|link| walk.line((link[0], one), (link[1], one)));
        walk.say(msg!("remote-pair-run", cells = walk.cells(cells, Join::And), values = values(pair, Join::Or)));
        for &cell in cells.iter().skip(1).step_by(2) {
            walk.show(&[cell], SymbolSet::of(one) | SymbolSet::of(other), Role::Contrast);
        }
        walk.say(msg!("remote-pair-colours", one = value(one), other = value(other)));
        walk.conclude(msg!("remote-pair-ends", cells = walk.cells(&[cells[0], cells[cells.len() - 1]], Join::And)));
    }
}
