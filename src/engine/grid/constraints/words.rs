//! Phrases that several constraints use in their reasons.

use super::Constraint;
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

/// `sets` after the constraint has pruned them.
pub fn pruned(constraint: &dyn Constraint, grid: &Grid, sets: &[SymbolSet]) -> Vec<SymbolSet> {
    let mut after = sets.to_vec();
    constraint.prune(grid.symbols(), &mut after);
    after
}

/// As in "3 in r1c1, or 4 or 5 in r1c2". Empty if `lost` gives nothing.
pub fn placings(grid: &Grid, cells: &[Cell], lost: &dyn Fn(Cell) -> SymbolSet) -> String {
    let losers = cells.iter().filter(|&&cell| !lost(cell).is_empty());
    let parts: Vec<String> =
        losers.map(|&cell| format!("{} in {}", either(lost(cell)), grid.cell_name(cell))).collect();
    parts.join(", or ")
}

/// A sentence on the candidates that the constraint removes, which ends with `consequence`.
pub fn with_the_removed(constraint: &dyn Constraint, grid: &Grid, sets: &[SymbolSet], consequence: &str) -> String {
    let after = pruned(constraint, grid, sets);
    format!("With {}, {consequence}.", placings(grid, constraint.cells(), &|cell| sets[cell] - after[cell]))
}

/// Sentences that list what the unsettled ones among `cells` can hold, each joined by `sign`.
pub fn listing(cells: &[Cell], sets: &[SymbolSet], combinations: &Combinations, sign: &str) -> Option<String> {
    if !combinations.complete || !(1..=MOST_LISTED).contains(&combinations.list.len()) {
        return None;
    }
    let tokens =
        |symbols: &[Symbol]| symbols.iter().map(|&symbol| symbol_token(symbol).to_string()).collect::<Vec<_>>();
    let settled: Vec<Symbol> = cells.iter().filter_map(|&cell| sets[cell].only()).collect();
    let written = combinations.list.iter().map(|combination| {
        let mut rest = combination.clone();
        for symbol in &settled {
            if let Some(at) = rest.iter().position(|other| other == symbol) {
                rest.remove(at);
            }
        }
        tokens(&rest).join(sign)
    });
    let (choices, known) = (list(written, "or"), list(tokens(&settled), "and"));
    Some(match (settled.len(), cells.len() - settled.len()) {
        (0, 1) => format!("So it can only be {choices}."),
        (0, _) if combinations.list.len() == 1 => {
            format!("The only combination that fits the candidates is {choices}.")
        }
        (0, _) => format!("The combinations that fit the candidates are {choices}."),
        (_, 0) => return None,
        (_, 1) => format!("With {known} in place, the last cell can only be {choices}."),
        (_, open) => format!("With {known} in place, the other {open} cells can only be {choices}."),
    })
}

/// Why pruning by `combinations` turns `sets` into `after`: the list, then what is in it but has no place.
pub fn by_combinations(
    grid: &Grid,
    cells: &[Cell],
    [sets, after]: [&[SymbolSet]; 2],
    combinations: &Combinations,
    sign: &str,
) -> String {
    let listed = listing(cells, sets, combinations, sign);
    let shown: SymbolSet = match listed {
        Some(_) => combinations.list.iter().flatten().copied().collect(),
        None => grid.symbols().all(),
    };
    let open = cells.iter().filter(|&&cell| sets[cell].only().is_none()).count();
    let misplaced = placings(grid, cells, &|cell| (sets[cell] - after[cell]) & shown);
    match listed {
        Some(listed) if misplaced.is_empty() || open == 1 => listed,
        Some(listed) => format!("{listed} With {misplaced}, the other cells could not supply the rest."),
        None => format!("With {misplaced}, the other cells could not supply the rest."),
    }
}
