use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::game::Ask;
use crate::engine::series::Series;
use crate::engine::step::Step;
use crate::play::history::results;
use crate::play::history::share;
use crate::play::storage::save;
use crate::play::storage::save::Save;

/// A daily of each game.
pub fn dailies() -> impl Iterator<Item = Slot> {
    GameId::ALL.iter().copied().map(|game| Slot::Daily(Series::first(game), DAY.parse().unwrap()))
}

pub fn next_step(session: &Session) -> Step {
    session
        .slot()
        .game()
        .steps(&**session.position(), Ask { unique: true, ..Ask::default() }, &mut Budget::default())
        .remove(0)
}

pub fn next_move(session: &Session) -> Action {
    Action::Move(next_step(session).action)
}

#[test]
fn undo_and_redo_survive_a_reload_in_every_game() {
    for slot in dailies() {
        let (backend, now) = (MemoryBackend::default(), at(DAY, 0));
        let mut session = open(&backend, &slot, now);
        session.act(next_move(&session), now).unwrap();
        let after_move = session.position().clone();
        session.act(Action::Undo, now).unwrap();
        let mut reloaded = open(&backend, &slot, now);
        assert!(!reloaded.can_undo());
        reloaded.act(Action::Redo, now).unwrap();
        assert!(reloaded.position().same_as(&*after_move), "{}", slot.path());
    }
}

#[test]
fn a_finished_game_shrinks_and_is_frozen_in_every_game() {
    for slot in dailies() {
        let backend = MemoryBackend::default();
        let mut session = open(&backend, &slot, at(DAY, 0));
        win(&mut session, at(DAY, 252));
        let finished = session.save().clone();
        for action in [Action::Undo, Action::Rewind, Action::TakeHint(Hint::all_clear("")), Action::Pause(true)] {
            session.act(action, at(DAY, 900)).unwrap();
        }
        session.set_visible(false, at(DAY, 999));
        assert_eq!(open(&backend, &slot, at(DAY, 0)).save(), &finished);
        assert_eq!((finished.moves.len(), session.record().unwrap().seconds), (0, 252));
    }
}

#[test]
fn a_move_that_changes_nothing_is_not_recorded() {
    let mut session = open(&MemoryBackend::default(), &slot("sudoku/easy/practice"), at(DAY, 0));
    let action = next_move(&session);
    (0..2).for_each(|_| session.act(action.clone(), at(DAY, 0)).unwrap());
    assert_eq!(session.moves().len(), 1);
}

#[test]
fn playing_a_daily_again_keeps_the_first_result() {
    let (backend, slot) = (MemoryBackend::default(), slot("sudoku/4/easy/2026-03-01"));
    let mut session = open(&backend, &slot, at(DAY, 0));
    session.act(Action::TakeHint(Hint::all_clear("")), at(DAY, 1)).unwrap();
    win(&mut session, at(DAY, 100));
    session.act(Action::Restart, at(DAY, 100)).unwrap();
    win(&mut session, at(DAY, 105));
    let records = results::all(&Store::new(backend));
    assert_eq!(records.iter().map(share::summary).collect::<Vec<_>>(), ["01:40 · 1 hint"]);
}

#[test]
fn playing_a_practice_puzzle_again_in_another_month_keeps_the_first_result() {
    let backend = MemoryBackend::default();
    let mut session = open(&backend, &slot("sudoku/4/easy/practice"), at(DAY, 0));
    win(&mut session, at(DAY, 100));
    session.act(Action::Restart, at("2026-04-02", 100)).unwrap();
    win(&mut session, at("2026-04-02", 105));
    assert_eq!(session.record().unwrap().seconds, 100);
    assert_eq!(results::all(&Store::new(backend)), [session.record().unwrap().clone()]);
}

#[test]
fn imported_moves_reach_a_paused_or_finished_game() {
    let (slot, now) = (slot("sudoku/4/easy/practice"), at(DAY, 0));
    let [mut paused, mut finished] = [(); 2].map(|()| open(&MemoryBackend::default(), &slot, now));
    paused.act(Action::Pause(true), now).unwrap();
    win(&mut finished, now);
    for mut session in [paused, finished] {
        session.import_moves(Vec::new(), now).unwrap();
        assert!(!session.takes_input());
        session.import_moves(vec!["F".into()], now).unwrap();
        assert_eq!(session.moves(), ["F"]);
    }
}

