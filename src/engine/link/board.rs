//! Where the creatures stand, the board's geometry, and its one-line text.

use std::fmt;
use std::str::FromStr;

use crate::engine::error::{Error, Result, refuse};

pub const MAX_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
}

/// The join of two neighbouring cells: twice the earlier cell, plus one if the other is below it.
pub type Edge = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    ends: Vec<[usize; 2]>,
    letters: Vec<char>,
    creatures: Vec<Option<u8>>,
    /// For each cell, its neighbours and the edges to them.
    exits: Vec<Vec<(usize, Edge)>>,
}

impl Board {
    pub(super) fn new(width: usize, height: usize, ends: Vec<[usize; 2]>) -> Self {
        let mut creatures = vec![None; width * height];
        for (pair, cells) in ends.iter().enumerate() {
            cells.iter().for_each(|&cell| creatures[cell] = Some(pair as u8));
        }
        let letters = ('A'..='Z').take(ends.len()).collect();
        let mut board = Self { width, ends, letters, creatures, exits: Vec::new() };
        let exits = |cell| {
            let neighbours = Direction::ALL.into_iter().filter_map(|direction| board.neighbour(cell, direction));
            neighbours.map(|other| (other, board.edge_between(cell, other))).collect()
        };
        board.exits = (0..width * height).map(exits).collect();
        board
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.area() / self.width
    }

    pub fn area(&self) -> usize {
        self.creatures.len()
    }

    pub fn pairs(&self) -> usize {
        self.ends.len()
    }

    /// The cells of a pair's creatures, in reading order.
    pub fn ends(&self, pair: usize) -> [usize; 2] {
        self.ends[pair]
    }

    /// The pair whose creature stands in `cell`.
    pub fn creature(&self, cell: usize) -> Option<usize> {
        self.creatures[cell].map(usize::from)
    }

    /// The pair's letter in the board's text.
    pub fn letter(&self, pair: usize) -> char {
        self.letters[pair]
    }

    pub fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.width + 1, cell % self.width + 1)
    }

    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.width),
            Direction::Left => (!cell.is_multiple_of(self.width)).then(|| cell - 1),
            Direction::Right => (!(cell + 1).is_multiple_of(self.width)).then_some(cell + 1),
            Direction::Down => Some(cell + self.width).filter(|&below| below < self.area()),
        }
    }

    pub(super) fn exits(&self, cell: usize) -> &[(usize, Edge)] {
        &self.exits[cell]
    }

    pub(super) fn edge_between(&self, cell: usize, neighbour: usize) -> Edge {
        cell.min(neighbour) * 2 + usize::from(cell.abs_diff(neighbour) > 1)
    }

    pub(super) fn cells_of(&self, edge: Edge) -> [usize; 2] {
        [edge / 2, edge / 2 + [1, self.width][edge % 2]]
    }

    pub(super) fn has_edge(&self, edge: Edge) -> bool {
        self.exits.get(edge / 2).is_some_and(|exits| exits.iter().any(|exit| exit.1 == edge))
    }

    /// Rows of letters, with `.` where `pair_in` gives none.
    pub(super) fn rows(&self, pair_in: &dyn Fn(usize) -> Option<usize>) -> Vec<String> {
        let letter = |cell| pair_in(cell).map_or('.', |pair| self.letter(pair));
        (0..self.height()).map(|row| (row * self.width..(row + 1) * self.width).map(letter).collect()).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows(&|cell| self.creature(cell)).join("/"))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(stray) = text.chars().find(|&letter| !letter.is_ascii_alphabetic() && !"./".contains(letter)) {
            refuse!("link-bad-cell", stray);
        }
        let rows: Vec<&str> = text.split('/').collect();
        let (width, height) = (rows[0].len(), rows.len());
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            refuse!("link-uneven-row", row = row + 1, count = rows[row].len(), width);
        }
        if width.min(height) < 2 || width.max(height) > MAX_SIDE {
            refuse!("link-bad-size", most = MAX_SIDE, height, width);
        }
        let cells = rows.concat();
        let letters: Vec<char> = ('A'..='z').filter(|&letter| cells.contains(letter)).collect();
        if letters.is_empty() {
            refuse!("link-no-pairs");
        }
        let ends = letters.iter().map(|&letter| {
            let places: Vec<usize> = cells.match_indices(letter).map(|(cell, _)| cell).collect();
            places[..].try_into().map_err(|_| Error::new(msg!("link-not-a-pair", letter, count = places.len())))
        });
        let board = Self::new(width, height, ends.collect::<Result<_>>()?);
        Ok(Self { letters, ..board })
    }
}
