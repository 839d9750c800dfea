//! What a variant is made of.

use super::drawn::Drawn;
use super::symmetry::Symmetry;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::{Blocks, DiagonalPattern, GroupPattern, LARGEST_SIZE, Leaper, Numerals};
use crate::engine::text::Key;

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
pub(super) type Table<T, Name = Key> = [(T, &'static str, Name)];

pub(super) const BLOCK_STYLES: &Table<BlockStyle> = &[
    (BlockStyle::Usual, "rect", Key("option-blocks-rect")),
    (BlockStyle::Jigsaw, "jigsaw", Key("option-blocks-jigsaw")),
    (BlockStyle::None, "none", Key("option-blocks-none")),
];

pub(super) const NUMERALS: &Table<Numerals> = &[
    (Numerals::Capitals, "capitals", Key("option-numerals-capitals")),
    (Numerals::SmallLetters, "small", Key("option-numerals-small")),
    (Numerals::Numbers, "numbers", Key("option-numerals-numbers")),
];

impl Clues {
    pub const ALL: &Table<Self> = &[
        (Self::Givens, "givens", Key("option-clues-givens")),
        (Self::Killer, "killer", Key("option-clues-killer")),
        (Self::TwinKiller, "twin-killer", Key("option-clues-twin-killer")),
        (Self::ZeroKiller, "zero-killer", Key("option-clues-zero-killer")),
        (Self::KenKen, "kenken", Key("option-clues-kenken")),
        (Self::Greater, "greater", Key("option-clues-greater")),
    ];
}

impl Domain {
    pub const ALL: &Table<Self> = &[
        (Self::EvenOdd, "even-odd", Key("option-domain-even-odd")),
        (Self::LowHigh, "low-high", Key("option-domain-low-high")),
        (Self::Cyclic, "cyclic", Key("option-domain-cyclic")),
        (Self::LowMidHigh, "low-mid-high", Key("option-domain-low-mid-high")),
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

fn in_order<T: Copy + PartialEq, Name>(table: &Table<T, Name>, chosen: &[T]) -> Vec<T> {
    table.iter().map(|entry| entry.0).filter(|item| chosen.contains(item)).collect()
}
