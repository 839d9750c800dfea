//! Data that is past a limit, or that would cost far more than its length suggests.

use super::*;

fn refusal(puzzle: &Value) -> String {
    import(&puzzle.to_string(), None).unwrap_err().to_string()
}

#[test]
fn input_past_a_limit_is_refused() {
    let line = json!({ "wayPoints": vec![[0, 0]; 11], "color": "#000" });
    let arcs = json!({ "d": format!("M0 0{}", "a1 99999 0 1 1 9999 0".repeat(400)), "color": "#000" });
    let lights = json!({ "value": format!("foglight: {}", "r1c1-r4c4 ".repeat(2000)) });
    for (rest, words) in [
        (json!({ "lines": vec![json!({}); 5001] }), "5000 parts"),
        (json!({ "lines": vec![line; 4600] }), "50000 points"),
        (json!({ "lines": vec![arcs; 100] }), "50000 points"),
        (json!({ "cages": vec![lights; 2] }), "50000 cells"),
        (json!({ "cells": vec![vec![json!({}); 28]; 28] }), "28x28"),
    ] {
        assert!(refusal(&board("", 0, rest)).contains(words), "{words}");
    }
}

#[test]
fn the_picture_of_an_fpuzzles_grid_stops_growing_at_the_limits() {
    let with = |key: &str, item: Value| json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4], "ruleset": "Odd.", key: vec![item; 6000] });
    for (puzzle, list, length, words) in [
        (with("minimum", json!({})), "lines", 5001, "5000 parts"),
        (with("fogofwar", json!("R2C2")), "foglight", 50_001, "50000 cells"),
    ] {
        assert_eq!(board::items(&from_fpuzzles::convert(&puzzle, from_fpuzzles::Keys::All)[list]).len(), length);
        assert!(refusal(&puzzle).contains(words), "{}", refusal(&puzzle));
    }
}

#[test]
fn a_path_that_could_not_be_simplified_is_not_drawn() {
    let endless =
        ["M0 0A1e300 1e300 0 1 1 1e300 0", "M1e300 0A1 1 0 1 1 0 0", &format!("M0 0h1{}", "z".repeat(500_000))];
    for data in endless {
        assert_eq!(drawing::path(data, 1.0).len(), 0, "{data:.40}");
    }
    assert_eq!(drawing::path("M0 0A5 5 0 1 1 10 0z", 1.0)[0][12..], [(10, 0), (0, 0)]);
}

#[test]
fn a_mass_of_lines_is_left_unread() {
    let with = |copies: usize| {
        let line = json!({ "d": "M96 32H160H224".repeat(copies), "color": "#D23BE7", "thickness": 10 });
        let metadata = json!({ "rules": "Normal sudoku rules apply. Purple lines are renbans.", "solution": SOLUTION });
        spec(&board("..343412..434321", 0, json!({ "lines": [line], "metadata": metadata })).to_string())
    };
    assert_eq!([333, 334].map(|copies| with(copies).extras.unread_rules), [false, true]);
}
