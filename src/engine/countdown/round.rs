//! The tiles, the target and the arithmetic.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::engine::error::{Error, Result, refuse};
use crate::engine::rng::Rng;

pub const TARGETS: RangeInclusive<u64> = 100..=999;
const TILE_VALUES: RangeInclusive<u64> = 1..=100;

pub type Tiles = [u64; 6];

/// A round's tiles and target. Its text is like `75 50 6 3 8 2 = 750`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub tiles: Tiles,
    pub target: u64,
}

/// Two different large tiles, then four small ones from two sets of 1 to 10.
pub fn draw_tiles(rng: &mut Rng) -> Tiles {
    let (large, small) = (rng.permutation(4), rng.permutation(20));
    std::array::from_fn(|tile| if tile < 2 { large[tile] as u64 * 25 + 25 } else { small[tile] as u64 / 2 + 1 })
}

/// Takes a running total and one tile, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The operator's sign on screen.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// The operator's character when it is typed or saved.
    pub fn key(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// `None` for a negative total or an inexact division.
    pub(super) fn apply(self, total: u64, tile: u64) -> Option<u64> {
        match self {
            Self::Add => Some(total + tile),
            Self::Subtract => total.checked_sub(tile),
            Self::Multiply => Some(total * tile),
            Self::Divide => total.is_multiple_of(tile).then(|| total / tile),
        }
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles.iter().try_for_each(|tile| write!(f, "{tile} "))?;
        write!(f, "= {}", self.target)
    }
}

impl FromStr for Round {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((tiles, target)) = text.split_once('=') else {
            refuse!("countdown-bad-round");
        };
        let number = |text: &str, range: RangeInclusive<u64>, kind: &str| match text.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => refuse!("countdown-bad-number", kind, text, least = range.start(), most = range.end()),
        };
        let tiles: Vec<u64> =
            tiles.split_whitespace().map(|tile| number(tile, TILE_VALUES, "tile")).collect::<Result<_>>()?;
        let Ok(tiles) = tiles[..].try_into() else { refuse!("countdown-tile-count", count = tiles.len()) };
        Ok(Self { tiles, target: number(target.trim(), TARGETS, "target")? })
    }
}
