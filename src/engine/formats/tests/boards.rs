//! Queens and Shape Link in rows, and texts that could be two things.

use super::*;
use crate::engine::grid::layouts::Layout;

const QUEENS: &str = OTHER_GAMES[0].1;
const LINK: &str = "A...B/.C.../..A../.C.../B....";

fn written(board: &str, between: &str, first: u8) -> String {
    let label = |cell: char| if cell == '.' { cell } else { char::from(cell as u8 - b'A' + first) }.to_string();
    board.split('/').map(|row| row.chars().map(label).collect::<Vec<_>>().join(between) + "\n").collect()
}

fn boards(text: &str) -> Vec<String> {
    import(text, None).unwrap_or_else(|error| panic!("{error}\n{text}")).into_iter().map(|found| found.puzzle).collect()
}

#[test]
fn a_board_is_read_a_row_to_a_line() {
    let oblong = "A...A/B...B/C...C/D...D";
    for (board, size, firsts) in [(QUEENS, "5", &b"A01"[..]), (LINK, "5x5", b"A"), (oblong, "5 4", b"A1")] {
        for between in ["", " ", ",", "\t"] {
            for &first in firsts {
                let text = written(board, between, first);
                for heading in [String::new(), "Practice\n".into(), format!("# Mine\n\n{size}\n")] {
                    assert_eq!(boards(&format!("{heading}{text}")), [board], "{heading}{text}");
                }
                assert_eq!(boards(&format!("{text}\n{text}\n{size}\n{text}{size}\n{text}")), [board; 4]);
            }
        }
    }
    assert_eq!(boards(&written(QUEENS, "", b'a').repeat(2)), [QUEENS.to_lowercase(), QUEENS.to_lowercase()]);
    assert_eq!(boards("1 . . 1\n2 . . 2\n3 . . 3\n12 . . 12"), ["A..A/B..B/C..C/D..D"]);
}

#[test]
fn a_slip_in_a_board_is_named() {
    assert_refused(&written(LINK, "", b'A').replacen('.', "A", 1), &["Shape Link", "2 of \"A\", not 3"]);
    assert_refused(&written(QUEENS, "", b'A').replace("ACDDB", "ACDD"), &["Queens", "row 3 has 4"]);
}

#[test]
fn pairs_of_digits_are_asked_about_only_if_they_make_both_games() {
    let both = "1...\n..2.\n.1..\n...2";
    let doubt = import_sound(both, None, None).unwrap().left_out.remove(0);
    let answer = |choice: &Choice| import_sound(both, None, choice.game).unwrap().puzzles.remove(0).puzzle;
    assert_eq!(doubt.choices.iter().map(answer).collect::<Vec<_>>(), ["A.../..B./.A../...B", "1.....2..1.....2"]);
    assert_eq!(only("1..1\n2..2\n3..3\n4..4").game, GameId::Link);
    assert_eq!(only("12..\n..12\n3..4\n.43.").game, GameId::Sudoku);
}

#[test]
fn overlapping_grids_offer_the_layouts_that_they_fit() {
    let mut spec = GridSpec::blank(9, Layout::Samurai);
    (spec.givens[0], spec.givens[440]) = (Some(9), Some(1));
    let grid = export::grid(&Grid::new(spec.clone()).unwrap()).unwrap();
    for text in [grid.replace([' ', '\n'], ""), grid] {
        let source = Source::Text(text);
        let choices = source.import("", None).unwrap().left_out.remove(0).choices;
        assert_eq!(choices.iter().map(|choice| choice.name.to_string()).collect::<Vec<_>>(), ["Samurai"]);
        assert_eq!(grid_of(&source.import(&choices[0].variant, None).unwrap().puzzles[0]).spec(), &spec);
    }
}
