//! Addresses, and all that is stored: saves, results, settings, drills, drafts and backups.

use std::collections::BTreeMap;

use super::{accepted, puzzles};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::date::Date;
use crate::engine::error::Error;
use crate::engine::formats::link::RACE_MARK;
use crate::engine::review::analyse;
use crate::engine::series::Series;
use crate::engine::{almanac, jobs};
use crate::play::coach::refresher;
use crate::play::coach::skills::{self, Evidence, Skills};
use crate::play::design::{self, Draft};
use crate::play::game::clock::Now;
use crate::play::game::hint::Hint;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::history::day::{Day, my_day};
use crate::play::history::record::Record;
use crate::play::history::results::{self, RESULTS_PREFIX};
use crate::play::history::statistics::Statistics;
use crate::play::history::streaks::Streak;
use crate::play::race::friends::Friends;
use crate::play::race::link as race_link;
use crate::play::race::run::Run;
use crate::play::race::standings::standings;
use crate::play::review::{Review, words};
use crate::play::route::Route;
use crate::play::storage::backup::{self, Backup, Plan, Winner};
use crate::play::storage::drills::Progress;
use crate::play::storage::save::{self, Save};
use crate::play::storage::settings::Settings;
use crate::play::storage::store::Store;
use crate::play::storage::store::testing::MemoryBackend;
use crate::play::worksheet::Batch;

pub type Contents = BTreeMap<String, String>;

pub(super) fn today() -> Date {
    Date::FIRST_DAILY.next()
}

fn device(contents: &Contents) -> (MemoryBackend, Store) {
    let backend = MemoryBackend::default();
    backend.items.replace(contents.clone());
    (backend.clone(), Store::new(backend))
}

/// An address leads to a game whose own address leads back to it, or to a page, or else says why not.
pub fn address(hash: &str) -> bool {
    let store = Store::in_memory();
    let resolve = |hash: &str| Route::resolve(hash, &["design", "variant"], &store, today());
    match resolve(hash) {
        Route::Game(slot) => {
            let puzzle = if let Slot::Own(_, puzzle) = &slot { puzzle } else { "" };
            assert_eq!(Slot::from_key(&slot.key(), puzzle).as_ref(), Some(&slot));
            assert_eq!(resolve(&slot.href()), Route::Game(slot));
            true
        }
        Route::Page(_, rest) => accepted(design::open(&store, &rest, 0)).is_some(),
        Route::Lost(why) => accepted::<()>(Err(Error::new(why))).is_some(),
    }
}

/// A race link's challenge has a clean name, and can be kept, read back and drawn.
pub fn race(hash: &str) -> bool {
    // A mutation breaks the check, so the link is also read with one that is made afresh.
    let signed = hash.split_once(RACE_MARK).and_then(|(address, rest)| {
        let (runs, name) = rest.rsplit_once('.')?.0.split_once('.')?;
        Some(race_link::with_runs(address, runs, name))
    });
    race_link::find(hash);
    challenge(hash) | signed.is_some_and(|signed| challenge(&signed))
}

fn challenge(hash: &str) -> bool {
    let Some((address, Some(challenge))) = race_link::read(hash) else { return false };
    assert!(hash.starts_with(address) && race_link::clean_name(&challenge.name) == challenge.name);
    for (_, run) in &challenge.runs {
        assert_eq!(Run::parse(&run.text()), Some(*run));
        assert!([0, 999, 60_000, u64::MAX].iter().all(|&millis| run.percent_at(millis) <= 100));
    }
    let store = Store::new(MemoryBackend::default());
    let slots = Vec::from_iter(challenge.runs.iter().map(|run| run.0.clone()));
    Friends::receive(&store, challenge, today());
    standings(None, &Friends::load(&store).of(&slots)).iter().for_each(|place| drop(place.run.caveats()));
    assert_eq!(store.health(), Default::default());
    true
}

/// The app starts on any stored text, and keeps what it cannot read.
pub fn item(key: &str, text: &str) -> bool {
    let (backend, store) = device(&Contents::from([(key.into(), text.into())]));
    let file = backup::export(&store, today());
    assert!(Backup::read(file.as_bytes()).is_ok(), "a backup fails its own check: {file}");
    let sound = use_all(&store);
    assert!(sound || backend.items.borrow().values().any(|kept| kept == text), "unreadable text is lost");
    assert!(!sound || use_all(&Store::new(backend)), "the app cannot read what it wrote");
    sound
}

