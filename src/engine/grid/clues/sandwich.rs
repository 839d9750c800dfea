//! A sandwich: the values between the lowest and the highest of a row or column add up to it.

use super::kit::{self, Logic, Scene, by_cases, prune_distinct, value, viable};
use super::look::{Badge, Look};
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::step::list;

pub static SANDWICH: ClueType = ClueType {
    id: "sandwich",
    title: "Sandwich",
    one: "a sandwich sum",
    many: "sandwich sums",
    technique: ("sandwich", "Sandwich sum"),
    sentence: |grid, _| {
        let [low, high] = [0, grid.symbols().len() as Symbol - 1].map(|symbol| grid.symbols().label(symbol));
        format!("A sandwich sum is the total of the values between {low} and {high} in its row or column.")
    },
    shape: Shape::Outside { diagonal: false },
    numbers: Numbers::One("Sum", |held| {
        let is_filling = |value: &&i32| Some(*value) != held.iter().min() && Some(*value) != held.iter().max();
        held.iter().skip_while(is_filling).skip(1).take_while(is_filling).sum()
    }),
    fpuzzles: &["sandwichsum"],
    look: Look::Outside(Badge::Bare),
    build,
    #[cfg(test)]
    meaning: |row| {
        let places = || 0..row.held.len();
        let (low, high) =
            (places().min_by_key(|&at| row.held[at]).unwrap(), places().max_by_key(|&at| row.held[at]).unwrap());
        row.held[low.min(high) + 1..low.max(high)].iter().sum::<i64>() == row.number
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    kit::check_no_repeats(grid, clue)?;
    let (symbols, total) = (grid.symbols(), i64::from(clue.number(grid.size())));
    let crusts: SymbolSet = [0, symbols.len() as Symbol - 1].into_iter().collect();
    let fillings: Vec<i64> = (symbols.all() - crusts).iter().map(|symbol| value(symbols, symbol)).collect();
    let reaches = |&length: &usize| {
        (fillings[..length].iter().sum()..=fillings[fillings.len() - length..].iter().sum()).contains(&total)
    };
    let lengths = (0..=fillings.len()).filter(reaches).collect();
    kit::add(grid, clue, Sandwich { crusts, lengths, total, rest: fillings.iter().sum::<i64>() - total });
    Ok(())
}

struct Sandwich {
    /// The lowest and the highest symbol.
    crusts: SymbolSet,
    /// How many cells the filling can have.
    lengths: Vec<usize>,
    total: i64,
    /// What the cells outside the crusts add up to.
    rest: i64,
}

impl Sandwich {
    /// The places of the two crusts.
    fn cases(&self, count: usize) -> impl Iterator<Item = (usize, usize)> {
        self.lengths.iter().flat_map(move |&length| (0..count - length - 1).map(move |at| (at, at + length + 1)))
    }

    fn suppose(
        &self,
        (first, last): (usize, usize),
        cells: &[Cell],
        symbols: &Symbols,
        sets: &mut [SymbolSet],
        work: &mut u64,
    ) -> bool {
        *work += 2;
        let (one, other) = (sets[cells[first]] & self.crusts, sets[cells[last]] & self.crusts);
        if one.is_empty() || other.is_empty() || one | other != self.crusts {
            return false;
        }
        cells.iter().for_each(|&cell| sets[cell] -= self.crusts);
        let left_by = |set: SymbolSet| if set == self.crusts { set } else { self.crusts - set };
        (sets[cells[first]], sets[cells[last]]) = (one & left_by(other), other & left_by(one));
        prune_distinct(&cells[first + 1..last], symbols, sets, (self.total, self.total), work)
            && prune_distinct(
                &[&cells[..first], &cells[last + 1..]].concat(),
                symbols,
                sets,
                (self.rest, self.rest),
                work,
            )
    }
}

impl Logic for Sandwich {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        by_cases(cells, sets, self.cases(cells.len()), |case, sets| self.suppose(case, cells, symbols, sets, work))
    }

    fn sums(&self, cells: &[Cell], _: &Symbols, sets: &[SymbolSet]) -> Vec<Sum> {
        match Vec::from_iter((0..cells.len()).filter(|&at| !(sets[cells[at]] & self.crusts).is_empty()))[..] {
            [first, last] => vec![Sum::of(&cells[first + 1..last], self.total)],
            _ => Vec::new(),
        }
    }

    fn reason(&self, scene: &Scene) -> String {
        let (cells, crusts) = (scene.cells, Scene::each(self.crusts));
        let cases = viable(scene, self.cases(cells.len()), |case, sets| {
            self.suppose(case, cells, scene.grid.symbols(), sets, &mut 0)
        });
        let lengths = list(self.lengths.iter().map(usize::to_string), "or");
        let filling = match self.lengths[..] {
            [0] => format!("{} puts {crusts} side by side.", scene.subject()),
            [1] => format!("{} takes one cell between {crusts}.", scene.subject()),
            _ => format!("{} takes {lengths} cells between {crusts}.", scene.subject()),
        };
        let pairs =
            cases.iter().map(|&(first, last)| format!("{} with {}", scene.cell(cells[first]), scene.cell(cells[last])));
        let places = match cases.len() {
            1..=4 => format!(" By the candidates, those two can only be in {}.", list(pairs, "or")),
            _ => " Each of those two needs a place for the other at such a distance.".into(),
        };
        let sums = match scene.losers().any(|cell| !(scene.lost(cell) - self.crusts).is_empty()) && self.rest != 0 {
            true => format!(" The cells between them make {}, and those outside make {}.", self.total, self.rest),
            false => String::new(),
        };
        format!("{filling}{places}{sums}")
    }
}
