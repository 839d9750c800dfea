//! Rules beyond houses: what each prunes, when it is broken, and why, in words. Most drawn clues are in [`super::clues`].

mod arrangements;
mod bossdoku;
pub(super) mod cage;
mod clues;
pub(super) mod distinct;
pub(super) mod equation;
pub(super) mod ideas;
pub(super) mod magic;
mod pair;
mod pair_ideas;
pub(super) mod pandigital;
mod sight;
mod tester;
#[cfg(test)]
pub mod tests;
pub(super) mod words;

pub use cage::{cage_combinations, cage_is_possible};
pub use clues::{Operator, possible_clues};
pub use tester::RuleTester;

use self::equation::{Combinations, Sum};
use self::ideas::{Idea, Scene};
use super::clues::{Shape, TYPES};
use super::descriptors::Form;
use super::spec::Rule;
use super::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::error::{Result, refuse};
use crate::engine::text::{Key, Text};

/// The most rules in a grid: enough for two marks on every edge of the largest, and every layer of cages.
const MOST_RULES: usize = 10_000;

pub trait Constraint {
    fn cells(&self) -> &[Cell];

    /// Removes candidates of its own cells that no way of meeting it uses. False if it cannot be met.
    ///
    /// `sets` covers the canvas, and a filled cell holds just its own symbol.
    fn prune(&self, symbols: &Symbols, sets: &mut [SymbolSet]) -> bool {
        self.prune_counting(symbols, sets, &mut 0)
    }

