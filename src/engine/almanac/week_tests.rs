//! The shape of the week, measured on the almanac's own lines.

use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::path::Path;
use crate::engine::recipe::Level;
use crate::engine::variant::DAILIES;

const WEEKS_OF_2027: i32 = 47;

/// A weekday's dailies, in weeks that count from Monday 1 February 2027.
fn dailies(series: Series, weekday: i32, weeks: impl Iterator<Item = i32>) -> impl Iterator<Item = String> {
    let dates = weeks.map(move |week| Date::new(2027, 2, 1).unwrap().add_days(7 * week + weekday));
    dates.map(move |date| find(embedded::text(Month::of(date)).unwrap(), series, date).unwrap().puzzle)
}

fn paths(series: Series, weekday: i32, weeks: impl Iterator<Item = i32>) -> Vec<Path> {
    dailies(series, weekday, weeks).map(|puzzle| series.game.path(&puzzle, &mut Budget::default()).unwrap()).collect()
}

fn mean(paths: &[Path], figure: fn(&Path) -> usize) -> usize {
    paths.iter().map(figure).sum::<usize>() / paths.len()
}

fn has_two_cell_region(board: &str) -> bool {
    ('A'..='K').any(|region| board.matches(region).count() == 2)
}

#[test]
fn every_series_rises_through_the_week() {
    let rises = |series: Series| {
        // In these weeks, each weekday has each of the daily variants once.
        let weeks = (0..WEEKS_OF_2027).step_by(2).take(DAILIES.len());
        let efforts = [0, 3, 6].map(|weekday| mean(&paths(series, weekday, weeks.clone()), Path::effort));
        println!("{}: {efforts:?}", series.path());
        let [monday, thursday, sunday] = efforts;
        // An Easy 4x4 has four blanks or five, and so only one step to climb.
        monday < thursday && (thursday < sunday || thursday == sunday && series.path() == "sudoku/4/easy")
    };
    let flat = Series::every().into_iter().filter(|&series| !rises(series));
    assert_eq!(flat.map(|series| series.path()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn easy_sudoku_goes_from_44_givens_to_32() {
    for (weekday, givens) in (0..).zip([44, 42, 40, 38, 36, 34, 32]) {
        let mut puzzles = dailies(Series::first(GameId::Sudoku), weekday, 0..WEEKS_OF_2027);
        assert!(puzzles.all(|puzzle| puzzle.matches(char::is_numeric).count() == givens), "{givens}");
    }
}

#[test]
fn most_queens_boards_have_no_two_cell_region_to_start_from() {
    for &level in Level::THREE {
        let series = Series::new(GameId::Queens, None, level);
        let count = |day| dailies(series, day, 0..WEEKS_OF_2027).filter(|board| has_two_cell_region(board)).count();
        let counts: Vec<usize> = (0..7).map(count).collect();
        println!("{level:?}: {counts:?} of {WEEKS_OF_2027} each");
        assert!(counts.iter().sum::<usize>() * 5 < 7 * WEEKS_OF_2027 as usize * 2, "{level:?}: {counts:?}");
        assert!(counts[0] > 0 && counts[4..] == [0; 3], "{level:?}: {counts:?}");
    }
}
