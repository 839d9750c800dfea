//! The clues that are drawn on a grid. Each type is one file and one row of [`TYPES`].
//!
//! Formats, drawing, the designer, the screen reader and the command line know the shapes, and never the types.

mod arrow;
mod bands;
mod between;
mod copies;
mod descriptor;
mod digital_root;
mod double_arrow;
mod extremes;
mod indexers;
pub(super) mod kit;
mod little_killer;
pub mod look;
mod nabner;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod shape;
mod skyscraper;
mod squares;
mod thermometer;
mod whispers;
mod x_sums;
mod zipper;

#[cfg(test)]
pub use descriptor::Filled;
pub(super) use descriptor::UNNAMED;
pub use descriptor::{Clue, ClueType, Numbers};
pub use indexers::{BOX_INDEXER, COLUMN_INDEXER, ROW_INDEXER};
pub use shape::{Order, Shape};

/// In the order in which the designer offers them.
pub static TYPES: &[&ClueType] = &[
    &thermometer::THERMOMETER,
    &arrow::ARROW,
    &renban::RENBAN,
    &whispers::WHISPERS,
    &copies::PALINDROME,
    &between::BETWEEN,
    &region_sum::REGION_SUM,
    &bands::ENTROPIC,
    &bands::MODULAR,
    &nabner::NABNER,
    &zipper::ZIPPER,
    &between::LOCKOUT,
    &thermometer::SLOW_THERMOMETER,
    &double_arrow::DOUBLE_ARROW,
    &quadruple::QUADRUPLE,
    &extremes::MINIMUM,
    &extremes::MAXIMUM,
    &copies::CLONE,
    &indexers::COLUMN_INDEXER,
    &indexers::ROW_INDEXER,
    &indexers::BOX_INDEXER,
    &little_killer::LITTLE_KILLER,
    &sandwich::SANDWICH,
    &x_sums::X_SUMS,
    &skyscraper::SKYSCRAPER,
    &digital_root::DIGITAL_ROOT,
    &squares::MAGIC_SQUARE,
    &squares::SEMI_MAGIC_SQUARE,
    &squares::PANDIGITAL_SUM,
    &squares::PANDIGITAL_DIFFERENCE,
];

/// The two types that are generated together.
pub static EXTREMES: [&ClueType; 2] = [&extremes::MINIMUM, &extremes::MAXIMUM];

pub fn by_id(id: &str) -> Option<&'static ClueType> {
    TYPES.iter().copied().find(|kind| kind.id == id)
}

/// A clue of the type with this id, which has one list of cells and no number.
#[cfg(test)]
pub fn rule(id: &str, cells: &[super::Cell]) -> super::spec::Rule {
    by_id(id).unwrap().on(cells.to_vec()).into()
}

#[cfg(test)]
pub fn arrow(circle: &[super::Cell], line: &[super::Cell]) -> super::spec::Rule {
    Clue { others: line.to_vec(), ..arrow::ARROW.on(circle.to_vec()) }.into()
}
