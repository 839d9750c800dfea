//! An X-sum: if the nearest value is X, the nearest X values add up to it.

use super::kit::{self, Idea, Logic, Scene, by_cases, either, prune_distinct, value};
use super::look::{Badge, Look, Twin};
use super::{Clue, ClueType, Numbers, Shape};
use crate::engine::error::Result;
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, Grid, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

pub static X_SUMS: ClueType = ClueType {
    id: "x-sums",
    title: Key("clue-x-sums-title"),
    one: Key("clue-x-sums-one"),
    many: Key("clue-x-sums-many"),
    technique: ("x-sums", Key("clue-technique-x-sums")),
    sentence: |_, _| msg!("clue-x-sums-rule"),
    shape: Shape::Outside { diagonal: false },
    numbers: Numbers::One(Key("clue-number-sum"), |held| held.iter().take(held[0].try_into().unwrap_or(0)).sum()),
    fpuzzles: &["xsum"],
    twin: Some(Twin { of: "X Sum", colour: "#000000", called: "black" }),
    look: Look::Outside(Badge::Round),
    build,
    #[cfg(test)]
    meaning: |row| {
        row.held[0] > 0 && row.held.get(..row.held[0] as usize).map(|nearest| nearest.iter().sum()) == Some(row.number)
    },
    ..ClueType::LINE
};

fn build(grid: &mut Grid, clue: &Clue) -> Result<()> {
    kit::check_no_repeats(grid, clue)?;
    let total = i64::from(clue.number(grid.size()));
    let rest = grid.spec().values.iter().map(|&value| i64::from(value)).sum::<i64>() - total;
    let counts = kit::symbols_where(grid, |value| (1..=grid.size() as i64).contains(&value));
    kit::add(grid, clue, XSum { counts, total, rest });
    Ok(())
}

struct XSum {
    /// The symbols that can count cells of the row.
    counts: SymbolSet,
    total: i64,
    /// What the cells that are not counted add up to.
    rest: i64,
}

impl Logic for XSum {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let counts = sets[cells[0]] & self.counts;
        by_cases(cells, sets, counts.iter(), |symbol, sets| {
            let count = value(symbols, symbol);
            cells.iter().for_each(|&cell| sets[cell] -= SymbolSet::of(symbol));
            sets[cells[0]] = SymbolSet::of(symbol);
            let ((near, far), others) = (cells.split_at(count as usize), self.total - count);
            prune_distinct(&near[1..], symbols, sets, (others, others), work)
                && prune_distinct(far, symbols, sets, (self.rest, self.rest), work)
        })
    }

    fn sums(&self, cells: &[Cell], symbols: &Symbols, sets: &[SymbolSet]) -> Vec<Sum> {
        let count = (sets[cells[0]] & self.counts).only().map(|symbol| value(symbols, symbol) as usize);
        Vec::from_iter(count.map(|count| Sum::of(&cells[..count], self.total)))
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let (first, total, rest) = (scene.cells[0], self.total, self.rest);
        let rule = msg!("x-sum-counts", cell = scene.cell(first), total);
        if let Some(idea) = scene.only(&[first], scene.after[first]) {
            let text = match scene.after[first].len() > idea.lost().len() {
                true => Text::sentences([rule.clone(), msg!("x-sum-cannot", lost = either(idea.lost()))]),
                false => Text::sentences([rule.clone(), msg!("x-sum-only", values = either(scene.after[first]))]),
            };
            return Some(idea.because(text, scene.whole(&scene.cells[1..])));
        }
        let Some(count) = scene.before[first].only() else {
            return scene.one_cell(|cell, lost| {
                let (counts, lost, cell) = (either(scene.before[first]), either(lost), scene.cell(cell));
                Text::sentences([rule.clone(), msg!("x-sum-no-way", counts, lost, cell, total)])
            });
        };
        let (near, far) = scene.cells.split_at_checked(scene.value(count) as usize)?;
        let shown = scene.whole(&[first]);
        let counted = msg!(
            "x-sum-known",
            cell = scene.cell(first),
            held = scene.held(first),
            count = kit::number(near.len()),
            total
        );
        match scene.sum(near, total) {
            Some(idea) => Some(idea.given(counted, shown)),
            None => Some(scene.sum(far, rest)?.given(Text::sentences([counted, msg!("x-sum-rest", rest)]), shown)),
        }
    }
}
