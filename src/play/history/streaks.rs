//! Runs of days with a daily solved on time. They count calendar dates, so no change of clock or zone can shift them.

use super::record::Record;
use crate::engine::date::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    /// A streak is current until today ends. It may include a later date, if the player followed a friend's link from
    /// another time zone or travelled west.
    pub fn of(records: &[&Record], today: Date) -> Self {
        let on_time = records.iter().filter(|record| record.counts_for_streak());
        let mut days: Vec<u32> = on_time.map(|record| record.date.ordinal()).collect();
        days.sort_unstable();
        days.dedup();
        let runs = || days.chunk_by(|day, next| day + 1 == *next);
        let latest = today.latest_anywhere().ordinal();
        let is_alive = |run: &&[u32]| run[run.len() - 1] + 1 >= today.ordinal() && run[0] <= latest;
        Self { current: runs().find(is_alive).map_or(0, <[_]>::len), best: runs().map(<[_]>::len).max().unwrap_or(0) }
    }

    /// The streak that a daily of any game keeps going.
    pub fn overall(records: &[Record], today: Date) -> Self {
        Self::of(&records.iter().collect::<Vec<_>>(), today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(days: &[&str], today: &str) -> (usize, usize) {
        let line = |day: &&str| if day.contains('|') { day.to_string() } else { format!("{day}|queens/easy|60") };
        let records: Vec<Record> = days.iter().map(|day| Record::parse(&line(day)).unwrap()).collect();
        let Streak { current, best } = Streak::overall(&records, today.parse().unwrap());
        (current, best)
    }

    #[test]
    fn a_streak_is_alive_until_today_ends() {
        let days = ["2027-12-30", "2027-12-31", "2028-01-01"];
        assert_eq!(streak(&days, "2028-01-01"), (3, 3));
        assert_eq!(streak(&days, "2028-01-02"), (3, 3));
        assert_eq!(streak(&days, "2028-01-03"), (0, 3));
        assert_eq!(streak(&[], "2028-01-03"), (0, 0));
    }

    #[test]
    fn a_day_counts_once_whatever_the_order_of_its_records() {
        let days = ["2026-03-02", "2026-03-01|countdown|9", "2026-02-28", "2026-03-01"];
        assert_eq!(streak(&days, "2026-03-02"), (3, 3));
    }

    #[test]
    fn a_leap_day_can_be_missed() {
        assert_eq!(streak(&["2028-02-27", "2028-02-28", "2028-03-01"], "2028-03-01"), (1, 2));
    }

    #[test]
    fn give_ups_late_solves_and_practice_mend_nothing() {
        for gap in ["2026-05-02|countdown|9||quit", "2026-05-02|countdown|9||late", "2026-05-02|countdown|9|||ab12"] {
            assert_eq!(streak(&["2026-05-01", gap, "2026-05-03"], "2026-05-03"), (1, 1), "{gap}");
        }
        assert_eq!(streak(&["2026-05-01", "2026-05-02|countdown|9|3", "2026-05-03"], "2026-05-03"), (3, 3), "hints");
    }

    #[test]
    fn an_early_solve_counts_for_its_own_date() {
        let days = ["2026-05-01", "2026-05-02", "2026-05-04"];
        assert_eq!(streak(&days, "2026-05-03"), (2, 2), "it does not stand in for today");
        assert_eq!(streak(&days, "2026-05-05"), (1, 2));
        assert_eq!(streak(&["2026-05-02", "2026-05-03", "2026-05-04"], "2026-05-03"), (3, 3));
        assert_eq!(streak(&["2031-05-04"], "2026-05-03"), (0, 1), "a clock that was once wrong");
    }
}
