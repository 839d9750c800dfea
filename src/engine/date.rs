//! Calendar dates. A daily is named by year, month and day, so time zones and daylight saving cannot shift it.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::Month;

use super::error::{Error, Result};

/// A day of the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

/// Which parts of a date are written.
#[derive(Clone, Copy)]
pub enum Style {
    /// As in "25 Dec".
    Short,
    /// As in "25 Dec 2026".
    Long,
    /// As in "Friday 25 Dec 2026".
    LongWithWeekday,
    /// As in "Friday 25 December".
    FullWithoutYear,
    /// As in "Friday 25 December 2026".
    Full,
    /// As in "December 2026".
    Month,
    /// As in "Friday".
    Weekday,
    /// As in "Fri".
    ShortWeekday,
}

type Writer = fn(Date, Style) -> String;

thread_local! {
    static WRITER: Cell<Writer> = const { Cell::new(Date::in_british) };
}

/// The page has its dates written for the reader's locale. Elsewhere they are in British English.
pub fn write_with(writer: Writer) {
    WRITER.set(writer);
}

impl Date {
    pub const FIRST_DAILY: Self = Self::new_year(2026);
    const EARLIEST: Self = Self::new_year(1);
    const LATEST: Self = Self(time::Date::MAX);

    const fn new_year(year: i32) -> Self {
        match time::Date::from_calendar_date(year, Month::January, 1) {
            Ok(date) => Self(date),
            Err(_) => panic!("the year is out of range"),
        }
    }

    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = Self(time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?);
        (date >= Self::EARLIEST).then_some(date)
    }

    pub fn year(self) -> u16 {
        self.0.year() as u16
    }

    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn day(self) -> u8 {
        self.0.day()
    }

    pub fn month_length(self) -> u8 {
        self.0.month().length(self.0.year())
    }

    /// Days since Monday 1 January of year 1: consecutive dates differ by one, and `% 7` is the weekday.
    pub fn ordinal(self) -> u32 {
        self.0.to_julian_day().abs_diff(Self::EARLIEST.0.to_julian_day())
    }

    /// So many days later, or earlier if `days` is negative. It stops at the ends of the calendar.
    pub fn add_days(self, days: i32) -> Self {
        let end = if days < 0 { Self::EARLIEST } else { Self::LATEST };
        let moved = time::Date::from_julian_day(self.0.to_julian_day().saturating_add(days));
        moved.map_or(end, Self).max(Self::EARLIEST)
    }

    pub fn next(self) -> Self {
        self.add_days(1)
    }

    pub fn previous(self) -> Self {
        self.add_days(-1)
    }

    /// The same day of the next or the previous month, or its last day if it is too short.
    pub fn step_month(self, forwards: bool) -> Self {
        let (day, length) = (i32::from(self.day()), i32::from(self.month_length()));
        let within = self.add_days(if forwards { length - day + 1 } else { -day });
        within.0.replace_day(self.day().min(within.month_length())).map_or(self, Self)
    }

    /// Time zones span 26 hours, so a friend's today can be two dates ahead.
    pub fn latest_anywhere(self) -> Self {
        self.next().next()
    }

    pub fn days_from_monday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// For the reader's eyes, and never to be stored.
    pub fn written(self, style: Style) -> String {
        WRITER.get()(self, style)
    }

    pub fn short(self) -> String {
        self.written(Style::Short)
    }

    pub fn long(self) -> String {
        self.written(Style::Long)
    }

    pub fn weekday_name(self) -> String {
        self.written(Style::Weekday)
    }

    /// The weekday in two letters at most, to head a narrow column.
    pub fn weekday_initials(self) -> String {
        self.written(Style::ShortWeekday).chars().take(2).collect()
    }

    pub fn in_british(self, style: Style) -> String {
        let (weekday, month) = (self.0.weekday().to_string(), self.0.month().to_string());
        let (day, year) = (self.day(), self.year());
        match style {
            Style::Short => format!("{day} {month:.3}"),
            Style::Long => format!("{day} {month:.3} {year}"),
            Style::LongWithWeekday => format!("{weekday} {day} {month:.3} {year}"),
            Style::FullWithoutYear => format!("{weekday} {day} {month}"),
            Style::Full => format!("{weekday} {day} {month} {year}"),
            Style::Month => format!("{month} {year}"),
            Style::Weekday => weekday,
            Style::ShortWeekday => format!("{weekday:.3}"),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = || {
            // Rust's number parser accepts a leading plus, which no date has.
            let mut parts = text.splitn(3, '-').filter(|part| !part.starts_with('+'));
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            Self::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
        };
        read().ok_or_else(|| Error::new(msg!("date-unreadable", text)))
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

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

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
    fn a_step_of_a_month_stops_at_its_last_day() {
        assert_eq!(date("2028-01-31").step_month(true), date("2028-02-29"));
        assert_eq!(date("2026-03-31").step_month(false), date("2026-02-28"));
        assert_eq!(date("2027-01-01").step_month(false), date("2026-12-01"));
        assert_eq!(date("2027-01-03").add_days(-7), date("2026-12-27"));
    }

    #[test]
    fn steps_stop_at_the_ends_of_the_calendar() {
        let (first, last) = (date("0001-01-01"), date("9999-12-31"));
        assert_eq!((first.previous(), first.step_month(false), last.add_days(i32::MIN)), (first, first, first));
        assert_eq!((last.next(), last.step_month(true), first.add_days(i32::MAX)), (last, last, last));
        assert_eq!((first.ordinal(), last.ordinal()), (0, 3_652_058));
        assert_eq!((first.weekday_name(), last.weekday_name()), ("Monday".into(), "Friday".into()));
        assert_eq!((Date::new(0, 12, 31), Date::new(10_000, 1, 1)), (None, None));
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
