//! Unique rectangles and loops. A puzzle with one solution cannot end in a deadly pattern, so an exit is taken.

use super::deadly::{self, Deadly};
use super::deduction::{Pattern, in_each};
use super::finder::MOST_INSTANCES;
use super::scan::choices;
use super::walkthrough::{Walkthrough, number, value, values};
use super::{Candidate, Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, HouseKind, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

const CORNERS: usize = 4;
const LONGEST_LOOP: usize = 12;
const MOST_HELPERS: usize = 4;
const HIGHEST_RATING: u8 = 50;

enum Escape {
    /// Type 1.
    OneCell,
    /// Types 2 and 5: every exit has the same one extra candidate.
    OneValue(Symbol),
    /// Type 3: the exits' extra candidates make a naked subset with the helpers.
    Subset { house: usize, helpers: Vec<Cell>, symbols: SymbolSet },
    /// Type 4: the two exits are the house's only places for one of the pair.
    Locked { house: usize, symbol: Symbol },
    /// Type 6: the exits are opposite, and one of the pair is confined to the rectangle in a house through each.
    Diagonal { houses: [usize; 2], symbol: Symbol },
    /// One of the pair is confined to the rectangle in both houses through a corner.
    Hidden { houses: [usize; 2], symbol: Symbol, opposite: Cell },
}

type Found<'a> = &'a mut dyn FnMut(Escape, Vec<Candidate>);
type Argument = fn(&Scan, &Deadly, Found);

pub(super) fn find(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let (cells, exits, arguments): (_, _, &[Argument]) = match technique {
        Technique::UniqueRectangle1 => (CORNERS, 1, &[one_cell]),
        Technique::UniqueRectangle2 => (CORNERS, 2, &[one_value_on_a_side]),
        Technique::UniqueRectangle5 => (CORNERS, 3, &[one_value_across]),
        Technique::UniqueRectangle6 => (CORNERS, 2, &[diagonal]),
        Technique::UniqueRectangle3 => (CORNERS, 2, &[subset]),
        Technique::UniqueRectangle4 => (CORNERS, 2, &[locked]),
        Technique::HiddenRectangle => (CORNERS, 3, &[hidden]),
        _ => (LONGEST_LOOP, 2, &[one_cell, one_value, subset, locked]),
    };
    deadly::each(scan, cells, exits, budget, &mut |deadly| {
        let length = deadly.cells.len();
        if (length == CORNERS) != (cells == CORNERS) || found.len() >= MOST_INSTANCES {
            return;
        }
        for argument in arguments {
            argument(scan, deadly, &mut |escape, eliminate| {
                if !eliminate.is_empty() {
                    let helpers = if let Escape::Subset { helpers, .. } = &escape { helpers.len() } else { 0 };
                    // A tenth more for each further pair of cells, and for each helper.
                    let extra = ((length - CORNERS) / 2 + helpers) as u8;
                    let rating = (Technique::UniqueRectangle1.rating() + extra).min(HIGHEST_RATING);
                    let pattern = Box::new(Unique { deadly: deadly.clone(), escape });
                    found.push(Deduction::removing(technique, eliminate, pattern).rated(rating, length));
                }
            });
        }
    });
}

fn extras(scan: &Scan, deadly: &Deadly) -> SymbolSet {
    deadly.exits.iter().fold(SymbolSet::EMPTY, |extras, &exit| extras | scan.open(exit)) - deadly.pair
}

/// The houses that hold both exits, if there are just two.
fn shared_houses(scan: &Scan, deadly: &Deadly) -> Vec<usize> {
    let [first, second] = deadly.exits[..] else { return Vec::new() };
    let houses = scan.grid.houses_of(first).iter().copied();
    houses.filter(|house| scan.grid.houses_of(second).contains(house)).collect()
}

fn is_confined(scan: &Scan, deadly: &Deadly, house: usize, symbol: Symbol) -> bool {
    scan.spots(house, symbol) != 0
        && scan.grid.houses()[house].full
        && scan.places(house, symbol).all(|cell| deadly.cells.contains(&cell))
}

fn one_cell(scan: &Scan, deadly: &Deadly, found: Found) {
    if deadly.exits.len() == 1 {
        found(Escape::OneCell, scan.among(&deadly.exits, deadly.pair));
    }
}

fn one_value(scan: &Scan, deadly: &Deadly, found: Found) {
    if let Some(symbol) = extras(scan, deadly).only()
        && scan.singular().contains(symbol)
        && deadly.exits.len() > 1
    {
        found(Escape::OneValue(symbol), in_each(&scan.seeing(symbol, deadly.exits.iter().copied()), symbol));
    }
}

fn one_value_on_a_side(scan: &Scan, deadly: &Deadly, found: Found) {
    if !shared_houses(scan, deadly).is_empty() {
        one_value(scan, deadly, found);
    }
}

fn one_value_across(scan: &Scan, deadly: &Deadly, found: Found) {
    if shared_houses(scan, deadly).is_empty() {
        one_value(scan, deadly, found);
    }
}

fn diagonal(scan: &Scan, deadly: &Deadly, found: Found) {
    let [first, second] = deadly.exits[..] else { return };
    for symbol in deadly.pair.iter().filter(|_| !scan.sees(first, second)) {
        let confining = |exit: Cell, kind: HouseKind| {
            let mut houses = scan.grid.houses_of(exit).iter().copied();
            houses.find(|&house| scan.grid.houses()[house].kind == kind && is_confined(scan, deadly, house, symbol))
        };
        let both = |kind| Some([confining(first, kind)?, confining(second, kind)?]);
        if let Some(houses) = both(HouseKind::Row).or_else(|| both(HouseKind::Column)) {
            found(Escape::Diagonal { houses, symbol }, scan.among(&deadly.exits, SymbolSet::of(symbol)));
        }
    }
}

fn subset(scan: &Scan, deadly: &Deadly, found: Found) {
    let extras = extras(scan, deadly);
    if extras.len() < 2 || !(extras - scan.singular()).is_empty() {
        return;
    }
    for house in shared_houses(scan, deadly) {
        let cells = &scan.grid.houses()[house].cells;
        let can_help = |cell: Cell| !deadly.exits.contains(&cell) && !scan.open_singular(cell).is_empty();
        let masks: Vec<u32> =
            cells.iter().map(|&cell| if can_help(cell) { (scan.open(cell) | extras).0 } else { 0 }).collect();
        for count in 1..=MOST_HELPERS {
            choices(&masks, count, count + 1, &mut |spots, symbols| {
                let (helpers, symbols): (Vec<Cell>, _) = (scan.cells_at(house, spots).collect(), SymbolSet(symbols));
                let mut others = cells.clone();
                others.retain(|cell| !helpers.contains(cell) && !deadly.exits.contains(cell));
                found(Escape::Subset { house, helpers, symbols }, scan.among(&others, symbols));
            });
        }
    }
}

fn locked(scan: &Scan, deadly: &Deadly, found: Found) {
    for house in shared_houses(scan, deadly) {
        for symbol in deadly.pair.iter().filter(|&symbol| is_confined(scan, deadly, house, symbol)) {
            found(Escape::Locked { house, symbol }, scan.among(&deadly.exits, deadly.pair - SymbolSet::of(symbol)));
        }
    }
}

fn hidden(scan: &Scan, deadly: &Deadly, found: Found) {
    for &corner in deadly.cells.iter().filter(|_| deadly.exits.len() > 1) {
        let (sides, far): (Vec<Cell>, Vec<Cell>) = deadly.cells.iter().partition(|&&cell| scan.sees(corner, cell));
        let Some(&opposite) = far.iter().find(|&&cell| cell != corner && scan.open(cell) == deadly.pair) else {
            continue;
        };
        for symbol in deadly.pair.iter() {
            let confining = |side: Cell| {
                let shared =
                    scan.grid.houses_of(corner).iter().filter(|house| scan.grid.houses_of(side).contains(house));
                shared.copied().find(|&house| is_confined(scan, deadly, house, symbol))
            };
            if let [one, other] = sides[..]
                && let (Some(first), Some(second)) = (confining(one), confining(other))
            {
                let eliminate = scan.among(&[corner], deadly.pair - SymbolSet::of(symbol));
                found(Escape::Hidden { houses: [first, second], symbol, opposite }, eliminate);
            }
        }
    }
}

struct Unique {
    deadly: Deadly,
    escape: Escape,
}

impl Pattern for Unique {
    fn explain(&self, walk: &mut Walkthrough) {
        let Deadly { pair, cells, exits } = &self.deadly;
        let (extras, ways_out) = (extras(walk.scan, &self.deadly), walk.cells(exits, Join::Or));
        walk.look_around(cells[0]);
        walk.show(cells, *pair, Role::Pattern);
        let houses = Vec::from_iter(cells.iter().flat_map(|&cell| walk.scan.grid.houses_of(cell)).copied());
        walk.join(cells, pair.first().unwrap_or_default(), &houses);
        walk.say(msg!("rectangle-deadly", cells = walk.cells(cells, Join::And), values = values(*pair, Join::And)));
        walk.scan.among(exits, extras).into_iter().for_each(|extra| walk.pick_out(extra, Role::Contrast));
        let reason = match &self.escape {
            Escape::OneCell => msg!("rectangle-way-out", values = values(extras, Join::Or), exits = ways_out),
            Escape::OneValue(symbol) => {
                walk.say(msg!("rectangle-way-out", values = value(*symbol), exits = ways_out));
                msg!("rectangle-one-of-them", value = value(*symbol))
            }
            Escape::Subset { house, helpers, symbols } => {
                walk.say(msg!("rectangle-as-one-cell", values = values(extras, Join::Or), exits = ways_out));
                walk.tint(&[*house]);
                walk.show(helpers, *symbols, Role::Contrast);
                msg!(
                    "rectangle-subset",
                    cells = walk.cells(helpers, Join::And),
                    count = number(helpers.len() + 1),
                    house = walk.house(*house),
                    values = values(*symbols, Join::And)
                )
            }
            Escape::Locked { house, symbol } => {
                walk.tint(&[*house]);
                let (house, name) = (walk.house(*house), value(*symbol));
                walk.say(msg!("rectangle-locked", exits = ways_out, value = name, house));
                let other = values(*pair - SymbolSet::of(*symbol), Join::Or);
                msg!("rectangle-shut", value = name, other)
            }
            Escape::Diagonal { houses, symbol } => {
                let (name, other) = (value(*symbol), values(*pair - SymbolSet::of(*symbol), Join::Or));
                walk.tint(houses);
                walk.say(msg!("rectangle-corners", houses = walk.houses(houses), value = name));
                msg!("rectangle-diagonal", cells = walk.cells(exits, Join::And), other)
            }
            Escape::Hidden { houses, symbol, opposite } => {
                let (corner, other) = walk.deduction.eliminate[0];
                let (name, other) = (value(*symbol), value(other));
                walk.tint(houses);
                walk.say(msg!("rectangle-confined", houses = walk.houses(houses), value = name));
                msg!(
                    "rectangle-hidden",
                    corner = walk.cell(corner),
                    other,
                    value = name,
                    opposite = walk.cell(*opposite)
                )
            }
        };
        walk.conclude(reason);
    }
}
