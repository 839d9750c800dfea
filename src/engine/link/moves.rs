//! A gesture on the board, and its text in a save.

use std::fmt;
use std::str::FromStr;

use super::board::{Board, Direction, Edge};
use crate::engine::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkMove {
    /// Replaces what is drawn from each end of a pair, and clears any path that it crosses: `D0:rrd:u`.
    Draw(usize, [Vec<Direction>; 2]),
    /// Takes a pair's drawing away: `C0`.
    Clear(usize),
    /// Records edges that a hint proved to be on or off: `H+12,-15`.
    Note(Vec<(Edge, bool)>),
}

impl LinkMove {
    pub(super) fn draw(board: &Board, pair: usize, strands: [&[usize]; 2]) -> Self {
        let direction =
            |step: &[usize]| Direction::ALL.into_iter().find(|&way| board.neighbour(step[0], way) == Some(step[1]));
        Self::Draw(pair, strands.map(|cells| cells.windows(2).filter_map(direction).collect()))
    }
}

fn letter(direction: Direction) -> char {
    ['u', 'l', 'r', 'd'][direction as usize]
}

impl fmt::Display for LinkMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw(pair, strands) => {
                let [first, second] =
                    strands.each_ref().map(|ways| ways.iter().copied().map(letter).collect::<String>());
                write!(f, "D{pair}:{first}:{second}")
            }
            Self::Clear(pair) => write!(f, "C{pair}"),
            Self::Note(edges) => edges.iter().enumerate().try_for_each(|(index, &(edge, on))| {
                write!(f, "{}{}{edge}", if index == 0 { 'H' } else { ',' }, if on { '+' } else { '-' })
            }),
        }
    }
}

fn read(text: &str) -> Option<LinkMove> {
    let ways = |text: &str| -> Option<_> {
        text.chars().map(|given| Direction::ALL.into_iter().find(|&way| letter(way) == given)).collect()
    };
    let note = |text: &str| match text.split_at_checked(1)? {
        (sign @ ("+" | "-"), edge) => Some((edge.parse().ok()?, sign == "+")),
        _ => None,
    };
    match text.split_at_checked(1)? {
        ("D", rest) => {
            let (pair, strands) = rest.split_once(':')?;
            let (first, second) = strands.split_once(':')?;
            Some(LinkMove::Draw(pair.parse().ok()?, [ways(first)?, ways(second)?]))
        }
        ("C", pair) => pair.parse().ok().map(LinkMove::Clear),
        ("H", edges) => edges.split(',').map(note).collect::<Option<_>>().map(LinkMove::Note),
        _ => None,
    }
}

impl FromStr for LinkMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text).ok_or_else(|| Error::new(msg!("link-bad-move", text)))
    }
}
