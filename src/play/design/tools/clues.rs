//! A tool for each type of drawn clue, made from its shape.

use super::table::PLAIN;
use super::{CAGES, LINES, MARKS, OUTSIDE, SHAPES, Tool};
use crate::engine::grid::clues::look::{Badge, Look};
use crate::engine::grid::clues::{ClueType, Numbers, Order, Shape};
use crate::engine::text::{Key, Text};
use crate::play::design::fields::Field;

pub fn tool(kind: &'static ClueType) -> Tool {
    let (group, help) = match (kind.shape, kind.look) {
        (Shape::Line(Order::FromTheFirst), _) => (LINES, Key("tool-select-from-bulb")),
        (Shape::Line(Order::EitherWay), _) => (LINES, Key("tool-select-along")),
        (Shape::Line(Order::Any), _) => (LINES, Key("tool-select-cells")),
        (Shape::Arrow, _) => (LINES, Key("tool-select-arrow")),
        (Shape::Region, Look::Plate(_)) => (SHAPES, Key("tool-select-square")),
        (Shape::Region, Look::Numbers(_)) => (SHAPES, Key("tool-select-nine")),
        (Shape::Region, _) => (CAGES, Key("tool-select-cells")),
        (Shape::Copies, _) => (SHAPES, Key("tool-select-copy")),
        (Shape::Marked, _) => (MARKS, Key("tool-select-marked")),
        (Shape::Corner, _) => (MARKS, Key("tool-select-corner")),
        (Shape::Outside { diagonal: false }, _) => (OUTSIDE, Key("tool-select-outside")),
        (Shape::Outside { diagonal: true }, _) => (OUTSIDE, Key("tool-select-diagonal")),
    };
    let fields: &[Field] = match (kind.shape, kind.numbers) {
        (Shape::Arrow, _) => &[Field::Circle],
        (_, Numbers::None) => &[],
        (_, Numbers::Setting(..)) => &[Field::Setting],
        (_, Numbers::One(..)) => &[Field::Number],
        (_, Numbers::Values) => &[Field::Listed],
    };
    Tool { group, name: kind.title, icon: icon(kind), help, fields, clue: Some(kind), ..PLAIN }
}

fn icon(kind: &ClueType) -> &'static str {
    match (kind.shape, kind.look) {
        (_, Look::Chevrons { outwards: false }) => "M4 4h16v16H4zM9 10l3 4 3-4",
        (_, Look::Signed(..)) => "M4 4h16v16H4zM8 12h8m-3-3l3 3-3 3",
        (_, Look::Outside(Badge::Round)) => "M12 8h10v8H12zM2 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
        (_, Look::Outside(Badge::Square)) => "M3 21v-7h6v7V4h6v17V10h6v11z",
        // A line shows a sample of itself instead.
        (Shape::Line(_), _) => "",
        (Shape::Arrow, _) => "M3 17a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 14L20 4m-6 0h6v6",
        (Shape::Region, Look::Numbers(_)) => "M4 8h6M7 5v6m7-3h6M4 15h16M4 19h16",
        (Shape::Region, _) => "M4 4h16v16H4zM12 8l4 4-4 4-4-4z",
        (Shape::Copies, _) => "M3 3h8v8H3zM13 13h8v8h-8z",
        (Shape::Marked, _) => "M4 4h16v16H4zM9 14l3-4 3 4",
        (Shape::Corner, _) => "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 2v5m0 10v5M2 12h5m10 0h5",
        (Shape::Outside { diagonal: false }, _) => "M10 8h12v8H10zM16 8v8M3 10l2-2v8",
        (Shape::Outside { diagonal: true }, _) => "M12 12h9v9h-9zM3 3l6 6m0-5v5H4",
    }
}

/// The label of the button that places one.
pub fn label(kind: &ClueType) -> Text {
    if kind.shape == Shape::Marked { msg!("tool-mark-or-unmark") } else { msg!("tool-add-clue", noun = kind.noun()) }
}

pub fn update_label(kind: &ClueType) -> Option<Text> {
    (kind.shape != Shape::Marked).then(|| msg!("tool-update-clue", noun = kind.noun()))
}
