//! What a release stored or linked to, which every later release must still read.
//!
//! The files in tests/fixtures are never edited. A new format version adds files beside them.

use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::game::Status;
use crate::engine::series::Series;
use crate::play::design::DRAFT_PREFIX;
use crate::play::history::results;
use crate::play::route::Route;
use crate::play::storage::backup::{Backup, Plan, Winner};
use crate::play::storage::save::Save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::{Health, StorageBackend};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_save_of_every_game_opens_with_its_history() {
    let backend = MemoryBackend::default();
    let stored: serde_json::Map<String, serde_json::Value> = serde_json::from_str(&fixture("storage-1.json")).unwrap();
    for (key, value) in &stored {
        backend.set(key.strip_prefix("gridlings:").unwrap(), value.as_str().unwrap());
    }
    let store = Store::new(backend);
    let unfinished: Vec<_> = Save::all(&store).into_iter().filter(|(_, save)| save.is_in_progress()).collect();
    for game in GameId::ALL.iter().copied() {
        let (slot, _) = unfinished.iter().find(|(slot, _)| slot.game() == game).unwrap_or_else(|| panic!("{game}"));
        let session = Session::resume(&store, slot).unwrap_or_else(|| panic!("{game}"));
        assert!(session.can_undo() && session.can_redo(), "{}", slot.path());
        assert_eq!(session.position().status(), Status::Playing);
    }
    assert_eq!(results::all(&store).len(), 2);
    assert!(Settings::load(&store).numbers_only);
    assert_eq!(store.health(), Health::default());
}

#[test]
fn a_format_1_save_gains_times_and_keeps_all_else() {
    let stored: serde_json::Map<String, serde_json::Value> = serde_json::from_str(&fixture("storage-1.json")).unwrap();
    let mut migrated = 0;
    for (key, text) in stored.iter().map(|(key, text)| (&key["gridlings:".len()..], text.as_str().unwrap())) {
        let Some(slot) = Slot::from_key(key, "") else { continue };
        let backend = MemoryBackend::default();
        backend.set(key, text);
        let mut session = open(&backend, &slot, at("2026-01-01", 0));
        session.act(Action::Pause(false), at("2026-01-01", 0)).unwrap();
        if session.record().is_some() {
            assert_eq!((session.trace(), backend.get(key).as_deref()), (None, Some(text)));
            continue;
        }
        let [old, new] = [text, &backend.get(key).unwrap()].map(|text| text.parse::<serde_json::Value>().unwrap());
        for (field, value) in old.as_object().unwrap() {
            assert_eq!(&new[field], &if field == "version" { 2.into() } else { value.clone() }, "{key} {field}");
        }
        let (save, times) = (session.save(), session.save().move_times.seconds());
        assert_eq!((times.len(), times.last()), (save.moves.len(), Some(&(save.millis as u32 / 1000))), "{key}");
        session.act(Action::Restart, at("2026-01-01", 1)).unwrap();
        win(&mut session, at("2026-01-01", 9));
        assert_eq!(session.trace().unwrap().slices.last().unwrap().percent_done, 100);
        migrated += 1;
    }
    assert_eq!(migrated, GameId::ALL.len());
}

#[test]
fn a_link_to_every_game_opens_and_is_still_written_the_same() {
    let links = fixture("links-1.txt");
    for (link, &game) in links.lines().zip(GameId::ALL) {
        let Route::Game(slot) = Route::resolve(link, &[], &Store::in_memory(), at("2026-01-01", 0).today) else {
            panic!("{link} does not open");
        };
        assert_eq!((slot.game(), slot.href().as_str()), (game, link));
        assert_eq!(
            deal(&slot, 0).puzzle,
            deal(&Slot::Daily(Series::first(game), "2026-01-01".parse().unwrap()), 0).puzzle
        );
    }
    assert_eq!(links.lines().count(), GameId::ALL.len());
}

#[test]
fn a_backup_restores_whole() {
    let (store, backup) =
        (Store::new(MemoryBackend::default()), Backup::read(fixture("backup-1.json").as_bytes()).unwrap());
    Plan::new(&store, &backup, Winner::Device).unwrap().apply().unwrap();
    assert_eq!(Save::all(&store).iter().filter(|(_, save)| save.is_in_progress()).count(), GameId::ALL.len());
    assert_eq!((results::all(&store).len(), store.keys(DRAFT_PREFIX).len()), (2, 1));
}
