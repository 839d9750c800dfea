//! The ladder against other people's puzzles and verdicts.

use super::tests::teach;
use super::{Candidate, Scan, Technique, Technique::*};
use crate::engine::budget::Budget;
use crate::engine::corpus;
use crate::engine::game::{Game, Solutions};
use crate::engine::grid::{Candidates, SymbolSet, grade, search};
use crate::engine::sudoku::Sudoku;

/// Each puzzle with the reference's rating, in tenths.
fn rated() -> Vec<(String, u8)> {
    let read = |line: &String| {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        (puzzle.to_string(), rating.replace('.', "").parse().unwrap())
    };
    corpus::lines("classic/rated.txt").iter().map(read).collect()
}

/// Ties share their mean rank.
fn ranks(ratings: &[u8]) -> Vec<f64> {
    let count = |keep: &dyn Fn(u8) -> bool| ratings.iter().filter(|&&other| keep(other)).count() as f64;
    ratings.iter().map(|&own| count(&|other| other < own) + (count(&|other| other == own) - 1.0) / 2.0).collect()
}

fn rank_correlation(first: &[u8], second: &[u8]) -> f64 {
    let (mean, first, second) = ((first.len() - 1) as f64 / 2.0, ranks(first), ranks(second));
    let product = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    product(&first, &second) / (product(&first, &first) * product(&second, &second)).sqrt()
}

#[test]
#[ignore = "corpus"]
fn ratings_agree_with_the_reference() {
    let rate = |(puzzle, reference): &(String, u8)| {
        let grid = Sudoku::read(puzzle).unwrap();
        (grade::rating(&grid, grid.givens(), u8::MAX, &mut Budget::default()).expect(puzzle), *reference)
    };
    let (ours, theirs): (Vec<u8>, Vec<u8>) = rated().iter().map(rate).unzip();
    let gaps: Vec<u8> = ours.iter().zip(&theirs).filter(|pair| *pair.1 <= 44).map(|(a, b)| a.abs_diff(*b)).collect();
    let (close, correlation) = (gaps.iter().filter(|&&gap| gap <= 2).count(), rank_correlation(&ours, &theirs));
    println!("rank correlation {correlation:.4}; {close} of {} rated up to 4.4 are within 0.2", gaps.len());
    assert!(correlation >= 0.9935 && close * 100 >= gaps.len() * 90);
}

#[test]
#[ignore = "corpus"]
fn the_tutor_finishes_every_rated_puzzle() {
    let (mut within_reach, mut without_trial) = (0, 0);
    for (puzzle, reference) in rated() {
        let hardest = teach(&Sudoku::read(&puzzle).unwrap());
        within_reach += usize::from(reference <= 75);
        without_trial += usize::from(reference <= 75 && hardest != Trial);
    }
    println!("{without_trial} of {within_reach} rated up to 7.5 need no trial");
    assert!(without_trial * 100 >= within_reach * 99);
}

#[test]
#[ignore = "corpus"]
fn the_tutor_finishes_the_hardest_puzzles() {
    let puzzles = corpus::lines("classic/hardest.sdm");
    assert_eq!(puzzles.len(), 375);
    for puzzle in puzzles {
        teach(&Sudoku::read(&puzzle).unwrap());
    }
}

/// A candidate that a shorter chain with no group rules out is left to that chain.
const GROUPED: &[Technique] = &[GroupedAic, Aic, XChain, XyChain];

