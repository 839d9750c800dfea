//! What an importer guessed or left out.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// A sentence for the player, which it dereferences to. Code tells warnings apart by `kind`, never by their words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    text: String,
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
    pub(super) fn new(kind: WarningKind, text: String) -> Self {
        Self { kind, text }
    }
}

impl Deref for Warning {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl From<String> for Warning {
    fn from(text: String) -> Self {
        Self::new(WarningKind::Other, text)
    }
}

impl From<&str> for Warning {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<&Warning> for String {
    fn from(warning: &Warning) -> Self {
        warning.text.clone()
    }
}
