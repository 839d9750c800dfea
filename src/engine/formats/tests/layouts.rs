//! Digits as people lay them out and save them.

use super::*;
use crate::engine::grid::layouts::Layout;

fn assert_reads(text: &str, puzzle: &str) {
    let found = only(text);
    assert_eq!((found.game, found.puzzle.as_str(), found.moves.as_str()), (GameId::Sudoku, puzzle, ""), "{text}");
}

/// Its first and last rows and its last column are empty.
fn with_empty_edges() -> String {
    let is_edge = |cell: usize| !(9..72).contains(&cell) || cell % 9 == 8;
    PUZZLE.char_indices().map(|(cell, given)| if is_edge(cell) { '.' } else { given }).collect()
}

#[test]
fn any_blank_separator_and_line_ending_give_the_same_puzzle() {
    for puzzle in [PUZZLE, SIX, FOUR, &with_empty_edges()] {
        for blank in [".", "0", "_", "*", "x", "X", "-", "·", "０"] {
            assert_reads(&puzzle.replace('.', blank), puzzle);
            for between in ["", " ", "  ", "\t", ",", ";", ", ", "\u{A0}", "\u{3000}", "|"] {
                for end in ["\n", "\r\n", "\r", "\n\n", " \n", "\t\n"] {
                    assert_reads(&rows(puzzle, blank, between, end), puzzle);
                }
            }
        }
    }
}

#[test]
fn empty_fields_of_a_spreadsheet_are_blanks() {
    for puzzle in [PUZZLE, SIX, FOUR, &with_empty_edges()] {
        for between in [",", ";", "\t"] {
            let (sheet, empty_row) = (rows(puzzle, "", between, "\r\n"), between.repeat(puzzle.len().isqrt() - 1));
            assert_reads(&sheet, puzzle);
            assert_reads(&format!("sep={between}\nMy puzzle{empty_row}\n{sheet}"), puzzle);
            assert_reads(&rows(puzzle, "", between, &format!("{between}\n")), puzzle);
            assert_reads(
                &rows(puzzle, "\"\"", between, "\n").replace('4', "\"4\"").replace('2', "2.0").replace('3', "3E+00"),
                puzzle,
            );
        }
    }
}

#[test]
fn margins_and_labels_of_a_spreadsheet_are_left_out() {
    let sheet = rows(PUZZLE, "", ",", "\n");
    let each_row = |write: &dyn Fn(usize, &str) -> String| -> String {
        sheet.lines().enumerate().map(|(index, row)| write(index, row) + "\n").collect()
    };
    assert_reads(&format!(",,,,,,,,\n{sheet},,,,,,,,\n,,,,,,,,\n"), PUZZLE);
    assert_reads(&format!(",,,,,,,,,\n{}", each_row(&|_, row| format!(",{row}"))), PUZZLE);
    assert_reads(&format!("A,B,C,D,E,F,G,H,I\n{sheet}"), PUZZLE);
    assert_reads(&format!("Title,,,\n,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{sheet}"), PUZZLE);
    assert_reads(&format!(",0,1,2,3,4,5,6,7,8\n{}", each_row(&|index, row| format!("{index},{row}"))), PUZZLE);
    assert_reads(&each_row(&|_, row| format!("| {} |", row.replace(',', " | "))), PUZZLE);
    let trimmed = each_row(&|_, row| row.trim_end_matches(',').into());
    assert_reads(&trimmed, PUZZLE);
    assert_eq!(only(&trimmed).warnings.len(), 1);
}

#[test]
fn an_empty_row_that_could_be_at_either_end_is_not_guessed() {
    let eight_rows: String = rows(PUZZLE, "", ",", "\n").split_inclusive('\n').skip(1).collect();
    assert!(import(&format!(",,,,,,,,\n{eight_rows},,,,,,,,\n"), None).is_err());
}

