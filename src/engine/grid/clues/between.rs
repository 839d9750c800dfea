//! Between lines and lockout lines: the two ends say what the cells between them may hold.

use super::kit::{self, Logic, Scene, by_cases, either};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};

pub static BETWEEN: ClueType = ClueType {
    id: "between",
    title: "Between line",
    one: "a between line",
    many: "between lines",
    technique: ("between", "Between line"),
    sentence: |_, _| "The values on a between line lie strictly between those in its two circles.".into(),
    fewest: 3,
    lengths: [&[3, 4, 5, 5], &[4, 5, 6, 6, 7]],
    fpuzzles: &["betweenline"],
    look: Look::Line(Hue::Grey, Stroke::Thin, Ends::Circles),
    build: |grid, clue| build(grid, clue, false),
    #[cfg(test)]
    meaning: |line| {
        let (low, high, between) = line.ends();
        between.iter().all(|&value| low < value && value < high)
    },
    ..ClueType::LINE
};

pub static LOCKOUT: ClueType = ClueType {
    id: "lockout",
    title: "Lockout line",
    one: "a lockout line",
    many: "lockout lines",
    technique: ("lockout", "Lockout line"),
    sentence: |_, _| {
        "The diamonds of a lockout line differ by at least 4. Every other value on it is below both or above both."
            .into()
    },
    fpuzzles: &["lockout"],
    twin: Some(Twin { of: "Lockout", colour: "#7F9CF5", called: "indigo" }),
    look: Look::Line(Hue::Blue, Stroke::Thin, Ends::Diamonds),
    build: |grid, clue| build(grid, clue, true),
    #[cfg(test)]
    meaning: |line| {
        let (low, high, between) = line.ends();
        high - low >= 4 && between.iter().all(|&value| value < low || high < value)
    },
    ..ClueType::LINE
};

/// The least difference between a lockout line's ends, whatever the grid's size.
const LOCKOUT_GAP: i64 = 4;

fn build(grid: &mut Grid, clue: &Clue, locks_out: bool) -> Result<()> {
    let groups = kit::differing_groups(grid, &clue.cells[1..clue.cells.len() - 1]);
    kit::add(grid, clue, Between { groups, locks_out });
    Ok(())
}

struct Between {
    /// The cells between the ends, in groups whose members all differ.
    groups: Vec<Vec<Cell>>,
    locks_out: bool,
}

impl Between {
    /// What the line may hold with these ends. `None` if they cannot be its ends.
    fn allowed(&self, symbols: &Symbols, one: Symbol, other: Symbol) -> Option<SymbolSet> {
        let (low, high) = (usize::from(one.min(other)), usize::from(one.max(other)));
        if !self.locks_out {
            return Some(SymbolSet::below(high) - SymbolSet::below(low + 1));
        }
        let gap = (kit::value(symbols, one) - kit::value(symbols, other)).abs();
        (gap >= LOCKOUT_GAP).then(|| symbols.all() - (SymbolSet::below(high + 1) - SymbolSet::below(low)))
    }
}

impl Logic for Between {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let [first, ref between @ .., last] = *cells else { return true };
        let (firsts, lasts) = (sets[first], sets[last]);
        *work += (firsts.len() * lasts.len() * cells.len() / 4) as u64;
        let ends = firsts.iter().flat_map(|one| lasts.iter().map(move |other| (one, other)));
        let cases = ends.filter_map(|(one, other)| Some((one, other, self.allowed(symbols, one, other)?)));
        by_cases(cells, sets, cases, |(one, other, allowed), sets| {
            (sets[first], sets[last]) = (SymbolSet::of(one), SymbolSet::of(other));
            between.iter().for_each(|&cell| sets[cell] &= allowed);
            self.groups.iter().all(|group| kit::union(group, sets).len() >= group.len())
        })
    }

    fn reason(&self, scene: &Scene) -> String {
        let [first, ref between @ .., last] = *scene.cells else { return String::new() };
        let mut text = match self.locks_out {
            true => format!(
                "The diamonds of {} differ by at least {LOCKOUT_GAP}, and lock out of the line their own values and all \
                 between.",
                scene.name
            ),
            false => format!("Every value on {} is above one of its circles and below the other.", scene.name),
        };
        let crowd = self.groups.iter().map(Vec::len).max().unwrap_or(0);
        if crowd > 1 {
            text +=
                &format!(" The ends must leave room for {crowd} different values, as that many cells see each other.");
        }
        let all = scene.grid.symbols().all();
        let extremes: SymbolSet = all.first().into_iter().chain(all.last()).collect();
        let fewest = |cells: &[Cell]| cells.iter().copied().min_by_key(|&cell| scene.before[cell].len());
        let end = fewest(&[first, last]).unwrap_or(first);
        let is_narrow = |cell: &Cell| 2 * scene.before[*cell].len() <= all.len();
        if is_narrow(&end) {
            text += &format!(" The end at {} is {}.", scene.cell(end), either(scene.before[end]));
        } else if !self.locks_out && between.iter().any(|&cell| !(scene.lost(cell) & extremes).is_empty()) {
            text += " Nothing lies beyond the lowest value or the highest, so neither is ever between the ends.";
        }
        if let Some(cell) = fewest(between).filter(is_narrow) {
            text += &format!(" The ends must allow {} in {}.", either(scene.before[cell]), scene.cell(cell));
        }
        text
    }
}
