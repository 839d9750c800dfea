//! A position, indexed in the ways that techniques look at it.

use super::Candidate;
use crate::engine::grid::{Candidates, Cell, CellSet, Grid, Symbol, SymbolSet};

/// Houses times symbols times cells, just above what a 9x9 grid with a few extra houses has.
const SIZE_OF_A_STEP: usize = 4096;

pub struct Scan<'a> {
    pub grid: &'a Grid,
    pub candidates: &'a Candidates,
    open: Vec<SymbolSet>,
    holders: Vec<CellSet>,
    /// For each house and symbol, a bit for each of the house's cells that has it as a candidate.
    spots: Vec<u32>,
}

impl<'a> Scan<'a> {
    pub fn new(grid: &'a Grid, candidates: &'a Candidates) -> Self {
        let symbols = grid.symbols().len();
        let open: Vec<SymbolSet> = (0..grid.area()).map(|cell| candidates.open(cell)).collect();
        let mut holders = vec![CellSet::EMPTY; symbols];
        for (index, sets) in open.chunks(u32::BITS as usize).enumerate() {
            let words = transpose(sets.iter().copied(), symbols);
            holders.iter_mut().zip(words).for_each(|(holders, word)| holders.insert_word(index, word));
        }
        let mut spots = Vec::with_capacity(grid.houses().len() * symbols);
        for house in grid.houses() {
            spots.extend_from_slice(&transpose(house.cells.iter().map(|&cell| open[cell]), symbols)[..symbols]);
        }
        Self { grid, candidates, open, holders, spots }
    }

    /// What it costs to look at each symbol in each cell of each house.
    pub(super) fn steps_a_pass(&self) -> u64 {
        (1 + self.spots.len() * self.grid.size() / SIZE_OF_A_STEP) as u64
    }

    /// The candidates of an empty cell; a filled one has none.
    pub(super) fn open(&self, cell: Cell) -> SymbolSet {
        self.open[cell]
    }

    /// The cell's candidates, or none if a house may hold one of them twice.
    pub(super) fn open_singular(&self, cell: Cell) -> SymbolSet {
        if (self.open[cell] - self.singular()).is_empty() { self.open[cell] } else { SymbolSet::EMPTY }
    }

    pub(super) fn singular(&self) -> SymbolSet {
        self.grid.symbols().singular()
    }

    /// The cells that have the symbol as a candidate.
    pub(super) fn holders(&self, symbol: Symbol) -> &CellSet {
        &self.holders[usize::from(symbol)]
    }

    /// Where the symbol is a candidate in the house, as bits that index its cells.
    pub(super) fn spots(&self, house: usize, symbol: Symbol) -> u32 {
        self.spots[house * self.holders.len() + usize::from(symbol)]
    }

    /// The [`Self::spots`] of every symbol.
    pub(super) fn spots_in(&self, house: usize) -> &[u32] {
        &self.spots[house * self.holders.len()..][..self.holders.len()]
    }

    pub(super) fn cells_at(&self, house: usize, spots: u32) -> impl Iterator<Item = Cell> + Clone {
        let cells = &self.grid.houses()[house].cells;
        indices(spots).map(|index| cells[index])
    }

    /// The first and the last cell of the spots, which must not be empty.
    pub(super) fn ends(&self, house: usize, spots: u32) -> [Cell; 2] {
        let cells = &self.grid.houses()[house].cells;
        [spots.trailing_zeros(), spots.ilog2()].map(|index| cells[index as usize])
    }

    /// The cells of the house that have the symbol as a candidate.
    pub(super) fn places(&self, house: usize, symbol: Symbol) -> impl Iterator<Item = Cell> + Clone {
        self.cells_at(house, self.spots(house, symbol))
    }

