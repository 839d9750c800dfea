//! The techniques that a classic grid can need.

use super::Technique::{self, *};
use super::Toolkit;
use crate::engine::error::{Error, Result};
use crate::engine::step::list;

impl Toolkit {
    pub const CLASSIC: Self = Self::of(Technique::ALL)
        .without(Self::of(&[Constraint, HouseSum, CageLocked, RegionSum, Leftovers, SumBounds, ClueLocked, ClueSum]))
        .without(Self::of(&[ClueEmptied, ClueClaiming, ClueColouring, ClueClash, ClueChain, ClueForcingChain]));
}

impl Technique {
    pub fn classic(id: &str) -> Result<Self> {
        Toolkit::CLASSIC.iter().find(|technique| technique.id() == id).ok_or_else(|| {
            let ids = list(Toolkit::CLASSIC.iter().map(|technique| technique.id().to_string()), "or");
            Error::new(format!("\"{id}\" is not a Sudoku technique: use {ids}."))
        })
    }
}
