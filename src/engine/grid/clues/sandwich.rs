//! A sandwich: the values between the lowest and the highest of a row or column add up to it.

use super::kit::{self, Idea, Logic, Scene, by_cases, either, number, prune_distinct, value, viable};
use super::look::{Badge, Look};
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols, in_reading_order};
use crate::engine::text::{Key, Text};

pub static SANDWICH: ClueType = ClueType {
    id: "sandwich",
    title: Key("clue-sandwich-title"),
    one: Key("clue-sandwich-one"),
    many: Key("clue-sandwich-many"),
    technique: ("sandwich", Key("clue-technique-sandwich")),
    sentence: |grid, _| {
        let [low, high] = [0, grid.symbols().len() as Symbol - 1].map(|symbol| grid.symbols().label(symbol));
        msg!("clue-sandwich-rule", low, high)
    },
    shape: Shape::Outside { diagonal: false },
    numbers: Numbers::One(Key("clue-number-sum"), |held| {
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

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (cells, crusts, total) = (scene.cells, Scene::each(self.crusts), self.total);
        let filling = match self.lengths[..] {
            [0] => msg!("sandwich-empty", total, crusts),
            [1] => msg!("sandwich-one-cell", total, crusts),
            _ => {
                let lengths = Text::either(self.lengths.iter().map(|&length| number(length)));
                msg!("sandwich-lengths", total, lengths, crusts)
            }
        };
        let spaced = Vec::from_iter(self.cases(cells.len()));
        let fitting = viable(scene, spaced.iter().copied(), |case, sets| {
            self.suppose(case, cells, scene.grid.symbols(), sets, &mut 0)
        });
        (self.by_length(scene, &spaced, &filling))
            .or_else(|| self.by_distance(scene, &spaced, &filling))
            .or_else(|| self.by_filling(scene, &fitting, &filling))
            .or_else(|| self.by_sum(scene, &fitting))
            .or_else(|| {
                scene.one_cell(|cell, lost| {
                    let (lost, cell) = (either(lost), scene.cell(cell));
                    msg!("sandwich-no-way", lost, cell, crusts, total)
                })
            })
    }
}

/// The most pairs of places for the crusts that a step lists.
const MOST_LISTED: usize = 4;

impl Sandwich {
    /// The cells in which a crust stands in one of the cases, where the other crust could take the other place.
    fn seats(&self, scene: &Scene, cases: &[(usize, usize)], crust: SymbolSet) -> Vec<Cell> {
        let has = |at: usize, crust: SymbolSet| !(scene.before[scene.cells[at]] & crust).is_empty();
        let is_seat = |&at: &usize| {
            let mut ways = cases.iter().flat_map(|&(first, last)| [(first, last), (last, first)]);
            has(at, crust) && ways.any(|(own, other)| own == at && has(other, self.crusts - crust))
        };
        (0..scene.cells.len()).filter(is_seat).map(|at| scene.cells[at]).collect()
    }

    /// Takes the crusts from every cell but their seats.
    fn seated(scene: &Scene, crusts: SymbolSet, seats: &[Cell]) -> Option<Idea> {
        let idea = scene
            .keeping(scene.cells, |cell| if seats.contains(&cell) { scene.all() } else { scene.all() - crusts })?;
        let conclusion =
            msg!("sandwich-so-seats", count = crusts.len(), crusts = Scene::each(crusts), cells = scene.any_of(seats));
        Some(if seats.len() <= idea.cells().len() { idea.so(conclusion) } else { idea })
    }

    fn by_length(&self, scene: &Scene, spaced: &[(usize, usize)], filling: &Text) -> Option<Idea> {
        let is_end = |&at: &usize| spaced.iter().any(|&(first, last)| first == at || last == at);
        let seats = Vec::from_iter((0..scene.cells.len()).filter(is_end).map(|at| scene.cells[at]));
        let text = Text::sentences([filling.clone(), msg!("sandwich-middle")]);
        Some(Self::seated(scene, self.crusts, &seats)?.because(text, scene.showing(&seats, self.crusts)))
    }

    fn by_distance(&self, scene: &Scene, spaced: &[(usize, usize)], filling: &Text) -> Option<Idea> {
        self.crusts.iter().map(SymbolSet::of).find_map(|crust| {
            let idea = Self::seated(scene, crust, &self.seats(scene, spaced, crust))?;
            let (other, places) = (either(self.crusts - crust), scene.places(scene.cells, self.crusts - crust));
            let text = Text::sentences([
                filling.clone(),
                msg!("sandwich-other-crust", other, cells = Text::either(places.iter().map(|&cell| scene.cell(cell)))),
            ]);
            Some(idea.because(text, scene.showing(&places, self.crusts - crust)))
        })
    }

    /// What follows from the placings of the crusts whose filling can be made.
    fn by_filling(&self, scene: &Scene, fitting: &[(usize, usize)], filling: &Text) -> Option<Idea> {
        let (cells, total) = (scene.cells, self.total);
        let is_crust = |&at: &usize| fitting.iter().all(|&(first, last)| first == at || last == at);
        let sure = Vec::from_iter((0..cells.len()).filter(is_crust).map(|at| cells[at]));
        let idea = scene.only(&sure, self.crusts).or_else(|| {
            let [low, high] = [self.crusts.first()?, self.crusts.last()?].map(SymbolSet::of);
            match [low, high].map(|crust| self.seats(scene, fitting, crust)) {
                [lows, highs] if lows == highs => Self::seated(scene, self.crusts, &lows),
                [lows, highs] => Self::seated(scene, low, &lows).or_else(|| Self::seated(scene, high, &highs)),
            }
        })?;
        let pair = |&(first, last): &(usize, usize)| {
            msg!("idea-paired", first = scene.cell(cells[first]), second = scene.cell(cells[last]))
        };
        let text = match (fitting.len(), Text::either(fitting.iter().map(pair))) {
            (..=MOST_LISTED, pairs) => Text::sentences([
                filling.clone(),
                msg!("sandwich-pairs", total, crusts = Scene::each(self.crusts), pairs),
                self.lacking_partners(scene, fitting, &idea),
            ]),
            _ if sure.iter().any(|cell| idea.cells().contains(cell)) => Text::sentences([
                filling.clone(),
                msg!("sandwich-sure", total, crusts = either(self.crusts), cells = scene.listed(&sure)),
            ]),
            _ => Text::sentences([
                filling.clone(),
                msg!(
                    "sandwich-cannot-fill",
                    lost = either(idea.lost()),
                    cells = scene.any_of(&idea.cells()),
                    total,
                    rest = self.rest
                ),
            ]),
        };
        Some(idea.because(text, scene.whole(cells)))
    }

    /// Why a cell of a fitting pair loses one crust: its partners cannot take the other. Empty if none does.
    fn lacking_partners(&self, scene: &Scene, fitting: &[(usize, usize)], idea: &Idea) -> Text {
        let (other, struck) = (self.crusts - idea.lost(), idea.cells());
        let ways = fitting.iter().flat_map(|&(first, last)| [(first, last), (last, first)]);
        let partners = ways.filter(|way| struck.contains(&scene.cells[way.0])).map(|way| scene.cells[way.1]);
        let partners = in_reading_order(&Vec::from_iter(partners));
        if other.len() != 1 || partners.is_empty() {
            return Text::default();
        }
        msg!("sandwich-partner-lacks", cells = scene.listed(&partners), other = either(other))
    }

    /// Once the crusts have their two cells, the filling is a cage, and so is what lies outside.
    fn by_sum(&self, scene: &Scene, fitting: &[(usize, usize)]) -> Option<Idea> {
        let (&[(first, last)], cells) = (fitting, scene.cells) else { return None };
        let (ends, crusts) = ([cells[first], cells[last]], Scene::each(self.crusts));
        let (names, total, rest) = (scene.listed(&ends), self.total, self.rest);
        let known = msg!("sandwich-known", crusts, names, total);
        let (idea, text) = match scene.sum(&cells[first + 1..last], total) {
            Some(idea) => (idea, known),
            None => {
                let outside = [&cells[..first], &cells[last + 1..]].concat();
                (scene.sum(&outside, rest)?, Text::sentences([known, msg!("sandwich-outside", rest)]))
            }
        };
        Some(idea.given(text, scene.showing(&ends, self.crusts)))
    }
}
