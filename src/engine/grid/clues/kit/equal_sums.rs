//! A clue whose pieces all have one sum, such as a zipper or a region sum line.

use super::{CellSum, Idea, Logic, Scene, by_cases, either, viable};
use crate::engine::grid::constraints::equation::Sum;
use crate::engine::grid::{Cell, SymbolSet, Symbols};
use crate::engine::text::{Key, Text};

/// With more totals than this to try, the pieces are pruned by their bounds alone.
const MOST_TOTALS: i64 = 48;

pub struct EqualSums {
    pub pieces: Vec<CellSum>,
    /// A sentence that says which cells have one sum.
    pub rule: Key,
}

impl EqualSums {
    fn range(&self, symbols: &Symbols, sets: &[SymbolSet]) -> Option<(i64, i64)> {
        self.pieces.iter().try_fold((i64::MIN, i64::MAX), |(least, most), piece| {
            piece.range(symbols, sets).map(|(low, high)| (least.max(low), most.min(high)))
        })
    }

    fn make(&self, symbols: &Symbols, sets: &mut [SymbolSet], range: (i64, i64), work: &mut u64) -> bool {
        self.pieces.iter().all(|piece| piece.prune(symbols, sets, range, work))
    }

    /// What is too large for the piece that can make least, or too small for the one that must make most.
    fn bounded(&self, scene: &Scene, piece: &[Cell], (least, most): (i64, i64), rule: &Text) -> Option<Idea> {
        let (idea, is_cap) = match piece {
            [_] => match scene.only(piece, scene.such_that(|value| value >= least)) {
                Some(idea) => (idea, false),
                None => (scene.only(piece, scene.such_that(|value| value <= most))?, true),
            },
            _ => scene.sum_within(piece, (least, most))?,
        };
        let sets_it = |other: &&CellSum| match other.range_in(scene) {
            (_, high) if is_cap => high == most,
            (low, _) => low == least,
        };
        let witness = self.pieces.iter().filter(sets_it).map(CellSum::cells).min_by_key(|cells| cells.len())?;
        let ((_, written, shown), names) = (scene.extreme(witness, !is_cap)?, scene.listed(witness));
        let text = match witness {
            &[cell] => Text::sentences([rule.clone(), scene.bound(cell, !is_cap)]),
            _ if is_cap => Text::sentences([rule.clone(), msg!("sum-equal-most", names, written)]),
            _ => Text::sentences([rule.clone(), msg!("sum-equal-least", names, written)]),
        };
        Some(idea.given(text, shown))
    }
}

impl Logic for EqualSums {
    fn prune(&self, cells: &[Cell], symbols: &Symbols, sets: &mut [SymbolSet], work: &mut u64) -> bool {
        let Some((least, most)) = self.range(symbols, sets) else { return false };
        if most - least >= MOST_TOTALS {
            return self.make(symbols, sets, (least, most), work);
        }
        by_cases(cells, sets, least..=most, |total, sets| self.make(symbols, sets, (total, total), work))
    }

    /// That each piece makes the same as each of the shortest few.
    fn sums(&self, _: &[Cell], _: &Symbols, _: &[SymbolSet]) -> Vec<Sum> {
        const COMPARED: usize = 3;
        let mut pieces: Vec<&[Cell]> = self.pieces.iter().map(CellSum::cells).collect();
        pieces.sort_by_key(|cells| cells.len());
        let pairs = (1..pieces.len()).flat_map(|at| (0..at.min(COMPARED)).map(move |shorter| (at, shorter)));
        pairs.map(|(at, shorter)| Sum::balancing(pieces[at], pieces[shorter])).collect()
    }

    fn idea(&self, scene: &Scene) -> Option<Idea> {
        let rule = &Text::from(self.rule);
        let (symbols, pieces) = (scene.grid.symbols(), || self.pieces.iter().map(CellSum::cells));
        let making = |total: i64| {
            pieces().find_map(|piece| match piece {
                [_] => scene.only(piece, scene.such_that(|value| value == total)),
                _ => scene.sum(piece, total),
            })
        };
        if let Some(known) = pieces().find(|piece| piece.iter().all(|&cell| scene.is_settled(cell))) {
            let total = scene.total(known);
            let text = Text::sentences([rule.clone(), msg!("sum-equal-known", total, cells = scene.listed(known))]);
            return Some(making(total)?.given(text, scene.whole(known)));
        }
        let (least, most) = self.range(symbols, scene.before)?;
        if let Some(idea) = pieces().find_map(|piece| self.bounded(scene, piece, (least, most), rule)) {
            return Some(idea);
        } else if most - least >= MOST_TOTALS {
            return None;
        }
        let totals = viable(scene, least..=most, |total, sets| self.make(symbols, sets, (total, total), &mut 0));
        let text = Text::sentences([rule.clone(), msg!("sum-equal-totals", totals = Scene::totals(&totals))]);
        let idea = match totals[..] {
            [total] => making(total),
            _ => pieces().find_map(|piece| {
                let cell = scene.losers().find(|cell| piece.contains(cell))?;
                let idea = scene.only(&[cell], scene.after[cell])?;
                let others = Vec::from_iter(piece.iter().copied().filter(|&other| other != cell));
                let (lost, name, rest) = (either(idea.lost()), scene.cell(cell), scene.listed(&others));
                let text = msg!("sum-equal-remainder", lost, name, rest);
                Some(if others.is_empty() { idea } else { idea.because(text, scene.whole(&others)) })
            }),
        };
        Some(idea?.given(text, scene.whole(scene.cells)))
    }
}
