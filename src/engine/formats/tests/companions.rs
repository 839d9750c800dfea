//! What is written with a grid's givens: its pieces, its candidates, or a game of it.

use super::*;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::Blocks;
use crate::engine::rng::Rng;

fn pencilled() -> Vec<String> {
    let played = only(&format!(":0000:x:+1{}:713::", &PUZZLE[1..]));
    marks_of(&played, 0..81).split(' ').map(String::from).collect()
}

#[test]
fn givens_progress_and_pencil_marks_are_one_game() {
    let (givens, progress) = (rows(PUZZLE, ".", "", "\n"), rows(&PUZZLE.replacen('.', "1", 1), ".", "", "\n"));
    let marks: String = pencilled().chunks(9).map(|row| row.join("  ") + "\n").collect();
    let found = only(&format!("{givens}\n\n{progress}\n\n{marks}"));
    assert_eq!((found.puzzle.as_str(), found.line, found.moves.matches('V').count()), (PUZZLE, 1, 1));
    assert_eq!(marks_of(&found, 0..81), pencilled().join(" "));
    assert_eq!(only(&format!("{givens}Now:\n{progress}")).moves, "V0a");
    for text in [format!("{givens}\n{givens}\n{marks}"), format!("{givens}\n{marks}")] {
        let found = only(&text);
        assert_eq!((found.puzzle.as_str(), found.moves.contains('V')), (PUZZLE, false));
        assert_eq!(marks_of(&found, 0..81), pencilled().join(" "));
    }
}

#[test]
fn a_place_for_every_candidate_is_one_sudoku() {
    let marks = pencilled();
    let places = |marks: &String| ('1'..='9').map(|digit| if marks.contains(digit) { digit } else { '.' }).collect();
    let cells: Vec<String> = marks.iter().map(places).collect();
    let givens: String = marks.iter().map(|marks| if marks.len() == 1 { marks } else { "." }).collect();
    let in_rows = |between: &str| cells.chunks(9).map(|row| row.join(between) + "\n").collect::<String>();
    for text in [cells.concat(), cells.concat().replace('.', "0"), cells.concat() + " Hard", in_rows(""), in_rows(" ")]
    {
        let found = only(&text);
        assert_eq!((found.game, found.puzzle.as_str()), (GameId::Sudoku, givens.as_str()), "{text}");
        let kept = marks_of(&found, 0..81);
        assert!(found.moves.starts_with('F'), "{}", found.moves);
        assert!(
            kept.split(' ').zip(&marks).all(|(kept, marks)| kept.chars().all(|mark| marks.contains(mark))),
            "{kept}"
        );
    }
    assert_refused(&format!(".........{}", cells[1..].concat()), &["r1c1 has none"]);
}

#[test]
fn a_map_of_pieces_makes_a_jigsaw() {
    const MAP: &str = "AAAABBAABBBBCCCDDDCCCDDDEEEEFFEEFFFF";
    let digits = |first: u8| MAP.bytes().map(|label| char::from(label - b'A' + first)).collect::<String>();
    for text in [
        format!("{SIX} {MAP}"),
        format!("{MAP},{SIX}"),
        format!("{SIX};{}", digits(b'0')),
        format!("{} {SIX}", digits(b'1')),
        format!("{SIX}\n{MAP}"),
        format!("{}\n{}", rows(SIX, ".", " ", "\n"), rows(MAP, ".", " ", "\n")),
        format!("{}Pieces\n{}", rows(SIX, ".", "", "\n"), rows(&digits(b'1'), ".", "", "\n")),
    ] {
        let spec = grid_of(&only(&text)).spec().clone();
        assert!(matches!(&spec.blocks, Blocks::Jigsaw(pieces) if pieces[0] == [0, 1, 2, 3, 6, 7]), "{text}");
        assert_eq!((givens::characters(&spec).as_str(), spec.title.as_str()), (SIX, ""), "{text}");
    }
    assert_refused(&format!("{SIX} {}", MAP.replacen('B', "A", 1)), &["7"]);
    assert!(Source::Text(format!("{SIX} {MAP}")).import("size=6,blocks=jigsaw", None).is_ok());
}

#[test]
fn rules_that_bare_givens_cannot_carry_are_refused() {
    for (variant, missing) in
        [("clues=killer", "cages"), ("blocks=jigsaw", "jigsaw pieces"), ("domain=even-odd", "marks")]
    {
        let refusal = Source::Text(PUZZLE.into()).import(variant, None).unwrap_err().to_string();
        assert!(refusal.contains(&format!("where the {missing} are")), "{refusal}");
    }
}

#[test]
fn a_multiverse_reads_back_from_its_grid() {
    let (mut rng, mut spec) = (Rng::new(1), GridSpec::blank(9, Layout::Multiverse));
    for (cell, given) in spec.givens.iter_mut().enumerate() {
        let value = (i32::from(SOLUTION.as_bytes()[cell % 81] - b'0') + cell as i32 / 81) % 9 + 1;
        *given = (rng.below(3) == 0).then_some(value);
    }
    let found = only(&export::grid(&Grid::new(spec.clone()).unwrap()).unwrap());
    assert_eq!((found.game, grid_of(&found).spec()), (GameId::Multiverse, &spec));
    assert_eq!(import(&rows(PUZZLE, ".", " ", "\n").repeat(9), None).unwrap().len(), 9);
}

#[test]
fn later_opensudoku_games_have_more_fields() {
    for (root, attribute, form) in [
        ("opensudoku", "data", "V|0|0|E|"),
        ("opensudoku2", "cells_data", "V|0|0|E|"),
        ("opensudoku", "data", "V|0|0|0|E|"),
        ("opensudoku", "data", "V|0|0|E|0|"),
    ] {
        let cell = |value: char, editable: bool| {
            form.replace('V', &value.to_string()).replace('E', if editable { "1" } else { "0" })
        };
        let cells: String = PUZZLE[1..].replace('.', "0").chars().map(|value| cell(value, value == '0')).collect();
        let file =
            |cells: &str| format!("<{root}><game {attribute}='version: 4&#10;{}{cells}'/></{root}>", cell('1', true));
        let found = only(&file(&cells));
        assert_eq!((found.puzzle.as_str(), found.moves.as_str(), found.warnings.len()), (PUZZLE, "V0a", 0), "{form}");
        assert_refused(&file(&cells[..cells.len() - 4]), &["cut short"]);
    }
}
