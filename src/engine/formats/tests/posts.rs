//! Grids as they come in mail and on forums.

use super::*;

#[track_caller]
fn assert_reads(text: &str, puzzle: &str) {
    let found = only(text);
    assert_eq!((found.puzzle.as_str(), found.moves.as_str()), (puzzle, ""), "{text}");
}

fn layouts() -> [String; 5] {
    [
        rows(PUZZLE, ".", "", "\n"),
        rows(PUZZLE, "0", " ", "\n"),
        framed(".", " ", " | ", "+-------+-------+-------+\n"),
        framed("0", "", " ", "\n"),
        framed(".", "", "|", "-----------\n"),
    ]
}

fn each_line(text: &str, write: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| write(index, line) + "\n").collect()
}

#[test]
fn quotes_and_code_tags_are_left_out() {
    let link = link::fragment(GameId::Sudoku, PUZZLE);
    for text in layouts().into_iter().chain([PUZZLE.into(), format!("{}\n{}", &link[..50], &link[50..])]) {
        for quote in ["> ", ">", ">> ", "> > ", "  > "] {
            assert_reads(&format!("Sam wrote:\n{}", each_line(&text, |_, line| format!("{quote}{line}"))), PUZZLE);
        }
        assert_reads(&format!("[code]{}[/code]", text.trim_end()), PUZZLE);
    }
    let [_, killer] = killers();
    assert_eq!(only(&format!("> {killer}")), only(&killer));
    assert_eq!(only(&rows(&killer, ".", "", "\n")), only(&killer));
}

#[test]
fn words_beside_rows_are_left_out() {
    for grid in layouts() {
        for remark in ["   Tuesday paper", " <-- here", "\tr1c1 = 1?", "   17 clues", " # é"] {
            for every in [1, 2, 7] {
                let noted = |index: usize, line: &str| {
                    format!("{line}{}", if index % every == every - 1 && !line.is_empty() { remark } else { "" })
                };
                assert_reads(&each_line(&grid, noted), PUZZLE);
            }
        }
    }
    assert_reads(&rows(SIX, ".", " ", "  easy\n"), SIX);
    assert_refused(&rows(PUZZLE, ".", " ", "\n").replacen('\n', " 5\n", 1).replacen("8\n", "8  hm\n", 1), &["Line"]);
}

#[test]
fn a_grid_with_remarks_survives_a_spreadsheet() {
    let grid = framed(".", " ", " | ", "-------|-------|-------\n");
    let noted = each_line(&grid, |index, line| {
        format!("{}{}", line.trim_matches([' ', '|']), if index % 4 == 1 { "     stuck here" } else { "" })
    });
    // Without the frame's top and bottom.
    let noted = noted.split_once('\n').unwrap().1.trim_end().rsplit_once('\n').unwrap().0;
    for separator in ["|", ";", ",", "\t"] {
        assert_reads(&noted.replace('|', separator), PUZZLE);
    }
    assert_reads(&each_line(noted, |_, line| format!("\"{}\"", line.replace('|', "\"|\""))), PUZZLE);

    assert_reads(&each_line(noted, |_, line| format!("{line}|checked")), PUZZLE);
}

#[test]
fn a_date_or_a_number_is_no_row() {
    for grid in layouts() {
        for date in ["14/03/2026", "2026-03-14", "1.12.2026", "3/14/26", "14/03/2026 09:15", "12:34", "1047"] {
            assert_reads(&format!("{grid}{date}"), PUZZLE);
        }
        let found = import(&format!("14.03.2026\n{grid}15.03.2026\n{grid}"), None).unwrap();
        assert_eq!([&found[0].title, &found[1].title], ["14.03.2026", "15.03.2026"]);
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_left_out() {
    for (puzzle, solution) in [(PUZZLE, SOLUTION), (FOUR, "1423231441323241")] {
        for between in ["", " ", ",", "\t"] {
            for gap in [" ", "    ", "\t", " | "] {
                let (left, right) = (rows(puzzle, "0", between, "\n"), rows(solution, "0", between, "\n"));
                let text: String =
                    left.lines().zip(right.lines()).map(|(left, right)| format!("{left}{gap}{right}\n")).collect();
                assert_reads(&text, puzzle);
                assert!(only(&text).warnings[0].to_string().contains("solution"));
            }
        }
    }
    for grid in layouts() {
        let found = import(&each_line(&grid, |_, line| [line; 3].join("    ")), None).unwrap();
        assert_eq!(found.iter().map(|each| &each.puzzle).collect::<Vec<_>>(), [PUZZLE; 3], "{grid}");
    }
}

#[test]
fn signs_beside_candidates_are_left_out() {
    let marks = marks_of(&only(PUZZLE), 0..81);
    let cells: Vec<&str> = marks.split(' ').collect();
    let write = |first: &str, frame: &str| {
        let row = |row: &[&str]| row.chunks(3).map(|stack| stack.join("  ")).collect::<Vec<_>>().join(frame) + "\n";
        cells.chunks(9).map(row).collect::<String>().replacen("17", first, 1).replacen("38", "38*", 1)
    };
    let plain = only(&write("17", " ").replace('*', ""));
    for first in ["*17", "#17", "-17", "1-7", "17^", "a17", "(17)", "1+7", "[1]7"] {
        for frame in [" ", " | ", " |"] {
            assert_eq!(only(&write(first, frame)), plain, "{first}");
        }
    }
    assert_refused(&rows(PUZZLE, ".", " ", "\n").replacen('4', "-4", 1), &["\"-4\" at r1c4"]);
}

#[test]
fn spaces_are_blanks_where_the_columns_line_up() {
    let line = "+-------+-------+-------+\n";
    for text in [
        framed(" ", "", "|", line),
        framed(" ", " ", "|", line),
        framed(" ", " ", " | ", line),
        framed(" ", "  ", " │ ", "\n"),
        rows(PUZZLE, " ", "", "\n"),
        rows(PUZZLE, " ", " ", "\n"),
    ] {
        assert_reads(&text, PUZZLE);
        assert_reads(&each_line(&text, |_, line| line.trim_end().into()), PUZZLE);
    }
    assert_reads(&each_line(&framed(" ", " ", "|", line), |_, line| line.trim_matches('|').trim_end().into()), PUZZLE);
    let sparse = format!("{}5{}3{}", ".".repeat(11), ".".repeat(30), ".".repeat(38));
    let stacks = |row: &str| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    assert_reads(&each_line(&rows(&sparse, " ", " ", "\n"), |_, row| stacks(row)), &sparse);
    assert_eq!(
        import(&"| 1 4 | 2 3 |\n| 2 3 | 1 4 |\n| 4 1 | 3 2 |\n| 3 2 | 4 1 |\n\n".repeat(2), None).unwrap().len(),
        2
    );
    assert!(import(&(1..=9).map(|length| format!("{}\n", &SOLUTION[..length])).collect::<String>(), None).is_err());
    assert_refused(&framed(" ", "", "|", line).replacen("   ", "  ", 1), &["where the columns line up"]);
}
