//! Where the sub-grids lie on the canvas.

use super::Cell;
use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Single,
    Sensei,
    DoubleDoku,
    Gattai3,
    Sohei,
    Butterfly,
    Flower,
    Samurai,
    Wing,
    Windmill,
    CluelessSpecial,
    CluelessExplosion,
    /// As many boards as values, one below another, with a house through each position.
    Multiverse,
}

/// The overlapping layouts are defined for this size only.
pub const OVERLAPPING_SIZE: usize = 9;

const NINE_SIDE_BY_SIDE: &[(usize, usize)] =
    &[(0, 0), (0, 9), (0, 18), (9, 0), (9, 9), (9, 18), (18, 0), (18, 9), (18, 18)];

const UNIVERSES: [Key; 9] = [
    Key("universe-alpha"),
    Key("universe-beta"),
    Key("universe-gamma"),
    Key("universe-delta"),
    Key("universe-epsilon"),
    Key("universe-zeta"),
    Key("universe-eta"),
    Key("universe-theta"),
    Key("universe-iota"),
];

impl Layout {
    /// Every layout, with its id and its name.
    pub const ALL: [(Self, &str, Key); 13] = [
        (Self::Single, "single", Key("grid-layout-single")),
        (Self::Sensei, "sensei", Key("grid-layout-sensei")),
        (Self::DoubleDoku, "doubledoku", Key("grid-layout-doubledoku")),
        (Self::Gattai3, "gattai3", Key("grid-layout-gattai3")),
        (Self::Sohei, "sohei", Key("grid-layout-sohei")),
        (Self::Butterfly, "butterfly", Key("grid-layout-butterfly")),
        (Self::Flower, "flower", Key("grid-layout-flower")),
        (Self::Samurai, "samurai", Key("grid-layout-samurai")),
        (Self::Wing, "wing", Key("grid-layout-wing")),
        (Self::Windmill, "windmill", Key("grid-layout-windmill")),
        (Self::CluelessSpecial, "clueless-special", Key("grid-layout-clueless-special")),
        (Self::CluelessExplosion, "clueless-explosion", Key("grid-layout-clueless-explosion")),
        (Self::Multiverse, "multiverse", Key("grid-layout-multiverse")),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn name(self) -> Key {
        Self::ALL[self as usize].2
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.1 == id).map(|entry| entry.0)
    }

    /// Whether the player sees one sub-grid at a time. Each then numbers its own rows from 1.
    pub fn shows_one_board_at_a_time(self) -> bool {
        self == Self::Multiverse
    }

    /// Whether several sub-grids are drawn together on one canvas, as in a Samurai.
    pub fn shows_several_boards(self) -> bool {
        self != Self::Single && !self.shows_one_board_at_a_time()
    }

    /// What the sub-grids are called, in order. Empty if they go by number.
    pub fn board_names(self) -> &'static [Key] {
        if self == Self::Multiverse { &UNIVERSES } else { &[] }
    }

    /// Whether the cells at the same position in every sub-grid form a house.
    pub fn has_position_houses(self) -> bool {
        self == Self::Multiverse
    }

    /// Whether it is a game of its own, which the variant generator and the designer do not offer.
    pub fn is_own_game(self) -> bool {
        self == Self::Multiverse
    }

    /// The top-left (row, column) of each sub-grid that is drawn as a square.
    pub fn origins(self, size: usize) -> Vec<(usize, usize)> {
        let fixed: &[(usize, usize)] = match self {
            Self::Single => &[(0, 0)],
            Self::Sensei => &[(0, 0), (6, 3)],
            Self::DoubleDoku => &[(0, 0), (3, 3)],
            Self::Gattai3 => &[(0, 3), (3, 6), (6, 0)],
            Self::Sohei => &[(0, 6), (6, 0), (6, 12), (12, 6)],
            Self::Butterfly => &[(0, 0), (0, 3), (3, 0), (3, 3)],
            Self::Flower => &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)],
            Self::Samurai => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
            Self::Wing => &[(0, 0), (0, 12), (6, 6)],
            Self::Windmill => &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
            Self::CluelessSpecial | Self::CluelessExplosion => NINE_SIDE_BY_SIDE,
            Self::Multiverse => return (0..size).map(|universe| (universe * size, 0)).collect(),
        };
        fixed.to_vec()
    }

    /// How many rows and columns the canvas has.
    pub fn canvas(self, size: usize) -> (usize, usize) {
        let corners = self.origins(size).into_iter();
        corners.fold((0, 0), |(rows, columns), (top, left)| (rows.max(top + size), columns.max(left + size)))
    }

    /// The cells of each sub-grid in reading order: those of [`Self::origins`], then the scattered one if any.
    pub fn subgrids(self, size: usize) -> Vec<Vec<Cell>> {
        let (_, width) = self.canvas(size);
        let square = |(top, left): (usize, usize), line: fn(usize) -> usize| -> Vec<Cell> {
            (0..size * size).map(|at| (top + line(at / size)) * width + left + line(at % size)).collect()
        };
        let mut subgrids: Vec<_> = self.origins(size).into_iter().map(|origin| square(origin, |line| line)).collect();
        match self {
            Self::CluelessSpecial => subgrids.push(square((0, 0), |line| 9 * (line / 3) + 3 + line % 3)),
            Self::CluelessExplosion => subgrids.push(square((0, 0), |line| 3 * line + 1)),
            _ => {}
        }
        subgrids
    }
}
