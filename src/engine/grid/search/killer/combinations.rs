//! The sets of different symbols that make a sum, in tables that answer without a loop.

use super::ALL;
use crate::engine::bits::bits;

/// A bit for each combination. A sum has at most twelve.
pub type Choice = u16;

pub struct Combinations {
    meeting: [Choice; ALL as usize + 1],
    containing: [Choice; ALL as usize + 1],
    symbols: Vec<(u16, u16)>,
}

impl Combinations {
    /// `None` if no `count` different symbols add up to `total`.
    pub fn new(count: usize, total: i32) -> Option<Self> {
        let is_one = |&set: &u16| set.count_ones() as usize == count && bits(set).sum::<usize>() as i32 == total;
        let sets: Vec<u16> = (0..=ALL).filter(is_one).collect();
        let table = |test: fn(u16, u16) -> bool| {
            std::array::from_fn(|other| sets.iter().rfold(0, |all, &set| all << 1 | u16::from(test(set, other as u16))))
        };
        let mut symbols = vec![(0, ALL)];
        for set in &sets {
            symbols.extend(symbols.clone().into_iter().map(|(any, all)| (any | set, all & set)));
        }
        (!sets.is_empty()).then(|| Self {
            meeting: table(|set, other| set & other != 0),
            containing: table(|set, other| set & other == other),
            symbols,
        })
    }

    /// Those that have any of the symbols.
    pub fn meeting(&self, symbols: u16) -> Choice {
        self.meeting[usize::from(symbols & ALL)]
    }

    /// Those that have all of the symbols.
    pub fn containing(&self, symbols: u16) -> Choice {
        self.containing[usize::from(symbols & ALL)]
    }

    /// The symbols that any of them has, and those that all of them have.
    pub fn symbols(&self, choice: Choice) -> (u16, u16) {
        self.symbols[usize::from(choice)]
    }
}
