//! What an importer guessed or left out.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::text::Text;

/// A sentence for the player. Code tells warnings apart by `kind`, never by their words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarningKind {
    /// A line outside the puzzle was passed over. The sentence starts with that line's number.
    SkippedLine,
    /// The shape of the boxes was guessed. A map of jigsaw pieces further on overrules the guess.
    GuessedBoxes,
    Other,
}

impl Warning {
    pub(super) fn new(kind: WarningKind, text: Text) -> Self {
        Self { kind, text }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl From<Text> for Warning {
    fn from(text: Text) -> Self {
        Self::new(WarningKind::Other, text)
    }
}
