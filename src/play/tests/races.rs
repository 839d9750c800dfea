//! Race links, and the table of friends that they build.

use super::sessions::{dailies, next_move};
use super::*;
use crate::engine::formats::link as puzzle_link;
use crate::engine::rng::Rng;
use crate::fuzz::{mutate, stored};
use crate::play::history::day::Day;
use crate::play::history::results;
use crate::play::race::friends::{FRIENDS_KEY, Friends, MOST_RESULTS};
use crate::play::race::link::{Challenge, clean_name, day_link, find, race_link, read, with_runs};
use crate::play::race::run::Run;
use crate::play::race::standings::{of_day, verdict};
use crate::play::storage::backup::{Backup, Plan, Winner, export};

const DAILY: &str = "sudoku/4/easy/2026-03-01";

fn won(backend: &MemoryBackend, slot: &Slot, seconds: u64) -> Session {
    let mut session = open(backend, slot, at(DAY, 0));
    win(&mut session, at(DAY, seconds));
    session
}

fn link_from(name: &str, seconds: u64) -> String {
    race_link(&won(&MemoryBackend::default(), &slot(DAILY), seconds), name)
}

fn follow(store: &Store, link: &str) {
    Friends::receive(store, read(link).unwrap().1.unwrap(), at(DAY, 0).today);
}

/// Each daily's places, as "rank name seconds".
fn table(store: &Store) -> Vec<String> {
    let records = results::all(store);
    let tables = of_day(&Day::new(at(DAY, 0).today, &records, &[]), &Friends::load(store));
    let lines = tables.iter().flat_map(|(_, places)| places).map(|place| {
        let name = place.friend.as_ref().map_or("You", |friend| friend.shown_name());
        format!("{} {name} {}", place.rank.unwrap_or(0), place.run.seconds)
    });
    lines.collect()
}

#[test]
fn a_link_to_any_daily_is_short_and_carries_the_name_and_the_pace() {
    for slot in dailies().chain([slot("sudoku/6/medium/2026-03-01")]) {
        let session = won(&MemoryBackend::default(), &slot, 359_999);
        for name in ["", "J. R. 100% ?,-", &"🦊".repeat(40), &"Я".repeat(40), &"<".repeat(40)] {
            let link = race_link(&session, name);
            assert!(link.len() < 200 && link.is_ascii(), "{link}");
            let run = Run::of(session.record().unwrap(), Some(*session.trace().unwrap()));
            let sent = Challenge { name: clean_name(name), runs: vec![(slot.clone(), run)] };
            let escaped = ["%3Fvs=", "%3fvs%3D"].map(|mark| link.replace("?vs=", mark));
            let unescaped = link.replace("%2E", ".").replace("%20", " ");
            for arrived in [link.clone(), format!("{link})."), unescaped].into_iter().chain(escaped) {
                assert_eq!(read(&arrived), Some((slot.href().as_str(), Some(sent.clone()))), "{arrived}");
            }
        }
    }
}

#[test]
fn a_link_is_found_in_a_whole_message() {
    let link = link_from("Sam", 95);
    assert_eq!(find(&format!("Gridlings #60\nhttps://example.org/{link} Beat that!")), Some(link.as_str()));
    assert_eq!(find("Gridlings #60 https://example.org/#/help"), None);
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(clean_name("  Sam\n\tO'Neil\u{202e}\0 "), "Sam O'Neil");
    assert_eq!(clean_name(&"🦊".repeat(10)), "🦊".repeat(9));
    assert_eq!(clean_name(&"a".repeat(99)).len(), 20);
}

#[test]
fn a_practice_puzzle_is_raced_by_its_own_link_which_import_reads_too() {
    let session = won(&MemoryBackend::default(), &slot("sudoku/easy/practice"), 300);
    let (link, game, puzzle) = (race_link(&session, "Alexandra"), session.slot().game(), &session.save().deal.puzzle);
    assert!(link.len() < 200, "{link}");
    assert_eq!(puzzle_link::read(&link), Ok((game, puzzle.clone())));
    let store = Store::in_memory();
    follow(&store, &link);
    assert_eq!(Friends::load(&store).of(&[Slot::Own(game, puzzle.clone())])[0].run.seconds, 300);
}

#[test]
fn a_damaged_link_still_opens_the_puzzle_and_never_tells_of_another_result() {
    let (link, address) = (link_from("Sam", 95), slot(DAILY).href());
    for length in address.len() + 1..link.len() {
        assert_eq!(read(&link[..length]), Some((address.as_str(), None)), "{}", &link[..length]);
    }
    let (mut rng, sent, mut refused) = (Rng::new(21), read(&link).unwrap().1, 0);
    for _ in 0..5000 {
        let damaged = format!("{address}?{}", mutate(&link[address.len() + 1..], &mut rng));
        stored::race(&damaged);
        let (opens, challenge) = read(&damaged).unwrap();
        assert!(opens == address && (challenge.is_none() || challenge == sent), "{damaged}");
        refused += usize::from(challenge.is_none());
    }
    assert!(refused > 4000, "{refused}");
    for other in ["#/sudoku/easy/2026-03-01", "#/help?x", "#/variant/easy/practice/a?b", "#/today"] {
        assert_eq!(read(other), None);
    }
}

