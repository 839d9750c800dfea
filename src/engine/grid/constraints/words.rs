//! Phrases that several constraints use in their reasons.

use super::equation::Combinations;
use crate::engine::grid::{Cell, Grid, Symbol, SymbolSet};
use crate::engine::step::{list, symbol_token};

/// More combinations than this are not worth reading.
const MOST_LISTED: usize = 12;

/// As in "1, 2 or 4".
pub fn either(set: SymbolSet) -> String {
    list(set.iter().map(|symbol| symbol_token(symbol).to_string()), "or")
}

pub fn cell_list(grid: &Grid, cells: &[Cell]) -> String {
    list(cells.iter().map(|&cell| grid.cell_name(cell)), "and")
}

/// A small count in words.
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |word| word.to_string())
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

/// Sentences that list what the unsettled ones among `cells` can hold, each joined by `sign`.
pub fn listing(cells: &[Cell], sets: &[SymbolSet], combinations: &Combinations, sign: &str) -> Option<String> {
    if !combinations.complete || !(1..=MOST_LISTED).contains(&combinations.list.len()) {
        return None;
    }
    let tokens =
        |symbols: &[Symbol]| symbols.iter().map(|&symbol| symbol_token(symbol).to_string()).collect::<Vec<_>>();
    let settled: Vec<Symbol> = cells.iter().filter_map(|&cell| sets[cell].only()).collect();
    let written = combinations.list.iter().map(|combination| tokens(&remainder(combination, cells, sets)).join(sign));
    let (choices, known) = (list(written, "or"), list(tokens(&settled), "and"));
    Some(match (settled.len(), cells.len() - settled.len()) {
        (0, 1) => format!("So it can only be {choices}."),
        (0, _) if combinations.list.len() == 1 => {
            format!("The only combination that fits the candidates is {choices}.")
        }
        (0, _) => format!("The combinations that fit the candidates are {choices}."),
        (_, 0) => return None,
        (_, 1) => format!("With {known} in place, the last cell can only be {choices}."),
        (_, open) => format!("With {known} in place, the other {} cells can only be {choices}.", number(open)),
    })
}
