//! A restore never turns a daily into something else, nor makes a result better than the play behind it.

use super::*;
use crate::play::history::share::summary;
use crate::play::route::Route;

fn at(seconds: u64) -> Now {
    Now { millis: seconds * 1000, today: today() }
}

impl Device {
    fn resume(&self, slot: &Slot) -> Session {
        let mut session = Session::resume(&self.store, slot).unwrap();
        session.set_visible(true, at(0));
        session
    }
}

fn places() -> [Slot; 2] {
    let daily = Slot::parse(DAILY).unwrap();
    [Slot::Own(daily.game(), deal(daily.series().unwrap(), 1).puzzle), daily]
}

#[test]
fn an_undone_move_is_no_progress_on_either_side() {
    for undone_here in [true, false] {
        let (played, undone) = (Device::new(), Device::new());
        played.play(DAILY, 1, "abc");
        undone.play(DAILY, 1, "d").act(Action::Undo, at(0)).unwrap();
        let (ours, theirs) = if undone_here { (undone, played) } else { (played, undone) };
        ours.restore(&theirs);
        assert_eq!(ours.unfinished(), [format!("{DAILY} abc")]);
    }
}

#[test]
fn solving_either_copy_solves_the_daily_with_the_time_and_hints_of_both() {
    for place in places() {
        let (ours, theirs) = (Device::new(), Device::new());
        for (device, symbols, seconds) in [(&ours, "ab", 100), (&theirs, "ac", 200)] {
            let mut session = device.play(DAILY, 1, symbols);
            session.set_visible(true, at(0));
            for moves in ["on both", symbols] {
                session.act(Action::TakeHint(Hint::all_clear(moves)), at(seconds)).unwrap();
            }
        }
        ours.restore(&theirs);
        let mut session = ours.resume(&place);
        Settings::change(&ours.store, &|settings| settings.visit(&place));
        session.act(Action::Move(session.save().deal.solution.clone()), at(10)).unwrap();
        assert_eq!(ours.lines(), ["2026-05-02|sudoku/4/easy|210|3"]);
        for place in places() {
            assert_eq!(summary(ours.resume(&place).record().unwrap()), "03:30 · 3 hints");
        }
        let tomorrow = Slot::parse("sudoku/4/easy/2026-05-03").unwrap();
        assert_eq!(Route::resolve("#/sudoku/4/easy", &[], &ours.store, today().next()), Route::Game(tomorrow));
        assert_eq!(Route::resolve("#/", &[], &ours.store, today().next()), Route::Page("today".into(), String::new()));
    }
}

#[test]
fn two_devices_that_swap_backups_each_end_with_both_copies() {
    let (one, other) = (Device::new(), Device::new());
    one.play(DAILY, 1, "ab");
    other.play(DAILY, 1, "ac");
    one.restore(&other);
    other.restore(&one);
    assert_eq!(other.unfinished(), [format!("{DAILY} ac"), "own ab".into()]);
    assert!(Save::all(&other.store).iter().all(|(slot, save)| save.daily(slot) == Slot::parse(DAILY)));
}

#[test]
fn a_puzzle_finished_there_is_finished_here() {
    for path in [DAILY, PRACTICE] {
        let (ours, theirs, third) = (Device::new(), Device::new(), Device::new());
        ours.play(path, 1, "ab");
        third.play(path, 1, "ac");
        ours.restore(&third);
        theirs.win(path, 1);
        assert_eq!(
            ours.restore(&theirs),
            ["1 result added", "2 unfinished games closed, as the backup holds the result", "1 review added"]
        );
        assert_eq!(ours.unfinished(), [""; 0]);
        assert!(ours.resume(&Slot::parse(path).unwrap()).is_won());
    }
}

#[test]
fn a_replay_stays_through_a_restore() {
    let (ours, theirs) = (Device::new(), Device::new());
    ours.win(PRACTICE, 1);
    theirs.win(PRACTICE, 1);
    ours.play(PRACTICE, 1, "a");
    ours.restore(&theirs);
    assert_eq!(ours.unfinished(), [format!("{PRACTICE} a")]);
}

#[test]
fn a_daily_only_opened_here_on_its_day_is_not_begun_on_it() {
    let (ours, theirs, [_, daily]) = (Device::new(), Device::new(), places());
    let next_day = Now { millis: 0, today: today().next() };
    ours.play(DAILY, 1, "").act(Action::TakeHint(Hint::all_clear("")), at(0)).unwrap();
    theirs.play(DAILY, 1, "").act(Action::Move("F".into()), next_day).unwrap();
    ours.restore(&theirs);
    let mut session = ours.resume(&daily);
    session.act(Action::Move(session.save().deal.solution.clone()), next_day).unwrap();
    assert!(session.record().unwrap().late);
}
