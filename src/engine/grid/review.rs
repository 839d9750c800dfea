//! What a review needs to know of a digit grid.

use super::moves::GridMove;
use super::rules::GridRules;
use super::state::Knowledge;
use super::techniques::{Deduction, Scan, Technique, Toolkit};
use super::{Candidates, Entries, Grid, SymbolSet};
use crate::engine::budget::Budget;
use crate::engine::position::{Position, Typed};
use crate::engine::recipe::Level;
use crate::engine::review::Shown;
use crate::engine::review::judge::{Fact, Judge, Reasoner, following};
use crate::engine::step::{Mark, Role};

/// How often clues may act on one another within one plain round.
const CLUE_ROUNDS: usize = 4;
/// How many rounds of pointing, pairs and the like a player may make without a mark.
const BASIC_ROUNDS: usize = 3;

pub fn facts(Typed { puzzle: grid, state }: &Typed<GridRules>) -> Vec<Fact> {
    let open = grid.cells().iter().filter(|&&cell| grid.givens()[cell].is_none());
    open.filter_map(|&cell| Some((cell, state.entries()[cell]?))).collect()
}

/// `None` for a puzzle that has no tutor.
pub fn judge(solved: &Typed<GridRules>) -> Option<Box<dyn Judge + '_>> {
    let (grid, answer) = (&*solved.puzzle, solved.state.entries());
    let known = || following(Known { grid, answer, candidates: Candidates::new(grid, grid.givens()) });
    (!grid.extras().withholds()).then(known)
}

#[derive(Clone)]
struct Known<'a> {
    grid: &'a Grid,
    /// It only sorts the player's sound marks from the others.
    answer: &'a Entries,
    candidates: Candidates,
}

fn basics() -> Toolkit {
    Toolkit::variant(Level::Medium)
}

impl Known<'_> {
    /// Makes every step of the toolkit that is on show. False if there was none.
    fn round(&mut self, toolkit: Toolkit, budget: &mut Budget) -> bool {
        let found: Vec<Deduction> = {
            let scan = Scan::new(self.grid, &self.candidates);
            toolkit.iter().flat_map(|technique| technique.find(&scan, budget)).collect()
        };
        found.iter().for_each(|deduction| self.apply(deduction));
        !found.is_empty()
    }

    fn apply_clues(&mut self, budget: &mut Budget) -> bool {
        let clues = Toolkit::of(&[Technique::Constraint]);
        !self.grid.constraints().is_empty() && (0..CLUE_ROUNDS).take_while(|_| self.round(clues, budget)).count() > 0
    }
}

impl Reasoner for Known<'_> {
    type Deduction = Deduction;
    const MOST_AT_ONCE: usize = 1;

    fn learn(&mut self, (cell, symbol): Fact) {
        self.candidates.place(self.grid, cell, symbol);
    }

    fn holds(&self, (cell, symbol): Fact) -> bool {
        self.candidates.entries()[cell] == Some(symbol)
    }

    fn mark(&self, (cell, _): Fact) -> Mark {
        Mark::Cell(cell, Role::Pattern)
    }

    fn plain_round(&mut self, budget: &mut Budget) -> bool {
        self.apply_clues(budget) | self.round(Toolkit::SINGLES, budget)
    }

    fn hard_steps(&self, budget: &mut Budget) -> Vec<Deduction> {
        Scan::new(self.grid, &self.candidates).easiest_brief(Toolkit::named(true), budget)
    }

    fn apply(&mut self, deduction: &Deduction) {
        deduction.apply(self.grid, &mut self.candidates);
    }

    fn weight(deduction: &Deduction) -> usize {
        match deduction.technique {
            technique if basics().has(technique) => 1,
            technique if technique < Technique::XChain => 3,
            _ => 4,
        }
    }

    fn show(&self, deduction: &Deduction, _: &mut Budget) -> Option<Shown> {
        let (grid, entries) = (self.grid, self.candidates.entries());
        let mut step = deduction.step(&Scan::new(grid, &self.candidates));
        let plain = Candidates::new(grid, entries);
        let gone = grid.cells().iter().map(|&cell| (cell, plain.open(cell) - self.candidates.open(cell)));
        let gone = gone.filter(|(_, symbols)| !symbols.is_empty()).map(|(cell, symbols)| Mark::Gone(cell, symbols.0));
        for page in step.pages.iter_mut().filter(|page| page.marks.iter().any(|at| matches!(at, Mark::Candidate(..)))) {
            page.marks.extend(gone.clone());
        }
        Some(Shown { moves: GridMove::solution(entries).to_string(), step })
    }

    fn stretch(&mut self, board: &dyn Position, is_stuck: bool, budget: &mut Budget) {
        if let Some(Typed { state, .. }) = board.typed::<GridRules>() {
            let player = Knowledge::new(self.grid, state);
            for &cell in self.grid.cells() {
                for symbol in self.candidates.open(cell).iter().filter(|&symbol| Some(symbol) != self.answer[cell]) {
                    if player.lacks((cell, symbol)) || state.struck(cell).contains(symbol) {
                        self.candidates.remove(cell, SymbolSet::of(symbol));
                    }
                }
            }
        }
        let mut by_basics = self.clone();
        for _ in 0..BASIC_ROUNDS {
            by_basics.apply_clues(budget);
            by_basics.round(basics(), budget);
        }
        // One pattern may be seen while singles remain, but nobody looks for a chain then.
        let chains = Toolkit::named(true).without(Toolkit::up_to(Technique::XChain)).with(&[Technique::XChain]);
        let patterns = if is_stuck { Toolkit::named(true) } else { Toolkit::named(true).without(chains) };
        self.apply_clues(budget);
        self.round(patterns, budget);
        for &cell in self.grid.cells() {
            self.candidates.remove(cell, self.candidates.open(cell) - by_basics.candidates.sets()[cell]);
        }
    }
}
