//! A position as bitboards, with its propagation and its choice of where to branch.

use super::band::{self, Band};
use super::{CELLS, Symbol};

pub const SYMBOLS: usize = 9;

#[derive(Clone)]
pub struct Board {
    /// Each symbol's candidates. They may still include cells that another symbol has since filled.
    open: [[Band; 3]; SYMBOLS],
    placed: [[Band; 3]; SYMBOLS],
    empty: [Band; 3],
    /// A bit for each symbol that must be looked at again.
    stale: u32,
}

/// A symbol in a cell, which is one bit of one band.
#[derive(Clone, Copy)]
pub struct Choice {
    symbol: usize,
    band: usize,
    bit: Band,
}

impl Choice {
    pub fn new(cell: usize, symbol: Symbol) -> Self {
        let (band, bit) = band::locate(cell);
        Self { symbol: usize::from(symbol), band, bit }
    }
}

impl Board {
    /// `None` if two entries clash.
    pub fn new(entries: &[Option<Symbol>]) -> Option<Self> {
        let mut board = Self {
            open: [[band::FULL; 3]; SYMBOLS],
            placed: [[0; 3]; SYMBOLS],
            empty: [band::FULL; 3],
            stale: (1 << SYMBOLS) - 1,
        };
        for (band, entries) in entries.chunks(CELLS / 3).enumerate() {
            let filled = entries.iter().rev().fold(0, |filled, entry| filled << 1 | u32::from(entry.is_some()));
            for at in band::each(filled).map(|bit| bit.trailing_zeros() as usize) {
                let cell = band * CELLS / 3 + at;
                let Choice { symbol, bit, .. } = Choice::new(cell, entries[at]?);
                let open = board.open.get_mut(symbol).filter(|open| open[band] & bit != 0)?;
                open.iter_mut().zip(band::PEERS[cell]).for_each(|(open, peers)| *open &= !peers);
                board.placed[symbol][band] |= bit;
                board.empty[band] ^= bit;
            }
        }
        Some(board)
    }

    /// The symbols must not clash.
    pub fn with_placed(placed: [[Band; 3]; SYMBOLS]) -> Self {
        let empty = std::array::from_fn(|band| placed.iter().fold(band::FULL, |empty, placed| empty ^ placed[band]));
        // Propagation sees to the boxes.
        let open = placed.map(|placed| {
            let columns = band::columns_of(placed[0] | placed[1] | placed[2]);
            placed.map(|placed| band::FULL & !(band::rows_of(placed) | columns))
        });
        Self { open, placed, empty, stale: (1 << SYMBOLS) - 1 }
    }

    /// Plays a choice by leaving the symbol one place in its row. Propagation does the rest.
    pub fn take(&mut self, Choice { symbol, band, bit }: Choice) {
        self.open[symbol][band] &= !band::rows_of(bit) | bit;
        self.stale |= 1 << symbol;
    }

    pub fn rule_out(&mut self, Choice { symbol, band, bit }: Choice) {
        self.open[symbol][band] &= !bit;
        self.placed[symbol][band] &= !bit;
        self.stale |= 1 << symbol;
    }

    pub fn is_full(&self) -> bool {
        self.empty == [0; 3]
    }

    pub fn symbols(&self) -> [Symbol; CELLS] {
        let mut symbols = [0; CELLS];
        for (band, symbols) in symbols.as_chunks_mut().0.iter_mut().enumerate() {
            let [_, s1, s2, s3, s4, s5, s6, s7, s8] = self.placed.map(|placed| placed[band]);
            *symbols = band::numbers([s1 | s3 | s5 | s7, s2 | s3 | s6 | s7, s4 | s5 | s6 | s7, s8]);
        }
        symbols
    }

    /// Applies singles and locked candidates until none is left, and gives the cells with two candidates.
    /// `None` is a contradiction.
    pub fn settle(&mut self) -> Option<[Band; 3]> {
        loop {
            while self.stale != 0 {
                for symbol in band::each(std::mem::take(&mut self.stale)) {
                    self.settle_symbol(symbol.trailing_zeros() as usize)?;
                }
                let [top, middle, bottom] = self.empty;
                for (symbol, open) in self.open.iter().enumerate() {
                    self.stale |= u32::from(open[0] & !top | open[1] & !middle | open[2] & !bottom != 0) << symbol;
                }
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for open in &self.open {
                    thrice |= twice & open[band];
                    twice |= once & open[band];
                    once |= open[band];
                }
                if once != self.empty[band] {
                    return None;
                }
                *pairs = twice & !thrice;
                for bit in band::each(once & !twice) {
                    self.take(self.first_choice(band, bit)?);
                }
            }
            if self.stale == 0 {
                return Some(pairs);
            }
        }
    }

    #[inline(always)]
    pub fn settle_symbol(&mut self, symbol: usize) -> Option<()> {
        let (open, placed) = (&mut self.open[symbol], &mut self.placed[symbol]);
        let by_rows = |band: usize| band::lock_rows(open[band] & self.empty[band] | placed[band]);
        let by_columns = band::lock_columns([by_rows(0), by_rows(1), by_rows(2)]);
        let mut changed = 0;
        for band in 0..3 {
            let cells = band::lock_rows(by_columns[band]);
            if cells == 0 {
                return None;
            }
            changed |= cells ^ by_columns[band];
            placed[band] = band::alone_in_row(cells);
            open[band] = cells ^ placed[band];
            self.empty[band] &= !placed[band];
        }
        self.stale |= u32::from(changed != 0) << symbol;
        Some(())
    }

    #[inline(always)]
    fn first_choice(&self, band: usize, bit: Band) -> Option<Choice> {
        let symbols = self.open.iter().rev().fold(0, |symbols, open| symbols << 1 | u32::from(open[band] & bit != 0));
        (symbols != 0).then(|| Choice { symbol: symbols.trailing_zeros() as usize, band, bit })
    }

    /// Where to branch: the cell with two candidates that sees the most empty cells, or failing that any empty one.
    pub fn choose(&self, pairs: [Band; 3]) -> Option<Choice> {
        let cells = if pairs == [0; 3] { self.empty } else { pairs };
        let mut best = 0;
        for (band, cells) in cells.into_iter().enumerate() {
            for cell in band::each(cells).map(|bit| band::first_cell(band, bit)) {
                let seen = band::PEERS[cell].iter().zip(self.empty).map(|(peers, empty)| (peers & empty).count_ones());
                best = best.max(seen.sum::<u32>() << 8 | cell as u32);
            }
        }
        let (band, bit) = band::locate(best as usize & 0xff);
        self.first_choice(band, bit)
    }
}
