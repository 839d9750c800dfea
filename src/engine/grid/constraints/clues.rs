//! The arithmetic of a cage's clue: what meets it, and which ones a set of cells can have.

use super::arrangements::Arrangements;
use super::{cage_is_possible, value};
use crate::engine::grid::spec::{Cage, CageClue, CageLayer, Repeats};
use crate::engine::grid::{Cell, Grid};
use crate::engine::text::Key;

/// The most clues that are listed for a cage. Those nearest to 0 are kept.
const MOST_CLUES: usize = 2000;
/// In longer lists a clue is not checked against the cells' domains, nor against which cells see each other.
const MOST_CHECKED: usize = 300;

/// The kind of a [`CageClue`], without its number. It takes all of a cage's values at once, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Ratio,
    Given,
}

impl Operator {
    /// The clue that these values make, if they make one.
    pub fn clue(self, values: &[i64]) -> Option<CageClue> {
        match (self, values) {
            (Self::Add, _) => Some(CageClue::Sum(values.iter().sum())),
            (Self::Multiply, _) if values.contains(&0) => Some(CageClue::Product(0)),
            (Self::Multiply, _) => {
                values.iter().try_fold(1, |product: i64, &value| product.checked_mul(value)).map(CageClue::Product)
            }
            (Self::Given, &[only]) => Some(CageClue::Given(only)),
            (Self::Subtract, &[first, second]) => Some(CageClue::Difference((first - second).abs())),
            (Self::Divide, &[first, second]) => {
                let quotient = |top: i64, bottom: i64| (top.checked_rem(bottom)? == 0).then(|| top / bottom);
                quotient(first, second).or_else(|| quotient(second, first)).map(CageClue::Quotient)
            }
            (Self::Ratio, &[first, second]) if first != 0 && second != 0 => {
                let (small, large) = (first.abs().min(second.abs()), first.abs().max(second.abs()));
                let common = (1..=small).rev().find(|factor| small % factor == 0 && large % factor == 0)?;
                Some(CageClue::Ratio(small / common * first.signum() * second.signum(), large / common))
            }
            _ => None,
        }
    }
}

impl CageClue {
    pub fn operator(self) -> Option<Operator> {
        match self {
            Self::None => None,
            Self::Sum(_) => Some(Operator::Add),
            Self::Difference(_) => Some(Operator::Subtract),
            Self::Product(_) => Some(Operator::Multiply),
            Self::Quotient(_) => Some(Operator::Divide),
            Self::Ratio(..) => Some(Operator::Ratio),
            Self::Given(_) => Some(Operator::Given),
        }
    }

    pub fn is_met_by(self, values: &[i64]) -> bool {
        match (self, values) {
            (Self::Ratio(first, second), &[one, other]) => {
                let times = |value: i64, term: i64| i128::from(value) * i128::from(term);
                one != 0 && (times(one, second) == times(other, first) || times(one, first) == times(other, second))
            }
            _ => self.operator().is_none_or(|operator| operator.clue(values) == Some(self)),
        }
    }
}

/// The clues that a cage on `cells` could have under `operator`, ascending. Empty if the operator does not suit them.
///
/// A very long list is cut short; [`cage_is_possible`] judges any one clue.
pub fn possible_clues(grid: &Grid, cells: &[Cell], operator: Operator, repeats: Repeats) -> Vec<CageClue> {
    if grid.check_cells(Key("grid-part-cage"), cells).is_err() {
        return Vec::new();
    }
    let distinct = Arrangements::new(grid, cells.to_vec(), repeats == Repeats::Never).all_differ();
    let values: Vec<i64> = grid.symbols().all().iter().map(|symbol| value(grid.symbols(), symbol)).collect();
    let mut clues: Vec<CageClue> = match (operator, cells.len()) {
        (Operator::Add, count) => {
            reachable(&values, count, distinct, 0, i64::checked_add).into_iter().map(CageClue::Sum).collect()
        }
        (Operator::Multiply, count) => {
            reachable(&values, count, distinct, 1, i64::checked_mul).into_iter().map(CageClue::Product).collect()
        }
        (_, 1) => values.iter().filter_map(|&value| operator.clue(&[value])).collect(),
        (_, 2) => pair_clues(&values, operator),
        _ => Vec::new(),
    };
    if clues.len() <= MOST_CHECKED {
        let cage = |clue| Cage { cells: cells.to_vec(), layer: CageLayer::Split, clue, repeats };
        clues.retain(|&clue| cage_is_possible(grid, &cage(clue)));
    }
    clues
}

fn pair_clues(values: &[i64], operator: Operator) -> Vec<CageClue> {
    let fraction = |clue: CageClue| match clue {
        CageClue::Ratio(top, bottom) => (top, bottom),
        CageClue::Difference(whole) | CageClue::Quotient(whole) => (whole, 1),
        _ => (0, 1),
    };
    let mut clues = Vec::new();
    for clue in values.iter().flat_map(|&one| values.iter().filter_map(move |&other| operator.clue(&[one, other]))) {
        let (top, bottom) = fraction(clue);
        if let Err(at) = clues.binary_search_by(|&other| (fraction(other).0 * bottom).cmp(&(top * fraction(other).1))) {
            clues.insert(at, clue);
        }
    }
    clues
}

/// What `count` of the values can make, ascending.
fn reachable(values: &[i64], count: usize, distinct: bool, start: i64, join: fn(i64, i64) -> Option<i64>) -> Vec<i64> {
    let mut made = vec![Vec::new(); count + 1];
    made[0].push(start);
    for &value in values {
        for step in 0..count {
            // Going down, no result is built on one that already has this value.
            let from = if distinct { count - 1 - step } else { step };
            let more: Vec<i64> = made[from].iter().filter_map(|&so_far| join(so_far, value)).collect();
            let results = &mut made[from + 1];
            results.extend(more);
            results.sort_unstable();
            results.dedup();
            let start = results.partition_point(|&result| result < 0).saturating_sub(MOST_CLUES / 2);
            results.drain(..start.min(results.len().saturating_sub(MOST_CLUES)));
            results.truncate(MOST_CLUES);
        }
    }
    made.swap_remove(count)
}
