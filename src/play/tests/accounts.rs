//! One puzzle has one account of time and hints, and one result, however it is reached.

use super::sessions::{next_move, next_step};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::grid::rules::GridRules;
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::storage::save;

const PRACTICE: &str = "sudoku/4/easy/practice";

fn work_on(backend: &MemoryBackend, slot: &Slot) {
    let mut session = open(backend, slot, at(DAY, 0));
    session.act(Action::TakeHint(Hint::steps([&next_step(&session)])), at(DAY, 5)).unwrap();
    session.act(next_move(&session), at(DAY, 200)).unwrap();
}

fn solve(backend: &MemoryBackend, slot: &Slot, seconds: u64) -> Record {
    let mut session = open(backend, slot, at(DAY, 0));
    win(&mut session, at(DAY, seconds));
    session.record().unwrap().clone()
}

fn link_of(slot: &Slot) -> Slot {
    Slot::Own(slot.game(), deal(slot, 1).puzzle)
}

fn titled(slot: &Slot) -> Slot {
    let position = GameId::Sudoku.open(&deal(slot, 1).puzzle).unwrap();
    let mut spec = position.typed::<GridRules>().unwrap().puzzle.spec().clone();
    spec.title = "Teatime".into();
    Slot::Own(GameId::Variant, own::write(&spec))
}

#[test]
fn discarding_an_own_puzzle_clears_neither_its_time_nor_its_hints() {
    for discarded in [link_of(&slot(PRACTICE)), slot(PRACTICE), titled(&slot(PRACTICE))] {
        let backend = MemoryBackend::default();
        let store = Store::new(backend.clone());
        work_on(&backend, &discarded);
        save::discard(&store, &discarded);
        let record = solve(&backend, &link_of(&slot(PRACTICE)), 5);
        assert_eq!((record.seconds, record.hints, store.keys("discarded:").len()), (205, 1, 0));
    }
}

#[test]
fn a_practice_puzzle_that_gave_way_to_the_next_keeps_its_account_under_its_link() {
    let (backend, practice) = (MemoryBackend::default(), slot(PRACTICE));
    work_on(&backend, &practice);
    Session::start(&Store::new(backend.clone()), &practice, deal(&practice, 2), at(DAY, 0)).unwrap();
    let record = solve(&backend, &link_of(&practice), 5);
    assert_eq!((record.seconds, record.hints), (205, 1));
}

#[test]
fn a_plain_sudoku_with_a_title_counts_once_and_as_a_sudoku_of_its_size() {
    for series in ["sudoku/easy", "sudoku/6/easy", "sudoku/4/easy"] {
        let (backend, source) = (MemoryBackend::default(), slot(&format!("{series}/{DAY}")));
        let record = solve(&backend, &titled(&source), 90);
        assert_eq!(record.series.path(), series);
        assert_eq!(solve(&backend, &link_of(&source), 1), record);
        assert_eq!(results::all(&Store::new(backend)), [record]);
    }
}

#[test]
fn a_daily_that_was_first_solved_as_an_own_puzzle_keeps_that_result_alone() {
    let (backend, daily) = (MemoryBackend::default(), slot("sudoku/4/easy/2026-03-01"));
    solve(&backend, &link_of(&daily), 90);
    assert_eq!(solve(&backend, &daily, 1).line(), "2026-03-01|sudoku/4/easy|90");
    let store = Store::new(backend);
    save::tidy(&store, at(DAY, 0).today);
    assert_eq!(results::all(&store).len(), 1);
}
