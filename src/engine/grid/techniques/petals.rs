//! ALS-XY-Wing and Death Blossom: whichever value a hub uses, it takes that value from an almost locked set, a petal.
//!
//! That petal then uses all its other values, so a value that every petal has is in one of them.

use super::als::{self, Set};
use super::deduction::{Pattern, in_each};
use super::finder::can_go_on;
use super::walkthrough::{Walkthrough, value, values};
use super::{Deduction, Scan, Technique};
use crate::engine::budget::Budget;
use crate::engine::grid::{Cell, CellSet, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::Join;

const MOST_PETALS: usize = 5;
const OPERATIONS_A_PETAL: usize = 24;

/// The sets that lose a symbol when the hub uses it, smallest first.
struct Spoke<'a> {
    link: Symbol,
    petals: Vec<&'a Set>,
    /// For each other symbol, the cells that some petal would then take it from.
    reach: Vec<CellSet>,
}

struct Garden<'a> {
    scan: &'a Scan<'a>,
    technique: Technique,
    sets: &'a [Set],
    /// For each symbol and cell, the sets whose first place for the symbol is that cell.
    starting_at: Vec<Vec<usize>>,
    /// For each symbol and cell, the cells in the smallest pattern so far that rules it out.
    best: Vec<usize>,
}

impl<'a> Garden<'a> {
    fn new(scan: &'a Scan<'a>, technique: Technique, sets: &'a [Set]) -> Self {
        let slots = scan.grid.symbols().len() * scan.grid.area();
        let mut garden =
            Self { scan, technique, sets, starting_at: vec![Vec::new(); slots], best: vec![usize::MAX; slots] };
        for (index, set) in sets.iter().enumerate() {
            for symbol in set.symbols.iter() {
                if let Some(&cell) = set.cells.iter().find(|&&cell| scan.open(cell).contains(symbol)) {
                    let slot = garden.slot(cell, symbol);
                    garden.starting_at[slot].push(index);
                }
            }
        }
        garden
    }

    fn slot(&self, cell: Cell, symbol: Symbol) -> usize {
        usize::from(symbol) * self.scan.grid.area() + cell
    }

    /// `seers` are the cells that see all of the hub's places for `link`.
    fn spoke(&self, link: Symbol, seers: &CellSet) -> Spoke<'a> {
        let starts = seers.iter().flat_map(|cell| self.starting_at[self.slot(cell, link)].iter().copied());
        let mut indices: Vec<usize> = starts.filter(|&at| (self.sets[at].sight(link).0 - *seers).is_empty()).collect();
        indices.sort_unstable();
        let petals: Vec<&Set> = indices.into_iter().map(|index| &self.sets[index]).collect();
        let mut reach = vec![CellSet::EMPTY; self.scan.grid.symbols().len()];
        for petal in &petals {
            for symbol in (petal.symbols - SymbolSet::of(link)).iter() {
                reach[usize::from(symbol)] |= petal.sight(symbol).1;
            }
        }
        Spoke { link, petals, reach }
    }

    /// Adds the patterns on a hub that must use one of the spokes' symbols, where they are the smallest so far.
    fn bloom(&mut self, hub: &[Cell], spokes: &[&Spoke], found: &mut Vec<Deduction>) {
        for symbol in self.scan.singular().iter() {
            let reach = |spoke: &&Spoke| spoke.reach[usize::from(symbol)];
            let targets = spokes.iter().map(reach).reduce(|all, one| all & one).unwrap_or_default();
            for target in targets.iter() {
                let slot = self.slot(target, symbol);
                let mut petals: Vec<&Set> = Vec::new();
                for spoke in spokes {
                    let reaches = |set: &&Set| set.symbols.contains(symbol) && set.sight(symbol).1.contains(target);
                    let is_new = |set: &&Set| petals.iter().all(|petal| petal.cells != set.cells);
                    let mut fitting = spoke.petals.iter().copied().filter(reaches);
                    // A petal may serve two of a stem's values, as long as there is another petal.
                    let shared = fitting.clone().next().filter(|_| spokes.len() > 2);
                    petals.extend(fitting.find(is_new).or(shared));
                }
                let size = hub.len() + petals.iter().map(|petal| petal.cells.len()).sum::<usize>();
                let has_two = petals.iter().any(|petal| petal.cells != petals[0].cells);
                if petals.len() == spokes.len() && has_two && size < self.best[slot] {
                    self.best[slot] = size;
                    found.push(self.deduction(hub, spokes, &petals).rated(self.technique.rating(), size));
                }
            }
        }
    }

    fn deduction(&self, hub: &[Cell], spokes: &[&Spoke], petals: &[&Set]) -> Deduction {
        let links: SymbolSet = spokes.iter().map(|spoke| spoke.link).collect();
        let shared = petals.iter().fold(self.scan.singular() - links, |shared, petal| shared & petal.symbols);
        let seers = |symbol| petals.iter().fold(*self.scan.holders(symbol), |all, petal| all & petal.sight(symbol).1);
        let eliminate = shared.iter().flat_map(|symbol| in_each(&seers(symbol), symbol)).collect();
        let petals = spokes.iter().zip(petals).map(|(spoke, petal)| (spoke.link, petal.cells.clone())).collect();
        Deduction::removing(self.technique, eliminate, Box::new(Flower { hub: hub.to_vec(), petals }))
    }

    /// Keeps only the smallest pattern against each candidate.
    fn prune(&self, found: &mut Vec<Deduction>) {
        found
            .retain(|one| one.eliminate.iter().any(|&(cell, symbol)| self.best[self.slot(cell, symbol)] == one.length));
    }
}

