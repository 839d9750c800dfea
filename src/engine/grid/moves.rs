//! A gesture on a grid, and its text in a save.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::{Cell, Entries, Symbol};
use crate::engine::error::{Error, Result};

/// One or more edits that are made, and undone, together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GridMove(pub Vec<Edit>);

/// One of the [`COLOURS`] that a cell can be painted, from 0.
pub type Colour = u8;
pub const COLOURS: Colour = 9;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    Enter(Cell, Symbol),
    /// Takes the value out, which uncovers the cell's marks.
    Erase(Cell),
    /// A whole board at once: the short way to write a solution.
    EnterAll(Entries),

    /// Writes a centre mark, and takes back any removal of it.
    Note(Cell, Symbol),
    /// Rubs a centre mark out. That is the player's opinion: never a fact, and never a mistake.
    RubOut(Cell, Symbol),
    /// Takes a centre mark out for the tutor's Apply. It is as [`Self::RubOut`] until [`Self::RestoreEliminated`].
    Eliminate(Cell, Symbol),
    RestoreEliminated,
    /// Clears a cell's centre marks without ruling anything out.
    WipeNotes(Cell),
    /// Fills in the candidates that the entries and each clue allow.
    FillByClues,
    /// Removes the app's centre marks if they are filled in, and else the player's.
    ClearNotes,

    /// Fills in the candidates that the entries allow, whatever the clues say.
    FillNotes,
    /// Rules a candidate out as a fact, filling the notes in first if need be. A step's conclusion and an imported
    /// position are written so. Striking the true candidate is a mistake.
    Strike(Cell, Symbol),
    /// In stored games: rubs a centre mark out, and strikes it where the notes are filled in.
    Unnote(Cell, Symbol),
    /// In stored games: brings back every candidate that was struck.
    ResetNotes,

    Corner(Cell, Symbol),
    Uncorner(Cell, Symbol),
    WipeCorners(Cell),
    Paint(Cell, Colour),
    Unpaint(Cell, Colour),
    /// A cage's index among the grid's cages, and its symbols in ascending order.
    StrikeCombination(usize, Vec<Symbol>),
    RestoreCombination(usize, Vec<Symbol>),

    /// Marks the position. What is entered after it is a trial.
    Checkpoint,
    /// Closes the latest checkpoint, and keeps what was done since.
    KeepTrial,
    /// Closes the latest checkpoint, and goes back to it.
    DropTrial,

    /// The player declares a puzzle done, where the app cannot tell.
    HandIn,
}

impl Edit {
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Enter(cell, _) | Self::Note(cell, _) | Self::Unnote(cell, _) | Self::Strike(cell, _) => Some(cell),
            Self::RubOut(cell, _) | Self::Eliminate(cell, _) => Some(cell),
            Self::Corner(cell, _) | Self::Uncorner(cell, _) | Self::Paint(cell, _) | Self::Unpaint(cell, _) => {
                Some(cell)
            }
            Self::Erase(cell) | Self::WipeNotes(cell) | Self::WipeCorners(cell) => Some(cell),
            Self::FillNotes | Self::FillByClues | Self::ResetNotes | Self::RestoreEliminated | Self::ClearNotes => None,
            Self::EnterAll(_) | Self::StrikeCombination(..) | Self::RestoreCombination(..) => None,
            Self::Checkpoint | Self::KeepTrial | Self::DropTrial | Self::HandIn => None,
        }
    }
}

impl GridMove {
    pub fn solution(entries: &[Option<Symbol>]) -> Self {
        Self(vec![Edit::EnterAll(entries.to_vec())])
    }

    /// As [`Self::solution`], for a puzzle whose win the rules alone do not decide.
    pub fn answer(entries: &[Option<Symbol>]) -> Self {
        Self(vec![Edit::EnterAll(entries.to_vec()), Edit::HandIn])
    }