#[test]
fn frames_are_left_out() {
    for text in [
        framed(".", "", "|", "-----------\n"),
        framed("-", "", "|", "-----------\n"),
        framed("*", "", "|", "*-----------*\n"),
        framed("0", " ", " | ", "+-------+-------+-------+\n"),
        framed(".", "  ", " | ", ".---------.---------.---------.\n"),
        framed(".", " ", " │ ", "├───────┼───────┼───────┤\n"),
        framed("_", "", "!", "---!---!---\n"),
        framed("x", " ", "   ", "\n"),
        framed(".", " ", " || ", "=================================\n"),
        framed(".", " ", " | ", "_________________________________\n"),
    ] {
        assert_reads(&text, PUZZLE);
    }
}

#[test]
fn rows_may_share_a_line() {
    let zeros = PUZZLE.replace('.', "0");
    let nested = format!("[[{}]]", rows(PUZZLE, "0", ", ", "], [").trim_end_matches("], ["));
    for text in [rows(PUZZLE, ".", "", " "), rows(&zeros, "", "", " "), rows(PUZZLE, ".", "", "/"), nested] {
        assert_reads(&text, PUZZLE);
    }
    assert_reads(&rows(PUZZLE, "", ",", ",")[..rows(PUZZLE, "", ",", ",").len() - 1], PUZZLE);
    assert_reads(&PUZZLE.replace("...", "…"), PUZZLE);
}

#[test]
fn utf8_and_marked_utf16_give_the_same_text() {
    let text = format!("Café “été”\r\n{}", rows(PUZZLE, ".", "\u{A0}", "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{FEFF}{text}");
    for bytes in [
        text.clone().into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes).as_ref(), Ok(&text));
    }
    assert_reads(&marked, PUZZLE);
    let wide = |cell| char::from_u32(u32::from(cell) + 0xFEE0).unwrap();
    assert_reads(&PUZZLE.chars().map(wide).collect::<String>(), PUZZLE);
    assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().to_string().contains("not a text file"));
}

#[test]
fn a_title_above_the_grid_names_it() {
    let grid = rows(PUZZLE, ".", " ", "\n");
    for title in [
        "Sudoku",
        "EASY",
        "Grid 01",
        "The Times, 25 December 2026",
        "<b>No. 12</b>",
        "数独 12",
        "Easy/Medium/Hard",
        "x-treme",
    ] {
        for gap in ["\n", "\n\n", "\n=====\n"] {
            let found = only(&format!("{title}{gap}{grid}\nGood luck!"));
            assert_eq!((found.puzzle.as_str(), found.title.as_str()), (PUZZLE, title));
        }
    }
    for heading in
        ["2026", "2026-12-25", "25/12/2026", "9 9", "10:30am", "#12", "No. 123456", "Sudoku 20261225", "1234."]
    {
        assert_reads(&format!("{heading}\n{grid}"), PUZZLE);
        assert_reads(&format!("{heading}\n{PUZZLE}"), PUZZLE);
    }
}

#[test]
fn a_collection_gives_each_puzzle_its_line_and_title() {
    let text =
        format!("# Three\n{PUZZLE} 1.2\n\nSecond\n{}{SIX},Little one\n{FOUR}\n{FOUR}\n", rows(PUZZLE, "0", "", "\n"));
    let found = import(&text, None).unwrap();
    let summary: Vec<_> = found.iter().map(|each| (each.line, each.title.as_str(), each.puzzle.as_str())).collect();
    let expected =
        [(2, "Three", PUZZLE), (5, "Second", PUZZLE), (14, "Little one", SIX), (15, "", FOUR), (16, "", FOUR)];
    assert_eq!(summary, expected);
    assert_eq!(import(&rows(PUZZLE, ".", "", "\n").repeat(3), None).unwrap().len(), 3);
    assert_eq!(import(&format!("{FOUR}\n").repeat(16), None).unwrap().len(), 16);
    assert_reads(&format!("id,puzzle,solution\n7,{PUZZLE},{SOLUTION}\n"), PUZZLE);
}

