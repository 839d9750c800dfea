use serde_json::{Value, json};

use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::formats::samples::SUDOKUPAD;
use crate::engine::formats::{Imported, import, own};
use crate::engine::game::{Ask, Solutions, Status};
use crate::engine::grid::cosmetics::{Depth, Figure, Rgba};
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::spec::GridSpec;
use crate::engine::grid::{Cell, Grid};
use crate::engine::jobs::{self, Request, Response};
use crate::engine::position::Position;

mod corpus;
mod limits;
mod recognition;

const SOLUTION: &str = "1234341221434321";

fn only(text: &str) -> Imported {
    let mut found = import(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0).with_words()
}

fn spec(text: &str) -> GridSpec {
    own::read(&only(text).puzzle).unwrap()
}

fn link(data: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz::compress(data))
}

/// A 4x4 with the usual boxes, `margin` cells in from each edge.
fn board(givens: &str, margin: usize, rest: Value) -> Value {
    let mut cells = vec![vec![json!({}); 4 + 2 * margin]; 4 + 2 * margin];
    for (cell, given) in givens.chars().enumerate().filter(|given| given.1 != '.') {
        cells[margin + cell / 4][margin + cell % 4] = json!({ "value": given });
    }
    let region =
        |at: usize| [0, 1, 2, 3].map(|place| [at / 2 * 2 + place / 2 + margin, at % 2 * 2 + place % 2 + margin]);
    let mut board = json!({ "cells": cells, "regions": ([0, 1, 2, 3].map(region)) });
    board.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    board
}

fn after(puzzle: &Imported, moves: &str) -> Box<dyn Position> {
    let mut position = puzzle.game.open(&puzzle.puzzle).unwrap();
    position.play_all(moves).unwrap();
    position
}

fn entering(digits: &str) -> String {
    let enter =
        |(cell, digit): (usize, u8)| (digit != b'.').then(|| format!("V{cell}{} ", char::from(digit - b'1' + b'a')));
    digits.bytes().enumerate().filter_map(enter).collect()
}

fn grid(puzzle: &Imported) -> Grid {
    (*after(puzzle, "").typed::<GridRules>().unwrap().puzzle).clone()
}

fn clear_cells(puzzle: &Imported, moves: &str) -> Vec<Cell> {
    let position = after(puzzle, moves);
    let board = position.typed::<GridRules>().unwrap();
    let fogged = board.puzzle.fogged(board.state.entries());
    (0..board.puzzle.area()).filter(|&cell| !fogged.contains(cell)).collect()
}

