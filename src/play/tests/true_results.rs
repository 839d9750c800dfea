//! A time, a count of hints and "late" depend only on what the player did.

use super::sessions::{dailies, next_move, next_step};
use super::*;
use crate::engine::countdown::CountdownMove;
use crate::engine::game::Ask;
use crate::engine::recipe::Level;
use crate::play::history::results;
use crate::play::history::share;
use crate::play::history::statistics::Statistics;
use crate::play::storage::save::{self, Save};

const DAILY: &str = "sudoku/4/easy/2026-03-01";
const NEXT_DAY: &str = "2026-03-02";

fn summary(session: &Session) -> String {
    share::summary(session.record().unwrap())
}

fn take_hint(session: &mut Session, now: Now) {
    let hint = match session.position().mistake(&**session.solved()) {
        Some(page) => Hint::mistake(&page, &**session.position()),
        None => Hint::steps([&next_step(session)]),
    };
    session.act(Action::TakeHint(hint), now).unwrap();
}

#[test]
fn time_and_hints_carry_on_through_a_restart_in_every_game() {
    for slot in dailies() {
        let backend = MemoryBackend::default();
        let mut session = open(&backend, &slot, at(DAY, 0));
        take_hint(&mut session, at(DAY, 10));
        session.act(next_move(&session), at(DAY, 20)).unwrap();
        session.act(Action::Restart, at(DAY, 300)).unwrap();
        save::tidy(&Store::new(backend.clone()), at(NEXT_DAY, 0).today);
        let mut session = open(&backend, &slot, at(NEXT_DAY, 0));
        take_hint(&mut session, at(NEXT_DAY, 0));
        win(&mut session, at(NEXT_DAY, 1));
        let record = session.record().unwrap();
        assert_eq!((record.seconds, record.hints, record.late), (301, 1, false), "{}", slot.path());
    }
}

#[test]
fn a_daily_that_was_only_opened_on_its_day_is_late_whether_or_not_it_was_tidied() {
    for tidied in [false, true] {
        let backend = MemoryBackend::default();
        open(&backend, &slot(DAILY), at(DAY, 0)).set_visible(false, at(DAY, 9));
        if tidied {
            save::tidy(&Store::new(backend.clone()), at(NEXT_DAY, 0).today);
        }
        let mut session = open(&backend, &slot(DAILY), at(NEXT_DAY, 0));
        win(&mut session, at(NEXT_DAY, 60));
        assert_eq!(summary(&session), "01:00 · no hints · played late");
    }
}

#[test]
fn a_hint_or_a_tab_left_open_does_not_begin_a_daily() {
    let mut session = open(&MemoryBackend::default(), &slot(DAILY), at(DAY, 0));
    take_hint(&mut session, at(DAY, 5));
    win(&mut session, at(NEXT_DAY, 60));
    assert_eq!(summary(&session), "01:00 · 1 hint · played late");
}

#[test]
fn time_spent_studying_an_old_daily_outlasts_a_reload() {
    let backend = MemoryBackend::default();
    open(&backend, &slot(DAILY), at(NEXT_DAY, 0)).set_visible(false, at(NEXT_DAY, 120));
    save::tidy(&Store::new(backend.clone()), at(NEXT_DAY, 0).today);
    let mut session = open(&backend, &slot(DAILY), at(NEXT_DAY, 0));
    win(&mut session, at(NEXT_DAY, 5));
    assert_eq!(session.record().unwrap().seconds, 125);
}

#[test]
fn discarding_a_daily_clears_neither_its_time_nor_its_hints() {
    let (backend, slot) = (MemoryBackend::default(), slot(DAILY));
    let (store, mut session) = (Store::new(backend.clone()), open(&backend, &slot, at(DAY, 0)));
    take_hint(&mut session, at(DAY, 5));
    session.act(next_move(&session), at(DAY, 200)).unwrap();
    save::discard(&store, &slot);
    let mut session = open(&backend, &slot, at(NEXT_DAY, 0));
    assert!(session.moves().is_empty());
    win(&mut session, at(NEXT_DAY, 5));
    assert_eq!(summary(&session), "03:25 · 1 hint");
    assert_eq!(store.keys(""), [slot.key(), "results:2026-03".into(), store.keys("review:").concat()]);
}

#[test]
fn a_hint_counts_once_in_every_game_and_the_next_one_counts_too() {
    for slot in dailies() {
        let (backend, now) = (MemoryBackend::default(), at(DAY, 0));
        (0..3).for_each(|_| take_hint(&mut open(&backend, &slot, now), now));
        let mut session = open(&backend, &slot, now);
        assert_eq!(session.save().hints, 1, "{}", slot.path());
        session.act(next_move(&session), now).unwrap();
        take_hint(&mut session, now);
        session.act(Action::Undo, now).unwrap();
        take_hint(&mut session, now);
        assert_eq!(session.save().hints, 2, "{}", slot.path());
    }
}

