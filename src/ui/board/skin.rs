//! The looks that a grid can have: creatures, or digits with or without colour.

use crate::engine::grid::{Grid, Symbol};
use crate::play::storage::settings::Settings;
use crate::ui::creatures::{Naming, hue};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skin {
    Creatures,
    PastelDigits,
    BlackAndWhite,
    /// Digits on paper, which leaves colour free for a variant's own marks.
    Print,
}

impl Skin {
    pub fn chosen(settings: &Settings) -> Self {
        match (settings.numbers_only, settings.black_and_white) {
            (false, _) => Self::Creatures,
            (true, false) => Self::PastelDigits,
            (true, true) => Self::BlackAndWhite,
        }
    }

    pub fn class(self) -> &'static str {
        ["skin-creatures", "skin-digits", "skin-plain", "skin-plain skin-print"][self as usize]
    }

    /// The class that gives a symbol its colours. The colourless skins have none, which saves restyling at each move.
    pub fn hue(self, symbol: Symbol) -> Option<&'static str> {
        matches!(self, Self::Creatures | Self::PastelDigits).then(|| hue(symbol))
    }

    pub fn naming(self, grid: &Grid) -> Naming {
        if self == Self::Creatures { Naming::Creatures } else { Naming::Digits(grid.symbols().clone()) }
    }
}
