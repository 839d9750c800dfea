//! Two strong links on one value whose near ends see each other: skyscraper, kite, turbot fish, empty rectangle.

use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::scan::indices;
use super::walkthrough::{Walkthrough, value};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::step::{Mark, Role};
use crate::engine::text::Join;

/// The most strong links that are collected for a symbol. Only a grid with hundreds of extra houses comes near it.
const MOST_LINKS: usize = 4000;
const OPERATIONS_A_PAIR: usize = 16;

/// A house's places for the symbol, in two parts. One part or the other holds it.
struct Link {
    house: usize,
    ends: [End; 2],
}

struct End {
    spots: u32,
    cells: CellSet,
    seers: CellSet,
}

impl Link {
    fn is_grouped(&self) -> bool {
        (self.ends[0].spots | self.ends[1].spots).count_ones() > 2
    }
}

fn links(scan: &Scan, symbol: Symbol, grouped: bool, budget: &mut Budget) -> Vec<Link> {
    let mut links = Vec::new();
    let mut splits = Vec::new();
    for house in scan.full_houses() {
        let (spots, unit) = (scan.spots(house, symbol), &scan.grid.houses()[house]);
        splits.clear();
        let mut operations = 0;
        if spots.count_ones() == 2 {
            splits.push(spots & (spots - 1));
        } else if grouped && spots.count_ones() > 2 {
            for &crossing in scan.places(house, symbol).flat_map(|cell| scan.grid.houses_of(cell)) {
                operations += spots.count_ones() as usize + splits.len();
                let shared = &scan.grid.houses()[crossing].set;
                let inside = indices(spots).filter(|&index| shared.contains(unit.cells[index]));
                let part = inside.fold(0u32, |part, index| part | 1 << index);
                if part.count_ones() > 1
                    && part != spots
                    && !splits.contains(&part)
                    && !splits.contains(&(spots ^ part))
                {
                    splits.push(part);
                }
            }
        }
        for &part in &splits {
            let ends = [spots ^ part, part].map(|spots| {
                let cells = scan.cells_at(house, spots);
                End { spots, cells: cells.clone().collect(), seers: scan.seeing(symbol, cells) - unit.set }
            });
            if ends.iter().all(|end| !end.seers.is_empty()) {
                links.push(Link { house, ends });
            }
        }
        if !budget.spend_operations(operations as u64) || links.len() >= MOST_LINKS {
            break;
        }
    }
    links
}

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let grouped = matches!(technique, Technique::EmptyRectangle | Technique::GroupedTurbot);
    for symbol in scan.singular().iter() {
        let links = links(scan, symbol, grouped, budget);
        for (index, first) in links.iter().enumerate() {
            for second in &links[index + 1..] {
                if !can_go_on(budget, OPERATIONS_A_PAIR, found) {
                    return;
                }
                for (one, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let ends = [&first.ends[1 - one], &first.ends[one], &second.ends[other], &second.ends[1 - other]];
                    if !(ends[2].cells - ends[1].seers).is_empty() || !(ends[0].cells & ends[3].cells).is_empty() {
                        continue;
                    }
                    let targets = ends[0].seers & ends[3].seers;
                    if !targets.is_empty() && has_shape(scan, technique, [first, second], ends[1].cells | ends[2].cells)
                    {
                        let ends = ends.map(|end| end.cells.iter().collect());
                        let turbot = Turbot { symbol, houses: [first.house, second.house], ends };
                        found.push(Deduction::removing(technique, in_each(&targets, symbol), Box::new(turbot)));
                    }
                }
            }
        }
    }
}

fn has_shape(scan: &Scan, technique: Technique, links: [&Link; 2], near_ends: CellSet) -> bool {
    use HouseKind::{Block, Column, Row};
    let houses = scan.grid.houses();
    let in_a_line = |cells: CellSet| {
        let holds_them = |&house: &usize| houses[house].kind != Block && (cells - houses[house].set).is_empty();
        cells.iter().take(1).any(|cell| scan.grid.houses_of(cell).iter().any(holds_them))
    };
    let is_rectangle = |block: &Link, line: &Link| {
        houses[block.house].kind == Block
            && matches!(houses[line.house].kind, Row | Column)
            && !line.is_grouped()
            && !in_a_line(block.ends[0].cells | block.ends[1].cells)
    };
    let rectangle = is_rectangle(links[0], links[1]) || is_rectangle(links[1], links[0]);
    let shape = match links.map(|link| houses[link.house].kind) {
        _ if technique == Technique::EmptyRectangle => return rectangle,
        _ if links.iter().any(|link| link.is_grouped()) => return technique == Technique::GroupedTurbot && !rectangle,
        [Row, Row] | [Column, Column] if in_a_line(near_ends) => Technique::Skyscraper,
        [Row, Column] | [Column, Row] => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    };
    shape == technique
}

struct Turbot {
    symbol: Symbol,
    houses: [usize; 2],
    /// The ends of the two links, in order along the chain: far, near, near, far.
    ends: [Vec<Cell>; 4],
}

impl Pattern for Turbot {
    fn explain(&self, walk: &mut Walkthrough) {
        let (name, only) = (value(self.symbol), SymbolSet::of(self.symbol));
        let [first, second] = self.houses.map(|house| walk.house(house));
        let [far, near, other_near, other_far] = self.ends.each_ref().map(|cells| match cells[..] {
            [cell] => walk.cell(cell),
            _ => msg!("turbot-group", cells = walk.cells(cells, Join::And)),
        });
        walk.look_in(&self.houses);
        walk.tint(&self.houses);
        for (cells, role) in self.ends.iter().zip([Role::Pattern, Role::Contrast, Role::Contrast, Role::Pattern]) {
            walk.show(cells, only, role);
        }
        let backdrop = walk.marks.clone();
        self.ends.chunks(2).for_each(|link| walk.line((link[0][0], self.symbol), (link[1][0], self.symbol)));
        walk.say(msg!("turbot-links", first, value = name, far, near, second, other_near, other_far));
        walk.marks = backdrop;
        for (pair, strong) in self.ends.windows(2).zip([true, false, true]) {
            walk.mark(Mark::Arrow { from: (pair[0][0], self.symbol), to: (pair[1][0], self.symbol), strong });
        }
        walk.say(msg!("turbot-follow", value = name, far, near, other_near, other_far));
        walk.conclude(msg!("turbot-ends", value = name));
    }
}
