//! Other people's files, and their published answers.

use serde_json::Value;

use super::*;
use crate::engine::corpus;

fn file(name: &str) -> (String, Vec<Imported>) {
    let text = decode(&corpus::bytes(&format!("formats/{name}"))).unwrap();
    let found = import(&text, None).unwrap_or_else(|error| panic!("{name}: {error}"));
    (text, found)
}

fn assert_solves(record: &Value) {
    let published = record["solution"].as_array().unwrap().iter().map(|value| value.as_i64().unwrap() as i32).collect();
    assert_eq!(solutions(&only(record["text"].as_str().unwrap())), Solutions::Unique(published), "{}", record["name"]);
}

fn assert_fair(puzzle: &Imported, name: &str) {
    let position = opened(puzzle);
    let Solutions::Unique(moves) = puzzle.game.solve(&*position, &mut Budget::default()) else {
        panic!("{name}: {puzzle:?}")
    };
    let solved = opened(&Imported { moves, ..puzzle.clone() });
    assert_eq!(position.mistake(&*solved), None, "{name}");
}

#[test]
#[ignore = "corpus"]
fn files_of_givens_import_digit_for_digit() {
    for (name, count) in [
        ("easy.opensudoku", 100),
        ("gs6-medium.opensudoku", 100),
        ("very_hard.opensudoku", 100),
        ("example.sdm", 8),
        ("sudocue_learningcurve.sdm", 2500),
        ("sudocue_snow2005.sdm", 100),
        ("example.sdk", 1),
        ("example_new.ss", 1),
        ("example_old.ss", 1),
        ("puzzle42.ss", 1),
        ("hodoku_clues_only_formatted.txt", 1),
    ] {
        let (text, found) = file(name);
        let has_cells = |line: &&str| !line.contains(['#', '-']) && (!line.contains('<') || line.contains("<game"));
        let cells = text.lines().filter(has_cells).flat_map(str::chars).filter(|cell| ".X0123456789".contains(*cell));
        let expected = cells.collect::<String>().replace(['X', '0'], ".");
        assert_eq!(found.iter().map(|each| each.puzzle.as_str()).collect::<String>(), expected, "{name}");
        assert_eq!(found.len(), count, "{name}");
        match name {
            // A slip was saved among its givens.
            "puzzle42.ss" => assert_eq!(solutions(&found[0]), Solutions::None),
            _ => found.iter().for_each(|puzzle| assert_fair(puzzle, name)),
        }
    }
}

#[test]
#[ignore = "corpus"]
fn files_of_games_in_progress_keep_their_candidates() {
    let cells = |text: &str| -> Vec<String> {
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|cell| !cell.is_empty()).map(String::from).collect()
    };
    let ((pencilled, grid), (_, line)) = (file("hodoku_pm_grid.txt"), file("hodoku_library.txt"));
    assert_eq!(marks_of(&grid[0], 0..81), cells(&pencilled).join(" "));
    assert_eq!(marks_of(&line[0], 0..81), cells(&pencilled).join(" "));
    assert_eq!(line[0].puzzle, file("hodoku_clues_only_formatted.txt").1[0].puzzle);
    let (sdx, sdk) = (&file("example.sdx").1[0], &file("example.sdk").1[0]);
    assert_eq!(solutions(sdx), solutions(sdk));
    assert_eq!(sdx.moves.matches('V').count(), 2);
    let (_, links) = file("sudokuwiki_links.txt");
    assert_eq!(links.len(), 3);
    for puzzle in [&grid[0], &line[0], sdx].into_iter().chain(&links) {
        assert_fair(puzzle, "a game in progress");
    }
}

#[test]
#[ignore = "corpus"]
fn every_hodoku_case_imports() {
    let lines = corpus::lines("classic/reglib-1.3.txt");
    assert_eq!(import(&decode(&corpus::bytes("classic/reglib-1.3.txt")).unwrap(), None).unwrap().len(), lines.len());
}

#[test]
#[ignore = "corpus"]
fn tatham_ids_and_sudokupad_and_sumocue_solve_as_published() {
    let tatham = corpus::records("variants/tatham.jsonl");
    assert_eq!(tatham.len(), 43);
    tatham.iter().for_each(assert_solves);
    let of_format =
        |file, format: &str| corpus::records(file).into_iter().find(|record| record["format"] == format).unwrap();
    assert_solves(&of_format("variants/sudokupad.jsonl", "sudokupad-fpuz"));
    assert_solves(&of_format("variants/jigsaw.jsonl", "sumocue"));
    assert_solves(&of_format("variants/sudokupad.jsonl", "sudokupad-scl"));
}

