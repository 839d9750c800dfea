//! Each answer is checked against all 288 fillings of a 4x4 grid, judged by the rules' plain meanings.

use super::parts::Parts;
use super::*;
use crate::engine::formats::own;
use crate::engine::game::Game;
use crate::engine::grid::constraints::tests::{cage, grid_with, oracle};
use crate::engine::grid::spec::{CageClue, GridSpec, Leaper, PairKind, Repeats, Rule};
use crate::engine::grid::{SymbolSet, clues};
use crate::engine::rng::Rng;
use crate::engine::sudoku::Sudoku;

type Values = Vec<i64>;

fn fillings() -> Vec<Values> {
    let sees = |a: usize, b: usize| a / 4 == b / 4 || a % 4 == b % 4 || (a / 8, a % 4 / 2) == (b / 8, b % 4 / 2);
    let mut all = vec![Vec::new()];
    for cell in 0..16 {
        let fits = |start: &Values, value: i64| (0..cell).all(|other| !sees(cell, other) || start[other] != value);
        let longer = |start: &Values| -> Vec<Values> {
            (1..=4).filter(|&value| fits(start, value)).map(|value| [&start[..], &[value]].concat()).collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    assert_eq!(all.len(), 288);
    all
}

fn solutions<'a>(grid: &Grid, all: &'a [Values]) -> Vec<&'a Values> {
    let agrees = |values: &Values| {
        grid.spec().givens.iter().zip(values).all(|(given, value)| given.is_none_or(|given| i64::from(given) == *value))
    };
    all.iter().filter(|values| agrees(values) && oracle::meets(grid, values)).collect()
}

/// Rules of every kind that fits, with givens from the same filling or, for a clash, partly from another.
fn designs(all: &[Values]) -> Vec<Grid> {
    let (blank, rng) = (grid_with(4, Vec::new()).unwrap(), &mut Rng::new(5));
    let mut design = |round: usize| {
        let (values, other) = (rng.pick(all).unwrap(), rng.pick(all).unwrap());
        let kinds = [round % oracle::kinds(), rng.below(oracle::kinds())];
        let rules = kinds.iter().flat_map(|&kind| oracle::random_rules(kind, &blank, values, rng)).collect();
        let mut spec = GridSpec { rules, ..blank.spec().clone() };
        for cell in rng.permutation(16).into_iter().take(round % 7) {
            spec.givens[cell] = Some(if rng.below(8) == 0 { other[cell] } else { values[cell] } as i32);
        }
        Grid::new(spec).ok()
    };
    // Few of those have just one solution. These do, as each row lacks only one value.
    let nearly_full = all.iter().step_by(29).map(|values| {
        blank.clone().with_givens((0..16).map(|cell| (cell % 5 != 0).then_some(values[cell] as u8 - 1)).collect())
    });
    (0..400).filter_map(&mut design).chain(nearly_full).collect()
}

fn names(clues: &[NamedClue]) -> Vec<String> {
    clues.iter().map(|clue| clue.name.to_string()).collect()
}

fn check_survey(survey: &Survey, solved: &[&Values]) {
    match survey.count {
        Count::Exactly(count) => assert_eq!(count, solved.len()),
        Count::AtLeast(count) => assert!(count <= solved.len()),
        Count::Many => panic!("a 4x4 grid has too few solutions"),
    }
    for cell in 0..16 {
        let truth: SymbolSet = solved.iter().map(|values| values[cell] as u8 - 1).collect();
        assert!(survey.candidates(cell).is_none_or(|candidates| candidates == truth));
        assert!(!survey.differs_at(cell) || truth.len() > 1);
    }
}

