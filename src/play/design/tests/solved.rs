use super::*;
use crate::engine::catalogue::GameId;
use crate::engine::formats::own;
use crate::engine::game::Grade;
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, PairKind};
use crate::engine::grid::techniques::{self, Toolkit};
use crate::engine::grid::{Candidates, Entries};

const FULL: &str = "1234341221434321";

fn solved() -> Editor {
    let mut editor = blank("size=4");
    editor.give(FULL).verdict();
    editor.press("Givens", "Remove all").toggle_solution();
    editor
}

fn digits(editor: &Editor) -> String {
    crate::engine::sudoku::text(&editor.looks(&[]).iter().map(|look| look.value).collect::<Entries>())
}

fn words(editor: &mut Editor) -> String {
    let (headline, detail) = CheckStatus::Known(editor.verdict(), None).words(&editor.grid, tenths);
    format!("{headline}: {detail}")
}

#[test]
fn the_verdict_names_every_cell_that_differs() {
    assert_eq!(words(blank("").give("5")), "Several solutions: No empty cell is settled yet.");
    assert_eq!(words(blank("size=4").give("11")), "No solution: The marked givens break a rule.");
    assert_eq!(words(blank("size=4").give("12.....1")), "Several solutions: They differ in 12 marked cells.");
    assert_eq!(words(blank("size=4").give("123....4")), "No solution: The clues cannot all hold.");
    let mut editor = blank("size=4");
    assert_eq!(words(editor.give("..343412..434321")), "Several solutions: They differ at r1c1, r1c2, r3c1 and r3c2.");
    assert_eq!(words(editor.give("1")), "One solution: ");
    let grade = Grade { hardest: "x-wing".into(), rating: Some(32), ..Grade::default() };
    assert_eq!(
        CheckStatus::Known(editor.verdict(), Some(grade)).words(&editor.grid, tenths).1.to_string(),
        "Easy · X-Wing · rating 3.2"
    );
}

#[test]
fn a_search_that_runs_out_is_undecided() {
    let request = Request::Design { puzzle: blank("size=16").rules_text(), task: Task::Verdict, seed: 0 };
    assert_eq!(jobs::run(&request, &mut Budget::new(5)), Ok(Response::Verdict(Verdict::Undecided)));
}

#[test]
fn only_a_plain_untitled_grid_goes_out_as_sudoku() {
    let mut editor = blank("size=4");
    assert_eq!(as_game(&editor.give("1").grid), (GameId::Sudoku, "1...............".into()));
    editor.write(TextField::Title, "Mine".into()).unwrap();
    assert_eq!(as_game(&editor.grid), (GameId::Variant, own::write(&editor.spec())));
    assert_eq!(as_game(&blank("size=8").grid).0, GameId::Variant);
}

#[test]
fn the_solution_lends_its_values_for_as_long_as_it_fits() {
    let mut editor = solved();
    editor.select(&[2, 3]).press("Cage", "Add cage").select(&[5]).press("Givens", "From the solution");
    assert!(matches!(editor.rules()[..], [Rule::Cage(Cage { clue: CageClue::Sum(7), .. })]));
    assert_eq!((editor.spec().givens[5], digits(&editor)), (Some(4), FULL.into()));
    editor.give("2");
    assert_eq!(digits(&editor), "2....4..........");
    editor.refuses("Change values", "Shuffle", "needs a solved grid");
    editor.undo_or_redo(false).unwrap();
    assert_eq!(digits(&editor), FULL);
    editor.toggle_solution();
    assert_eq!(digits(&editor), ".....4..........");
}

#[test]
fn marks_are_drawn_from_the_solution() {
    let cases = [
        ("Signs", "All from the solution", Rule::Pair(PairKind::Greater, 1, 0)),
        ("Bars", "All from the solution", Rule::Pair(PairKind::Bar, 0, 1)),
        ("Dots", "All from the solution", Rule::Pair(PairKind::Ratio(2), 1, 5)),
        ("XV", "All from the solution", Rule::Pair(PairKind::V, 1, 2)),
        ("All domains", "Even and odd", Rule::Domain { cells: vec![1, 3, 5, 7, 8, 10, 12, 14], values: vec![2, 4] }),
    ];
    for (tool, label, rule) in cases {
        let mut editor = solved();
        assert!(editor.press(tool, label).rules().contains(&rule), "{:?}", editor.rules());
        assert_eq!(digits(&editor), FULL);
    }
    let mut editor = blank("size=4");
    editor.give("1234341243212143").verdict();
    assert_eq!(editor.press("Bossdoku", "All from the solution").rules(), [Rule::Bossdoku(vec![8, 15])]);
}

