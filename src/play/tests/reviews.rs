//! Scripted games, and what their reviews say.

use super::sessions::{next_move, next_step};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::grid::rules::GridRules;
use crate::engine::link::Link;
use crate::engine::queens::Queens;
use crate::engine::review::log::{Event, Log};
use crate::engine::review::{Analysis, Kind, Moment};
use crate::engine::{grid, link, queens};
use crate::play::coach::skills::SKILLS_KEY;
use crate::play::review::{self, MOST_REVIEWS, Review, words};
use crate::play::storage::backup::{Backup, Plan, Winner, export};
use crate::play::storage::store::StorageBackend;
use crate::play::storage::store::testing::SmallBackend;

const GAMES: [&str; 6] = ["sudoku/hard", "variant/hard", "multiverse/hard", "queens/hard", "link/hard", "countdown"];

/// A player who takes three seconds a move.
struct Script {
    backend: MemoryBackend,
    session: Session,
    seconds: u64,
}

impl Script {
    fn new(series: &str) -> Self {
        Self::on(MemoryBackend::default(), &format!("{series}/{DAY}"))
    }

    fn on(backend: MemoryBackend, path: &str) -> Self {
        Self { session: open(&backend, &slot(path), at(DAY, 0)), backend, seconds: 0 }
    }

    fn act(&mut self, action: Action) {
        self.seconds += 3;
        self.session.act(action, at(DAY, self.seconds)).unwrap();
    }

    fn step(&mut self) {
        self.act(next_move(&self.session));
    }

    /// Follows the tutor until something more is placed.
    fn place(&mut self) {
        let before = self.placed().len();
        self.step();
        while self.placed().len() == before && self.session.slot().game() != GameId::Countdown {
            self.step();
        }
    }

    fn placed(&self) -> Vec<(usize, u8)> {
        let position = self.session.position();
        let facts = position.typed::<GridRules>().map(grid::review::facts);
        let facts = facts.or(position.typed::<Queens>().map(queens::review::facts));
        facts.or(position.typed::<Link>().map(link::review::facts)).unwrap_or_default()
    }

    /// A legal move that is a mistake.
    fn wrong_move(&self) -> Action {
        let is_wrong = |action: &String| {
            let mut position = self.session.position().duplicate();
            position.play(action).is_ok() && position.mistake(&**self.session.solved()).is_some()
        };
        let mut moves = (0..81).flat_map(|index| match self.session.slot().game() {
            GameId::Queens => vec![format!("Q{index}")],
            GameId::Link => ["u", "d", "l", "r"].map(|way| format!("D{index}:{way}:")).into(),
            GameId::Countdown => ["+", "-", "*"].map(|sign| format!("{sign}T{index}")).into(),
            _ => vec![format!("V{index}a")],
        });
        Action::Move(moves.find(is_wrong).unwrap())
    }

    fn finish(&mut self) -> Analysis {
        while self.session.record().is_none() {
            self.step();
        }
        analyse(&self.review())
    }

    fn review(&self) -> Review {
        Review::all(&Store::new(self.backend.clone())).remove(0).1
    }
}

fn analyse(review: &Review) -> Analysis {
    match jobs::run(&jobs::Request::Review(review.played.clone()), &mut Budget::default()) {
        Ok(Response::Reviewed(analysis)) => analysis,
        other => panic!("{other:?}"),
    }
}

fn kinds(analysis: &Analysis) -> Vec<Kind> {
    analysis.findings.moments.iter().map(|moment| moment.kind).collect()
}

/// The move that places what the tutor comes to last.
fn furthest_entry(series: &str) -> Option<Action> {
    let (mut script, mut last) = (Script::new(series), None);
    while script.session.record().is_none() {
        let before = script.placed();
        script.step();
        last = script.placed().into_iter().find(|fact| !before.contains(fact)).or(last);
    }
    let (place, symbol) = last?;
    Some(Action::Move(match script.session.solved().typed::<Link>() {
        Some(solved) => {
            let pair = solved.state.owner(place / 2)?;
            script.session.save().deal.solution.split(' ').nth(pair)?.into()
        }
        None if series.starts_with("queens") => format!("Q{place}"),
        None => format!("V{place}{}", char::from(b'a' + symbol)),
    }))
}

