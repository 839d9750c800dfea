//! Countdown's input: typing a sum, and telling a tap or an upward drag on a tile from an accidental one.

use super::dial::Point;
use super::keymap::KeyPress;
use crate::engine::countdown::{Countdown, CountdownMove, CountdownState, Operator, Round};
use crate::engine::error::{Result, refuse};
use crate::engine::game::{Rules, Status};

/// A finger wobbles less than this during a tap.
const WOBBLE: f32 = 14.0;
const LEAST_PULL: f32 = 20.0;

/// A tile or an operator under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    from: Point,
    pub offset: Point,
    travelled: bool,
}

impl Pull {
    pub fn new(from: Point) -> Self {
        Self { from, offset: (0.0, 0.0), travelled: false }
    }

    pub fn drag(&mut self, to: Point) {
        self.offset = (to.0 - self.from.0, to.1 - self.from.1);
        self.travelled |= self.offset.0.abs().max(self.offset.1.abs()) >= WOBBLE;
    }

    /// Whether letting go now would play it. One that is pulled and put back is not played.
    pub fn plays(&self) -> bool {
        !self.travelled || self.offset.1 <= -LEAST_PULL
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumKey {
    Digit(u8),
    Operator(Operator),
    Enter,
    Back,
}

impl SumKey {
    pub fn read(press: &KeyPress) -> Option<Self> {
        // Signs come first, since many layouts put them on the digit keys.
        let typed = press.key.parse::<char>().ok();
        let signed = |operator: &Operator| typed == Some(operator.key()) || typed == Some(operator.sign());
        // There are no notes here, so what Shift types on a digit key is meant as typed, and so is a bracket.
        let is_other = typed.is_some_and(|typed| "()".contains(typed) || (press.shift && !typed.is_ascii_digit()));
        let digit = press.digit().filter(|_| !is_other);
        match press.key.as_str() {
            _ if !press.is_plain() => None,
            _ if press.letter() == Some('x') => Some(Self::Operator(Operator::Multiply)),
            "Enter" | " " | "=" => Some(Self::Enter),
            "Backspace" | "Delete" => Some(Self::Back),
            _ => Operator::ALL.into_iter().find(signed).map(Self::Operator).or(digit.map(Self::Digit)),
        }
    }
}

/// The moves that a key makes. `typed` holds digits that may yet become a longer tile, as 5 may become 50.
pub fn type_key(round: &Round, state: &CountdownState, typed: &mut String, key: SumKey) -> Result<Vec<CountdownMove>> {
    let mut digits = std::mem::take(typed);
    match key {
        SumKey::Digit(_) if state.total().is_some() && state.armed().is_none() => {
            refuse!("countdown-operator-first")
        }
        SumKey::Digit(digit) => digits.push(char::from(b'0' + digit)),
        SumKey::Back if digits.pop().is_some() => {
            *typed = digits;
            return Ok(Vec::new());
        }
        SumKey::Back => return Ok(state.sequence().last().map(|_| CountdownMove::TakeBack).into_iter().collect()),
        SumKey::Operator(_) | SumKey::Enter => {}
    }
    let unused = || (0..round.tiles.len()).filter(|&tile| !state.is_used(tile));
    let face = |tile: usize| round.tiles[tile].to_string();
    let tile = unused().find(|&tile| face(tile) == digits).map(CountdownMove::Tile);
    let may_grow = unused().map(face).any(|face| face != digits && face.starts_with(&digits));
    let mut after = state.clone();
    let placed = tile.map(|tile| Countdown::apply(round, &mut after, &tile));
    if matches!(key, SumKey::Digit(_)) && may_grow && Countdown::status(round, &after) != Status::Won {
        *typed = digits;
        return Ok(Vec::new());
    }
    if placed.transpose()?.is_none() && !digits.is_empty() {
        refuse!("countdown-no-such-tile", digits);
    }
    let operator = if let SumKey::Operator(operator) = key { Some(CountdownMove::Operator(operator)) } else { None };
    Ok(tile.into_iter().chain(operator).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sequence, then a bar and the digits that wait.
    fn typing(keys: &str) -> Result<String> {
        let round: Round = "50 100 5 1 10 3 = 155".parse()?;
        let (mut state, mut typed) = (CountdownState::default(), String::new());
        for key in keys.chars() {
            let name = if key == '<' { "Backspace".to_string() } else { key.to_string() };
            let press = KeyPress { code: format!("Digit{key}"), key: name, ..KeyPress::default() };
            for action in type_key(&round, &state, &mut typed, SumKey::read(&press).unwrap())? {
                Countdown::apply(&round, &mut state, &action)?;
            }
        }
        Ok(format!("{}|{typed}", state.text(&round, Operator::key)))
    }

    #[test]
    fn a_number_is_placed_once_it_can_be_no_other() {
        let cases = [
            ("3", "3|"),
            ("5", "|5"),
            ("5x10", "5 *|10"),
            ("5*10=", "5 * 10|"),
            ("100/10", "100 / 10|"),
            ("10<+", "1 +|"),
            ("3+50<", "3 +|"),
            ("<", "|"),
            ("1=+3+5", "1 + 3 +|5"),
            ("3*50+5", "3 * 50 + 5|"),
        ];
        for (keys, expected) in cases {
            assert_eq!(typing(keys).unwrap(), expected, "{keys}");
        }
    }

    #[test]
    fn a_number_that_cannot_be_placed_is_refused_with_the_reason() {
        let reason = |keys| typing(keys).unwrap_err().to_string();
        assert_eq!(reason("8"), "There is no 8 among the tiles left.");
        assert_eq!(reason("35"), "Choose an operator first.");
        assert_eq!(reason("10-50"), "10 − 50 is negative.");
    }

    #[test]
    fn a_sign_on_a_digit_key_is_the_sign() {
        let star = KeyPress { code: "Digit8".into(), key: "*".into(), shift: true, ..KeyPress::default() };
        assert_eq!(SumKey::read(&star), Some(SumKey::Operator(Operator::Multiply)));
    }

    #[test]
    fn another_sign_on_a_digit_key_plays_no_tile() {
        let read = |code: &str, key: &str, shift| {
            SumKey::read(&KeyPress { code: code.into(), key: key.into(), shift, ..KeyPress::default() })
        };
        assert_eq!([read("Digit9", "(", true), read("Digit5", "(", false), read("Digit1", "!", true)], [None; 3]);
        assert_eq!([read("Digit7", "7", true), read("Digit7", "è", false)], [Some(SumKey::Digit(7)); 2]);
        assert_eq!(read("KeyX", "ч", false), Some(SumKey::Operator(Operator::Multiply)));
    }

    #[test]
    fn a_tap_or_an_upward_pull_plays_and_nothing_else_does() {
        let plays = |points: &[Point]| {
            let mut pull = Pull::new((0.0, 0.0));
            points.iter().for_each(|&point| pull.drag(point));
            pull.plays()
        };
        assert!(plays(&[(3.0, 4.0)]) && plays(&[(30.0, -60.0)]));
        assert!(!plays(&[(0.0, 60.0)]) && !plays(&[(60.0, 0.0)]) && !plays(&[(0.0, -60.0), (0.0, 0.0)]));
    }
}
