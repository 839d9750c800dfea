use super::*;
use crate::engine::budget::Budget;
use crate::engine::game::Ask;
use crate::engine::jobs::{self, Response};
use crate::engine::recipe::Seed;
use crate::engine::series::Series;
use crate::play::coach::skills::{Evidence, Missed, note};
use crate::play::exercise::Question;
use crate::play::game::clock::Now;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::Store;
use crate::play::storage::store::testing::MemoryBackend;

/// Day 0 is Tuesday 6 January.
fn day(number: i32) -> Date {
    Date::FIRST_DAILY.add_days(5 + number)
}

fn device() -> Store {
    Store::new(MemoryBackend::default())
}

fn miss(store: &Store, technique: &str, moves: &str, on: i32) {
    let position = Missed { game: GameId::Sudoku, puzzle: ".".repeat(81), moves: moves.into() };
    note(store, GameId::Sudoku, technique, Evidence::Hinted(position), day(on));
}

fn turns(store: &Store, on: i32) -> Vec<Turn> {
    plan(&Skills::load(store), &Progress::load(store), day(on))
}

/// Each turn's technique, with the moves of the player's own position.
fn outline(store: &Store, on: i32) -> Vec<String> {
    let moves = |turn: &Turn| turn.own.as_ref().map_or("new".into(), |kept| kept.position.moves.clone());
    turns(store, on).iter().map(|turn| format!("{} {}", turn.drills.id, moves(turn))).collect()
}

fn open(store: &Store, path: &str) -> Session {
    let (series, now) = (Series::parse(path).unwrap(), Now { millis: 0, today: day(0) });
    let deal = crate::engine::almanac::embedded::find(series.game, &series.recipe(Seed::Daily(day(0))));
    let slot = Slot::Daily(series, day(0));
    Settings::change(store, &|settings| settings.visit(&slot));
    Session::start(store, &slot, deal.unwrap().unwrap(), now).unwrap()
}

#[test]
fn it_is_due_the_next_day_and_goes_from_own_positions_to_new_ones() {
    let store = device();
    miss(&store, "x-wing", "a", 0);
    assert!(outline(&store, 0).is_empty());
    assert_eq!(outline(&store, 1), ["x-wing a", "x-wing new", "x-wing new"]);
    miss(&store, "pointing", "b", -1);
    assert_eq!(outline(&store, 1), ["pointing b", "x-wing a", "pointing new", "x-wing new"]);
}

#[test]
fn the_three_techniques_that_have_waited_longest_come_first() {
    let store = device();
    for (on, technique) in [(3, "x-wing"), (0, "no-such-lesson"), (2, "pointing"), (1, "claiming"), (0, "xy-wing")] {
        miss(&store, technique, "a", on);
    }
    assert_eq!(outline(&store, 9), ["xy-wing a", "claiming a", "pointing a", "xy-wing new"]);
}

#[test]
fn a_position_that_was_found_is_not_asked_again() {
    let store = device();
    miss(&store, "x-wing", "a", 0);
    miss(&store, "x-wing", "b", 0);
    for (on, first) in [(1, "x-wing b"), (4, "x-wing a"), (11, "x-wing new")] {
        assert_eq!(outline(&store, on)[0], first);
        note(&store, GameId::Sudoku, "x-wing", Evidence::DrillRight, day(on));
    }
}

#[test]
fn someone_who_has_only_learnt_to_scan_boxes_is_drilled_on_that() {
    let store = device();
    note(&store, GameId::Sudoku, "hidden-single", Evidence::DrillWrong, day(0));
    Progress::finish(&store, "scanning");
    assert_eq!(outline(&store, 1)[0], "scanning new");
    Progress::finish(&store, "hidden-single");
    assert_eq!(outline(&store, 1)[0], "hidden-single new");
}

#[test]
fn a_grid_too_large_for_an_exercise_gives_way_to_a_drill() {
    let store = device();
    open(&store, "multiverse/easy").note_hint("naked-single", day(0));
    assert_eq!(outline(&store, 1)[0], "naked-single new");
}

#[test]
fn the_summary_says_what_changed_and_when_each_returns() {
    let store = device();
    ["x-wing", "pointing", "claiming"].iter().for_each(|technique| miss(&store, technique, "a", 0));
    let run = turns(&store, 1);
    let answer = |technique, evidence, on| note(&store, GameId::Sudoku, technique, evidence, day(on));
    answer("x-wing", Evidence::DrillRight, 1);
    answer("pointing", Evidence::DrillRight, 1);
    answer("pointing", Evidence::DrillWrong, 1);
    let summary = |on| changes(&run, &Skills::load(&store), day(on));
    let expected = [
        "Found unaided. It returns in 3 days, on 10 Jan.",
        "Still shaky. It returns tomorrow.",
        "Not tried. It is still due.",
    ];
    assert_eq!(Vec::from_iter(summary(1).iter().map(|(_, change)| change.words(day(1)))), expected);
    [4, 11, 25].into_iter().for_each(|on| answer("x-wing", Evidence::DrillRight, on));
    assert_eq!(summary(25)[0].1, Change::Solid);
}

#[test]
fn a_hint_in_any_game_comes_back_as_a_question_with_the_same_answer() {
    let games = [
        ("sudoku/hard", "From your Hard Sudoku on Tuesday"),
        ("queens/easy", "From your Easy Queens on Tuesday"),
        ("link/easy", "From your Easy Shape Link on Tuesday"),
        ("variant/easy", "From your Easy variant on Tuesday"),
    ];
    for (path, origin) in games {
        let store = device();
        let mut session = open(&store, path);
        let hint = |session: &Session| {
            let (game, ask) = (session.slot().game(), Ask { unique: true, ..Ask::default() });
            game.advise(&**session.position(), ask, &mut Budget::default()).remove(0)
        };
        session.act(Action::Move(hint(&session).apply), Now { millis: 0, today: day(0) }).unwrap();
        let missed = hint(&session).step;
        session.note_hint(&missed.technique, day(0));
        let turn = turns(&store, 1).remove(0);
        assert_eq!(turn.origin(day(1)), origin);
        assert_eq!(turn.origin(day(7)), origin.replace("Tuesday", "6 Jan"));
        let Ok(Response::Drill(drill)) = jobs::run(&turn.request(0), &mut Budget::default()) else { panic!("{path}") };
        let question = Question::new(turn.game(), &drill).unwrap();
        assert!(question.answers.iter().any(|answer| answer.action == missed.action), "{path}");
    }
}
