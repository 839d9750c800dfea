use super::super::draft::{MOST_BYTES, MOST_STEPS};
use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::link;
use crate::play::storage::store::Unreadable;
use crate::play::storage::store::testing::MemoryBackend;

fn ids(store: &Store) -> Vec<String> {
    Draft::all(store).into_iter().map(|draft| draft.id).collect()
}

fn undo_all(editor: &mut Editor) -> usize {
    std::iter::from_fn(|| editor.undo_or_redo(false).unwrap().then_some(())).count()
}

#[test]
fn history_survives_a_reload() {
    let store = Store::new(MemoryBackend::default());
    let mut editor = open(&store, "new/size%3D4", 1).unwrap();
    editor.give("123").undo_or_redo(false).unwrap();
    editor.draft.save(&store, 2);
    let mut editor = open(&store, &editor.draft.id, 3).unwrap();
    assert_eq!(editor.spec().givens[..3], [Some(1), Some(2), None]);
    assert!(editor.undo_or_redo(true).unwrap() && !editor.undo_or_redo(true).unwrap());
    assert_eq!(undo_all(&mut editor), 3);
    assert!(!editor.give("4").draft.can_undo_or_redo(true));
}

#[test]
fn typing_a_title_is_one_step_and_keeps_the_verdict() {
    let mut editor = blank("size=4");
    let rules = editor.rules_text();
    for (words, text) in
        [(TextField::Title, "A"), (TextField::Title, "A <b> c"), (TextField::Author, "Me"), (TextField::Note, "x\ny")]
    {
        editor.write(words, text.into()).unwrap();
    }
    let spec = editor.draft.design().unwrap().0.spec().clone();
    assert_eq!([spec.title, spec.author, spec.note], ["A <b> c", "Me", "x\ny"]);
    assert_eq!((editor.rules_text(), undo_all(&mut editor)), (rules, 3));
}

#[test]
fn history_is_capped_by_steps_and_by_size() {
    for (note, steps) in [(0, MOST_STEPS - 1), (MOST_BYTES / 10, 8)] {
        let mut editor = blank("size=4");
        editor.write(TextField::Note, "n".repeat(note)).unwrap();
        (0..MOST_STEPS).for_each(|_| _ = editor.give("1").give("2"));
        assert_eq!(undo_all(&mut editor), steps);
    }
}

#[test]
fn a_new_grid_loses_nothing_and_empty_ones_do_not_pile_up() {
    let store = Store::new(MemoryBackend::default());
    let mut first = open(&store, "", 1).unwrap();
    first.give("5").draft.save(&store, 1);
    let second = open(&store, "new/", 1).unwrap().draft.id;
    assert_eq!(open(&store, "new/size=9", 5).unwrap().draft.id, second);
    assert_eq!(ids(&store), [&second[..], &first.draft.id]);
    Draft::delete(&store, &second);
    assert_eq!(open(&store, "", 6).unwrap().spec(), first.spec());
    assert!(open(&store, &second, 7).is_err());
}

#[test]
fn a_puzzle_in_play_starts_a_draft() {
    let from = |game, puzzle| {
        let rest = link::fragment(game, puzzle).replace("#/play/", "from/");
        open(&Store::in_memory(), &rest, 1).map(|editor| as_game(&editor.grid).1).map_err(|why| why.to_string())
    };
    for (game, puzzle) in [(GameId::Sudoku, "1..4.4..2..3.3.."), (GameId::Variant, "g1.4.title_Caf%C3%A9.k_ab_s3.p")] {
        assert_eq!(from(game, puzzle), Ok(puzzle.into()));
    }
    assert!(from(GameId::Countdown, "75 50 6 3 8 2 = 750").unwrap_err().contains("not Countdown"));
    assert!(open(&Store::in_memory(), "new/size=99", 1).is_err());
}

#[test]
fn two_tabs_never_erase_each_other() {
    let backend = MemoryBackend::default();
    let (here, there) = (Store::new(backend.clone()), Store::new(backend));
    let (mut one, mut other) = (open(&here, "new/size=4", 1).unwrap(), open(&there, "", 2).unwrap());
    one.give("1").draft.save(&here, 3);
    assert!(other.catch_up(&there) && !other.catch_up(&there));
    other.give(".2").draft.save(&there, 4);
    assert_eq!(ids(&here).len(), 1);

    one.give("..3").draft.save(&here, 5);
    let givens = |draft: &Draft| as_game(&draft.design().unwrap().0).1[..3].to_string();
    assert_eq!(Draft::all(&here).iter().map(givens).collect::<Vec<_>>(), ["1.3", "12."]);
}

#[test]
fn an_unreadable_draft_is_kept_and_told_of() {
    let text = |version, step, at| format!(r#"{{"version":{version},"changed":1,"steps":["{step}"],"at":{at}}}"#);
    assert_eq!(check_draft(&text(1, "g1.4.p zzz", 0)), Ok(()));
    assert_eq!(check_draft(&text(99, "g1.4.p", 0)), Err(Unreadable::Newer));
    for damaged in [text(1, "g1.4.p", 1), text(1, "g1.4.c", 0), "{".into()] {
        assert_eq!(check_draft(&damaged), Err(Unreadable::Damaged));
        let store = Store::new(MemoryBackend::default());
        store.set("draft:1", damaged.clone());
        open(&store, "", 1).unwrap();
        assert!(store.health().set_aside);
        assert_eq!(store.get(&store.keys("aside:")[0]), Some(damaged));
    }
}
