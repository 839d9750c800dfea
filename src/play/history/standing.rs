//! Where one result stands in the player's record: against their other times, and in their streak.

use super::record::Record;
use super::statistics::Statistics;
use super::streaks::Streak;
use crate::engine::date::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    GaveUp,
    /// The series has no other win.
    First,
    /// The quickest unaided win, and by how many seconds, if there is another.
    Best(Option<u32>),
    /// Seconds under the usual time.
    Quicker(u32),
    Usual,
    Slower(u32),
}

/// What the result did for the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The streak would be shorter without it.
    Extended,
    /// It is in the streak, but so is another daily of its day.
    Kept,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub pace: Pace,
    /// The series' best time in seconds, with this result counted.
    pub best: Option<u32>,
    /// The median of the series' other wins, in seconds.
    pub usual: Option<u32>,
    pub streak: Streak,
    pub effect: Effect,
}

impl Standing {
    /// `records` need not hold `record`, which is not stored if storage is full.
    pub fn of(record: &Record, mut records: Vec<Record>, today: Date) -> Self {
        // A practice puzzle that was won on two devices has a record for each day.
        let is_replay = |other: &Record| {
            !record.is_daily() && other.series.game == record.series.game && other.puzzle_id == record.puzzle_id
        };
        records.retain(|other| !other.is_of_same_puzzle(record) && !is_replay(other));
        let others = Statistics::of(&records, record.series, today);
        let (old_best, usual) = (others.best, (!others.recent.is_empty()).then_some(others.median));
        let seconds = record.seconds;
        let is_best = !record.gave_up && record.is_unaided() && old_best.is_none_or(|best| seconds < best);
        let pace = match usual {
            _ if record.gave_up => Pace::GaveUp,
            None => Pace::First,
            _ if is_best => Pace::Best(old_best.map(|best| best - seconds)),
            Some(usual) if seconds < usual => Pace::Quicker(usual - seconds),
            Some(usual) if seconds > usual => Pace::Slower(seconds - usual),
            Some(_) => Pace::Usual,
        };

        let without = Streak::overall(&records, today).current;
        records.push(record.clone());
        let streak = Streak::overall(&records, today);
        let is_in_streak = streak.current > 0 && today.add_days(-(streak.current as i32)) <= record.date;
        let effect = match record.counts_for_streak() {
            true if streak.current > without => Effect::Extended,
            true if is_in_streak => Effect::Kept,
            _ => Effect::None,
        };
        Self { pace, best: if is_best { Some(seconds) } else { old_best }, usual, streak, effect }
    }

    /// The length of the streak that this result is a part of, or zero.
    pub fn own_streak(&self) -> usize {
        if self.effect == Effect::None { 0 } else { self.streak.current }
    }
}

impl Pace {
    pub fn text(self) -> String {
        match self {
            Self::GaveUp => t!("pace-gave-up").into(),
            Self::First => t!("pace-first").into(),
            Self::Best(None) => t!("pace-best").into(),
            Self::Best(Some(margin)) => t!("pace-best-by", gap = gap_text(margin)),
            Self::Quicker(margin) => t!("pace-quicker", gap = gap_text(margin)),
            Self::Usual => t!("pace-usual").into(),
            Self::Slower(margin) => t!("pace-slower", gap = gap_text(margin)),
        }
    }
}

/// A difference of times, rounded to one unit.
fn gap_text(seconds: u32) -> String {
    match seconds {
        ..100 => t!("pace-gap-seconds", seconds),
        100..6000 => t!("pace-gap-minutes", minutes = (seconds + 30) / 60),
        _ => t!("pace-gap-hours", hours = seconds.saturating_add(1800) / 3600),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EARLIER: [&str; 4] =
        ["03|sudoku/easy|300", "04|sudoku/easy|100|2", "05|sudoku/easy|400", "05|sudoku/hard|10|||ab12"];

    /// On 6 May, whether or not the result has been stored.
    fn standing(line: &str, others: &[&str]) -> Standing {
        let parse = |line: &&str| Record::parse(&format!("2026-05-{line}")).unwrap();
        let (record, today) = (parse(&line), "2026-05-06".parse().unwrap());
        let standing = Standing::of(&record, others.iter().map(parse).collect(), today);
        assert_eq!(standing, Standing::of(&record, others.iter().chain([&line]).map(parse).collect(), today));
        standing
    }

    #[test]
    fn a_time_is_set_against_the_other_wins_of_its_series() {
        for (line, words, best) in [
            ("06|sudoku/easy|282", "Best by 18 s", 282),
            ("06|sudoku/easy|50|1", "4 min under usual", 300),
            ("06|sudoku/easy|50|||cd34|begun elsewhere", "4 min under usual", 300),
            ("06|sudoku/easy|300", "Right on your usual", 300),
            ("06|sudoku/easy|399", "99 s over usual", 300),
            ("06|sudoku/easy|4294967295", "1193046 h over usual", 300),
            ("06|sudoku/easy|5||quit", "No time set", 300),
        ] {
            let standing = standing(line, &EARLIER);
            assert_eq!((&*standing.pace.text(), standing.best, standing.usual), (words, Some(best), Some(300)));
        }
    }

    #[test]
    fn a_first_win_has_nothing_to_beat() {
        let Standing { pace, best, usual, .. } = standing("06|queens/easy|60", &EARLIER);
        assert_eq!((pace, best, usual), (Pace::First, Some(60), None));
        assert_eq!(standing("06|queens/easy|60|1", &EARLIER).best, None);
        assert_eq!(standing("06|sudoku/hard|20|||ab12", &EARLIER).pace, Pace::First, "it is not its own rival");
        assert_eq!(standing("06|sudoku/easy|200", &EARLIER[1..2]).pace, Pace::Best(None));
    }

    #[test]
    fn only_the_first_daily_of_a_day_extends_the_streak() {
        let effect = |line, others: &[&str]| {
            let standing = standing(line, others);
            (standing.effect, standing.streak.current, standing.own_streak())
        };
        assert_eq!(effect("06|countdown|9", &EARLIER), (Effect::Extended, 4, 4));
        assert_eq!(effect("06|countdown|9", &[]), (Effect::Extended, 1, 1));
        assert_eq!(effect("05|countdown|9", &EARLIER), (Effect::Kept, 3, 3));
        assert_eq!(effect("03|countdown|9", &EARLIER), (Effect::Kept, 3, 3));
        for line in ["01|countdown|9", "02|countdown|9||late", "06|countdown|9||quit", "06|countdown|9|||ab12"] {
            assert_eq!(effect(line, &EARLIER), (Effect::None, 3, 0), "{line}");
        }
    }
}
