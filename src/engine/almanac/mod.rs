//! Dailies as data: a text file a month, and a line a puzzle. See docs/almanac.md.

#[cfg(not(target_arch = "wasm32"))]
mod choose;
#[cfg(not(target_arch = "wasm32"))]
pub mod embedded;
mod month;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod week_tests;

#[cfg(not(target_arch = "wasm32"))]
pub use choose::month_text;
pub use month::Month;

use super::date::Date;
use super::error::{Error, Result};
use super::game::{Deal, Grade};
use super::multiverse;
use super::series::Series;

/// Stands for a field that is left out.
const NONE: &str = "-";

/// Whether a date's dailies are in the almanac. Any other date's are generated from the date.
pub fn covers(date: Date) -> bool {
    env!("ALMANAC_LAST_MONTH").parse().is_ok_and(|last| (Month::FIRST..=last).contains(&Month::of(date)))
}

fn label(series: Series, date: Date) -> String {
    format!("{}/{date}\t", series.path())
}

/// One daily's line, with its line break.
#[cfg(not(target_arch = "wasm32"))]
pub fn line(series: Series, date: Date, deal: &Deal) -> String {
    let Deal { puzzle, solution, grade: Grade { level, hardest, score, rating } } = deal;
    // The multiverses' solutions would be two fifths of a month, and take a moment to work out.
    let solution = if multiverse::solve_by_singles(puzzle).is_some() { NONE } else { solution };
    let number = |number: Option<u32>| number.map_or(NONE.into(), |number| number.to_string());
    let (level, score, rating) = (level.id(), number(*score), number(rating.map(u32::from)));
    format!("{}{puzzle}\t{solution}\t{level}\t{hardest}\t{score}\t{rating}\n", label(series, date))
}

/// Reads one daily from the text of its month.
pub fn find(month: &str, series: Series, date: Date) -> Result<Deal> {
    let label = label(series, date);
    // A line with no break after it was cut short.
    let fields = month.split_inclusive('\n').find_map(|line| line.strip_prefix(&label)?.strip_suffix('\n'));
    fields.and_then(read_deal).ok_or_else(|| Error::new(msg!("almanac-no-line", daily = label.trim())))
}

/// The path of each daily in a month that has this puzzle, as in `sudoku/easy/2026-12-25`.
pub fn dailies_with<'a>(month: &'a str, puzzle: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = month.lines().filter_map(|line| line.split_once('\t'));
    lines.filter(move |(_, fields)| fields.split('\t').next() == Some(puzzle)).map(|(path, _)| path)
}

fn read_deal(fields: &str) -> Option<Deal> {
    fn number<T: std::str::FromStr>(field: &str) -> Option<Option<T>> {
        if field == NONE { Some(None) } else { field.parse().ok().map(Some) }
    }
    let [puzzle, solution, level, hardest, score, rating] = fields.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let grade =
        Grade { level: level.parse().ok()?, hardest: hardest.into(), score: number(score)?, rating: number(rating)? };
    let solution = if solution == NONE { multiverse::solve_by_singles(puzzle)? } else { solution.into() };
    Some(Deal { puzzle: puzzle.into(), solution, grade })
}
