//! The closed list of games, and the way from a game's id to its rules, solver and generator.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::error::{Error, Result, refuse};
use super::game::{About, Ask, Deal, Format, Game, Generator, Grade, Solutions, Solver, moves_text};
use super::path::Path;
use super::position::{Position, Typed};
use super::recipe::Recipe;
use super::rng::Rng;
use super::step::{Advice, Step};
use super::text::{Key, Text};
use super::why::{Mistake, Why};

macro_rules! games {
    ($($name:ident = $id:literal, $game:path;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum GameId {
            #[default]
            $(#[serde(rename = $id)] $name),*
        }

        impl GameId {
            /// In the order in which they are shown.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in addresses, saves and the command line.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }

            fn game(self) -> &'static dyn AnyGame {
                match self {
                    $(Self::$name => &$game),*
                }
            }

            /// The page never calls this, so its module is linked without the solvers and generators.
            fn generator(self) -> &'static dyn AnyGenerator {
                match self {
                    $(Self::$name => &$game),*
                }
            }
        }
    };
}

games! {
    Sudoku = "sudoku", super::sudoku::Sudoku;
    Queens = "queens", super::queens::Queens;
    Link = "link", super::link::Link;
    Countdown = "countdown", super::countdown::Countdown;
    Multiverse = "multiverse", super::multiverse::Multiverse;
    Variant = "variant", super::variant::Variant;
}

impl GameId {
    pub fn name(self) -> Key {
        self.game().about().name
    }

    /// The sizes that a player can pick, with their levels. The first is the default.
    pub fn formats(self) -> &'static [Format] {
        self.game().about().formats
    }

    /// The format of that size, or else the default one.
    pub fn format(self, size: Option<u8>) -> &'static Format {
        self.formats().iter().find(|format| format.size == size).unwrap_or(&self.formats()[0])
    }

    /// Reads a puzzle's one-line text, ready for its first move.
    pub fn open(self, puzzle: &str) -> Result<Box<dyn Position>> {
        self.game().open(puzzle)
    }
}

/// Heavy work, for the worker and the command line. A position must be one that this game opened.
impl GameId {
    pub fn deal(self, recipe: &Recipe, budget: &mut Budget) -> Result<Deal> {
        self.candidate(recipe, 0, budget)
    }

    /// One of the many puzzles that fit a recipe. The first is the one that is dealt.
    pub fn candidate(self, recipe: &Recipe, index: usize, budget: &mut Budget) -> Result<Deal> {
        self.check_level(recipe)?;
        self.generator().deal(recipe, &mut recipe.rng(self.id(), index), budget)
    }

    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command line writes the almanac"))]
    pub fn path(self, puzzle: &str, budget: &mut Budget) -> Result<Path> {
        self.generator().path_of_text(puzzle, budget)
    }

    pub fn grade(self, puzzle: &str, budget: &mut Budget) -> Result<Grade> {
        self.generator().grade_text(puzzle, budget)
    }

    /// Each solution is the text of the moves that win from the start.
    pub fn solve(self, position: &dyn Position, budget: &mut Budget) -> Solutions<String> {
        self.generator().solve(position, budget)
    }

