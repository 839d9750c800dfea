//! The times of moves, and the trace that a finished game keeps of them.

use super::sessions::{dailies, next_move, next_step};
use super::*;
use crate::play::game::trace::Trace;

#[test]
fn a_trace_shows_progress_and_where_hints_and_undos_fell() {
    let (backend, slot) = (MemoryBackend::default(), slot("queens/easy/2026-01-01"));
    let mut session = open(&backend, &slot, at(DAY, 0));
    session.act(Action::Move("Q6".into()), at(DAY, 10)).unwrap();
    session.act(Action::Move("Q0".into()), at(DAY, 25)).unwrap();
    session.act(Action::Undo, at(DAY, 35)).unwrap();
    session.act(Action::TakeHint(Hint::steps([&next_step(&session)])), at(DAY, 55)).unwrap();
    session.act(Action::Move("Q8,Q17,Q21".into()), at(DAY, 61)).unwrap();
    let mut session = open(&backend, &slot, at(DAY, 61));
    assert_eq!((session.save().move_times.seconds(), session.percent_done()), (&[10, 61][..], 57));
    assert_eq!(session.trace(), None);
    session.act(Action::Move("Q32,Q37,Q47".into()), at(DAY, 120)).unwrap();

    let trace = *open(&backend, &slot, at(DAY, 0)).trace().unwrap();
    assert_eq!(trace.slices.map(|slice| slice.percent_done), [14, 14, 14, 14, 14, 14, 56, 56, 56, 56, 56, 100]);
    assert_eq!(trace.text(), "777777SSSSSo040100");
    assert!(trace.slices[5].has_hint && trace.slices[3].has_undo);
    assert_eq!(Trace::parse(&trace.text()), Some(trace));
    assert_eq!([0, 5, 65, 120, 999].map(|seconds| trace.percent_at(seconds * 1000, 120)), [0, 7, 35, 100, 100]);

    session.act(Action::Restart, at(DAY, 200)).unwrap();
    assert_eq!(session.trace(), None);
    win(&mut session, at(DAY, 201));
    assert_eq!(session.trace(), Some(&trace), "a replay keeps the trace of the first result");
}

#[test]
fn every_game_goes_from_nothing_done_to_all_done() {
    for slot in dailies() {
        let mut session = open(&MemoryBackend::default(), &slot, at(DAY, 0));
        assert_eq!(session.percent_done(), 0);
        while session.percent_done() == 0 {
            session.act(next_move(&session), at(DAY, 1)).unwrap();
        }
        assert!(session.percent_done() < 100, "{}", slot.path());
        session.act(Action::Restart, at(DAY, 2)).unwrap();
        win(&mut session, at(DAY, 12));
        let slices = session.trace().unwrap().slices;
        assert_eq!((slices[10].percent_done, slices[11].percent_done, slices[1].has_undo), (0, 100, true));
    }
}
