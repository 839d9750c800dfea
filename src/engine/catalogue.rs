//! The list of games.

use super::budget::Budget;
use super::countdown::Countdown;
use super::error::{Error, Result, refuse};
use super::game::{About, Deal, Format, Game, Grade};
use super::link::Link;
use super::position::{Position, Typed};
use super::queens::Queens;
use super::recipe::Recipe;
use super::step::list;

pub static GAMES: &[&dyn AnyGame] =
    &[&super::sudoku::Sudoku, &Queens, &Link, &Countdown, &super::multiverse::Multiverse, &super::variant::Variant];

pub fn find(id: &str) -> Result<&'static dyn AnyGame> {
    GAMES.iter().copied().find(|game| game.about().id == id).ok_or_else(|| {
        let ids = list(GAMES.iter().map(|game| game.about().id.to_string()), "or");
        Error::new(format!("\"{id}\" is not a game: use {ids}."))
    })
}

/// A [`Game`] with its types erased.
pub trait AnyGame: Sync {
    fn about(&self) -> &'static About;
    fn open(&self, puzzle: &str) -> Result<Box<dyn Position>>;
    fn deal(&self, recipe: &Recipe, budget: &mut Budget) -> Result<Deal>;
    fn grade_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Grade>;
}

impl<G: Game> AnyGame for G {
    fn about(&self) -> &'static About {
        &G::ABOUT
    }

    fn open(&self, puzzle: &str) -> Result<Box<dyn Position>> {
        Ok(Box::new(Typed::<G::Rules>::start(G::read(puzzle)?)))
    }

    fn deal(&self, recipe: &Recipe, budget: &mut Budget) -> Result<Deal> {
        check_level(self.about(), recipe)?;
        G::generate(recipe, &mut recipe.rng(G::ABOUT.id), budget)
    }

    fn grade_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Grade> {
        G::grade(&G::read(puzzle)?, budget)
    }
}

impl About {
    /// The format of that size, or else the default one.
    pub fn format(&self, size: Option<u8>) -> &Format {
        self.formats.iter().find(|format| format.size == size).unwrap_or(&self.formats[0])
    }
}

fn check_level(about: &About, recipe: &Recipe) -> Result<()> {
    let Format { size, levels } = about.format(recipe.size);
    let name = size.map_or_else(|| about.name.to_string(), |size| format!("{size}x{size} {}", about.name));
    match levels {
        _ if levels.contains(&recipe.level) => Ok(()),
        [_] => refuse!("{name} has no levels."),
        _ => {
            let ids = list(levels.iter().map(|level| level.id().to_string()), "or");
            refuse!("{name} has no level \"{}\": use {ids}.", recipe.level.id())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::recipe::{Level, Seed};

    #[test]
    fn a_small_budget_gives_the_true_grade_or_none() {
        for game in GAMES {
            let about = game.about();
            let level = if about.formats[0].levels.len() > 1 { Level::Medium } else { Level::Easy };
            let deal = game.deal(&Recipe::new(Seed::Number(1), level), &mut Budget::default()).unwrap();
            assert_eq!(game.grade_text(&deal.puzzle, &mut Budget::default()).as_ref(), Ok(&deal.grade));
            for steps in (0..400).step_by(5) {
                let grade = game.grade_text(&deal.puzzle, &mut Budget::new(steps)).ok();
                assert!(grade.as_ref().is_none_or(|grade| *grade == deal.grade), "{} in {steps}: {grade:?}", about.id);
            }
        }
    }
}
