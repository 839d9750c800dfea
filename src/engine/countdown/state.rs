//! The sequence that the player has built, and the moves that change it.

use std::fmt;
use std::str::FromStr;

use super::round::{Operator, Round};
use crate::engine::error::{Error, Result, refuse};
use crate::engine::game::Status;

pub const TILES: usize = 6;

/// A tile is named by its place in [`Round::tiles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Tile(usize),
    Operator(Operator),
}

impl Token {
    pub(super) fn action(self) -> CountdownMove {
        match self {
            Self::Tile(tile) => CountdownMove::Tile(tile),
            Self::Operator(operator) => CountdownMove::Operator(operator),
        }
    }

    /// Its number in a mark: the six tiles come first, and then the operators.
    pub fn cell(self) -> usize {
        match self {
            Self::Tile(tile) => tile,
            Self::Operator(operator) => TILES + operator as usize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountdownMove {
    Tile(usize),
    /// Arms an operator, in place of any that is armed.
    Operator(Operator),
    /// An operator and a tile at once, as a hint plays them.
    Combine(Operator, usize),
    /// Removes the last token, so that taking back a number leaves its operator armed.
    TakeBack,
    GiveUp,
}

impl fmt::Display for CountdownMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => write!(f, "T{tile}"),
            Self::Operator(operator) => write!(f, "{}", operator.key()),
            Self::Combine(operator, tile) => write!(f, "{}T{tile}", operator.key()),
            Self::TakeBack => f.write_str("B"),
            Self::GiveUp => f.write_str("G"),
        }
    }
}

impl FromStr for CountdownMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let operator = Operator::ALL.into_iter().find(|operator| text.starts_with(operator.key()));
        let rest = &text[usize::from(operator.is_some())..];
        match (operator, rest.strip_prefix('T').and_then(|tile| tile.parse().ok()), rest) {
            (Some(operator), Some(tile), _) => Ok(Self::Combine(operator, tile)),
            (None, Some(tile), _) => Ok(Self::Tile(tile)),
            (Some(operator), _, "") => Ok(Self::Operator(operator)),
            (None, _, "B") => Ok(Self::TakeBack),
            (None, _, "G") => Ok(Self::GiveUp),
            _ => refuse!("countdown-bad-move", text),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CountdownState {
    sequence: Vec<Token>,
    /// The running total after each tile.
    totals: Vec<u64>,
    gave_up: bool,
}

impl CountdownState {
    pub fn sequence(&self) -> &[Token] {
        &self.sequence
    }

    pub fn total(&self) -> Option<u64> {
        self.totals.last().copied()
    }

    /// The operator that is waiting for a tile.
    pub fn armed(&self) -> Option<Operator> {
        match self.sequence.last() {
            Some(Token::Operator(operator)) => Some(*operator),
            _ => None,
        }
    }

    pub fn is_used(&self, tile: usize) -> bool {
        self.sequence.contains(&Token::Tile(tile))
    }

    pub fn tiles_used(&self) -> usize {
        self.totals.len()
    }

    /// Whether a move is legal now. The view greys the tiles and operators whose moves are not.
    pub fn allows(&self, round: &Round, action: CountdownMove) -> bool {
        self.clone().apply(round, action).is_ok()
    }

    /// The sequence as in `75 + 50 * 6`, with operators written by [`Operator::key`] or [`Operator::sign`].
    pub fn text(&self, round: &Round, write: fn(Operator) -> char) -> String {
        let word = |token: &Token| match *token {
            Token::Tile(tile) => round.tiles[tile].to_string(),
            Token::Operator(operator) => write(operator).to_string(),
        };
        self.sequence.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn status(&self, round: &Round) -> Status {
        match self.total() {
            _ if self.gave_up => Status::GaveUp,
            Some(total) if total == round.target => Status::Won,
            _ => Status::Playing,
        }
    }

    pub(super) fn apply(&mut self, round: &Round, action: CountdownMove) -> Result<()> {
        if self.status(round) != Status::Playing {
            refuse!("countdown-over");
        }
        match action {
            CountdownMove::Tile(tile) => self.place(round, self.armed(), tile)?,
            CountdownMove::Combine(operator, tile) => self.place(round, Some(operator), tile)?,
            CountdownMove::Operator(_) if self.totals.is_empty() => refuse!("countdown-number-first"),
            CountdownMove::Operator(_) if self.tiles_used() == round.tiles.len() => refuse!("countdown-no-tiles"),
            CountdownMove::Operator(operator) => self.arm(operator),
            CountdownMove::TakeBack => match self.sequence.pop() {
                Some(Token::Tile(_)) => self.totals.truncate(self.totals.len() - 1),
                Some(Token::Operator(_)) => {}
                None => refuse!("countdown-nothing-back"),
            },
            CountdownMove::GiveUp => self.gave_up = true,
        }
        Ok(())
    }

    fn arm(&mut self, operator: Operator) {
        self.sequence.pop_if(|last| matches!(last, Token::Operator(_)));
        self.sequence.push(Token::Operator(operator));
    }

    fn place(&mut self, round: &Round, operator: Option<Operator>, tile: usize) -> Result<()> {
        let Some(&value) = round.tiles.get(tile).filter(|_| !self.is_used(tile)) else {
            refuse!("countdown-not-in-tray");
        };
        let total = match (self.total(), operator) {
            (None, None) => value,
            (None, Some(_)) => refuse!("countdown-number-first"),
            (Some(_), None) => refuse!("countdown-operator-first"),
            (Some(total), Some(operator)) => {
                let total = match operator.apply(total, value) {
                    Some(total) => total,
                    None if operator == Operator::Divide => refuse!("countdown-fraction", total, value),
                    None => refuse!("countdown-negative", total, value),
                };
                self.arm(operator);
                total
            }
        };
        self.sequence.push(Token::Tile(tile));
        self.totals.push(total);
        Ok(())
    }
}
