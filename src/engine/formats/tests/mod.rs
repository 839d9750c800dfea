mod answers;
mod boards;
mod causes;
mod collections;
mod companions;
mod corpus;
mod fpuzzles_clues;
mod fpuzzles_meaning;
mod fuzz;
mod layouts;
mod limits;
mod links;
mod posts;
mod round_trips;
mod variants;
mod wording;

use super::samples::*;
use super::*;
use crate::engine::budget::Budget;
use crate::engine::catalogue::GameId;
use crate::engine::game::Solutions;
use crate::engine::grid::rules::GridRules;
use crate::engine::grid::search;
use crate::engine::grid::state::GridState;
use crate::fuzz::puzzles::opened;

fn only(text: &str) -> Imported {
    only_with(text, None)
}

fn only_with(text: &str, rules: Option<&GridSpec>) -> Imported {
    let mut found = import(text, rules).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0)
}

#[track_caller]
fn assert_refused(text: &str, words: &[&str]) {
    let message = import(text, None).expect_err(text).to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} are not all in: {message}\n{text}");
}

fn grid_of(puzzle: &Imported) -> Grid {
    (*opened(puzzle).typed::<GridRules>().unwrap().puzzle).clone()
}

fn state_of(puzzle: &Imported) -> GridState {
    opened(puzzle).typed::<GridRules>().unwrap().state.clone()
}

/// As in "1 25 36", for the cells asked for: the value entered, or the candidates.
fn marks_of(puzzle: &Imported, cells: std::ops::Range<Cell>) -> String {
    let (grid, state) = (grid_of(puzzle), state_of(puzzle));
    let candidates = state.candidates(&grid);
    let label = |symbol| grid.symbols().label(symbol);
    let marks =
        |cell: Cell| state.entries()[cell].map_or_else(|| candidates.open(cell).iter().map(label).collect(), label);
    cells.map(marks).collect::<Vec<String>>().join(" ")
}

fn solutions(puzzle: &Imported) -> Solutions<Vec<i32>> {
    let grid = grid_of(puzzle);
    let values = |entries: Vec<_>| entries.into_iter().flatten().map(|symbol| grid.symbols().value(symbol)).collect();
    search::solve(&grid, grid.givens(), &mut Budget::default()).map(values)
}
