//! The project's own one-line form of any [`GridSpec`], valid or not. Saves, drafts and links hold it, so whatever
//! it has once written must stay readable for ever.
//!
//! `g1.SIZE.FIELD.FIELD….GIVENS`, where a field is a name and its arguments joined by `_`. The givens come last, so
//! that a text cut short has too few cells.

mod extras;
mod reader;
#[cfg(test)]
pub(super) mod tests;
mod writer;

pub use reader::read;
pub use writer::write;

use crate::engine::grid::spec::Numerals;

const VERSION: u32 = 1;

/// A cell is a letter for its remainder by 52, after the quotient in decimal unless that is 0.
const CELL_LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const NUMERALS: &[(Numerals, &str)] =
    &[(Numerals::Numbers, "numbers"), (Numerals::Capitals, "capitals"), (Numerals::SmallLetters, "small")];

/// Whether the text starts as this form does, in any version.
pub fn is_own(text: &str) -> bool {
    let mut fields = text.strip_prefix('g').unwrap_or_default().splitn(3, '.');
    let mut number = || fields.next().is_some_and(|field| field.parse::<u32>().is_ok());
    number() && number()
}
