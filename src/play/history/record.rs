//! A finished game's result. Only this is kept, not its moves.

use super::remark::{self, HEAD_START};
use crate::engine::date::Date;
use crate::engine::rng::fingerprint;
use crate::engine::series::Series;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// A daily's own date, or the day on which any other puzzle was finished.
    pub date: Date,
    pub series: Series,
    /// Tells practice puzzles apart. It is empty for a daily.
    pub puzzle_id: String,
    pub seconds: u32,
    pub hints: u32,
    pub gave_up: bool,
    /// A daily played after its day. It does not count towards a streak.
    pub late: bool,
    /// A code for what is said of the win. See [`remark`].
    pub remark: String,
}

impl Record {
    pub fn is_daily(&self) -> bool {
        self.puzzle_id.is_empty()
    }

    /// The `puzzle_id` of a puzzle that is not a daily.
    pub fn id_of(puzzle: &str) -> String {
        format!("{:x}", fingerprint(puzzle) >> 36)
    }

    /// Only a daily that was won on time counts.
    pub fn counts_for_streak(&self) -> bool {
        self.is_daily() && !self.gave_up && !self.late
    }

    /// Whether it was played from the start with no hints, as a best time must be.
    pub fn is_unaided(&self) -> bool {
        self.hints == 0 && self.remark != HEAD_START
    }

    pub fn is_of_same_puzzle(&self, other: &Self) -> bool {
        (self.date, self.series, &self.puzzle_id) == (other.date, other.series, &other.puzzle_id)
    }

    /// As in `2026-12-25|sudoku/easy|252|1|late`. Empty fields at the end are left off.
    pub fn line(&self) -> String {
        let Self { date, seconds, puzzle_id, remark, .. } = self;
        let hints = if self.hints == 0 { String::new() } else { self.hints.to_string() };
        let flags = ["", "late", "quit", "quit-late"][usize::from(self.gave_up) * 2 + usize::from(self.late)];
        let line = format!("{date}|{}|{seconds}|{hints}|{flags}|{puzzle_id}|{remark}", self.series.path());
        line.trim_end_matches('|').to_string()
    }

    pub fn parse(line: &str) -> Option<Self> {
        let (date, rest) = line.split_once('|')?;
        Self::parse_dated(date.parse().ok()?, rest)
    }

    /// Reads what follows the date in a line.
    pub fn parse_dated(date: Date, rest: &str) -> Option<Self> {
        // A month holds a record a line, so whatever is read here must be written back as the same one line.
        if rest.contains(['\n', '\r']) {
            return None;
        }
        let mut fields = rest.trim_end_matches('|').splitn(6, '|');
        let mut next = || fields.next().unwrap_or_default();
        let (series, seconds) = (Series::parse(next())?, next().parse().ok()?);
        let hints = Some(next()).filter(|hints| !hints.is_empty()).map_or(Ok(0), str::parse).ok()?;
        let (gave_up, late) = match next() {
            "" => (false, false),
            "late" => (false, true),
            "quit" => (true, false),
            "quit-late" => (true, true),
            _ => return None,
        };
        Some(Self {
            date,
            series,
            seconds,
            hints,
            gave_up,
            late,
            puzzle_id: next().into(),
            remark: remark::migrate(next()),
        })
    }
}
