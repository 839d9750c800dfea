//! Writes a deduction's pages, and the phrases that all techniques share.

use super::{Candidate, Deduction, Scan};
use crate::engine::grid::constraints::ideas::outcome;
pub(super) use crate::engine::grid::constraints::words::number;
use crate::engine::grid::moves::GridMove;
use crate::engine::grid::{Cell, CellSet, HouseKind, Symbol, SymbolSet};
use crate::engine::step::{Mark, Page, Role, Step, capitalise, list, symbol_token};

pub(super) struct Walkthrough<'a> {
    pub scan: &'a Scan<'a>,
    pub deduction: &'a Deduction,
    /// The id and name that the step goes by.
    pub technique: (&'static str, &'static str),
    look: Page,
    pages: Vec<Page>,
    /// What has been drawn so far. It stays on later pages.
    pub marks: Vec<Mark>,
}

impl<'a> Walkthrough<'a> {
    pub fn new(scan: &'a Scan, deduction: &'a Deduction) -> Self {
        let technique = (deduction.technique.id(), deduction.technique.name());
        Self { scan, deduction, technique, look: Page::default(), pages: Vec::new(), marks: Vec::new() }
    }

    pub fn finish(self) -> Step {
        Step {
            technique: self.technique.0.into(),
            title: self.technique.1.into(),
            look: self.look,
            pages: self.pages,
            action: GridMove::deduced(&self.deduction.place, &self.deduction.eliminate).to_string(),
        }
    }

    /// Sets the first stage of the hint to a place with a name.
    pub fn look_at(&mut self, place: &str, cells: &[Cell]) {
        self.look = Page::new(format!("Look at {place}."), cells.iter().map(|&cell| Mark::Cell(cell, Role::Area)));
    }

    pub fn look_in(&mut self, houses: &[usize]) {
        let cells: Vec<Cell> = houses.iter().flat_map(|&house| self.scan.grid.houses()[house].cells.clone()).collect();
        self.look_at(&self.houses(houses), &cells);
    }

