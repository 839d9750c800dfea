//! The path to a Countdown target.

use super::round::{Operator, Round};
use super::search;
use super::state::CountdownState;
use crate::engine::path::Path;

/// Each leg of the easiest shortest route is a search among the tiles left, which weighs more the harder its sum.
pub fn measure(round: &Round) -> Path {
    let (mut path, route) = (Path::default(), search::shortest(round, &CountdownState::default()).unwrap_or_default());
    path.note("large tiles", round.tiles[0] * round.tiles[1]);
    path.note("hundreds", round.target / 100);
    path.note("operators", route.iter().filter_map(|leg| leg.operator).map(Operator::key).collect::<String>());
    for (used, leg) in route.iter().enumerate() {
        path.note("opening tile", round.tiles[leg.tile]);
        let weight = match leg.operator {
            None | Some(Operator::Add | Operator::Subtract) => 10,
            Some(Operator::Multiply) => 15,
            Some(Operator::Divide) => 25,
        };
        let digits = leg.total.to_string().len();
        path.search(weight * digits, round.tiles.len() - used, 1);
    }
    path
}