/// HoDoKu's codes, each with the techniques of ours that it covers.
const CODES: &[(&str, &[Technique])] = &[
    ("0000", &[LastValue]),
    ("0002", &[HiddenSingle]),
    ("0003", &[NakedSingle]),
    ("0100", &[Pointing]),
    ("0101", &[Claiming]),
    ("0110", &[NakedPair]),
    ("0111", &[NakedTriple]),
    ("0200", &[NakedPair]),
    ("0201", &[NakedTriple]),
    ("0202", &[NakedQuad]),
    ("0210", &[HiddenPair]),
    ("0211", &[HiddenTriple]),
    ("0212", &[HiddenQuad]),
    ("0300", &[XWing]),
    ("0301", &[Swordfish]),
    ("0302", &[Jellyfish]),
    ("0310", &[FinnedXWing]),
    ("0311", &[FinnedSwordfish]),
    ("0312", &[FinnedJellyfish]),
    ("0320", &[SashimiXWing]),
    ("0321", &[SashimiSwordfish]),
    ("0322", &[SashimiJellyfish]),
    ("0331", &[FrankenSwordfish]),
    ("0341", &[FrankenSwordfish]),
    ("0400", &[Skyscraper]),
    ("0401", &[TwoStringKite]),
    ("0402", &[EmptyRectangle]),
    ("0403", &[TurbotFish, Skyscraper, TwoStringKite]),
    ("0404", &[TwoStringKite]),
    ("0405", &[EmptyRectangle]),
    ("0500", &[SimpleColouring]),
    ("0501", &[SimpleColouring]),
    ("0502", &[MultiColouring]),
    ("0503", &[MultiColouring]),
    ("0600", &[UniqueRectangle1]),
    ("0601", &[UniqueRectangle2]),
    ("0602", &[UniqueRectangle3]),
    ("0603", &[UniqueRectangle4]),
    ("0604", &[UniqueRectangle5]),
    ("0605", &[UniqueRectangle6]),
    ("0606", &[HiddenRectangle]),
    ("0610", &[BugPlusOne]),
    ("0701", &[XChain]),
    ("0702", &[XyChain]),
    ("0703", &[RemotePair]),
    ("0708", &[Aic, XChain, XyChain]),
    ("0710", GROUPED),
    ("0711", GROUPED),
    ("0800", &[XyWing]),
    ("0801", &[XyzWing]),
    ("0803", &[WWing]),
    ("0901", &[AlsXz]),
    ("0902", &[AlsXyWing]),
    ("0904", &[DeathBlossom]),
    ("1101", &[SueDeCoq]),
];

/// Each is written as value, row and column.
fn candidates_in(field: &str) -> Vec<Candidate> {
    let read = |item: &str| {
        let [value, row, column] = [0, 1, 2].map(|at| item.as_bytes()[at] - b'1');
        (usize::from(row * 9 + column), value)
    };
    field.split_whitespace().map(read).collect()
}

#[test]
#[ignore = "corpus"]
fn the_regression_library_is_matched() {
    let lines = corpus::lines("classic/reglib-1.3.txt");
    let (mut all_cases, mut all_matched, mut short) = (0, 0, Vec::new());
    for (code, techniques) in CODES {
        let (mut cases, mut matched) = (0, 0);
        for line in lines.iter().filter(|line| line.split([':', '-']).nth(1) == Some(code)) {
            let fields: Vec<&str> = line.split(':').collect();
            let grid = Sudoku::read(&fields[3].replace('+', "")).unwrap();
            let mut position = Candidates::new(&grid, grid.givens());
            candidates_in(fields[4])
                .into_iter()
                .for_each(|(cell, symbol)| position.remove(cell, SymbolSet::of(symbol)));
            let (scan, mut after) = (Scan::new(&grid, &position), position.clone());
            for technique in *techniques {
                technique.find(&scan, &mut Budget::default()).iter().for_each(|found| found.apply(&grid, &mut after));
            }
            if let Solutions::Unique(solution) = search::solve(&grid, grid.givens(), &mut Budget::default()) {
                let is_kept =
                    |position: &Candidates, cell: usize| position.sets()[cell].contains(solution[cell].unwrap());
                assert!((0..grid.area()).all(|cell| is_kept(&after, cell) || !is_kept(&position, cell)), "{line}");
            }
            if fields[1].ends_with("-x") {
                if after != position {
                    short.push(line.clone());
                }
                continue;
            }
            let removed = candidates_in(fields[5]).iter().all(|&(cell, symbol)| !after.sets()[cell].contains(symbol));
            let placed = candidates_in(fields[6]).iter().all(|&(cell, symbol)| after.entries()[cell] == Some(symbol));
            cases += 1;
            matched += usize::from(removed && placed);
        }
        println!("{code} {techniques:?}: {matched} of {cases}");
        if cases == 0 || matched * 100 < cases * 95 {
            short.push(format!("{code}: {matched} of {cases}"));
        }
        (all_cases, all_matched) = (all_cases + cases, all_matched + matched);
    }
    println!("{all_matched} of {all_cases} cases matched");
    assert!(short.is_empty(), "{short:#?}");
}
