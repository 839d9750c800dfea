//! Calendar dates. A daily is named by year, month and day, so time zones and daylight saving cannot shift it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

impl Date {
    pub const FIRST_DAILY: Self = Self { year: 2026, month: 1, day: 1 };

    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = Self { year, month, day };
        let exists =
            (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=date.month_length()).contains(&day);
        exists.then_some(date)
    }

    pub fn year(self) -> u16 {
        self.year
    }

    pub fn month(self) -> u8 {
        self.month
    }

    pub fn day(self) -> u8 {
        self.day
    }

    pub fn month_name(self) -> &'static str {
        MONTHS[usize::from(self.month) - 1]
    }

    pub fn month_length(self) -> u8 {
        let leap = self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        match self.month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// Days since Monday 1 January of year 1: consecutive dates differ by one, and `% 7` is the weekday.
    pub fn ordinal(self) -> u32 {
        let years = u32::from(self.year) - 1;
        let months: u32 = (1..self.month).map(|month| u32::from(Self { month, ..self }.month_length())).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + u32::from(self.day) - 1
    }

    pub fn next(self) -> Self {
        Self::new(self.year, self.month, self.day + 1)
            .or(Self::new(self.year, self.month + 1, 1))
            .or(Self::new(self.year + 1, 1, 1))
            .unwrap_or(self)
    }

    pub fn previous(self) -> Self {
        match (self.month, self.day) {
            (1, 1) => Self::new(self.year - 1, 12, 31).unwrap_or(self),
            (_, 1) => {
                let before = Self { month: self.month - 1, ..self };
                Self { day: before.month_length(), ..before }
            }
            _ => Self { day: self.day - 1, ..self },
        }
    }

    /// Time zones span 26 hours, so a friend's today can be two dates ahead.
    pub fn latest_anywhere(self) -> Self {
        self.next().next()
    }

    pub fn weekday_name(self) -> &'static str {
        WEEKDAYS[self.ordinal() as usize % 7]
    }

    /// As in "25 Dec".
    pub fn short(self) -> String {
        format!("{} {}", self.day, &self.month_name()[..3])
    }

    /// As in "25 Dec 2026".
    pub fn long(self) -> String {
        format!("{} {}", self.short(), self.year)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            // A number's parser would take a leading plus.
            let mut parts = text.splitn(3, '-').filter(|part| !part.starts_with('+'));
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            Self::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
        };
        read().ok_or_else(|| Error::new(format!("\"{text}\" is not a date of the form YYYY-MM-DD.")))
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_follow_each_other_through_leap_years() {
        let mut date = Date::FIRST_DAILY;
        assert_eq!(date.ordinal() % 7, 3, "1 January 2026 is a Thursday");
        for _ in 0..3652 {
            assert_eq!(date.next().ordinal(), date.ordinal() + 1);
            assert_eq!(date.next().previous(), date);
            assert_eq!(date.to_string().parse(), Ok(date));
            date = date.next();
        }
        assert_eq!(date.to_string(), "2036-01-01");
    }

    #[test]
    fn dates_that_do_not_exist_are_refused() {
        for text in
            ["2026-02-29", "2026-13-01", "2026-00-10", "26-01-01", "2026-01", "+026-01-01", "2026-+1-01", "today"]
        {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
