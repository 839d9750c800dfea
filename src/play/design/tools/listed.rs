//! The buttons that come from one of the engine's lists, or depend on the grid.

use super::Buttons;
use crate::engine::grid::Grid;
use crate::engine::grid::spec::{DiagonalPattern, GroupPattern, Leaper};
use crate::engine::variant::design::Marks;
use crate::engine::variant::{Domain, Motion};
use crate::play::design::actions::Action::{self, Boxes, Derive, Given, Switch};
use crate::play::design::actions::{GlobalRule, Transform};

pub fn values(grid: &Grid) -> Buttons {
    let symbols = grid.symbols();
    symbols.all().iter().map(|symbol| (symbols.label(symbol), Given(Some(symbols.value(symbol))))).collect()
}

pub fn domains(_: &Grid) -> Buttons {
    Domain::ALL.iter().map(|&(domain, _, name)| (name.into(), Derive(Marks::Domains(domain)))).collect()
}

pub fn rectangles(grid: &Grid) -> Buttons {
    let size = grid.size();
    let shapes = (2..size).filter(|&rows| size.is_multiple_of(rows));
    shapes.map(|rows| (format!("{rows}x{} boxes", size / rows), Boxes(rows))).collect()
}

pub fn diagonals(_: &Grid) -> Buttons {
    DiagonalPattern::ALL
        .iter()
        .map(|&(pattern, _, name)| (name.into(), Switch(GlobalRule::Diagonals(pattern))))
        .collect()
}

pub fn groups(_: &Grid) -> Buttons {
    GroupPattern::ALL.iter().map(|&(pattern, _, name)| (name.into(), Switch(GlobalRule::Groups(pattern)))).collect()
}

fn leapers(global: fn(Leaper) -> GlobalRule, wanted: fn(Leaper) -> bool) -> Buttons {
    let offered = Leaper::ALL.iter().filter(|entry| wanted(entry.0));
    offered.map(|&(leaper, _, name)| (format!("{name} ({},{})", leaper.0, leaper.1), Switch(global(leaper)))).collect()
}

/// A leap along a row or a column would add nothing.
pub fn anti_chess(_: &Grid) -> Buttons {
    leapers(GlobalRule::AntiChess, |leaper| !leaper.is_straight())
}

pub fn non_consecutive(_: &Grid) -> Buttons {
    let mut buttons = leapers(GlobalRule::NonConsecutive, |leaper| leaper != Leaper::WAZIR);
    buttons.insert(0, ("Neighbours".into(), Switch(GlobalRule::NonConsecutive(Leaper::WAZIR))));
    buttons
}

pub fn motions(_: &Grid) -> Buttons {
    Motion::ALL.iter().map(|&(motion, name)| (name.into(), Action::Transform(Transform::Move(motion)))).collect()
}
