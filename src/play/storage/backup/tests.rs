use std::collections::BTreeMap;

use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::game::Deal;
use crate::engine::recipe::{Recipe, Seed};
use crate::engine::rng::Rng;
use crate::engine::series::Series;
use crate::play::game::clock::Now;
use crate::play::game::hint::Hint;
use crate::play::game::session::{Action, Session};
use crate::play::history::streaks::Streak;
use crate::play::storage::settings::{Input, Theme};
use crate::play::storage::store::StorageBackend;
use crate::play::storage::store::testing::{MemoryBackend, SmallBackend};

mod dailies;
mod encodings;
mod fuzz;
mod years;

const DAILY: &str = "sudoku/4/easy/2026-05-02";
const PRACTICE: &str = "sudoku/4/easy/practice";

fn today() -> Date {
    "2026-05-02".parse().unwrap()
}

fn deal(series: Series, seed: u64) -> Deal {
    let recipe = Recipe { size: series.size, ..Recipe::new(Seed::Number(seed), series.level) };
    series.game.deal(&recipe, &mut Budget::new(u64::MAX)).unwrap()
}

/// The cells of a Sudoku or a multiverse that take a note.
fn open_cells(game: &str, deal: &Deal) -> Vec<usize> {
    let start = game.parse::<GameId>().unwrap().open(&deal.puzzle).unwrap();
    let takes_note = |cell: &usize| {
        let mut noted = start.duplicate();
        noted.play(&format!("N{cell}a")).is_ok() && !noted.same_as(&*start)
    };
    (0..deal.solution.len() - 1).filter(takes_note).collect()
}

struct Device {
    backend: MemoryBackend,
    store: Store,
}

impl Device {
    fn new() -> Self {
        let backend = MemoryBackend::default();
        Self { store: Store::new(backend.clone()), backend }
    }

    fn with_results(lines: &[&str]) -> Self {
        let device = Self::new();
        for line in lines {
            results::add(&device.store, Record::parse(line).unwrap());
        }
        device
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.backend.items.borrow().clone()
    }

    fn lines(&self) -> Vec<String> {
        results::all(&self.store).iter().map(Record::line).collect()
    }

    /// Starts a puzzle, and notes each of `symbols` in its first open cell.
    fn play(&self, path: &str, seed: u64, symbols: &str) -> Session {
        let (slot, now) = (Slot::parse(path).unwrap(), Now { millis: 0, today: today() });
        let deal = deal(slot.series().unwrap(), seed);
        let cell = open_cells("sudoku", &deal)[0];
        let mut session = Session::start(&self.store, &slot, deal, now).unwrap();
        session.act(Action::Moves(symbols.chars().map(|symbol| format!("N{cell}{symbol}")).collect()), now).unwrap();
        session
    }

    fn win(&self, path: &str, seed: u64) {
        let mut session = self.play(path, seed, "");
        session.act(Action::Move(session.save().deal.solution.clone()), Now { millis: 0, today: today() }).unwrap();
    }

    /// Each unfinished game's kind of slot, and the symbols noted in it.
    fn unfinished(&self) -> Vec<String> {
        let describe = |(slot, save): (Slot, Save)| {
            assert!(Session::resume(&self.store, &slot).is_some());
            let symbols: String = save.moves.iter().filter_map(|action| action.chars().last()).collect();
            format!("{} {symbols}", if slot.series().is_some() { slot.path() } else { "own".into() })
        };
        Save::all(&self.store).into_iter().filter(|(_, save)| save.is_in_progress()).map(describe).collect()
    }

    fn file(&self) -> String {
        export(&self.store, today())
    }

    fn plan(&self, file: &str, winner: Winner) -> Result<Plan> {
        Plan::new(&self.store, &Backup::read(file.as_bytes())?, winner)
    }

    /// Every restore is made twice, and the second must change nothing.
    fn restore(&self, other: &Self) -> Vec<String> {
        let plan = self.plan(&other.file(), Winner::Device).unwrap();
        assert_eq!(plan.clashes, []);
        let (said, once) = (plan.apply().unwrap(), self.contents());
        let again = self.plan(&other.file(), Winner::Device).unwrap().apply().unwrap();
        assert!(again.iter().all(|line| line.contains("left out")), "{again:?}");
        assert_eq!(self.contents(), once);
        said
    }

