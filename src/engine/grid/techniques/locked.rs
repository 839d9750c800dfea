//! Locked candidates: a cell that sees every place left for a value in some house cannot hold that value.

use super::deduction::{Pattern, in_each};
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, Grid, HouseKind, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

/// Pointing starts from a box, and claiming from any other house.
pub(super) fn find(scan: &Scan, technique: Technique, _: &mut Budget, found: &mut Vec<Deduction>) {
    for house in scan.full_houses() {
        if (scan.grid.houses()[house].kind == HouseKind::Block) != (technique == Technique::Pointing) {
            continue;
        }
        for symbol in worth_a_look(scan, house).iter() {
            let targets = scan.seeing(symbol, scan.places(house, symbol));
            if !targets.is_empty() {
                found.push(Deduction::removing(
                    technique,
                    in_each(&targets, symbol),
                    Box::new(Locked { house, symbol }),
                ));
            }
        }
    }
}

/// Few cells outside a house see both the first and the last place of a symbol, which rules out most symbols cheaply.
fn worth_a_look(scan: &Scan, house: usize) -> SymbolSet {
    let unit = &scan.grid.houses()[house];
    let spots = scan.spots_in(house);
    let in_several = spots.iter().rfold(0, |all, spots| all << 1 | u32::from(spots & spots.wrapping_sub(1) != 0));
    let may_lock = |symbol: Symbol| {
        let [first, last] = scan.ends(house, spots[usize::from(symbol)]).map(|cell| scan.grid.peer_set(cell));
        unit.set.misses_any_shared_by([first, last, scan.holders(symbol)])
    };
    (SymbolSet(in_several) & scan.singular()).iter().filter(|&symbol| may_lock(symbol)).collect()
}

struct Locked {
    house: usize,
    symbol: Symbol,
}

impl Pattern for Locked {
    fn pays_off_in(&self, grid: &Grid, house: usize) -> bool {
        grid.houses()[house].kind == grid.houses()[self.house].kind
    }

    fn explain(&self, walk: &mut Walkthrough) {
        let places: Vec<Cell> = walk.scan.places(self.house, self.symbol).collect();
        let (house, name) = (walk.house(self.house), value(self.symbol));
        walk.look_in(&[self.house]);
        walk.tint(&[self.house]);
        walk.show(&places, SymbolSet::of(self.symbol), Role::Pattern);
        walk.say(msg!("locked-places", house, value = name, cells = walk.cells(&places, Join::Or)));

        let mut involved = places;
        involved.extend(walk.deduction.eliminate.iter().map(|candidate| candidate.0));
        let Some(cover) = walk.scan.house_with(&involved) else {
            return walk.conclude(msg!("locked-sees-all", value = name, house));
        };
        let other = walk.house(cover);
        walk.tint(&[cover]);
        walk.say(msg!("locked-also-in", other, value = name));
        walk.conclude(msg!("locked-elsewhere", value = name, other, house));
    }
}