fn cost(spokes: &[Spoke]) -> usize {
    spokes.iter().map(|spoke| 1 + spoke.petals.len()).sum::<usize>() * OPERATIONS_A_PETAL
}

/// The hub is itself an almost locked set, which cannot do without two of its values.
pub(super) fn wings(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let sets = als::all_sets(scan, budget);
    let mut garden = Garden::new(scan, technique, &sets);
    for hub in &sets {
        let mut spokes = Vec::from_iter(hub.symbols.iter().map(|link| garden.spoke(link, &hub.sight(link).1)));
        if !can_go_on(budget, cost(&spokes), found) {
            break;
        }
        spokes.retain(|spoke| !spoke.petals.is_empty());
        for (index, first) in spokes.iter().enumerate() {
            spokes[index + 1..].iter().for_each(|second| garden.bloom(&hub.cells, &[first, second], found));
        }
    }
    garden.prune(found);
}

/// The hub is one cell, with a petal for each of its candidates.
pub(super) fn blossoms(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let sets = als::all_sets(scan, budget);
    let mut garden = Garden::new(scan, technique, &sets);
    for &stem in scan.grid.cells().iter().filter(|&&cell| (2..=MOST_PETALS).contains(&scan.open_singular(cell).len())) {
        let spokes = Vec::from_iter(scan.open(stem).iter().map(|link| garden.spoke(link, &scan.seeing(link, [stem]))));
        if !can_go_on(budget, cost(&spokes), found) {
            break;
        }
        garden.bloom(&[stem], &Vec::from_iter(&spokes), found);
    }
    garden.prune(found);
}

struct Flower {
    hub: Vec<Cell>,
    /// Each with the value that joins it to the hub.
    petals: Vec<(Symbol, Vec<Cell>)>,
}

impl Pattern for Flower {
    fn explain(&self, walk: &mut Walkthrough) {
        let scan = walk.scan;
        let blossom = walk.deduction.technique == Technique::DeathBlossom;
        let links: SymbolSet = self.petals.iter().map(|petal| petal.0).collect();
        let shared: SymbolSet = walk.deduction.eliminate.iter().map(|candidate| candidate.1).collect();
        walk.look_in(scan.house_with(&self.hub).as_slice());
        walk.show(&self.hub, scan.held_by(&self.hub), Role::Pattern);
        walk.say(match self.hub[..] {
            [cell] => msg!("petals-hub-cell", blossom, cell = walk.cell(cell), links = values(links, Join::Or)),
            _ => msg!(
                "petals-hub-set",
                blossom,
                cells = walk.cells(&self.hub, Join::And),
                values = values(scan.held_by(&self.hub), Join::And),
                links = values(links, Join::Or)
            ),
        });
        let (backdrop, mut arrows) = (walk.marks.clone(), Vec::new());
        for (link, cells) in &self.petals {
            let ends = [&self.hub, cells].map(|cells| scan.among(cells, SymbolSet::of(*link))[0]);
            arrows.push(ends);
            walk.arrow(ends[0], ends[1], false);
            walk.show(cells, scan.held_by(cells), Role::Contrast);
            let (places, rest) =
                (walk.cells(cells, Join::And), values(scan.held_by(cells) - SymbolSet::of(*link), Join::And));
            walk.say(msg!("petals-case", blossom, value = value(*link), cells = places, values = rest));
            walk.marks.clone_from(&backdrop);
        }
        arrows.into_iter().for_each(|[from, to]| walk.arrow(from, to, false));
        self.petals.iter().for_each(|(_, cells)| walk.show(cells, shared, Role::Contrast));
        walk.conclude(if blossom {
            msg!("petals-some-petal", values = values(shared, Join::And))
        } else {
            msg!("petals-some-pincer", values = values(shared, Join::And))
        });
    }
}