#[test]
fn a_slip_is_named_with_its_line() {
    let grid = rows(PUZZLE, ".", "", "\n");
    assert_refused(&format!("{PUZZLE}\n{}\n", &PUZZLE[1..]), &["Line 2", "80 cells", "81"]);
    assert_refused(&format!("{PUZZLE}5"), &["Line 1", "82 cells"]);
    assert_refused(&format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[..20]), &["Line 2", "20 cells"]);
    assert_refused(&format!("{PUZZLE}\n{}", PUZZLE.replacen('4', "é", 1)), &["Line 2", "\"é\" at r1c4"]);
    assert_refused(&grid.replacen("8.91", "8O91", 1), &["\"O\" at r3c2"]);
    assert_refused(&grid.replacen("8.91", "891", 1), &["Line 3", "8 cells", "9 wide"]);
    assert_refused(&grid[10..], &["8 rows", "needs 9 rows"]);
    assert_refused(&format!("{grid}123456789"), &["Line 10"]);
    assert_refused(&rows(PUZZLE, ".", " ", "\n").replacen('4', "44", 1), &["\"44\" at r1c4"]);
    assert_refused(&SIX.replacen('4', "7", 1), &["\"7\" at r1c4", "6x6"]);
    for between in [",", " "] {
        assert_refused(&rows(PUZZLE, "0", between, "\n").replacen('4', "NaN", 1), &["\"NaN\" at r1c4"]);
    }
    assert_refused("12345", &["Line 1", "5 cells"]);
    assert_refused("Dear Sam,\nhow are you?", &["Line 1", "Dear Sam"]);
    assert_refused(" \n", &["empty"]);
    assert_refused(&".".repeat(MOST_BYTES + 1), &["16 MB"]);
}

#[test]
fn clashing_givens_import_and_are_named() {
    let grid = grid_of(&only(&PUZZLE.replacen('.', "4", 1)));
    assert_eq!(
        check_givens(&grid).unwrap_err().to_string(),
        "The givens at r1c1 and r1c4 clash, so the puzzle has no solution."
    );
    assert_eq!(check_givens(&grid_of(&only(PUZZLE))), Ok(()));
}

#[test]
fn large_grids_take_numbers_or_letters() {
    let value = |cell: usize| (cell % 3 != 1).then_some(((cell / 16 * 4 + cell / 64 + cell) % 16) as i32);
    let letters = |alphabet: &str| -> String {
        (0..256).map(|cell| value(cell).map_or('.', |value| char::from(alphabet.as_bytes()[value as usize]))).collect()
    };
    for (alphabet, lowest) in [("123456789ABCDEFG", 1), ("0123456789abcdef", 0), ("ABCDEFGHIJKLMNOP", 10)] {
        let line = letters(alphabet);
        for text in [rows(&line, ".", "", "\n"), rows(&line, ".", " ", "\n"), rows(&line, "", ",", "\n"), line] {
            let grid = grid_of(&only(&text));
            let expected: Vec<_> = (0..256).map(|cell| value(cell).map(|value| value + lowest)).collect();
            assert_eq!((&grid.spec().givens, grid.spec().values[0]), (&expected, lowest), "{text}");
        }
    }
}

#[test]
fn overlapping_grids_need_their_layout() {
    let mut spec = GridSpec::blank(9, Layout::Samurai);
    (spec.givens[0], spec.givens[440]) = (Some(9), Some(1));
    let text = export::grid(&Grid::new(spec.clone()).unwrap()).unwrap();
    assert_refused(&text, &["overlapping", "layout"]);
    assert_eq!(grid_of(&only_with(&text, Some(&GridSpec::blank(9, Layout::Samurai)))).spec(), &spec);
    let refusal = import(&text, Some(&GridSpec::blank(9, Layout::Sohei))).unwrap_err();
    assert!(refusal.to_string().contains("r1c1 lies outside"), "{refusal}");
}