    pub fn advise(self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Advice> {
        self.generator().advise(position, ask, budget)
    }

    /// `None` where there is no reason short enough to follow.
    pub fn why(self, puzzle: &str, mistake: &Mistake, budget: &mut Budget) -> Result<Option<Why>> {
        let mut sound = self.open(puzzle)?;
        sound.play_all(&mistake.sound)?;
        // A move that does not fit the board is refused here.
        sound.duplicate().play(&mistake.wrong)?;
        self.generator().why(&*sound, &mistake.wrong, budget)
    }

    pub fn steps(self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        self.generator().steps(position, ask, budget)
    }

    fn check_level(self, recipe: &Recipe) -> Result<()> {
        let Format { size, levels } = self.format(recipe.size);
        let name = size.map_or_else(|| self.name().into(), |size| msg!("game-of-size", size, game = self.name()));
        match levels {
            _ if levels.contains(&recipe.level) => Ok(()),
            [_] => refuse!("recipe-no-levels", name),
            _ => {
                let ids = Text::either(levels.iter().map(|level| level.id()));
                refuse!("recipe-no-such-level", name, level = recipe.level.id(), ids)
            }
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|game| game.id() == id).ok_or_else(|| {
            let ids = Text::either(Self::ALL.iter().map(|game| game.id()));
            Error::new(msg!("recipe-not-a-game", id, ids))
        })
    }
}

/// A [`Game`] with its types erased.
trait AnyGame {
    fn about(&self) -> &'static About;
    fn open(&self, puzzle: &str) -> Result<Box<dyn Position>>;
}

impl<G: Game> AnyGame for G {
    fn about(&self) -> &'static About {
        &G::ABOUT
    }

    fn open(&self, puzzle: &str) -> Result<Box<dyn Position>> {
        Ok(Box::new(Typed::<G::Rules>::start(G::read(puzzle)?)))
    }
}

/// A [`Generator`] and its [`Solver`] with their types erased.
trait AnyGenerator {
    fn deal(&self, recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal>;
    fn grade_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Grade>;
    fn path_of_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Path>;
    fn solve(&self, position: &dyn Position, budget: &mut Budget) -> Solutions<String>;
    fn advise(&self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Advice>;
    fn why(&self, sound: &dyn Position, wrong: &str, budget: &mut Budget) -> Result<Option<Why>>;
    fn steps(&self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Step>;
}

impl<G: Generator> AnyGenerator for G {
    fn deal(&self, recipe: &Recipe, rng: &mut Rng, budget: &mut Budget) -> Result<Deal> {
        G::generate(recipe, rng, budget)
    }

    fn grade_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Grade> {
        G::grade(&G::read(puzzle)?, budget)
    }

    fn path_of_text(&self, puzzle: &str, budget: &mut Budget) -> Result<Path> {
        Ok(G::path(&G::read(puzzle)?, budget))
    }

    fn solve(&self, position: &dyn Position, budget: &mut Budget) -> Solutions<String> {
        G::Rules::solve(&typed::<G>(position).puzzle, budget).map(|moves| moves_text(&moves))
    }

    fn advise(&self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Advice> {
        let Typed { puzzle, state } = typed::<G>(position);
        G::Rules::advise(puzzle, state, ask, budget)
    }

    fn why(&self, sound: &dyn Position, wrong: &str, budget: &mut Budget) -> Result<Option<Why>> {
        let Typed { puzzle, state } = typed::<G>(sound);
        Ok(G::Rules::why(puzzle, state, &wrong.parse()?, budget))
    }

    fn steps(&self, position: &dyn Position, ask: Ask, budget: &mut Budget) -> Vec<Step> {
        let Typed { puzzle, state } = typed::<G>(position);
        G::Rules::steps(puzzle, state, ask, budget)
    }
}

fn typed<G: Game>(position: &dyn Position) -> &Typed<G::Rules> {
    position.typed().expect("a position is given only to its own game")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::recipe::{Level, Seed};

    #[test]
    fn a_small_budget_gives_the_true_grade_or_none() {
        for &game in GameId::ALL {
            let about = game;
            let level = if about.formats()[0].levels.len() > 1 { Level::Medium } else { Level::Easy };
            let deal = game.deal(&Recipe::new(Seed::Number(1), level), &mut Budget::default()).unwrap();
            assert_eq!(game.grade(&deal.puzzle, &mut Budget::default()).as_ref(), Ok(&deal.grade));
            for steps in (0..400).step_by(5) {
                let grade = game.grade(&deal.puzzle, &mut Budget::new(steps)).ok();
                assert!(grade.as_ref().is_none_or(|grade| *grade == deal.grade), "{} in {steps}: {grade:?}", game);
            }
        }
    }
}