    fn refusal(&self, file: &str) -> String {
        let before = self.contents();
        let why = self.plan(file, Winner::Device).and_then(Plan::apply).unwrap_err().to_string();
        assert_eq!(self.contents(), before);
        why
    }
}

fn busy_device() -> Device {
    let device = Device::with_results(&["2026-04-30|countdown|95|1", "2026-05-01|queens/easy|30|||ab12|a “remark”"]);
    device.play(DAILY, 1, "ab");
    device.play(PRACTICE, 2, "c");
    Settings::change(&device.store, &|settings| settings.theme = Some(Theme::Dark));
    drills::Progress::count_one(&device.store, "x-wing");
    device.store.set("aside:game:x:1", "{broken".into());
    device
}

#[test]
fn an_empty_device_becomes_the_old_one() {
    let (old, new) = (busy_device(), Device::new());
    let said = new.restore(&old);
    assert_eq!(new.contents(), old.contents());
    let games = "2 unfinished games added or brought up to date";
    assert_eq!(
        said,
        ["2 results added", games, "1 unreadable save kept aside", "Drill progress merged", "Settings merged"]
    );
    assert_eq!(old.restore(&old), [""; 0]);
}

#[test]
fn a_puzzle_keeps_one_result_and_no_streak_breaks() {
    let ours = Device::with_results(&[
        "2026-04-30|countdown|50",
        "2026-05-01|countdown|60||late",
        "2026-05-02|countdown|1||quit",
    ]);
    let theirs =
        Device::with_results(&["2026-04-30|countdown|10", "2026-05-01|countdown|70", "2026-05-02|countdown|80"]);
    assert_eq!(theirs.restore(&ours), [""; 0]);
    assert_eq!(ours.restore(&theirs), ["2 results replaced by a solve that counts for more"]);
    assert_eq!(ours.lines(), ["2026-04-30|countdown|50", "2026-05-01|countdown|70", "2026-05-02|countdown|80"]);
    assert_eq!(Streak::overall(&results::all(&ours.store), today()).current, 3);
}

#[test]
fn the_side_that_played_further_stands_and_hints_stay_counted() {
    for (our_notes, their_notes) in [("a", "abc"), ("abc", "a"), ("", "abc"), ("abc", "")] {
        let (ours, theirs) = (Device::new(), Device::new());
        ours.play(DAILY, 1, our_notes)
            .act(Action::TakeHint(Hint::all_clear("")), Now { millis: 0, today: today() })
            .unwrap();
        theirs.play(DAILY, 1, their_notes);
        ours.restore(&theirs);
        assert_eq!(ours.unfinished(), [format!("{DAILY} abc")]);
        assert_eq!(Save::all(&ours.store)[0].1.hints, 1);
    }
}

#[test]
fn different_progress_in_one_slot_is_kept_twice() {
    for (path, their_seed) in [(DAILY, 1), (PRACTICE, 1), (PRACTICE, 2)] {
        let (ours, theirs) = (Device::new(), Device::new());
        ours.play(path, 1, "ab");
        theirs.play(path, their_seed, "ac");
        let how = if path == DAILY { ": solving either solves the daily" } else { ", as your own puzzle" };
        assert_eq!(ours.restore(&theirs), [format!("1 game with different progress kept beside yours{how}")]);
        assert_eq!(ours.unfinished(), [format!("{path} ab"), "own ac".into()]);
    }
}

#[test]
fn a_kept_copy_sets_no_time_for_another_size() {
    let (ours, theirs) = (Device::new(), Device::new());
    ours.play(PRACTICE, 1, "a");
    let deal = theirs.play(PRACTICE, 2, "a").save().deal.clone();
    ours.restore(&theirs);
    let mut copy = Session::resume(&ours.store, &Slot::Own(Series::every()[0].game, deal.puzzle)).unwrap();
    copy.act(Action::Move(deal.solution), Now { millis: 0, today: today() }).unwrap();
    assert_eq!(copy.record().unwrap().series.path(), "sudoku/4/easy");
}