    /// Each of the edits once, with the notes that are written first, so that none takes back an elimination.
    pub fn merged(edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut seen = BTreeSet::new();
        let distinct = edits.into_iter().filter(|edit| seen.insert(edit.clone()));
        let (mut notes, mut others): (Vec<_>, Vec<_>) = distinct.partition(|edit| matches!(edit, Edit::Note(..)));
        notes.append(&mut others);
        Self(notes)
    }

    /// A deduction's conclusion, as facts.
    pub fn deduced(place: &[(Cell, Symbol)], eliminate: &[(Cell, Symbol)]) -> Self {
        let strikes = eliminate.iter().map(|&(cell, symbol)| Edit::Strike(cell, symbol));
        Self(strikes.chain(place.iter().map(|&(cell, symbol)| Edit::Enter(cell, symbol))).collect())
    }
}

fn letter(symbol: Symbol) -> char {
    char::from(b'a' + symbol)
}

fn letters(symbols: &[Symbol]) -> String {
    symbols.iter().copied().map(letter).collect()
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
                Edit::RubOut(cell, which) => write!(f, "u{cell}{}", letter(*which)),
                Edit::Eliminate(cell, which) => write!(f, "x{cell}{}", letter(*which)),
                Edit::Corner(cell, which) => write!(f, "T{cell}{}", letter(*which)),
                Edit::Uncorner(cell, which) => write!(f, "t{cell}{}", letter(*which)),
                Edit::Paint(cell, which) => write!(f, "H{cell}{}", letter(*which)),
                Edit::Unpaint(cell, which) => write!(f, "h{cell}{}", letter(*which)),
                Edit::WipeCorners(cell) => write!(f, "Y{cell}"),
                Edit::StrikeCombination(cage, symbols) => write!(f, "S{cage}{}", letters(symbols)),
                Edit::RestoreCombination(cage, symbols) => write!(f, "s{cage}{}", letters(symbols)),
                Edit::FillByClues => f.write_str("f"),
                Edit::RestoreEliminated => f.write_str("r"),
                Edit::Checkpoint => f.write_str("P"),
                Edit::KeepTrial => f.write_str("K"),
                Edit::DropTrial => f.write_str("B"),
                Edit::HandIn => f.write_str("D"),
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
    let combination = || {
        let (cage, symbols) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
        Some((cage.parse().ok()?, symbols.chars().map(symbol).collect::<Option<Vec<_>>>()?))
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
        ("u", _) => candidate().map(|(cell, which)| Edit::RubOut(cell, which)),
        ("x", _) => candidate().map(|(cell, which)| Edit::Eliminate(cell, which)),
        ("T", _) => candidate().map(|(cell, which)| Edit::Corner(cell, which)),
        ("t", _) => candidate().map(|(cell, which)| Edit::Uncorner(cell, which)),
        ("H", _) => candidate().map(|(cell, which)| Edit::Paint(cell, which)),
        ("h", _) => candidate().map(|(cell, which)| Edit::Unpaint(cell, which)),
        ("Y", _) => rest.parse().ok().map(Edit::WipeCorners),
        ("S", _) => combination().map(|(cage, symbols)| Edit::StrikeCombination(cage, symbols)),
        ("s", _) => combination().map(|(cage, symbols)| Edit::RestoreCombination(cage, symbols)),
        ("f", "") => Some(Edit::FillByClues),
        ("r", "") => Some(Edit::RestoreEliminated),
        ("P", "") => Some(Edit::Checkpoint),
        ("K", "") => Some(Edit::KeepTrial),
        ("B", "") => Some(Edit::DropTrial),
        ("D", "") => Some(Edit::HandIn),
        ("=", _) => read_entries(rest).map(Edit::EnterAll),
        _ => None,
    }
}

impl FromStr for GridMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let edits = text.split(',').map(read_edit).collect::<Option<_>>();
        edits.map(Self).ok_or_else(|| Error::new(msg!("grid-not-a-move", text)))
    }
}