    /// Those of the cells that have the symbol as a candidate.
    pub(super) fn places_among(&self, cells: &[Cell], symbol: Symbol) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(move |&cell| self.open(cell).contains(symbol))
    }

    /// The two places of a singular symbol in a full house, if it has just two.
    pub(super) fn strong_link(&self, house: usize, symbol: Symbol) -> Option<[Cell; 2]> {
        let spots = self.spots(house, symbol);
        (spots.count_ones() == 2 && self.grid.houses()[house].full).then(|| self.ends(house, spots))
    }

    /// The other ends of a candidate's strong links within houses.
    pub(super) fn partners(&self, (cell, symbol): Candidate) -> impl Iterator<Item = Cell> {
        let links = self.grid.houses_of(cell).iter().filter_map(move |&house| self.strong_link(house, symbol));
        links.map(move |[one, other]| if one == cell { other } else { one })
    }

    pub(super) fn full_houses(&self) -> impl Iterator<Item = usize> {
        self.grid.houses().iter().enumerate().filter(|(_, house)| house.full).map(|(index, _)| index)
    }

    pub(super) fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.grid.peer_set(cell).contains(other)
    }

    /// The cells that cannot hold the candidate's symbol if it is true.
    pub(super) fn clashing(&self, (cell, symbol): Candidate) -> &'a CellSet {
        if self.singular().contains(symbol) { self.grid.peer_set(cell) } else { &self.grid.rival_sets[cell] }
    }

    /// The holders of a singular symbol that lose it if any one of the cells takes it.
    pub(super) fn seeing(&self, symbol: Symbol, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        cells.into_iter().fold(*self.holders(symbol), |seers, cell| seers & *self.grid.peer_set(cell))
    }

    /// A house that holds all the cells.
    pub(super) fn house_with(&self, cells: &[Cell]) -> Option<usize> {
        let holds_all = |house: &usize| cells.iter().all(|&cell| self.grid.houses()[*house].set.contains(cell));
        self.grid.houses_of(*cells.first()?).iter().copied().find(holds_all)
    }

    /// The candidates that the cells have between them.
    pub(super) fn held_by(&self, cells: &[Cell]) -> SymbolSet {
        cells.iter().fold(SymbolSet::EMPTY, |held, &cell| held | self.open[cell])
    }

    /// Those of the symbols that are candidates in the cells.
    pub(super) fn among(&self, cells: &[Cell], symbols: SymbolSet) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for &cell in cells {
            candidates.extend((self.open[cell] & symbols).iter().map(|symbol| (cell, symbol)));
        }
        candidates
    }
}

/// For each of so many symbols, a bit for each of the sets that has it.
///
/// Taking eight symbols at a time from a table is much quicker than a loop over each set, whose length varies.
fn transpose(sets: impl DoubleEndedIterator<Item = SymbolSet> + Clone, symbols: usize) -> [u32; 32] {
    static BITS_OF_BYTE: [[u32; 8]; 256] = {
        let (mut table, mut at) = ([[0; 8]; 256], 0);
        while at < 256 * 8 {
            table[at / 8][at % 8] = (at as u32 / 8) >> (at % 8) & 1;
            at += 1;
        }
        table
    };
    let mut words = [0; 32];
    for (byte, words) in words.as_chunks_mut::<8>().0.iter_mut().take(symbols.div_ceil(8)).enumerate() {
        *words = sets.clone().rfold([0; 8], |words, set| {
            let bits = &BITS_OF_BYTE[usize::from((set.0 >> (8 * byte)) as u8)];
            std::array::from_fn(|at| words[at] << 1 | bits[at])
        });
    }
    words
}

/// The bits that are set.
pub(super) fn indices(mask: u32) -> impl Iterator<Item = usize> + Clone {
    SymbolSet(mask).iter().map(usize::from)
}

/// Visits each choice of `count` masks, none of them empty, whose union has at most `width` bits.
///
/// `visit` gets the indices chosen, as bits, and the union. Returns the operations that it took.
pub(super) fn choices(masks: &[u32], count: usize, width: usize, visit: &mut dyn FnMut(u32, u32)) -> usize {
    const OPERATIONS_A_VISIT: usize = 50;
    fn extend(
        masks: &[u32],
        left: u32,
        count: usize,
        width: u32,
        so_far: (u32, u32),
        visit: &mut dyn FnMut(u32, u32),
    ) -> usize {
        let mut operations = left.count_ones() as usize;
        for index in indices(left) {
            let (chosen, union) = (so_far.0 | 1 << index, so_far.1 | masks[index]);
            if union.count_ones() > width {
                continue;
            } else if count == 1 {
                visit(chosen, union);
                operations += OPERATIONS_A_VISIT;
            } else {
                operations += extend(masks, left & (!1 << index), count - 1, width, (chosen, union), visit);
            }
        }
        operations
    }
    // Pairs are by far the commonest, and can be told without counting.
    let but_lowest = |mask: u32| mask & mask.wrapping_sub(1);
    let is_narrow =
        |mask| if width == 2 { but_lowest(but_lowest(mask)) == 0 } else { mask.count_ones() <= width as u32 };
    let usable = masks.iter().rfold(0, |usable, &mask| usable << 1 | u32::from((mask != 0) & is_narrow(mask)));
    if usable.count_ones() as usize >= count { extend(masks, usable, count, width as u32, (0, 0), visit) } else { 0 }
}
