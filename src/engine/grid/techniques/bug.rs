//! BUG+1: one candidate is all that keeps the grid from having an even number of solutions.

use super::deadly::is_free;
use super::deduction::Pattern;
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::step::Role;

pub(super) fn find(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    let grid = scan.grid;
    let empty = grid.cells().iter().copied().filter(|&cell| scan.candidates.entries()[cell].is_none());
    let mut odd = empty.clone().filter(|&cell| scan.open_singular(cell).len() != 2);
    let (Some(cell), None) = (odd.next(), odd.next()) else { return };
    if scan.open_singular(cell).len() != 3 || !empty.clone().all(|cell| is_free(scan, cell, scan.open(cell))) {
        return;
    }
    for extra in scan.open(cell).iter() {
        let is_paired = |house: usize| {
            grid.symbols().all().iter().all(|symbol| {
                let is_extra = symbol == extra && grid.houses()[house].set.contains(cell);
                matches!(scan.spots(house, symbol).count_ones() - u32::from(is_extra), 0 | 2)
            })
        };
        if (0..grid.houses().len()).all(is_paired) {
            found.push(Deduction::placing(technique, (cell, extra), Box::new(Grave)));
        }
    }
}

struct Grave;

impl Pattern for Grave {
    fn explain(&self, walk: &mut Walkthrough) {
        let (scan, (cell, extra)) = (walk.scan, walk.deduction.place[0]);
        let (name, place) = (value(extra), walk.cell(cell));
        walk.look_around(cell);
        walk.outline(&[cell], Role::Pattern);
        walk.say(msg!("bug-two-each", cell = place));
        walk.tint(scan.grid.houses_of(cell));
        for &house in scan.grid.houses_of(cell) {
            scan.places(house, extra).for_each(|holder| walk.pick_out((holder, extra), Role::Contrast));
        }
        walk.say(msg!("bug-second-solution", value = name, cell = place));
        walk.conclude(msg!("bug-one-solution"));
    }
}
