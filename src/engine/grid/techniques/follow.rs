//! Follows a player: works through the tutor's own steps, and passes over those that their marks already show.
//!
//! Marks only choose which steps are told. Every candidate that a step rests on was ruled out by another step.

use super::tutor::{all, home_of, next, toolkit_for};
use super::{Candidate, Deduction, Scan};
use crate::engine::budget::Budget;
use crate::engine::game::Ask;
use crate::engine::grid::state::{GridState, Knowledge};
use crate::engine::grid::{Candidates, Cell, Grid, SymbolSet, in_reading_order};
use crate::engine::step::{Advice, Mark, Role, Step};
use crate::engine::text::Text;

/// The first step that is new to the player, or all such steps that apply.
pub fn advise(grid: &Grid, state: &GridState, ask: Ask, budget: &Budget) -> Vec<Advice> {
    let (toolkit, home) = (toolkit_for(ask), home_of(grid, ask));
    let start = state.candidates(grid);
    let mut path = Path { grid, player: Knowledge::new(grid, state), now: start.clone(), start, passed: Vec::new() };
    loop {
        // Each step has the whole budget, as it had when it was the hint. Each rules something out, so they end.
        let budget = &mut Budget::new(budget.left());
        let candidates = path.now.clone();
        let scan = Scan::new(grid, &candidates);
        let Some(found) = path.pass_over(scan.easiest_brief(toolkit, budget)) else { continue };
        if !ask.all {
            return Vec::from_iter(next(&scan, found, &home, budget).map(|deduction| path.advice(&scan, &deduction)));
        }
        if let Some(found) = path.pass_over(all(&scan, toolkit, &home, budget)) {
            return found.iter().map(|deduction| path.advice(&scan, deduction)).collect();
        }
    }
}

struct Path<'a> {
    grid: &'a Grid,
    player: Knowledge<'a>,
    start: Candidates,
    now: Candidates,
    /// The steps passed over, in groups, each with the position in which it was found.
    passed: Vec<(Candidates, Vec<Deduction>)>,
}

impl Path<'_> {
    /// Makes the deductions that the player has made. If there are none, it gives them all back.
    fn pass_over(&mut self, found: Vec<Deduction>) -> Option<Vec<Deduction>> {
        let player = &self.player;
        let is_missing = |step: &Deduction| step.place.is_empty() && step.eliminate.iter().all(|&at| player.lacks(at));
        let was_rubbed = |step: &Deduction| step.place.is_empty() && player.has_rubbed_out(&step.eliminate);
        let mut known: Vec<Deduction> = if found.iter().any(is_missing) {
            found.into_iter().filter(is_missing).collect()
        } else if found.iter().any(was_rubbed) {
            // One rubbed mark may be in several steps, and accounts for only one.
            found.into_iter().filter(was_rubbed).take(1).collect()
        } else {
            return Some(found);
        };
        let before = self.now.clone();
        known.retain(|step| {
            let adds = step.eliminate.iter().any(|&(cell, symbol)| self.now.open(cell).contains(symbol));
            step.apply(self.grid, &mut self.now);
            adds
        });
        self.passed.push((before, known));
        None
    }

    fn advice(&self, scan: &Scan, deduction: &Deduction) -> Advice {
        let step = self.worded(scan, deduction);
        let marks: Vec<Mark> = step.pages.iter().flat_map(|page| page.marks.iter().copied()).collect();
        let used = candidates_used(self.grid, &marks);
        let is_used =
            |earlier: &&Deduction| earlier.eliminate.iter().any(|&(cell, symbol)| used[cell].contains(symbol));
        let mut builds_on = Vec::new();
        for (candidates, group) in self.passed.iter().filter(|(_, group)| group.iter().any(|step| is_used(&step))) {
            let scan = Scan::new(self.grid, candidates);
            builds_on.extend(
                group
                    .iter()
                    .filter(is_used)
                    .filter(|earlier| earlier.is_brief(&scan))
                    .map(|earlier| self.worded(&scan, earlier)),
            );
        }
        let apply = self.player.make(scan.candidates, &deduction.place, &deduction.eliminate).to_string();
        Advice { step, apply, by_hand: self.by_hand(&deduction.eliminate), builds_on }
    }

    /// The step, with what the board needs to show the candidates that it was found among.
    fn worded(&self, scan: &Scan, deduction: &Deduction) -> Step {
        let gone = self.grid.cells().iter().map(|&cell| (cell, self.start.open(cell) - scan.open(cell)));
        let gone = gone.filter(|(_, symbols)| !symbols.is_empty()).map(|(cell, symbols)| Mark::Gone(cell, symbols.0));
        let mut step = deduction.step(scan);
        for page in &mut step.pages {
            if page.marks.iter().any(|mark| matches!(mark, Mark::Candidate(..))) {
                page.marks.extend(gone.clone());
            }
        }
        step
    }

    /// What to do where there is no mark to rub out.
    fn by_hand(&self, eliminate: &[Candidate]) -> Option<Text> {
        const MOST_NAMED: usize = 3;
        let blank = Vec::from_iter(eliminate.iter().map(|at| at.0).filter(|&cell| self.player.is_blank(cell)));
        match &in_reading_order(&blank)[..] {
            [] => None,
            cells if cells.len() > MOST_NAMED => Some(msg!("step-pencil-those")),
            cells => Some(msg!("step-pencil", cells = Text::all(cells.iter().map(|&cell| self.grid.cell_name(cell))))),
        }
    }
}

/// For each cell, the symbols whose absence an argument with these marks may use: any in a cell of the pattern, and
/// the pattern's own in the cells that it sees.
fn candidates_used(grid: &Grid, marks: &[Mark]) -> Vec<SymbolSet> {
    let mut used = vec![SymbolSet::EMPTY; grid.area()];
    for &mark in marks {
        match mark {
            Mark::Cell(cell, Role::Pattern | Role::Contrast) => used[cell] = grid.symbols().all(),
            Mark::Candidate(cell, symbol, Role::Pattern | Role::Contrast) => {
                used[cell] = grid.symbols().all();
                grid.peers(cell).iter().for_each(|&peer: &Cell| used[peer] |= SymbolSet::of(symbol));
            }
            Mark::Candidate(cell, symbol, Role::Removed) => used[cell] |= SymbolSet::of(symbol),
            _ => {}
        }
    }
    used
}
