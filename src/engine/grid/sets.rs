//! Bitsets of symbols and of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Symbol};
use crate::engine::bits::bits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SymbolSet(pub u32);

impl SymbolSet {
    pub const EMPTY: Self = Self(0);

    pub fn of(symbol: Symbol) -> Self {
        Self(1 << symbol)
    }

    /// The symbols `0..count`.
    pub fn below(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 >> symbol & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Symbol> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as Symbol)
    }

    pub fn last(self) -> Option<Symbol> {
        self.0.checked_ilog2().map(|bit| bit as Symbol)
    }

    /// The symbol, if there is exactly one.
    pub fn only(self) -> Option<Symbol> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    pub fn iter(self) -> impl Iterator<Item = Symbol> + Clone {
        bits(self.0).map(|bit| bit as Symbol)
    }
}

impl FromIterator<Symbol> for SymbolSet {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        symbols.into_iter().fold(Self::EMPTY, |set, symbol| set | Self::of(symbol))
    }
}

/// The words in a [`CellSet`]: enough for the largest canvas, 27x27.
const WORDS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    /// Inserts the cells from `32 * index` on that have a bit in the word.
    pub fn insert_word(&mut self, index: usize, word: u32) {
        self.0[index / 2] |= u64::from(word) << (index % 2 * 32);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether some cell is in all three sets but not in this one. It spares the copies that the operators make.
    pub fn misses_any_shared_by(&self, [one, two, three]: [&Self; 3]) -> bool {
        (0..WORDS).fold(0, |any, at| any | one.0[at] & two.0[at] & three.0[at] & !self.0[at]) != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        self.0.into_iter().enumerate().flat_map(|(index, word)| bits(word).map(move |bit| index * 64 + bit))
    }

    fn merge(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The cells in reading order, each once.
pub fn in_reading_order(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().collect::<CellSet>().iter().collect()
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $operator for SymbolSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($word)
            }
        }

        impl $operator for CellSet {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.merge(other, |$a, $b| $word)
            }
        }

        set_operator!(@assign SymbolSet, $method, $assign, $assign_method);
        set_operator!(@assign CellSet, $method, $assign, $assign_method);
    };
    (@assign $set:ty, $method:ident, $assign:ident, $assign_method:ident) => {
        impl $assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
