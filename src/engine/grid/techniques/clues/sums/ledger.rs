//! A running sum of houses and clues, kept as a weight on each open cell.

use std::rc::Rc;

use crate::engine::grid::Cell;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::techniques::Scan;

/// The most houses and clues in one sum.
const MOST_PARTS: usize = 18;
/// A grid with more sums than this has too many ways to combine them.
const MOST_SUMS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    House(usize),
    Clue(usize),
}

pub struct Part {
    pub source: Source,
    pub whole: Sum,
    /// The cells that are still undecided, and what they have to make.
    pub open: Vec<(Cell, i64)>,
    pub rest: i64,
}

/// Every sum that the position knows.
pub struct Parts {
    pub list: Vec<Part>,
    /// The open cells of them all.
    pub cells: usize,
}

impl Parts {
    /// `None` if no clue gives a sum.
    pub fn of(scan: &Scan) -> Option<Self> {
        let (grid, sets) = (scan.grid, scan.candidates.sets());
        let part = |source: Source, whole: Sum| {
            let settled =
                |&(cell, weight): &(Cell, i64)| Some(weight * i64::from(grid.symbols().value(sets[cell].only()?)));
            let rest = whole.total - whole.terms.iter().filter_map(settled).sum::<i64>();
            let open = whole.terms.iter().copied().filter(|term| settled(term).is_none()).collect();
            Part { source, whole, open, rest }
        };
        let mut list = Vec::new();
        for (clue, constraint) in grid.constraints().iter().enumerate() {
            // No clue can reach a larger total, and leaving those out keeps the arithmetic from overflowing.
            let sums = constraint.sums(grid.symbols(), sets).into_iter().filter(|sum| i32::try_from(sum.total).is_ok());
            list.extend(sums.map(|sum| part(Source::Clue(clue), sum)).filter(|part| !part.open.is_empty()));
        }
        if list.is_empty() || list.len() + grid.houses().len() > MOST_SUMS {
            return None;
        }
        for house in scan.full_houses() {
            list.push(part(Source::House(house), Sum::of(&grid.houses()[house].cells, grid.house_sum())));
        }
        Some(Self { cells: list.iter().map(|part| part.open.len()).sum(), list })
    }

    pub fn clues(&self) -> impl Iterator<Item = usize> {
        (0..self.list.len()).filter(|&part| matches!(self.list[part].source, Source::Clue(_)))
    }
}

#[derive(Clone)]
pub struct Ledger {
    pub parts: Rc<Parts>,
    /// The parts in it, in order, each added or taken away.
    pub used: Vec<(usize, i64)>,
    weights: Vec<i64>,
    pub total: i64,
}

impl Ledger {
    pub fn new(parts: &Rc<Parts>, area: usize) -> Self {
        Self { parts: parts.clone(), used: Vec::new(), weights: vec![0; area], total: 0 }
    }

    /// A part that is in it already must have the other sign, and then leaves it.
    pub fn add(&mut self, part: usize, sign: i64) {
        let Part { open, rest, .. } = &self.parts.list[part];
        open.iter().for_each(|&(cell, weight)| self.weights[cell] += sign * weight);
        self.total += sign * rest;
        match self.find(part) {
            Ok(at) => drop(self.used.remove(at)),
            Err(at) => self.used.insert(at, (part, sign)),
        }
    }

    fn find(&self, part: usize) -> Result<usize, usize> {
        self.used.binary_search_by_key(&part, |used| used.0)
    }

    pub fn negated(mut self) -> Self {
        self.used.iter_mut().map(|used| &mut used.1).chain(&mut self.weights).for_each(|weight| *weight = -*weight);
        Self { total: -self.total, ..self }
    }

    pub fn terms(&self) -> Vec<(Cell, i64)> {
        self.weights.iter().copied().enumerate().filter(|term| term.1 != 0).collect()
    }

    /// Houses alone say nothing that other techniques miss.
    pub fn is_a_combination(&self) -> bool {
        self.used.iter().any(|used| matches!(self.parts.list[used.0].source, Source::Clue(_)))
    }

    /// How many terms the part would add, and how many of its own would cancel.
    fn growth(&self, part: usize, sign: i64) -> (i64, usize) {
        self.parts.list[part].open.iter().fold((0, 0), |(growth, cancelled), &(cell, weight)| {
            let change = (self.weights[cell] + sign * weight).abs() - self.weights[cell].abs();
            (growth + change, cancelled + usize::from(change < 0))
        })
    }

    fn unused(&self) -> impl Iterator<Item = (usize, i64)> {
        let parts = 0..if self.used.len() < MOST_PARTS { self.parts.list.len() } else { 0 };
        parts.filter(|&part| self.find(part).is_err()).flat_map(|part| [(part, -1), (part, 1)])
    }

    /// The part that shortens the sum most, if any does. Clues come before houses, which could undo the start.
    pub fn best_to_cancel(&self) -> Option<(usize, i64)> {
        let is_house = |part: usize| matches!(self.parts.list[part].source, Source::House(_));
        let ranked = self.unused().map(|(part, sign)| (is_house(part), self.growth(part, sign).0, part, sign));
        let best =
            ranked.filter(|&(is_house, growth, ..)| growth < 0 && (!is_house || self.is_a_combination())).min()?;
        Some((best.2, best.3))
    }

    /// The parts that could join or leave the sum without making it much longer.
    pub fn changes(&self) -> Vec<(usize, i64)> {
        const MOST_GROWTH: i64 = 3;
        let leaving = self.used.iter().map(|&(part, sign)| (part, -sign));
        let is_near = |&(part, sign): &(usize, i64)| matches!(self.growth(part, sign), (..=MOST_GROWTH, 1..));
        leaving.chain(self.unused()).filter(is_near).collect()
    }
}
