//! Random rules for small grids, and what each rule means, written without the constraints' help.

use std::ops::RangeInclusive;

use proptest::prelude::{Just, Strategy};

use crate::engine::grid::arbitrary::Kind::{self, *};
use crate::engine::grid::arbitrary::{Parts, draw, one_of};
use crate::engine::grid::clues::look::Look;
use crate::engine::grid::clues::{Clue, ClueType, Filled, Numbers, Shape, TYPES};
use crate::engine::grid::spec::*;
use crate::engine::grid::{Cell, Grid};
use crate::engine::rng::Rng;

/// The kinds of rule that are tried together, and how many cells each takes. Cages with a clue come first.
const CASES: &[(&[Kind], RangeInclusive<usize>)] = &[
    (&[SumCage], 2..=4),
    (&[ProductCage], 2..=4),
    (&[DifferenceCage], 2..=2),
    (&[QuotientCage], 2..=2),
    (&[RatioCage], 2..=2),
    (&[GivenCage], 1..=1),
    (&[PlainCage], 2..=4),
    (&[Pair], 2..=2),
    (&[Pair, NonConsecutive], 2..=2),
    (&[Pair, NoUnmarkedDoubles], 2..=2),
    (&[Pair, NoUnmarkedXv], 2..=2),
    (&[NonConsecutive], 2..=2),
    (&[AntiChess], 2..=2),
    (&[Bossdoku], 2..=2),
    (&[Domain], 2..=4),
    (&[Pair, NoUnmarkedRatio], 2..=2),
];

/// How many kinds [`random_rules`] can make.
pub fn kinds() -> usize {
    CASES.len() + TYPES.len()
}

/// The last kinds are the rows of the table.
pub fn clue_type(kind: usize) -> Option<&'static ClueType> {
    Some(TYPES[kind.checked_sub(CASES.len())?])
}

fn gap(size: usize, first: Cell, second: Cell) -> Leaper {
    let (rows, columns) = ((first / size).abs_diff(second / size), (first % size).abs_diff(second % size));
    Leaper(rows.min(columns) as u8, rows.max(columns) as u8)
}

fn boss_holds(size: usize, values: &[i64], cell: Cell) -> bool {
    let around = (0..size * size).filter(|&other| gap(size, cell, other) == Leaper::WAZIR);
    around.map(|other| (values[other] - values[cell]).abs()).sum::<i64>() == values[cell]
}

/// Rules of one kind on a single grid. Their clues are taken from `values`, so that most can be met.
pub fn random_rules(kind: usize, grid: &Grid, values: &[i64], rng: &mut Rng) -> Vec<Rule> {
    if let Some(kind) = clue_type(kind) {
        return vec![random_clue(kind, grid, values, rng).into()];
    }
    let (size, (kinds, count)) = (grid.size(), CASES[kind].clone());
    let all: Vec<Cell> = (0..size * size).collect();
    let edges = all.iter().flat_map(|&cell| grid.neighbours(cell).into_iter().map(move |beside| (cell, beside)));
    let cells = (Just(all.clone()).prop_shuffle(), count).prop_map(|(cells, count)| cells[..count].to_vec());
    let parts = Parts {
        edge: one_of(edges),
        // A mark exempts only side-by-side cells from the non-consecutive rule.
        leaper: if kinds.len() > 1 { one_of([Leaper::WAZIR]) } else { one_of(Leaper::ALL.map(|entry| entry.0)) },
        mark: one_of(PairKind::ALL.map(|kind| kind.mark().numbered.map_or(kind, |numbered| numbered(2)))),
        layer: one_of([CageLayer::Split]),
        repeats: one_of([Repeats::Never, Repeats::May, Repeats::May, Repeats::Must]),
        ..Parts::on(cells)
    };
    kinds.iter().map(|&kind| fitted(draw(parts.rule(kind), rng), size, values)).collect()
}

/// A clue of the type's shape on a single grid, with the numbers that `values` give it.
pub fn random_clue(kind: &'static ClueType, grid: &Grid, values: &[i64], rng: &mut Rng) -> Clue {
    let size = grid.size();
    let count = kind.fewest.max(2) + rng.below(size.min(7) - 1);
    // Half are paths, whose cells often see each other.
    let (mut cells, is_path) = (vec![rng.below(size * size)], rng.below(2) == 0);
    while cells.len() < 2 * count {
        let free = || (0..size * size).filter(|cell| !cells.contains(cell));
        let near: Vec<Cell> =
            free().filter(|&cell| is_path && gap(size, cell, cells[cells.len() - 1]).1 == 1).collect();
        let choices = if near.is_empty() { free().collect() } else { near };
        cells.push(*rng.pick(&choices).unwrap());
    }
    let mut others = cells.split_off(count);
    let square = |side: usize, rng: &mut Rng| {
        let corner = rng.below(size - side + 1) * size + rng.below(size - side + 1);
        (0..side * side).map(|at| corner + at / side * size + at % side).collect()
    };
    match (kind.shape, kind.look) {
        (_, Look::Plate(_)) => cells = square(3, rng),
        (_, Look::Numbers(_)) => cells = draw(Just(square(3, rng)).prop_shuffle(), rng),
        (Shape::Corner, _) => cells = square(2, rng),
        (Shape::Arrow, _) => cells.truncate(1 + usize::from(count > 3)),
        (Shape::Marked, _) => cells.truncate(1 + rng.below(2)),
        (Shape::Copies, _) => [&mut cells, &mut others].into_iter().for_each(|cells| cells.truncate(count - 1)),
        (Shape::Outside { diagonal }, _) => {
            let (slant, start) = (if diagonal { [-1, 1][rng.below(2)] } else { 0 }, rng.below(size) as i32);
            cells = Shape::cells_from(size, (-1, start - slant), (1, slant));
            if rng.below(2) == 0 {
                cells.iter_mut().for_each(|cell| *cell = *cell % size * size + *cell / size);
            }
            if rng.below(2) == 0 {
                cells.reverse();
            }
        }
        (Shape::Line(_) | Shape::Region, _) => {}
    }
    let mut clue = kind.on(cells);
    clue.others = if kind.shape.has_two_lists() { others } else { Vec::new() };
    match kind.numbers {
        Numbers::Setting(..) => clue.numbers.extend(Some(rng.below(size) as i32).filter(|&setting| setting > 0)),
        Numbers::Values => clue.numbers = vec![0; rng.below(5)],
        Numbers::None | Numbers::One(..) => {}
    }
    clue.measure(&|cell| values[cell] as i32);
    clue
}

