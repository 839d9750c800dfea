//! Input within the limit on size that would cost far more time or memory than its length suggests.

use serde_json::json;

use super::links::fpuzzles;
use super::*;

#[test]
fn too_many_clues_are_refused_before_they_are_all_read() {
    // The damaged clue at the end would be named if reading got that far.
    for (key, clue) in [("killercage", json!({ "cells": [] })), ("odd", json!({ "cell": "R1C1" }))] {
        let mut clues = vec![clue; 6000];
        clues.push(json!(null));
        assert_refused(&fpuzzles(json!({ key: clues })).to_string(), &["more than 5000 clues"]);
    }
    let arrow = json!({ "cells": ["R1C1"], "lines": vec![["R1C1", "R1C2"]; 5001] });
    assert_refused(&fpuzzles(json!({ "arrow": [arrow] })).to_string(), &["Item 1 of \"arrow\""]);
}

#[test]
fn links_may_not_expand_without_limit_between_them() {
    let json = fpuzzles(json!({ "ruleset": "a".repeat(900_000) })).to_string();
    let link = format!("https://f-puzzles.com/?load={}\n", lz::compress(&json));
    assert_eq!(import(&link.repeat(3), None).unwrap().len(), 3);
    assert_refused(&link.repeat(100), &["Line 36", "64 MB"]);
}

#[test]
fn xml_with_a_mass_of_attributes_is_refused() {
    let file = |name: &str, count| {
        let attributes: String = (0..count).map(|number| format!(" {name}{number}='u'")).collect();
        format!("<opensudoku{attributes}><game data='{FOUR}'/></opensudoku>")
    };
    for (name, many) in [("a", 501), ("xmlns:a", 17)] {
        assert_eq!(only(&file(name, many - 1)).puzzle, FOUR);
        assert_refused(&file(name, many), &["too many attributes"]);
    }
}

#[test]
fn a_long_collection_name_is_not_copied_whole_into_every_title() {
    let (padding, game) = (" ".repeat(100_000), format!("<game data='{FOUR}'/>"));
    let file = format!("<opensudoku><name>{padding}{}{padding}</name>{}</opensudoku>", "a".repeat(99), game.repeat(2));
    let titles: Vec<String> = import(&file, None).unwrap().into_iter().map(|puzzle| puzzle.title).collect();
    assert_eq!(titles, [1, 2].map(|number| format!("{}… {number}", "a".repeat(32))));
}

#[test]
fn pasted_json_may_be_no_larger_than_that_of_a_link() {
    let bare = fpuzzles(json!({ "ruleset": "" })).to_string().len();
    let of_length = |length: usize| fpuzzles(json!({ "ruleset": "a".repeat(length - bare) })).to_string();
    assert_eq!(only(&format!("{}\n\n", of_length(lz::MOST_UNITS))).note.len(), lz::MOST_UNITS - bare);
    assert_refused(&format!("\n{}", of_length(lz::MOST_UNITS + 1)), &["Line 2", "more than 1 MB"]);
}