fn check_clash(grid: &Grid, clash: &Clash, all: &[Values]) {
    let parts = Parts::new(grid);
    let is_clash = |bits: u32| {
        let kept: Vec<bool> = (0..parts.count()).map(|index| bits >> index & 1 == 1).collect();
        let mut spec = parts.spec(&kept, &mut Budget::default()).unwrap();
        // A mark that is left out says nothing of its edge, so the negative rules are judged beside every mark.
        let is_negative = |rule: &Rule| {
            use Rule::*;
            matches!(rule, NonConsecutive(_) | NoUnmarkedDoubles | NoUnmarkedRatio(_) | NoUnmarkedXv)
        };
        let negative: Vec<Rule> = spec.rules.extract_if(.., |rule| is_negative(rule)).collect();
        let lifts = |rule: &Rule, edge: [usize; 2]| {
            grid.spec().rules.iter().any(|mark| {
                let &Rule::Pair(kind, first, second) = mark else { return false };
                let is_dot = matches!(kind, PairKind::Difference(_) | PairKind::Ratio(_));
                [[first, second], [second, first]].contains(&edge)
                    && match rule {
                        Rule::NonConsecutive(_) => is_dot || kind == PairKind::Bar,
                        Rule::NoUnmarkedXv => matches!(kind, PairKind::X | PairKind::V),
                        _ => is_dot,
                    }
            })
        };
        let obeys = |rule: &Rule, values: &Values| {
            let leaper = if let Rule::NonConsecutive(leaper) = rule { *leaper } else { Leaper::WAZIR };
            grid.leaps(leaper).into_iter().filter(|&edge| !lifts(rule, edge)).all(|edge| {
                let [a, b] = edge.map(|cell| values[cell]);
                match *rule {
                    Rule::NonConsecutive(_) => a.abs_diff(b) != 1,
                    Rule::NoUnmarkedXv => a + b != 5,
                    Rule::NoUnmarkedRatio(times) => a != b * i64::from(times) && b != a * i64::from(times),
                    _ => a != 2 * b && b != 2 * a,
                }
            })
        };
        !solutions(&Grid::new(spec).unwrap(), all).iter().any(|values| negative.iter().all(|rule| obeys(rule, values)))
    };
    let size = clash.clues.len() as u32;
    let named = |bits: u32| {
        (0..parts.count()).filter(|index| bits >> index & 1 == 1).map(|index| parts.named(index)).collect::<Vec<_>>()
    };
    let mut subsets = 0..1_u32 << parts.count();
    assert!(subsets.clone().any(|bits| bits.count_ones() == size && named(bits) == clash.clues && is_clash(bits)));
    if clash.least == Least::Smallest {
        assert!(subsets.all(|bits| bits.count_ones() + 1 != size || !is_clash(bits)), "{}", own::write(grid.spec()));
    }
}

fn redundant(grid: &Grid, solved: &[&Values], all: &[Values]) -> Vec<NamedClue> {
    let parts = Parts::new(grid);
    let is_spare = |&index: &usize| {
        let kept: Vec<bool> = (0..parts.count()).map(|other| other != index).collect();
        solutions(&Grid::new(parts.spec(&kept, &mut Budget::default()).unwrap()).unwrap(), all) == solved
    };
    (0..parts.count()).filter(is_spare).map(|index| parts.named(index)).collect()
}

#[test]
fn every_finding_agrees_with_brute_force() {
    let (all, mut tried) = (fillings(), [0; 3]);
    for grid in designs(&all) {
        let solved = solutions(&grid, &all);
        let whole = survey(&grid, &mut Budget::default()).unwrap();
        assert!(whole.count == Count::Exactly(solved.len()) && (0..16).all(|cell| whole.candidates(cell).is_some()));
        check_survey(&whole, &solved);
        tried[solved.len().min(2)] += 1;
        match analyse(&grid, &mut Budget::default()) {
            Analysis::NoSolution(clash) => {
                assert_eq!((solved.len(), clash.least), (0, Least::Smallest));
                check_clash(&grid, &clash, &all);
            }
            Analysis::One(found, _) => {
                assert_eq!(found, Redundancy { redundant: redundant(&grid, &solved, &all), unsettled: 0 });
            }
            other => assert_eq!(other, Analysis::Several(whole)),
        }
    }
    assert!(tried.iter().all(|&count| count >= 20), "{tried:?}");
}

