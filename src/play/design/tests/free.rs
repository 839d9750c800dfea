//! Drawings, fog and the setter's own rules.

use super::*;
use crate::engine::formats::own;
use crate::engine::grid::extras::Trigger;

const SOLUTION: &str = "1234 3412 2143 4321";

fn points(editor: &Editor) -> Vec<Vec<(i32, i32)>> {
    editor.grid.extras().cosmetics.iter().map(|cosmetic| cosmetic.figure.points()).collect()
}

#[test]
fn drawings_stand_where_the_form_says_and_can_be_removed() {
    let mut editor = blank("size=4");
    editor.select(&[0, 5]).press("Line", "Draw line");
    editor.holding("Shape").with(Field::Spot, "Between the cells").select(&[2, 3]).press("Shape", "Draw circle");
    editor.select(&[6]).refuses("Text", "Write text", "Type the text");
    editor.with(Field::Words, "12").with(Field::Spot, "Below the grid").press("Text", "Write text");
    assert_eq!(points(&editor), [vec![(50, 50), (150, 150)], vec![(300, 50)], vec![(250, 450)]]);
    assert_eq!(own::read(&as_game(&editor.grid).1), Ok(editor.spec()));
    let (item, name) = editor.select(&[14]).named_items().remove(0);
    editor.apply(Action::Remove(item), 0).unwrap();
    assert_eq!((name.as_str(), points(&editor).len()), ("Text 12 at r4c3", 2));
}

#[test]
fn drawings_fog_and_the_stored_solution_turn_with_the_grid() {
    let mut editor = blank("size=4");
    editor.select(&[0, 1]).press("Line", "Draw line").select(&[0]).press("Fog", "Clear at the start");
    editor
        .select(&[0, 4])
        .press("Fog", "Add trigger")
        .with(Field::Solution, SOLUTION)
        .press("Own rules", "Store solution");
    assert_eq!(editor.try_press("Turn and reflect", "Turn right").unwrap().len(), 1);
    let fog = editor.spec().extras.fog.unwrap();
    assert_eq!((fog.lights, fog.triggers), (vec![3], vec![Trigger { cells: vec![3], clears: vec![2] }]));
    assert_eq!(points(&editor), [[(350, 50), (350, 150)]]);
    assert_eq!(editor.grid.stored_solution().unwrap()[..4], [3, 1, 2, 0].map(Some));
}

#[test]
fn own_rules_are_playable_with_a_note_and_a_solution_that_fits() {
    let mut editor = blank("size=4");
    let is_playable = |editor: &Editor| CheckStatus::Checking.is_playable(&editor.grid);
    editor.refuses("Own rules", "Store solution", "Type the solution");
    editor.with(Field::Solution, "1234").refuses("Own rules", "Store solution", "16 values");
    editor.with(Field::Solution, &"1234".repeat(4)).refuses("Own rules", "Store solution", "breaks");
    assert!(!is_playable(editor.with(Field::Solution, SOLUTION).press("Own rules", "Store solution")));
    editor.write(TextField::Note, "Snakes wriggle.".into()).unwrap();
    assert!(is_playable(&editor));
    assert!(!is_playable(editor.select(&[0]).press("Givens", "2")));
}

#[test]
fn fog_takes_the_one_solution_of_a_design() {
    let mut editor = blank("size=4");
    editor.with(Field::Solution, SOLUTION).press("Own rules", "Store solution");
    let solution = editor.spec().extras.solution;
    editor.press("Own rules", "It has rules of its own").press("Fog", "Fog");
    assert_eq!(editor.grid.stored_solution(), None);
    editor.adopt_solution(&Verdict::One(solution.clone()));
    assert_eq!(editor.grid.stored_solution(), Some(&solution));
}
