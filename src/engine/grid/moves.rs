//! A gesture on a grid, and its text in a save.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Entries, Symbol};
use crate::engine::error::{Error, Result};

/// One or more edits that are made, and undone, together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GridMove(pub Vec<Edit>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Enter(Cell, Symbol),
    /// Takes the value out, which uncovers the cell's notes.
    Erase(Cell),
    /// Writes a note, and takes back any strike on it.
    Note(Cell, Symbol),
    /// Rubs a note out. Where the app has filled the notes in, that rules the candidate out.
    Unnote(Cell, Symbol),
    /// Clears a cell's notes without ruling anything out.
    WipeNotes(Cell),
    /// Rules a candidate out of the app's notes, filling them in first if need be.
    Strike(Cell, Symbol),
    FillNotes,
    /// Brings back every candidate that was struck.
    ResetNotes,
    /// Removes the app's notes if they are filled in, and else the player's.
    ClearNotes,
    /// A whole board at once: the short way to write a solution.
    EnterAll(Entries),
}

impl Edit {
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Enter(cell, _) | Self::Note(cell, _) | Self::Unnote(cell, _) | Self::Strike(cell, _) => Some(cell),
            Self::Erase(cell) | Self::WipeNotes(cell) => Some(cell),
            Self::FillNotes | Self::ResetNotes | Self::ClearNotes | Self::EnterAll(_) => None,
        }
    }
}

impl GridMove {
    pub fn solution(entries: &[Option<Symbol>]) -> Self {
        Self(vec![Edit::EnterAll(entries.to_vec())])
    }

    /// The move that applies a deduction.
    pub fn deduced(place: &[(Cell, Symbol)], eliminate: &[(Cell, Symbol)]) -> Self {
        let strikes = eliminate.iter().map(|&(cell, symbol)| Edit::Strike(cell, symbol));
        Self(strikes.chain(place.iter().map(|&(cell, symbol)| Edit::Enter(cell, symbol))).collect())
    }
}

fn letter(symbol: Symbol) -> char {
    char::from(b'a' + symbol)
}

fn symbol(letter: char) -> Option<Symbol> {
    letter.is_ascii_lowercase().then(|| letter as u8 - b'a')
}

/// A letter for each symbol, and a dot for an empty cell or a hole.
pub fn write_entries(entries: &[Option<Symbol>]) -> String {
    entries.iter().map(|entry| entry.map_or('.', letter)).collect()
}

/// `None` for a text that [`write_entries`] could not have written.
pub fn read_entries(text: &str) -> Option<Entries> {
    text.chars().map(|letter| if letter == '.' { Some(None) } else { symbol(letter).map(Some) }).collect()
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, edit) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            match edit {
                Edit::Enter(cell, symbol) => write!(f, "V{cell}{}", letter(*symbol)),
                Edit::Erase(cell) => write!(f, "E{cell}"),
                Edit::Note(cell, symbol) => write!(f, "N{cell}{}", letter(*symbol)),
                Edit::Unnote(cell, symbol) => write!(f, "U{cell}{}", letter(*symbol)),
                Edit::WipeNotes(cell) => write!(f, "W{cell}"),
                Edit::Strike(cell, symbol) => write!(f, "X{cell}{}", letter(*symbol)),
                Edit::FillNotes => f.write_str("F"),
                Edit::ResetNotes => f.write_str("R"),
                Edit::ClearNotes => f.write_str("C"),
                Edit::EnterAll(entries) => write!(f, "={}", write_entries(entries)),
            }?;
        }
        Ok(())
    }
}

fn read_edit(text: &str) -> Option<Edit> {
    let (kind, rest) = text.split_at_checked(1)?;
    let candidate = || {
        let (cell, last) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
        Some((cell.parse().ok()?, symbol(last.chars().next()?)?))
    };
    match (kind, rest) {
        ("V", _) => candidate().map(|(cell, symbol)| Edit::Enter(cell, symbol)),
        ("N", _) => candidate().map(|(cell, symbol)| Edit::Note(cell, symbol)),
        ("U", _) => candidate().map(|(cell, symbol)| Edit::Unnote(cell, symbol)),
        ("X", _) => candidate().map(|(cell, symbol)| Edit::Strike(cell, symbol)),
        ("E", _) => rest.parse().ok().map(Edit::Erase),
        ("W", _) => rest.parse().ok().map(Edit::WipeNotes),
        ("F", "") => Some(Edit::FillNotes),
        ("R", "") => Some(Edit::ResetNotes),
        ("C", "") => Some(Edit::ClearNotes),
        ("=", _) => read_entries(rest).map(Edit::EnterAll),
        _ => None,
    }
}

impl FromStr for GridMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let edits = text.split(',').map(read_edit).collect::<Option<_>>();
        edits.map(Self).ok_or_else(|| Error::new(format!("\"{text}\" is not a move on a grid.")))
    }
}
