//! `gridlings generate`

use std::hash::{BuildHasher, RandomState};

use serde_json::json;

use super::arguments::Generate;
use super::input::TEXT_LABEL;
use super::output::{Outcome, Output};
use super::{games, grade};
use crate::engine::almanac;
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::recipe::{Recipe, Seed};

pub fn run(request: &Generate, output: &mut Output) -> Outcome {
    let game = request.game;
    // A random seed is short enough to type again, and to survive as a number in JavaScript.
    let number = request.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000_000);
    let mut recipe = Recipe {
        size: request.size,
        variant: request.variant.clone(),
        technique: request.technique.clone(),
        symmetric: request.symmetric,
        ..Recipe::new(request.daily.map_or(Seed::Number(number), Seed::Daily), request.level)
    };
    for done in 1..=request.count {
        deal(game, &recipe, request, output)?;
        output.progress(done, request.count)?;
        if done < request.count {
            recipe.seed = following(recipe.seed)?;
        }
    }
    Ok(())
}

fn following(seed: Seed) -> Result<Seed> {
    match seed {
        Seed::Number(number) => Ok(Seed::Number(number.wrapping_add(1))),
        Seed::Daily(date) if date.next() == date => bail!("There is no daily after {date}."),
        Seed::Daily(date) => Ok(Seed::Daily(date.next())),
    }
}

fn deal(game: GameId, recipe: &Recipe, request: &Generate, output: &mut Output) -> Outcome {
    let deal = match almanac::embedded::find(game, recipe) {
        Some(daily) => daily?,
        None => game.deal(recipe, &mut request.work.budget())?,
    };
    let presenter = games::presenter(game);
    let mut position = game.open(&deal.puzzle)?;
    if recipe.technique.is_none() && deal.grade.level != recipe.level {
        let (asked, made) = (recipe.level.id(), deal.grade.level.id());
        output.warn(format_args!("These rules gave no {asked} puzzle, so this one is {made}."))?;
    }
    if !request.work.json {
        let origin = match recipe.seed {
            Seed::Number(number) => format!("seed {number}"),
            Seed::Daily(date) => format!("daily for {}", date.long()),
        };
        let has_levels = game.format(recipe.size).levels.len() > 1;
        let level = if has_levels { format!(", {}", deal.grade.level.name().get()) } else { String::new() };
        let board = presenter.draw(&*position) + &presenter.clues(&*position);
        return output.section(&format!(
            "{}{level}, {origin}\n{board}\n{TEXT_LABEL}{}",
            game.name().get(),
            deal.puzzle
        ));
    }
    position.play_all(&deal.solution)?;
    let mut record = grade::record(&deal.grade);
    (record["game"], record["text"]) = (json!(game), json!(deal.puzzle));
    record["solution"] = presenter.solution(&*position);
    match recipe.seed {
        Seed::Number(number) => record["seed"] = json!(number),
        Seed::Daily(date) => record["daily"] = json!(date),
    }
    output.line(record)
}
