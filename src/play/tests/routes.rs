use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::series::Series;
use crate::play::route::Route;
use crate::play::storage::settings::Settings;

fn resolve(hash: &str, backend: &MemoryBackend, today: &str) -> Route {
    Route::resolve(hash, &["variant", "help"], &Store::new(backend.clone()), today.parse().unwrap())
}

#[test]
fn every_slot_is_reached_by_its_own_address() {
    let backend = MemoryBackend::default();
    for series in GameId::ALL.iter().copied().flat_map(Series::all) {
        let slots = [
            Slot::Daily(series, "2026-03-01".parse().unwrap()),
            Slot::Practice(series, None),
            Slot::Practice(series, Some("size=9,values=0 - 8".into())),
            Slot::Own(series.game, "AB/BA 7".into()),
        ];
        for slot in slots {
            assert_eq!(resolve(&slot.href(), &backend, "2026-03-01"), Route::Game(slot.clone()));
            assert_eq!(Slot::from_key(&slot.key(), "AB/BA 7"), Some(slot));
        }
    }
}

#[test]
fn a_link_with_moves_opens_on_the_import_page() {
    let link = crate::engine::formats::link::position_fragment(GameId::Sudoku, "1...............", "V1b");
    let route = resolve(&link, &MemoryBackend::default(), "2026-03-01");
    assert_eq!(route, Route::Page("import".into(), link[2..].into()));
}

#[test]
fn the_app_opens_on_unfinished_work_or_else_on_today() {
    let (backend, daily) = (MemoryBackend::default(), slot("sudoku/hard/2026-03-01"));
    assert_eq!(resolve("", &backend, "2026-03-01"), Route::today());
    let mut session = open(&backend, &daily, at("2026-03-01", 0));
    Settings::change(&Store::new(backend.clone()), &|settings| settings.visit(&daily));
    assert_eq!(resolve("#/", &backend, "2026-03-01"), Route::today(), "a look is not a game in progress");
    assert_eq!(resolve("#/sudoku", &backend, "2026-03-02"), Route::Game(slot("sudoku/hard/2026-03-02")));
    session.act(Action::Move("F".into()), at("2026-03-01", 0)).unwrap();
    Settings::change(&Store::new(backend.clone()), &|settings| settings.visit(&slot("queens/easy/2026-03-01")));
    assert_eq!(resolve("#/", &backend, "2026-03-01"), Route::Game(daily.clone()));
    assert_eq!(resolve("#/", &backend, "2026-03-02"), Route::today());
    assert_eq!(resolve("#/sudoku", &backend, "2026-03-02"), Route::Game(daily));
    assert_eq!(resolve("#/sudoku/harder", &backend, "2026-03-02"), Route::Game(slot("sudoku/harder/2026-03-02")));
}

#[test]
fn a_link_from_any_time_zone_opens_but_next_weeks_does_not() {
    let opens = |hash| matches!(resolve(hash, &MemoryBackend::default(), "2026-03-01"), Route::Game(_));
    assert!(opens("#/countdown/2026-03-03") && opens("#/countdown/2026-01-01"));
    assert!(!opens("#/countdown/2026-03-08") && !opens("#/countdown/2025-12-31"));
}
