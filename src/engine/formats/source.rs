//! What the Import page hands to its job, which does all the reading.

use serde::{Deserialize, Serialize};

use super::{Collection, bare, decode, import_sound};
use crate::engine::catalogue::GameId;
use crate::engine::error::Result;
use crate::engine::variant::Settings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Text(String),
    /// A character for each byte, as that is a third as long in JSON as a list of numbers.
    File(String),
}

impl Source {
    pub fn file(bytes: &[u8]) -> Self {
        Self::File(bytes.iter().copied().map(char::from).collect())
    }

    pub fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.clone().into_bytes(),
            Self::File(bytes) => bytes.chars().map(|byte| byte as u8).collect(),
        }
    }

    /// `variant` holds the settings for formats that carry only givens. It is empty for plain Sudoku.
    /// `game` is the player's answer, where the text could be two things.
    pub fn import(&self, variant: &str, game: Option<GameId>) -> Result<Collection> {
        let settings: Option<Settings> = (!variant.is_empty()).then(|| variant.parse()).transpose()?;
        let rules = settings.as_ref().map(Settings::blank).transpose()?;
        let found = match self {
            Self::Text(text) => import_sound(text, rules.as_ref(), game)?,
            Self::File(_) => import_sound(&decode(&self.bytes())?, rules.as_ref(), game)?,
        };
        if let Some(settings) = &settings {
            found.puzzles.iter().try_for_each(|puzzle| bare::check(puzzle, settings))?;
        }
        Ok(found)
    }
}