#[test]
fn opened_links_build_a_table_without_repeats_or_the_players_own() {
    let backend = MemoryBackend::default();
    let (store, own) = (Store::new(backend.clone()), won(&backend, &slot(DAILY), 100));
    let same_time = with_runs(&slot(DAILY).href(), "100-0--777777SSSSSo000000", "Kit");
    let links = [link_from("", 95), link_from("Sam", 95), link_from("Sam", 130), same_time];
    links.iter().chain(&links).chain([&race_link(&own, "")]).for_each(|link| follow(&store, link));
    assert_eq!(table(&store), ["1 Sam 95", "2 You 100", "2 Kit 100", "4 Sam 130"]);
    let friends = Friends::load(&store).of(&[slot(DAILY)]);
    let verdicts: Vec<String> = friends.iter().map(|friend| verdict(own.record().unwrap(), friend)).collect();
    assert_eq!(verdicts, ["Sam was 00:05 quicker", "You were 00:30 quicker", "A dead heat"]);
    Friends::remove(&store, &friends[0]);
    assert_eq!(table(&store), ["1 You 100", "1 Kit 100", "3 Sam 130"]);
}

#[test]
fn one_solve_is_one_row_whatever_its_name() {
    let backend = MemoryBackend::default();
    let (sender, friend, own) = (Store::new(backend.clone()), Store::in_memory(), won(&backend, &slot(DAILY), 100));
    for name in ["Alice", "Al"] {
        follow(&sender, &race_link(&own, name));
        follow(&friend, &race_link(&own, name));
    }
    assert!(table(&sender).is_empty());
    assert_eq!(table(&friend), ["1 Al 100"]);
}

#[test]
fn a_link_to_a_practice_puzzle_that_was_solved_here_leads_to_its_result() {
    let (backend, practice) = (MemoryBackend::default(), slot("sudoku/easy/practice"));
    let challenge = read(&race_link(&won(&backend, &practice, 300), "Al")).unwrap().1.unwrap();
    assert_eq!(challenge.finished_practice(&Store::new(backend)), Some(practice));
    assert_eq!(challenge.finished_practice(&Store::in_memory()), None);
}

#[test]
fn a_days_link_brings_every_time_to_beat() {
    let (backend, store) = (MemoryBackend::default(), Store::in_memory());
    let pace = *won(&backend, &slot(DAILY), 60).trace().unwrap();
    let mut countdown = open(&backend, &slot("countdown/2026-03-01"), at(DAY, 0));
    countdown.act(next_move(&countdown), at(DAY, 1)).unwrap();
    countdown.act(Action::Move("G".into()), at(DAY, 9)).unwrap();
    let sender = Store::new(backend);
    let link = day_link(&sender, at(DAY, 0).today, &Vec::from_iter(&results::all(&sender)), "Sam");
    assert_eq!(read(&link).unwrap().0, "#/today/archive/2026-03-01");
    follow(&store, &link);
    assert_eq!(table(&store), ["1 Sam 60", "0 Sam 9"]);
    assert_eq!(Friends::load(&store).of(&[slot(DAILY)])[0].run.trace, Some(pace));
}

#[test]
fn a_backup_merges_friends_once_and_their_number_is_bounded() {
    let [here, there] = [(); 2].map(|()| Store::new(MemoryBackend::default()));
    let restore = || {
        let backup = Backup::read(export(&there, at(DAY, 0).today).as_bytes()).unwrap();
        Plan::new(&here, &backup, Winner::Device).unwrap().apply().unwrap()
    };
    follow(&here, &link_from("Sam", 95));
    follow(&there, &link_from("Sam", 95));
    follow(&there, &link_from("Kit", 70));
    assert_eq!((restore(), restore()), (vec!["1 friend's result added".to_string()], vec![]));
    assert_eq!(table(&here), ["1 Kit 70", "2 Sam 95"]);

    let mut crowd = read(&link_from("Alexandra", 1)).unwrap().1.unwrap();
    let (daily, run) = crowd.runs[0].clone();
    crowd.runs = (1000..1600).map(|seconds| (daily.clone(), Run { seconds, ..run })).collect();
    Friends::receive(&there, crowd, at(DAY, 0).today);
    restore();
    assert_eq!((restore(), table(&here).len()), (vec![], MOST_RESULTS));
    assert!(here.get(FRIENDS_KEY).unwrap().len() < 45_000);
}
