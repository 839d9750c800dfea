//! What a variant is made of.

use super::drawn::Drawn;
use super::symmetry::Symmetry;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, DiagonalPattern, GroupPattern, LARGEST_SIZE, Leaper, Numerals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub size: usize,
    pub blocks: BlockStyle,
    /// What a house holds, ascending. Empty for `1..=size`.
    pub values: Vec<i32>,
    pub numerals: Numerals,
    pub clues: Clues,
    /// The lines and marks that are drawn as well.
    pub drawn: Vec<Drawn>,
    pub layout: Layout,
    pub diagonals: Vec<DiagonalPattern>,
    pub groups: Vec<GroupPattern>,
    pub jigsaw_groups: bool,
    pub anti: Vec<Leaper>,
    /// [`Leaper::WAZIR`] is the plain non-consecutive rule.
    pub nonconsecutive: Vec<Leaper>,
    /// Whether a bar joins every consecutive pair of neighbours.
    pub consecutive_marked: bool,
    pub bossdoku: bool,
    pub domain: Option<Domain>,
    /// The symmetry of the givens and the cages.
    pub symmetry: Symmetry,
    /// The fewest and the most givens. `None` leaves it to the level.
    pub givens: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockStyle {
    /// The squarest rectangles, wider than tall.
    Usual,
    Rectangles {
        rows: usize,
        columns: usize,
    },
    Jigsaw,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    Givens,
    Killer,
    TwinKiller,
    ZeroKiller,
    KenKen,
    Greater,
}

/// A way to sort the values into classes, with which the cells are then marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    EvenOdd,
    LowHigh,
    Cyclic,
    LowMidHigh,
}

/// Choices, each with its id and its name.
pub(super) type Table<T> = [(T, &'static str, &'static str)];

pub(super) const BLOCK_STYLES: &Table<BlockStyle> = &[
    (BlockStyle::Usual, "rect", "Rectangles"),
    (BlockStyle::Jigsaw, "jigsaw", "Jigsaw"),
    (BlockStyle::None, "none", "None"),
];

pub(super) const NUMERALS: &Table<Numerals> = &[
    (Numerals::Capitals, "capitals", "A, B, C"),
    (Numerals::SmallLetters, "small", "a, b, c"),
    (Numerals::Numbers, "numbers", "10, 11, 12"),
];

impl Clues {
    pub const ALL: &Table<Self> = &[
        (Self::Givens, "givens", "Givens"),
        (Self::Killer, "killer", "Killer"),
        (Self::TwinKiller, "twin-killer", "Twin killer"),
        (Self::ZeroKiller, "zero-killer", "Zero killer"),
        (Self::KenKen, "kenken", "KenKen"),
        (Self::Greater, "greater", "Greater/less than"),
    ];
}

impl Domain {
    pub const ALL: &Table<Self> = &[
        (Self::EvenOdd, "even-odd", "Even and odd"),
        (Self::LowHigh, "low-high", "Low and high"),
        (Self::Cyclic, "cyclic", "Three cyclic"),
        (Self::LowMidHigh, "low-mid-high", "Low, middle and high"),
    ];

    /// The distinct values in each class, as in 1 4 7, 2 5 8 and 3 6 9. With few values, a class may be empty.
    pub fn classes(self, values: &[i32]) -> Vec<Vec<i32>> {
        let mut values = values.to_vec();
        values.sort_unstable();
        values.dedup();
        let count = if matches!(self, Self::EvenOdd | Self::LowHigh) { 2 } else { 3 };
        let mut classes = vec![Vec::new(); count];
        for (rank, &value) in values.iter().enumerate() {
            let class = match self {
                Self::EvenOdd => value.rem_euclid(2) as usize,
                Self::Cyclic => rank % count,
                Self::LowHigh | Self::LowMidHigh => rank * count / values.len(),
            };
            classes[class].push(value);
        }
        classes
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: 9,
            blocks: BlockStyle::Usual,
            values: Vec::new(),
            numerals: Numerals::default(),
            clues: Clues::Givens,
            drawn: Vec::new(),
            layout: Layout::Single,
            diagonals: Vec::new(),
            groups: Vec::new(),
            jigsaw_groups: false,
            anti: Vec::new(),
            nonconsecutive: Vec::new(),
            consecutive_marked: false,
            bossdoku: false,
            domain: None,
            symmetry: Symmetry::None,
            givens: None,
        }
    }
}

impl Settings {
    /// One form for settings that mean the same.
    pub(super) fn tidied(mut self) -> Self {
        self.drawn = Drawn::all().into_iter().filter(|kind| self.drawn.contains(kind)).collect();
        self.diagonals = in_order(&DiagonalPattern::ALL, &self.diagonals);
        self.groups = in_order(&GroupPattern::ALL, &self.groups);
        self.anti = in_order(&Leaper::ALL, &self.anti);
        self.nonconsecutive = in_order(&Leaper::ALL, &self.nonconsecutive);
        self.values.sort_unstable();
        if self.values.len() == self.size && (1..).zip(&self.values).all(|(usual, &value)| usual == value) {
            self.values.clear();
        }
        if let BlockStyle::Rectangles { rows, columns } = self.blocks
            && self.size <= LARGEST_SIZE
            && Blocks::usual(self.size) == (Blocks::Rectangles { rows, columns })
        {
            self.blocks = BlockStyle::Usual;
        }
        self
    }
}

fn in_order<T: Copy + PartialEq>(table: &Table<T>, chosen: &[T]) -> Vec<T> {
    table.iter().map(|entry| entry.0).filter(|item| chosen.contains(item)).collect()
}
