//! A tool for each type of drawn clue, made from its shape.

use super::table::PLAIN;
use super::{CAGES, LINES, MARKS, OUTSIDE, SHAPES, Tool};
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::clues::{ClueType, Numbers, Order, Shape};
use crate::play::design::fields::Field;

pub fn tool(kind: &'static ClueType) -> Tool {
    let (group, help) = match (kind.shape, kind.look) {
        (Shape::Line(Order::FromTheFirst), _) => (LINES, "Select from the bulb to the tip."),
        (Shape::Line(Order::EitherWay), _) => (LINES, "Select along the line, from one end to the other."),
        (Shape::Line(Order::Any), _) => (LINES, "Select its cells."),
        (Shape::Arrow, _) => (LINES, "Select the circle, then along the line."),
        (Shape::Region, Look::Plate(_)) => (SHAPES, "Select a square of 3x3 or more."),
        (Shape::Region, Look::Numbers(_)) => (SHAPES, "Select a row or a box of nine cells."),
        (Shape::Region, _) => (CAGES, "Select its cells."),
        (Shape::Copies, _) => (SHAPES, "Select the cells of one area, then as many for its copy."),
        (Shape::Marked, _) => (MARKS, "Select cells to mark, or to unmark."),
        (Shape::Corner, _) => (MARKS, "Select the four cells round a corner."),
        (Shape::Outside { diagonal: false }, _) => {
            (OUTSIDE, "Select the cell beside the clue. At a corner, then select the next cell inwards.")
        }
        (Shape::Outside { diagonal: true }, _) => (OUTSIDE, "Select the diagonal's first cell, then the next one."),
    };
    let fields: &[Field] = match (kind.shape, kind.numbers) {
        (Shape::Arrow, _) => &[Field::Circle],
        (_, Numbers::None) => &[],
        (_, Numbers::Setting(..)) => &[Field::Setting],
        (_, Numbers::One(..)) => &[Field::Number],
        (_, Numbers::Values) => &[Field::Listed],
    };
    Tool { group, name: kind.title, help, fields, clue: Some(kind), ..PLAIN }
}

/// The label of the button that places one.
pub fn label(kind: &ClueType) -> String {
    if kind.shape == Shape::Marked { "Mark or unmark".into() } else { format!("Add {}", kind.noun()) }
}
