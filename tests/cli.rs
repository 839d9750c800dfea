//! Drives the built command line.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
#[path = "../src/engine/photo/tests/drawing.rs"]
mod drawing;

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const PUZZLE: &str = "...4...9..3672...88.91564.334...1..96.89725.45.2.6.7..261.9.3.7.5..4.8.6.8...3925";
const SOLUTION: &str = "175438692436729158829156473347581269618972534592364781261895347953247816784613925";
/// Each game, with options that keep it quick.
const GAMES: [(&str, &str); 7] = [
    ("sudoku", ""),
    ("sudoku", "--size 6"),
    ("queens", ""),
    ("link", ""),
    ("countdown", ""),
    ("multiverse", ""),
    ("variant", "--variant size=6,clues=killer"),
];

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlings"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    // It may refuse its arguments without reading.
    drop(child.stdin.take().unwrap().write_all(input.as_ref()));
    let output = child.wait_with_output().unwrap();
    let (out, err) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(!err.contains("panicked"), "{arguments}: {err}");
    Run { succeeded: output.status.success(), out, err }
}

fn text(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert!(run.succeeded, "{arguments}: {}", run.err);
    run.out
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn records(arguments: &str, input: &str) -> Vec<Value> {
    parsed(&text(&format!("{arguments} --json"), input))
}

fn record(arguments: &str, input: &str) -> Value {
    let mut records = records(arguments, input);
    assert_eq!(records.len(), 1, "{arguments}");
    records.remove(0)
}

fn assert_refused(arguments: &str, input: &str, words: &[&str]) {
    let run = run(arguments, input);
    assert!(!run.succeeded && words.iter().all(|word| run.err.contains(word)), "{arguments}: {}", run.err);
}

fn digits(line: &str) -> Value {
    line.chars().map(|digit| digit.to_digit(10)).collect()
}

#[test]
fn a_picture_is_read_with_a_warning_for_each_doubtful_cell() {
    let photo = |givens: &str| {
        drawing::file(&drawing::picture(95.0, 0.1, |at| drawing::printed(givens, at)), image::ImageFormat::Jpeg)
    };
    let sound = run("convert --to line", photo(PUZZLE));
    assert_eq!((sound.out.trim(), sound.succeeded), (PUZZLE, true), "{}", sound.err);

    let faulty = run("solve", photo(&format!("4{}", &PUZZLE[1..])));
    assert!(faulty.out.starts_with("No solution."), "{}", faulty.out);
    assert!(faulty.err.contains("does not have exactly one solution"), "{}", faulty.err);
    assert!(faulty.err.contains("warning: r1c1 is doubtful in the picture, and was read as 4."), "{}", faulty.err);
}

#[test]
fn every_game_is_generated_solved_graded_explained_and_linked() {
    for (game, options) in GAMES {
        let made = record(&format!("generate {game} {options} --seed 5"), "");
        let puzzle = made["text"].as_str().unwrap();
        assert_eq!(made["level"], "easy");
        for named in [format!("--game {game}"), String::new()] {
            let solved = record(&format!("solve {named}"), puzzle);
            assert_eq!(solved, json!({ "solutions": 1, "solution": made["solution"] }), "{puzzle}");
        }
        let grade = record(&format!("grade --game {game}"), puzzle);
        assert_eq!((&grade["level"], &grade["hardest"]), (&made["level"], &made["hardest"]));
        let explained = record(&format!("explain --game {game}"), puzzle);
        assert_eq!(explained["solved"], true, "{puzzle}");
        for step in explained["steps"].as_array().unwrap() {
            let (technique, words) = (step["technique"].as_str().unwrap(), step["text"].as_str().unwrap());
            assert!(technique.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'), "{technique}");
            assert!(
                words.len() > 10 && !words.contains(|letter| ('\u{E000}'..'\u{E100}').contains(&letter)),
                "{words}"
            );
        }
        let link = text(&format!("convert --game {game} --to link --base https://example.org/g/"), puzzle);
        assert!(link.starts_with(&format!("https://example.org/g/#/play/{game}/")), "{link}");
        assert_eq!(text("convert --to line", &link).trim(), puzzle);
    }
}

#[test]
fn output_for_people_is_drawn_and_can_be_piped_on() {
    for (game, options) in GAMES {
        let generate = format!("generate {game} {options} --seed 5 --count 2");
        let (drawn, made) = (text(&generate, ""), text(&format!("{generate} --json"), ""));
        assert!(drawn.contains('┌') && drawn.contains("seed 6"), "{drawn}");
        let expected: Vec<Value> = parsed(&made).iter().map(|made| made["solution"].clone()).collect();
        for piped in [&drawn, &made] {
            let solved: Vec<Value> = records("solve", piped).iter().map(|solved| solved["solution"].clone()).collect();
            assert_eq!(solved, expected);
        }
        assert!(text("solve", &drawn).contains("solution"));
        assert!(text("grade", &drawn).contains(if game == "countdown" { "Countdown has no levels" } else { "Easy" }));
        assert!(text("explain", &drawn).contains("Solved in"));
    }
    let drawn = "One solution.\n┌─────┬─────┐\n│ 1 4 │ 2 3 │\n│ 2 3 │ 1 4 │\n├─────┼─────┤\n│ 4 1 │ 3 2 │\n│ 3 2 │ 4 1 │\n└─────┴─────┘\n";
    assert_eq!(text("solve", ".4.32.1441.23241"), drawn);
    assert_eq!(text("convert --to line", drawn), "1423231441323241\n");
}

#[test]
fn solutions_have_each_games_shape() {
    let solution = |game: &str, puzzle: &str| record(&format!("solve --game {game}"), puzzle)["solution"].clone();
    assert_eq!(solution("sudoku", PUZZLE), digits(SOLUTION));
    assert_eq!(solution("queens", "BABB/BBBB/CCDD/DDDD"), json!([1, 3, 0, 2]));
    assert_eq!(solution("queens", "BABB\r\nBBBB\r\nCCDD\r\nDDDD\r\n"), json!([1, 3, 0, 2]));
    assert_eq!(solution("link", "A..A/B..B/C..C/D..D"), json!(["AAAA", "BBBB", "CCCC", "DDDD"]));
    assert!([json!("100 * 7"), json!("7 * 100")].contains(&solution("countdown", "100 7 1 1 2 2 = 700")));
    let sensei = record("generate variant --variant layout=sensei --seed 1", "")["solution"].clone();
    assert_eq!((sensei.as_array().unwrap().len(), sensei[8].is_number(), sensei[9].is_null()), (180, true, true));
}

#[test]
fn seeds_and_dates_repeat() {
    let batch = records("generate sudoku --level medium --seed 7 --count 3", "");
    assert_eq!(batch[2], record("generate sudoku --level medium --seed 9", ""));
    assert_ne!(batch[0]["text"], batch[1]["text"]);
    let days = records("generate queens --daily 2026-02-28 --count 2", "");
    assert_eq!(days[1], record("generate queens --daily 2026-03-01", ""));
    assert_ne!(record("generate sudoku", "")["text"], record("generate sudoku", "")["text"]);
    let symmetric = record("generate sudoku --symmetric --seed 1", "");
    let blanks: Vec<bool> = symmetric["text"].as_str().unwrap().chars().map(|cell| cell == '.').collect();
    assert!(blanks.iter().eq(blanks.iter().rev()));
}

#[test]
fn solutions_are_counted_alike_on_the_fast_path_and_the_general_one() {
    let (clashing, dead_end) = (PUZZLE.replacen('.', "4", 1), PUZZLE.replacen('.', "7", 1));
    let input = [PUZZLE, &clashing, &dead_end, &format!("12{}", "0".repeat(79))].join("\r\n");
    let fast = records("solve", &input);
    assert_eq!(fast.iter().map(|each| each["solutions"].clone()).collect::<Vec<_>>(), [1, 0, 0, 2]);
    assert!(fast[1]["reason"].as_str().unwrap().contains("r1c1 and r1c4"));
    assert_eq!(records("solve --budget 1000000", &input), fast);
    assert_eq!(records("solve", &format!("Mine\n{input}")), fast);
    assert_eq!(record("solve --budget 1 --variant anti=knight", &".".repeat(81)), json!({ "solutions": null }));
}

#[test]
fn candidates_are_the_values_of_some_solution_or_else_null() {
    let candidates =
        |options: &str, puzzle: &str| record(&format!("solve --candidates {options}"), puzzle)["candidates"].clone();
    let rectangle = json!([[1, 2], [1, 2], [3], [4], [3], [4], [1], [2], [1, 2], [1, 2], [4], [3], [4], [3], [2], [1]]);
    assert_eq!(candidates("", "..343412..434321"), rectangle);
    assert_eq!(candidates("", PUZZLE)[0], json!([1]));
    assert_eq!(candidates("", "12....3........1"), json!(vec![[0; 0]; 16]));
    assert_eq!(candidates("--budget 300", &format!("1{}", ".".repeat(80))), Value::Null);
    assert_refused("solve --candidates", PUZZLE, &["--json"]);
    assert_refused("solve --json --candidates", "75 50 6 3 8 2 = 750", &["grid of digits"]);
}

#[test]
fn a_grade_has_a_score_and_a_rating_and_an_unfair_puzzle_keeps_its_place() {
    let run = run("grade --json", format!("{}\n{PUZZLE}", ".".repeat(81)));
    let grades = parsed(&run.out);
    assert!(!run.succeeded && run.err.contains("Line 1") && run.err.contains("several solutions"), "{}", run.err);
    assert_eq!(
        (&grades[0]["level"], &grades[1]["level"], &grades[1]["rating"]),
        (&Value::Null, &json!("easy"), &json!(1.2))
    );
    assert!(grades[1]["score"].is_u64());
}

#[test]
fn steps_agree_with_the_solution() {
    let made = record("generate sudoku --level hard --seed 2", "");
    let (puzzle, solution) = (made["text"].as_str().unwrap(), &made["solution"]);
    let steps = record("explain", puzzle)["steps"].as_array().unwrap().clone();
    let truths = |field: &str| -> Vec<bool> {
        let pairs = steps.iter().flat_map(|step| step[field].as_array().unwrap());
        pairs.map(|pair| solution[pair[0].as_u64().unwrap() as usize] == pair[1]).collect()
    };
    assert_eq!(truths("place"), vec![true; puzzle.matches('.').count()]);
    assert!(!truths("eliminate").is_empty() && !truths("eliminate").contains(&true));
    assert_eq!(record("explain", &".".repeat(81)), json!({ "solved": false, "steps": [] }));
}

#[test]
fn a_language_changes_only_the_words_of_steps() {
    let without_words = |mut record: Value| {
        let steps = record["steps"].as_array_mut().unwrap();
        let words = Vec::from_iter(steps.iter_mut().map(|step| (step["title"].take(), step["text"].take())));
        (record, words)
    };
    let (english, english_words) = without_words(record("explain", PUZZLE));
    for code in ["es", "de", "fr", "ja"] {
        let (rest, words) = without_words(record(&format!("explain --lang {code}"), PUZZLE));
        assert_eq!(rest, english);
        assert!(words.iter().zip(&english_words).all(|(theirs, ours)| theirs.1 != ours.1), "{code}");
    }
    let japanese = text("explain --lang ja", PUZZLE);
    assert!(japanese.contains("Solved in"));
    assert!(japanese.lines().all(|line| textwrap::core::display_width(line) <= 100), "{japanese}");
    assert_refused("explain --lang xx", PUZZLE, &["xx", "en, es, de, fr or ja"]);
}

#[test]
fn all_steps_start_from_the_imported_position() {
    let places = |input: &str, technique: &str, place: Value| {
        let listed = record("explain --all", input);
        assert_eq!(listed["solved"], false);
        listed["steps"]
            .as_array()
            .unwrap()
            .iter()
            .any(|step| step["technique"] == technique && step["place"][0] == place)
    };
    assert!(!places(PUZZLE, "naked-single", json!([0, 1])));
    assert!(places(&format!(":0000:x:{PUZZLE}:711::"), "naked-single", json!([0, 1])));
    assert_refused("explain", &format!(":0000:x:{PUZZLE}:111::"), &["Line 1", "r1c1"]);
}

#[test]
fn a_solution_under_its_puzzle_has_no_record() {
    assert_eq!(text("solve --json", &format!("{PUZZLE}\n{SOLUTION}")), text("solve --json", PUZZLE));
}

#[test]
fn a_converted_sudoku_keeps_its_title() {
    let titled = text("convert --to fpuzzles-json", PUZZLE).replacen('{', "{\"title\":\"Tea time\",", 1);
    assert!(text("convert --to link", &titled).contains("/play/variant/g1.9.title_Tea-time."));
    assert!(text("convert --to link --game sudoku", &titled).contains("/play/sudoku/"));
    assert_eq!(record("grade", &titled), record("grade", PUZZLE));
}

#[test]
fn conversions_read_back() {
    let full: String = SOLUTION.chars().rev().collect();
    for format in ["line", "grid", "link", "fpuzzles", "fpuzzles-json"] {
        let converted = text(&format!("convert --to {format}"), &format!("{PUZZLE}\n{full}"));
        assert_eq!(text("convert --to line", &converted), format!("{PUZZLE}\n{full}\n"), "{format}");
    }
    assert!(text("convert --to grid", PUZZLE).starts_with(". . . 4 . . . 9 .\n. 3 6 7 2 . . . 8\n"));
    assert!(text("convert --to link", PUZZLE).starts_with("http://127.0.0.1:8080/#/play/sudoku/"));
    for (game, rules) in
        [("variant", "--variant layout=doubledoku"), ("variant", "--variant size=6,values=0-5"), ("multiverse", "")]
    {
        let made = record(&format!("generate {game} {rules} --seed 1"), "");
        let givens = run("convert --to grid", made["text"].as_str().unwrap());
        assert!(givens.succeeded && givens.err.contains("only the givens"), "{}", givens.err);
        assert_eq!(record(&format!("solve --game {game} {rules}"), &givens.out)["solution"], made["solution"]);
    }
    assert_refused("convert --to fpuzzles", "g1.4.w_ab_p6_may.p", &["Line 1", "KenKen"]);
    assert_refused("convert --to grid", "75 50 6 3 8 2 = 750", &["Countdown"]);
}

#[test]
fn a_puzzle_with_unread_rules_converts_to_a_link_but_is_not_solved() {
    let metadata = json!({ "rules": "Shade a snake.", "solution": "1234341221434321" });
    let data = json!({ "cells": vec![vec![json!({}); 4]; 4], "metadata": metadata }).to_string();
    for input in [text("convert --to link", &data), data] {
        assert_eq!(record("solve", &input), json!({ "solutions": null, "unread_rules": true }));
        assert_refused("explain", &input, &["does not know"]);
    }
}

#[test]
fn a_file_is_read_in_any_encoding_and_its_title_cannot_steer_the_terminal() {
    let path = format!("{}/utf-16.json", env!("CARGO_TARGET_TMPDIR"));
    let puzzle = text("convert --to fpuzzles-json", PUZZLE).replacen('{', "\u{FEFF}{\"title\":\"Té\\u001b[2J\",", 1);
    std::fs::write(&path, puzzle.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_gridlings")).args(["solve", &path]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with("Té [2J: One solution."));
}

#[test]
fn bad_requests_name_their_cause() {
    assert_refused("generate chess", "", &["chess", "sudoku"]);
    assert_refused("generate sudoku --level silly", "", &["silly"]);
    assert_refused("generate queens --level hardest", "", &["hardest"]);
    assert_refused("generate sudoku --size 5", "", &["5"]);
    assert_refused("generate sudoku --daily 2026-02-30", "", &["2026-02-30"]);
    assert_refused("generate sudoku --daily 2026-02-03 --seed 1", "", &["--seed"]);
    assert_refused("generate sudoku --level hard --budget 1", "", &["budget"]);
    assert_refused("generate variant --variant colour=red", "", &["colour"]);
    assert_refused("solve no-such-file", "", &["no-such-file"]);
    assert_refused("solve", "", &["empty"]);
    assert_refused("solve --json", &format!("{PUZZLE}\n\n{}", &PUZZLE[1..]), &["Line 3", "80 cells"]);
    assert_refused("solve --game queens", "BABB/BBBB/CCDD/DDDD\nAB/C", &["Line 2"]);
    assert_refused("solve --game sudoku", "g1.4.k_ab_s3.p", &["variant"]);
    assert_refused("solve --variant clues=killer", PUZZLE, &["cages"]);
    assert_refused("grade", &PUZZLE.replacen('.', "4", 1), &["r1c1 and r1c4"]);
    assert_refused("explain", &PUZZLE.replacen('.', "7", 1), &["no solution"]);
    assert_refused("solve", &" ".repeat(17_000_000), &["16 MB"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("generate sudoku --size 4 --count 1000000");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn explain_says_when_the_budget_ran_out() {
    for arguments in ["explain", "explain --all"] {
        assert!(run(&format!("{arguments} --budget 0"), PUZZLE).err.contains("The budget ran out"), "{arguments}");
        assert_eq!(run(arguments, PUZZLE).err, "", "{arguments}");
    }
}

#[test]
fn dailies_end_with_the_calendar() {
    assert_eq!(parsed(&text("generate countdown --json --daily 9999-12-30 --count 2", "")).len(), 2);
    let past = run("generate countdown --json --daily 9999-12-30 --count 3", "");
    assert!(!past.succeeded && past.err.contains("no daily after 9999-12-31"), "{}", past.err);
    assert_eq!(parsed(&past.out).len(), 2);
}

#[test]
fn a_puzzle_in_place_of_a_file_is_sent_to_standard_input() {
    let (puzzle, missing) = (run(&format!("solve {PUZZLE}"), ""), run("solve missing.sdm", ""));
    assert!(!puzzle.succeeded && puzzle.err.contains("pipe it to standard input"), "{}", puzzle.err);
    assert!(!missing.succeeded && !missing.err.contains("standard input"), "{}", missing.err);
}

#[test]
fn a_puzzle_that_cannot_be_read_keeps_its_place() {
    for command in ["solve", "grade", "explain"] {
        let run = run(&format!("{command} --json"), format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]));
        let (found, sound) = (parsed(&run.out), record(command, PUZZLE));
        assert!(!run.succeeded && found[1]["error"].as_str().unwrap().contains("80 cells"), "{}", run.out);
        assert_eq!([&found[0], &found[2]], [&sound; 2]);
    }
}

#[test]
fn a_collection_may_be_larger_than_one_text() {
    let path = format!("{}/long.sdm", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, format!("# {}\n{PUZZLE}\n", "remark ".repeat(1200)).repeat(2100)).unwrap();
    let output =
        Command::new(env!("CARGO_BIN_EXE_gridlings")).args(["convert", "--to", "line", &path]).output().unwrap();
    assert!(output.status.success() && output.stdout == format!("{PUZZLE}\n").repeat(2100).as_bytes());
}

#[test]
fn a_text_that_could_be_two_things_names_the_flags() {
    let pairs = "1...\n..2.\n.1..\n...2";
    assert_refused("solve", pairs, &["--game link or --game sudoku"]);
    assert_eq!(text("convert --to line --game link", pairs), "A.../..B./.A../...B\n");
    assert_eq!(text("convert --to line --game sudoku", pairs), "1.....2..1.....2\n");
}
