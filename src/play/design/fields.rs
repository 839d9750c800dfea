//! The fields that a tool's form can have.

use crate::engine::grid::spec::Numerals;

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
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Layer => "Layer",
            Self::Operator => "Operator",
            Self::Value => "Value",
            Self::Repeats => "Repeats",
            Self::Circle => "Circle",
            Self::Setting | Self::Number => "Number",
            Self::Listed => "Values",
            Self::Class => "Domain",
            Self::Allowed => "Allowed values",
            Self::Drawn => "Lines and marks",
            Self::Symmetry => "Symmetry",
            Self::Symmetries => "Allowed symmetries",
            Self::Givens => "Givens",
            Self::Hardest => "Hardest technique",
            Self::Values => "Values",
            Self::Numerals => "Values from 10",
            Self::Ink => "Colour",
            Self::Size => "Size",
            Self::Fill => "Style",
            Self::Spot => "Place",
            Self::Words => "Text",
            Self::Solution => "Solution",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    One,
    Several,
    /// A text field, with an example as its placeholder.
    Typed(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub field: Field,
    pub label: &'static str,
    pub widget: Widget,
    pub choices: Vec<String>,
    pub picked: Vec<String>,
}

pub(super) const NUMERALS: [(Numerals, &str); 3] =
    [(Numerals::Numbers, "10, 11, 12"), (Numerals::Capitals, "A, B, C"), (Numerals::SmallLetters, "a, b, c")];
pub(super) const OWN_CLASS: &str = "Other values";
