//! Writes a deduction's pages, and the phrases that all techniques share.

use super::{Candidate, Deduction, Scan};
use crate::engine::grid::constraints::ideas::outcome;
pub(super) use crate::engine::grid::constraints::words::number;
use crate::engine::grid::moves::GridMove;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::step::{Mark, Page, Role, Step, symbol_token};
use crate::engine::text::{Join, Text};

pub(super) struct Walkthrough<'a> {
    pub scan: &'a Scan<'a>,
    pub deduction: &'a Deduction,
    /// The id and name that the step goes by.
    pub technique: (&'static str, Text),
    look: Page,
    pages: Vec<Page>,
    /// What has been drawn so far. It stays on later pages.
    pub marks: Vec<Mark>,
}

/// What can be said of a cell that has lost candidates.
#[derive(PartialEq)]
enum State {
    Is(SymbolSet),
    IsNot(SymbolSet),
    AtMost(Symbol),
    AtLeast(Symbol),
}

impl<'a> Walkthrough<'a> {
    pub fn new(scan: &'a Scan, deduction: &'a Deduction) -> Self {
        let technique = (deduction.technique.id(), deduction.technique.name().into());
        Self { scan, deduction, technique, look: Page::default(), pages: Vec::new(), marks: Vec::new() }
    }

    pub fn finish(self) -> Step {
        Step {
            technique: self.technique.0.into(),
            title: self.technique.1,
            look: self.look,
            pages: self.pages,
            action: GridMove::deduced(&self.deduction.place, &self.deduction.eliminate).to_string(),
        }
    }

    /// Gives the step a clue's id and name in place of its technique's.
    pub fn go_by(&mut self, (id, name): (&'static str, impl Into<Text>)) {
        self.technique = (id, name.into());
    }

    /// Sets the first stage of the hint to a place with a name.
    pub fn look_at(&mut self, place: impl Into<Text>, cells: &[Cell]) {
        let place: Text = place.into();
        self.look = Page::new(msg!("step-look-at", place), cells.iter().map(|&cell| Mark::Cell(cell, Role::Area)));
    }

    pub fn look_in(&mut self, houses: &[usize]) {
        let cells: Vec<Cell> = houses.iter().flat_map(|&house| self.scan.grid.houses()[house].cells.clone()).collect();
        self.look_at(self.houses(houses), &cells);
    }

    /// Sends the player to a clue and tints it. Gives its name.
    pub fn look_at_clue(&mut self, clue: usize) -> Text {
        let (grid, clue) = (self.scan.grid, &self.scan.grid.constraints()[clue]);
        self.look_at(clue.name(grid), clue.cells());
        self.outline(clue.cells(), Role::Area);
        clue.name(grid)
    }

    /// Names the cell's first house, so as not to give the cell away.
    pub fn look_around(&mut self, cell: Cell) {
        self.look_in(&self.scan.grid.houses_of(cell)[..1]);
    }

    pub fn mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    pub fn line(&mut self, from: Candidate, to: Candidate) {
        self.mark(Mark::Line { from: from.min(to), to: from.max(to) });
    }

    pub fn arrow(&mut self, from: Candidate, to: Candidate, strong: bool) {
        self.mark(Mark::Arrow { from, to, strong });
    }

    /// Joins the symbol's places among the cells, along each of the houses that is not a box.
    pub fn join(&mut self, cells: &[Cell], symbol: Symbol, houses: &[usize]) {
        let houses = houses.iter().map(|&house| &self.scan.grid.houses()[house]);
        for house in houses.filter(|house| house.kind != HouseKind::Block) {
            let along = Vec::from_iter(house.cells.iter().copied().filter(|cell| cells.contains(cell)));
            along.windows(2).for_each(|side| self.line((side[0], symbol), (side[1], symbol)));
        }
    }

    pub fn tint(&mut self, houses: &[usize]) {
        houses.iter().for_each(|&house| self.outline(&self.scan.grid.houses()[house].cells, Role::Area));
    }

    pub fn outline(&mut self, cells: &[Cell], role: Role) {
        cells.iter().for_each(|&cell| self.mark(Mark::Cell(cell, role)));
    }

    /// Outlines the cells, and picks out those of the symbols that they have.
    pub fn show(&mut self, cells: &[Cell], symbols: SymbolSet, role: Role) {
        self.outline(cells, role);
        self.scan.among(cells, symbols).into_iter().for_each(|candidate| self.pick_out(candidate, role));
    }

    /// A candidate has one role at a time.
    pub fn pick_out(&mut self, (cell, symbol): Candidate, role: Role) {
        self.marks.retain(|mark| !matches!(*mark, Mark::Candidate(at, shown, _) if (at, shown) == (cell, symbol)));
        self.marks.push(Mark::Candidate(cell, symbol, role));
    }

    /// Ends a page.
    pub fn say(&mut self, text: impl Into<Text>) {
        self.pages.push(Page::new(Text::sentences([text]), self.marks.iter().copied()));
    }

    /// Ends with the reason, which is whole sentences, and then what follows from it.
    pub fn conclude(&mut self, reason: impl Into<Text>) {
        let Deduction { place, eliminate, .. } = self.deduction;
        let result = match place[..] {
            [] => msg!("step-so-remove", removals = self.removals(eliminate)),
            [(cell, symbol)] if eliminate.is_empty() => {
                msg!("step-so-place", cell = self.cell(cell), value = value(symbol))
            }
            _ => {
                let placed = place
                    .iter()
                    .map(|&(cell, symbol)| msg!("step-clause-place", cell = self.cell(cell), value = value(symbol)));
                let removed =
                    (!eliminate.is_empty()).then(|| msg!("step-clause-remove", removals = self.removals(eliminate)));
                msg!("step-so-all", clauses = Text::all(placed.chain(removed)))
            }
        };
        self.conclude_with(reason, result);
    }

    /// As [`Self::conclude`], but says what is left in the cells, where a list of removals would be long.
    pub fn conclude_briefly(&mut self, reason: impl Into<Text>) {
        let result = outcome(self.scan.grid, self.scan.candidates.sets(), &self.deduction.eliminate, None);
        self.conclude_with(reason, result);
    }

    /// As [`Self::conclude`], with the result in the caller's words.
    pub fn conclude_with(&mut self, reason: impl Into<Text>, result: impl Into<Text>) {
        let Deduction { place, eliminate, .. } = self.deduction;
        let before = self.marks.clone();
        for &(cell, symbol) in place {
            self.mark(Mark::Cell(cell, Role::Placed));
            self.pick_out((cell, symbol), Role::Placed);
        }
        eliminate.iter().for_each(|&candidate| self.pick_out(candidate, Role::Removed));
        let payoff = self.deduction.payoff(self.scan).map_or_else(Text::default, |((_, symbol), house)| {
            msg!("step-payoff", value = value(symbol), house = self.house(house))
        });
        if eliminate.is_empty() {
            return self.say(Text::sentences([reason.into(), result.into()]));
        }
        // The reason rings the cells that it is about, and the next page strikes their candidates.
        let targets = eliminate.iter().map(|candidate| candidate.0).filter(|&cell| {
            !before.iter().any(|mark| matches!(*mark, Mark::Cell(at, role) if at == cell && role != Role::Area))
        });
        let targets = Vec::from_iter(targets.collect::<CellSet>().iter().map(|cell| Mark::Cell(cell, Role::Removed)));
        self.pages.push(Page::new(Text::sentences([reason]), [before, targets].concat()));
        self.say(Text::sentences([result.into(), payoff]));
    }

    /// As in "1 and 2 from r1c1; 3 from r1c2 and r1c3".
    pub fn removals(&self, candidates: &[Candidate]) -> Text {
        self.by_value(candidates, |values, cells| msg!("step-values-from", values, cells))
    }

    /// As in "1 at r1c1; 3 at r1c2 and r1c3".
    pub fn placings(&self, candidates: &[Candidate]) -> Text {
        self.by_value(candidates, |values, cells| msg!("step-values-at", values, cells))
    }

    fn by_value(&self, candidates: &[Candidate], phrase: fn(Text, Text) -> Text) -> Text {
        let symbols: SymbolSet = candidates.iter().map(|candidate| candidate.1).collect();
        let mut groups: Vec<(SymbolSet, Vec<Cell>)> = Vec::new();
        for symbol in symbols.iter() {
            let cells = candidates.iter().filter(|candidate| candidate.1 == symbol).map(|candidate| candidate.0);
            let cells: Vec<Cell> = cells.collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0 |= SymbolSet::of(symbol),
                None => groups.push((SymbolSet::of(symbol), cells)),
            }
        }
        let phrases =
            groups.iter().map(|(symbols, cells)| phrase(values(*symbols, Join::And), self.cells(cells, Join::And)));
        Text::list(Join::Semicolons, phrases)
    }