fn names_exactly_what_was_planted(series: &str) {
    let (mut script, mut planted) = (Script::new(series), Vec::new());
    if let Some(guess) = furthest_entry(series) {
        script.act(guess);
        planted.push((Kind::Guess, 1, 0));
    }
    script.place();
    let (stalled_at, available) = (script.session.moves().len(), next_step(&script.session).technique);
    let since = script.seconds;
    script.seconds += 180;
    script.place();
    planted.push((Kind::Stall, stalled_at, (script.seconds - since) as u32));
    script.act(script.wrong_move());
    planted.push((Kind::Mistake, script.session.moves().len(), 63));
    script.seconds += 60;
    script.act(Action::Undo);

    let analysis = script.finish();
    let (findings, played) = (&analysis.findings, script.review().played);
    let named = Vec::from_iter(findings.moments.iter().filter(|moment| moment.kind != Kind::Found));
    assert_eq!(Vec::from_iter(named.iter().map(|it| (it.kind, it.at, it.seconds))), planted, "{series}: {findings:?}");
    assert_eq!((findings.faults, findings.thorough), (planted.len(), true), "{series}");
    assert_eq!(named[planted.len() - 2].technique, Some(available));
    assert!(words::moment(&played, named[planted.len() - 1], None).contains("1 min 3 s"));
    for explanation in &analysis.explanations {
        let shown = explanation.shown.as_ref().unwrap();
        played.game.open(&played.puzzle).unwrap().play_all(&shown.moves).unwrap();
        assert!(!explanation.marks.is_empty() && !shown.step.pages.is_empty(), "{series}");
    }
}

macro_rules! planted {
    ($($name:ident $index:literal),*) => {$(
        #[test]
        fn $name() {
            names_exactly_what_was_planted(GAMES[$index]);
        }
    )*};
}

planted!(planted_in_sudoku 0, planted_in_a_variant 1, planted_in_the_multiverse 2, planted_in_queens 3, planted_in_shape_link 4, planted_in_countdown 5);

#[test]
fn a_solve_by_the_tutors_steps_is_clean_and_a_pause_is_no_stall() {
    for series in GAMES {
        let mut script = Script::new(series);
        script.step();
        script.act(Action::Pause(true));
        script.seconds += 600;
        script.act(Action::Pause(false));
        script.session.set_visible(false, at(DAY, script.seconds));
        script.seconds += 600;
        script.session.set_visible(true, at(DAY, script.seconds));
        let findings = script.finish().findings;
        assert!(
            words::verdict(&script.review().played, &findings).starts_with("A clean solve"),
            "{series}: {findings:?}"
        );
    }
}

#[test]
fn a_hard_steps_result_is_found_unaided_only_without_a_hint() {
    for series in ["sudoku/hard", "queens/hard", "link/medium"] {
        let analysis = Script::new(series).finish();
        assert_eq!(kinds(&analysis), [Kind::Found], "{series}");
        let Moment { technique, .. } = &analysis.findings.moments[0];
        assert!(analysis.findings.found.contains(technique.as_ref().unwrap()));

        let mut script = Script::new(series);
        while script.session.record().is_none() {
            script.act(Action::TakeHint(Hint::steps([&next_step(&script.session)])));
            script.seconds += 100;
            script.step();
        }
        let analysis = script.finish();
        assert_eq!((kinds(&analysis), analysis.findings.found), (vec![Kind::Hint], Vec::new()), "{series}");
    }
}

#[test]
fn entries_that_follow_from_unmarked_steps_are_no_guesses() {
    for series in ["sudoku/medium", "sudoku/hard", "variant/medium", "queens/medium"] {
        let (mut tutor, mut script) = (Script::new(series), Script::new(series));
        let mut entries = Vec::new();
        while tutor.session.record().is_none() {
            tutor.place();
            let last = tutor.placed().into_iter().find(|fact| !entries.contains(fact));
            entries.extend(last);
        }
        // No marks are made, and each entry comes before the one that the tutor makes first.
        for &(cell, symbol) in entries.chunks(2).flat_map(|pair| pair.iter().rev()) {
            if series.starts_with("queens") {
                script.act(Action::Move(format!("X{cell}")));
                script.seconds += 6;
                script.act(Action::Move(format!("Q{cell}")));
            } else {
                script.act(Action::Move(format!("V{cell}{}", char::from(b'a' + symbol))));
            }
        }
        let findings = script.finish().findings;
        assert_eq!(findings.faults, 0, "{series}: {findings:?}");
    }
}

#[test]
fn slips_trials_and_imported_moves_are_not_held_against_the_player() {
    let mut script = Script::new("sudoku/hard");
    let Some(Action::Move(guess)) = furthest_entry("sudoku/hard") else { panic!() };
    script.session.import_moves(vec![guess], at(DAY, 0)).unwrap();
    script.act(script.wrong_move());
    script.act(Action::Undo);
    script.act(Action::Move("P".into()));
    script.act(script.wrong_move());
    script.seconds += 100;
    script.act(Action::Move("B".into()));
    assert_eq!(script.finish().findings.faults, 0);
}

