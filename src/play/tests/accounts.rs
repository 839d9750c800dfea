//! One puzzle has one account of time and hints, and one result, however it is reached.

use super::sessions::{dailies, next_move, next_step};
use super::*;
use crate::engine::almanac::Month;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::grid::rules::GridRules;
use crate::play::game::as_daily::DailySearch;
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

/// The slot that an own puzzle's address leads to on `today`.
fn follow(backend: &MemoryBackend, own: &Slot, today: &str) -> Slot {
    let store = Store::new(backend.clone());
    let Some(search) = DailySearch::new(&store, own, today.parse().unwrap()) else { return own.clone() };
    let read =
        |month: Month| std::fs::read_to_string(format!("{}/almanac/{}", env!("CARGO_MANIFEST_DIR"), month.file_name()));
    let in_almanac = || search.months().into_iter().find_map(|month| search.in_month(&read(month).unwrap()));
    search.in_saves(&store).or_else(in_almanac).map_or(own.clone(), |daily| search.settle(&store, &daily))
}

#[test]
fn the_link_of_a_recent_daily_is_that_daily_in_every_game() {
    for daily in dailies() {
        let (backend, link) = (MemoryBackend::default(), link_of(&daily));
        for today in ["2026-02-28", DAY, "2026-03-08"] {
            assert_eq!(follow(&backend, &link, today), daily);
        }
        for today in ["2026-02-20", "2026-03-09"] {
            assert_eq!(follow(&backend, &link, today), link, "not out yet, or long past and never played");
        }
    }
}

#[test]
fn the_link_of_a_daily_that_was_played_here_is_that_daily_for_ever() {
    let daily = slot("countdown/2026-03-01");
    for ending in ["gave up", "discarded", "left"] {
        let backend = MemoryBackend::default();
        let store = Store::new(backend.clone());
        work_on(&backend, &daily);
        match ending {
            "gave up" => open(&backend, &daily, at(DAY, 0)).act(Action::Move("G".into()), at(DAY, 0)).unwrap(),
            "discarded" => save::discard(&store, &daily),
            _ => {}
        }
        save::tidy(&store, "2027-01-01".parse().unwrap());
        assert_eq!(follow(&backend, &link_of(&daily), "2027-01-01"), daily, "{ending}");
        open(&backend, &daily, at(DAY, 0)).act(Action::Restart, at(DAY, 0)).unwrap();
        let record = solve(&backend, &daily, 1);
        assert_eq!((record.hints, record.gave_up, results::all(&store).len()), (1, ending == "gave up", 1));
    }
}

#[test]
fn work_on_a_dailys_link_or_import_becomes_work_on_the_daily() {
    let daily = slot("sudoku/4/easy/2026-03-01");
    for (own, daily_is_begun) in [(link_of(&daily), false), (link_of(&daily), true), (titled(&daily), false)] {
        let backend = MemoryBackend::default();
        work_on(&backend, &own);
        if daily_is_begun {
            work_on(&backend, &daily);
        }
        let place = follow(&backend, &own, DAY);
        assert_eq!(place == daily, !daily_is_begun && own.game() == daily.game());
        assert_eq!(open(&backend, &place, at(DAY, 0)).moves().len(), 1);
        assert_eq!(solve(&backend, &place, 5).line(), "2026-03-01|sudoku/4/easy|205|1");
        let session = open(&backend, &daily, at(DAY, 0));
        assert!(session.record().is_some() && session.shared_slot() == daily);
    }
}
