//! A month of the calendar, which is one file of the almanac.

use std::fmt;
use std::str::FromStr;

use crate::engine::date::Date;
use crate::engine::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first_day: Date,
}

impl Month {
    pub const FIRST: Self = Self { first_day: Date::FIRST_DAILY };

    pub fn of(date: Date) -> Self {
        Self { first_day: Date::new(date.year(), date.month(), 1).unwrap_or(date) }
    }

    pub fn file_name(self) -> String {
        format!("{self}.txt")
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Month {
    pub fn days(self) -> impl Iterator<Item = Date> {
        (1..=31).filter_map(move |day| Date::new(self.first_day.year(), self.first_day.month(), day))
    }

    /// The almanac's months, from its first to this one.
    pub fn and_earlier(self) -> impl Iterator<Item = Self> {
        let following =
            move |month: &Self| month.days().last().filter(|_| *month < self).map(|day| Self::of(day.next()));
        std::iter::successors((Self::FIRST <= self).then_some(Self::FIRST), following)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.first_day.year(), self.first_day.month())
    }
}

impl FromStr for Month {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let first_day = format!("{text}-01").parse();
        first_day.map(Self::of).map_err(|_| Error::new(msg!("almanac-bad-month", text)))
    }
}
