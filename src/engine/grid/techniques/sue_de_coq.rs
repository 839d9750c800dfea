//! Sue de Coq: cells where a line crosses a box, with some more from each, have just as many values as cells.

use super::deduction::Pattern;
use super::finder::can_go_on;
use super::scan::{choices, indices};
use super::walkthrough::{Walkthrough, number, values};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, HouseKind, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

const CORE_SIZES: [usize; 2] = [2, 3];
/// A house with more empty cells than this outside the core is not searched.
const MOST_OUTSIDE: usize = 7;

/// Some cells of one of the two houses, outside the core.
#[derive(Clone)]
struct Arm {
    house: usize,
    cells: Vec<Cell>,
    symbols: SymbolSet,
    /// How many of the core's values it must use.
    takes: usize,
}

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let houses = scan.grid.houses();
    let mut masks = Vec::new();
    for (line, unit) in houses.iter().enumerate().filter(|(_, house)| house.kind != HouseKind::Block) {
        let mut blocks: Vec<usize> = unit.cells.iter().map(|&cell| scan.grid.houses_of(cell)[0]).collect();
        blocks.sort_unstable();
        blocks.dedup();
        for block in blocks.into_iter().filter(|&block| houses[block].kind == HouseKind::Block) {
            let shared = |&cell: &Cell| if houses[block].set.contains(cell) { scan.open_singular(cell).0 } else { 0 };
            masks.clear();
            masks.extend(unit.cells.iter().map(shared));
            let mut operations = 0;
            for size in CORE_SIZES {
                operations += choices(&masks, size, scan.grid.size(), &mut |spots, symbols| {
                    if symbols.count_ones() as usize >= size + 2 && can_go_on(budget, 2 << MOST_OUTSIDE, found) {
                        let core: Vec<Cell> = scan.cells_at(line, spots).collect();
                        around(scan, technique, &core, SymbolSet(symbols), [line, block], found);
                    }
                });
            }
            if !can_go_on(budget, operations, found) {
                return;
            }
        }
    }
}

/// The arms that must use some of the core's values, and leave at least two of them to the other arm.
fn arms(scan: &Scan, house: usize, core: &[Cell], held: SymbolSet) -> Vec<Arm> {
    let is_usable = |cell: &Cell| !core.contains(cell) && !scan.open_singular(*cell).is_empty();
    let mut outside: Vec<Cell> = scan.grid.houses()[house].cells.iter().copied().filter(is_usable).collect();
    if outside.len() > MOST_OUTSIDE {
        return Vec::new();
    }
    outside.retain(|&cell| (held - scan.open(cell)).len() >= 2);
    let arm = |chosen: u32| {
        let cells = indices(chosen).map(|index| outside[index]);
        let symbols = cells.clone().fold(SymbolSet::EMPTY, |symbols, cell| symbols | scan.open(cell));
        let takes = (chosen.count_ones() as usize).saturating_sub((symbols - held).len());
        (takes > 0 && (held - symbols).len() >= 2).then(|| Arm { house, cells: cells.collect(), symbols, takes })
    };
    (1..1 << outside.len()).filter_map(arm).collect()
}

fn around(
    scan: &Scan,
    technique: Technique,
    core: &[Cell],
    held: SymbolSet,
    [line, block]: [usize; 2],
    found: &mut Vec<Deduction>,
) {
    let along = arms(scan, line, core, held);
    let inside = if along.is_empty() { Vec::new() } else { arms(scan, block, core, held) };
    for (one, other) in along.iter().flat_map(|one| inside.iter().map(move |other| (one, other))) {
        if core.len() + one.takes + other.takes != held.len()
            || !(one.symbols & other.symbols & held).is_empty()
            || one.cells.iter().any(|cell| other.cells.contains(cell))
        {
            continue;
        }
        let pattern = SueDeCoq { core: core.to_vec(), held, arms: [one.clone(), other.clone()] };
        let cells = [core, &one.cells, &other.cells].concat();
        let mut eliminate = Vec::new();
        for (side, arm) in pattern.arms.iter().enumerate() {
            let mut rest = scan.grid.houses()[arm.house].cells.clone();
            rest.retain(|cell| !cells.contains(cell));
            eliminate.extend(scan.among(&rest, pattern.locked_in(side)));
        }
        eliminate.sort_unstable();
        eliminate.dedup();
        if !eliminate.is_empty() {
            let deduction = Deduction::removing(technique, eliminate, Box::new(pattern));
            found.push(deduction.rated(technique.rating(), cells.len()));
        }
    }
}

struct SueDeCoq {
    core: Vec<Cell>,
    held: SymbolSet,
    arms: [Arm; 2],
}

impl SueDeCoq {
    /// The values that the pattern uses within that arm's house.
    fn locked_in(&self, side: usize) -> SymbolSet {
        self.arms[side].symbols | (self.held - self.arms[1 - side].symbols)
    }
}

impl Pattern for SueDeCoq {
    fn explain(&self, walk: &mut Walkthrough) {
        let houses = self.arms.each_ref().map(|arm| arm.house);
        let [line, block] = houses.map(|house| walk.house(house));
        walk.look_in(&houses);
        walk.tint(&houses);
        walk.show(&self.core, self.held, Role::Pattern);
        walk.say(msg!(
            "sue-de-coq-crossing",
            line,
            block,
            cells = walk.cells(&self.core, Join::And),
            values = values(self.held, Join::And)
        ));
        for (arm, house) in self.arms.iter().zip([&line, &block]) {
            walk.show(&arm.cells, arm.symbols, Role::Contrast);
            walk.say(msg!(
                "sue-de-coq-arm",
                house,
                cells = walk.cells(&arm.cells, Join::And),
                values = values(arm.symbols, Join::And),
                count = number(arm.takes),
                shared = values(arm.symbols & self.held, Join::And)
            ));
        }
        walk.say(msg!("sue-de-coq-none-spare", count = number(self.core.len())));
        walk.conclude(msg!(
            "sue-de-coq-gives",
            line_values = values(self.locked_in(0), Join::And),
            line,
            box_values = values(self.locked_in(1), Join::And),
            block
        ));
    }
}
