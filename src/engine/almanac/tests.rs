use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::game::{Solutions, Status};
use crate::engine::recipe::{Level, Recipe, Seed};
use crate::engine::rng::{Rng, fingerprint};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn months() -> impl Iterator<Item = (Month, &'static str)> {
    embedded::MONTHS.iter().map(|(name, text)| (name.parse().unwrap(), *text))
}

#[test]
fn a_released_month_never_changes() {
    let pinned = include_str!("../../../tests/fixtures/almanac-digests.txt");
    let digests: String = months().map(|(month, text)| format!("{month} {:016x}\n", fingerprint(text))).collect();
    assert!(pinned.contains("2028-12 "));
    assert!(digests.starts_with(pinned), "The months now have these digests:\n{digests}");
}

#[test]
fn the_months_run_without_a_gap_to_the_end_of_2028_at_least() {
    let last = months().last().unwrap().0;
    assert!(months().map(|(month, _)| month).eq(last.and_earlier()));
    assert!(covers(Date::FIRST_DAILY) && covers(date("2028-12-31")) && !covers(date("2025-12-31")));
    let last_day = last.days().last().unwrap();
    assert!(covers(last_day) && !covers(last_day.next()));
}

#[test]
fn every_line_reads_and_its_solution_wins() {
    for (month, text) in months() {
        let mut lines = text.split_inclusive('\n');
        for (date, series) in month.days().flat_map(|date| Series::every().into_iter().map(move |each| (date, each))) {
            let written = lines.next().unwrap();
            let deal = find(written, series, date).unwrap();
            assert_eq!(line(series, date, &deal), written);
            let mut position = series.game.open(&deal.puzzle).unwrap();
            assert_eq!(position.status(), Status::Playing, "{written}");
            position.play_all(&deal.solution).unwrap();
            assert_eq!(position.status(), Status::Won, "{written}");
        }
        assert_eq!(lines.next(), None);
    }
}

#[test]
fn a_sample_of_every_series_has_one_solution_that_the_tutor_reaches() {
    let (rng, months) = (&mut Rng::new(19), months().collect::<Vec<_>>());
    for series in Series::every() {
        for _ in 0..4 {
            let (month, text) = *rng.pick(&months).unwrap();
            let date = *rng.pick(&month.days().collect::<Vec<_>>()).unwrap();
            let (deal, name) = (find(text, series, date).unwrap(), label(series, date));
            let mut position = series.game.open(&deal.puzzle).unwrap();
            assert!(matches!(series.game.solve(&*position, &mut Budget::default()), Solutions::Unique(_)), "{name}");
            while position.status() == Status::Playing {
                let ask = crate::engine::game::Ask { unique: true, ..Default::default() };
                let steps = series.game.steps(&*position, ask, &mut Budget::default());
                position.play(&steps.first().expect(&name).action).unwrap();
            }
            assert_eq!(position.status(), Status::Won, "{name}");
        }
    }
}

#[test]
fn a_month_that_is_cut_short_or_is_something_else_gives_no_daily() {
    let (series, day) = (Series::parse("sudoku/easy").unwrap(), Date::FIRST_DAILY);
    let first = embedded::text(Month::FIRST).unwrap().split_inclusive('\n').next().unwrap();
    assert!(find(first, series, day).unwrap().puzzle.starts_with("9.84..3.7..4537698"));
    assert!((0..first.len()).all(|length| find(&first[..length], series, day).is_err()));
    assert!(find("<!doctype html>\n<p>Sign in to this network</p>\n", series, day).is_err());
    assert!(find(first, series, day.next()).is_err());
}

#[test]
fn only_a_recipe_for_a_daily_of_the_app_is_looked_up() {
    let sudoku = GameId::Sudoku;
    let daily = Recipe::new(Seed::Daily(Date::FIRST_DAILY), Level::Hard);
    let puzzle = |recipe: Recipe| embedded::find(sudoku, &recipe).map(|deal| deal.unwrap().puzzle);
    assert!(puzzle(daily.clone()).unwrap().starts_with("4..1.5....8..2..7."));
    assert_eq!(puzzle(Recipe { size: Some(9), ..daily.clone() }), puzzle(daily.clone()));
    assert_eq!(puzzle(Recipe { size: Some(4), ..daily.clone() }).unwrap(), "2....1....4.421.");
    assert_eq!(puzzle(Recipe { symmetric: true, ..daily.clone() }), None);
    assert_eq!(puzzle(Recipe { seed: Seed::Daily(date("2099-01-01")), ..daily.clone() }), None);
    assert_eq!(puzzle(Recipe { seed: Seed::Number(1), ..daily }), None);
}
