//! What the search can know, and how it can come to know it.

use crate::engine::grid::{Cell, Symbol};

/// That a cell holds a symbol, or that it lacks it.
///
/// Past the last cell come rows of flags, which are like cells but may hold any number of symbols.
///
/// From the top, ten bits are the cell or row, five the symbol, and the last is set for a lack.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub const PER_ROW: usize = 64;
    pub const MOST_ROWS: usize = 1024;

    pub fn holds(cell: Cell, symbol: Symbol) -> Self {
        Self((cell as u16) << 6 | u16::from(symbol) << 1)
    }

    pub fn lacks(cell: Cell, symbol: Symbol) -> Self {
        Self::holds(cell, symbol).opposite()
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn cell(self) -> Cell {
        usize::from(self.0 >> 6)
    }

    pub fn symbol(self) -> Symbol {
        (self.0 >> 1 & 31) as Symbol
    }

    pub fn is_lack(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn with_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Cause {
    /// A guess, or something known before any guess.
    #[default]
    Choice,
    Fact(Fact),
    LastInCell,
    LastInHouse(u32),
    /// The house already holds a repeated symbol as often as it may.
    HouseHasEnough(u32),
    Nogood(u32),
    /// The constraint, and the length of the trail when it was asked.
    Constraint(u32, u16),
}

/// When and why a candidate was settled, either way.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub cause: Cause,
    /// How many guesses were in force.
    pub level: u16,
    /// Its place on the trail, from 1. What was known at the outset has 0.
    pub time: u16,
}

pub enum DeadEnd {
    /// The cause calls for a fact whose opposite is known.
    Clash(Fact, Cause),
    Constraint(u32),
}

pub type Outcome = Result<(), DeadEnd>;
