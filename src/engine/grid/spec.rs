//! A grid as a setter, an importer or a save describes it. Nothing here is checked until [`super::Grid::new`].

use super::Cell;
use super::clues::Clue;
pub use super::descriptors::edge_marks::PairKind;
use super::extras::Extras;
use super::layouts::Layout;
use crate::engine::error::{Result, refuse};

pub const SMALLEST_SIZE: usize = 4;
pub const LARGEST_SIZE: usize = 25;

pub fn check_size(size: usize) -> Result<()> {
    if !(SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) {
        refuse!("grid-size-out-of-range", smallest_size = SMALLEST_SIZE, largest_size = LARGEST_SIZE, size);
    }
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridSpec {
    /// The cells in a row of one sub-grid.
    pub size: usize,
    /// What a full house holds, repeats included.
    pub values: Vec<i32>,
    pub numerals: Numerals,
    pub layout: Layout,
    pub blocks: Blocks,
    /// A value or nothing for each place on the canvas.
    pub givens: Vec<Option<i32>>,
    pub rules: Vec<Rule>,
    /// The setter's words: plain text, empty when there are none.
    pub title: String,
    pub author: String,
    pub note: String,
    pub extras: Extras,
}

impl GridSpec {
    /// An empty grid of the values `1..=size`, with the usual blocks if the size has any.
    pub fn blank(size: usize, layout: Layout) -> Self {
        let (rows, columns) = layout.canvas(size);
        Self {
            size,
            values: (1..=size as i32).collect(),
            numerals: Numerals::default(),
            layout,
            blocks: Blocks::usual(size),
            givens: vec![None; rows * columns],
            rules: Vec::new(),
            title: String::new(),
            author: String::new(),
            note: String::new(),
            extras: Extras::default(),
        }
    }

    /// Whether some neighbours are exempt from the plain non-consecutive rule, if the grid has it.
    pub fn has_bars_or_dots(&self) -> bool {
        let is_bar_or_dot = |kind| matches!(kind, PairKind::Bar | PairKind::Difference(_) | PairKind::Ratio(_));
        self.rules.iter().any(|rule| matches!(*rule, Rule::Pair(kind, ..) if is_bar_or_dot(kind)))
    }

    /// Whether the layout, size and givens say all there is to say about the rules.
    pub fn has_usual_rules(&self) -> bool {
        self.rules.is_empty()
            && self.extras.is_empty()
            && self.blocks == Blocks::usual(self.size)
            && self.values.iter().copied().eq(1..=self.size as i32)
    }
}

/// How values from 10 up are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numerals {
    Numbers,
    #[default]
    Capitals,
    SmallLetters,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocks {
    None,
    Rectangles {
        rows: usize,
        columns: usize,
    },
    /// Pieces of `size` cells that do not overlap. They need not cover the grid while it is being designed.
    Jigsaw(Vec<Vec<Cell>>),
}

impl Blocks {
    /// The squarest rectangles, wider than tall. A prime size has none.
    pub fn usual(size: usize) -> Self {
        let rows = (2..=size.isqrt()).rev().find(|rows| size.is_multiple_of(*rows));
        rows.map_or(Self::None, |rows| Self::Rectangles { rows, columns: size / rows })
    }
}

/// Patterns repeat in every sub-grid of an overlapping layout; leapers and neighbours reach across the canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Diagonals(DiagonalPattern),
    /// No repeats along these cells, which are drawn as a line.
    ExtraDiagonal(Vec<Cell>),
    Groups(GroupPattern),
    /// No repeats in these cells, which are tinted. Jigsaw groups are several of these.
    ExtraGroup(Vec<Cell>),
    /// Cells a leap apart differ.
    AntiChess(Leaper),
    /// Cells a leap apart are not consecutive. Side-by-side cells are exempt where a bar or a dot joins them.
    NonConsecutive(Leaper),
    /// A mark on the edge between two side-by-side cells.
    Pair(PairKind, Cell, Cell),
    /// Side-by-side cells with no dot are not in the ratio 1:2. With `NonConsecutive`, this is negative Kropki.
    NoUnmarkedDoubles,
    /// Side-by-side cells with no dot are not in the ratio of 1 to this number.
    NoUnmarkedRatio(u8),
    /// Side-by-side cells with no X or V add up to neither 10 nor 5.
    NoUnmarkedXv,
    /// These grey cells, and no others, equal the sum of their differences with their neighbours.
    Bossdoku(Vec<Cell>),
    /// These cells hold only these values.
    Domain {
        cells: Vec<Cell>,
        values: Vec<i32>,
    },
    Cage(Cage),
    /// A clue of one of the types in [`super::clues::TYPES`].
    Clue(Clue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagonalPattern {
    Main,
    BoldX,
    LargeX,
    Snowflake,
    Argyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupPattern {
    Disjoint,
    WarpDown,
    WarpUp,
    Windoku,
    CentreDot,
    Asterisk,
    Girandola,
}

/// A move of so many cells one way and so many the other, the smaller first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaper(pub u8, pub u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub layer: CageLayer,
    pub clue: CageClue,
    pub repeats: Repeats,
}

/// Cages on one layer do not overlap, except on the split layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageLayer {
    Killer,
    Twin,
    SquareWisdom,
    Split,
}

impl CageLayer {
    pub const ALL: [Self; 4] = [Self::Killer, Self::Twin, Self::SquareWisdom, Self::Split];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageClue {
    None,
    Sum(i64),
    /// The difference between two cells.
    Difference(i64),
    Product(i64),
    /// One of two cells divided by the other, with no remainder.
    Quotient(i64),
    /// Two cells stand as the first number to the second, in either order.
    Ratio(i64, i64),
    /// The value of one cell.
    Given(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Never,
    May,
    Must,
}
