//! Phrases that several constraints use in their reasons.

use super::equation::Combinations;
use super::ideas::Scene;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::step::symbol_token;
use crate::engine::text::Text;

/// More combinations than this are not worth reading.
const MOST_LISTED: usize = 12;

/// As in "1, 2 or 4".
pub fn either(set: SymbolSet) -> Text {
    Text::either(set.iter().map(symbol_token))
}

pub fn cell_list(grid: &Grid, cells: &[Cell]) -> Text {
    Text::all(cells.iter().map(|&cell| grid.cell_name(cell)))
}

/// A small count in words.
pub fn number(count: usize) -> Text {
    msg!("step-number", count)
}

/// What a combination leaves for the unsettled ones among `cells`.
pub fn remainder(combination: &[Symbol], cells: &[Cell], sets: &[SymbolSet]) -> Vec<Symbol> {
    let mut rest = combination.to_vec();
    for symbol in cells.iter().filter_map(|&cell| sets[cell].only()) {
        if let Some(at) = rest.iter().position(|&other| other == symbol) {
            rest.remove(at);
        }
    }
    rest
}

/// A sentence on what the unsettled ones among `cells` can hold. `sign` joins values, or words do if it is empty.
pub fn listing(cells: &[Cell], sets: &[SymbolSet], combinations: &Combinations, sign: &str) -> Option<Text> {
    if !combinations.complete || !(1..=MOST_LISTED).contains(&combinations.list.len()) {
        return None;
    }
    let write = |symbols: Vec<Symbol>| match sign {
        "" => symbols
            .into_iter()
            .map(|symbol| Text::from(symbol_token(symbol)))
            .reduce(|first, second| msg!("idea-paired", first, second))
            .unwrap_or_default(),
        _ => Scene::joined(symbols, sign).into(),
    };
    let settled: Vec<Symbol> = cells.iter().filter_map(|&cell| sets[cell].only()).collect();
    let written = combinations.list.iter().map(|combination| write(remainder(combination, cells, sets)));
    let (choices, known) = (Text::either(written), Text::all(settled.iter().copied().map(symbol_token)));
    Some(match (settled.len(), cells.len() - settled.len()) {
        (0, 1) => msg!("idea-only-value", choices),
        (0, _) if combinations.list.len() == 1 => {
            msg!("idea-only-combination", choices)
        }
        (0, _) => msg!("idea-combinations", choices),
        (_, 0) => return None,
        (_, 1) => msg!("idea-last-cell", known, choices),
        (_, open) => msg!("idea-other-cells", known, count = number(open), choices),
    })
}
