//! The drawn clues, in words.

use super::marks::{domains, labels, shape_name};
use super::pieces::{broken_regions, count_broken_cages};
use crate::engine::grid::spec::{Blocks, Cage, CageClue, CageLayer, PairKind, Rule};
use crate::engine::grid::{Cell, Grid, HouseKind};
use crate::engine::step::list;

/// What each domain's shape stands for, and the tags on broken shapes.
pub fn legend(grid: &Grid) -> Vec<String> {
    let line = |(index, values): (usize, Option<&[i32]>)| {
        Some(format!("A cell with a {} holds {}.", shape_name(index)?, list(labels(grid, values?), "or")))
    };
    let tags = [
        (count_broken_cages(grid) > 0, "Cage outlines with the same Greek letter are pieces of one cage."),
        (!broken_regions(grid).is_empty(), "Regions with the same Greek letter are pieces of one region."),
    ];
    let tags = tags.into_iter().filter(|tag| tag.0).map(|tag| tag.1.to_string());
    domains(grid).into_iter().enumerate().filter_map(line).chain(tags).collect()
}

/// All that is drawn on or around a cell, for a screen reader.
pub fn clues_at(grid: &Grid, cell: Cell) -> Vec<String> {
    let jigsaw = matches!(grid.spec().blocks, Blocks::Jigsaw(_));
    let drawn = |&&house: &&usize| match grid.houses()[house].kind {
        HouseKind::Diagonal | HouseKind::Group => true,
        kind => jigsaw && kind == HouseKind::Block,
    };
    let houses = grid.houses_of(cell).iter().filter(drawn).map(|&house| format!("in {}", grid.house_name(house)));
    houses.chain(grid.spec().rules.iter().filter_map(|rule| clue(grid, rule, cell))).collect()
}

fn clue(grid: &Grid, rule: &Rule, cell: Cell) -> Option<String> {
    let place = |cells: &[Cell]| cells.iter().position(|&other| other == cell);
    let among = |cells: &[Cell], name: &str| {
        let (at, start) = (place(cells)? + 1, grid.cell_name(cells[0]));
        Some(format!("cell {at} of {} in the {name} at {start}", cells.len()))
    };
    match rule {
        Rule::Cage(cage) => place(&cage.cells).map(|_| cage_words(grid, cage)),
        &Rule::Pair(kind, first, second) => {
            let leads = place(&[first, second])? == 0;
            let relation = match kind {
                PairKind::Greater => if leads { "greater than" } else { "less than" }.into(),
                PairKind::Bar | PairKind::Difference(1) => "consecutive with".into(),
                PairKind::Difference(gap) => format!("{gap} away from"),
                PairKind::Ratio(times) => format!("in the ratio 1 to {times} with"),
                PairKind::X => "makes 10 with".into(),
                PairKind::V => "makes 5 with".into(),
            };
            Some(format!("{relation} {}", grid.cell_name(if leads { second } else { first })))
        }
        Rule::Bossdoku(cells) => place(cells).map(|_| "grey".into()),
        Rule::Domain { cells, values } => place(cells).map(|_| format!("one of {}", labels(grid, values).join(" "))),
        Rule::MagicSquare { cells, semi } => among(cells, if *semi { "semi-magic square" } else { "magic square" }),
        Rule::Pandigital { cells, difference } => {
            among(cells, if *difference { "pandigital difference" } else { "pandigital sum" })
        }
        Rule::Arrow { circle, line } => among(circle, "arrow's circle").or_else(|| {
            place(line).and(circle.first()).map(|&root| format!("on the arrow from {}", grid.cell_name(root)))
        }),
        Rule::Renban(cells) => among(cells, "renban group"),
        Rule::Thermometer(cells) => among(cells, "thermometer"),
        _ => None,
    }
}

fn cage_words(grid: &Grid, cage: &Cage) -> String {
    let kind = ["cage", "twin cage", "cage", "split cage"][cage.layer as usize];
    let clue = match cage.clue {
        CageClue::None => String::new(),
        CageClue::Sum(sum) => format!(" with sum {sum}"),
        clue => format!(" marked {}", clue.label(CageLayer::SquareWisdom)),
    };
    let corner = grid.cell_name(cage.cells.iter().copied().min().unwrap_or_default());
    format!("in the {}-cell {kind} at {corner}{clue}", cage.cells.len())
}
