//! A seeded player with two devices presses twice, asks the tutor, restarts, leaves, restores and sleeps on it. A
//! diary of what was done, kept apart from the saves, must match each stored result.

use std::collections::BTreeSet;

use super::sessions::{dailies, next_step};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::game::Ask;
use crate::engine::rng::Rng;
use crate::play::history::results;
use crate::play::storage::backup::{Backup, Plan, Winner, export};
use crate::play::storage::save::{self, Save};

const ROUNDS: u64 = 12;
const TURNS: usize = 30;

#[derive(Clone, Default)]
struct Diary {
    seconds: u64,
    /// Each move that the tutor advised, with the words that it used.
    hints: BTreeSet<(String, String, String)>,
    first_move: Option<Date>,
    /// The seconds, hints and lateness of the result.
    result: Option<(u64, usize, bool)>,
}

impl Diary {
    fn has_begun(&self) -> bool {
        self.first_move.is_some() || !self.hints.is_empty()
    }

    fn restore(&mut self, other: &Self) {
        self.seconds = self.seconds.max(other.seconds);
        self.hints.extend(other.hints.clone());
        self.first_move = self.first_move.into_iter().chain(other.first_move).min();
        self.result = match (self.result, other.result) {
            (Some((.., true)), Some((.., false))) | (None, _) => other.result,
            (ours, _) => ours,
        };
    }
}

struct Device {
    backend: MemoryBackend,
    session: Session,
    /// Each device has a clock of its own, which stands still while the other is played.
    seconds: u64,
    diary: Diary,
}

impl Device {
    fn store(&self) -> Store {
        Store::new(self.backend.clone())
    }

    fn now(&self, today: Date) -> Now {
        Now { millis: self.seconds * 1000, today }
    }

    fn play(&mut self, action: Action, daily: Date, today: Date) {
        let (now, before) = (self.now(today), self.session.position().clone());
        // The second press of a Countdown tile is refused, and must then change nothing.
        _ = self.session.act(action, now);
        let diary = &mut self.diary;
        if !self.session.position().same_as(&*before) {
            diary.first_move.get_or_insert(today);
        }
        if self.session.record().is_some() {
            let late = diary.first_move > Some(daily) || today > daily.next();
            diary.result.get_or_insert((diary.seconds, diary.hints.len(), late));
        }
    }

    /// Leaves the game, does `meanwhile`, and comes back an hour later.
    fn step_out(&mut self, today: Date, meanwhile: impl FnOnce(&Store) -> Option<Slot>) {
        self.session.set_visible(false, self.now(today));
        let slot = meanwhile(&self.store()).unwrap_or(self.session.slot().clone());
        self.seconds += 3600;
        // Tidying may have dropped a finished copy, whose result the daily itself shows.
        let daily = self.session.save().daily(self.session.slot()).unwrap();
        let is_stored = Save::peek(&self.store(), &slot.key()).is_some();
        let (store, now, deal) = (self.store(), self.now(today), self.session.save().deal.clone());
        self.session =
            Session::start_in_place_of(None, &store, if is_stored { &slot } else { &daily }, deal, now).unwrap();
        self.session.set_visible(true, now);
    }
}

/// Plays one daily to its end on both devices, and gives the number of restores that left two copies of it.
fn play_round(slot: &Slot, deal: &Deal, rng: &mut Rng) -> usize {
    let Slot::Daily(series, daily) = *slot else { unreachable!() };
    let (mut today, mut copies) = (daily, 0);
    let mut devices = [(); 2].map(|()| {
        let backend = MemoryBackend::default();
        let mut session = Session::start(&Store::new(backend.clone()), slot, deal.clone(), at(DAY, 0)).unwrap();
        session.set_visible(true, at(DAY, 0));
        Device { backend, session, seconds: 0, diary: Diary::default() }
    });
    for turn in 0..TURNS + 2 {
        let is_last = turn >= TURNS;
        if is_last || rng.below(4) == 0 {
            devices.swap(0, 1);
        }
        let [device, other] = &mut devices;
        let is_open = device.session.record().is_none();
        if is_open && device.diary.has_begun() {
            let thought = rng.below(90) as u64;
            (device.seconds, device.diary.seconds) = (device.seconds + thought, device.diary.seconds + thought);
        }
        match if is_last { 0 } else { 1 + rng.below(40) } {
            0 if is_open => {
                device.play(Action::Restart, daily, today);
                device.play(Action::Moves(deal.solution.split(' ').map(String::from).collect()), daily, today);
            }
            1..14 if is_open => {
                let ask = Ask { all: true, unique: true, near: None };
                let steps =
                    device.session.slot().game().steps(&**device.session.position(), ask, &mut Budget::new(20_000));
                let action = rng.pick(&steps).cloned().unwrap_or_else(|| next_step(&device.session)).action;
                (0..=rng.below(2)).for_each(|_| device.play(Action::Move(action.clone()), daily, today));
                device.play(Action::Rewind, daily, today);
            }
            14..20 if is_open => {
                let step = next_step(&device.session);
                (0..=rng.below(2)).for_each(|_| device.play(Action::TakeHint(Hint::steps([&step])), daily, today));
                device.diary.hints.insert((
                    step.action,
                    step.look.text.to_string(),
                    step.pages.last().unwrap().text.to_string(),
                ));
            }
            20..23 => device.play(Action::Undo, daily, today),
            23..26 if is_open => device.play(Action::Restart, daily, today),
            26..31 => device.step_out(today, |store| {
                save::tidy(store, today);
                None
            }),
            31..39 => {
                other.step_out(today, |_| None);
                let backup = Backup::read(export(&other.store(), today).as_bytes()).unwrap();
                let winner = [Winner::Device, Winner::Backup][rng.below(2)];
                device.step_out(today, |store| {
                    Plan::new(store, &backup, winner).unwrap().apply().unwrap();
                    let saves = Save::all(store);
                    assert!(saves.iter().all(|(place, save)| save.daily(place).as_ref() == Some(slot)));
                    copies += usize::from(saves.len() > 1);
                    rng.pick(&saves).map(|(place, _)| place.clone())
                });
                device.diary.restore(&other.diary);
            }
            39 => today = today.next(),
            _ => {}
        }
        let stored = results::all(&device.store());
        assert!(stored.iter().all(|record| record.is_daily() && (record.series, record.date) == (series, daily)));
        let stored = stored.iter().map(|record| (u64::from(record.seconds), record.hints as usize, record.late));
        assert_eq!(Vec::from_iter(stored), Vec::from_iter(device.diary.result), "{}, turn {turn}", slot.path());
        assert_eq!(device.session.record().is_some(), device.diary.result.is_some(), "{}, turn {turn}", slot.path());
    }
    assert!(devices.iter().all(|device| device.diary.result.is_some()));
    copies
}

#[test]
fn stored_results_match_what_the_player_did() {
    let (mut rng, mut copies) = (Rng::new(19), 0);
    for slot in dailies().filter(|slot| slot.game() != GameId::Multiverse).chain([slot("sudoku/4/easy/2026-03-01")]) {
        let deal = deal(&slot, 1);
        copies += (0..ROUNDS).map(|_| play_round(&slot, &deal, &mut rng)).sum::<usize>();
    }
    assert!(copies >= 20, "only {copies} restores left a second copy");
}