#[test]
fn a_third_line_of_play_needs_the_players_word() {
    for (winner, stands) in [(Winner::Device, "own b"), (Winner::Backup, "own c")] {
        let devices = ["a", "b", "c"].map(|symbols| (Device::new(), symbols));
        devices.iter().for_each(|(device, symbols)| drop(device.play(DAILY, 1, symbols)));
        let [(ours, _), (second, _), (third, _)] = devices;
        ours.restore(&second);
        let plan = ours.plan(&third.file(), winner).unwrap();
        assert_eq!(plan.clashes.len(), 1);
        plan.apply().unwrap();
        assert_eq!(ours.unfinished(), [format!("{DAILY} a"), stands.into()]);
    }
}

#[test]
fn an_old_backup_does_not_reopen_a_finished_puzzle() {
    for path in [DAILY, PRACTICE] {
        let (ours, earlier) = (Device::new(), Device::new());
        earlier.play(path, 1, "a");
        ours.win(path, 1);
        assert_eq!(ours.restore(&earlier), ["1 unfinished game left out, as you have finished the puzzle here"]);
        assert_eq!((ours.unfinished().len(), ours.lines().len()), (0, 1));
    }
}

#[test]
fn a_daily_that_was_only_opened_here_opens_solved() {
    let (ours, theirs) = (Device::new(), Device::new());
    theirs.win(DAILY, 1);
    ours.play(DAILY, 1, "");
    assert_eq!(ours.restore(&theirs), ["1 result added", "1 review added"]);
    assert!(Session::resume(&ours.store, &Slot::parse(DAILY).unwrap()).unwrap().is_won());
}

#[test]
fn settings_chosen_here_stay_and_the_rest_come_from_the_backup() {
    let (ours, theirs) = (Device::new(), Device::new());
    let visit = |settings: &mut Settings, path| settings.visit(&Slot::parse(path).unwrap());
    Settings::change(&ours.store, &|settings| {
        (settings.theme, settings.seen_tips) = (Some(Theme::Light), vec!["link".into()]);
        visit(settings, DAILY);
    });
    Settings::change(&theirs.store, &|settings| {
        (settings.theme, settings.input, settings.seen_tips) = (Some(Theme::Dark), Input::Popup, vec!["queens".into()]);
        visit(settings, PRACTICE);
        visit(settings, "countdown/practice");
    });
    ours.restore(&theirs);
    let merged = Settings::load(&ours.store);
    assert_eq!((merged.theme, merged.input), (Some(Theme::Light), Input::Popup));
    assert_eq!(merged.seen_tips, ["link", "queens"]);
    assert_eq!(merged.recent, [format!("game:{DAILY}"), "game:countdown/practice".into()]);
}

