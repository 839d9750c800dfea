//! A candidate that leaves a clue no way to be met, or that makes it take what a cell, house or other clue needs.

use super::probe::{Effect, Probe};
use crate::engine::budget::Budget;
use crate::engine::grid::techniques::deduction::Pattern;
use crate::engine::grid::techniques::walkthrough::{Walkthrough, value, values};
use crate::engine::grid::techniques::{Candidate, Deduction, Scan, Technique};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::step::Role;
use crate::engine::text::{Join, Text};

/// Candidates that a clue cannot be met beside. Those of one clue and one value make one deduction.
pub fn emptying(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let mut probe = Probe::new(scan);
    let mut groups: Vec<(Emptied, Vec<Candidate>)> = Vec::new();
    for (cell, symbol) in candidates(scan) {
        for clue in probe.clues_near((cell, symbol)) {
            if probe.suppose(clue, (cell, SymbolSet::of(symbol))).is_none() {
                let is_seen =
                    |other: &Cell| scan.open(*other).contains(symbol) && scan.clashing((cell, symbol)).contains(*other);
                let seen = probe.cells(clue).iter().copied().filter(is_seen).collect();
                let emptied = Emptied { clue, symbol, seen, inside: probe.cells(clue).contains(&cell) };
                match groups.iter_mut().find(|group| group.0 == emptied) {
                    Some(group) => group.1.push((cell, symbol)),
                    None => groups.push((emptied, vec![(cell, symbol)])),
                }
            }
        }
        probe.tries += groups.len() as u64;
        if !probe.pay(budget, found) {
            break;
        }
    }
    for (emptied, eliminate) in groups {
        let length = probe.cells(emptied.clue).len();
        found.push(Deduction::removing(technique, eliminate, Box::new(emptied)).rated(technique.rating(), length));
    }
}

fn candidates(scan: &Scan) -> Vec<Candidate> {
    if scan.grid.constraints().is_empty() {
        Vec::new()
    } else {
        scan.among(scan.grid.cells(), scan.grid.symbols().all())
    }
}

#[derive(PartialEq)]
struct Emptied {
    clue: usize,
    symbol: Symbol,
    /// The cells of the clue that would lose the symbol.
    seen: Vec<Cell>,
    inside: bool,
}

impl Pattern for Emptied {
    fn explain(&self, walk: &mut Walkthrough) {
        let (name, symbol) = (walk.look_at_clue(self.clue), value(self.symbol));
        let targets: Vec<Cell> = walk.deduction.eliminate.iter().map(|candidate| candidate.0).collect();
        let (at, seen) = (walk.cells(&targets, Join::Or), walk.cells(&self.seen, Join::And));
        if !self.inside {
            walk.show(&self.seen, SymbolSet::of(self.symbol), Role::Pattern);
            let (places, listed) = (walk.cells(&self.seen, Join::Or), Probe::new(walk.scan).listing(self.clue));
            let reason = match listed {
                Some(listed) => Text::sentences([msg!("emptying-needs", clue = name, value = symbol, places), listed]),
                None => msg!("emptying-needs-left", clue = name, value = symbol, places),
            };
            return walk.conclude_with(&reason, msg!("emptying-so", cells = seen, value = symbol));
        }
        walk.show(&self.seen, SymbolSet::of(self.symbol), Role::Contrast);
        walk.show(&targets, SymbolSet::of(self.symbol), Role::Pattern);
        walk.conclude_briefly(match self.seen.len() {
            0 => msg!("emptying-must-differ", value = symbol, places = at, clue = name),
            _ => msg!("emptying-takes", value = symbol, places = at, cells = seen, clue = name),
        });
    }
}

/// What a clue would leave without the values that it needs.
#[derive(Clone, Copy, PartialEq)]
enum Victim {
    Cell(Cell),
    House(usize, Symbol),
    Clue(usize),
}

/// Candidates with which a clue would clash. Those of one cell, clue and victim make one deduction.
pub fn clashing(scan: &Scan, technique: Technique, budget: &mut Budget, found: &mut Vec<Deduction>) {
    let mut probe = Probe::new(scan);
    for of_a_cell in candidates(scan).chunk_by(|one, other| one.0 == other.0) {
        let (cell, mut clashes) = (of_a_cell[0].0, Vec::<Clash>::new());
        for &(_, symbol) in of_a_cell {
            for clue in probe.clues_near((cell, symbol)) {
                let Some(effect) = probe.effect(clue, (cell, SymbolSet::of(symbol))) else { continue };
                let Some(victim) = victim(&mut probe, (cell, symbol), clue, &effect) else { continue };
                match clashes.iter_mut().find(|clash| (clash.clue, clash.victim) == (clue, victim)) {
                    Some(clash) if clash.cases.len() < MOST_CASES => clash.cases.push((symbol, effect)),
                    Some(_) => {}
                    None => clashes.push(Clash { cell, clue, victim, cases: vec![(symbol, effect)] }),
                }
            }
        }
        for clash in clashes {
            let other = if let Victim::Clue(other) = clash.victim { probe.cells(other).len() } else { 1 };
            let length = probe.cells(clash.clue).len() + other;
            let eliminate = clash.cases.iter().map(|case| (cell, case.0)).collect();
            found.push(Deduction::removing(technique, eliminate, Box::new(clash)).rated(technique.rating(), length));
        }
        if !probe.pay(budget, found) {
            return;
        }
    }
}

