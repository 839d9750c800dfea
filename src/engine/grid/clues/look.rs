//! How a type of clue is drawn, here and by SudokuPad.

use crate::engine::text::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// No two types have both the same stroke and the same ends, so colour is never all that tells them apart.
    Line(Hue, Stroke, Ends),
    Arrow,
    /// A circle on a corner, with its values inside.
    Circle,
    /// A grey cell with chevrons that point to the smaller values.
    Chevrons {
        outwards: bool,
    },
    /// A tinted cell with a sign in its corner.
    Signed(Hue, &'static str),
    /// Two tinted areas that bear one letter.
    Copies,
    /// A dashed cage whose number follows these letters.
    Cage(&'static str),
    /// A tinted frame with this caption.
    Plate(Key),
    /// A frame round each three cells, with this sign between the first two.
    Numbers(&'static str),
    /// A number outside the frame.
    Outside(Badge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Yellow,
    Pink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Thin,
    Plain,
    Wide,
    Hollow,
    Dashed,
    Dotted,
    Beaded,
    Banded,
    Toothed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Bare,
    Bulb,
    Circles,
    Diamonds,
    /// Circles, with an arrowhead that points at each.
    Arrowheads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Bare,
    Round,
    Square,
    Arrow,
}

/// A drawing in f-puzzles' JSON that only pictures a rule. Its shape and ends are those of the rule's [`Look`].
#[derive(Clone, Copy)]
pub struct Twin {
    /// The rule's name in the userscripts, which remove the twin when they read the rule.
    pub of: &'static str,
    pub colour: &'static str,
    /// The colour in a word.
    pub called: &'static str,
}
