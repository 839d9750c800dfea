//! The one digit-grid engine. Every size, layout and variant is data: cells, houses and constraints.

pub mod analysis;
#[cfg(test)]
pub mod arbitrary;
mod candidates;
pub mod clues;
mod compile;
pub mod constraints;
pub mod cosmetics;
mod describe;
pub mod descriptors;
pub mod extras;
pub mod grade;
mod house;
pub mod layouts;
mod leapers;
mod model;
pub mod moves;
mod names;
pub mod path;
pub mod patterns;
pub mod pencil;
pub mod review;
pub mod rules;
pub mod search;
mod sets;
pub mod spec;
pub mod state;
mod symbols;
pub mod techniques;
mod totals;

pub use candidates::Candidates;
pub use house::{House, HouseKind};
pub use model::Grid;
pub use sets::{CellSet, SymbolSet, in_reading_order};
pub use symbols::Symbols;

/// An index into the canvas, in reading order. Not every index is a cell: layouts have holes.
pub type Cell = usize;

/// An index into the grid's [`Symbols`], which ascend by value.
pub type Symbol = u8;

/// What each place on the canvas holds.
pub type Entries = Vec<Option<Symbol>>;