#[test]
#[ignore = "corpus"]
fn hard_killers_fit_their_published_answers() {
    let killers = corpus::records("variants/killer_hard.jsonl");
    assert_eq!(killers.len(), 69);
    // The search's own corpus test proves that these imports have no other answer.
    for record in &killers {
        let (text, grid) = (record["text"].as_str().unwrap(), grid_of(&only(record["text"].as_str().unwrap())));
        let symbol = |value: &Value| grid.symbols().symbol(value.as_i64()? as i32);
        let answer: Vec<_> = record["solution"].as_array().unwrap().iter().map(symbol).collect();
        let complement: Vec<_> = answer.iter().map(|symbol| symbol.map(|symbol| 8 - symbol)).collect();
        assert!(grid.is_solved_by(&answer) && !grid.is_solved_by(&complement), "{text}");
    }
}

#[test]
#[ignore = "corpus"]
fn fpuzzles_solve_as_published() {
    let records = corpus::records("variants/fpuzzles.jsonl");
    assert_eq!(records.len(), 40);
    for record in records {
        let text = record["text"].as_str().unwrap();
        let oracle = String::from_utf16(&lz_str::decompress_from_base64(text).unwrap()).unwrap();
        assert_eq!(lz::expand(text), Ok(oracle));
        assert_solves(&record);
        let again = export::fpuzzles_link(&grid_of(&only(text))).unwrap();
        assert_eq!(only(&again).puzzle, only(text).puzzle);
    }
}

#[test]
#[ignore = "corpus"]
fn no_stored_solution_is_contradicted_in_silence() {
    let (mut fitting, mut contradicted) = (0, 0);
    for record in corpus::records("variants/fpuzzles-more.jsonl") {
        let (title, Some(stored)) = (&record["title"], record["solution"].as_str()) else { continue };
        let puzzle = only(record["link"].as_str().unwrap());
        // In play, a puzzle with unread rules enforces none of them.
        let grid = Grid::new(grid_of(&puzzle).spec().clone()).unwrap();
        let answer: Vec<_> = stored.chars().map(|digit| grid.symbols().symbol(digit.to_digit(10)? as i32)).collect();
        if grid.is_solved_by(&answer) {
            fitting += 1;
        } else {
            contradicted += 1;
            let is_said = puzzle.warnings.iter().any(|warning| warning.to_string().contains("stored solution"));
            assert!(is_said || grid.spec().extras.unread_rules, "{title}");
        }
    }
    println!("{fitting} stored solutions fit, and {contradicted} are said not to");
    assert!(fitting > 10 * contradicted);
}

#[test]
#[ignore = "corpus"]
fn solution_counts_agree() {
    let lines = corpus::lines("classic/solution-counts.txt");
    let found = import(&lines.join("\n"), None).unwrap();
    assert_eq!(found.len(), lines.len());
    for (line, puzzle) in lines.iter().zip(&found) {
        let fields: Vec<&str> = line.split(':').collect();
        match solutions(puzzle) {
            Solutions::None => assert_eq!(fields[1], "0"),
            Solutions::Unique(values) => {
                assert_eq!(fields[1..], ["1", &values.iter().map(i32::to_string).collect::<String>()])
            }
            Solutions::Many(..) => assert!(fields[1].parse::<u32>().unwrap() > 1, "{line}"),
            Solutions::Unknown => panic!("undecided: {line}"),
        }
    }
}

#[test]
#[ignore = "corpus"]
fn ordinary_input_from_bug_reports_is_read() {
    let report = |name: &str| only(&decode(&corpus::bytes(&format!("reports/{name}.txt"))).unwrap());
    let listed = corpus::lines("reports/README.md");
    let table = listed.iter().skip_while(|line| !line.contains("exchange-short")).filter(|line| line.contains(".txt"));
    let usual = report("link-scf").puzzle;
    let mut count = 0;
    for row in table {
        let columns: Vec<&str> = row.split('|').map(str::trim).collect();
        for name in columns[1].split(", ") {
            let found = report(name.trim_end_matches(".txt"));
            println!("{name}: {} {:?}", found.puzzle, found.warnings);
            // The letters of a board from numbers are arbitrary.
            let shape = |text: &str| text.chars().map(|letter| text.find(letter)).collect::<Vec<_>>();
            match (columns[3], columns[3].split('`').nth(1)) {
                (right, Some(board)) if right.contains("any naming") => assert_eq!(shape(&found.puzzle), shape(board)),
                (_, Some(right)) => assert_eq!(found.puzzle, right, "{name}"),
                ("P", _) => assert_eq!(found.puzzle, usual, "{name}"),
                (right, _) if right.contains("diagonals") => assert!(found.puzzle.contains("diagonals_main"), "{name}"),
                (right, _) if right.contains("with the notes") => assert!(found.moves.starts_with('F'), "{name}"),
                _ => assert!(found.warnings.is_empty(), "{name}: {:?}", found.warnings),
            }
            count += 1;
        }
    }
    assert_eq!(count, 25);
}
