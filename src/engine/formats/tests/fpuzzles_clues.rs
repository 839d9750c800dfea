//! The table's clues, going out to f-puzzles and coming in.

use serde_json::{Value, json};

use super::links::fpuzzles;
use super::*;
use crate::engine::grid::clues::TYPES;
use crate::engine::grid::constraints::tests::oracle::random_clue;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::Rule;
use crate::engine::rng::Rng;

#[test]
fn every_type_with_a_key_comes_back_whole_and_with_no_warning() {
    let (rng, blank) = (&mut Rng::new(2), GridSpec::blank(6, Layout::Single));
    let (plain, values) =
        (Grid::new(blank.clone()).unwrap(), Vec::from_iter((0..36).map(|cell| (cell + cell / 6) % 6 + 1)));
    for &kind in TYPES.iter().filter(|kind| !kind.fpuzzles.is_empty()) {
        for _ in 0..8 {
            let mut clue = random_clue(kind, &plain, &values, rng);
            if !kind.shape.has_two_lists() {
                clue.move_to(&Vec::from_iter(0..36));
            }
            // A setting that is the usual one comes back unsaid.
            clue.numbers.retain(|&gap| kind.id != "whispers" || gap != 3);
            let sent = Grid::new(GridSpec { rules: vec![Rule::Clue(clue)], ..blank.clone() }).unwrap();
            let json = export::fpuzzles_json(&sent).unwrap();
            let back = only(&json);
            assert_eq!((grid_of(&back).spec(), back.warnings.len()), (sent.spec(), 0), "{json}");
        }
    }
}

#[test]
fn keys_are_read_as_other_programs_read_them() {
    let line = json!([["R1C1", "R1C2", "R2C3"], ["R4C1", "R4C2"]]);
    let cases = [
        (json!({ "whispers": [{ "lines": line, "value": "3" }] }), "whispers_abg_3.whispers_mn_3"),
        (json!({ "whispers": [{ "lines": line, "value": 2 }] }), "whispers_abg.whispers_mn"),
        (json!({ "betweenline": [{ "lines": line }] }), "between_abg"),
        (json!({ "regionsum": [{ "lines": line }] }), "region-sum_abg.region-sum_mn"),
        (json!({ "maximum": [{ "cell": "R2C2" }, { "cell": "R1C2" }] }), "maximum_bf"),
        (json!({ "sandwichsum": [{ "cell": "R5C1", "value": "0" }, { "cell": "R0C2" }] }), "sandwich_miea_0"),
        (json!({ "xsum": [{ "cell": "R2C5", "value": 6 }] }), "x-sums_hgfe_6"),
        (json!({ "littlekillersum": [{ "cell": "R0C0", "direction": "DR", "value": "9" }] }), "little-killer_afkp_9"),
        (json!({ "quadruple": [{ "cells": ["R2C2", "R1C1", "R1C2", "R2C1"], "values": [2] }] }), "quadruple_abef_2"),
        (json!({ "arrow": [{ "cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1", "R3C1"]] }] }), "arrow_ba_ei"),
        (json!({ "cage": [{ "cells": ["R1C1", "R1C2"], "value": "DR4" }] }), "digital-root_ab_4"),
    ];
    for (keys, rules) in cases {
        assert_eq!(only(&fpuzzles(keys).to_string()).puzzle, format!("g1.4.{rules}.p"));
    }
    assert_refused(&fpuzzles(json!({ "xsum": [{ "cell": "R2C2", "value": 6 }] })).to_string(), &["Item 1", "xsum"]);
    assert_refused(&fpuzzles(json!({ "whispers": [{ "lines": line, "value": 4 }] })).to_string(), &["from 1 to 3"]);
}

#[test]
fn a_stored_solution_that_breaks_a_clue_is_named() {
    let warnings = |sum: u8| {
        let keys = json!({ "sandwichsum": [{ "cell": "R1C0", "value": sum }], "solution": "1234341221434321" });
        only(&fpuzzles(keys).to_string()).warnings
    };
    assert!(warnings(5).is_empty());
    assert!(
        matches!(&warnings(3)[..], [only] if only.to_string().contains("stored solution breaks")),
        "{:?}",
        warnings(3)
    );
}

#[test]
fn an_export_pictures_and_names_the_clues_that_sudokupad_lacks() {
    let grid = grid_of(&only("g1.4.whispers_ab.x-sums_aeim_6.sandwich_abcd_0.p"));
    let puzzle: Value = serde_json::from_str(&export::fpuzzles_json(&grid).unwrap()).unwrap();
    assert_eq!((&puzzle["line"][0]["outlineC"], &puzzle["text"][0]["cells"]), (&json!("#67F067"), &json!(["R0C1"])));
    for words in ["differ by at least 2", "Each green line is a whisper line.", "The X-sums are above column 1."] {
        assert!(puzzle["ruleset"].as_str().unwrap().contains(words), "{words}");
    }
}
