//! Faulty puzzles among sound ones.

use serde_json::json;

use super::links::fpuzzles;
use super::*;

fn sound(text: &str) -> (Vec<(usize, String)>, Vec<String>) {
    let found = import_sound(text, None, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let puzzles = found.puzzles.into_iter().map(|puzzle| (puzzle.line, puzzle.title + &puzzle.moves));
    (puzzles.collect(), found.left_out.iter().map(Fault::to_string).collect())
}

fn rows(count: usize) -> String {
    (0..count).map(|row| &PUZZLE[row * 9..][..9]).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_fault_of_any_format_costs_only_its_own_puzzle() {
    let link = link::fragment(GameId::Sudoku, PUZZLE);
    let unknown = fpuzzles(json!({ "wormhole": [{ "cell": "R0C1", "value": "5" }] }));
    let played = format!("{}\nI001", rows(8));
    for faulty in [&PUZZLE[1..], &link[..link.len() - 9], &unknown.to_string(), &rows(8), &played] {
        let text = format!("First\n{PUZZLE}\nFaulty\n{faulty}\n{SIX}\n{}", rows(9));
        let (puzzles, left_out) = sound(&text);
        let after = 4 + faulty.lines().count();
        assert_eq!(puzzles, [(2, "First".into()), (after, String::new()), (after + 1, String::new())], "{text}");
        assert_eq!(left_out, [import(&text, None).unwrap_err().to_string()]);
    }
}

#[test]
fn an_opensudoku_game_keeps_its_number_after_a_faulty_one() {
    let games = [PUZZLE, "123", PUZZLE].map(|data| format!("<game data=\"{data}\"/>\n")).concat();
    let (puzzles, left_out) = sound(&format!("<opensudoku><name>Set</name>\n{games}</opensudoku>"));
    assert_eq!(puzzles, [(2, "Set 1".into()), (4, "Set 3".into())]);
    assert!(matches!(&left_out[..], [only] if only.to_string().starts_with("Line 3: ")), "{left_out:?}");
}

#[test]
fn a_text_of_faults_alone_or_too_many_is_refused_with_the_first() {
    let faults = |count| format!("{}\n", &PUZZLE[1..]).repeat(count);
    assert_eq!(sound(&(faults(100) + PUZZLE)).1.len(), 100);
    for text in [faults(2), faults(101) + PUZZLE] {
        assert_eq!(import_sound(&text, None, None).unwrap_err(), import(&faults(1), None).unwrap_err());
    }
}

#[test]
fn a_faulty_grid_costs_only_itself_among_grids_with_no_titles() {
    let (grid, slip) = (rows(9), rows(9).replacen('4', "é", 1));
    for (faulty, between) in [(&rows(8), "\n\n"), (&slip, "\n\n"), (&slip, "\n")] {
        let (puzzles, left_out) = sound(&[grid.as_str(), faulty, &grid].join(between));
        let last = 1 + 9 + faulty.lines().count() + 2 * (between.len() - 1);
        assert_eq!((puzzles, left_out.len()), (vec![(1, String::new()), (last, String::new())], 1), "{faulty}");
    }
    assert_eq!(sound(&format!("{FOUR}\n{}\n{FOUR}", &FOUR[1..])).0.len(), 2);
}

#[test]
fn broken_json_costs_only_itself() {
    let whole = fpuzzles(json!({}));
    for broken in [whole.to_string()[..30].to_string(), format!("{whole:#}").replacen(',', "", 1)] {
        let (puzzles, left_out) = sound(&format!("{whole}\n{broken}\n{whole}"));
        assert_eq!((puzzles.len(), left_out.len()), (2, 1), "{broken}");
    }
}
