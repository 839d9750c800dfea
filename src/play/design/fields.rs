//! The fields that a tool's form can have.

use crate::engine::grid::spec::Numerals;
use crate::engine::text::{Key, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Layer,
    Operator,
    Value,
    Repeats,
    Circle,
    Setting,
    Number,
    Listed,
    Class,
    Allowed,
    Drawn,
    Symmetry,
    Symmetries,
    Givens,
    Hardest,
    Values,
    Numerals,
    Ink,
    Size,
    Fill,
    Spot,
    Words,
    Solution,
}

impl Field {
    pub(super) fn label(self) -> Key {
        match self {
            Self::Layer => Key("design-field-layer"),
            Self::Operator => Key("design-field-operator"),
            Self::Value => Key("design-field-value"),
            Self::Repeats => Key("design-field-repeats"),
            Self::Circle => Key("design-field-circle"),
            Self::Setting | Self::Number => Key("design-field-number"),
            Self::Listed => Key("design-field-values"),
            Self::Class => Key("design-field-domain"),
            Self::Allowed => Key("design-field-allowed-values"),
            Self::Drawn => Key("design-field-lines-and-marks"),
            Self::Symmetry => Key("design-field-symmetry"),
            Self::Symmetries => Key("design-field-allowed-symmetries"),
            Self::Givens => Key("design-field-givens"),
            Self::Hardest => Key("design-field-hardest-technique"),
            Self::Values => Key("design-field-values"),
            Self::Numerals => Key("design-field-values-from-10"),
            Self::Ink => Key("design-field-colour"),
            Self::Size => Key("design-field-size"),
            Self::Fill => Key("design-field-style"),
            Self::Spot => Key("design-field-place"),
            Self::Words => Key("design-field-text"),
            Self::Solution => Key("design-field-solution"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    One,
    Several,
    /// A text field, with an example as its placeholder.
    Typed(Key),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub field: Field,
    pub label: Text,
    pub widget: Widget,
    pub choices: Vec<Choice>,
    /// The ids of the choices, or what was typed.
    pub picked: Vec<String>,
}

pub(super) const NUMERALS: [(Numerals, &str); 3] =
    [(Numerals::Numbers, "10, 11, 12"), (Numerals::Capitals, "A, B, C"), (Numerals::SmallLetters, "a, b, c")];
pub(super) const OWN_CLASS: &str = "other";

/// An id, and the words that are shown for it.
pub type Choice = (String, Text);
