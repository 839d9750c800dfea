//! The givens of a 9x9 Sudoku that is being copied from paper, or corrected after a picture was read.

use super::keymap::KeyPress;
use crate::engine::grid::{Cell, Symbol};

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedGrid {
    pub givens: [Option<Symbol>; CELLS],
    /// The cells that the picture left in doubt, until the player enters each.
    pub doubtful: Vec<Cell>,
    pub cursor: Cell,
    /// Whether an entry moves on to the next cell, so that the puzzle can be typed as it is read.
    pub advances: bool,
    /// What [`Self::clear`] last took away.
    cleared: Option<[Option<Symbol>; CELLS]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Select(Cell),
    /// Down and right.
    Arrow(isize, isize),
    Enter(Option<Symbol>),
    Backspace,
}

impl Edit {
    pub fn of(press: &KeyPress) -> Option<Self> {
        match (press.digit(), press.key.as_str()) {
            _ if !press.is_plain() => None,
            (Some(digit), _) => Some(Self::Enter(digit.checked_sub(1))),
            (_, " " | "." | "Delete") => Some(Self::Enter(None)),
            (_, "Backspace") => Some(Self::Backspace),
            _ => press.arrow().map(|(down, right)| Self::Arrow(down, right)),
        }
    }
}

impl Default for TypedGrid {
    fn default() -> Self {
        Self { givens: [None; CELLS], doubtful: Vec::new(), cursor: 0, advances: true, cleared: None }
    }
}

impl TypedGrid {
    /// What [`Self::line`] gave.
    pub fn from_line(line: &str) -> Option<Self> {
        let cells: &[u8; CELLS] = line.as_bytes().try_into().ok()?;
        let is_sound = cells.iter().all(|cell| matches!(cell, b'.' | b'1'..=b'9'));
        is_sound.then(|| Self { givens: cells.map(|cell| cell.checked_sub(b'1')), ..Self::default() })
    }

    pub fn from_reading(line: &str, doubtful: Vec<Cell>) -> Option<Self> {
        Some(Self {
            cursor: doubtful.first().copied().unwrap_or(0),
            doubtful,
            advances: false,
            ..Self::from_line(line)?
        })
    }

    pub fn line(&self) -> String {
        self.givens.iter().map(|given| given.map_or('.', |symbol| char::from(b'1' + symbol))).collect()
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Select(cell) => self.cursor = cell,
            Edit::Arrow(down, right) => {
                let step = |from: usize, by: isize| from.saturating_add_signed(by).min(SIDE - 1);
                self.cursor = step(self.cursor / SIDE, down) * SIDE + step(self.cursor % SIDE, right);
            }
            Edit::Enter(given) => {
                self.set(given);
                self.cursor = (self.cursor + usize::from(self.advances)).min(CELLS - 1);
            }
            Edit::Backspace => {
                if self.advances && self.givens[self.cursor].is_none() {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.set(None);
            }
        }
    }

    /// Empties the grid. Straight after that, it puts the givens back.
    pub fn clear(&mut self) {
        let cleared = Some(self.givens).filter(|givens| givens.iter().any(Option::is_some));
        *self = Self { givens: self.cleared.unwrap_or([None; CELLS]), cleared, ..Self::default() };
    }

    pub fn can_restore(&self) -> bool {
        self.cleared.is_some()
    }

    fn set(&mut self, given: Option<Symbol>) {
        (self.givens[self.cursor], self.cleared) = (given, None);
        self.doubtful.retain(|&cell| cell != self.cursor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_moves_on_and_backspace_takes_it_back() {
        let mut grid = TypedGrid { cursor: 7, ..TypedGrid::default() };
        for edit in [Edit::Enter(Some(4)), Edit::Enter(None), Edit::Enter(Some(0)), Edit::Enter(Some(1))] {
            grid.apply(edit);
        }
        grid.apply(Edit::Backspace);
        assert_eq!((&grid.line()[..12], grid.cursor), (".......5.1..", 10));
        assert_eq!(TypedGrid::from_line(&grid.line()).unwrap().givens, grid.givens);
    }

    #[test]
    fn a_correction_stays_on_its_cell_and_ends_the_doubt() {
        let mut grid = TypedGrid::from_reading(&".".repeat(CELLS), vec![8, 40]).unwrap();
        grid.apply(Edit::Enter(Some(2)));
        grid.apply(Edit::Arrow(-1, 1));
        assert_eq!((grid.givens[8], grid.cursor, grid.doubtful), (Some(2), 8, vec![40]));
    }
}
