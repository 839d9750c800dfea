//! Random rules for small grids, and what each rule means, written without the constraints' help.

use crate::engine::grid::spec::*;
use crate::engine::grid::{Cell, Grid};
use crate::engine::rng::Rng;

/// One for each kind of rule that [`random_rules`] can make.
pub const KINDS: usize = 21;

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
    let size = grid.size();
    let mut cells = rng.permutation(size * size);
    let (first, count) = (cells[0], 2 + rng.below(3));
    let beside = *rng.pick(&grid.neighbours(first)).unwrap();
    let nine = cells[..9].to_vec();
    cells.truncate(count);
    let (one, two) = (values[cells[0]], values[cells[1]]);
    let held = || cells.iter().map(|&cell| values[cell]);
    let repeats = *rng.pick(&[Repeats::Never, Repeats::May, Repeats::May, Repeats::Must]).unwrap();
    let cage = |count: usize, clue| {
        Rule::Cage(Cage { cells: cells[..count].to_vec(), layer: CageLayer::Split, clue, repeats })
    };
    let marks =
        [PairKind::Greater, PairKind::Bar, PairKind::Difference(2), PairKind::Ratio(2), PairKind::X, PairKind::V];
    let mark = Rule::Pair(*rng.pick(&marks).unwrap(), first, beside);
    let square = (0..9).map(|at| at / 3 * size + at % 3).collect();
    vec![match kind {
        0 => cage(count, CageClue::Sum(held().sum())),
        1 => cage(count, CageClue::Product(held().product())),
        2 => cage(2, CageClue::Difference((one - two).abs())),
        3 => cage(2, CageClue::Quotient(one.checked_div(two).unwrap_or(-2))),
        4 => cage(2, CageClue::Ratio(one, two)),
        5 => cage(1, CageClue::Given(one)),
        6 => cage(count, CageClue::None),
        7 => mark,
        8 => return vec![mark, Rule::NonConsecutive(Leaper::WAZIR)],
        9 => return vec![mark, Rule::NoUnmarkedDoubles],
        10 => return vec![mark, Rule::NoUnmarkedXv],
        11 => Rule::NonConsecutive(rng.pick(&Leaper::ALL).unwrap().0),
        12 => Rule::AntiChess(rng.pick(&Leaper::ALL).unwrap().0),
        13 => Rule::Bossdoku((0..size * size).filter(|&cell| boss_holds(size, values, cell)).collect()),
        14 => Rule::MagicSquare { cells: square, semi: rng.below(2) == 0 },
        15 => Rule::Pandigital { cells: nine, difference: rng.below(2) == 0 },
        16 => Rule::Arrow { circle: nine[..1].to_vec(), line: nine[1..count].to_vec() },
        17 => Rule::Arrow { circle: nine[..2].to_vec(), line: nine[2..count + 4].to_vec() },
        18 => Rule::Renban(cells),
        19 => Rule::Thermometer(cells),
        _ => Rule::Domain { cells, values: vec![one as i32, two as i32] },
    }]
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