#[test]
fn a_payload_is_read_on_any_host_in_any_dress() {
    let (expected, packed) = (only(SUDOKUPAD[0]), lz::compress(SUDOKUPAD[0]));
    assert_eq!(expected.title, "Ann's");
    let escaped = packed.replace('+', "%252B").replace('/', "%252F");
    for text in [
        link(SUDOKUPAD[0]),
        format!("scl{packed}"),
        packed.clone(),
        format!("Try (https://example.org/play/ctc{packed})."),
        format!("sudokupad://puzzle/scl{escaped}"),
        format!("https://beta.sudokupad.app/scf?puzzleid=scl{}&setting-nogrid=1", packed.replace('+', " ")),
        format!("https://sudokupad.app/scl{}\n{}", &packed[..60], &packed[60..]),
        format!("\u{FEFF}{}\r\n", SUDOKUPAD[0]),
    ] {
        assert_eq!(only(&text), expected, "{text}");
    }
    assert!(import(&link(SUDOKUPAD[0])[..200], None).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn a_double_slash_that_a_site_collapsed_is_restored() {
    let data = |number: u32| SUDOKUPAD[0].replace("Ann", &format!("{number}\u{7FFF}"));
    let whole =
        (0..500).map(|number| lz::compress(&data(number))).find(|packed| packed.matches("//").count() == 1).unwrap();
    assert_eq!(only(&format!("scl{}", whole.replace("//", "/"))), only(&format!("scl{whole}")));
}

#[test]
fn the_short_form_is_json_with_less_in_it() {
    let short = r"{ce:[,,{v:3},,],'a-b':'it\'s\n',r:t,c:#F,c1:123456,te:123456,l:[],metadata:{t:-1.5}}";
    let whole = json!({
        "cells": [{}, {}, { "value": "3" }, {}, {}], "a-b": "it's\n", "rounded": true, "color": "#FFFFFF",
        "borderColor": "#123456", "text": "123456", "lines": [{}], "metadata": { "title": -1.5 },
    });
    assert_eq!(short_form::parse(short), Some(whole));
    assert_eq!(short_form::parse(&"[".repeat(100_000)), None);
}

#[test]
fn damaged_json_is_not_taken_for_the_short_form() {
    for key in ["alue\":", "alue:"] {
        let data = board("1", 0, json!({})).to_string().replace("\"value\":", key);
        assert!(import(&link(&data), None).unwrap_err().to_string().contains("damaged"), "{data}");
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let grid =
        json!([[{ "value": 3, "given": true }, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]);
    let drawn = board("3", 0, json!({ "cages": [{ "cells": [[0, 0]], "value": 3 }] })).to_string();
    for text in [drawn.replace("\"3\"", "3"), json!({ "size": 4, "grid": grid }).to_string()] {
        let found = only(&text.replace("\"value\":3", "\"value\":3.0"));
        assert_eq!((self::grid(&found).givens()[0], &found), (Some(2), &only(&text)));
    }
}

#[test]
fn json_takes_its_own_lines_however_they_end() {
    let text = format!("{:#}\n", board("1", 0, json!({ "metadata": { "title": "A\u{2028}B" } }))).repeat(2);
    let expected = import(&text, None).unwrap();
    assert_eq!((expected.len(), expected[1].title.as_str()), (2, "A B"));
    for end in ["\r", "\r\n"] {
        assert_eq!(import(&text.replace('\n', end), None).as_ref(), Ok(&expected));
    }
}

#[test]
fn scf_holds_givens_diagonals_and_words() {
    const PUZZLE: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    let code = "scfADCQTDPL1I6i8B2TvAS6H8g2G9PSCNTFBN";
    for text in [
        code.to_string(),
        format!("https://sudokupad.app/{code}"),
        format!("https://example.org/#{code}").replace('#', "?id="),
    ] {
        assert_eq!(only(&text).puzzle, PUZZLE, "{text}");
    }
    let found = only(&format!("https://sudokupad.app/{code}*xtMy%20**title*aMe"));
    assert_eq!((found.title.as_str(), found.author.as_str()), ("My *title", "Me"));
    assert!(found.puzzle.contains("diagonals_main"));
    assert!(import("https://example.org/scforum", None).is_err());
}

#[test]
fn only_a_name_on_sudokupad_is_a_short_link() {
    for (text, name) in [
        ("https://sudokupad.app/abc123", Some("abc123")),
        ("See sudokupad.app/ann/first-try?setting-nogrid=1.", Some("ann/first-try")),
        ("https://app.crackingthecryptic.com/sudoku/TQjF8PBmDN", Some("TQjF8PBmDN")),
        ("https://sudokupad.app/scl12xyz", Some("scl12xyz")),
        ("https://sudokupad.app/../x", None),
        ("https://example.org/abc123", None),
        (&link(SUDOKUPAD[0])[..60], None),
    ] {
        assert_eq!(address::short_name(text), name, "{text}");
    }
}

#[test]
fn drawings_become_plain_data_in_their_layers() {
    let cosmetics = spec(SUDOKUPAD[0]).extras.cosmetics;
    let seen: Vec<_> = cosmetics.iter().map(|cosmetic| (cosmetic.pen.depth, cosmetic.figure.points()[0])).collect();
    let under = [(50, 350), (50, -50), (50, 150), (0, 0), (150, 50)].map(|point| (Depth::Under, point));
    assert_eq!(seen, [&under[..], &[(Depth::Over, (200, 200)); 2]].concat());
    assert_eq!(cosmetics[0].pen.fill, Rgba(0xe626_1f7f));
    assert_eq!(
        (cosmetics[2].pen.stroke, cosmetics[2].pen.width, cosmetics[2].pen.dashes),
        (Rgba(0x34bb_e6ff), 125, (6, 6))
    );
    assert!(matches!(&cosmetics[3].figure, Figure::Lines(runs) if runs[0].len() == 8 && runs[0][6] == (50, 50)));
    assert_eq!((cosmetics[4].figure.words(), cosmetics[6].figure.words()), ("5", "1 2"));
}

#[test]
fn nothing_is_kept_that_could_load_or_run() {
    let line =
        json!({ "wayPoints": [[0, 0], [1, 1]], "color": "url(https://example.org/x)", "style": "a", "onload": "b" });
    let found =
        only(&board("", 0, json!({ "lines": [line], "metadata": { "bgimage": "https://example.org/x" } })).to_string());
    assert_eq!(found.puzzle, "g1.4.unread.p");
    assert!(found.warnings[0].to_string().contains("background picture"));
}

#[test]
fn unread_rules_are_won_by_the_stored_solution_alone() {
    let found = only(SUDOKUPAD[0]);
    let start = after(&found, "");
    assert_eq!(found.game.solve(&*start, &mut Budget::default()), Solutions::Unknown);
    assert_eq!(found.game.steps(&*start, Ask::default(), &mut Budget::default()), []);
    let judge = Request::Judge { game: found.game, puzzle: found.puzzle.clone() };
    let Ok(Response::Deal(deal)) = jobs::run(&judge, &mut Budget::default()) else { panic!("not dealt") };
    let (right, other) = (after(&found, &entering(".23434122143432.")), after(&found, &entering(".32424133142423.")));
    assert_eq!((after(&found, &deal.solution).status(), right.status()), (Status::Won, Status::Won));
    assert!(grid(&found).is_solved_by(other.typed::<GridRules>().unwrap().state.entries()));
    assert!(other.status() == Status::Playing && other.mistake(&*right).is_some());
    assert!(!found.puzzle.contains(SOLUTION));
}

#[test]
fn with_no_solution_only_the_player_can_finish() {
    let with = |rules: &str| only(&board("", 0, json!({ "metadata": { "rules": rules } })).to_string());
    let found = with("Normal sudoku rules apply. Shade a snake.");
    let status = |moves: String| after(&found, &moves).status();
    assert_eq!([status(entering(SOLUTION)), status(entering(SOLUTION) + "D")], [Status::Playing, Status::Won]);
    assert_eq!(status(entering("1134341221434321") + "D"), Status::Playing);
    assert_eq!(grid(&found).houses().len(), 12);
    assert_eq!(grid(&with("Normal sudoku rules do NOT apply.")).houses().len(), 0);
}

#[test]
fn a_house_that_the_solution_breaks_marks_no_conflict() {
    let rest = json!({ "metadata": { "rules": "Normal sudoku rules almost apply.", "solution": "1234234134124123" } });
    assert_eq!(grid(&only(&board("", 0, rest).to_string())).houses().len(), 8);
}

#[test]
fn a_margin_is_cut_off_only_if_the_square_within_is_the_whole_puzzle() {
    let with = |givens: &str, solution: &str| {
        let label = json!({ "center": [0.5, 1.5], "text": "7" });
        spec(&board(givens, 1, json!({ "overlays": [label], "metadata": { "solution": solution } })).to_string())
    };
    let (bare, filled) = (".......1234..3412..2143..4321.......", ".9.....1234..3412..2143..4321.......");
    let cut = with("123.34.22.4343.1", bare);
    assert_eq!(
        (cut.shape(), cut.extras.unread_rules, cut.extras.cosmetics[0].figure.points()),
        ((4, 4), false, vec![(50, -50)])
    );
    for whole in [with("1", bare), with("123.34.22.4343.1", filled)] {
        assert_eq!((whole.shape(), whole.extras.canvas.unwrap().houses.len()), ((6, 6), 12));
    }
}

#[test]
fn a_right_value_clears_the_fog_around_it_and_a_hidden_given_only_its_own() {
    let rest = json!({ "foglight": [[3, 0]], "metadata": { "solution": SOLUTION } });
    let found = only(&board(".2.............1", 0, rest).to_string());
    assert_eq!(grid(&found).givens().iter().flatten().count(), 0);
    assert_eq!([clear_cells(&found, ""), clear_cells(&found, "V0b")], [[12], [12]]);
    assert_eq!(clear_cells(&found, "V0a"), [0, 1, 4, 5, 12]);
    assert_eq!(after(&found, "V0a").typed::<GridRules>().unwrap().state.entries()[1], Some(1));
    assert_eq!(clear_cells(&found, "V15a"), [12, 15]);
}

#[test]
fn triggers_replace_the_usual_clearing() {
    let found = only(SUDOKUPAD[1]);
    assert_eq!((grid(&found).height(), grid(&found).width(), found.note.as_str()), (2, 3, "One\nTwo"));
    assert_eq!([clear_cells(&found, "V1c"), clear_cells(&found, "V0a")], [vec![0], vec![0, 3, 4]]);
    assert_eq!(after(&found, "V0a V1c V2d").status(), Status::Won);
}

fn fpuzzles(rest: Value) -> Imported {
    let mut puzzle = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    puzzle.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    only(&puzzle.to_string())
}

#[test]
fn an_fpuzzles_key_is_enforced_only_if_the_solution_bears_it_out() {
    let with = |sum: u8| {
        let cage = json!({ "cells": ["R1C1", "R1C2"], "value": sum });
        grid(&fpuzzles(json!({ "killercage": [cage], "ruleset": "Cages are strange.", "solution": SOLUTION })))
    };
    assert_eq!(
        [3, 7].map(|sum| (with(sum).extras().unread_rules, with(sum).enforces_cages())),
        [(true, true), (true, false)]
    );
}

#[test]
fn fpuzzles_cosmetics_fog_and_solution_come_back_from_an_export() {
    let found = fpuzzles(json!({
        "ruleset": "Lines are odd.", "solution": SOLUTION, "fogofwar": ["R1C1"], "successMessage": "Yes",
        "line": [{ "lines": [["R1C1", "R2C2"]], "outlineC": "#FF0000", "width": 0.25 }],
        "text": [{ "cells": ["R0C1"], "value": "A", "fontC": "#000000", "size": 0.5 }],
        "cage": [{ "cells": ["R3C3", "R3C4"], "value": "<9", "outlineC": "#000000", "fontC": "#000000" }],
    }));
    assert_eq!((clear_cells(&found, ""), grid(&found).extras().cosmetics.len()), (vec![0, 1, 4, 5], 3));
    assert_eq!(only(&crate::engine::formats::export::fpuzzles_link(&grid(&found)).unwrap()), found);
}

#[test]
fn an_unknown_key_is_drawn_when_the_setter_explains_it() {
    let found =
        fpuzzles(json!({ "wormhole": [{ "lines": [["R1C1", "R2C2"]] }], "ruleset": "Normal rules. Worms wriggle." }));
    assert_eq!(
        (found.game, grid(&found).extras().unread_rules, grid(&found).extras().cosmetics.len()),
        (GameId::Variant, true, 1)
    );
}

#[test]
fn a_sudokupad_link_holds_the_keys_or_else_the_drawing_and_always_the_solution() {
    let exported = |text: &str| writer::link(&own::read(text).unwrap(), &[], "Rules.", &mut Budget::default()).unwrap();
    let keyed = "g1.4.thermo_ab.b343412b434321";
    let json: Value =
        serde_json::from_str(&lz::expand(exported(keyed).split_once("/fpuz").unwrap().1).unwrap()).unwrap();
    assert_eq!((json["solution"][1].as_i64(), only(&exported(keyed)).puzzle.as_str()), (Some(2), keyed));
    let sent = spec(SUDOKUPAD[1]);
    let back = spec(&exported(&own::write(&sent)));
    assert_eq!(
        (back.extras.fog, back.extras.solution, back.givens),
        (sent.extras.fog, sent.extras.solution, sent.givens)
    );
}
