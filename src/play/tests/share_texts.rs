//! What a finished game says when it is shared.

use super::*;
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::history::share::{ShareText, number_text};
use crate::play::race::link::read;
use crate::play::route::Route;

/// The lines of the text, and the game that its link opens.
fn shared(session: &Session, streak: usize) -> (String, Route) {
    let text = ShareText::of(session, session.record().unwrap(), "Sam").text(streak, "https://example.org/");
    let (words, link) = text.rsplit_once("\nhttps://example.org/").unwrap();
    let (address, challenge) = read(link).unwrap();
    assert_eq!(challenge.unwrap().name, "Sam");
    (words.into(), Route::resolve(address, &[], &Store::in_memory(), at(DAY, 0).today))
}

#[test]
fn a_daily_has_its_number_its_picture_and_the_streak() {
    let daily = slot("queens/easy/2026-03-01");
    let mut session = open(&MemoryBackend::default(), &daily, at(DAY, 0));
    win(&mut session, at(DAY, 72));
    let words =
        "Gridlings Queens · Easy #60 · 1 Mar 2026\n✅ 01:12 · no hints\n⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜👑\n🔥 12-day streak";
    assert_eq!(shared(&session, 12), (words.into(), Route::Game(daily)));
    assert_eq!(["2025-12-31", "2026-01-01"].map(|date| number_text(date.parse().unwrap())), ["", " #1"]);
}

#[test]
fn a_result_with_no_trace_owns_up_to_hints_giving_up_and_lateness() {
    let (backend, daily) = (MemoryBackend::default(), slot("countdown/2026-01-02"));
    results::add(&Store::new(backend.clone()), Record::parse("2026-01-02|countdown|95|2|quit-late").unwrap());
    let words = "Gridlings Countdown #2 · 2 Jan 2026\n🏳️ Gave up after 01:35 · 2 hints · played late\n⏳🔢🏳️💡💡";
    assert_eq!(shared(&open(&backend, &daily, at(DAY, 0)), 0), (words.into(), Route::Game(daily)));
}

#[test]
fn the_link_of_a_practice_or_own_puzzle_holds_the_puzzle() {
    let practice = slot("sudoku/4/easy/practice");
    let own = Slot::Own(practice.game(), deal(&practice, 1).puzzle);
    for (slot, title) in [(&practice, "Sudoku 4x4 · Easy · practice"), (&own, "Sudoku · own puzzle")] {
        let mut session = open(&MemoryBackend::default(), slot, at(DAY, 0));
        win(&mut session, at(DAY, 9));
        let words = format!("Gridlings {title} · 1 Mar 2026\n✅ 00:09 · no hints\n⬜⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜⬜🟩");
        assert_eq!(shared(&session, 0), (words, Route::Game(own.clone())));
    }
}