#[test]
fn sdk_headers_and_sections_are_understood() {
    let grid = rows(PUZZLE, ".", "", "\n");
    let found = only(&format!("#ASam\n#DFor Sunday\n#Uhttp://example.org/1\n{grid}"));
    assert_eq!((found.title.as_str(), found.line, found.warnings.len()), ("For Sunday", 4, 0));
    let saved = only(&format!("[Puzzle]\n{grid}[State]\n{}", rows(SOLUTION, ".", "", "\n")));
    assert_eq!((saved.puzzle.as_str(), saved.warnings.len()), (PUZZLE, 1));
}

#[test]
fn a_game_in_progress_comes_with_its_moves() {
    assert_eq!(marks_of(&only(PUZZLE), 0..9), "17 127 57 4 38 8 126 9 12");
    let expected = "1 27 5 4 38 8 26 9 2";
    let (grid, cells) = (rows(PUZZLE, ".", " ", "\n"), &PUZZLE[1..]);
    for text in [
        format!("{}\nI001\nE02007\n", rows(PUZZLE, "X", "", "\n")),
        format!(":0000:x:+1{cells}:713::"),
        format!("{}\nI001\nI025", framed(".", "", "|", "-----------\n")),
        grid.replacen(". . .", "u1 27 u5", 1),
    ] {
        let found = only(&text);
        assert_eq!((found.puzzle.as_str(), marks_of(&found, 0..9).as_str()), (PUZZLE, expected), "{text}");
    }
    let pencilled = only(&grid.replacen(". . .", "17 12 57", 1));
    assert_eq!((pencilled.puzzle.as_str(), marks_of(&pencilled, 0..3).as_str()), (PUZZLE, "17 12 57"));
}

#[test]
fn opensudoku_files_of_both_versions_are_read() {
    let zeros = PUZZLE.replace('.', "0");
    let first =
        format!("<?xml version=\"1.0\"?>\n<opensudoku>\n<name>A &amp; B</name>\n<game data='{zeros}'/>\n</opensudoku>");
    let found = only(&first);
    assert_eq!((found.puzzle.as_str(), found.title.as_str(), found.line), (PUZZLE, "A & B 1", 4));
    let cells: String = zeros.chars().skip(1).map(|cell| format!("{cell}|0|{}|", u8::from(cell == '0'))).collect();
    let game = format!("<game data=\"version: 3\n1|0|1|{cells}\"/>");
    let saved = only(&format!("<opensudoku version=\"2\"><folder name=\"Mine\">{game}</folder></opensudoku>"));
    assert_eq!((saved.puzzle.as_str(), saved.title.as_str(), saved.moves.as_str()), (PUZZLE, "Mine 1", "V0a"));
    assert_refused(&first.replace(&zeros, &zeros[1..]), &["Line 4", "80 cells"]);
    assert_refused(&first[..first.len() - 5], &["Line 5", "cut short"]);
    for opening in ["<a>", "<a b='/>'>", "<a><!-- </a> -->"] {
        assert_refused(&format!("<opensudoku>{}", opening.repeat(100_000)), &["too deeply"]);
    }
}

#[test]
fn a_spreadsheet_row_that_one_field_spoils_is_named() {
    for field in ["NaN", "#DIV/0!", "about 4"] {
        for (line, spoilt) in
            (1..=9).flat_map(|line| [(line, format!(",,,{field},,,,9,")), (line, format!("{field},,,,,,,9,"))])
        {
            let mut sheet: Vec<String> = rows(PUZZLE, "", ",", "\n").lines().map(String::from).collect();
            sheet[line - 1] = spoilt;
            assert_refused(&sheet.join("\n"), &[&format!("Line {line} was not read as a row"), field]);
        }
    }
}
