//! Seeded checks of the settings, the generator and the designer's operations.

mod agreement;
mod design;
mod drawn;
mod generate;
mod settings;
mod variety;

use super::canvas::Canvas;
use crate::engine::budget::Budget;
use crate::engine::game::Solutions;
use crate::engine::grid::spec::{Blocks, Cage, GridSpec, Rule};
use crate::engine::grid::{Cell, Entries, Grid, search};

fn only_solution(spec: &GridSpec) -> Entries {
    let grid = Grid::new(spec.clone()).unwrap();
    // On a large grid `solve` starts from the generator's own logic, which is what is to be checked.
    let solve = if grid.cells().len() > 81 { search::solve_any } else { search::solve };
    match solve(&grid, grid.givens(), &mut Budget::default()) {
        Solutions::Unique(solution) => solution,
        other => panic!("not unique: {:?} for {spec:?}", other.map(|_| ())),
    }
}

fn cages(spec: &GridSpec) -> Vec<&Cage> {
    spec.rules.iter().filter_map(|rule| if let Rule::Cage(cage) = rule { Some(cage) } else { None }).collect()
}

fn blocks(spec: &GridSpec) -> Vec<Vec<Cell>> {
    if let Blocks::Jigsaw(pieces) = &spec.blocks { pieces.clone() } else { Vec::new() }
}

fn groups(spec: &GridSpec) -> Vec<Vec<Cell>> {
    spec.rules
        .iter()
        .filter_map(|rule| if let Rule::ExtraGroup(cells) = rule { Some(cells.clone()) } else { None })
        .collect()
}

fn givens(spec: &GridSpec) -> usize {
    spec.givens.iter().flatten().count()
}

/// Connected pieces that cover the grid, not all of them rectangles.
fn assert_jigsaw(spec: &GridSpec, pieces: &[Vec<Cell>]) {
    let canvas = Canvas::of(spec);
    let mut covered = pieces.concat();
    covered.sort_unstable();
    assert_eq!(covered, canvas.cells);
    assert!(pieces.iter().all(|piece| piece.len() == spec.size && canvas.is_connected(piece)));
    assert!(pieces.iter().map(|piece| canvas.extent(piece)).any(|(rows, columns)| rows * columns > spec.size));
}
