//! What to generate.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::error::{Error, Result, refuse};
use super::rng::Rng;
use super::text::Key;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Harder,
    Hardest,
}

impl Level {
    pub const FIVE: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Harder, Self::Hardest];
    pub const THREE: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "harder", "hardest"][self as usize]
    }

    pub fn name(self) -> Key {
        [
            Key("level-name-easy"),
            Key("level-name-medium"),
            Key("level-name-hard"),
            Key("level-name-harder"),
            Key("level-name-hardest"),
        ][self as usize]
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let level = Self::FIVE.iter().copied().find(|level| level.id() == id);
        level.ok_or_else(|| Error::new(msg!("recipe-not-a-level", id)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seed {
    Number(u64),
    Daily(Date),
}

/// One of seven places within a level, from Monday's at its gentle end to Sunday's, which leads to the next level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(usize);

impl Place {
    const COUNT: usize = 7;

    /// Counts from Monday's, round and round the week.
    pub fn new(number: u64) -> Self {
        Self((number % Self::COUNT as u64) as usize)
    }

    pub fn pick<T: Clone>(self, week: [T; Self::COUNT]) -> T {
        week[self.0].clone()
    }

    /// The nearest whole number on a straight line through the week.
    pub fn between(self, monday: usize, sunday: usize) -> usize {
        let last = Self::COUNT - 1;
        (monday * (last - self.0) + sunday * self.0 + last / 2) / last
    }

    /// Never on Monday, always on Sunday, and more often each day between.
    pub fn chance(self, rng: &mut Rng) -> bool {
        rng.below(Self::COUNT - 1) < self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: Seed,
    pub level: Level,
    /// `None` is the game's usual size for the level.
    pub size: Option<u8>,
    /// Variant settings, as the command line's `--variant` takes them.
    pub variant: Option<String>,
    /// The id of the hardest technique that the puzzle is to need, in place of a level.
    pub technique: Option<String>,
    /// Whether the givens look the same after a half turn.
    pub symmetric: bool,
}

impl Recipe {
    pub fn new(seed: Seed, level: Level) -> Self {
        Self { seed, level, size: None, variant: None, technique: None, symmetric: false }
    }

    /// Where in its level the puzzle is to be. Seven numbers in a row span the same range as a week of dailies.
    pub fn place(&self) -> Place {
        match self.seed {
            Seed::Number(number) => Place::new(number),
            Seed::Daily(date) => Place::new(date.days_from_monday().into()),
        }
    }

    /// Refuses the settings that only digit grids have.
    pub fn refuse_grid_options(&self, game: Key) -> Result<()> {
        match self {
            Self { variant: Some(_), .. } => refuse!("recipe-no-variants", game),
            Self { technique: Some(_), .. } => refuse!("recipe-no-technique", game),
            Self { symmetric: true, .. } => refuse!("recipe-no-symmetry", game),
            _ => Ok(()),
        }
    }

    /// The size asked for, which must be among the level's `sizes`, or else the one for the place.
    pub fn size_among(&self, sizes: RangeInclusive<u8>, game: Key) -> Result<usize> {
        let (least, most, level) = (*sizes.start(), *sizes.end(), self.level.name());
        match self.size {
            None => Ok(self.place().between(least.into(), most.into())),
            Some(size) if sizes.contains(&size) => Ok(size.into()),
            Some(size) if least == most => refuse!("recipe-one-size", level, game, least, size),
            Some(size) => refuse!("recipe-size-range", level, game, least, most, size),
        }
    }

    /// Each `candidate` for one recipe has random numbers of its own.
    pub fn rng(&self, game: &str, candidate: usize) -> Rng {
        match (self.seed, candidate) {
            (Seed::Number(number), 0) => Rng::new(number),
            (Seed::Number(number), _) => Rng::named(&format!("{number}/{candidate}")),
            (Seed::Daily(date), _) => Rng::named(&format!("{game}/{}/{date}/{candidate}", self.level.id())),
        }
    }
}
