//! Between lines and lockout lines: the two ends say what the cells between them may hold.

use super::kit::{self, Idea, Logic, Scene, by_cases, either, number};
use super::look::{Ends, Hue, Look, Stroke, Twin};
use super::{Clue, ClueType};
use crate::engine::error::Result;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static BETWEEN: ClueType = ClueType {
    id: "between",
    title: Key("clue-between-title"),
    one: Key("clue-between-one"),
    many: Key("clue-between-many"),
    technique: ("between", Key("clue-technique-between")),
    sentence: |_, _| msg!("clue-between-rule"),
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
    title: Key("clue-lockout-title"),
    one: Key("clue-lockout-one"),
    many: Key("clue-lockout-many"),
    technique: ("lockout", Key("clue-technique-lockout")),
    sentence: |_, _| msg!("clue-lockout-rule"),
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

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let [first, ref line @ .., last] = *scene.cells else { return None };
        let ends = [[first, last], [last, first]];
        (self.extremes(scene, line))
            .or_else(|| ends.into_iter().find_map(|ends| self.gap(scene, ends)))
            .or_else(|| self.line_from_ends(scene, line, ends[0]))
            .or_else(|| ends.into_iter().find_map(|ends| self.end_from_line(scene, line, ends)))
            .or_else(|| self.room(scene))
    }
}

impl Between {
    fn rule(&self) -> Text {
        match self.locks_out {
            true => msg!("lockout-rule"),
            false => msg!("between-rule"),
        }
    }

    /// What the line may hold with `symbol` at one end and any of `others` at the other.
    fn allowed_by(&self, scene: &Scene, symbol: Symbol, others: SymbolSet) -> SymbolSet {
        let allowed = others.iter().filter_map(|other| self.allowed(scene.grid.symbols(), symbol, other));
        allowed.fold(SymbolSet::EMPTY, |all, set| all | set)
    }

    fn extremes(&self, scene: &Scene, line: &[Cell]) -> Option<Idea> {
        let (lowest, highest) = (scene.all().first()?, scene.all().last()?);
        let idea = scene.without(line, [lowest, highest].into_iter().collect()).filter(|_| !self.locks_out)?;
        let [lowest, highest] = [lowest, highest].map(|symbol| Scene::token(Some(symbol)));
        let text = msg!("between-extremes", lowest, highest);
        Some(idea.because(text, Vec::new()).shared_by(msg!("between-lines")))
    }

    fn gap(&self, scene: &Scene, [end, other]: [Cell; 2]) -> Option<Idea> {
        let is_far = |value: i64| scene.before[other].iter().any(|far| (value - scene.value(far)).abs() >= LOCKOUT_GAP);
        let idea = scene.only(&[end], scene.such_that(is_far)).filter(|_| self.locks_out)?;
        let text = msg!("lockout-gap", cell = scene.cell(other), held = scene.held(other), lockout_gap = LOCKOUT_GAP);
        Some(idea.because(text, scene.whole(&[other])))
    }

    fn line_from_ends(&self, scene: &Scene, line: &[Cell], [first, last]: [Cell; 2]) -> Option<Idea> {
        let allowed = scene.before[first].iter().map(|symbol| self.allowed_by(scene, symbol, scene.before[last]));
        let idea = scene.only(line, allowed.fold(SymbolSet::EMPTY, |all, set| all | set))?;
        let text = Text::sentences([
            msg!(
                "between-ends",
                first = scene.cell(first),
                first_held = scene.held(first),
                last = scene.cell(last),
                last_held = scene.held(last)
            ),
            self.rule(),
        ]);
        Some(idea.because(text, scene.whole(&[first, last])))
    }

    fn end_from_line(&self, scene: &Scene, line: &[Cell], [end, other]: [Cell; 2]) -> Option<Idea> {
        scene.narrowest(line).into_iter().find_map(|cell| {
            let allows = |&symbol: &Symbol| {
                !(self.allowed_by(scene, symbol, scene.before[other]) & scene.before[cell]).is_empty()
            };
            let idea = scene.only(&[end], scene.all().iter().filter(allows).collect())?;
            let text = Text::sentences([
                self.rule(),
                msg!(
                    "between-far-end",
                    cell = scene.cell(cell),
                    held = scene.held(cell),
                    end = scene.cell(other),
                    end_held = scene.held(other)
                ),
            ]);
            Some(idea.because(text, scene.whole(&[cell, other])))
        })
    }

    fn room(&self, scene: &Scene) -> Option<Idea> {
        let crowd = self.groups.iter().map(Vec::len).max().unwrap_or(0);
        scene.one_cell(|cell, lost| match (self.rule(), either(lost), scene.cell(cell)) {
            (rule, lost, cell) if crowd > 1 => {
                Text::sentences([rule, msg!("between-crowded", lost, cell, count = number(crowd))])
            }
            (rule, lost, cell) => Text::sentences([rule, msg!("between-no-ends", lost, cell)]),
        })
    }
}