const MOST_CASES: usize = 3;

fn victim(probe: &mut Probe, (cell, symbol): Candidate, clue: usize, effect: &Effect) -> Option<Victim> {
    let (scan, grid) = (probe.scan, probe.scan.grid);
    if effect.narrowed.iter().all(|narrowed| narrowed.0 == cell) {
        return None;
    }
    let seen = *scan.holders(symbol) & *scan.clashing((cell, symbol));
    seen.iter().for_each(|other| probe.sets[other] -= SymbolSet::of(symbol));
    probe.sets[cell] = SymbolSet::of(symbol);
    effect.narrowed.iter().for_each(|&(other, set)| probe.sets[other] &= set);
    let changed = || effect.narrowed.iter().map(|narrowed| narrowed.0);
    let around = |of: fn(&Grid, Cell) -> &[usize]| {
        let mut around: Vec<usize> = changed().flat_map(|other| of(grid, other)).copied().collect();
        around.sort_unstable();
        around.dedup();
        around
    };
    let starved = |house: usize| {
        let cells = &grid.houses()[house].cells;
        let lacking = cells.iter().fold(grid.symbols().all(), |lacking, &other| lacking - probe.sets[other]);
        Some(Victim::House(house, lacking.first().filter(|_| grid.houses()[house].full)?))
    };
    let emptied = changed().find(|&other| probe.sets[other].is_empty()).map(Victim::Cell);
    let victim = emptied.or_else(|| around(Grid::houses_of).into_iter().find_map(starved)).or_else(|| {
        let mut others = around(Grid::constraints_of).into_iter().filter(|&other| other != clue);
        others.find(|&other| probe.ask(other, |_| grid.symbols().all()).is_none()).map(Victim::Clue)
    });
    probe.tries += (effect.narrowed.len() * grid.size()) as u64;
    probe.sets.copy_from_slice(scan.candidates.sets());
    victim
}

struct Clash {
    cell: Cell,
    clue: usize,
    victim: Victim,
    cases: Vec<(Symbol, Effect)>,
}

impl Clash {
    /// Draws what the clue does to the victim in one case, and says it.
    fn harm(&self, walk: &mut Walkthrough, (symbol, effect): &(Symbol, Effect)) -> Text {
        let (scan, grid) = (walk.scan, walk.scan.grid);
        let at_stake = |cell: Cell| match self.victim {
            Victim::Cell(victim) if victim == cell => scan.open(cell),
            Victim::House(house, symbol) if grid.houses()[house].set.contains(cell) => SymbolSet::of(symbol),
            Victim::Clue(clue) if grid.constraints()[clue].cells().contains(&cell) => scan.open(cell),
            _ => SymbolSet::EMPTY,
        };
        let (own, mut held, mut narrowed) = (grid.constraints()[self.clue].cells(), SymbolSet::EMPTY, Vec::new());
        for &(cell, left) in effect.narrowed.iter().filter(|narrowed| narrowed.0 != self.cell) {
            let lost = (scan.open(cell) & at_stake(cell)) - left;
            lost.iter().for_each(|symbol| walk.pick_out((cell, symbol), Role::Contrast));
            if !own.contains(&cell) {
                held |= lost;
            } else if !lost.is_empty() {
                narrowed.push((cell, left));
            }
        }
        let (value, cell, values) = (value(*symbol), walk.cell(self.cell), values(held & effect.held, Join::And));
        match ((!narrowed.is_empty()).then(|| walk.states(narrowed)), held.is_empty()) {
            (Some(states), true) => msg!("clashing-narrows", value, cell, states),
            (Some(states), false) => msg!("clashing-narrows-and-holds", value, cell, states, values),
            (None, false) => msg!("clashing-holds", value, cell, values),
            (None, true) => msg!("clashing-sees", value, cell),
        }
    }
}

impl Pattern for Clash {
    fn explain(&self, walk: &mut Walkthrough) {
        let (grid, clue) = (walk.scan.grid, walk.look_at_clue(self.clue));
        let (need, outcome) = match self.victim {
            Victim::Cell(victim) => {
                walk.outline(&[victim], Role::Contrast);
                let (victim, open) = (walk.cell(victim), values(walk.scan.open(victim), Join::Or));
                (msg!("clashing-cell", cell = victim, values = open, clue), msg!("clashing-cell-left", cell = victim))
            }
            Victim::House(house, symbol) => {
                let places: Vec<Cell> = walk.scan.places(house, symbol).collect();
                walk.outline(&places, Role::Contrast);
                let (house, symbol) = (walk.house(house), value(symbol));
                let need = msg!("clashing-house", house, value = symbol, cells = walk.cells(&places, Join::Or), clue);
                (need, msg!("clashing-house-left", house, value = symbol))
            }
            Victim::Clue(other) => {
                walk.outline(grid.constraints()[other].cells(), Role::Contrast);
                let other = grid.constraints()[other].name(grid);
                (msg!("clashing-clue", other, clue), msg!("clashing-clue-left", other))
            }
        };
        walk.say(need);
        walk.outline(&[self.cell], Role::Pattern);
        let backdrop = walk.marks.clone();
        for case in &self.cases {
            walk.marks.clone_from(&backdrop);
            walk.pick_out((self.cell, case.0), Role::Pattern);
            let harm = self.harm(walk, case);
            walk.say(harm);
        }
        walk.conclude_briefly(&outcome);
    }
}
