//! The named diagonal patterns and group patterns, and the cells that they cover.

use super::spec::{Blocks, DiagonalPattern, GroupPattern};
use super::{Cell, Grid, HouseKind};
use crate::engine::error::{Result, refuse};
use crate::engine::text::Key;

impl DiagonalPattern {
    /// Every pattern, with its id and its name.
    pub const ALL: [(Self, &str, Key); 5] = [
        (Self::Main, "main", Key("grid-pattern-main")),
        (Self::BoldX, "bold-x", Key("grid-pattern-bold-x")),
        (Self::LargeX, "large-x", Key("grid-pattern-large-x")),
        (Self::Snowflake, "snowflake", Key("grid-pattern-snowflake")),
        (Self::Argyle, "argyle", Key("grid-pattern-argyle")),
    ];

    /// How far each line lies from a main diagonal, on either side of it.
    fn offsets(self, size: usize) -> Vec<usize> {
        match self {
            Self::Main => vec![0],
            Self::BoldX => vec![0, 1],
            Self::LargeX => vec![0, 2],
            Self::Snowflake => vec![0, size / 2],
            Self::Argyle => vec![1, size / 2],
        }
    }

    /// Its lines in one sub-grid, each from the top down, as indices into the sub-grid's cells.
    pub fn lines(self, size: usize) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for offset in self.offsets(size) {
            for (top, left) in [(0, offset), (offset, 0)].into_iter().take(if offset == 0 { 1 } else { 2 }) {
                lines.push((0..size - offset).map(|step| (top + step) * size + left + step).collect());
                lines.push((0..size - offset).map(|step| (top + step) * size + size - 1 - left - step).collect());
            }
        }
        lines
    }
}

impl GroupPattern {
    /// Every pattern, with its id and its name.
    pub const ALL: [(Self, &str, Key); 7] = [
        (Self::Disjoint, "disjoint", Key("grid-pattern-disjoint")),
        (Self::WarpDown, "warp-down", Key("grid-pattern-warp-down")),
        (Self::WarpUp, "warp-up", Key("grid-pattern-warp-up")),
        (Self::Windoku, "windoku", Key("grid-pattern-windoku")),
        (Self::CentreDot, "centre-dot", Key("grid-pattern-centre-dot")),
        (Self::Asterisk, "asterisk", Key("grid-pattern-asterisk")),
        (Self::Girandola, "girandola", Key("grid-pattern-girandola")),
    ];

    pub fn name(self) -> Key {
        Self::ALL[self as usize].2
    }

    pub fn sentence(self) -> Key {
        match self {
            Self::Disjoint => Key("rule-disjoint"),
            Self::WarpDown => Key("rule-warp-down"),
            Self::WarpUp => Key("rule-warp-up"),
            Self::Windoku => Key("rule-windoku"),
            Self::CentreDot => Key("rule-centre-dot"),
            Self::Asterisk => Key("rule-asterisk"),
            Self::Girandola => Key("rule-girandola"),
        }
    }
}

/// One group of a [`GroupPattern`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternGroup {
    pub subgrid: usize,
    /// The group's index within its sub-grid. Hidden groups come last.
    pub number: usize,
    pub cells: Vec<Cell>,
    /// Windoku's scattered groups follow from its windows, and are not drawn.
    pub hidden: bool,
}

impl Grid {
    /// The pattern's lines in every sub-grid, each from the top down.
    pub fn diagonal_lines(&self, pattern: DiagonalPattern) -> Vec<Vec<Cell>> {
        let lines = pattern.lines(self.size());
        let placed = |cells: &[Cell], line: &[usize]| line.iter().map(|&at| cells[at]).collect();
        self.subgrids.iter().flat_map(|cells| lines.iter().map(|line| placed(cells, line))).collect()
    }

    /// The pattern's groups in every sub-grid, or why it does not fit. It fits if it is one of the grid's rules.
    pub fn pattern_groups(&self, pattern: GroupPattern) -> Result<Vec<PatternGroup>> {
        let size = self.size();
        let drawn = if pattern == GroupPattern::Windoku { (size.isqrt() - 1).pow(2) } else { size };
        let mut groups = Vec::new();
        for (subgrid, cells) in self.subgrids.iter().enumerate() {
            for (number, group) in self.groups_within(pattern, cells)?.into_iter().enumerate() {
                let cells = group.into_iter().map(|at| cells[at]).collect();
                groups.push(PatternGroup { subgrid, number, cells, hidden: number >= drawn });
            }
        }
        Ok(groups)
    }

    /// As indices into `cells`, which are those of one sub-grid.
    fn groups_within(&self, pattern: GroupPattern, cells: &[Cell]) -> Result<Vec<Vec<usize>>> {
        let size = self.size();
        let sorted_by = |group_of: &dyn Fn(usize, usize) -> usize| {
            let mut groups = vec![Vec::new(); size];
            (0..size * size).for_each(|at| groups[group_of(at / size, at % size)].push(at));
            groups
        };
        let fixed: [usize; 9] = match pattern {
            GroupPattern::WarpDown => return Ok(sorted_by(&|row, column| (column + size - row) % size)),
            GroupPattern::WarpUp => return Ok(sorted_by(&|row, column| (row + column) % size)),
            GroupPattern::Windoku if size.isqrt().pow(2) != size => {
                refuse!("grid-windoku-size", size)
            }
            GroupPattern::Windoku => return Ok(sorted_by(&|row, column| window(size.isqrt(), row, column))),
            GroupPattern::Disjoint => {
                let blocks = if self.spec.blocks == Blocks::None { &Blocks::usual(size) } else { &self.spec.blocks };
                return match *blocks {
                    Blocks::None => refuse!("grid-disjoint-needs-blocks", size),
                    Blocks::Rectangles { rows, columns } => {
                        Ok(sorted_by(&|row, column| row % rows * columns + column % columns))
                    }
                    Blocks::Jigsaw(_) => Ok(self.disjoint_jigsaw_groups(cells)),
                };
            }
            _ if size != 9 => refuse!("grid-pattern-size", pattern = pattern.name(), size),
            GroupPattern::CentreDot => [10, 13, 16, 37, 40, 43, 64, 67, 70],
            GroupPattern::Asterisk => [13, 20, 24, 37, 40, 43, 56, 60, 67],
            GroupPattern::Girandola => [0, 8, 13, 37, 40, 43, 67, 72, 80],
        };
        Ok(vec![fixed.to_vec()])
    }

    /// The groups are short while the pieces do not cover the sub-grid.
    fn disjoint_jigsaw_groups(&self, cells: &[Cell]) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.size()];
        for piece in self.houses.iter().filter(|house| house.kind == HouseKind::Block) {
            let members: Vec<usize> = (0..cells.len()).filter(|&at| piece.set.contains(cells[at])).collect();
            if members.len() == self.size() {
                groups.iter_mut().zip(members).for_each(|(group, at)| group.push(at));
            }
        }
        groups
    }
}

/// The Windoku group of a cell: the windows in reading order, then the hidden groups.
fn window(side: usize, row: usize, column: usize) -> usize {
    let across = side - 1;
    let band = |line: usize| (!line.is_multiple_of(side + 1)).then(|| line / (side + 1));
    match (band(row), band(column)) {
        (Some(row), Some(column)) => row * across + column,
        (Some(row), None) => across * across + row,
        (None, Some(column)) => across * side + column,
        (None, None) => side * side - 1,
    }
}
