//! The search's position: what is known, in what order it became known, and why.

use std::collections::VecDeque;
use std::rc::Rc;

use super::facts::{Cause, DeadEnd, Fact, Outcome, Record};
use super::nogoods::Nogoods;
use crate::engine::grid::constraints::Constraint;
use crate::engine::grid::constraints::equation::Equation;
use crate::engine::grid::{Candidates, Cell, Entries, Grid, Symbol, SymbolSet};

pub enum Pruner {
    Rule(Rc<dyn Constraint>),
    Total(Equation, i64),
}

impl Pruner {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Rule(constraint) => constraint.cells(),
            Self::Total(equation, _) => equation.cells(),
        }
    }
}

pub struct Board<'a> {
    pub grid: &'a Grid,
    pub sets: Vec<SymbolSet>,
    /// The symbol that each cell is known to hold, if any.
    pub held: Vec<SymbolSet>,
    /// Whether each fact is known, by [`Fact::index`]. It repeats the candidates, but is quicker to ask.
    pub known: Vec<bool>,
    pub trail: Vec<Fact>,
    /// The length of the trail before each guess.
    pub guesses: Vec<usize>,
    pub nogoods: Nogoods,
    pub pruners: Vec<Rc<Pruner>>,
    /// Small units of work, not yet charged to the budget.
    pub work: u64,
    /// The work that the budget could not pay for. Whatever reaches it may be left unfinished.
    pub too_much_work: u64,
    symbol_count: usize,
    records: Vec<Record>,
    /// How much of the trail has had its consequences drawn.
    followed: usize,
    /// For each house and symbol, the cells that may still hold it.
    places: Vec<u8>,
    pruners_of: Vec<Vec<u32>>,
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
    scratch: Vec<SymbolSet>,
}

impl<'a> Board<'a> {
    /// `None` if the entries clash, or plainly cannot be completed.
    pub fn new(grid: &'a Grid, entries: &[Option<Symbol>]) -> Option<Self> {
        let symbol_count = grid.symbols().len();
        let sets = Candidates::new(grid, entries).sets().to_vec();
        let mut places = vec![0; grid.houses().len() * symbol_count];
        for (house, places) in grid.houses().iter().zip(places.chunks_mut(symbol_count)) {
            house.cells.iter().flat_map(|&cell| sets[cell].iter()).for_each(|symbol| places[usize::from(symbol)] += 1);
        }
        let mut board = Self {
            grid,
            held: entries.iter().map(|entry| entry.iter().copied().collect()).collect(),
            scratch: sets.clone(),
            sets,
            known: vec![false; grid.area() * Fact::PER_ROW],
            trail: Vec::new(),
            guesses: Vec::new(),
            nogoods: Nogoods::default(),
            pruners: Vec::new(),
            work: (grid.cells().len() * symbol_count + places.len()) as u64,
            too_much_work: u64::MAX,
            symbol_count,
            records: vec![Record::default(); grid.area() * symbol_count],
            followed: 0,
            places,
            pruners_of: vec![Vec::new(); grid.area()],
            waiting: VecDeque::new(),
            is_waiting: Vec::new(),
        };
        for &cell in grid.cells() {
            let lacks = (grid.symbols().all() - board.sets[cell]).iter().map(|symbol| Fact::lacks(cell, symbol));
            let holds = entries[cell].map(|symbol| Fact::holds(cell, symbol));
            lacks.chain(holds).for_each(|fact| board.known[fact.index()] = true);
        }
        grid.constraints().iter().for_each(|constraint| board.add_pruner(Pruner::Rule(constraint.clone())));
        if !grid.conflicts(entries).is_empty() || grid.cells().iter().any(|&cell| board.sets[cell].is_empty()) {
            return None;
        }
        for &cell in grid.cells() {
            board.check_cell(cell).ok()?;
        }
        for house in 0..grid.houses().len() {
            grid.symbols().all().iter().try_for_each(|symbol| board.check_house(house, symbol)).ok()?;
        }
        Some(board)
    }

    /// Adds a pruner. Call it only while no guess is in force.
    pub fn add_pruner(&mut self, pruner: Pruner) {
        let index = self.pruners.len() as u32;
        pruner.cells().iter().for_each(|&cell| self.pruners_of[cell].push(index));
        self.pruners.push(Rc::new(pruner));
        self.is_waiting.push(true);
        self.waiting.push_back(index);
    }

