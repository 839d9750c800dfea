use super::*;
use crate::engine::grid::spec::{CageClue, PairKind};
use crate::play::input::keymap::KeyPress;

fn key(editor: &Editor, code: &str, key: &str) -> Option<DesignKey> {
    editor.key_context().key(&KeyPress { code: code.into(), key: key.into(), ..KeyPress::default() })
}

#[test]
fn a_drag_fills_gaps_and_can_step_back() {
    let (grid, mut selection) = (blank("").grid, Selection::default());
    selection.extend_to(&grid, 3);
    selection.extend_to(&grid, 23);
    assert_eq!(selection.cells, [0, 1, 2, 3, 13, 23]);
    selection.extend_to(&grid, 13);
    selection.toggle(1);
    selection.toggle(80);
    assert_eq!(selection.cells, [0, 2, 3, 13, 80]);
}

#[test]
fn a_drag_skips_holes() {
    let (grid, mut selection) = (blank("layout=samurai").grid, Selection { cells: Vec::new(), cursor: 8 });
    selection.extend_to(&grid, 12);
    assert_eq!(selection.cells, [8, 12]);
}

#[test]
fn sign_keys_point_as_they_are_drawn() {
    let mut editor = blank("");
    let mut typed = |code, sign, cursor| {
        let Some(DesignKey::Act(action)) = key(&editor, code, sign) else { panic!() };
        editor.selection.cursor = cursor;
        editor.apply(action, 0).map(|_| editor.rules()).map_err(|why| why.to_string())
    };
    let greater = |first, second| Ok(vec![Rule::Pair(PairKind::Greater, first, second)]);
    assert_eq!(typed("Period", ">", 0), greater(0, 1));
    assert_eq!(typed("Comma", "<", 0), greater(1, 0));
    assert_eq!(typed("Comma", "<", 0), Ok(Vec::new()));
    assert_eq!(typed("KeyV", "v", 0), greater(0, 9));
    assert_eq!(typed("Digit6", "^", 0), greater(9, 0));
    assert_eq!(typed("Period", ">", 8), Err("There is no cell to the right of r1c9.".into()));
}

#[test]
fn digits_are_givens_unless_they_spell_a_cage() {
    let mut editor = blank("");
    assert_eq!(key(&editor, "Digit4", "4"), Some(DesignKey::Act(Action::Given(Some(4)))));
    assert_eq!(
        (key(&editor, "Digit0", "0"), key(&editor, "Enter", "Enter"), key(&editor, "Tab", "Tab")),
        (None, None, None)
    );
    editor.holding("Cage").select(&[0, 1]);
    assert_eq!(key(&editor, "Digit0", "0"), Some(DesignKey::Type('0')));
    assert_eq!(['1', '0'].map(|digit| editor.type_value(digit)), ["1", "10"]);
    editor.with(Field::Operator, "Ratio");
    assert_eq!(['2', '3'].map(|digit| editor.type_value(digit)), ["2", "2:3"]);
}

fn sums(editor: &Editor) -> Vec<String> {
    editor.grid.cages().map(|cage| cage.clue.label(cage.layer)).collect()
}

#[test]
fn an_impossible_value_is_refused_as_it_was_typed() {
    let mut editor = blank("");
    editor.holding("Cage").select(&[0, 1]).type_value('1');
    assert_eq!(editor.field(Field::Value).shows(), ["1…"]);
    editor.type_value('8');
    assert_eq!(editor.field(Field::Value).shows(), ["18 is not possible"]);
    editor.refuses("Cage", "Add cage", "cannot make 18");
    assert_eq!(['1', '9'].map(|digit| editor.type_value(digit)), ["1", "19"]);
    assert_eq!(key(&editor, "Backspace", "Backspace"), Some(DesignKey::Backspace));
    assert_eq!([editor.backspace_value(), editor.type_value('7')], ["1", "17"]);
    assert_eq!(sums(editor.press("Cage", "Add cage")), ["17"]);
}

#[test]
fn a_typed_value_keeps_its_minus_sign() {
    let mut editor = blank("size=4,values=-3 -2 1 4");
    editor.holding("Cage").select(&[0, 1]);
    assert_eq!(key(&editor, "Minus", "-"), Some(DesignKey::Type('-')));
    assert_eq!(['-', '1'].map(|character| editor.type_value(character)), ["-", "-1"]);
    editor.press("Cage", "Add cage");
    assert_eq!(editor.grid.cages().next().unwrap().clue, CageClue::Sum(-1));
}
