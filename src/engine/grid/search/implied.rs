//! What the rules imply, spelt out as nogoods once a search proves hard.
//!
//! Most speak of flags, such as "this cage holds a 5". A nogood learnt about a flag stands for many about cells.

use super::board::{Board, Pruner};
use super::facts::{Cause, DeadEnd, Fact, Outcome};
use crate::engine::grid::constraints::equation::{Combinations, Equation};
use crate::engine::grid::spec::Blocks;
use crate::engine::grid::totals::{Limits, Tiling};
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};

/// A grid with more rules than this is one that the search cannot afford to spell out in full.
const MOST_NOGOODS: usize = 300_000;
const MOST_COMBINATIONS: usize = 60;
const TOTALS: Limits = Limits { innies: 8, outies: 5, both: 3 };
/// Where values may repeat, a longer total costs more to prune than it saves.
const LONGEST_LOOSE_TOTAL: usize = 4;

/// Adds the implied nogoods to the board. Call it only while no guess is in force.
pub fn add(board: &mut Board) -> Outcome {
    let mut implied = Implied { board, groups: Vec::new(), outcome: Ok(()) };
    implied.add_constraints();
    implied.add_totals();
    implied.add_leftovers();
    implied.outcome
}

struct Implied<'a, 'b> {
    board: &'a mut Board<'b>,
    /// Sets of cells, each with the row of flags that says which symbols it holds.
    groups: Vec<(CellSet, Cell)>,
    outcome: Result<(), DeadEnd>,
}

impl Implied<'_, '_> {
    /// The facts cannot all be true.
    fn forbid(&mut self, first: Fact, others: &mut dyn Iterator<Item = Fact>) {
        let mut facts: Vec<Fact> = others.chain([first]).collect();
        self.board.work += 4 + facts.len() as u64;
        if self.outcome.is_err() || facts.iter().any(|fact| self.board.knows(fact.opposite())) {
            return;
        }
        facts.retain(|&fact| !self.board.knows(fact));
        match facts[..] {
            [] => self.outcome = Err(DeadEnd::Clash(first.opposite(), Cause::Choice)),
            [only] => self.outcome = self.board.establish(only.opposite(), Cause::Choice),
            _ => _ = self.board.keep_nogood(&facts, 0),
        }
    }

    fn forbid_pair(&mut self, first: Fact, second: Fact) {
        self.forbid(first, &mut [second].into_iter());
    }

    fn is_full(&self) -> bool {
        self.board.nogoods.count() > MOST_NOGOODS || self.board.is_overworked()
    }

    /// The row of flags that says which symbols the cells hold, tied to the cells and to the houses that they meet.
    fn group(&mut self, cells: CellSet) -> Option<Cell> {
        if let Some(known) = self.groups.iter().find(|group| group.0 == cells) {
            return Some(known.1);
        } else if self.is_full() {
            return None;
        }
        let (grid, row) = (self.board.grid, self.board.add_flags(1)?);
        self.groups.push((cells, row));
        let houses: Vec<_> = grid.houses().iter().filter(|house| house.full && (house.set & cells).len() > 1).collect();
        for symbol in grid.symbols().all().iter() {
            let (held, lacks) = (Fact::holds(row, symbol), |cell| Fact::lacks(cell, symbol));
            self.forbid(held, &mut cells.iter().map(lacks));
            cells.iter().for_each(|cell| self.forbid_pair(held.opposite(), Fact::holds(cell, symbol)));
            for house in &houses {
                self.forbid(held.opposite(), &mut (house.set - cells).iter().map(lacks));
            }
            let places = cells.iter().filter(|&cell| self.board.sets[cell].contains(symbol));
            let seers = places.map(|cell| *grid.peer_set(cell)).reduce(|all, peers| all & peers).unwrap_or_default();
            for seer in (seers - cells).iter().filter(|_| grid.symbols().singular().contains(symbol)) {
                self.forbid_pair(held, Fact::holds(seer, symbol));
            }
        }
        Some(row)
    }

    /// Gives each combination a flag. Those with the same symbols share one, so that the cells settle every flag.
    fn add_combinations(&mut self, cells: &[Cell], combinations: &Combinations) -> Option<()> {
        let mut sets: Vec<SymbolSet> = Vec::new();
        for set in combinations.list.iter().map(|combination| combination.iter().copied().collect()) {
            sets.extend((!sets.contains(&set)).then_some(set));
        }
        if !combinations.complete || sets.len() > MOST_COMBINATIONS {
            return None;
        }
        let (symbols, row) = (self.board.grid.symbols(), self.group(cells.iter().copied().collect())?);
        let first = self.board.add_flags(sets.len().div_ceil(symbols.len()))?;
        let flag = |at: usize| Fact::holds(first + at / symbols.len(), (at % symbols.len()) as Symbol);
        for symbol in symbols.all().iter() {
            for (fact, has) in [(Fact::holds(row, symbol), true), (Fact::lacks(row, symbol), false)] {
                let agreeing = (0..sets.len()).filter(|&at| sets[at].contains(symbol) == has);
                agreeing.clone().for_each(|at| self.forbid_pair(flag(at), fact.opposite()));
                self.forbid(fact, &mut agreeing.map(|at| flag(at).opposite()));
            }
        }
        for spare in sets.len()..sets.len().next_multiple_of(symbols.len()) {
            self.forbid(flag(spare), &mut std::iter::empty());
        }
        Some(())
    }