#[test]
fn a_small_budget_says_less_and_nothing_false() {
    let (all, mut cut_short) = (fillings(), [0; 3]);
    for grid in designs(&all).iter().step_by(3) {
        let solved = solutions(grid, &all);
        for steps in [3, 40, 150, 500] {
            match analyse(grid, &mut Budget::new(steps)) {
                Analysis::NoSolution(clash) => {
                    check_clash(grid, &clash, &all);
                    cut_short[0] += usize::from(clash.least == Least::Unproved);
                }
                Analysis::One(found, _) => {
                    let truth = redundant(grid, &solved, &all);
                    assert!(found.redundant.iter().all(|clue| truth.contains(clue)));
                    assert!(found.redundant.len() + found.unsettled >= truth.len());
                    cut_short[1] += usize::from(found.unsettled > 0);
                }
                Analysis::Several(survey) => {
                    check_survey(&survey, &solved);
                    cut_short[2] += usize::from((0..16).any(|cell| survey.candidates(cell).is_none()));
                }
                Analysis::Undecided => {}
            }
        }
    }
    assert!(cut_short.iter().all(|&count| count > 0), "{cut_short:?}");
}

#[test]
fn candidates_are_settled_where_the_solutions_are_too_many_to_count() {
    // The cage takes 1 and 2 from its row and its box, and the thermometer has to start at 3 or above.
    let rules =
        vec![Rule::Cage(cage(&[0, 1], CageClue::Sum(3), Repeats::Never)), clues::rule("thermo", &[3, 4, 5, 6, 7, 8])];
    let survey = survey(&grid_with(9, rules).unwrap(), &mut Budget::default()).unwrap();
    let digits =
        |cell| survey.candidates(cell).unwrap().iter().map(|symbol| (symbol + 1).to_string()).collect::<String>();
    assert_eq!(survey.count, Count::Many);
    assert_eq!([0, 2, 3, 8, 9, 80].map(digits), ["12", "3456789", "34", "89", "3456789", "123456789"]);
}

#[test]
fn the_smaller_of_two_clashes_is_found() {
    // The last box has no room for a 1, and the first row has two 5s.
    let rows = [
        "5...5....",
        "......1..",
        ".........",
        ".......1.",
        ".........",
        ".........",
        "1........",
        "...1.....",
        "........2",
    ];
    let grid = Sudoku::read(&rows.concat()).unwrap();
    let Analysis::NoSolution(clash) = analyse(&grid, &mut Budget::default()) else { panic!() };
    assert_eq!(
        (names(&clash.clues), clash.least),
        (vec!["The given 5 at r1c1".into(), "The given 5 at r1c5".into()], Least::Smallest)
    );
}

#[test]
fn a_dot_that_is_left_out_does_not_put_its_edge_under_the_negative_rule() {
    let rules = vec![Rule::NonConsecutive(Leaper::WAZIR), Rule::Pair(PairKind::Difference(1), 0, 1)];
    let mut spec = grid_with(9, rules).unwrap().spec().clone();
    for (cell, value) in [(0, 1), (1, 2), (79, 5), (80, 6)] {
        spec.givens[cell] = Some(value);
    }
    let Analysis::NoSolution(clash) = analyse(&Grid::new(spec).unwrap(), &mut Budget::default()) else { panic!() };
    assert_eq!(names(&clash.clues), ["The given 5 at r9c8", "The given 6 at r9c9", "The non-consecutive rule"]);
}

#[test]
fn the_break_in_is_the_first_cell_that_logic_fills() {
    let grid = grid_with(4, vec![clues::rule("thermo", &[0, 1, 2, 3])]).unwrap();
    let BreakIn::At { cells, idea } = break_in::find(&grid, &mut Budget::default()) else { panic!() };
    assert_eq!((cells, &*idea.to_string()), (vec![0, 1, 2, 3], "Thermometer"));
    assert_eq!(break_in::find(&grid, &mut Budget::new(0)), BreakIn::Unknown);
    assert_eq!(break_in::find(&grid_with(4, Vec::new()).unwrap(), &mut Budget::default()), BreakIn::NeedsTrial);
}
