//! The almanac as the command line carries it. The app fetches a month at a time instead.

use super::Month;
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::game::Deal;
use crate::engine::recipe::{Recipe, Seed};
use crate::engine::series::Series;

/// Each month's name and text, in order. `build.rs` writes the list.
pub(super) static MONTHS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/months.rs"));

pub fn text(month: Month) -> Option<&'static str> {
    let name = month.to_string();
    MONTHS.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// `None` unless the recipe asks for a daily of the app, on a date that the almanac covers.
pub fn find(game: GameId, recipe: &Recipe) -> Option<Result<Deal>> {
    let Seed::Daily(date) = recipe.seed else { return None };
    let sized = Recipe { size: recipe.size.or(game.formats()[0].size), ..recipe.clone() };
    let series = Series::all(game).find(|series| series.recipe(recipe.seed) == sized)?;
    Some(super::find(text(Month::of(date))?, series, date))
}