#[test]
fn clues_follow_each_transform() {
    let cases: [(&str, &str, &[Cell], &str, i64); 5] = [
        ("Change values", "Swap two values", &[0, 3], "4231314224131324", 6),
        ("Change values", "Complement", &[], "4321214334121234", 7),
        ("Swap lines", "Swap rows", &[0, 1, 7], "3412123421434321", 7),
        ("Swap lines", "Swap columns", &[2, 7], "1243342121344312", 3),
        ("Turn and reflect", "Reflect left to right", &[], "4321214334121234", 3),
    ];
    for (tool, label, cells, after, sum) in cases {
        let mut editor = solved();
        editor.select(&[0, 1]).press("Cage", "Add cage").select(cells).press(tool, label);
        assert_eq!(digits(&editor), after, "{label}");
        assert!(matches!(&editor.rules()[0], Rule::Cage(cage) if cage.clue == CageClue::Sum(sum)), "{label}");
    }
    assert_ne!(digits(solved().press("Change values", "Shuffle")), FULL);
    solved().select(&[0, 1]).refuses("Swap lines", "Swap rows", "exactly two rows");
    solved().select(&[0]).refuses("Change values", "Swap two values", "two cells");

    let mut editor = blank("");
    editor.press("Solution", "Fill the grid").select(&[0, 1, 2, 9, 10, 11, 18, 19, 20]);
    assert!(digits(editor.press("Change values", "Remap to a magic square")).starts_with("276"));
}

#[test]
fn what_cannot_follow_is_reported() {
    let mut editor = solved();
    editor.select(&[0, 1]).with(Field::Operator, "Divide").press("Cage", "Add cage");
    assert!(editor.try_press("Change values", "Complement").unwrap()[0].contains("cage at r1c1"));
    assert!(editor.select(&[4, 8]).try_press("Swap lines", "Swap rows").unwrap()[0].contains("repeats in box 1"));
    assert!(editor.looks(&[])[0].conflict);
    editor.toggle_solution();
    editor.verdict();
    editor.toggle_solution();
    assert!(editor.looks(&[]).iter().all(|look| look.value.is_some() && !look.conflict));
}

#[test]
fn templates_lead_to_a_sound_puzzle() {
    let mut editor = blank("size=6");
    editor.with(Field::Symmetry, "Half turn").press("Jigsaw template", "Generate blocks");
    assert!(matches!(&editor.spec().blocks, Blocks::Jigsaw(pieces) if pieces.len() == 6));
    editor.select(&[0]).with(Field::Layer, "Twin").press("Cage template", "Generate cages");
    let caged = |editor: &Editor| -> Vec<Cell> { editor.grid.cages().flat_map(|cage| cage.cells.clone()).collect() };
    let template = caged(&editor);
    assert!(template.len() == 34 && !template.contains(&0) && !template.contains(&35));
    assert!(editor.grid.cages().all(|cage| cage.layer == CageLayer::Twin));
    assert!(matches!(editor.press("Puzzle", "Generate puzzle").verdict(), Verdict::One(_)));
    assert_eq!(caged(&editor), template);
    assert_eq!(blank("size=6").press("Jigsaw template", "Generate extra groups").rules().len(), 6);
}

#[test]
fn a_generated_puzzle_keeps_to_its_form() {
    let mut editor = blank("");
    editor.with(Field::Symmetries, "None").refuses("Puzzle", "Generate puzzle", "at least one symmetry");
    editor.with(Field::Symmetries, "Half turn").with(Field::Hardest, "Naked single");
    editor.with(Field::Givens, "lots").refuses("Puzzle", "Generate puzzle", "24-30");
    let givens = editor.with(Field::Givens, "30-34").press("Puzzle", "Generate puzzle").spec().givens;
    assert!((30..=34).contains(&givens.iter().flatten().count()));
    assert!((0..81).all(|cell| givens[cell].is_some() == givens[80 - cell].is_some()));
    let mut candidates = Candidates::new(&editor.grid, editor.grid.givens());
    assert!(techniques::run(&editor.grid, &mut candidates, Toolkit::SINGLES, &mut Budget::default()).solved);
}