#[test]
fn a_different_draft_of_the_same_id_is_kept_under_a_new_one() {
    let puzzle = deal(Series::parse("variant/easy").unwrap(), 1).puzzle;
    let draft =
        |changed| serde_json::json!({ "version": 1, "changed": changed, "steps": [puzzle], "at": 0 }).to_string();
    let (ours, theirs) = (Device::new(), Device::new());
    for (device, id, changed) in
        [(&ours, "a", 1), (&ours, "b", 2), (&theirs, "a", 1), (&theirs, "b", 3), (&theirs, "c", 4)]
    {
        device.store.set(&format!("draft:{id}"), draft(changed));
    }
    assert_eq!(ours.restore(&theirs), ["2 drafts added"]);
    let contents = ours.contents();
    assert_eq!((contents.len(), &contents["draft:b"], &contents["draft:c"]), (4, &draft(2), &draft(4)));
    assert!(contents.values().any(|text| *text == draft(3)));
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_the_reason() {
    let (ours, file) = (Device::with_results(&["2026-05-01|countdown|60"]), busy_device().file());
    let holding = |key: &str, text: &str| {
        file_text(today(), vec![("results:2026-01".into(), "1\n01|countdown|5".into()), (key.into(), text.into())])
    };
    let save = ours.play(PRACTICE, 1, "a").save().text();
    let cases = [
        (String::new(), "not a Gridlings backup"),
        (r#"{"version":7}"#.into(), "not a Gridlings backup"),
        (file[..file.len() / 2].into(), "cut short"),
        (file.clone() + &" ".repeat(MOST_BYTES), "over 16 MB"),
        (file.replace("countdown|95", "countdown|59"), "checksum"),
        (file.replacen(r#""version":2"#, r#""version":99"#, 1), "newer version"),
        (holding("results:2026-02", "99\nanything"), "newer version"),
        (holding("settings", r#"{"version":99}"#), "newer version"),
        (holding("draft:1", r#"{"version":99}"#), "newer version"),
        (holding("drills", r#"{"version":99}"#), "newer version"),
        (holding("draft:1", r#"{"version":1,"changed":1,"steps":["?"],"at":0}"#), "\"draft:1\" cannot be read"),
        (holding("skills", r#"{"version":99}"#), "newer version"),
        (holding("skills", r#"{"version":2,"skills":[{"game":"chess"}]}"#), "\"skills\" cannot be read"),
        (holding("drills", "[]"), "\"drills\" cannot be read"),
        (holding("results:2026-02", "1\n30|countdown|5"), "\"results:2026-02\" cannot be read"),
        (holding("results:2026-2", "1\n03|countdown|5"), "cannot be read"),
        (holding(&format!("game:{DAILY}"), &save.replace(r#"["N"#, r#"["N99"#)), "cannot be read"),
        (holding("game:sudoku/own/123", &save), "cannot be read"),
    ];
    for (file, reason) in cases {
        assert!(ours.refusal(&file).contains(reason), "{reason}: {}", ours.refusal(&file));
    }
}

#[test]
fn storage_that_fills_at_any_point_is_left_as_it_was() {
    let start = || Device::with_results(&["2026-04-01|countdown|60"]);
    let (theirs, roomy) = (busy_device(), start());
    roomy.restore(&theirs);
    let size = |device: &Device| device.contents().values().map(String::len).sum::<usize>();
    for room in (size(&start())..size(&roomy)).step_by(7) {
        let backend = start().backend;
        let ours = Device { store: Store::new(SmallBackend(backend.clone(), room)), backend };
        assert!(ours.refusal(&theirs.file()).contains("no room"));
        assert_eq!((ours.lines().len(), ours.store.health().unsaved), (1, false));
    }
}

#[test]
fn what_a_device_cannot_read_is_neither_lost_nor_in_the_way() {
    let damaged = || {
        let device = Device::new();
        device.backend.set("results:2026-05", "1\n01|link/easy|60\n0#|countdown");
        device.backend.set(&format!("game:{DAILY}"), "{");
        device
    };
    let kept_aside =
        |device: &Device| device.store.keys("aside:results").len() + device.store.keys("aside:game:sudoku").len();
    let (new, ours) = (Device::new(), damaged());
    new.restore(&damaged());
    assert_eq!((new.lines(), kept_aside(&new)), (vec!["2026-05-01|link/easy|60".to_string()], 2));
    ours.restore(&busy_device());
    assert_eq!((ours.lines().len(), ours.unfinished().len(), kept_aside(&ours)), (3, 2, 2));

    let ahead = Device::new();
    ahead.backend.set("settings", r#"{"version":99}"#);
    Settings::load(&ahead.store);
    assert!(ahead.refusal(&busy_device().file()).contains("This device holds saves from a newer version"));
    assert_eq!(Device::new().restore(&ahead), ["1 unreadable save kept aside"]);
}

#[test]
fn moves_that_only_memory_holds_are_backed_up() {
    let (full, new) = (Device::new(), Device::new());
    full.backend.full.set(true);
    full.play(DAILY, 1, "ab");
    new.restore(&full);
    assert_eq!(new.unfinished(), [format!("{DAILY} ab")]);
}