/// Reads and changes all that is stored, as the app's pages do. False if anything is unreadable.
fn use_all(store: &Store) -> bool {
    let now = Now { millis: 1000, today: today() };
    my_day(&Settings::change(store, &|settings| settings.toddler ^= true));
    Route::resolve("", &[], store, now.today);
    Progress::count_one(store, "x-wing");
    skills::note(store, GameId::Sudoku, "x-wing", Evidence::DrillRight, now.today);
    for turn in refresher::plan(&Skills::load(store), &Progress::load(store), now.today.add_days(30)) {
        turn.origin(now.today);
        turn.own.is_some().then(|| accepted(jobs::run(&turn.request(1), &mut Budget::new(puzzles::STEPS))));
    }
    Settings::load(store).worksheet.map(|plan| accepted(plan.orders()));
    Batch::load(store, String::new()).as_mut().map(finish_worksheet);
    let friends = Friends::load(store);
    friends.of(&[Slot::Daily(Series::first(GameId::Queens), Date::FIRST_DAILY)]);
    assert!(Friends::parse(&friends.text()).is_ok(), "friends' results cannot be read back");
    for (_, review) in Review::all(store) {
        review.slot().href();
        review.series().path();
        let start = accepted(review.played.game.open(&review.played.puzzle));
        start.and_then(|start| accepted(review.played.log.line_at(review.played.log.0.len()).position(&*start)));
        let found = accepted(analyse(&review.played, &mut Budget::new(puzzles::STEPS))).map(|it| it.findings);
        for findings in review.findings.iter().chain(&found) {
            words::verdict(&review.played, findings);
            for moment in &findings.moments {
                drop((words::moment(&review.played, moment, None), words::frame(&review.played, moment.at)));
            }
        }
    }
    let (records, saves) = (results::all(store), Save::all(store));
    for record in &records {
        assert_eq!(Record::parse(&record.line()).as_ref(), Some(record));
    }
    for key in store.keys(RESULTS_PREFIX) {
        let Some(Ok(month)) = store.get(&key).map(|text| results::parse_month(&key, &text)) else { continue };
        assert_eq!(results::parse_month(&key, &results::month_text(&month)), Ok(month));
    }
    if let Some(record) = records.first() {
        Statistics::of(&records, record.series, now.today);
        results::tally(store, record.series);
        Day::new(record.date, &records, &saves).share_text(Streak::overall(&records, now.today).current, "");
    }
    for key in store.keys("") {
        let puzzle = Save::peek(store, &key).map(|save| save.deal.puzzle).unwrap_or_default();
        let Some(mut session) = Slot::from_key(&key, &puzzle).and_then(|slot| Session::resume(store, &slot)) else {
            continue;
        };
        session.set_visible(true, now);
        let hint = Action::TakeHint(Hint::all_clear(""));
        for action in [Action::Pause(false), Action::Redo, Action::Undo, hint, Action::Rewind] {
            assert_eq!(session.act(action, now), Ok(()));
        }
        let solution = session.save().deal.solution.split(' ').map(String::from).collect();
        accepted(session.act(Action::Moves(solution), now));
    }
    for draft in Draft::all(store) {
        let Some(mut editor) = accepted(design::open(store, &draft.id, now.millis)) else { continue };
        for forward in [false, true, true] {
            accepted(editor.undo_or_redo(forward));
            editor.toggle_solution();
            editor.looks(&[]);
        }
        puzzles::show(&editor.grid);
    }
    save::tidy(store, now.today);
    !store.health().set_aside && !store.health().newer
}

pub(super) fn finish_worksheet(batch: &mut Batch) -> bool {
    while let Some(request) = batch.request() {
        if accepted(batch.accept(jobs::run(&request, &mut Budget::default()))).is_none() {
            return false;
        }
    }
    true
}

/// A refused backup changes nothing. An accepted one loses no result, and changes nothing the second time.
pub fn backup(file: &[u8], ours: &Contents) -> bool {
    let Some(backup) = accepted(Backup::read(file)) else { return false };
    let restores = |winner| {
        let (backend, store) = device(ours);
        let restore = || accepted(Plan::new(&store, &backup, winner).and_then(Plan::apply)).is_some();
        backend.full.set(true);
        restore();
        assert_eq!(*backend.items.borrow(), *ours, "a backup with no room changed something");
        backend.full.set(false);
        if !restore() {
            assert_eq!(*backend.items.borrow(), *ours, "a refused backup changed something");
            return false;
        }
        let once = backend.items.borrow().clone();
        assert!(restore());
        assert!(winner == Winner::Backup || *backend.items.borrow() == once, "{once:#?}\n{:#?}", backend.items);
        let (before, after) = (results::all(&device(ours).1), results::all(&device(&once).1));
        assert!(before.iter().all(|old| after.iter().any(|new| new.is_of_same_puzzle(old))), "a result is lost");
        assert!(!use_all(&device(ours).1) || use_all(&store), "a backup made a sound store unreadable");
        true
    };
    restores(Winner::Device) & restores(Winner::Backup)
}

/// The checksum is made afresh, so that each item reaches its parser and then the merge.
pub fn merge(ours: &Contents, theirs: Vec<(String, String)>) -> bool {
    backup(backup::file_text(today(), theirs).as_bytes(), ours)
}

/// A month of the almanac, as it was fetched. A line that is found is written back the same, and opens or is refused.
pub fn month(text: &str) -> bool {
    let date = Date::FIRST_DAILY;
    let plays = |series: &Series| {
        let Some(deal) = accepted(almanac::find(text, *series, date)) else { return false };
        assert!(almanac::dailies_with(text, &deal.puzzle).count() > 0);
        let again = almanac::find(&almanac::line(*series, date, &deal), *series, date).unwrap();
        assert_eq!((&again.puzzle, &again.grade), (&deal.puzzle, &deal.grade));
        accepted(series.game.open(&deal.puzzle).and_then(|mut position| position.play_all(&deal.solution))).is_some()
    };
    Series::every().into_iter().filter(plays).count() > 0
}
