//! What a release stored or linked to, which every later release must still read.
//!
//! The files in tests/fixtures are never edited. A new format version adds files beside them.

use serde_json::Value;

use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::{link, own};
use crate::engine::game::Status;
use crate::engine::grid::rules::GridRules;
use crate::engine::review::Kind;
use crate::engine::series::Series;
use crate::play::coach::skills::Skills;
use crate::play::design::Draft;
use crate::play::game::effort::Effort;
use crate::play::history::results;
use crate::play::race::friends::Friends;
use crate::play::race::link as race_link;
use crate::play::review::Review;
use crate::play::route::Route;
use crate::play::storage::backup::{Backup, Plan, Winner};
use crate::play::storage::drills::Progress;
use crate::play::storage::save::Save;
use crate::play::storage::settings::{SETTINGS_KEY, Settings};
use crate::play::storage::store::{FORMAT_VERSION, Health, StorageBackend};
use crate::play::worksheet::Batch;

/// The day on which every fixture was played.
const PLAYED: &str = "2026-01-01";
const DESIGN_2: &str = "g1.4.thermo_abcd.whispers_jf.sandwich_efgh_0.renban_ji.p";
const DISCARDED_2: &str = "AABB/CCBB/CCDD/CDDD";

/// What the fixtures of any format hold.
struct Held {
    format: u32,
    /// For the first daily of each game: the moves that stand, and the hints.
    dailies: [(usize, u32); 6],
    results: [&'static str; 2],
    draft: &'static str,
}

const HELD: [Held; FORMAT_VERSION as usize] = [
    Held {
        format: 1,
        dailies: [(4, 2), (1, 2), (1, 2), (1, 2), (4, 2), (4, 2)],
        results: ["2026-01-01|sudoku/4/easy|0", "2026-01-01|sudoku/4/medium|0|||3e682f"],
        draft: "g1.9.5zzzb",
    },
    Held {
        format: 2,
        dailies: [(9, 1), (1, 2), (1, 2), (2, 0), (1, 0), (1, 0)],
        results: ["2026-01-01|countdown|46|||dda4aac|tiles-5-5", "2026-01-01|sudoku/4/easy|141"],
        draft: DESIGN_2,
    },
];

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn device(format: u32) -> MemoryBackend {
    let backend = MemoryBackend::default();
    let stored: serde_json::Map<String, Value> =
        serde_json::from_str(&fixture(&format!("storage-{format}.json"))).unwrap();
    for (key, value) in &stored {
        backend.set(key.strip_prefix("gridlings:").unwrap(), value.as_str().unwrap());
    }
    backend
}

/// A format's storage as it was left, and its backup restored on an empty device.
fn stored_and_restored(format: u32) -> [Store; 2] {
    let restored = Store::new(MemoryBackend::default());
    let backup = Backup::read(fixture(&format!("backup-{format}.json")).as_bytes()).unwrap();
    Plan::new(&restored, &backup, Winner::Device).unwrap().apply().unwrap();
    [Store::new(device(format)), restored]
}

fn first_daily(game: GameId) -> Slot {
    Slot::Daily(Series::first(game), PLAYED.parse().unwrap())
}

fn assert_keeps_its_fields(key: &str, old: &str, new: &str) {
    let [old, new] = [old, new].map(|text| text.parse::<Value>().unwrap());
    assert_eq!(new["version"], FORMAT_VERSION, "{key}");
    for (field, value) in old.as_object().unwrap().iter().filter(|(field, _)| *field != "version") {
        assert_eq!(&new[field], value, "{key} {field}");
    }
}

#[test]
fn every_game_opens_with_its_history_beside_the_results_and_the_draft() {
    for held in HELD {
        for store in stored_and_restored(held.format) {
            for (&game, expected) in GameId::ALL.iter().zip(held.dailies) {
                let session = Session::resume(&store, &first_daily(game)).unwrap();
                assert_eq!((session.moves().len(), session.save().hints), expected, "{} {game}", held.format);
                assert!(session.can_undo() && session.can_redo(), "{} {game}", held.format);
                assert_eq!(session.position().status(), Status::Playing);
            }
            let mut lines = Vec::from_iter(results::all(&store).iter().map(|record| record.line()));
            lines.sort();
            assert_eq!(lines, held.results);
            let designs = Draft::all(&store).into_iter().map(|draft| own::write(draft.design().unwrap().0.spec()));
            assert_eq!(Vec::from_iter(designs), [held.draft]);
            assert!(Settings::load(&store).numbers_only);
            assert_eq!(store.health(), Health::default());
        }
    }
}

#[test]
fn settings_that_are_written_again_keep_every_field() {
    for Held { format, .. } in HELD {
        let backend = device(format);
        let (old, store) = (backend.get(SETTINGS_KEY).unwrap(), Store::new(backend));
        for _ in 0..2 {
            Settings::change(&store, &|settings| settings.toddler ^= true);
        }
        assert_keeps_its_fields(SETTINGS_KEY, &old, &store.get(SETTINGS_KEY).unwrap());
    }
}

#[test]
fn a_save_that_is_written_again_keeps_every_field_and_has_times() {
    for Held { format, .. } in HELD {
        for &game in GameId::ALL {
            let (backend, slot) = (device(format), first_daily(game));
            let old = backend.get(&slot.key()).unwrap();
            let mut session = open(&backend, &slot, at(PLAYED, 0));
            session.act(Action::Pause(false), at(PLAYED, 0)).unwrap();
            assert_keeps_its_fields(&slot.key(), &old, &backend.get(&slot.key()).unwrap());
            let (save, times) = (session.save(), session.save().move_times.seconds());
            assert_eq!(times.len(), save.moves.len(), "{format} {game}");
            if format == 1 {
                assert_eq!(times.last(), Some(&(save.millis as u32 / 1000)), "{game}");
            }
            session.act(Action::Restart, at(PLAYED, 1)).unwrap();
            win(&mut session, at(PLAYED, 9));
            assert_eq!(session.trace().unwrap().slices.last().unwrap().percent_done, 100);
        }
    }
}

#[test]
fn a_finished_save_opens_as_it_is() {
    for (format, path, trace) in [
        (1, "sudoku/4/easy/2026-01-01", None),
        (1, "sudoku/4/medium/practice", None),
        (2, "sudoku/4/easy/2026-01-01", Some("CCCCCCCCCCPo000001")),
        (2, "countdown/practice", Some("00000000000o000000")),
    ] {
        let (backend, slot) = (device(format), slot(path));
        let old = backend.get(&slot.key());
        let mut session = open(&backend, &slot, at(PLAYED, 0));
        session.act(Action::Pause(false), at(PLAYED, 0)).unwrap();
        assert!(session.is_won(), "{format} {path}");
        assert_eq!((session.trace().map(|trace| trace.text()).as_deref(), backend.get(&slot.key())), (trace, old));
    }
}

#[test]
fn a_link_to_every_game_opens_and_is_still_written_the_same() {
    for Held { format, .. } in HELD {
        let links = fixture(&format!("links-{format}.txt"));
        let mut links = links.lines();
        for &game in GameId::ALL {
            let link = links.next().unwrap();
            let Route::Game(slot) = Route::resolve(link, &[], &Store::in_memory(), at(PLAYED, 0).today) else {
                panic!("{link} does not open");
            };
            assert_eq!((slot.game(), slot.href().as_str()), (game, link));
            assert_eq!(deal(&slot, 0).puzzle, deal(&first_daily(game), 0).puzzle);
        }
    }
}

#[test]
fn format_2_links_hold_a_design_a_position_and_races() {
    let links = fixture("links-2.txt");
    let [design, position, daily, own, day] = Vec::from_iter(links.lines().skip(GameId::ALL.len()))[..] else {
        panic!("{links}");
    };
    assert_eq!(link::read(design).unwrap(), (GameId::Variant, DESIGN_2.into()));
    let sudoku = deal(&first_daily(GameId::Sudoku), 0).puzzle;
    let moves = "V1f,V4a,V7e,V30b,N5a,N5b,T5d,H5c".into();
    assert_eq!(link::read_position(position).unwrap(), (GameId::Sudoku, sudoku, moves));

    let small = (slot("sudoku/4/easy/2026-01-01"), 45, 1, false);
    for (link, expected) in [
        (daily, vec![small.clone()]),
        (own, vec![(Slot::Own(GameId::Queens, DISCARDED_2.into()), 21, 0, false)]),
        (day, vec![small, (first_daily(GameId::Countdown), 91, 0, true)]),
    ] {
        let challenge = race_link::read(link).unwrap().1.unwrap();
        let runs = challenge.runs.into_iter().map(|(slot, run)| (slot, run.seconds, run.hints, run.gave_up));
        assert_eq!((challenge.name.as_str(), Vec::from_iter(runs)), ("Zoë", expected));
    }
}

#[test]
fn format_2_saves_hold_marks_colours_a_trial_and_a_struck_combination() {
    for store in stored_and_restored(2) {
        let sudoku = Session::resume(&store, &first_daily(GameId::Sudoku)).unwrap();
        let board = sudoku.position().typed::<GridRules>().unwrap();
        let (grid, state) = (&board.puzzle, &board.state);
        assert_eq!(Vec::from_iter(state.notes(grid, true)(5).all().iter()), [0, 1]);
        assert_eq!(Vec::from_iter(state.corners(grid, true)(5).iter()), [3]);
        assert_eq!(Vec::from_iter(state.colours(5)), [2]);
        assert_eq!((state.checkpoints(), state.is_trial(7), state.is_trial(4)), (1, true, false));
        assert_eq!((sudoku.save().hint_times.seconds(), sudoku.save().undo_times.seconds()), (&[5][..], &[81][..]));

        let (own, _) = Save::all(&store).into_iter().find(|(slot, _)| matches!(slot, Slot::Own(..))).unwrap();
        let killer = Session::resume(&store, &own).unwrap();
        let board = killer.position().typed::<GridRules>().unwrap();
        assert!(board.state.is_combination_struck(5, &[1, 2]));
        assert_eq!(Vec::from_iter(board.state.notes(&board.puzzle, true)(0).all().iter()), [0]);
    }
}

#[test]
fn format_2_holds_races_lessons_the_coach_reviews_and_a_worksheet() {
    for store in stored_and_restored(2) {
        let settings = Settings::load(&store);
        assert_eq!((settings.language.as_deref(), settings.name.as_str()), (Some("de"), "Sam"));

        let discarded = Slot::Own(GameId::Queens, DISCARDED_2.into());
        assert_eq!(Effort::discarded(&store, &discarded).millis, 30_919);
        let friends = Friends::load(&store).of(&[first_daily(GameId::Countdown), discarded]);
        let friends = friends.iter().map(|friend| (friend.name.as_str(), friend.run.seconds));
        assert_eq!(Vec::from_iter(friends), [("Zoë", 91), ("Zoë", 21)]);

        assert_eq!(Progress::load(&store).found("rules"), 3);
        let skills = Skills::load(&store);
        for (game, technique) in
            [(GameId::Sudoku, "last-value"), (GameId::Queens, "confinement"), (GameId::Link, "only-way")]
        {
            let skill = skills.get(game, technique).unwrap();
            assert_eq!((skill.due(), skill.missed.len()), ("2026-01-02".parse().ok(), 2), "{technique}");
        }

        let moments = Review::all(&store).into_iter().flat_map(|(_, review)| review.findings.unwrap().moments);
        let moments = Vec::from_iter(moments.map(|moment| (moment.kind, moment.seconds)));
        assert_eq!(moments, [(Kind::Stall, 45), (Kind::Stall, 120), (Kind::Mistake, 21)]);

        assert_eq!(settings.worksheet.unwrap().title, "Class 4");
        let mut batch = Batch::load(&store, String::new()).unwrap();
        while let Some(request) = batch.request() {
            batch.accept(jobs::run(&request, &mut Budget::default())).unwrap();
        }
        let puzzles = Vec::from_iter(batch.made.iter().map(|made| made.deal.puzzle.as_str()));
        assert_eq!(puzzles, ["..65.454..164.5..2.1245.35.621.6134.", ".2315.451326314562..543113.24..42613"]);
        assert_eq!(store.health(), Health::default());
    }
}
