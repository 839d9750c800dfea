//! Figures for one game and level, worked out afresh from the records.

use super::record::Record;
use super::streaks::Streak;
use crate::engine::date::Date;
use crate::engine::rng::fingerprint;
use crate::engine::series::Series;

const RECENT: usize = 14;

#[derive(Debug, PartialEq, Eq)]
pub struct Statistics<'a> {
    pub dailies: usize,
    pub practice: usize,
    pub streak: Streak,
    /// The quickest unaided win, in seconds.
    pub best: Option<u32>,
    /// The median time of all wins, in seconds. It is zero until there is one.
    pub median: u32,
    /// The latest wins, oldest first.
    pub recent: Vec<&'a Record>,
}

impl<'a> Statistics<'a> {
    pub fn of(records: &'a [Record], series: Series, today: Date) -> Self {
        let wins = wins(records, series);
        let mut times: Vec<u32> = wins.iter().map(|record| record.seconds).collect();
        times.sort_unstable();
        let time = |index: usize| times.get(index).copied().unwrap_or(0);
        let dailies = wins.iter().filter(|record| record.is_daily()).count();
        Self {
            dailies,
            practice: wins.len() - dailies,
            streak: Streak::of(&wins, today),
            best: wins.iter().filter(|record| record.is_unaided()).map(|record| record.seconds).min(),
            median: time(times.len().saturating_sub(1) / 2).midpoint(time(times.len() / 2)),
            recent: wins[wins.len().saturating_sub(RECENT)..].to_vec(),
        }
    }
}

/// A series' wins in order of date. A practice puzzle that was won again on another day, or on another device, counts
/// once.
fn wins(records: &[Record], series: Series) -> Vec<&Record> {
    let mut wins: Vec<&Record> = Vec::new();
    for record in records.iter().filter(|record| !record.gave_up && record.series == series) {
        wins.insert(wins.partition_point(|earlier| earlier.date <= record.date), record);
    }
    let mut seen = Vec::new();
    let mut is_new = |id| seen.binary_search(&id).map_err(|place| seen.insert(place, id)).is_err();
    wins.retain(|record| record.is_daily() || is_new(fingerprint(&record.puzzle_id)));
    wins
}

#[cfg(test)]
mod tests {
    use super::*;

    fn records(lines: &[&str]) -> Vec<Record> {
        lines.iter().map(|line| Record::parse(&format!("2026-05-{line}")).unwrap()).collect()
    }

    fn of(records: &[Record]) -> Statistics<'_> {
        Statistics::of(records, Series::parse("sudoku/easy").unwrap(), "2026-05-06".parse().unwrap())
    }

    #[test]
    fn only_the_wins_of_the_choice_count() {
        let records = records(&[
            "01|sudoku/easy|300",
            "02|sudoku/easy|200|2",
            "04|sudoku/easy|5||quit",
            "05|sudoku/easy|100",
            "03|sudoku/easy|900||late",
            "05|sudoku/easy|250|||ab12",
            "06|sudoku/4/easy|7",
            "06|sudoku/hard|8",
            "06|queens/easy|9",
        ]);
        let Statistics { dailies, practice, streak, best, median, recent } = of(&records);
        assert_eq!((dailies, practice, best, median), (4, 1, Some(100), 250));
        assert_eq!(streak, Streak { current: 1, best: 2 });
        assert_eq!(recent.iter().map(|record| record.seconds).collect::<Vec<_>>(), [300, 200, 900, 100, 250]);
    }

    #[test]
    fn a_best_time_is_an_unaided_one() {
        let records =
            records(&["01|sudoku/easy|40|54", "02|sudoku/easy|3|||ab12|begun elsewhere", "03|sudoku/easy|300"]);
        assert_eq!((of(&records).best, of(&records).median), (Some(300), 40));
        assert_eq!(of(&records[..2]).best, None);
    }

    #[test]
    fn an_even_count_has_its_median_between_the_middle_two() {
        assert_eq!(of(&records(&["01|sudoku/easy|10", "02|sudoku/easy|20"])).median, 15);
        assert_eq!(of(&records(&["01|sudoku/easy|4294967295", "02|sudoku/easy|4294967295"])).median, u32::MAX);
        assert_eq!(of(&[]).median, 0);
    }

    #[test]
    fn a_practice_puzzle_counts_once_with_its_first_time() {
        let records = records(&["02|sudoku/easy|20|||ab12", "01|sudoku/easy|90|||ab12", "02|sudoku/easy|70|||cd34"]);
        assert_eq!((of(&records).practice, of(&records).best), (2, Some(70)));
    }

    #[test]
    fn the_chart_takes_the_latest_wins() {
        let lines: Vec<String> = (1..=20).map(|day| format!("{day:02}|sudoku/easy|{day}")).collect();
        let records = records(&lines.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(of(&records).recent.iter().map(|record| record.seconds).collect::<Vec<_>>(), Vec::from_iter(7..=20));
    }
}
