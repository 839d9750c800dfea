//! Why a value in a cell of a digit grid is not the answer. Wrong removals are in `near_misses`.

use super::{Goal, Question, Reply, near_misses};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::{Candidates, Cell, Grid, Symbol, SymbolSet};
use crate::engine::position::Typed;
use crate::engine::step::{Mark, Page, Role, symbol_token};
use crate::engine::text::Text;

/// A candidate that the player chose, in its position.
pub(super) struct Guess<'a> {
    pub grid: &'a Grid,
    pub candidates: Candidates,
    pub cell: Cell,
    pub symbol: Symbol,
}

pub(super) fn tokens(symbols: SymbolSet) -> Vec<char> {
    symbols.iter().map(symbol_token).collect()
}

impl Guess<'_> {
    /// The names of its cell and its value.
    pub fn names(&self) -> (Text, char) {
        (self.grid.cell_name(self.cell), symbol_token(self.symbol))
    }

    pub fn places(&self, house: usize, symbol: Symbol) -> Vec<Cell> {
        let cells = self.grid.houses()[house].cells.iter().copied();
        cells.filter(|&cell| self.candidates.open(cell).contains(symbol)).collect()
    }

    pub fn tint(&self, house: usize) -> impl Iterator<Item = Mark> {
        self.grid.houses()[house].cells.iter().map(|&cell| Mark::Cell(cell, Role::Area))
    }

    /// Rings the cells, with the value in each.
    pub fn pick_out(&self, cells: &[Cell]) -> Vec<Mark> {
        let marks =
            |&cell: &Cell| [Mark::Cell(cell, Role::Contrast), Mark::Candidate(cell, self.symbol, Role::Contrast)];
        cells.iter().flat_map(marks).collect()
    }

    pub fn full_houses(&self) -> impl Iterator<Item = usize> {
        self.grid.houses_of(self.cell).iter().copied().filter(|&house| self.grid.houses()[house].full)
    }

    fn ruled_out(&self) -> Page {
        let ((cell, value), entries) = (self.names(), self.candidates.entries());
        let holder = |&house: &usize| {
            Some((house, *self.grid.houses()[house].cells.iter().find(|&&at| entries[at] == Some(self.symbol))?))
        };
        match self.grid.houses_of(self.cell).iter().find_map(holder) {
            Some((house, at)) => Page::new(
                msg!(
                    "reply-house-has-it",
                    value,
                    cell,
                    house = self.grid.house_name(house),
                    other = self.grid.cell_name(at)
                ),
                self.tint(house).chain([Mark::Cell(at, Role::Contrast)]),
            ),
            None => Page::new(msg!("reply-ruled-out", value, cell), []),
        }
    }

    /// The cell's house in which `rivals` finds the fewest cells, and those besides the cell itself.
    fn tightest(&self, rivals: impl Fn(usize) -> Vec<Cell>) -> Option<(usize, Vec<Cell>)> {
        let (house, mut cells) =
            self.full_houses().map(|house| (house, rivals(house))).min_by_key(|one| one.1.len())?;
        cells.retain(|&other| other != self.cell);
        Some((house, cells))
    }

    fn placing(&self, technique: &str) -> Reply {
        let ((cell, value), grid) = (self.names(), self.grid);
        let others = self.candidates.open(self.cell) - SymbolSet::of(self.symbol);
        let places = self.tightest(|house| self.places(house, self.symbol));
        let is_forced = others.is_empty() || places.as_ref().is_some_and(|places| places.1.is_empty());
        let is_gap = |cell: &Cell| self.candidates.entries()[*cell].is_none();
        let gaps = self.tightest(|house| grid.houses()[house].cells.iter().copied().filter(is_gap).collect());
        match (technique, gaps, places) {
            ("last-value", Some((house, gaps)), _) => {
                let text = match is_forced {
                    true => {
                        msg!("reply-true-but-not-last-gap", cell, value)
                    }
                    false => msg!("reply-not-last-gap", cell, house = grid.house_name(house)),
                };
                let page =
                    Page::new(text, self.tint(house).chain(gaps.iter().map(|&gap| Mark::Cell(gap, Role::Contrast))));
                if is_forced { Reply::Aside(page) } else { Reply::Wrong(page) }
            }
            _ if is_forced => Reply::Aside(Page::new(msg!("reply-true-by-other-idea", cell, value), [])),
            ("hidden-single", _, Some((house, places))) => Reply::Wrong(Page::new(
                msg!(
                    "reply-other-place",
                    value,
                    cell,
                    house = grid.house_name(house),
                    other = grid.cell_name(places[0])
                ),
                self.tint(house).chain(self.pick_out(&places)),
            )),
            _ => Reply::Wrong(Page::new(
                msg!("reply-other-values", value, cell, values = Text::either(tokens(others))),
                others.iter().map(|other| Mark::Candidate(self.cell, other, Role::Contrast)),
            )),
        }
    }
}

pub(super) fn reply(question: &Question, board: &Typed<GridRules>, cell: Cell, chosen: SymbolSet) -> Option<Reply> {
    let (grid, candidates) = (&*board.puzzle, board.state.candidates(&board.puzzle));
    let open = candidates.open(cell);
    let guess = Guess { grid, candidates, cell, symbol: (chosen - open).first().or(chosen.first())? };
    Some(match question.goal {
        Goal::Remove if !open.contains(guess.symbol) => Reply::Aside(guess.ruled_out()),
        _ if !open.contains(guess.symbol) => Reply::Wrong(guess.ruled_out()),
        Goal::Pencil => Reply::Wrong(Page::new(
            msg!("reply-marks-not-whole", cell = grid.cell_name(cell), value = symbol_token((open - chosen).first()?)),
            guess.full_houses().flat_map(|house| guess.tint(house)),
        )),
        Goal::Remove => Reply::Wrong(near_misses::why_it_stays(question, &guess)),
        _ => guess.placing(&question.answers[0].technique),
    })
}
