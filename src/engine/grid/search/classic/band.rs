//! One symbol's places in three rows, as the bits of a word, and what follows from them alone.
//!
//! A row takes ten bits: nine columns, and a spare one that stops a carry from reaching the next row.

pub type Band = u32;

const STRIDE: usize = 10;
/// Multiplying a row by this repeats it in all three.
const FIRST_COLUMN: Band = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
const ROW: Band = 0x1ff;
const SPARE: Band = FIRST_COLUMN << 9;
/// The first cell of each triad: the three cells that a row shares with a box.
const TRIADS: Band = FIRST_COLUMN * 0b001_001_001;
pub const FULL: Band = FIRST_COLUMN * ROW;

/// The band of a cell, and its bit there.
pub const fn locate(cell: usize) -> (usize, Band) {
    (cell / 27, 1 << (cell % 27 + cell % 27 / 9))
}

/// The cell of the lowest bit.
pub const fn first_cell(band: usize, cells: Band) -> usize {
    let bit = cells.trailing_zeros() as usize;
    band * 27 + bit - bit / STRIDE
}

/// Each bit on its own.
pub fn each(mut cells: Band) -> impl Iterator<Item = Band> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A number for each cell, from the cells whose number has the bit of 1, of 2, of 4 and of 8.
pub fn numbers(with_bit: [Band; 4]) -> [u8; 27] {
    let mut numbers = [0; 27];
    for (at, triad) in numbers.as_chunks_mut::<3>().0.iter_mut().enumerate() {
        // The product puts each of a triad's three bits in a byte of its own.
        let spread = |cells: &Band| ((cells >> (3 * at + at / 3) & 7) * (1 | 1 << 7 | 1 << 14)) & 0x01_01_01;
        let [first, second, third, _] = with_bit.iter().rfold(0, |sum, cells| sum << 1 | spread(cells)).to_le_bytes();
        *triad = [first, second, third];
    }
    numbers
}

/// The whole of each row that holds one of the cells.
#[inline(always)]
pub const fn rows_of(cells: Band) -> Band {
    let occupied = (cells + FULL) & SPARE;
    occupied - (occupied >> 9)
}

/// The whole of each column that holds one of the cells.
pub const fn columns_of(cells: Band) -> Band {
    ((cells | cells >> STRIDE | cells >> (2 * STRIDE)) & ROW) * FIRST_COLUMN
}

/// The cells that are alone in their row.
#[inline(always)]
pub const fn alone_in_row(cells: Band) -> Band {
    cells & !rows_of(cells & ((cells | SPARE) - FIRST_COLUMN))
}

/// For each set of occupied triads, the cells of those that can be part of one triad a row and a box.
static USABLE_TRIADS: [Band; 512] = {
    const BOX_OF_ROW: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * 6 {
        let (occupied, [top, middle, bottom]) = (at / 6, BOX_OF_ROW[at % 6]);
        let cells = 7 << (3 * top) | 7 << (STRIDE + 3 * middle) | 7 << (2 * STRIDE + 3 * bottom);
        if occupied_triads(cells) & !occupied == 0 {
            table[occupied] |= cells;
        }
        at += 1;
    }
    table
};

/// Nine bits, one a triad. The product slides the three rows into each other's gaps.
#[inline(always)]
const fn occupied_triads(cells: Band) -> usize {
    let firsts = (cells | cells >> 1 | cells >> 2) & TRIADS;
    (firsts.wrapping_mul(1 | 1 << 9 | 1 << 18) >> 18 & ROW) as usize
}

/// Applies pointing and claiming between rows and boxes. Nothing is left if the symbol cannot fit.
#[inline(always)]
pub fn lock_rows(cells: Band) -> Band {
    cells & USABLE_TRIADS[occupied_triads(cells)]
}

/// For each set of columns: that set turned one step within each box, and in the high half, two steps.
static TURNED: [u32; 512] = {
    const fn turn(columns: u32) -> u32 {
        columns >> 1 & 0b011_011_011 | columns << 2 & 0b100_100_100
    }
    let mut table = [0; 512];
    let mut columns = 0;
    while columns < 512 {
        table[columns as usize] = turn(columns) | turn(turn(columns)) << 16;
        columns += 1;
    }
    table
};

/// Applies pointing and claiming between columns and boxes: a band may use a column only if the other two
/// bands can share out the other two columns of that stack.
#[inline(always)]
pub fn lock_columns([top, middle, bottom]: [Band; 3]) -> [Band; 3] {
    let turned = |cells: Band| TURNED[((cells | cells >> STRIDE | cells >> (2 * STRIDE)) & ROW) as usize];
    let left_by = |one: u32, other: u32| {
        let shared_out = one & other.rotate_left(16);
        ((shared_out | shared_out >> 16) & ROW) * FIRST_COLUMN
    };
    let (a, b, c) = (turned(top), turned(middle), turned(bottom));
    [top & left_by(b, c), middle & left_by(a, c), bottom & left_by(a, b)]
}

/// For each cell, the others in its row, column and box.
pub static PEERS: [[Band; 3]; 81] = {
    let mut table = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        if cell != other && (cell / 9 == other / 9 || cell % 9 == other % 9 || same_box) {
            table[cell][locate(other).0] |= locate(other).1;
        }
        pair += 1;
    }
    table
};
