use super::*;
use crate::engine::game::{Deal, Grade};
use crate::engine::rng::Rng;
use crate::play::storage::backup::{self, Backup, Plan, Winner};
use crate::play::storage::store::testing::MemoryBackend;

fn day(number: i32) -> Date {
    Date::FIRST_DAILY.add_days(number)
}

fn device() -> Store {
    Store::new(MemoryBackend::default())
}

fn position(moves: &str) -> Missed {
    Missed { game: GameId::Sudoku, puzzle: "1...".into(), moves: moves.into() }
}

fn hinted(moves: &str) -> Evidence {
    Evidence::Hinted(position(moves))
}

/// Notes the evidence of the X-Wing on that day, and gives the day on which it is then due.
fn show(store: &Store, evidence: Evidence, on: i32) -> Option<Date> {
    note(store, GameId::Sudoku, "x-wing", evidence, day(on));
    Skills::load(store).get(GameId::Sudoku, "x-wing").unwrap().due()
}

fn kept(store: &Store) -> Vec<String> {
    let skills = Skills::load(store);
    skills.get(GameId::Sudoku, "x-wing").unwrap().missed.iter().map(|kept| kept.position.moves.clone()).collect()
}

fn restore(store: &Store, from: &Store) -> Vec<String> {
    let file = Backup::read(backup::export(from, day(0)).as_bytes()).unwrap();
    Plan::new(store, &file, Winner::Device).unwrap().apply().unwrap()
}

#[test]
fn a_missed_technique_returns_after_one_three_seven_and_fourteen_days_and_is_then_solid() {
    let store = device();
    let standing = || Skills::load(&store).standing(GameId::Sudoku, "x-wing");
    assert_eq!(standing(), Standing::NotMet);
    assert_eq!(show(&store, hinted("a"), 0), Some(day(1)));
    assert_eq!(show(&store, Evidence::DrillRight, 1), Some(day(4)));
    assert_eq!(show(&store, Evidence::FoundUnaided, 4), Some(day(11)));
    assert_eq!(show(&store, Evidence::DrillRight, 12), Some(day(26)), "the wait runs from a late find");
    assert_eq!(standing(), Standing::Shaky);
    assert_eq!(show(&store, Evidence::DrillRight, 26), None);
    assert_eq!((standing(), kept(&store).len()), (Standing::Solid, 0));
}

#[test]
fn a_find_before_the_wait_is_over_changes_nothing() {
    let store = device();
    show(&store, hinted("a"), 0);
    assert_eq!(show(&store, Evidence::FoundUnaided, 0), Some(day(1)));
    for on in [1, 1, 3] {
        assert_eq!(show(&store, Evidence::DrillRight, on), Some(day(4)));
    }
}

#[test]
fn any_miss_brings_a_technique_back_the_next_day() {
    for miss in [hinted("a"), Evidence::Stalled(position("a")), Evidence::DrillWrong] {
        let store = device();
        assert_eq!(show(&store, Evidence::FoundUnaided, 0), None);
        assert_eq!(show(&store, miss, 5), Some(day(6)));
    }
}

#[test]
fn one_position_is_missed_only_once() {
    let store = device();
    show(&store, hinted("a"), 0);
    show(&store, Evidence::DrillRight, 1);
    assert_eq!(show(&store, Evidence::Stalled(position("a")), 2), Some(day(4)));
    assert_eq!(kept(&store), ["a"]);
}

#[test]
fn digit_grids_share_a_technique_and_other_games_do_not() {
    let store = device();
    note(&store, GameId::Variant, "trial", Evidence::DrillWrong, day(0));
    note(&store, GameId::Queens, "trial", Evidence::DrillRight, day(0));
    let standing = |game| Skills::load(&store).standing(game, "trial");
    let games = [GameId::Sudoku, GameId::Multiverse, GameId::Queens, GameId::Link];
    assert_eq!(games.map(standing), [Standing::Shaky, Standing::Shaky, Standing::Solid, Standing::NotMet]);
}

#[test]
fn a_reveal_and_a_countdown_sum_are_no_techniques() {
    let store = device();
    note(&store, GameId::Sudoku, REVEAL, hinted("a"), day(0));
    note(&store, GameId::Countdown, "sum", hinted("a"), day(0));
    assert_eq!(store.get(SKILLS_KEY), None);
}