    /// Stops asking a pruner whose work is now done by nogoods.
    pub fn retire(&mut self, index: usize) {
        for &cell in self.pruners[index].cells() {
            self.pruners_of[cell].retain(|&other| other as usize != index);
        }
    }

    /// The first of so many new rows of flags, if there is room.
    pub fn add_flags(&mut self, rows: usize) -> Option<Cell> {
        let (first, end) = (self.sets.len(), self.sets.len() + rows);
        (end <= Fact::MOST_ROWS).then(|| {
            self.sets.resize(end, self.grid.symbols().all());
            self.held.resize(end, SymbolSet::EMPTY);
            self.known.resize(end * Fact::PER_ROW, false);
            self.records.resize(end * self.symbol_count, Record::default());
            first
        })
    }

    fn is_flag(&self, fact: Fact) -> bool {
        fact.cell() >= self.pruners_of.len()
    }

    pub fn is_hole(&self, fact: Fact) -> bool {
        !self.is_flag(fact) && !self.grid.has_cell(fact.cell())
    }

    pub fn is_overworked(&self) -> bool {
        self.work >= self.too_much_work
    }

    pub fn candidate_count(&self) -> usize {
        self.records.len()
    }

    /// That the candidate with this number holds.
    pub fn fact(&self, candidate: usize) -> Fact {
        Fact::holds(candidate / self.symbol_count, (candidate % self.symbol_count) as Symbol)
    }

    pub fn entries(&self) -> Entries {
        self.held[..self.grid.area()].iter().map(|held| held.first()).collect()
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.known[fact.index()]
    }

    /// Numbers the candidates from 0. A fact and its opposite share a number.
    pub fn candidate(&self, fact: Fact) -> usize {
        fact.cell() * self.symbol_count + usize::from(fact.symbol())
    }

    pub fn record(&self, fact: Fact) -> Record {
        self.records[self.candidate(fact)]
    }

    pub fn guess(&mut self, fact: Fact) -> Outcome {
        self.guesses.push(self.trail.len());
        self.establish(fact, Cause::Choice)
    }

    #[inline]
    pub fn establish(&mut self, fact: Fact, cause: Cause) -> Outcome {
        if self.knows(fact) { Ok(()) } else { self.add_to_trail(fact, cause) }
    }

    fn add_to_trail(&mut self, fact: Fact, cause: Cause) -> Outcome {
        if self.knows(fact.opposite()) {
            return Err(DeadEnd::Clash(fact, cause));
        }
        let (cell, symbol) = (fact.cell(), fact.symbol());
        self.trail.push(fact);
        self.known[fact.index()] = true;
        let candidate = self.candidate(fact);
        self.records[candidate] = Record { cause, level: self.guesses.len() as u16, time: self.trail.len() as u16 };
        if fact.is_lack() {
            self.sets[cell] -= SymbolSet::of(symbol);
            for house in self.grid.houses_of.get(cell).into_iter().flatten() {
                self.places[house * self.symbol_count + usize::from(symbol)] -= 1;
            }
            return Ok(());
        }
        self.held[cell] |= SymbolSet::of(symbol);
        let others = if self.is_flag(fact) { SymbolSet::EMPTY } else { self.sets[cell] - SymbolSet::of(symbol) };
        others.iter().try_for_each(|other| self.establish(Fact::lacks(cell, other), Cause::Fact(fact)))
    }

    /// Keeps the first `level` guesses and what follows from them.
    pub fn undo_to(&mut self, level: usize) {
        let Some(&length) = self.guesses.get(level) else { return };
        for fact in self.trail.drain(length..) {
            self.known[fact.index()] = false;
            let (cell, symbol) = (fact.cell(), fact.symbol());
            if fact.is_lack() {
                self.sets[cell] |= SymbolSet::of(symbol);
                for house in self.grid.houses_of.get(cell).into_iter().flatten() {
                    self.places[house * self.symbol_count + usize::from(symbol)] += 1;
                }
            } else {
                self.held[cell] -= SymbolSet::of(symbol);
            }
        }
        self.guesses.truncate(level);
        self.followed = length;
        self.waiting.drain(..).for_each(|index| self.is_waiting[index as usize] = false);
    }