#[test]
fn a_mistake_counts_once_but_each_new_guess_counts() {
    let (mut session, now) = (open(&MemoryBackend::default(), &slot("sudoku/easy/practice"), at(DAY, 0)), at(DAY, 0));
    let deal = session.save().deal.clone();
    let blanks: Vec<usize> = deal.puzzle.match_indices('.').map(|(cell, _)| cell).collect();
    let mut hints_after = |blank: usize, error: u8| {
        let symbol = (deal.solution.as_bytes()[blanks[blank] + 1] - b'a' + error) % 9 + b'a';
        session.act(Action::Move(format!("V{}{}", blanks[blank], char::from(symbol))), now).unwrap();
        take_hint(&mut session, now);
        session.save().hints
    };
    assert_eq!(hints_after(0, 1), 1);
    assert_eq!(hints_after(1, 0), 1, "a right move elsewhere");
    assert_eq!(hints_after(0, 2), 2, "another guess in the same cell");
    assert_eq!(hints_after(2, 1), 3, "a second mistake");
    assert_eq!(hints_after(0, 0), 3, "one of the two is mended");
}

#[test]
fn steps_applied_together_are_one_hint_and_none_are_none() {
    let (mut session, now) = (open(&MemoryBackend::default(), &slot("sudoku/easy/practice"), at(DAY, 0)), at(DAY, 0));
    let steps = session.slot().game().steps(
        &**session.position(),
        Ask { all: true, unique: true, near: None },
        &mut Budget::default(),
    );
    let counts = [&steps[..0], &steps[..3], &steps[1..2], &steps[..4]].map(|steps| {
        session.act(Action::TakeHint(Hint::steps(steps)), now).unwrap();
        session.save().hints
    });
    assert_eq!(counts, [0, 1, 1, 2]);
}

#[test]
fn a_game_discarded_in_another_tab_stays_discarded() {
    for path in [DAILY, "sudoku/4/easy/practice"] {
        let (backend, slot) = (MemoryBackend::default(), slot(path));
        let (store, mut session) = (Store::new(backend.clone()), open(&backend, &slot, at(DAY, 0)));
        session.act(next_move(&session), at(DAY, 1)).unwrap();
        save::discard(&store, &slot);
        session.store_clock(at(DAY, 5));
        session.set_visible(false, at(DAY, 9));
        assert_eq!((store.get(&slot.key()), session.moves().len()), (None, 0));
    }
}

#[test]
fn a_save_that_is_damaged_under_an_open_game_is_not_taken_for_a_discard() {
    let (backend, slot) = (MemoryBackend::default(), slot(DAILY));
    let mut session = open(&backend, &slot, at(DAY, 0));
    session.act(next_move(&session), at(DAY, 1)).unwrap();
    Store::new(backend.clone()).set(&slot.key(), "{".into());
    session.sync(at(DAY, 2));
    session.set_visible(false, at(DAY, 9));
    assert_eq!(open(&backend, &slot, at(DAY, 0)).moves().len(), 1);
}

#[test]
fn the_clock_is_stored_between_moves() {
    let backend = MemoryBackend::default();
    open(&backend, &slot(DAILY), at(DAY, 0)).store_clock(at(DAY, 95));
    assert_eq!(open(&backend, &slot(DAILY), at(DAY, 0)).clock().elapsed(0), 95_000);
}

#[test]
fn a_replay_ends_as_it_was_played_and_the_first_result_stands() {
    for wins_replay in [true, false] {
        let (backend, slot) = (MemoryBackend::default(), slot("countdown/2026-03-01"));
        let mut session = open(&backend, &slot, at(DAY, 0));
        for wins in [!wins_replay, wins_replay] {
            session.act(Action::Restart, at(DAY, 0)).unwrap();
            match wins {
                true => win(&mut session, at(DAY, 9)),
                false => session.act(Action::Move(CountdownMove::GiveUp.to_string()), at(DAY, 9)).unwrap(),
            }
            assert_eq!((session.is_won(), open(&backend, &slot, at(DAY, 0)).is_won()), (wins, wins));
        }
        assert_eq!(session.record().unwrap().gave_up, wins_replay);
    }
}

#[test]
fn a_custom_variant_counts_at_its_true_grade() {
    let mut session = open(&MemoryBackend::default(), &slot("variant/hard/practice/size=4,diagonals=main"), at(DAY, 0));
    assert_eq!(session.save().deal.grade.level, Level::Easy);
    win(&mut session, at(DAY, 9));
    assert_eq!(session.record().unwrap().series.path(), "variant/easy");
}

#[test]
fn a_puzzle_imported_half_solved_sets_no_best_time() {
    let (backend, now) = (MemoryBackend::default(), at(DAY, 0));
    let own = Slot::Own(slot(DAILY).game(), deal(&slot(DAILY), 1).puzzle);
    let mut session = open(&backend, &own, now);
    session.import_moves(vec![next_step(&session).action], now).unwrap();
    win(&mut session, at(DAY, 2));
    assert_eq!(summary(&session), "00:02 · no hints · begun elsewhere");
    let records = results::all(&Store::new(backend));
    assert_eq!(Statistics::of(&records, records[0].series, now.today).best, None);
}

#[test]
fn a_save_that_needs_no_new_field_is_written_as_it_was_read() {
    let text = r#"{"version":1,"deal":{"puzzle":"p","solution":"s","grade":{"level":"easy","hardest":"h","score":null,"rating":null}},"moves":["F"],"played":1,"millis":5,"paused":false,"hints":2,"started":"2026-01-01","result":null}"#;
    let mut save: Save = serde_json::from_str(text).unwrap();
    save.set_effort(save.effort().join(save.effort()));
    assert_eq!(save.text(), text);
}
