//! Addresses, and the one-line texts of the other games.

use serde_json::{Value, json};

use super::*;
use crate::engine::grid::spec::{Blocks, CageLayer, Rule};

pub fn fpuzzles(extra: Value) -> Value {
    let mut puzzle = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    puzzle.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    puzzle
}

#[test]
fn every_game_is_known_by_its_text_and_its_link() {
    let multiverse = format!("{PUZZLE}{}", ".".repeat(648));
    let grids = [(GameId::Sudoku, PUZZLE), (GameId::Multiverse, &multiverse), (GameId::Variant, "g1.4.k_ab_s3.p")];
    for (game, text) in OTHER_GAMES.into_iter().chain(grids) {
        let link = format!("https://example.org/gridlings/{}", link::fragment(game, text));
        let wrapped = format!("{}\n{}", &link[..50], &link[50..]);
        for pasted in [text, &link, &wrapped, &format!("Try this ({link}), it's good")] {
            let found = only(pasted);
            assert_eq!((found.game, found.puzzle.as_str()), (game, text), "{pasted}");
        }
        assert_refused(&link[..link.len() - 12], &["cut short"]);
    }
    assert_refused(&format!("#/play/chess/e4-{}", link::check("chess", "e4")), &["chess"]);
}

#[test]
fn fpuzzles_links_are_read_in_every_dress() {
    let puzzle = |note: usize| {
        let cage = json!({ "cells": ["R1C1", "R1C2"], "value": "3" });
        fpuzzles(json!({ "title": "Tiny… é", "killercage": [cage], "solution": note }))
    };
    let has_both_signs =
        |puzzle: &Value| ['+', '/'].map(|sign| lz::compress(&puzzle.to_string()).contains(sign)) == [true; 2];
    let puzzle = (0..1000).map(puzzle).find(has_both_signs).unwrap();
    let (expected, payload) = (only(&puzzle.to_string()), lz::compress(&puzzle.to_string()));
    assert_eq!(expected.puzzle, "g1.4.title_Tiny%E2%80%A6-%C3%A9.k_ab_s3.p");
    for text in [
        format!("https://www.f-puzzles.com/?load={payload}"),
        format!("f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!("https://f-puzzles.com/?load={}", payload.replace('+', "%2B").replace('/', "%2F")),
        format!("https://f-puzzles.com/?load={}\n{}\n{}", &payload[..30], &payload[30..90], &payload[90..]),
        format!("https://sudokupad.app/fpuz{payload}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
        format!("{puzzle:#}"),
        payload.clone(),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }
    let mixed = import(&format!("{PUZZLE}\n```json\n{puzzle}\n```\n{puzzle}\n{FOUR}"), None).unwrap();
    assert_eq!(mixed.iter().map(|each| each.line).collect::<Vec<_>>(), [1, 3, 5, 6]);
    assert_eq!(only(&puzzle.to_string().replace("\"size\":4", "\"size\":4.0")), expected);
    assert_refused(&format!("https://f-puzzles.com/?load={}", &payload[..90]), &["cut short"]);
}

#[test]
fn unsupported_rules_are_all_named_with_their_keys() {
    let puzzle = fpuzzles(json!({ "prime": [{}], "inequality": [{}], "wormhole": true, "clone": [], "arrow": [] }));
    let names = ["\"prime\"", "\"inequality\"", "\"wormhole\""];
    assert_refused(&puzzle.to_string(), &names);
    assert_refused(&fpuzzles(json!({ "negative": ["wormhole"] })).to_string(), &["\"negative\""]);
    let vague = fpuzzles(json!({ "difference": [{ "cells": ["R1C1", "R1C2"], "value": "<3" }] }));
    assert_refused(&vague.to_string(), &["Item 1", "difference"]);
    assert_refused(&fpuzzles(json!({ "odd": [{ "cell": "R5C1" }] })).to_string(), &["odd"]);
    assert_refused("{\"rows\": []}", &["not an f-puzzles grid"]);
}

#[test]
fn drawings_and_prose_are_kept_apart_from_the_rules() {
    let found = only(&fpuzzles(json!({ "line": [{}], "ruleset": "Grey lines <i>rise</i>." })).to_string());
    assert_eq!((found.note.as_str(), found.warnings.len()), ("Grey lines <i>rise</i>.", 0));
    assert!(grid_of(&found).extras().unread_rules);
}

#[test]
fn fpuzzles_regions_and_overlapping_cages_are_placed() {
    let cage = json!({ "cells": ["R1C1", "R1C2"] });
    let mut puzzle = fpuzzles(json!({ "killercage": [cage, cage, cage] }));
    let layer = |rule: &Rule| if let Rule::Cage(cage) = rule { Some(cage.layer) } else { None };
    let layers: Vec<_> = grid_of(&only(&puzzle.to_string())).spec().rules.iter().filter_map(layer).collect();
    assert_eq!(layers, [CageLayer::Killer, CageLayer::Twin, CageLayer::Split]);
    (puzzle["grid"][0][2]["region"], puzzle["grid"][1][1]["region"]) = (json!(0), json!(1));
    let pieces = vec![vec![0, 1, 2, 4], vec![3, 5, 6, 7], vec![8, 9, 12, 13], vec![10, 11, 14, 15]];
    assert_eq!(grid_of(&only(&puzzle.to_string())).spec().blocks, Blocks::Jigsaw(pieces));
    puzzle["grid"] = json!(vec![vec![json!({ "region": null }); 4]; 4]);
    assert_eq!(grid_of(&only(&puzzle.to_string())).spec().blocks, Blocks::None);
}

#[test]
fn links_that_cannot_be_opened_say_why() {
    for link in ["https://f-puzzles.com/?id=abcd1234", "https://sudokupad.app/abcd1234", "tinyurl.com/abcd1234"] {
        assert_refused(link, &["short link", "server"]);
    }
    assert_refused(&format!("https://sudokupad.app/scl{}", lz::compress(PUZZLE)), &["damaged"]);
    assert_refused(&format!("https://www.sudokuwiki.org/jigsaw.aspx?bd={SOLUTION}"), &["plain Sudoku"]);
    assert_refused(&format!("https://f-puzzles.com/?load={}", lz::compress(&" ".repeat(1_100_000))), &["1 MB"]);
    assert_eq!(only(&format!("From https://example.org/daily\n{PUZZLE}")).warnings.len(), 1);
}

#[test]
fn sudokuwiki_links_of_every_form_are_read() {
    let link = |prefix: &str, radix: u32, first: [u32; 3], given: fn(u32) -> u32| {
        let rest = PUZZLE[3..].chars().map(|cell| cell.to_digit(10).map_or(0, given));
        let digits = first.into_iter().chain(rest).flat_map(|code| [code / radix, code % radix]);
        let board: String = digits.map(|digit| char::from_digit(digit, radix).unwrap()).collect();
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={prefix}{board}")
    };
    for text in [
        link("S9B", 36, [10, 18 + 0b100_0010, 18 + 0b1_0000], |value| value),
        link("", 32, [2, 0b1000_0100, 1 << 5], |value| (1 << value) + 1),
        link("", 32, [2, 0b1000_0100, 1 << 5], |value| (1 << value) + value),
    ] {
        let found = only(&text);
        assert_eq!((found.puzzle.as_str(), marks_of(&found, 0..4).as_str()), (PUZZLE, "1 27 5 4"), "{text}");
    }
    for address in ["www.sudokuwiki.org/sudoku.htm?bd=", "example.org/play/?s="] {
        assert_eq!(only(&format!("https://{address}{}", PUZZLE.replace('.', "0"))).puzzle, PUZZLE);
    }
}

#[test]
fn json_that_quotes_an_xml_tag_is_still_json() {
    let puzzle = fpuzzles(json!({ "title": "From <opensudoku>" }));
    for text in [puzzle.to_string(), format!("Try this:\n{puzzle:#}")] {
        assert_eq!(only(&text).title, "From <opensudoku>");
    }
}

#[test]
fn sudokuwiki_boards_are_read_bare_and_with_diagonals() {
    let packed: String = PUZZLE.replace('.', "0").chars().flat_map(|cell| ['0', cell]).collect();
    for text in [format!("S9B{packed}"), format!("Stuck on \"S9B{packed}\".")] {
        assert_eq!(only(&text).puzzle, PUZZLE, "{text}");
    }
    assert_refused(&format!("S9B{}", &packed[..100]), &["100 characters"]);
    for text in [
        format!("X9B{packed}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=X9B{packed}"),
        format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"),
        sumocue().replace("V1", "V1D"),
    ] {
        let found = only(&text);
        assert!(found.puzzle.starts_with("g1.9.diagonals_main."), "{}", found.puzzle);
        assert_eq!(givens::characters(grid_of(&found).spec()), PUZZLE);
    }
}

#[test]
fn sudoku_exchange_and_puzz_link_hold_their_puzzles() {
    let sparse = format!("5.3{}7", ".".repeat(77));
    let links = [
        format!("https://sudokuexchange.com/play/?s=Fr{}7&d=2", "o".repeat(12)),
        "https://puzz.link/p?sudoku/9/9/5g3zzzw7".into(),
        "http://pzv.jp/p.html?sudoku_edit/9/9/5g3zzzw7".into(),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={sparse}"),
        format!("https://example.org/?p={sparse}"),
        link::fragment(GameId::Sudoku, &sparse),
    ];
    for link in &links {
        for end in ["", ".", ", please", "!", "?", ")."] {
            assert_eq!(only(&format!("Try {link}{end}")).puzzle, sparse, "{link}{end}");
        }
    }
    assert_refused(&links[0].replace("o7", ""), &["cut short", "74 cells"]);
    assert_refused(&links[1].replace("w7", ""), &["cut short", "63 cells"]);
    assert_eq!(only("https://puzz.link/p?numlin/4/3/1h12h2-10h-10").puzzle, "A..A/B..B/C..C");
    assert_refused("https://puzz.link/p?numlin/99999/99999/1", &["cannot play"]);
}
