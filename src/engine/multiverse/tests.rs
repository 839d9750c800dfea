use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::solution::Solution;
use super::*;
use crate::engine::almanac;
use crate::engine::catalogue::GameId;
use crate::engine::game::Solver;
use crate::engine::game::{Ask, Rules, Solutions, Status};
use crate::engine::grid::moves::Edit;
use crate::engine::grid::search::{self, classic};
use crate::engine::recipe::Seed;
use crate::engine::rng::fingerprint;

const PUZZLES_A_LEVEL: u64 = 20;

fn deal(seed: Seed, level: Level) -> Deal {
    GameId::Multiverse.deal(&Recipe::new(seed, level), &mut Budget::default()).unwrap()
}

/// The seeded puzzles of each level.
static DEALS: LazyLock<Vec<Vec<Deal>>> = LazyLock::new(|| {
    let of_level = |&level: &Level| {
        let first = level as u64 * PUZZLES_A_LEVEL;
        (first..first + PUZZLES_A_LEVEL).map(|seed| deal(Seed::Number(seed), level)).collect()
    };
    Level::THREE.iter().map(of_level).collect()
});

fn puzzles() -> impl Iterator<Item = (&'static Deal, Grid)> {
    DEALS.iter().flatten().map(|deal| (deal, Multiverse::read(&deal.puzzle).unwrap()))
}

fn answer(deal: &Deal, grid: &Grid) -> Entries {
    let mut state = GridRules::start(grid);
    GridRules::apply(grid, &mut state, &deal.solution.parse().unwrap()).unwrap();
    assert_eq!(GridRules::status(grid, &state), Status::Won);
    state.entries().clone()
}

/// The most cells on which two boards agree under any one-to-one relabelling.
fn best_agreement(one: &[Symbol], other: &[Symbol]) -> usize {
    let mut meetings = [[0; SIZE]; SIZE];
    one.iter().zip(other).for_each(|(&from, &to)| meetings[usize::from(from)][usize::from(to)] += 1);
    // The best way to give each set of labels to the first so many symbols.
    let mut best = [0; 1 << SIZE];
    for labels in 1..best.len() {
        let symbol = labels.count_ones() as usize - 1;
        let last = (0..SIZE).filter(|label| labels >> label & 1 == 1);
        best[labels] = last.map(|label| best[labels ^ 1 << label] + meetings[symbol][label]).max().unwrap();
    }
    best[best.len() - 1]
}

#[test]
fn solutions_do_not_give_themselves_away() {
    for (deal, grid) in puzzles() {
        let cells: Vec<Symbol> = answer(deal, &grid).into_iter().flatten().collect();
        let boards: Vec<&[Symbol]> = cells.chunks(POSITIONS).collect();
        let strided = |cells: &[Symbol], step| cells.iter().copied().step_by(step).collect::<Vec<_>>();
        let rows = cells.chunks(SIZE).map(<[Symbol]>::to_vec);
        let columns = boards.iter().flat_map(|board| (0..SIZE).map(|column| strided(&board[column..], SIZE)));
        assert_eq!(rows.chain(columns).collect::<BTreeSet<_>>().len(), 162);
        let sequences = (0..POSITIONS).map(|position| strided(&cells[position..], POSITIONS));
        assert_eq!(sequences.collect::<BTreeSet<_>>().len(), 81);
        for (index, one) in boards.iter().enumerate() {
            assert!(boards[..index].iter().all(|other| best_agreement(one, other) * 100 <= 45 * POSITIONS));
        }
    }
}

#[test]
fn one_board_with_its_symbols_shifted_is_not_varied() {
    let board = classic::random_solution(&mut Rng::new(0));
    let shifted = Solution(std::array::from_fn(|cell| (board[cell % POSITIONS] + (cell / POSITIONS) as u8) % 9));
    assert!(blank().unwrap().is_solved_by(&shifted.entries()));
    assert!(!shifted.is_varied());
}

#[test]
fn there_is_one_combined_solution_and_no_universe_has_one_alone() {
    for (deal, grid) in puzzles() {
        let found = search::solve(&grid, grid.givens(), &mut Budget::new(10_000));
        assert_eq!(found, Solutions::Unique(answer(deal, &grid)));
        assert!(grid.givens().chunks(POSITIONS).all(|board| matches!(classic::solve(board), Solutions::Many(..))));
    }
}

#[test]
fn givens_are_as_many_as_the_level_says_and_evenly_shared() {
    let mut seeds = 0..;
    for (deals, monday) in DEALS.iter().zip([295, 235, 175]) {
        for (deal, seed) in deals.iter().zip(&mut seeds) {
            let total = monday - 5 * (seed % 7);
            let boards = deal.puzzle.as_bytes().chunks(POSITIONS);
            let counts: Vec<usize> = boards.map(|board| board.iter().filter(|&&cell| cell != b'.').count()).collect();
            assert_eq!(counts.iter().sum::<usize>(), total);
            assert!(counts.iter().all(|&count| count == total / SIZE || count == total / SIZE + 1), "{counts:?}");
        }
    }
}

