//! An arrow: the cells along its line add up to its circle.

use super::kit::{self, CellSum, Idea, Logic, Scene, by_cases, either, value};
use super::look::Look;
use super::{Clue, ClueType, Shape};
use crate::engine::error::{Result, refuse};
use crate::engine::grid::constraints::equation::{Equation, Sum};
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::Key;

pub static ARROW: ClueType = ClueType {
    id: "arrow",
    title: Key("clue-arrow-title"),
    one: Key("clue-arrow-one"),
    many: Key("clue-arrow-many"),
    technique: ("arrow", Key("clue-technique-arrow")),
    sentence: |_, clue| match clue.cells.len() {
        1 => msg!("clue-arrow-rule"),
        _ => msg!("clue-arrow-rule-long"),
    },
    shape: Shape::Arrow,
    lengths: [&[3, 4], &[3, 4, 4, 4, 5]],
    fpuzzles: &["arrow"],
    look: Look::Arrow,
    joint: " + ",
    build,
    #[cfg(test)]
    meaning: |arrow| {
        let written: String = arrow.held.iter().map(i64::to_string).collect();
        written.parse() == Ok(arrow.of(&arrow.clue.others).iter().sum::<i64>())
    },
    ..ClueType::LINE
};

/// The most cells in a circle. No line of digits adds up to a longer number.
const LONGEST_CIRCLE: usize = 4;

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    let (circle, line, values) = (&clue.cells, &clue.others, &grid.spec().values);
    if circle.len() > LONGEST_CIRCLE {
        refuse!("arrow-circle-too-long", longest_circle = LONGEST_CIRCLE, count = circle.len());
    } else if let Some(value) = values.iter().find(|&&value| value < 0 && circle.len() > 1) {
        refuse!("arrow-circle-negative", value);
    }
    let digits = circle.iter().zip((0..circle.len() as u32).rev()).map(|(&cell, place)| (cell, -(10_i64.pow(place))));
    let terms: Vec<(Cell, i64)> = digits.chain(line.iter().map(|&cell| (cell, 1))).collect();
    let has_places = circle.len() == 1 || values.iter().all(|&value| value < 10);
    let equation = has_places.then(|| Equation::new(grid, &terms));
    kit::add(grid, clue, Arrow { equation, circle: circle.clone(), line: CellSum::new(grid, line) });
    Ok(())
}

struct Arrow {
    /// `None` where a value of several digits in the circle would shift the places of the others.
    equation: Option<Equation>,
    circle: Vec<Cell>,
    line: CellSum,
}

/// The number with a value written after it, so that 1 and 12 make 112.
fn joined(number: i64, value: i64) -> i64 {
    number * 10_i64.pow(value.checked_ilog10().unwrap_or(0) + 1) + value
}

impl Arrow {
    /// Each way to fill the circle that makes at most `most`, with its number.
    fn readings(&self, symbols: &Symbols, sets: &[SymbolSet], most: i64) -> Vec<(i64, Vec<Symbol>)> {
        self.circle.iter().fold(vec![(0, Vec::new())], |starts, &cell| {
            let longer = starts.iter().flat_map(|(number, chosen)| {
                sets[cell]
                    .iter()
                    .map(move |next| (joined(*number, value(symbols, next)), [chosen, &[next][..]].concat()))
            });
            longer.filter(|reading| reading.0 <= most).collect()
        })
    }

    /// What the least and the most that the line can make leave its circle.
    fn circle_idea(&self, scene: &Scene) -> Option<Idea> {
        let (line, (least, most)) = (self.line.cells(), self.line.range_in(scene));
        let making = |least: i64, most: i64| {
            let readings = self.readings(scene.grid.symbols(), scene.before, most);
            scene.keeping(&self.circle, |cell| {
                let at = self.circle.iter().position(|&other| other == cell).unwrap_or(0);
                readings.iter().filter(|reading| reading.0 >= least).map(|reading| reading.1[at]).collect()
            })
        };
        let ((_, floor, lowest), (_, ceiling, highest)) = (scene.extreme(line, true)?, scene.extreme(line, false)?);
        if least == most {
            Some(making(least, most)?.because(msg!("arrow-total", floor), lowest))
        } else if self.circle.len() > 1 {
            let text = msg!("arrow-range", least, most);
            Some(making(least, most)?.because(text, scene.whole(line)))
        } else if let Some(idea) = making(least, i64::MAX) {
            Some(idea.because(msg!("arrow-least", floor), lowest))
        } else {
            Some(making(least, most)?.because(msg!("arrow-most", ceiling), highest))
        }
    }
}

impl Logic for Arrow {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        if let Some(equation) = &self.equation {
            return equation.prune(symbols, sets, 0, work);
        }
        let Some((_, most)) = self.line.range(symbols, sets) else { return false };
        let readings = self.readings(symbols, sets, most);
        by_cases(cells, sets, readings, |(number, chosen), sets| {
            self.circle.iter().zip(chosen).for_each(|(&cell, symbol)| sets[cell] = SymbolSet::of(symbol));
            self.line.prune(symbols, sets, (number, number), work)
        })
    }

    fn sums(&self, _: &[Cell], _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        Vec::from_iter(self.equation.as_ref().map(|equation| equation.making(0)))
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (line, names) = (self.line.cells(), scene.listed(&self.circle));
        let reading = |pick: fn(SymbolSet) -> Option<Symbol>| {
            let values = self.circle.iter().filter_map(|&cell| pick(scene.before[cell]));
            values.map(|symbol| scene.value(symbol)).reduce(joined).unwrap_or(0)
        };
        let (low, high) = (reading(SymbolSet::first), reading(SymbolSet::last));
        if low == high {
            let text = msg!("arrow-circle-known", low);
            return Some(scene.sum(line, low)?.given(text, scene.whole(&self.circle)));
        }
        let bounded = || {
            let (idea, is_cap) = scene.sum_within(line, (low, high)).filter(|_| line.len() > 1)?;
            let text = match is_cap {
                true => msg!("arrow-circle-most", high),
                false => msg!("arrow-circle-least", low),
            };
            Some(idea.given(text, scene.whole(&self.circle)))
        };
        self.circle_idea(scene).or_else(bounded).or_else(|| {
            scene.one_cell(|cell, lost| match (either(lost), scene.cell(cell), &self.circle[..]) {
                (lost, _, &[circle]) if circle == cell => {
                    msg!("arrow-cannot-reach", lost)
                }
                (lost, cell, &[circle]) => {
                    msg!("arrow-no-way", circle = scene.cell(circle), circle_held = scene.held(circle), lost, cell)
                }
                (lost, cell, _) => msg!("arrow-no-number", lost, cell, names),
            })
        })
    }
}
