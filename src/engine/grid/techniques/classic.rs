//! The techniques that a classic grid can need.

use super::Technique::{self, *};
use super::Toolkit;
use crate::engine::error::{Error, Result};
use crate::engine::text::Text;

impl Toolkit {
    pub const CLASSIC: Self = Self::of(Technique::ALL)
        .without(Self::of(&[Constraint, HouseSum, CageLocked, RegionSum, Leftovers, SumBounds, ClueLocked, ClueSum]))
        .without(Self::of(&[ClueEmptied, ClueClaiming, ClueColouring, ClueClash, ClueChain, ClueForcingChain]));
}

impl Technique {
    pub fn classic(id: &str) -> Result<Self> {
        Toolkit::CLASSIC.iter().find(|technique| technique.id() == id).ok_or_else(|| {
            let ids = Text::either(Toolkit::CLASSIC.iter().map(|technique| technique.id()));
            Error::new(msg!("step-unknown-technique", id, ids))
        })
    }
}