#[test]
fn each_puzzle_needs_more_crossings_and_visits_than_any_of_the_level_below() {
    let crossings = |grid: &Grid| singles::crossings(grid, grid.givens()).unwrap();
    let visits = |grid: &Grid| singles::visits(grid, grid.givens());
    for measure in [crossings, visits] {
        let mut most_below = 0;
        for deals in DEALS.iter() {
            let counts: Vec<usize> =
                deals.iter().map(|deal| measure(&Multiverse::read(&deal.puzzle).unwrap())).collect();
            assert!(counts.iter().all(|&count| count > most_below), "{counts:?}");
            most_below = counts.into_iter().max().unwrap();
        }
    }
}

/// Follows the hints to the end, always looking at the board last written on. Counts the moves to another board.
fn journeys(grid: &Grid) -> usize {
    let mut state = GridRules::start(grid);
    let (mut near, mut journeys) = (0, 0);
    while state.entries().contains(&None) {
        let ask = Ask { near: Some(near), ..Ask::default() };
        let step = GridRules::steps(grid, &state, ask, &mut Budget::default()).remove(0);
        assert!(step.technique != "trial" && step.pages.iter().all(|page| !page.text.is_empty()));
        let action: GridMove = step.action.parse().unwrap();
        let Some(&Edit::Enter(cell, _)) = action.0.last() else { panic!("{} is not a single", step.technique) };
        journeys += usize::from(cell / POSITIONS != near / POSITIONS);
        near = cell;
        GridRules::apply(grid, &mut state, &action).unwrap();
    }
    assert_eq!(GridRules::status(grid, &state), Status::Won);
    journeys
}

#[test]
fn hints_finish_every_puzzle_and_change_universe_more_often_at_each_level() {
    let total = |deals: &Vec<Deal>| deals.iter().map(|deal| journeys(&Multiverse::read(&deal.puzzle).unwrap())).sum();
    let totals: Vec<usize> = DEALS.iter().map(total).collect();
    assert!(totals.windows(2).all(|pair| pair[1] * 4 > pair[0] * 5), "{totals:?}");
}

#[test]
fn a_puzzle_is_graded_as_it_was_dealt() {
    for (deals, &level) in DEALS.iter().zip(Level::THREE) {
        for deal in deals {
            assert_eq!(deal.grade.level, level);
            assert!(["hidden-single", "naked-single"].contains(&deal.grade.hardest.as_str()));
            assert_eq!(GameId::Multiverse.grade(&deal.puzzle, &mut Budget::default()).as_ref(), Ok(&deal.grade));
        }
    }
    assert_eq!(puzzles().map(|(deal, _)| &deal.solution).collect::<BTreeSet<_>>().len(), 60);
}

#[test]
fn dailies_never_change() {
    let daily = |&level: &Level| {
        let recipe = Recipe::new(Seed::Daily("2026-01-01".parse().unwrap()), level);
        fingerprint(&almanac::embedded::find(GameId::Multiverse, &recipe).unwrap().unwrap().puzzle)
    };
    assert_eq!(
        Level::THREE.iter().map(daily).collect::<Vec<_>>(),
        [16647719750272444500, 1624631046142409583, 16910482036089886202]
    );
}

#[test]
fn the_bank_holds_only_varied_solutions() {
    let grid = blank().unwrap();
    for solution in bank::BANK.lines().map(bank::read) {
        assert!(grid.is_solved_by(&solution.entries()) && solution.is_varied());
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_bank_can_be_rebuilt() {
    let lines: Vec<&str> = bank::BANK.lines().collect();
    assert_eq!(lines.len(), BANK_SIZE);
    // The whole bank takes over a minute; these lines are the quickest to find.
    for index in [1, 3, 13] {
        assert_eq!(bank_line(index), lines[index]);
    }
}

#[test]
fn bad_text_and_impossible_requests_are_refused_with_the_cause() {
    let refusal = |text: &str| Multiverse::read(text).err().unwrap().to_string();
    assert_eq!(refusal(&".".repeat(81)), "A multiverse has 729 cells, but this has 81.");
    assert!(refusal("12é").starts_with("\"é\" cannot stand"));
    assert!(Multiverse::read(&"000000001\n".repeat(81)).is_ok());

    let game = GameId::Multiverse;
    let easy = Recipe::new(Seed::Number(0), Level::Easy);
    for (recipe, cause) in [
        (Recipe { level: Level::Harder, ..easy.clone() }, "no level"),
        (Recipe { size: Some(4), ..easy.clone() }, "one size"),
        (Recipe { variant: Some("anti=king".into()), ..easy.clone() }, "no variants"),
        (Recipe { technique: Some("x-wing".into()), ..easy.clone() }, "cannot be generated by technique"),
        (Recipe { symmetric: true, ..easy.clone() }, "no symmetric puzzles"),
    ] {
        assert!(game.deal(&recipe, &mut Budget::default()).unwrap_err().to_string().contains(cause));
    }
    assert!(game.deal(&easy, &mut Budget::new(1)).unwrap_err().to_string().contains("ran out"));
}
