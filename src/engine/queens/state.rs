//! The player's marks, and the moves that change them.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::cells::Cells;
use crate::engine::error::{Error, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Empty,
    Cross,
    Queen,
}

impl Marking {
    /// What a tap turns it into.
    pub fn next(self) -> Self {
        match self {
            Self::Empty => Self::Cross,
            Self::Cross => Self::Queen,
            Self::Queen => Self::Empty,
        }
    }

    fn letter(self) -> char {
        ['E', 'X', 'Q'][self as usize]
    }
}

/// Cells that are marked, and undone, together. Its text is like `X3,X4,Q12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueensMove(pub Vec<(usize, Marking)>);

impl QueensMove {
    pub(super) fn all(cells: impl Iterator<Item = usize>, marking: Marking) -> Self {
        Self(cells.map(|cell| (cell, marking)).collect())
    }
}

impl fmt::Display for QueensMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (cell, marking)) in self.0.iter().enumerate() {
            write!(f, "{}{}{cell}", if index == 0 { "" } else { "," }, marking.letter())?;
        }
        Ok(())
    }
}

impl FromStr for QueensMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |part: &str| {
            let markings = [Marking::Empty, Marking::Cross, Marking::Queen];
            markings.into_iter().find_map(|marking| Some((part.strip_prefix(marking.letter())?.parse().ok()?, marking)))
        };
        let edits = text.split(',').map(read).collect::<Option<_>>();
        edits.map(Self).ok_or_else(|| Error::new(msg!("queens-bad-move", text)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueensState(Vec<Marking>);

impl QueensState {
    pub(super) fn new(board: &Board) -> Self {
        Self(vec![Marking::Empty; board.size() * board.size()])
    }

    pub(super) fn apply(&mut self, action: &QueensMove) -> Result<()> {
        if let Some((cell, _)) = action.0.iter().find(|(cell, _)| *cell >= self.0.len()) {
            refuse!("queens-no-cell", number = cell);
        }
        action.0.iter().for_each(|&(cell, marking)| self.0[cell] = marking);
        Ok(())
    }

    pub fn marking(&self, cell: usize) -> Marking {
        self.0[cell]
    }

    pub(super) fn marked(&self, marking: Marking) -> Cells {
        (0..self.0.len()).filter(|&cell| self.0[cell] == marking).collect()
    }

    pub fn queens(&self) -> Vec<usize> {
        self.marked(Marking::Queen).iter().collect()
    }

    /// The queens that share a row, column or region with another, or touch one.
    pub fn conflicts(&self, board: &Board) -> Vec<usize> {
        (self.marked(Marking::Queen) & self.attacked(board)).iter().collect()
    }

    /// The unmarked cells that a queen rules out.
    pub fn automatic_crosses(&self, board: &Board) -> Vec<usize> {
        (self.marked(Marking::Empty) & self.attacked(board)).iter().collect()
    }

    /// On a solved board, the column of each row's queen.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn columns(&self, board: &Board) -> Vec<usize> {
        self.queens().iter().map(|cell| cell % board.size()).collect()
    }

    pub fn tap(&self, cell: usize) -> QueensMove {
        QueensMove(vec![(cell, self.0[cell].next())])
    }

    /// A drag over `cells` paints X marks, or wipes them if it began on one. It leaves queens alone.
    pub fn paint(&self, cells: &[usize]) -> Option<QueensMove> {
        let wiping = self.0[*cells.first()?] == Marking::Cross;
        let (old, new) = if wiping { (Marking::Cross, Marking::Empty) } else { (Marking::Empty, Marking::Cross) };
        let changed = self.marked(old) & cells.iter().copied().collect();
        (!changed.is_empty()).then(|| QueensMove::all(changed.iter(), new))
    }

    fn attacked(&self, board: &Board) -> Cells {
        self.marked(Marking::Queen).iter().fold(Cells::default(), |cells, queen| cells | board.attacked_by(queen))
    }
}