    fn add_constraints(&mut self) {
        let grid = self.board.grid;
        for (index, constraint) in grid.constraints().iter().enumerate() {
            let cells = constraint.cells();
            if self.is_full() || cells.iter().all(|&cell| !self.board.held[cell].is_empty()) {
                continue;
            }
            let listed = constraint.combinations(grid.symbols(), &self.board.sets);
            let flagged = listed.and_then(|combinations| self.add_combinations(cells, &combinations)).is_some();
            if flagged && Equation::sum(grid, cells, false).is_distinct_sum() {
                self.board.retire(index);
            }
            if constraint.is_chain() {
                self.add_chain(index);
                self.board.retire(index);
            }
        }
    }

    /// For each symbol of a cell, the next cell and the one before must hold something that goes with it.
    fn add_chain(&mut self, index: usize) {
        let (grid, mut sets) = (self.board.grid, self.board.sets.clone());
        let (constraint, cells) = (&grid.constraints()[index], grid.constraints()[index].cells());
        for (at, &cell) in cells.iter().enumerate() {
            for symbol in self.board.sets[cell].iter() {
                cells.iter().for_each(|&cell| sets[cell] = self.board.sets[cell]);
                sets[cell] = SymbolSet::of(symbol);
                let possible = constraint.prune_counting(grid.symbols(), &mut sets, &mut self.board.work);
                for &other in [at.wrapping_sub(1), at + 1].iter().filter_map(|&at| cells.get(at)) {
                    let partners = sets[other].iter().filter(|_| possible);
                    self.forbid(Fact::holds(cell, symbol), &mut partners.map(|partner| Fact::lacks(other, partner)));
                }
            }
        }
    }

    /// Innies and outies.
    fn add_totals(&mut self) {
        let (grid, mut known) = (self.board.grid, Vec::new());
        for tiling in Tiling::all(grid) {
            for total in tiling.totals(grid, &grid.summed_regions(), &self.board.sets, TOTALS) {
                if self.board.is_overworked() {
                    return;
                }
                self.board.work += 1 + known.len() as u64 / 16;
                let (equation, sum) = total.equation(grid);
                let cells: CellSet = equation.cells().iter().copied().collect();
                if known.contains(&cells) {
                    continue;
                }
                known.push(cells);
                if equation.is_distinct_sum() {
                    let combinations = equation.combinations(grid.symbols(), &self.board.sets, sum);
                    if self.add_combinations(equation.cells(), &combinations).is_some() {
                        continue;
                    }
                } else if cells.len() > LONGEST_LOOSE_TOTAL {
                    continue;
                }
                self.board.add_pruner(Pruner::Total(equation, sum));
            }
        }
    }

    /// The law of leftovers: a run of lines and as many jigsaw pieces hold the same values where they differ.
    fn add_leftovers(&mut self) {
        let grid = self.board.grid;
        if !matches!(grid.spec().blocks, Blocks::Jigsaw(_)) {
            return;
        }
        for lines in grid.line_regions(1, grid.size() - 1) {
            let region = lines.iter().fold(CellSet::EMPTY, |region, &line| region | grid.houses()[line].set);
            let blocks = grid.houses().iter().filter(|house| house.kind == HouseKind::Block);
            let mut pieces: Vec<CellSet> = blocks.map(|house| house.set).collect();
            let mut cover = CellSet::EMPTY;
            for _ in &lines {
                let best = (0..pieces.len()).max_by_key(|&at| (pieces[at] & region).len());
                cover |= best.map_or(CellSet::EMPTY, |at| pieces.swap_remove(at));
            }
            let (innies, outies) = (region - cover, cover - region);
            if innies.len() == outies.len()
                && (1..=grid.size()).contains(&innies.len())
                && let (Some(inner), Some(outer)) = (self.group(innies), self.group(outies))
            {
                for symbol in grid.symbols().all().iter() {
                    self.forbid_pair(Fact::holds(inner, symbol), Fact::lacks(outer, symbol));
                    self.forbid_pair(Fact::lacks(inner, symbol), Fact::holds(outer, symbol));
                }
            }
        }
    }
}
