//! What is known of each rule that is not one of the [drawn clues](super::clues): one table for each shape.
//!
//! Formats, drawing, the designer, the screen reader and the command line match on a rule's [`Form`], and read its row.

pub mod cages;
pub mod cell_marks;
pub mod edge_marks;
pub mod globals;
pub mod relation;

use self::cell_marks::CellMark;
use self::edge_marks::PairKind;
use self::globals::Global;
use super::Cell;
use super::clues::Clue;
use super::spec::{Cage, Rule};

pub enum Form<'a> {
    Global(Box<Global>),
    Edge(PairKind, [Cell; 2]),
    /// With the values that the mark lists, if it lists any.
    Cells(&'static CellMark, &'a [Cell], &'a [i32]),
    Cage(&'a Cage),
    Clue(&'a Clue),
}

impl Rule {
    pub fn form(&self) -> Form<'_> {
        match self {
            Self::Diagonals(pattern) => Form::Global(globals::diagonals(*pattern).into()),
            Self::Groups(pattern) => Form::Global(globals::groups(*pattern).into()),
            Self::AntiChess(leaper) => Form::Global(globals::anti_chess(*leaper).into()),
            Self::NonConsecutive(leaper) => Form::Global(globals::non_consecutive(*leaper).into()),
            Self::NoUnmarkedDoubles => Form::Global(globals::no_unmarked_doubles().into()),
            Self::NoUnmarkedRatio(factor) => Form::Global(globals::no_unmarked_ratio(*factor).into()),
            Self::NoUnmarkedXv => Form::Global(globals::no_unmarked_xv().into()),
            Self::Pair(kind, first, second) => Form::Edge(*kind, [*first, *second]),
            Self::ExtraDiagonal(cells) => Form::Cells(&cell_marks::DIAGONAL, cells, &[]),
            Self::ExtraGroup(cells) => Form::Cells(&cell_marks::GROUP, cells, &[]),
            Self::Bossdoku(cells) => Form::Cells(&cell_marks::GREY, cells, &[]),
            Self::Domain { cells, values } => Form::Cells(&cell_marks::DOMAIN, cells, values),
            Self::Cage(cage) => Form::Cage(cage),
            Self::Clue(clue) => Form::Clue(clue),
        }
    }

    /// Its cells, in the order in which a setter selects them. A rule of the whole grid has none.
    pub fn cells(&self) -> Vec<Cell> {
        match self.form() {
            Form::Global(_) => Vec::new(),
            Form::Edge(_, cells) => cells.into(),
            Form::Cells(_, cells, _) => cells.into(),
            Form::Cage(cage) => cage.cells.clone(),
            Form::Clue(clue) => clue.all_cells(),
        }
    }
}
