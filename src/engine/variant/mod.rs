//! Variant grids: settings, the gallery, the generator and the designer's operations.
//!
//! A puzzle starts in `clued`, as a solution with every clue that it shows. If it is to have no givens, `tune` alters
//! it until logic solves it. Then `carve` has `dig` take away the clues that the level can do without.
//! A puzzle with lines or other drawn clues is made in `drawn`.

mod aim;
mod cages;
mod canvas;
mod carve;
mod check;
mod clued;
mod derive;
pub mod design;
mod dig;
mod drawn;
mod effort;
mod fill;
mod gallery;
mod game;
mod generate;
mod jigsaw;
mod knowledge;
mod options;
mod patchwork;
mod settings;
mod settings_text;
mod symmetry;
#[cfg(test)]
mod tests;
mod transform;
mod tune;
mod values;
mod variety;

pub use drawn::Drawn;
#[cfg(test)]
pub use gallery::DAILIES;
pub use gallery::{Entry, GALLERY, GALLERY_GROUPS, of_the_day, shown_title};
pub use game::Variant;
pub use options::{Input, OPTIONS, Setting};
pub use settings::{BlockStyle, Clues, Domain, Settings};
pub use symmetry::{Motion, Symmetry};
