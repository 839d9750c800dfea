//! What the command line says of how many solutions a puzzle has.
#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Standard output.
fn run(arguments: &str, input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlings"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_gives_a_record_for_each_puzzle_on_a_canvas_with_holes() {
    let made = run("generate variant --variant layout=samurai,anti=knight --level hard --seed 0 --count 3 --json", "");
    let expected: Vec<Value> =
        parsed(&made).iter().map(|made| json!({ "solutions": 1, "solution": made["solution"] })).collect();
    assert_eq!(expected.len(), 3);
    assert_eq!(parsed(&run("solve --json", &made)), expected);
}

#[test]
fn no_solution_names_the_rule_that_a_visitor_may_not_expect() {
    // (100 + 1) x (2 + 5) makes the first, and two straight paths join the second.
    for (puzzle, rule) in [("100 1 2 5 1 1 = 707", "left-to-right"), ("AA./BB./...", "covers the whole board")] {
        assert!(run("solve", puzzle).contains(rule), "{puzzle}");
        let record = &parsed(&run("solve --json", puzzle))[0];
        assert!(record["solutions"] == 0 && record["reason"].as_str().unwrap().contains(rule), "{record}");
        for command in ["grade --json", "explain --json"] {
            assert!(parsed(&run(command, puzzle))[0]["error"].as_str().unwrap().contains(rule), "{command}");
        }
    }
}