/// The rule with the clue that `values` give it, and in the shape that it must have.
fn fitted(mut rule: Rule, size: usize, values: &[i64]) -> Rule {
    match &mut rule {
        Rule::Cage(Cage { cells, clue, .. }) => {
            let held: Vec<i64> = cells.iter().map(|&cell| values[cell]).collect();
            *clue = match clue {
                CageClue::None => CageClue::None,
                CageClue::Sum(_) => CageClue::Sum(held.iter().sum()),
                CageClue::Product(_) => CageClue::Product(held.iter().product()),
                CageClue::Difference(_) => CageClue::Difference((held[0] - held[1]).abs()),
                CageClue::Quotient(_) => CageClue::Quotient(held[0].checked_div(held[1]).unwrap_or(-2)),
                CageClue::Ratio(..) => CageClue::Ratio(held[0], held[1]),
                CageClue::Given(_) => CageClue::Given(held[0]),
            };
        }
        Rule::Bossdoku(grey) => *grey = (0..size * size).filter(|&cell| boss_holds(size, values, cell)).collect(),
        Rule::Domain { cells, values: allowed } => *allowed = vec![values[cells[0]] as i32, values[cells[1]] as i32],
        _ => {}
    }
    rule
}

/// Whether a full single grid meets the spec's rules, its houses aside.
pub fn meets(grid: &Grid, values: &[i64]) -> bool {
    let (spec, size) = (grid.spec(), grid.size());
    let of = |cells: &[Cell]| -> Vec<i64> { cells.iter().map(|&cell| values[cell]).collect() };
    let differ = |held: &[i64]| (0..held.len()).all(|at| !held[..at].contains(&held[at]));
    let every_pair = |leaper: Leaper, exempt: &dyn Fn(PairKind) -> bool, fine: &dyn Fn(i64, i64) -> bool| {
        let marked = |a, b| {
            spec.rules.iter().any(
                |rule| matches!(*rule, Rule::Pair(kind, c, d) if exempt(kind) && [(c, d), (d, c)].contains(&(a, b))),
            )
        };
        (0..size * size)
            .all(|a| (0..a).all(|b| gap(size, a, b) != leaper || fine(values[a], values[b]) || marked(a, b)))
    };
    let dot = |kind| matches!(kind, PairKind::Difference(_) | PairKind::Ratio(_));
    spec.rules.iter().all(|rule| match rule {
        Rule::Cage(cage) => {
            let held = of(&cage.cells);
            let either_way = |test: &dyn Fn(i64, i64) -> bool| test(held[0], held[1]) || test(held[1], held[0]);
            (cage.repeats == Repeats::May || differ(&held) == (cage.repeats == Repeats::Never))
                && match cage.clue {
                    CageClue::None => true,
                    CageClue::Sum(sum) | CageClue::Given(sum) => held.iter().sum::<i64>() == sum,
                    CageClue::Product(product) => held.iter().product::<i64>() == product,
                    CageClue::Difference(gap) => either_way(&|a, b| a - b == gap),
                    CageClue::Quotient(times) => either_way(&|a, b| b != 0 && a == times * b),
                    CageClue::Ratio(p, q) => either_way(&|a, b| b != 0 && a * q == b * p),
                }
        }
        Rule::Pair(kind, first, second) => {
            let (a, b) = (values[*first], values[*second]);
            match *kind {
                PairKind::Greater => a > b,
                PairKind::Bar => a.abs_diff(b) == 1,
                PairKind::Difference(gap) => a.abs_diff(b) == u64::from(gap),
                PairKind::Ratio(times) => a == b * i64::from(times) || b == a * i64::from(times),
                PairKind::X => a + b == 10,
                PairKind::V => a + b == 5,
            }
        }
        Rule::NonConsecutive(leaper) => {
            every_pair(*leaper, &|kind| dot(kind) || kind == PairKind::Bar, &|a, b| a.abs_diff(b) != 1)
        }
        Rule::NoUnmarkedDoubles => every_pair(Leaper::WAZIR, &dot, &|a, b| a != 2 * b && b != 2 * a),
        Rule::NoUnmarkedRatio(times) => {
            every_pair(Leaper::WAZIR, &dot, &|a, b| a != b * i64::from(*times) && b != a * i64::from(*times))
        }
        Rule::NoUnmarkedXv => every_pair(Leaper::WAZIR, &|kind| matches!(kind, PairKind::X | PairKind::V), &|a, b| {
            a + b != 5 && a + b != 10
        }),
        Rule::AntiChess(leaper) => every_pair(*leaper, &|_| false, &|a, b| a != b),
        Rule::Bossdoku(grey) => (0..size * size).all(|cell| boss_holds(size, values, cell) == grey.contains(&cell)),
        Rule::Clue(clue) => Filled::meets(grid, clue, values),
        Rule::Domain { cells, values } => of(cells).iter().all(|&held| values.contains(&(held as i32))),
        _ => unreachable!("houses are not the oracle's to judge"),
    })
}
