//! Tries every sequence: there are only a few hundred thousand.

use super::round::{Operator, Round, TARGETS, Tiles};
use super::state::{CountdownMove, CountdownState};

/// One tile of a sequence, and the total after it. The opening tile has no operator.
#[derive(Clone, Copy)]
pub struct Leg {
    pub operator: Option<Operator>,
    pub tile: usize,
    pub total: u64,
}

impl Leg {
    pub fn action(self) -> CountdownMove {
        self.operator.map_or(CountdownMove::Tile(self.tile), |operator| CountdownMove::Combine(operator, self.tile))
    }

    /// A large tile first, small totals and no division are easier in the head.
    fn effort(&self) -> u64 {
        const AWKWARD: u64 = 1000;
        match self.operator {
            None => AWKWARD - self.total,
            Some(Operator::Divide) => AWKWARD + self.total,
            Some(_) => self.total,
        }
    }
}

/// The easiest of the shortest ways on from `state`, beginning with the operator that is armed, if one is.
/// Effort adds up leg by leg, so the hints that follow a route keep to it.
pub fn shortest(round: &Round, state: &CountdownState) -> Option<Vec<Leg>> {
    if state.total() == Some(round.target) {
        return Some(Vec::new());
    }
    let left = (0..round.tiles.len()).filter(|&tile| !state.is_used(tile)).fold(0, |mask, tile| mask | 1 << tile);
    (1..=round.tiles.len() - state.tiles_used()).find_map(|length| {
        let (mut best, mut least) = (None, u64::MAX);
        explore(&round.tiles, left, state.total(), length, &mut Vec::new(), &mut |route, total| {
            let effort = || route.iter().map(Leg::effort).sum();
            let begins_well = || state.armed().is_none_or(|armed| route[0].operator == Some(armed));
            if total == round.target && begins_well() && effort() < least {
                (best, least) = (Some(route.to_vec()), effort());
            }
        });
        best
    })
}

/// The way on from `state` that ends nearest to the target, with the fewest tiles among those.
pub fn nearest(round: &Round, state: &CountdownState) -> Option<Vec<Leg>> {
    let left = (0..round.tiles.len()).filter(|&tile| !state.is_used(tile)).fold(0, |mask, tile| mask | 1 << tile);
    let (mut best, mut least) = (None, (u64::MAX, 0));
    explore(&round.tiles, left, state.total(), round.tiles.len(), &mut Vec::new(), &mut |route, total| {
        let miss = (total.abs_diff(round.target), route.len());
        if miss < least && state.armed().is_none_or(|armed| route[0].operator == Some(armed)) {
            (best, least) = (Some(route.to_vec()), miss);
        }
    });
    best
}

/// For each number up to the largest target, the fewest tiles that make it.
pub fn fewest_tiles(tiles: &Tiles) -> Vec<Option<u8>> {
    let mut fewest = vec![None; *TARGETS.end() as usize + 1];
    explore(tiles, (1 << tiles.len()) - 1, None, tiles.len(), &mut Vec::new(), &mut |route, total| {
        if total <= *TARGETS.end() {
            let known = fewest[total as usize].get_or_insert(u8::MAX);
            *known = (route.len() as u8).min(*known);
        }
    });
    fewest
}

/// Shows `visit` each way to extend `route` to at most `length` legs, with its total. `left` has a bit for each tile.
fn explore(
    tiles: &Tiles,
    left: u8,
    total: Option<u64>,
    length: usize,
    route: &mut Vec<Leg>,
    visit: &mut dyn FnMut(&[Leg], u64),
) {
    let operators: &[Option<Operator>] = if total.is_some() { &Operator::ALL.map(Some) } else { &[None] };
    for tile in (0..tiles.len()).filter(|tile| left >> tile & 1 == 1) {
        for &operator in operators {
            let outcome = match (operator, total) {
                (Some(operator), Some(total)) => operator.apply(total, tiles[tile]),
                _ => Some(tiles[tile]),
            };
            let Some(total) = outcome else { continue };
            route.push(Leg { operator, tile, total });
            visit(route, total);
            if route.len() < length {
                explore(tiles, left & !(1 << tile), Some(total), length, route, visit);
            }
            route.pop();
        }
    }
}
