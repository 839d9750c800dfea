//! Chooses each daily from several candidates: for its weekday's effort, a steady path, and a change from the days before.

use super::{Month, line};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::error::Result;
use crate::engine::game::Deal;
use crate::engine::path::Path;
use crate::engine::recipe::{Level, Place, Seed};
use crate::engine::series::Series;
use crate::engine::variant::of_the_day;

/// How many days back a daily is compared with the others of its series.
const REMEMBERED_DAYS: usize = 3;
/// A feature that was seen on one of those days counts as much against a candidate as this many points of wall.
const REPEAT_PENALTY: usize = 3;

/// A month's file. It depends on no other month, so any one can be made again.
pub fn month_text(month: Month) -> Result<String> {
    let mut text = String::new();
    let mut histories: Vec<(Series, Vec<Path>)> = Series::every().into_iter().map(|each| (each, Vec::new())).collect();
    for date in month.days() {
        for (series, history) in &mut histories {
            let (deal, path) = daily(*series, date, &history[history.len().saturating_sub(REMEMBERED_DAYS)..])?;
            text += &line(*series, date, &deal);
            history.push(path);
        }
    }
    Ok(text)
}

fn daily(series: Series, date: Date, recent: &[Path]) -> Result<(Deal, Path)> {
    let (game, recipe) = (series.game, series.recipe(Seed::Daily(date)));
    let mut deals = Vec::new();
    for index in 0..candidates(series, date) {
        deals.push(game.candidate(&recipe, index, &mut Budget::default())?);
    }
    // A variant may fall short of its level.
    let level = deals.iter().map(|deal| deal.grade.level).max();
    deals.retain(|deal| Some(deal.grade.level) == level);
    let paths = deals.iter().map(|deal| game.path(&deal.puzzle, &mut Budget::default()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    let chosen = best(&paths, recipe.place(), recent);
    Ok((deals.swap_remove(chosen), paths.swap_remove(chosen)))
}

/// The slower a series is to make, the fewer it gets, so that a month takes under half a minute.
fn candidates(series: Series, date: Date) -> usize {
    match (series.game, series.size, series.level) {
        (GameId::Sudoku, Some(6), Level::Hard) => 6,
        (GameId::Sudoku, Some(4 | 6), _) | (GameId::Sudoku, _, Level::Easy) => 24,
        (GameId::Sudoku, _, Level::Medium | Level::Harder) => 6,
        (GameId::Sudoku, ..) => 4,
        (GameId::Queens, _, Level::Easy) => 12,
        (GameId::Queens, _, Level::Medium) => 6,
        (GameId::Link, _, Level::Easy | Level::Medium) => 24,
        (GameId::Queens | GameId::Link | GameId::Countdown, ..) => 4,
        (GameId::Multiverse, _, Level::Easy) => 3,
        // Fewer givens barely make a Medium harder, so its week rises by the choice.
        (GameId::Multiverse, _, Level::Medium) => 6,
        (GameId::Multiverse, ..) => 2,
        (GameId::Variant, ..) if of_the_day(date).id == "non-consecutive" => 1,
        (GameId::Variant, _, Level::Medium | Level::Hard) if !of_the_day(date).settings().drawn.is_empty() => 3,
        (GameId::Variant, ..) => 4,
    }
}

/// Ranks the candidates by effort and keeps a third of them, or at least two: the lightest on Monday, sliding to the
/// heaviest on Sunday. Gives the index of the one of those with the lowest wall and the fewest repeats.
fn best(paths: &[Path], place: Place, recent: &[Path]) -> usize {
    let mut ranked: Vec<usize> = (0..paths.len()).collect();
    ranked.sort_by_key(|&index| paths[index].effort());
    let kept = (paths.len() / 3).max(2).min(paths.len());
    let faults = |&index: &usize| {
        let repeats: usize = recent.iter().map(|earlier| paths[index].likeness(earlier)).sum();
        paths[index].wall() + REPEAT_PENALTY * repeats
    };
    ranked.into_iter().skip(place.between(0, paths.len() - kept)).take(kept).min_by_key(faults).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(searches: &[usize], opening: &str) -> Path {
        let mut path = Path::default();
        searches.iter().for_each(|&open| path.search(10, open, 1));
        path.note("opening", opening);
        path
    }

    #[test]
    fn the_choice_moves_from_the_lightest_to_the_heaviest_through_the_week() {
        let sizes = [50, 10, 90, 30, 70, 20, 80, 40, 60];
        let paths = sizes.map(|size| path(&[size; 4], ""));
        let week: Vec<usize> = (0..7).map(|day| sizes[best(&paths, Place::new(day), &[])]).collect();
        assert!(week.is_sorted() && week[0] <= 30 && week[6] >= 70, "{week:?}");
        assert_eq!(best(&paths[..1], Place::new(6), &[]), 0);
    }

    #[test]
    fn a_wall_or_a_repeat_loses_the_day() {
        let day = Place::new(3);
        assert_eq!(best(&[path(&[1, 36, 1, 1], "a"), path(&[10; 4], "b")], day, &[]), 1);
        let alike = [path(&[10; 4], "a"), path(&[10; 4], "b")];
        assert_eq!([best(&alike, day, &alike[..1]), best(&alike, day, &alike[1..])], [1, 0]);
    }
}
