//! Moments on a game's clock, stored in about a letter each.

use serde::{Deserialize, Serialize};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A number below 62 as one letter.
pub fn digit(value: u32) -> char {
    char::from(DIGITS[value as usize])
}

pub fn digit_value(letter: char) -> Option<u32> {
    DIGITS.iter().position(|&digit| char::from(digit) == letter).map(|value| value as u32)
}

pub fn whole_seconds(millis: u64) -> u32 {
    u32::try_from(millis / 1000).unwrap_or(u32::MAX)
}

/// Seconds of playing time, in order. The text holds the gaps: a letter for one below 62, and else a number in brackets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Times(Vec<u32>);

impl Times {
    pub fn seconds(&self) -> &[u32] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, seconds: u32) {
        self.0.push(seconds.max(self.last()));
    }

    pub fn truncate(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Makes it `count` long. Moments that are missing are spread evenly from the last known one to `end`.
    pub fn fit(&mut self, count: usize, end: u32) {
        self.truncate(count);
        let (start, missing) = (self.last(), (count - self.0.len()) as u64);
        let span = u64::from(end.saturating_sub(start));
        self.0.extend((1..=missing).map(|step| start + (span * step / missing) as u32));
    }

    /// The moments that either holds, each once.
    pub fn union(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort_unstable();
        self.0.dedup();
        self
    }

    /// Adds a moment unless it is there already.
    pub fn mark(&mut self, seconds: u32) {
        if let Err(place) = self.0.binary_search(&seconds) {
            self.0.insert(place, seconds);
        }
    }

    fn last(&self) -> u32 {
        self.0.last().copied().unwrap_or(0)
    }
}

impl From<Times> for String {
    fn from(times: Times) -> Self {
        let (mut text, mut before) = (Self::new(), 0);
        for seconds in times.0 {
            match seconds - std::mem::replace(&mut before, seconds) {
                gap @ ..62 => text.push(digit(gap)),
                gap => text += &format!("({gap})"),
            }
        }
        text
    }
}

impl TryFrom<String> for Times {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (mut times, mut letters) = (Self::default(), text.chars());
        while let Some(letter) = letters.next() {
            let gap = match letter {
                '(' => letters.by_ref().take_while(|&letter| letter != ')').collect::<String>().parse().ok(),
                _ => digit_value(letter),
            };
            times.0.push(gap.and_then(|gap| times.last().checked_add(gap)).ok_or("not a list of times")?);
        }
        Ok(times)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_written_as_gaps_and_read_back() {
        let times = Times(vec![0, 3, 3, 64, 126, u32::MAX]);
        assert_eq!(String::from(times.clone()), "030z(62)(4294967169)");
        assert_eq!(Times::try_from(String::from(times.clone())), Ok(times));
        for damaged in ["é", "()", "(4294967295)1", "(-1)"] {
            assert!(Times::try_from(damaged.to_string()).is_err(), "{damaged}");
        }
    }
}
