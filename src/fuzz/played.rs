//! A device that holds one of everything in the present format, as the app itself writes it.

use serde_json::json;

use super::seeds::SMALL_VARIANTS;
use super::stored::{Contents, finish_worksheet, today};
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::game::{Deal, Grade};
use crate::engine::review::analyse;
use crate::play::game::clock::Now;
use crate::play::game::hint::Hint;
use crate::play::game::session::{Action, Session};
use crate::play::game::slot::Slot;
use crate::play::race::friends::Friends;
use crate::play::race::link as race_link;
use crate::play::review::{self, Review};
use crate::play::storage::drills::Progress;
use crate::play::storage::save;
use crate::play::storage::settings::Settings;
use crate::play::storage::store::testing::MemoryBackend;
use crate::play::storage::store::{FORMAT_VERSION, Store};
use crate::play::worksheet::{Batch, Plan};

/// Centre and corner marks, colours and checkpoints.
pub const MARKS: &str = "f u0a x1b r T0a,T0b t0a H1c,H1d h1c P V0a B P N1b K Y0";
const KILLER: &str = "g1.4.k_ab_s3.thermo_ab.d3412b434321";

/// Each action takes a minute, which a review calls a stall.
fn play(store: &Store, slot: &Slot, puzzle: &str, moves: &str) -> Session {
    let deal = Deal { puzzle: puzzle.into(), solution: "=abcdcdabbadcdcba".into(), grade: Grade::default() };
    let at = |minute: u64| Now { millis: minute * 60_000, today: today() };
    let mut session = Session::start(store, slot, deal, at(0)).unwrap();
    session.set_visible(true, at(0));
    let start = [Action::Move("V0b".into()), Action::TakeHint(Hint::all_clear("")), Action::Undo];
    for (minute, action) in (1..).zip(start.into_iter().chain(moves.split(' ').map(|it| Action::Move(it.into())))) {
        session.act(action, at(minute)).unwrap();
    }
    session
}

pub fn device() -> Contents {
    let backend = MemoryBackend::default();
    let (store, slot) = (Store::new(backend.clone()), |path| Slot::parse(path).unwrap());
    let puzzle = "...434122.434321";
    play(&store, &slot("sudoku/4/easy/practice"), puzzle, MARKS).note_hint("naked-single", today());
    play(&store, &Slot::Own(GameId::Variant, KILLER.into()), KILLER, "S0ab s0ab");
    play(&store, &slot("sudoku/4/hard/2026-01-01"), puzzle, "V0a");
    save::discard(&store, &slot("sudoku/4/hard/2026-01-01"));
    play(&store, &slot("sudoku/4/easy/2026-01-02"), ".234341.21.3432.", "V0a V7b V10d V15a");
    for (id, won) in Review::all(&store) {
        review::settle(&store, &id, &analyse(&won.played, &mut Budget::default()).unwrap().findings);
    }
    let sent = race_link::with_runs("#/queens/easy/2026-01-01", "120-1--777777SSSSSo040100", "Zoë");
    Friends::receive(&store, race_link::read(&sent).unwrap().1.unwrap(), today());
    Progress::finish(&store, "rules");
    Progress::count_one(&store, "scanning");
    let plan = Plan { kinds: vec!["sudoku/4".into()], count: "2".into(), ..Plan::default() };
    let mut batch = Batch::new(&plan, 1, String::new()).unwrap();
    assert!(finish_worksheet(&mut batch));
    batch.save(&store);
    Settings::change(&store, &|settings| (settings.name, settings.worksheet) = ("Ann".into(), Some(plan.clone())));
    let draft = json!({ "version": FORMAT_VERSION, "changed": 1, "steps": SMALL_VARIANTS[..3], "at": 2 });
    store.set("draft:1", draft.to_string());
    backend.items.take()
}