    /// As in "r1c1 is 1 or 2" or "r1c1 is not 3", whichever is shorter, for a cell that has only `left`.
    pub fn state(&self, (cell, left): (Cell, SymbolSet)) -> Text {
        self.states([(cell, left)])
    }

    /// As in "r1c1 is 1, and r1c2 and r1c3 are not 3".
    pub fn states(&self, narrowed: impl IntoIterator<Item = (Cell, SymbolSet)>) -> Text {
        let mut groups: Vec<(Vec<Cell>, State)> = Vec::new();
        for (cell, left) in narrowed {
            let state = match (left.first(), left.last(), self.scan.open(cell) - left) {
                (.., lost) if left.len() <= lost.len().clamp(1, 2) => State::Is(left),
                (.., lost) if lost.len() == 1 => State::IsNot(lost),
                (_, Some(most), lost) if lost.first() > Some(most) => State::AtMost(most),
                (Some(least), _, lost) if lost.last() < Some(least) => State::AtLeast(least),
                (.., lost) if left.len() <= lost.len() => State::Is(left),
                (.., lost) => State::IsNot(lost),
            };
            match groups.iter_mut().find(|group| group.1 == state) {
                Some(group) => group.0.push(cell),
                None => groups.push((vec![cell], state)),
            }
        }
        Text::all(groups.iter().map(|(cells, state)| {
            let cells = self.cells(cells, Join::And);
            match *state {
                State::Is(left) => msg!("step-state-is", cells, values = values(left, Join::Or)),
                State::IsNot(lost) => msg!("step-state-is-not", cells, values = values(lost, Join::Or)),
                State::AtMost(most) => msg!("step-state-at-most", cells, value = value(most)),
                State::AtLeast(least) => msg!("step-state-at-least", cells, value = value(least)),
            }
        }))
    }

    pub fn cell(&self, cell: Cell) -> Text {
        self.scan.grid.cell_name(cell)
    }

    pub fn cells(&self, cells: &[Cell], join: Join) -> Text {
        Text::list(join, cells.iter().map(|&cell| self.cell(cell)))
    }

    pub fn house(&self, house: usize) -> Text {
        self.scan.grid.house_name(house)
    }

    pub fn houses(&self, houses: &[usize]) -> Text {
        Text::all(houses.iter().map(|&house| self.house(house)))
    }
}

pub(super) fn value(symbol: Symbol) -> Text {
    symbol_token(symbol).into()
}

pub(super) fn values(symbols: SymbolSet, join: Join) -> Text {
    Text::list(join, symbols.iter().map(value))
}
