//! Traces a dead end back to the few facts that brought it about.

use super::board::Board;
use super::facts::{Cause, DeadEnd, Fact};
use crate::engine::grid::Cell;

impl Board<'_> {
    /// Adds to `facts` what made `cause` call for `fact`.
    fn explain(&self, fact: Fact, cause: Cause, facts: &mut Vec<Fact>) {
        let (cell, symbol) = (fact.cell(), fact.symbol());
        let others_in = |house: u32| self.grid.houses()[house as usize].cells.iter().filter(|&&other| other != cell);
        match cause {
            Cause::Choice => {}
            Cause::Fact(other) => facts.push(other),
            Cause::LastInCell => {
                let others = self.grid.symbols().all().iter().filter(|&other| other != symbol);
                facts.extend(others.map(|other| Fact::lacks(cell, other)));
            }
            Cause::LastInHouse(house) | Cause::HouseHasEnough(house) => {
                let time = if self.knows(fact) { self.record(fact).time } else { u16::MAX };
                let opposites = others_in(house).map(|&other| match fact.is_lack() {
                    true => Fact::holds(other, symbol),
                    false => Fact::lacks(other, symbol),
                });
                facts.extend(opposites.filter(|&other| self.knows(other) && self.record(other).time < time));
            }
            Cause::Nogood(index) => {
                facts.extend(self.nogoods.facts(index).iter().filter(|&&other| other != fact.opposite()));
            }
            Cause::Constraint(index, time) => self.describe(self.pruners[index as usize].cells(), time, facts),
        }
    }

    /// Adds to `facts` all that was known of `cells` at `time`.
    fn describe(&self, cells: &[Cell], time: u16, facts: &mut Vec<Fact>) {
        let early = |fact: &Fact| self.record(*fact).time <= time;
        for &cell in cells {
            match self.held[cell].first().map(|symbol| Fact::holds(cell, symbol)).filter(early) {
                Some(fact) => facts.push(fact),
                None => {
                    let lacking = self.grid.symbols().all() - self.sets[cell];
                    facts.extend(lacking.iter().map(|symbol| Fact::lacks(cell, symbol)).filter(early));
                }
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Seen {
    #[default]
    No,
    /// The fact is in the nogood, or implied by it.
    Yes,
    NotImplied,
}

/// How far back a fact is traced to see whether the rest of the nogood implies it.
const DEEPEST_TRACE: usize = 12;

#[derive(Default)]
pub struct ConflictAnalyser {
    pub nogood: Vec<Fact>,
    /// Every fact that played a part in the last dead end.
    pub involved: Vec<Fact>,
    seen: Vec<Seen>,
    traced: Vec<Fact>,
    pending: Vec<Fact>,
    sources: Vec<Option<Fact>>,
    levels: Vec<bool>,
}

impl ConflictAnalyser {
    /// Finds a nogood with just one fact since the last guess (the first UIP), and returns how many guesses it spans.
    /// `None` if the dead end rests on no guess at all.
    pub fn trace(&mut self, board: &mut Board, dead_end: &DeadEnd) -> Option<u16> {
        self.seen.resize(board.candidate_count(), Seen::No);
        self.involved.clear();
        self.nogood.clear();
        self.nogood.push(Fact::default());
        match *dead_end {
            DeadEnd::Clash(fact, cause) => {
                board.explain(fact, cause, &mut self.pending);
                self.pending.push(fact.opposite());
            }
            DeadEnd::Constraint(index) => {
                board.describe(board.pruners[index as usize].cells(), u16::MAX, &mut self.pending);
            }
        }
        let level = self.pending.iter().map(|&fact| board.record(fact).level).max().filter(|&level| level > 0)?;
        let (mut open, mut time) = (0, board.trail.len());
        self.nogood[0] = loop {
            board.work += 1 + self.pending.len() as u64 / 2;
            for fact in self.pending.drain(..) {
                let (seen, from) = (&mut self.seen[board.candidate(fact)], board.record(fact).level);
                if from > 0 && std::mem::replace(seen, Seen::Yes) == Seen::No {
                    self.involved.push(fact);
                    if from == level { open += 1 } else { self.nogood.push(fact) }
                }
            }
            time = board.trail[..time].iter().rposition(|&fact| self.seen[board.candidate(fact)] == Seen::Yes)?;
            let fact = board.trail[time];
            open -= 1;
            if open == 0 {
                break fact;
            }
            board.explain(fact, board.record(fact).cause, &mut self.pending);
        };
        self.shorten(board);
        self.condense(board);
        for fact in self.traced.drain(..).chain(self.involved.iter().copied()) {
            self.seen[board.candidate(fact)] = Seen::No;
        }
        if let Some(latest) = (1..self.nogood.len()).max_by_key(|&at| board.record(self.nogood[at]).level) {
            self.nogood.swap(1, latest);
        }
        Some(self.mark_levels(board))
    }

    /// Notes which guesses the nogood's facts came from, and counts them.
    fn mark_levels(&mut self, board: &Board) -> u16 {
        self.levels.clear();
        self.levels.resize(board.guesses.len() + 1, false);
        self.nogood.iter().for_each(|&fact| self.levels[usize::from(board.record(fact).level)] = true);
        self.levels.iter().filter(|&&marked| marked).count() as u16
    }

    /// Drops the facts that the others imply.
    fn shorten(&mut self, board: &mut Board) {
        self.mark_levels(board);
        for at in (1..self.nogood.len()).rev() {
            if self.is_implied(board, self.nogood[at], 0) {
                self.nogood.swap_remove(at);
            }
        }
    }

    /// Puts one fact in the place of several that follow straight from it.
    fn condense(&mut self, board: &mut Board) {
        let source = |fact: Fact| if let Cause::Fact(source) = board.record(fact).cause { Some(source) } else { None };
        self.sources.clear();
        self.sources.extend(self.nogood.iter().map(|&fact| source(fact)));
        let mut kept = 1;
        for at in 1..self.nogood.len() {
            let is_shared =
                |common: &Fact| self.sources[1..].iter().filter(|&&other| other == Some(*common)).count() > 1;
            let fact = self.sources[at].filter(is_shared).unwrap_or(self.nogood[at]);
            if !self.nogood[..kept].contains(&fact) {
                self.nogood[kept] = fact;
                kept += 1;
            }
        }
        board.work += (self.nogood.len() as u64).pow(2) / 64;
        self.nogood.truncate(kept);
    }

    fn is_implied(&mut self, board: &mut Board, fact: Fact, depth: usize) -> bool {
        let record = board.record(fact);
        if record.cause == Cause::Choice || depth > DEEPEST_TRACE || !self.levels[usize::from(record.level)] {
            return false;
        }
        let start = self.pending.len();
        board.explain(fact, record.cause, &mut self.pending);
        board.work += 1 + (self.pending.len() - start) as u64 / 2;
        let implied = (start..self.pending.len()).all(|at| {
            let ground = self.pending[at];
            let candidate = board.candidate(ground);
            if board.record(ground).level == 0 {
                return true;
            } else if self.seen[candidate] == Seen::No {
                let implied = self.is_implied(board, ground, depth + 1);
                self.seen[candidate] = if implied { Seen::Yes } else { Seen::NotImplied };
                self.traced.push(ground);
            }
            self.seen[candidate] == Seen::Yes
        });
        self.pending.truncate(start);
        implied
    }
}
