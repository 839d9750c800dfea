//! Some of a puzzle's clues, and what logic makes of them.

use std::rc::Rc;

use super::effort::Effort;
use crate::engine::error::Result;
use crate::engine::grid::clues::Shape;
use crate::engine::grid::spec::{GridSpec, Rule};
use crate::engine::grid::techniques::Toolkit;
use crate::engine::grid::{Candidates, Cell, Grid, Symbol, in_reading_order};

/// What is kept or taken away as one: givens or rules that are images of each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Clue {
    pub givens: Vec<Cell>,
    pub rules: Vec<Rule>,
}

impl Clue {
    /// Each of its rules and givens by itself.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let givens = self.givens.iter().map(|&cell| Self { givens: vec![cell], rules: Vec::new() });
        givens.chain(self.rules.iter().map(|rule| Self { givens: Vec::new(), rules: vec![rule.clone()] }))
    }
}

#[derive(Clone)]
pub(super) struct Knowledge {
    pub grid: Rc<Grid>,
    pub candidates: Candidates,
    pub solved: bool,
}

impl Knowledge {
    pub fn new(grid: &Rc<Grid>) -> Self {
        Self { grid: grid.clone(), candidates: Candidates::new(grid, &[]), solved: false }
    }

    /// Whether the clues said anything new.
    pub fn tell(&mut self, clues: &[Clue], solution: &[Option<Symbol>]) -> Result<bool> {
        let rules: Vec<Rule> = clues.iter().flat_map(|clue| &clue.rules).cloned().collect();
        let mut news = !rules.is_empty();
        let compiles_again = news && !self.grid.takes_as_marks(&rules);
        if compiles_again {
            let mut spec = self.grid.spec().clone();
            rules.iter().for_each(|rule| add_rule(&mut spec, rule));
            self.grid = Rc::new(Grid::new(spec)?);
        } else if news {
            Rc::make_mut(&mut self.grid).add_marks(&rules)?;
        }
        for &cell in clues.iter().flat_map(|clue| &clue.givens) {
            if let (None, Some(symbol)) = (self.candidates.entries()[cell], solution[cell]) {
                self.candidates.place(&self.grid, cell, symbol);
                news = true;
            }
        }
        // A new cage makes new rivals, which the values already placed have yet to be struck from.
        for &cell in self.grid.cells().iter().filter(|_| compiles_again) {
            if let Some(symbol) = self.candidates.entries()[cell] {
                self.candidates.place(&self.grid, cell, symbol);
            }
        }
        Ok(news)
    }

    /// Goes as far as the toolkit can. False if that shows that there is no solution.
    pub fn think(&mut self, toolkit: Toolkit, effort: &mut Effort) -> bool {
        let run = effort.reason(&self.grid, &mut self.candidates, toolkit);
        self.solved = run.solved;
        !run.broken
    }

    /// What the toolkit makes of this and some more clues.
    pub fn with(
        &self,
        clues: &[Clue],
        solution: &[Option<Symbol>],
        toolkit: Toolkit,
        effort: &mut Effort,
    ) -> Result<Self> {
        let mut known = self.clone();
        known.tell(clues, solution)?;
        known.think(toolkit, effort);
        Ok(known)
    }

    /// Whether the clue gives a cell that is still empty.
    pub fn lacks(&self, clue: &Clue) -> bool {
        clue.givens.iter().any(|&cell| self.candidates.entries()[cell].is_none())
    }
}

/// Marked cells join the grid's one set of their type.
fn add_rule(spec: &mut GridSpec, rule: &Rule) {
    for old in &mut spec.rules {
        if let (Rule::Clue(old), Rule::Clue(new)) = (old, rule)
            && new.kind.shape == Shape::Marked
            && old.kind == new.kind
        {
            old.cells = in_reading_order(&[&old.cells[..], &new.cells].concat());
            return;
        }
    }
    spec.rules.push(rule.clone());
}