    /// [`Self::prune`], which adds to `work` about one for each thing that it tries.
    fn prune_counting(&self, symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool;

    /// What its cells can hold between them, if their order is left to the other rules.
    fn combinations(&self, _symbols: &Symbols, _sets: &[SymbolSet]) -> Option<Combinations> {
        None
    }

    /// The sums that hold in every way of meeting it from `sets`. The tutor combines them with others.
    fn sums(&self, _symbols: &Symbols, _sets: &[SymbolSet]) -> Vec<Sum> {
        Vec::new()
    }

    /// Cages have techniques of their own for locked values and for sums.
    fn is_cage(&self) -> bool {
        false
    }

    /// Whether a player would ask which values it has to hold.
    fn can_lock_a_value(&self) -> bool {
        self.cells().len() > 2 && !self.is_cage()
    }

    /// Whether it says no more than how each of its cells stands to the next.
    fn is_chain(&self) -> bool {
        self.cells().len() == 2
    }

    /// Whether the entries so far break it, whatever the empty cells come to hold.
    ///
    /// A repeat in cells that see each other is left to [`Grid::conflicts`], which marks only those cells.
    fn is_broken(&self, symbols: &Symbols, entries: &[Option<Symbol>]) -> bool;

    /// The filled cells to mark when it is broken. There is at least one.
    fn culprits(&self, _symbols: &Symbols, entries: &[Option<Symbol>]) -> Vec<Cell> {
        self.cells().iter().copied().filter(|&cell| entries[cell].is_some()).collect()
    }

    /// The id and name of the technique that its pruning counts as.
    fn technique(&self) -> (&'static str, Key);

    /// The clue as a noun, as in "the 17 cage at r1c1".
    fn name(&self, grid: &Grid) -> Text;

    /// The clue in short, as in "the cage".
    fn noun(&self) -> Text {
        msg!("idea-the-clue")
    }

    /// The plainest of its ideas that removes something. Ask through [`ideas::next`], which has words for the rest.
    fn idea(&self, scene: &Scene) -> Option<Idea>;

    /// A sentence on what it can hold, if the rule has a better way to say that than a list of combinations.
    fn choices(&self, _scene: &Scene) -> Option<Text> {
        None
    }
}

/// The marks among `exempting` lift the negative rules from their edges.
pub(super) fn add_rules(grid: &mut Grid, rules: &[Rule], exempting: &[Rule]) -> Result<()> {
    if rules.len() > MOST_RULES {
        refuse!("grid-too-many-rules", most_rules = MOST_RULES, count = rules.len());
    }
    let is_restated = |at: usize| covers_the_grid(&rules[at]) && rules[..at].contains(&rules[at]);
    let distinct: Vec<&Rule> = (0..rules.len()).filter(|&at| !is_restated(at)).map(|at| &rules[at]).collect();
    if distinct.iter().filter(|rule| matches!(rule, Rule::Bossdoku(_))).count() > 1 {
        refuse!("grid-second-bossdoku");
    }
    // Whether a cell bears a mark can change what its neighbour's means.
    for kind in TYPES.iter().filter(|kind| kind.shape == Shape::Marked) {
        if grid.clues().filter(|clue| clue.kind == *kind).count() > 1 {
            refuse!("grid-second-set", clues = kind.many);
        }
    }
    // Constraints note which of their cells see each other, so that is settled first.
    distinct.iter().try_for_each(|rule| sight::add(grid, rule))?;
    cage::check_layers(grid, rules)?;
    let mut pairs = pair::Pairs::new(exempting);
    distinct.iter().try_for_each(|rule| add_constraints(grid, rule, &mut pairs))
}

impl Grid {
    /// Whether [`Self::add_marks`] can add these rules: each marks an edge, and no negative rule would be lifted.
    pub fn takes_as_marks(&self, rules: &[Rule]) -> bool {
        let has_relation = |rule: &Rule| matches!(rule.form(), Form::Global(global) if global.relation.is_some());
        rules.iter().all(|rule| matches!(rule, Rule::Pair(..))) && !self.spec.rules.iter().any(has_relation)
    }

    /// Gives the grid that compiling it again with the marks would, for much less work.
    pub fn add_marks(&mut self, marks: &[Rule]) -> Result<()> {
        self.spec.rules.extend_from_slice(marks);
        let mut pairs = pair::Pairs::new(&[]);
        marks.iter().try_for_each(|mark| add_constraints(self, mark, &mut pairs))
    }
}

fn covers_the_grid(rule: &Rule) -> bool {
    matches!(rule, Rule::Bossdoku(_)) || matches!(rule.form(), Form::Global(_))
}

fn add_constraints(grid: &mut Grid, rule: &Rule, pairs: &mut pair::Pairs) -> Result<()> {
    match rule.form() {
        Form::Global(global) => global.relation.into_iter().for_each(|relation| pairs.add_unmarked(grid, relation)),
        Form::Edge(kind, cells) => pairs.add_mark(grid, kind, cells)?,
        Form::Cells(_, grey, _) if matches!(rule, Rule::Bossdoku(_)) => bossdoku::add(grid, grey)?,
        Form::Cells(..) => {}
        Form::Cage(cage) => cage::add(grid, cage),
        Form::Clue(clue) => (clue.kind.build)(grid, clue)?,
    }
    Ok(())
}

pub fn value(symbols: &Symbols, symbol: Symbol) -> i64 {
    symbols.value(symbol).into()
}

/// The values in `cells`, if all are filled.
fn filled_values(symbols: &Symbols, cells: &[Cell], entries: &[Option<Symbol>]) -> Option<Vec<i64>> {
    cells.iter().map(|&cell| entries[cell].map(|symbol| value(symbols, symbol))).collect()
}

/// Sets each of `cells` to its share of `kept`. False if that leaves one with nothing.
fn keep(cells: &[Cell], kept: &[SymbolSet], sets: &mut [SymbolSet]) -> bool {
    cells.iter().zip(kept).for_each(|(&cell, &kept)| sets[cell] = kept);
    cells.iter().all(|&cell| !sets[cell].is_empty())
}

/// Refuses to read cells as one number unless every value is a digit. `what` starts the message.
fn check_digits(grid: &Grid, what: Key) -> Result<()> {
    if let Some(value) = grid.spec().values.iter().find(|value| !(0..=9).contains(*value)) {
        refuse!("grid-needs-digits", what, value);
    }
    Ok(())
}