#[test]
fn a_slow_deal_replaces_only_the_game_that_was_abandoned() {
    let (backend, slot, now) = (MemoryBackend::default(), slot("sudoku/easy/practice"), at(DAY, 0));
    let mut other = open(&backend, &slot, now);
    other.act(Action::Move("F".into()), now).unwrap();
    let is_replaced = |abandoned: Option<&Save>| {
        let store = Store::new(backend.clone());
        Session::start_in_place_of(abandoned, &store, &slot, deal(&slot, 2), now).unwrap();
        Save::peek(&store, &slot.key()).unwrap().deal == deal(&slot, 2)
    };
    let abandoned = other.save().clone();
    other.act(next_move(&other), now).unwrap();
    assert!(!is_replaced(None));
    assert!(!is_replaced(Some(&abandoned)));
    assert!(is_replaced(Some(other.save())));
}

#[test]
fn a_game_may_run_past_midnight_but_not_begin_after_it() {
    let late = |began, ended| {
        let mut session = open(&MemoryBackend::default(), &slot("sudoku/4/easy/2026-03-01"), at(began, 0));
        session.act(Action::Move("F".into()), at(began, 0)).unwrap();
        win(&mut session, at(ended, 60));
        let record = session.record().unwrap();
        assert_eq!(record.date.to_string(), DAY);
        record.late
    };
    assert!(!late(DAY, "2026-03-02"));
    assert!(!late("2026-02-28", "2026-02-28"));
    assert!(late("2026-03-02", "2026-03-02"));
    assert!(late(DAY, "2026-03-03"));
}

#[test]
fn a_tab_that_missed_a_move_plays_on_top_of_it() {
    let (backend, slot, now) = (MemoryBackend::default(), slot("sudoku/easy/practice"), at(DAY, 0));
    let (mut one, mut other) = (open(&backend, &slot, now), open(&backend, &slot, now));
    one.act(next_move(&one), now).unwrap();
    other.act(Action::Move("F".into()), now).unwrap();
    one.set_visible(false, at(DAY, 5));
    assert_eq!(open(&backend, &slot, now).moves().len(), 2);
}

#[test]
fn a_move_is_not_carried_onto_another_tabs_new_puzzle() {
    let (backend, slot, now) = (MemoryBackend::default(), slot("sudoku/easy/practice"), at(DAY, 0));
    let mut stale = open(&backend, &slot, now);
    Session::start(&Store::new(backend.clone()), &slot, deal(&slot, 2), now).unwrap();
    assert!(stale.act(Action::Move("F".into()), now).is_err());
    assert_eq!((&stale.save().deal, stale.moves().len()), (&deal(&slot, 2), 0));
}

#[test]
fn tidying_never_drops_unfinished_work() {
    let backend = MemoryBackend::default();
    let [untouched, unfinished, finished] = ["01", "02", "03"].map(|day| slot(&format!("sudoku/4/easy/2026-03-{day}")));
    let now = at("2026-03-03", 0);
    open(&backend, &untouched, now);
    open(&backend, &unfinished, now).act(Action::Move("F".into()), now).unwrap();
    win(&mut open(&backend, &finished, now), now);
    let store = Store::new(backend.clone());
    save::tidy(&store, "2036-01-01".parse().unwrap());
    assert_eq!(store.keys("game:"), [unfinished.key()]);
    assert!(open(&backend, &finished, now).record().is_some(), "the result alone reopens it as finished");
}

#[test]
fn a_multiverse_with_thousands_of_moves_is_a_small_save() {
    let mut save = open(&MemoryBackend::default(), &slot("multiverse/hard/practice"), at(DAY, 0)).save().clone();
    save.moves =
        (0..729).flat_map(|cell| ["N", "N", "N", "N", "U", "V"].map(|kind| format!("{kind}{cell}a"))).collect();
    assert!(save.text().len() < 40_000);
}