    /// Sends the player to a clue and tints it. Gives its name.
    pub fn look_at_clue(&mut self, clue: usize) -> String {
        let (grid, clue) = (self.scan.grid, &self.scan.grid.constraints()[clue]);
        self.look_at(&clue.name(grid), clue.cells());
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
    pub fn say(&mut self, text: &str) {
        self.pages.push(Page::new(sentence(text), self.marks.iter().copied()));
    }

    /// Ends with the reason, which is whole sentences, and then what follows from it.
    pub fn conclude(&mut self, reason: &str) {
        let Deduction { place, eliminate, .. } = self.deduction;
        let placed = place.iter().map(|&(cell, symbol)| format!("{} must be {}", self.cell(cell), value(symbol)));
        let removed = (!eliminate.is_empty()).then(|| format!("remove {}", self.removals(eliminate)));
        let result = format!("So {}.", list(placed.chain(removed), "and"));
        self.conclude_with(reason, &result);
    }

    /// As [`Self::conclude`], but says what is left in the cells, where a list of removals would be long.
    pub fn conclude_briefly(&mut self, reason: &str) {
        let result = outcome(self.scan.grid, self.scan.candidates.sets(), &self.deduction.eliminate, None);
        self.conclude_with(reason, &result);
    }

    /// As [`Self::conclude`], with the result in the caller's words.
    pub fn conclude_with(&mut self, reason: &str, result: &str) {
        let Deduction { place, eliminate, .. } = self.deduction;
        let before = self.marks.clone();
        for &(cell, symbol) in place {
            self.mark(Mark::Cell(cell, Role::Placed));
            self.pick_out((cell, symbol), Role::Placed);
        }
        eliminate.iter().for_each(|&candidate| self.pick_out(candidate, Role::Removed));
        let payoff = self.deduction.payoff(self.scan).map_or(String::new(), |((_, symbol), house)| {
            format!(" That will leave one place for {} in {}.", value(symbol), self.house(house))
        });
        if eliminate.is_empty() {
            return self.say(&format!("{reason} {result}"));
        }
        // The reason rings the cells that it is about, and the next page strikes their candidates.
        let targets = eliminate.iter().map(|candidate| candidate.0).filter(|&cell| {
            !before.iter().any(|mark| matches!(*mark, Mark::Cell(at, role) if at == cell && role != Role::Area))
        });
        let targets = Vec::from_iter(targets.collect::<CellSet>().iter().map(|cell| Mark::Cell(cell, Role::Removed)));
        self.pages.push(Page::new(sentence(reason), [before, targets].concat()));
        self.say(&format!("{result}{payoff}"));
    }

    /// As in "1 and 2 from r1c1; 3 from r1c2 and r1c3".
    pub fn removals(&self, candidates: &[Candidate]) -> String {
        self.by_value(candidates, "from")
    }

    /// As in "1 at r1c1; 3 at r1c2 and r1c3".
    pub fn placings(&self, candidates: &[Candidate]) -> String {
        self.by_value(candidates, "at")
    }

    fn by_value(&self, candidates: &[Candidate], preposition: &str) -> String {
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
        let phrase = |(symbols, cells): &(SymbolSet, Vec<Cell>)| {
            format!("{} {preposition} {}", values(*symbols, "and"), self.cells(cells, "and"))
        };
        groups.iter().map(phrase).collect::<Vec<_>>().join("; ")
    }

    /// As in "r1c1 is 1 or 2" or "r1c1 is not 3", whichever is shorter, for a cell that has only `left`.
    pub fn state(&self, (cell, left): (Cell, SymbolSet)) -> String {
        self.states([(cell, left)])
    }

    /// As in "r1c1 is 1, and r1c2 and r1c3 are not 3".
    pub fn states(&self, narrowed: impl IntoIterator<Item = (Cell, SymbolSet)>) -> String {
        let mut groups: Vec<(Vec<Cell>, String)> = Vec::new();
        for (cell, left) in narrowed {
            let words = match (left.first(), left.last(), self.scan.open(cell) - left) {
                (.., lost) if left.len() <= lost.len().clamp(1, 2) => values(left, "or"),
                (.., lost) if lost.len() == 1 => format!("not {}", values(lost, "or")),
                (_, Some(most), lost) if lost.first() > Some(most) => format!("at most {}", value(most)),
                (Some(least), _, lost) if lost.last() < Some(least) => format!("at least {}", value(least)),
                (.., lost) if left.len() <= lost.len() => values(left, "or"),
                (.., lost) => format!("not {}", values(lost, "or")),
            };
            match groups.iter_mut().find(|group| group.1 == words) {
                Some(group) => group.0.push(cell),
                None => groups.push((vec![cell], words)),
            }
        }
        let clause = |(cells, words): &(Vec<Cell>, String)| {
            format!("{} {} {words}", self.cells(cells, "and"), if cells.len() == 1 { "is" } else { "are" })
        };
        list(groups.iter().map(clause), "and")
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.scan.grid.cell_name(cell)
    }

    pub fn cells(&self, cells: &[Cell], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>(), conjunction)
    }

    pub fn house(&self, house: usize) -> String {
        self.scan.grid.house_name(house)
    }

    pub fn houses(&self, houses: &[usize]) -> String {
        list(houses.iter().map(|&house| self.house(house)).collect::<Vec<_>>(), "and")
    }
}

pub(super) fn value(symbol: Symbol) -> char {
    symbol_token(symbol)
}

pub(super) fn values(symbols: SymbolSet, conjunction: &str) -> String {
    list(symbols.iter().map(|symbol| value(symbol).to_string()).collect::<Vec<_>>(), conjunction)
}

/// Starts with a capital, unless it starts with a cell's name.
pub(super) fn sentence(text: &str) -> String {
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) { text.into() } else { capitalise(text) }
}