#[test]
fn turned_off_it_records_nothing_and_deletes_nothing() {
    let store = device();
    show(&store, hinted("a"), 0);
    let before = store.get(SKILLS_KEY);
    Settings::change(&store, &|settings| settings.no_coach = true);
    show(&store, Evidence::DrillRight, 1);
    show(&store, hinted("b"), 2);
    assert_eq!(store.get(SKILLS_KEY), before);
}

#[test]
fn a_position_remembers_its_day_and_its_level() {
    let (store, slot) = (device(), Slot::parse("sudoku/hard/2026-01-03").unwrap());
    let deal = Deal { puzzle: position("").puzzle, solution: String::new(), grade: Grade::default() };
    store.set(&slot.key(), serde_json::to_string(&Save::new(deal, day(2))).unwrap());
    Settings::change(&store, &|settings| settings.visit(&slot));
    show(&store, hinted("a"), 2);
    show(&store, Evidence::Hinted(Missed { puzzle: "2...".into(), ..position("a") }), 3);
    let origins: Vec<_> = Skills::load(&store).all()[0].missed.iter().map(|kept| (kept.day, kept.series())).collect();
    assert_eq!(origins, [(day(3), None), (day(2), slot.series())]);
}

#[test]
fn the_latest_positions_are_kept_and_a_long_one_is_not() {
    let store = device();
    for moves in ["a", "b", "c", "d"] {
        show(&store, hinted(moves), 0);
    }
    assert_eq!(show(&store, hinted(&"e".repeat(LONGEST_POSITION)), 3), Some(day(4)));
    assert_eq!(kept(&store), ["d", "c", "b"]);
}

#[test]
fn when_room_runs_out_each_technique_keeps_its_latest_position() {
    let store = device();
    for (on, technique) in (0..3).flat_map(|on| (0..20).map(move |technique| (on, technique))) {
        note(&store, GameId::Sudoku, &technique.to_string(), hinted(&on.to_string().repeat(2_000)), day(on));
    }
    let skills = Skills::load(&store);
    let size: usize = skills.all().iter().flat_map(|skill| &skill.missed).map(|kept| kept.position.size()).sum();
    assert!((ALL_POSITIONS - 2_004..=ALL_POSITIONS).contains(&size), "{size}");
    assert!(skills.all().iter().all(|skill| skill.missed[0].day == day(2)));
}

#[test]
fn a_restore_takes_the_later_box_and_the_positions_of_both() {
    let (phone, tablet) = (device(), device());
    show(&phone, hinted("a"), 0);
    show(&tablet, hinted("b"), 1);
    show(&tablet, Evidence::DrillRight, 2);
    assert_eq!(restore(&phone, &tablet), ["Shaky and solid techniques merged"]);
    assert_eq!((Skills::load(&phone).all()[0].due(), kept(&phone)), (Some(day(5)), vec!["b".into(), "a".into()]));
    show(&phone, Evidence::DrillWrong, 2);
    assert!(restore(&phone, &tablet).is_empty(), "a miss stands against a find of the same day");
}

#[test]
fn two_devices_agree_after_swapping_backups_and_a_second_restore_changes_nothing() {
    let mut rng = Rng::new(1);
    for _ in 0..20 {
        let devices = [device(), device()];
        for turn in 0..40 {
            let evidence =
                [hinted(&turn.to_string()), Evidence::DrillRight, Evidence::DrillRight, Evidence::DrillWrong];
            let (store, technique) = (&devices[rng.below(2)], ["a", "b", "c"][rng.below(3)]);
            note(store, GameId::Sudoku, technique, evidence[rng.below(4)].clone(), day(turn / 2));
        }
        let [one, other] = &devices;
        restore(one, other);
        assert!(restore(one, other).is_empty());
        restore(other, one);
        let dues = |store| ["a", "b", "c"].map(|id| Skills::load(store).get(GameId::Sudoku, id).map(Skill::due));
        assert_eq!(dues(one), dues(other));
    }
}

#[test]
fn two_tabs_keep_each_other_s_notes_even_when_one_had_to_wait_for_room() {
    let backend = MemoryBackend::default();
    let (one, other) = (Store::new(backend.clone()), Store::new(backend.clone()));
    show(&one, hinted("a"), 0);
    backend.full.set(true);
    show(&one, hinted("b"), 1);
    backend.full.set(false);
    show(&other, hinted("c"), 2);
    assert_eq!(backup::rejoin(&one), None);
    assert_eq!(kept(&other), ["c", "b", "a"]);
}
