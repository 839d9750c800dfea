use super::*;
use crate::engine::series::Series;
use crate::play::history::record::Record;
use crate::play::history::results;
use crate::play::storage::backup::{Backup, Plan, Winner, export, rejoin};
use crate::play::storage::save::Save;
use crate::play::storage::store::{Health, StorageBackend, aside_key};

const PRACTICE: &str = "sudoku/4/easy/practice";
const DAMAGED: &str = "{\"version\":1,";
const NEWER: &str = "{\"version\":99}";

struct Tab {
    store: Store,
    session: Session,
}

impl Tab {
    fn open(backend: &MemoryBackend, place: &Slot) -> Self {
        let store = Store::new(backend.clone());
        let start = || Session::start(&store, place, deal(&slot(PRACTICE), 1), at(DAY, 0)).unwrap();
        Self { session: Session::resume(&store, place).unwrap_or_else(start), store }
    }

    /// Notes a symbol in the first cell that takes it.
    fn note(&mut self, symbol: char) {
        let before = self.session.moves().len();
        let noted = (0..16).any(|cell| {
            _ = self.session.act(Action::Move(format!("N{cell}{symbol}")), at(DAY, 0));
            self.session.moves().len() > before
        });
        assert!(noted);
    }

    fn note_while_full(&mut self, backend: &MemoryBackend, symbol: char) {
        backend.full.set(true);
        self.note(symbol);
        backend.full.set(false);
    }
}

/// The symbols noted in each game on the backend.
fn saved_notes(backend: &MemoryBackend) -> Vec<String> {
    let notes = |(_, save): (Slot, Save)| save.moves.iter().filter_map(|action| action.chars().last()).collect();
    Save::all(&Store::new(backend.clone())).into_iter().map(notes).collect()
}

#[test]
fn a_waiting_game_and_another_tabs_later_moves_are_both_kept() {
    let backend = MemoryBackend::default();
    let mut one = Tab::open(&backend, &slot(PRACTICE));
    one.note_while_full(&backend, 'a');
    Tab::open(&backend, &slot(PRACTICE)).note('b');
    one.note('c');
    assert_eq!(saved_notes(&backend), ["b"]);
    assert!(rejoin(&one.store).unwrap().contains("your own puzzle"));
    assert_eq!(saved_notes(&backend), ["b", "ac"]);
    assert_eq!(one.store.health(), Health::default());
}

#[test]
fn a_waiting_game_keeps_its_place_if_another_tab_only_looked_at_it() {
    let backend = MemoryBackend::default();
    let mut one = Tab::open(&backend, &slot(PRACTICE));
    one.note('a');
    one.note_while_full(&backend, 'b');
    open(&backend, &slot(PRACTICE), at(DAY, 0)).set_visible(false, at(DAY, 9));
    assert_eq!(rejoin(&one.store), None);
    assert_eq!(saved_notes(&backend), ["ab"]);
}

#[test]
fn a_waiting_game_with_no_place_left_is_kept_aside() {
    let (backend, practice) = (MemoryBackend::default(), slot(PRACTICE));
    let own = Slot::Own(practice.game(), deal(&practice, 1).puzzle);
    let mut one = Tab::open(&backend, &own);
    one.note_while_full(&backend, 'a');
    let waiting = one.session.save().text();
    Tab::open(&backend, &own).note('b');
    assert!(rejoin(&one.store).unwrap().contains("kept aside"));
    assert_eq!(saved_notes(&backend), ["b"]);
    assert_eq!(backend.get(&aside_key(&own.key(), &waiting)), Some(waiting));
}

#[test]
fn a_waiting_result_joins_another_tabs_results() {
    let backend = MemoryBackend::default();
    let [one, other] = [(); 2].map(|()| Store::new(backend.clone()));
    let add = |store, line| results::add(store, Record::parse(line).unwrap());
    backend.full.set(true);
    add(&one, "2026-03-01|countdown|60");
    backend.full.set(false);
    add(&other, "2026-03-02|countdown|70");
    one.set("anything", String::new());
    assert_eq!(rejoin(&one), None);
    assert_eq!(results::all(&other).iter().map(|record| record.seconds).collect::<Vec<_>>(), [70, 60]);
}

#[test]
fn making_room_saves_what_was_waiting() {
    let backend = MemoryBackend::default();
    let mut tab = Tab::open(&backend, &slot(PRACTICE));
    tab.note_while_full(&backend, 'a');
    tab.store.remove("anything");
    assert_eq!(saved_notes(&backend), ["a"]);
}

#[test]
fn a_damaged_save_stays_where_it_is_until_there_is_room_to_move_it() {
    let (backend, key) = (MemoryBackend::default(), slot(PRACTICE).key());
    backend.set(&key, DAMAGED);
    backend.full.set(true);
    let mut tab = Tab::open(&backend, &slot(PRACTICE));
    assert_eq!(backend.get(&key).unwrap(), DAMAGED);
    assert_eq!(tab.store.health(), Health { unsaved: true, set_aside: true, newer: false });
    backend.full.set(false);
    tab.note('a');
    assert_eq!(backend.get(&aside_key(&key, DAMAGED)).unwrap(), DAMAGED);
    assert_eq!(saved_notes(&backend), ["a"]);
}

#[test]
fn listing_the_games_sets_a_damaged_one_aside() {
    let (backend, key) = (MemoryBackend::default(), slot(PRACTICE).key());
    backend.set(&key, DAMAGED);
    let store = Store::new(backend);
    assert_eq!(Save::all(&store), []);
    assert_eq!((store.keys(""), store.health().set_aside), (vec![aside_key(&key, DAMAGED)], true));
}

#[test]
fn a_backup_holds_an_unreadable_save_and_the_game_that_stands_in_for_it() {
    for unreadable in [DAMAGED, NEWER] {
        let (backend, key) = (MemoryBackend::default(), slot(PRACTICE).key());
        backend.set(&key, unreadable);
        backend.full.set(true);
        let mut tab = Tab::open(&backend, &slot(PRACTICE));
        tab.note('a');
        let backup = Backup::read(export(&tab.store, at(DAY, 0).today).as_bytes()).unwrap();
        let new = MemoryBackend::default();
        Plan::new(&Store::new(new.clone()), &backup, Winner::Device).unwrap().apply().unwrap();
        assert_eq!(new.get(&aside_key(&key, unreadable)).unwrap(), unreadable);
        assert_eq!(saved_notes(&new), ["a"]);
        let refusal = Plan::new(&tab.store, &backup, Winner::Device).and_then(Plan::apply).unwrap_err().to_string();
        assert_eq!(refusal.contains("newer version"), unreadable == NEWER, "{refusal}");
    }
}

#[test]
fn one_damaged_line_does_not_cost_the_month() {
    let backend = MemoryBackend::default();
    backend.set("results:2026-03", "1\n01|sudoku/easy|60\n02|sudo\n03|countdown|70||quit");
    let store = Store::new(backend);
    assert_eq!(results::all(&store).len(), 2);
    assert_eq!(store.keys("aside:results:2026-03").len(), 1);
    assert_eq!(["sudoku/easy", "countdown"].map(|path| results::tally(&store, Series::parse(path).unwrap())), [1, 0]);
}
