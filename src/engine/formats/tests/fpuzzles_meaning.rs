//! f-puzzles' keys mean here what they mean in other programs, going in and going out.

use serde_json::{Value, json};

use super::links::fpuzzles;
use super::*;

fn read(extra: Value) -> Imported {
    only(&fpuzzles(extra).to_string())
}

fn written(text: &str) -> Value {
    serde_json::from_str(&export::fpuzzles_json(&grid_of(&only(text))).unwrap()).unwrap()
}

#[test]
fn the_negative_rule_bans_the_ratios_that_the_dots_show() {
    let dot = |cells: [&str; 2], value: &str| json!({ "cells": cells, "value": value });
    let (three, two) = (dot(["R1C1", "R1C2"], "3"), dot(["R4C1", "R4C2"], ""));
    let with = |dots: Value| read(json!({ "negative": ["ratio"], "ratio": dots }));
    assert_eq!(with(json!([])).puzzle, "g1.4.allblack.p");
    assert_eq!(with(json!([three, two])).puzzle, "g1.4.allblack.allratio_3.black_ab_3.black_mn_2.p");
    let grid = grid_of(&with(json!([three])));
    let allows = |pair: [u8; 2]| {
        let mut entries = vec![None; 16];
        (entries[8], entries[9]) = (Some(pair[0] - 1), Some(pair[1] - 1));
        grid.conflicts(&entries).is_empty()
    };
    assert_eq!([allows([1, 2]), allows([3, 1])], [true, false]);
    let unlike = export::fpuzzles_json(&grid_of(&only("g1.4.allblack.black_ab_3.p"))).unwrap_err();
    assert!(unlike.to_string().contains("ban on ratios"), "{unlike}");
}

#[test]
fn a_cage_may_have_no_sum_and_an_xv_no_letter() {
    for (value, labels) in [(json!("0"), 0), (json!(0), 0), (json!("?"), 1), (json!("<7"), 1), (json!(2.5), 1)] {
        let found = read(json!({ "killercage": [{ "cells": ["R1C1", "R2C2"], "value": value }] }));
        assert!(found.puzzle.starts_with("g1.4.k_af_n.") && found.warnings.is_empty(), "{value}");
        assert_eq!(grid_of(&found).extras().cosmetics.len(), labels, "{value}");
    }
    let blank = json!([{ "cells": ["R1C1", "R1C2"] }, { "cells": ["R2C1", "R2C2"], "value": "" }]);
    assert_eq!(read(json!({ "xv": blank, "negative": ["xv"] })).puzzle, "g1.4.allxv.p");
}

#[test]
fn what_is_left_out_of_a_cell_is_named() {
    for (cell, name) in
        [(json!({ "value": 2 }), "not givens"), (json!({ "centerPencilMarks": [1, 2] }), "pencil marks")]
    {
        let mut puzzle = fpuzzles(json!({}));
        puzzle["grid"][2][1] = cell;
        let warnings = only(&puzzle.to_string()).warnings;
        assert!(matches!(&warnings[..], [only] if only.to_string().contains(name)), "{warnings:?}");
    }
}

#[test]
fn an_export_draws_what_sudokupad_does_not_know() {
    let text = "g1.4.only_p_1_4.renban_abf.p";
    let puzzle = written(text);
    assert_eq!(puzzle["line"][0]["lines"], json!([["R1C1", "R1C2", "R2C2"]]));
    assert_eq!((&puzzle["text"][0]["cells"], &puzzle["text"][0]["value"]), (&json!(["R4C4"]), &json!("14")));
    let back = only(&puzzle.to_string());
    assert_eq!((back.puzzle.as_str(), back.warnings.len()), (text, 0));
    let branching = json!([["R1C1", "R1C2"], ["R1C2", "R1C3"], ["R1C1", "R2C1"]]);
    assert_eq!(written("g1.4.renban_abce.p")["line"][0]["lines"], branching);
}

#[test]
fn an_export_states_every_rule_as_it_is_drawn() {
    let puzzle = written("g1.9.note_Enjoy.anti_1_2.apart_0_1.allxv.gt_ab.groups_windoku.only_c_2_4_6_8.zzzc");
    let ruleset = puzzle["ruleset"].as_str().unwrap();
    for words in
        ["holds 1 to 9", "knight", "consecutive", "X or V", "thermometer", "grey square", "r2c2 r2c3", "\n\nEnjoy"]
    {
        assert!(ruleset.contains(words), "{words} is not in: {ruleset}");
    }
    assert_eq!(only(&puzzle.to_string()).note, "Enjoy");
}
