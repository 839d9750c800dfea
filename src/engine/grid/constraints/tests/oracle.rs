//! Random rules for small grids, and what each rule means, written without the constraints' help.

use std::ops::RangeInclusive;

use proptest::prelude::{Just, Strategy};

use crate::engine::grid::arbitrary::Kind::{self, *};
use crate::engine::grid::arbitrary::{Parts, draw, one_of};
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
    (&[MagicSquare], 9..=9),
    (&[Pandigital], 9..=9),
    (&[Arrow], 2..=4),
    (&[Arrow], 6..=8),
    (&[Renban], 2..=4),
    (&[Thermometer], 2..=4),
    (&[Domain], 2..=4),
    (&[Pair, NoUnmarkedRatio], 2..=2),
];

/// How many kinds [`random_rules`] can make.
pub const KINDS: usize = CASES.len();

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
    let (size, (kinds, count)) = (grid.size(), CASES[kind].clone());
    let all: Vec<Cell> = (0..size * size).collect();
    let edges = all.iter().flat_map(|&cell| grid.neighbours(cell).into_iter().map(move |beside| (cell, beside)));
    let cells = (Just(all.clone()).prop_shuffle(), count).prop_map(|(cells, count)| cells[..count].to_vec());
    // A long arrow has a circle of two cells.
    let arrow = |mut circle: Vec<Cell>| {
        let line = circle.split_off(if circle.len() > 4 { 2 } else { 1 });
        (circle, line)
    };
    let parts = Parts {
        edge: one_of(edges),
        arrow: cells.clone().prop_map(arrow).boxed(),
        // A mark exempts only side-by-side cells from the non-consecutive rule.
        leaper: if kinds.len() > 1 { one_of([Leaper::WAZIR]) } else { one_of(Leaper::ALL.map(|entry| entry.0)) },
        mark: one_of([
            PairKind::Greater,
            PairKind::Bar,
            PairKind::Difference(2),
            PairKind::Ratio(2),
            PairKind::X,
            PairKind::V,
        ]),
        layer: one_of([CageLayer::Split]),
        repeats: one_of([Repeats::Never, Repeats::May, Repeats::May, Repeats::Must]),
        ..Parts::on(cells)
    };
    kinds.iter().map(|&kind| fitted(draw(parts.rule(kind), rng), size, values)).collect()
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
        Rule::MagicSquare { cells, .. } => *cells = (0..9).map(|at| at / 3 * size + at % 3).collect(),
        Rule::Domain { cells, values: allowed } => *allowed = vec![values[cells[0]] as i32, values[cells[1]] as i32],
        _ => {}
    }
    rule
}

/// Whether a full single grid meets the spec's rules, its houses aside.
pub fn meets(spec: &GridSpec, values: &[i64]) -> bool {
    let size = spec.size;
    let of = |cells: &[Cell]| -> Vec<i64> { cells.iter().map(|&cell| values[cell]).collect() };
    let number = |cells: &[Cell]| of(cells).iter().fold(0, |number, digit| number * 10 + digit);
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
        Rule::MagicSquare { cells, semi } => {
            let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
            let sums = lines.map(|line| line.iter().map(|&at| values[cells[at]]).sum::<i64>());
            sums[..if *semi { 6 } else { 8 }].iter().all(|&sum| sum == sums[0])
        }
        Rule::Pandigital { cells, difference } => {
            number(&cells[..3]) + number(&cells[3..6]) * if *difference { -1 } else { 1 } == number(&cells[6..])
        }
        Rule::Arrow { circle, line } => number(circle) == of(line).iter().sum::<i64>(),
        Rule::Renban(cells) => {
            let held = of(cells);
            differ(&held) && held.iter().max().unwrap() - held.iter().min().unwrap() == held.len() as i64 - 1
        }
        Rule::Thermometer(cells) => of(cells).is_sorted_by(|a, b| a < b),
        Rule::Domain { cells, values } => of(cells).iter().all(|&held| values.contains(&(held as i32))),
        _ => unreachable!("houses are not the oracle's to judge"),
    })
}