    /// Draws every consequence of the trail, the cheap ones first, unless it is overworked.
    pub fn propagate(&mut self) -> Outcome {
        while !self.is_overworked() {
            while let Some(&fact) = self.trail.get(self.followed) {
                self.followed += 1;
                self.work += 2;
                if !self.is_flag(fact) {
                    if fact.is_lack() { self.follow_lack(fact) } else { self.follow_hold(fact) }?;
                }
                self.follow_nogoods(fact)?;
            }
            let Some(index) = self.waiting.pop_front() else { return Ok(()) };
            self.is_waiting[index as usize] = false;
            self.follow_constraint(index)?;
        }
        Ok(())
    }

    fn follow_lack(&mut self, fact: Fact) -> Outcome {
        self.work += (self.grid.houses_of(fact.cell()).len() + self.pruners_of[fact.cell()].len()) as u64 / 16;
        for &index in &self.pruners_of[fact.cell()] {
            if !std::mem::replace(&mut self.is_waiting[index as usize], true) {
                self.waiting.push_back(index);
            }
        }
        self.check_cell(fact.cell())?;
        self.grid.houses_of(fact.cell()).iter().try_for_each(|&house| self.check_house(house, fact.symbol()))
    }

    fn follow_hold(&mut self, fact: Fact) -> Outcome {
        let (grid, cell, symbol) = (self.grid, fact.cell(), fact.symbol());
        let allowed = grid.symbols().count(symbol);
        for &other in if allowed == 1 { grid.peers(cell) } else { grid.rivals(cell) } {
            if self.sets[other].contains(symbol) {
                self.establish(Fact::lacks(other, symbol), Cause::Fact(fact))?;
            }
        }
        if allowed == 1 {
            return Ok(());
        }
        for &house in grid.houses_of(cell) {
            let cells = &grid.houses()[house].cells;
            let holders = cells.iter().filter(|&&other| self.held[other].contains(symbol)).count();
            let cause = Cause::HouseHasEnough(house as u32);
            if holders > allowed {
                return Err(DeadEnd::Clash(fact.opposite(), cause));
            }
            for &other in cells {
                if holders == allowed && !self.held[other].contains(symbol) {
                    self.establish(Fact::lacks(other, symbol), cause)?;
                }
            }
        }
        Ok(())
    }

    fn check_cell(&mut self, cell: Cell) -> Outcome {
        let set = self.sets[cell].0;
        if set & set.wrapping_sub(1) != 0 {
            return Ok(());
        }
        // With no candidate left, any symbol shows the clash.
        self.establish(Fact::holds(cell, self.sets[cell].first().unwrap_or(0)), Cause::LastInCell)
    }

    #[inline]
    fn check_house(&mut self, index: usize, symbol: Symbol) -> Outcome {
        let places = usize::from(self.places[index * self.symbol_count + usize::from(symbol)]);
        if places > self.grid.symbols().count(symbol) { Ok(()) } else { self.fill_places(index, symbol, places) }
    }

    fn fill_places(&mut self, index: usize, symbol: Symbol, places: usize) -> Outcome {
        let (house, needed) = (&self.grid.houses()[index], self.grid.symbols().count(symbol));
        for &cell in house.cells.iter().filter(|_| house.full) {
            // With too few places, a cell that lacks the symbol shows the clash.
            if self.sets[cell].contains(symbol) == (places == needed) {
                self.establish(Fact::holds(cell, symbol), Cause::LastInHouse(index as u32))?;
            }
        }
        Ok(())
    }

    fn follow_constraint(&mut self, index: u32) -> Outcome {
        let pruner = self.pruners[index as usize].clone();
        let (cells, symbols) = (pruner.cells(), self.grid.symbols());
        cells.iter().for_each(|&cell| self.scratch[cell] = self.sets[cell]);
        self.work += cells.len() as u64;
        let possible = match &*pruner {
            Pruner::Rule(constraint) => constraint.prune_counting(symbols, &mut self.scratch, &mut self.work),
            Pruner::Total(equation, total) => equation.prune(symbols, &mut self.scratch, *total, &mut self.work),
        };
        if !possible {
            return Err(DeadEnd::Constraint(index));
        }
        let cause = Cause::Constraint(index, self.trail.len() as u16);
        for &cell in cells {
            let removed = self.sets[cell] - self.scratch[cell];
            removed.iter().try_for_each(|symbol| self.establish(Fact::lacks(cell, symbol), cause))?;
        }
        Ok(())
    }
}