#[test]
fn a_format_1_game_has_no_stalls() {
    let mut script = Script::new("sudoku/4/easy");
    script.seconds += 600;
    script.step();
    let key = script.session.slot().key();
    let mut old: serde_json::Value = script.backend.get(&key).unwrap().parse().unwrap();
    old["version"] = 1.into();
    old.as_object_mut().unwrap().remove("move_times");
    let backend = MemoryBackend::default();
    backend.set(&key, &old.to_string());
    let mut migrated = Script::on(backend, &format!("sudoku/4/easy/{DAY}"));
    assert_eq!((kinds(&script.finish()), kinds(&migrated.finish())), (vec![Kind::Stall], vec![]));
    assert!(!migrated.review().played.timed);
}

#[test]
fn the_coach_hears_of_a_stall_once() {
    let mut script = Script::new("sudoku/4/easy");
    script.seconds += 100;
    let (findings, store) = (script.finish().findings, Store::new(script.backend.clone()));
    let id = review::id_of(&store, &script.session.save().deal.puzzle).unwrap();
    review::settle(&store, &id, &findings);
    assert!(store.get(SKILLS_KEY).unwrap().contains(&script.session.save().deal.puzzle));
    store.remove(SKILLS_KEY);
    review::settle(&store, &id, &findings);
    assert_eq!((store.get(SKILLS_KEY), script.review().findings), (None, Some(findings)));
}

#[test]
fn the_time_of_a_discarded_attempt_is_no_stall() {
    let mut script = Script::new("sudoku/4/easy");
    script.seconds += 600;
    script.step();
    crate::play::storage::save::discard(&Store::new(script.backend.clone()), script.session.slot());
    assert_eq!(kinds(&Script::on(script.backend, &format!("sudoku/4/easy/{DAY}")).finish()), []);
}

#[test]
fn the_log_keeps_what_was_undone_and_played_over() {
    let mut script = Script::on(MemoryBackend::default(), "queens/easy/2026-01-01");
    let queen = |cell: &str| Action::Move(format!("Q{cell}"));
    let hint = Action::TakeHint(Hint::all_clear(""));
    for action in [queen("6"), queen("0"), hint, Action::Undo, Action::Redo, Action::Undo, queen("8"), Action::Restart]
    {
        script.act(action);
    }
    script.act(queen("6,Q8,Q17,Q21,Q32,Q37,Q47"));
    let log = script.review().played.log;
    let text = "3:Q6 3:Q0 3:? 3:<1 3:<2 3:<1 3:Q8 3:<0 3:Q6,Q8,Q17,Q21,Q32,Q37,Q47";
    assert_eq!((String::from(log.clone()).as_str(), Log::try_from(text.to_string())), (text, Ok(log.clone())));
    assert_eq!((log.line_at(7).standing(), log.event_at(3)), (&["Q6", "Q8"][..], Some(&Event::Hint)));
}

fn win_dailies(backend: &MemoryBackend, days: std::ops::Range<u32>) {
    for day in days {
        let date = format!("2026-01-{day:02}");
        win(&mut open(backend, &slot(&format!("sudoku/4/easy/{date}")), at(&date, 0)), at(&date, 9));
    }
}

#[test]
fn the_latest_twenty_are_kept_and_a_restore_merges_them() {
    let [ours, theirs] = [1..23, 20..26].map(|days| {
        let backend = MemoryBackend::default();
        win_dailies(&backend, days);
        Store::new(backend)
    });
    let days = || Vec::from_iter(Review::all(&ours).iter().map(|(_, review)| u32::from(review.date.day())));
    assert_eq!(days(), Vec::from_iter((3..23).rev()));
    let backup = Backup::read(export(&theirs, at(DAY, 0).today).as_bytes()).unwrap();
    let restore = || Plan::new(&ours, &backup, Winner::Device).unwrap().apply().unwrap();
    assert!(restore().contains(&"3 reviews added".to_string()));
    assert_eq!((days(), review::ids(&ours).len()), (Vec::from_iter((6..26).rev()), MOST_REVIEWS));
    assert_eq!(restore(), [""; 0]);
}

#[test]
fn the_oldest_reviews_give_way_when_storage_is_full() {
    let backend = MemoryBackend::default();
    win_dailies(&backend, 1..4);
    let used = backend.items.borrow().values().map(String::len).sum();
    let store = Store::new(SmallBackend(backend, used));
    let before = review::ids(&store);
    assert!(!store.set_all(&[("draft:huge".into(), "x".repeat(used))]));
    assert_eq!(review::ids(&store), before, "a write that fails anyway costs no review");
    store.set("draft:small", "x".repeat(10));
    assert_eq!((store.health().unsaved, &review::ids(&store)[..]), (false, &before[..2]));
}
