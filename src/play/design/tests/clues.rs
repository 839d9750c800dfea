use super::*;

/// The one-line form without its size and givens.
fn clues(editor: &Editor) -> String {
    let text = editor.rules_text();
    let fields = Vec::from_iter(text.split('.'));
    fields[2..fields.len() - 1].join(".")
}

#[test]
fn each_shape_is_placed_and_survives_an_edit() {
    let cases: [(_, _, &[Cell], _, _, _); 7] = [
        ("Whisper", "Add whisper line", &[0, 5, 6], Field::Setting, "3", "whispers_afg_3"),
        ("Whisper", "Add whisper line", &[0, 5, 6], Field::Setting, "2", "whispers_afg"),
        ("Quadruple", "Add quadruple", &[5, 0, 1, 4], Field::Listed, "12, 4", "quadruple_abef_1_2_4"),
        ("Sandwich", "Add sandwich sum", &[13], Field::Number, "0", "sandwich_njfb_0"),
        ("X-sum", "Add X-sum", &[3, 2], Field::Number, "6", "x-sums_dcba_6"),
        ("Little killer", "Add little killer sum", &[2, 5], Field::Number, "7", "little-killer_cfi_7"),
        ("Clone", "Add clone", &[1, 0, 10, 11], Field::Number, "", "clone_ab_kl"),
    ];
    for (tool, label, cells, field, typed, expected) in cases {
        let mut editor = blank("size=4");
        assert_eq!(clues(editor.holding(tool).select(cells).with(field, typed).press(tool, label)), expected);
        editor.with(field, "9").edit(Item::Rule(0));
        assert_eq!(clues(editor.press(tool, label)), expected);
    }
}

#[test]
fn a_mark_is_turned_on_and_off() {
    let mut editor = blank("size=4");
    editor.select(&[0, 5]).press("Maximum", "Mark or unmark");
    assert_eq!(clues(editor.select(&[5, 2]).press("Maximum", "Mark or unmark")), "maximum_ac");
    assert_eq!(editor.select(&[0, 2]).press("Maximum", "Mark or unmark").rules(), []);
}

#[test]
fn a_clue_outside_says_what_it_lacks() {
    let mut editor = blank("size=4");
    editor.select(&[5]).refuses("Sandwich", "Add sandwich sum", "on the edge of the grid");
    editor.select(&[0]).refuses("Sandwich", "Add sandwich sum", "the next cell along it");
    editor.select(&[1]).refuses("Sandwich", "Add sandwich sum", "show a solution");
    editor.with(Field::Number, "six").refuses("Sandwich", "Add sandwich sum", "not a whole number");
}

#[test]
fn numbers_come_from_the_solution_and_follow_a_transform() {
    let mut editor = blank("");
    editor.press("Solution", "Fill the grid");
    editor.select(&[1]).press("Sandwich", "Add sandwich sum").select(&[9]).press("X-sum", "Add X-sum");
    editor.select(&[17]).press("Skyscraper", "Add skyscraper count");
    editor.select(&[2, 12]).press("Little killer", "Add little killer sum");
    editor.select(&[0, 1, 9, 10]).press("Quadruple", "Add quadruple");
    let motions = editor.holding("Turn and reflect").tool.buttons(&editor.grid);
    for (label, _) in motions {
        editor.press("Turn and reflect", &label.to_string()).press("Change values", "Shuffle");
        assert!(editor.rules().len() == 5 && editor.grid.is_solved_by(editor.shown().unwrap()), "{label}");
    }
}

#[test]
fn the_selection_shows_its_order_to_the_tools_that_follow_it() {
    let mut editor = blank("size=4");
    let mut steps = |tool| {
        let steps = editor.holding(tool).select(&[5, 0, 1]).steps();
        Vec::from_iter(steps.iter().map(|step| (step.from.0, step.to.0)))
    };
    for tool in ["Thermometer", "Arrow", "Little killer", "Signs", "Dots", "Line"] {
        assert_eq!(steps(tool), [(5, 0), (0, 1)], "{tool}");
    }
    for tool in ["Givens", "Cage", "Quadruple"] {
        assert_eq!(steps(tool), [], "{tool}");
    }
}
