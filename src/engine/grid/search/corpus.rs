//! The search against other people's puzzles, with readers for the forms that only the corpus uses.

use serde_json::Value;

use super::{Fill, fill, solve};
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::clues;
use crate::engine::grid::layouts::Layout;
use crate::engine::grid::spec::*;
use crate::engine::grid::{Cell, Grid};
use crate::engine::rng::Rng;
use crate::engine::{corpus, formats};

/// The cells that share each label, in order of first appearance.
fn pieces<T: PartialEq>(labels: &[T]) -> Vec<Vec<Cell>> {
    let firsts = (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell]));
    firsts.map(|first| (0..labels.len()).filter(|&cell| labels[cell] == labels[first]).collect()).collect()
}

fn read_cage(cells: Vec<Cell>, clues: &[&str], killer: bool) -> Rule {
    let text = cells.iter().map(|&cell| clues[cell]).find(|clue| !["-", "."].contains(clue)).unwrap();
    let number = text.trim_end_matches(['+', '-', '*', 'x', '/']);
    let clue = match &text[number.len()..] {
        "-" => CageClue::Difference,
        "*" | "x" => CageClue::Product,
        "/" => CageClue::Quotient,
        _ => CageClue::Sum,
    }(number.parse().unwrap());
    let (layer, repeats) =
        if killer { (CageLayer::Killer, Repeats::Never) } else { (CageLayer::SquareWisdom, Repeats::May) };
    Rule::Cage(Cage { cells, layer, clue, repeats })
}

fn read_table(record: &Value, format: &str, text: &str) -> GridSpec {
    let words: Vec<&str> = text.split_whitespace().collect();
    let layout = record["constraints"][1].as_str().and_then(Layout::from_id).unwrap_or_default();
    let mut spec = GridSpec::blank(if layout == Layout::Single { words[0].parse().unwrap() } else { 9 }, layout);
    let (first, second) = words[2..].split_at(spec.givens.len());
    match format {
        "grid" | "grid+regions" => spec.givens = first.iter().map(|word| word.parse().ok()).collect(),
        _ => {
            spec.rules =
                pieces(second).into_iter().map(|cells| read_cage(cells, first, format == "sums+cages")).collect()
        }
    }
    match format {
        "grid+regions" => spec.blocks = Blocks::Jigsaw(pieces(second)),
        "clues+cages" => spec.blocks = Blocks::None,
        _ => {}
    }
    spec
}

fn read_iss(size: usize, text: &str) -> GridSpec {
    let mut spec = GridSpec::blank(size, Layout::Single);
    let line = |name: &str, at: usize| char::from(name.as_bytes()[at]).to_digit(36).unwrap() as usize - 1;
    let cell = |name: &str| line(name, 1) * size + line(name, 3);
    let cells = |names: &[&str]| -> Vec<Cell> { names.iter().map(|name| cell(name)).collect() };
    let diagonal = |rising: bool| DiagonalPattern::Main.lines(size).swap_remove(rising.into());
    for item in text.split('.').skip(1) {
        match item.split('~').collect::<Vec<_>>()[..] {
            ["", ref givens @ ..] => spec.rules.extend(givens.iter().map(|given| Rule::Domain {
                cells: vec![cell(given)],
                values: given.split('_').skip(1).map(|value| value.parse().unwrap()).collect(),
            })),
            ["Shape", _] => {}
            ["NoBoxes"] => spec.blocks = Blocks::None,
            ["Jigsaw", regions] => spec.rules.extend(pieces(regions.as_bytes()).into_iter().map(Rule::ExtraGroup)),
            ["Windoku"] => spec.rules.push(Rule::Groups(GroupPattern::Windoku)),
            ["AntiKnight"] => spec.rules.push(Rule::AntiChess(Leaper::KNIGHT)),
            ["AntiKing"] => spec.rules.push(Rule::AntiChess(Leaper::KING)),
            ["AntiConsecutive"] => spec.rules.push(Rule::NonConsecutive(Leaper::WAZIR)),
            ["Diagonal", slope] => spec.rules.push(Rule::ExtraDiagonal(diagonal(slope == "1"))),
            ["Thermo", ref names @ ..] => spec.rules.push(clues::rule("thermo", &cells(names))),
            ["Renban", ref names @ ..] => spec.rules.push(clues::rule("renban", &cells(names))),
            ["Arrow", circle, ref names @ ..] => spec.rules.push(clues::arrow(&[cell(circle)], &cells(names))),
            ["Cage", sum, ref names @ ..] => spec.rules.push(read_cage(cells(names), &vec![sum; size * size], true)),
            ["GreaterThan", first, ref names @ ..] => {
                spec.rules
                    .extend(cells(names).into_iter().map(|other| Rule::Pair(PairKind::Greater, cell(first), other)));
            }
            _ => panic!("cannot read {item}"),
        }
    }
    spec
}

pub fn read(record: &Value) -> Grid {
    let (format, text) = (record["format"].as_str().unwrap(), record["text"].as_str().unwrap());
    let size = record["size"].as_u64().unwrap() as usize;
    let blank = || GridSpec::blank(size, Layout::Single);
    let spec = match format {
        "grid" | "grid+regions" | "sums+cages" | "clues+cages" => read_table(record, format, text),
        "iss" => read_iss(size, text),
        "line" => GridSpec { givens: text.chars().map(|digit| Some(digit.to_digit(36)? as i32)).collect(), ..blank() },
        "region-line" => GridSpec { blocks: Blocks::Jigsaw(pieces(text.as_bytes())), ..blank() },
        _ => formats::own::read(&formats::import(text, None).unwrap()[0].puzzle).unwrap(),
    };
    Grid::new(spec).unwrap()
}

fn assert_all_unique(file: &str, count: usize) {
    let mut records = corpus::records(&format!("variants/{file}.jsonl"));
    records.retain(|record| record["unique"] == true);
    assert_eq!(records.len(), count);
    for record in records {
        let grid = read(&record);
        let symbol = |value: &Value| grid.symbols().symbol(value.as_i64().unwrap() as i32);
        let solution = record["solution"].as_array().unwrap().iter().map(symbol).collect();
        assert_eq!(
            solve(&grid, grid.givens(), &mut Budget::default()),
            Solutions::Unique(solution),
            "{}",
            record["name"]
        );
    }
}

#[test]
#[ignore = "corpus"]
fn proves_published_variants_unique() {
    for (file, count) in [("gattai", 47), ("jigsaw", 31), ("kenken", 24), ("killer", 21), ("iss_variants", 28)] {
        assert_all_unique(file, count);
    }
}

#[test]
#[ignore = "corpus"]
fn proves_large_grids_unique() {
    assert_all_unique("large", 16);
}

#[test]
#[ignore = "corpus"]
fn proves_hard_killers_unique() {
    assert_all_unique("killer_hard", 69);
}

#[test]
#[ignore = "corpus"]
fn judges_which_jigsaw_layouts_can_be_filled() {
    let records = corpus::records("variants/jigsaw_layouts.jsonl");
    assert_eq!(records.len(), 240);
    for record in records {
        let grid = read(&record);
        let fillable = match fill(&grid, grid.givens(), &mut Rng::new(0), &mut Budget::default()) {
            Fill::Found(entries) => Some(grid.is_solved_by(&entries)),
            Fill::Impossible => Some(false),
            Fill::Unknown => None,
        };
        assert_eq!(fillable, record["fillable"].as_bool(), "{}", record["name"]);
    }
}
