//! The buttons that come from one of the engine's lists, or depend on the grid.

use super::Buttons;
use crate::engine::grid::Grid;
use crate::engine::text::Text;
use crate::engine::variant::design::Marks;
use crate::engine::variant::{Domain, Motion};
use crate::play::design::actions::Action::{self, Boxes, Derive, Given};
use crate::play::design::actions::Transform;

pub fn values(grid: &Grid) -> Buttons {
    let symbols = grid.symbols();
    symbols
        .all()
        .iter()
        .map(|symbol| (Text::from(&symbols.label(symbol)), Given(Some(symbols.value(symbol)))))
        .collect()
}

pub fn domains(_: &Grid) -> Buttons {
    Domain::ALL.iter().map(|&(domain, _, name)| (Text::from(&name), Derive(Marks::Domains(domain)))).collect()
}

pub fn rectangles(grid: &Grid) -> Buttons {
    let size = grid.size();
    let shapes = (2..size).filter(|&rows| size.is_multiple_of(rows));
    shapes.map(|rows| (msg!("tool-boxes-of", rows, columns = size / rows), Boxes(rows))).collect()
}

pub fn motions(_: &Grid) -> Buttons {
    Motion::ALL.iter().map(|&(motion, name)| (Text::from(&name), Action::Transform(Transform::Move(motion)))).collect()
}
