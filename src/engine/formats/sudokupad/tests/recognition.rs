//! A rule is recognised from its picture and its sentence, and a wrong guess goes no further.

use super::*;

/// With the usual rules these have two solutions, of which [`SOLUTION`] has a 1 in r1c1 and the other a 2.
const GIVENS: &str = "..343412..434321";

/// The one-line fields of the rules that are enforced, or `None` if the puzzle is played unread.
fn read(rules: &str, solution: &str, mut drawings: Value) -> Option<String> {
    drawings["metadata"] = json!({ "rules": format!("Normal sudoku rules apply. {rules}"), "solution": solution });
    let spec = spec(&board(GIVENS, 0, drawings).to_string());
    if spec.extras.unread_rules {
        assert_eq!(spec.rules, []);
        return None;
    }
    let text = own::write(&GridSpec { rules: spec.rules, ..GridSpec::blank(4, spec.layout) });
    Some(text["g1.4.".len()..text.len() - ".p".len()].into())
}

fn line(colour: &str, points: Value) -> Value {
    json!({ "lines": [{ "wayPoints": points, "color": colour, "thickness": 10 }] })
}

fn disc(centre: [f64; 2], width: f64, fill: &str, text: &str) -> Value {
    json!({
        "center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill,
        "borderColor": "#000000", "text": text,
    })
}

fn cases() -> Vec<(&'static str, Value, &'static str)> {
    let overlay = |item: Value| json!({ "overlays": [item] });
    let mut thermometer = line("#CFCFCF", json!([[0.5, 1.5], [0.5, 0.5]]));
    thermometer["underlays"] = json!([disc([0.5, 0.5], 0.8, "#CFCFCF", "")]);
    let arrow = |points: Value, mark: Value| json!({ "arrows": [{ "wayPoints": points, "color": "#000" }], "overlays": [mark] });
    vec![
        ("Cages show their sums.", json!({ "cages": [{ "cells": [[0, 0], [1, 0]], "value": 4 }] }), "k_ae_s4_may"),
        ("Digits increase along thermometers.", thermometer, "thermo_ab"),
        ("Purple lines are renbans.", line("#D23BE7", json!([[0.5, 1.5], [0.5, 3.5]])), "renban_bcd"),
        (
            "Neighbours on a green line differ by at least 2.",
            line("#67F067", json!([[0.5, 0.5], [1.5, 0.5]])),
            "whispers_ae_2",
        ),
        ("A white dot joins consecutive digits.", overlay(disc([0.5, 2.0], 0.3, "#FFFFFF", "")), "white_bc_1"),
        ("A black dot joins digits in a 1:2 ratio.", overlay(disc([1.0, 1.5], 0.3, "#000000", "")), "black_bf_2"),
        ("Digits at a V sum to 5.", overlay(json!({ "center": [0.5, 2], "text": "V" })), "v_bc"),
        ("A grey circle is odd.", json!({ "underlays": [disc([0.5, 0.5], 0.7, "#CFCFCF", "")] }), "only_a_1_3"),
        (
            "Digits in a circle appear in the four cells around it.",
            overlay(disc([1.0, 2.0], 0.7, "#FFFFFF", "2")),
            "quadruple_bcfg_2",
        ),
        (
            "Digits on an arrow sum to its circle.",
            arrow(json!([[1.2, 0.8], [0.5, 1.5], [1.5, 2.5]]), disc([1.5, 0.5], 0.8, "#FFFFFF", "")),
            "arrow_e_bg",
        ),
        (
            "A clue outside gives the sum of its diagonal.",
            arrow(json!([[-0.2, 2.2], [0, 2]]), json!({ "center": [-0.5, 2.5], "text": "5" })),
            "little-killer_be_5",
        ),
        ("Sandwich clues are given.", overlay(json!({ "center": [0.5, -0.5], "text": "5" })), "sandwich_abcd_5"),
    ]
}

#[test]
fn each_usual_rule_is_recognised_where_the_prose_confirms_it() {
    for (sentence, drawings, rule) in cases() {
        assert_eq!(read(sentence, "", drawings.clone()).as_deref(), Some(rule), "{sentence}");
        assert_eq!(read(sentence, SOLUTION, drawings).as_deref(), Some(rule.trim_end_matches("_may")), "{sentence}");
    }
}

#[test]
fn a_guess_that_the_prose_or_the_solution_does_not_back_is_dropped() {
    for (sentence, drawings, _) in cases() {
        for solution in ["", SOLUTION] {
            assert_eq!(read("The marks are a secret.", solution, drawings.clone()), None, "{sentence}");
        }
        assert_eq!(read(sentence, "2134341212434321", drawings.clone()), None, "{sentence}");
        assert_eq!(read(&format!("{sentence} One clue is a liar."), "", drawings), None, "{sentence}");
    }
}

#[test]
fn a_line_takes_the_rule_of_its_own_colour() {
    let rules = "Purple lines are renbans. Green lines are strange.";
    let with = |colour| read(rules, SOLUTION, line(colour, json!([[0.5, 1.5], [0.5, 2.5]])));
    assert_eq!([with("#D23BE7"), with("#67F067")], [Some("renban_bc".into()), None]);
}

#[test]
fn with_no_solution_an_unexplained_drawing_stops_every_guess() {
    let (sentence, mut drawings, _) = cases().remove(0);
    drawings["overlays"] = json!([{ "center": [3.5, 3.5], "text": "?" }]);
    assert_eq!(
        [read(sentence, "", drawings.clone()).is_some(), read(sentence, SOLUTION, drawings).is_some()],
        [false, true]
    );
}
