//! The ideas that carry variant solving. They know a clue only as a [`Constraint`], so they cover any rule.
//!
//! [`Constraint`]: crate::engine::grid::constraints::Constraint

pub mod chains;
pub mod clash;
pub mod colours;
pub mod leftovers;
mod links;
pub mod locked;
mod probe;
pub mod sums;
#[cfg(test)]
pub mod tests;

use crate::engine::grid::{Symbol, SymbolSet};

/// The most symbols that the cells can hold between them, one each, favouring those that come first in `order`.
///
/// Taken in ascending order they make the least sum. There are fewer than cells if the cells cannot all differ.
fn seated(sets: &[SymbolSet], order: impl Iterator<Item = Symbol>) -> SymbolSet {
    /// Finds the symbol a cell, moving earlier ones to other cells if need be.
    fn seat(symbol: Symbol, sets: &[SymbolSet], tried: &mut u32, seats: &mut [Option<Symbol>]) -> bool {
        for at in 0..sets.len() {
            if *tried >> at & 1 == 0 && sets[at].contains(symbol) {
                *tried |= 1 << at;
                if seats[at].is_none_or(|other| seat(other, sets, tried, seats)) {
                    seats[at] = Some(symbol);
                    return true;
                }
            }
        }
        false
    }
    let mut seats = [None; u32::BITS as usize];
    order.filter(|&symbol| seat(symbol, sets, &mut 0, &mut seats)).take(sets.len()).collect()
}
